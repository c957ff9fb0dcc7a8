## Headlines

meadow_review_home = Daheim
meadow_review_eaten = Gefressen
meadow_review_next_turn = Nächster Zug: { $chance } sicher
meadow_review_to_get_home = { $chance } Heimchance

## One move

meadow_review_a_wait = warten
meadow_review_waiting = Warten
meadow_review_going = der Zug { FORM($way, "to") }
meadow_review_a_percentage = { $percentage }
meadow_review_no_way_out = Bei Zug { $number } gab es keinen Ausweg mehr.
meadow_review_safe = Zug { $number } ({ $made }) war sicher.
meadow_review_best = Zug { $number } ({ $made }) war der beste, mit einer Chance von { $chance }.
meadow_review_as_good = Zug { $number } ({ $made }) war einer der besten, mit einer Chance von { $chance }.
meadow_review_looks_as_good = Zug { $number } ({ $made }) war wohl einer der besten, mit einer Chance von { $chance }.
meadow_review_ticked = Zug { $number } ({ $made }) hatte ein Häkchen.
meadow_review_least_risk = Zug { $number } ({ $made }) hatte { $risk } Risiko, weniger ging nicht.
meadow_review_needless_risk = Zug { $number } ({ $made }) hatte { $risk } Risiko; { $better } war weniger riskant.
meadow_review_certain_death = Zug { $number } ({ $made }) war der sichere Tod; { $better } war gefahrlos.
meadow_review_no_way_home = Zug { $number } ({ $made }) ließ keinen Heimweg; { $better } war sicher.
meadow_review_ticked_no_way_home = Zug { $number } ({ $made }) hatte ein Häkchen, ließ aber keinen Heimweg; { $better } war sicher.
meadow_review_gamble = Zug { $number } ({ $made }) hatte { $risk } Risiko; { $better } war sicher.
meadow_review_ticked_gamble = Zug { $number } ({ $made }) hatte ein Häkchen, führte aber zu { $risk } in eine Falle; { $better } war sicher.
meadow_review_cut = Zug { $number } ({ $made }) senkte die Chance von { $from } auf { $to }; { $better } war am besten.
meadow_review_ticked_cut = Zug { $number } ({ $made }) hatte ein Häkchen, senkte aber die Chance von { $from } auf { $to }; { $better } war am besten.
meadow_review_likely_ticked_cut = Zug { $number } ({ $made }) hatte ein Häkchen, senkte aber die Chance von { $from } auf { $to }; { $better } schien besser.
meadow_review_likely_eaten = Durch Zug { $number } ({ $made }) wurde Mosca gefressen; { $better } schien besser.
meadow_review_likely_cut = Zug { $number } ({ $made }) hatte { $risk } Risiko und senkte die Chance von { $from } auf { $to }; { $better } schien besser.

## What the rolls then did

meadow_review_let_off = Die Würfel waren gnädig.
meadow_review_kind_rolls = Würfelglück hob die Chance auf { $chance }.
meadow_review_rolls_against = Die Würfel waren gegen sie.
meadow_review_bad_rolls = Würfelpech senkte die Chance auf { $chance }.

## The whole game

meadow_review_in_short = Kurz gesagt: { $summary }
meadow_review_you_got_away = Du bist davongekommen.
meadow_review_they_got_away = Es ging noch mal gut.
meadow_review_your_skill = Reines Können: Du brauchtest kein Glück.
meadow_review_their_skill = Reines Können: Glück war nicht nötig.
meadow_review_no_luck_needed = Der siegreiche Versuch brauchte kein Glück.
meadow_review_lucky = Bestes Spiel hatte eine Chance von { $chance }, und die Würfel fielen gut.
meadow_review_likely_lucky = Kein klarer Fehler und genug Glück: Gutes Spiel gewinnt hier zu { $chance }.
meadow_review_always_least_risk = Jeder Zug hatte das kleinstmögliche Risiko.
meadow_review_hopeless = Dieses Brett hätte niemand gewonnen.
meadow_review_blameless_loss = Einfach Pech: Kein Fehler war schuld, und bestes Spiel gewinnt hier zu { $chance }.
meadow_review_best_loss = Einfach Pech: Jeder Zug war der beste, und bestes Spiel gewinnt hier zu { $chance }.
meadow_review_good_loss = Einfach Pech: Nie gab es einen besseren Zug, und bestes Spiel gewinnt hier zu { $chance }.
meadow_review_likely_unlucky =
    Wohl Pech: { $has_mistakes ->
        [true] Kein Fehler war schuld
       *[false] kein klarer Fehler
    }, aber ein Risiko von { $risk } ging schief. Gutes Spiel gewinnt hier zu { $chance }.
meadow_review_likely_cornered =
    Wohl Pech: { $has_mistakes ->
        [true] Kein Fehler war schuld
       *[false] kein klarer Fehler
    }, aber die Würfel trieben sie in die Enge. Gutes Spiel gewinnt hier zu { $chance }.
meadow_review_cornered = Der letzte Zug hatte das kleinste Risiko, aber Mosca saß in der Klemme.

## A table of three rows

meadow_review_opening = Chance am Anfang
meadow_review_moves = Deine Züge
meadow_review_moves_cost = kosteten { $amount }
meadow_review_moves_unclear = kein klarer Fehler
meadow_review_moves_free = kosteten nichts
meadow_review_rolls = Die Würfel
meadow_review_rolls_slight = zählten kaum
meadow_review_rolls_none = änderten nichts
meadow_review_rolls_added = brachten { $amount }
meadow_review_rolls_cost = kosteten { $amount }
meadow_review_row = { $name }: { $figure }.

## A trap

meadow_trap_unseen = Zug { $number } hatte ein Häkchen, und keine kurze Zugfolge zeigt, was er kostete.
meadow_trap_eaten_by_rolls =
    Zug { $number } hatte ein Häkchen, doch mit diesen Würfen wird Mosca in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } gefressen.
meadow_trap_eaten =
    Zug { $number } hatte ein Häkchen, doch danach wird Mosca in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } gefressen.
meadow_trap_trouble_by_rolls =
    Zug { $number } hatte ein Häkchen, doch mit diesen Würfen ist Mosca in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } in Not.
meadow_trap_trouble =
    Zug { $number } hatte ein Häkchen, doch danach ist Mosca in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } in Not.
meadow_trap_opening = Ein Häkchen gilt nur für einen Zug. Sieh, was danach kommt.
meadow_trap_waits =
    { $stage ->
        [first] Sie wartet
        [doomed] Sie hat nichts zu verlieren und wartet
       *[best] Sie tut ihr Bestes und wartet
    }.
meadow_trap_goes_onto_web =
    { $stage ->
        [first] Sie
        [doomed] Sie hat nichts zu verlieren und
       *[best] Sie tut ihr Bestes und
    } fliegt { FORM($way, "to") }, in ein Netz.
meadow_trap_pushes =
    { $stage ->
        [first] Sie
        [doomed] Sie hat nichts zu verlieren und
       *[best] Sie tut ihr Bestes und
    } schiebt einen Kiesel { FORM($way, "to") }.
meadow_trap_goes =
    { $stage ->
        [first] Sie
        [doomed] Sie hat nichts zu verlieren und
       *[best] Sie tut ihr Bestes und
    } fliegt { FORM($way, "to") }.
meadow_trap_second_move =
    So zieht { $is_alone ->
        [true] { FORM($predator, "the") }
       *[false] { FORM($predator, "a") }
    } ein zweites Mal und frisst sie.
meadow_trap_eats =
    { $is_alone ->
        [true] { CAPITAL(FORM($predator, "the")) }
       *[false] { CAPITAL(FORM($predator, "a")) }
    } frisst sie.
meadow_trap_flytrap_eats_her = Eine Fliegenfalle frisst sie.
meadow_trap_flytrap_eats_predator = Eine Fliegenfalle frisst einen Räuber.
meadow_trap_one_prowl = { CAPITAL($clause) }.
meadow_trap_two_prowls = { CAPITAL($first) }, und { $second }.
meadow_trap_predator_swoops =
    { $is_alone ->
        [true] { FORM($predator, "the") }
       *[false] { FORM($predator, "a") }
    } stößt herab
meadow_trap_predator_goes =
    { $is_alone ->
        [true] { FORM($predator, "the") }
       *[false] { FORM($predator, "a") }
    } geht { FORM($ways, "to") }
meadow_trap_no_tick = Jetzt hat kein Zug ein Häkchen.
meadow_trap_no_way_home = Jetzt führt kein Weg heim.
meadow_trap_chance = Ihre Chance ist { $chance }.

## Why a board cannot be won for certain

meadow_unfair_crumb = Auf dem Krümel in { $place } kann sie nicht landen.
meadow_unfair_crumbs = Kein Weg führt über alle Krümel und dann heim.
meadow_unfair_with_gates_open = Kein Weg führt heim, auch wenn alle Tore offen sind.
meadow_unfair_unharmed = Kein Weg führt heim, auch wenn nichts sie frisst.
meadow_unfair_cut_off = Felsen oder Wind trennen sie vom Haus.
meadow_unfair_gates_shut = Was sie auch tut, sie kommt nicht durch die Tore.
meadow_unfair_blocked = Was sie auch tut, der Heimweg wird nicht frei.
meadow_unfair_stranding = Je nach Würfeln überlebt sie, kommt aber nie heim.
meadow_unfair_best_play =
    Bestes Spiel geht { $turns ->
        [0] so
        [one] erst { $turns } Zug und dann so
       *[other] erst { $turns } Züge und dann so
    }: { $ways }.
meadow_unfair_shortest =
    Kein Weg ist sicher. Der kürzeste geht { $turns ->
        [0] so
        [one] erst { $turns } Zug und dann so
       *[other] erst { $turns } Züge und dann so
    }: { $ways }.
meadow_unfair_flytrap = Die Fliegenfalle frisst sie.
meadow_unfair_eats = { CAPITAL(FORM($predator, "the")) } frisst sie.
meadow_unfair_lands = { CAPITAL(FORM($predator, "the")) } kann auf ihr landen.
meadow_unfair_goes = { CAPITAL(FORM($predator, "the")) } kann { FORM($ways, "to") } gehen und sie fressen.
