## The terminal's opening and help

race_title = Das Rennen. Rang { $rank }, { $name }: { $twist }
race_title_with_seed = Das Rennen, Seed { $seed }. Rang { $rank }, { $name }: { $twist }
race_goal = Sammle Ausrüstung, Talismane und Artefakte und besiege die Rivalin im Tresor ganz am Ende.
race_goal_without_vault = Hol 5 Artefakte, bevor die Rivalin sie hat.
race_first_commands = look zeigt die Karte, help die Befehle.
race_opening_ship = Mosca fliegt { FORM($ship, "acc") }.
race_opening_rival = Die Rivalin ist { $rival }.
race_help =
    Auf der Karte: moveto NAME: eine Route fliegen. movein, moveout: die erste fliegen. land N: auf einem Platz hier landen.
      Jedes kostet einen Tag, dann handelt die Rivalin. look: alle Planeten zeigen. look N, look PLANET: Landeplätze beschreiben.
      Eine Chance ist genau, bei bestem Spiel mit dem, was Mosca trägt.
    Auf einem Brett: up, down, left, right, oder wait an Rand oder Felsen. use NAME RICHTUNG: Ausrüstung nutzen, etwa „use clover up-left“. risk: das Risiko jedes Zugs.
      Jedes Teil wirkt einmal pro Brett. Heimkommen zahlt sich aus, die Nacht kostet den Tag, Gefressenwerden auch ein Herz.
    Bei einer Belohnung: take N, oder take N for NAME, um zu sagen, was sie abgibt. leave: nichts nehmen.
    In einer Höhle: go north, grab NAME, drop left, examine NAME und inventory, wie in gRUe.
      leave: aus dem ersten Raum mit der Ausrüstung, die du trägst, aus jedem anderen mit der mitgebrachten.
    Der Tresor geht auf, wenn ein Schiff vier Artefakte hat. Sei auf zwei seiner drei Bretter vor der Wespe daheim. Ausrüstung wirkt auch auf sie.
      Wer mehr Artefakte hat, startet für jedes zwei Züge vorn, und Moscas Tageslicht wächst oder schrumpft um ebenso viele. Jedes verlorene Brett kostet ein Herz.
      leave: eines seiner Bretter aufgeben.
    Überall: look, hint, odds, review, help, quit, und give up, um das Rennen verloren zu geben. Es gibt weder undo noch restart.

## How the race stands

race_standing =
    Tag { $day }. Mosca hat { $artifacts } { $artifacts ->
        [one] Artefakt
       *[other] Artefakte
    } und { $hearts } { $hearts ->
        [one] Herz
       *[other] Herzen
    } und trägt { FORM($items, "acc") }. { $rival } hat { $rival_artifacts }.
race_daylight_figure = Tageslicht: { $turns }.
race_daylight_left =
    Noch { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } Tageslicht.
race_daylight_at_first =
    { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } Tageslicht.
race_cave_turns_left =
    Noch { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }.
race_lead_level = Beide starten gleichauf.
race_lead_hers =
    Mosca hat { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } Vorsprung.
race_lead_rivals =
    { $rival } hat { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } Vorsprung.
race_showdown_stands = Im Duell steht es { $won }:{ $lost }.

## What the rival will do next

race_tonight_flies =
    Heute Nacht fliegt { $rival } { FORM($planet, "declines") ->
        [yes] { FORM($planet, "to") }
       *[no] nach { $planet }
    }.
race_rival_waits_here =
    { $rival } wartet hier. Das Duell beginnt in spätestens { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }.
race_rival_waits_afar =
    { $rival } wartet im Tresor, { $flights } { $flights ->
        [one] Flug
       *[other] Flüge
    } entfernt. In { $days } { $days ->
        [one] Tag
       *[other] Tagen
    } zieht er Mosca hinein, mit einem Zug Rückstand je fehlendem Flug.
race_tonight_searches =
    Heute Nacht holt { $rival } zu { $chance } das Artefakt { FORM($planet, "declines") ->
        [yes] { FORM($planet, "from") }
       *[no] von { $planet }
    }.
race_tonight_may_open_vault =
    Heute Nacht holt { $rival } zu { $chance } das Artefakt { FORM($planet, "declines") ->
        [yes] { FORM($planet, "from") }
       *[no] von { $planet }
    } und öffnet den Tresor.
race_tonight_may_win =
    Heute Nacht holt { $rival } zu { $chance } das Artefakt { FORM($planet, "declines") ->
        [yes] { FORM($planet, "from") }
       *[no] von { $planet }
    } und gewinnt.

## The map in the terminal

race_note_mosca_here = Mosca ist hier
race_note_rival_here = { $rival } ist hier
race_note_rule = { FORM($rule, "note") }
race_note_leads_to =
    führt { FORM($planets, "declines") ->
        [yes] { FORM($planets, "to") }
       *[no] nach { $planets }
    }
race_note_back_to =
    zurück { FORM($planets, "declines") ->
        [yes] { FORM($planets, "to") }
       *[no] nach { $planets }
    }
race_note_gap = { "; " }
race_planet_with_notes = { $planet } ({ $notes })
race_planet_heading = { $heading }:
race_planet_is_bare = { $heading }: nichts mehr da.
race_site_without_room = { $number }: ein Artefakt, für das sie keinen Platz hat.
race_site_with_chance = { $number }: { $chance } heim, dafür { $pay }.
race_site_and_pay = { $site }: { $pay }.
race_site_name = { $planet } { $number }

## What a site pays

race_pay_artifact = ein Artefakt
race_pay_one_of = die Wahl zwischen { $items }
race_pay_two_of = zweimal die Wahl zwischen { $items }
race_pay_cave = eine Höhle mit { $items }
race_pay_showdown = ein Sieg im Duell

## Kinds of site

race_site_kind_artifact = Artefakt
    .in = beim Artefakt
    .first = beim ersten Artefakt
    .second = beim zweiten Artefakt
    .third = beim dritten Artefakt
race_site_kind_gift = Geschenk
    .in = beim Geschenk
    .first = beim ersten Geschenk
    .second = beim zweiten Geschenk
    .third = beim dritten Geschenk
race_site_kind_double_gift = Doppelpack
    .in = beim Doppelpack
    .first = beim ersten Doppelpack
    .second = beim zweiten Doppelpack
    .third = beim dritten Doppelpack
race_site_kind_cave = Höhle
    .in = bei der Höhle
    .first = bei der ersten Höhle
    .second = bei der zweiten Höhle
    .third = bei der dritten Höhle
race_site_kind_showdown = Duell
    .in = zum Duell

## A site, seen from afar

race_site_gone = { $site } ist weg.
race_with_item = Mit { FORM($item, "dat") }: { $changes }
race_best_play_with = Bestes Spiel mit { FORM($items, "dat") }: heim { $home }, Nacht { $dusk }, gefressen { $eaten }.

## A cave's plan

race_plan_room = { $room }: { $notes }
race_plan_treasure = { FORM($item, "listed") } ({ $weight })
race_plan_exit =
    nach { $way } { FORM($room, "declines") ->
        [yes] { FORM($room, "to") }
       *[no] zum Raum „{ $room }“
    }
race_plan_locked = verschlossen
race_plan_frail = hält { $weight } aus
race_plan_dark = dunkel

## Rewards on offer

race_take_one = Nimm eins oder gib leave ein. Ihre Taschen tragen { $weight }.
race_numbered_offer = { $number }. { $offer }
race_cannot_take = Das kann sie nicht nehmen.
race_command_and_effect = { $command }: { $effect }
race_gives_up_items = Sie gibt { FORM($items, "acc") } ab.
race_board_change = { $site } von { $now } auf { $then }
race_board_changes = { $changes }.
race_no_board_changes = Kein Brett in der Nähe oder im Tresor ändert sich.

## What happens

race_cave_quest = Ist sie binnen { $turns } Zügen wieder hier, behält sie, was sie trägt.
race_cave_quest_untimed = Bring Ausrüstung zurück in diesen Raum und gib leave ein.
race_mosca_flies =
    Mosca fliegt { FORM($planet, "declines") ->
        [yes] { FORM($planet, "to") }
       *[no] nach { $planet }
    }.
race_mosca_lands = Mosca landet auf { $site }, { FORM($kind, "in") }.
race_mosca_takes = Mosca nimmt { FORM($item, "acc") }.
race_mosca_leaves_item = Sie lässt { FORM($item, "acc") } zurück.
race_mosca_passes = Mosca lässt den Rest liegen.
race_mosca_opens_vault = Ihr viertes Artefakt öffnet den Tresor! Das fünfte liegt darin.
race_rival_draws_level = Das ist das vierte für { $rival }: Gleichstand.
race_rival_opens_vault = Das ist das vierte für { $rival }, und es öffnet den Tresor!
race_drawn_in = Die Zeit ist um, und der Tresor zieht Mosca hinein.
race_rival_flies =
    { $rival } fliegt { FORM($planet, "declines") ->
        [yes] { FORM($planet, "to") }
       *[no] nach { $planet }
    }.
race_rival_takes =
    { $rival } holt ein Artefakt { FORM($planet, "declines") ->
        [yes] { FORM($planet, "from") }
       *[no] von { $planet }
    }!
race_rival_misses =
    { $rival } findet { FORM($planet, "declines") ->
        [yes] { FORM($planet, "in") }
       *[no] auf { $planet }
    } nichts.

## How a visit to a site ends

race_home_out_of_reach = Vor der Nacht kommt sie nicht mehr heim.
race_dusk_falls = Es wird Nacht.
race_beats_rival = Mosca ist vor { $rival } da.
race_wins_reward = Sie darf eine Belohnung wählen.
race_wins_two_rewards = Sie darf zwei Belohnungen wählen.
race_wins_artifact = Das Artefakt gehört ihr.
race_board_is_rivals = Das Brett geht an { $rival } und kostet ein Herz.
race_day_lost = Der Tag ist verloren, der Landeplatz bleibt.
race_spared = Der Fingerhut fängt den Biss ab. Der Tag ist verloren, aber kein Herz.
race_day_and_heart_lost = Der Tag ist verloren, dazu ein Herz. Der Landeplatz bleibt.
race_leaves_cave = Mosca verlässt die Höhle mit { FORM($items, "dat") }.
race_not_at_mouth = Mosca ist nicht zurück am Eingang und behält nur, was sie mitbrachte.
race_met_grue = Das kostet ein Herz. Mosca behält nur, was sie mitbrachte.

## How the race ends

race_victory_in_showdown =
    Mosca gewinnt das Duell { $won }:{ $lost } und das Rennen, in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }.
race_victory_on_artifacts =
    Mosca gewinnt das Rennen mit { $hers } zu { $theirs } Artefakten, in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }.
race_defeat_in_showdown =
    { $rival } gewinnt das Duell { $lost }:{ $won } und das Rennen, in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }.
race_defeat_on_artifacts =
    { $rival } gewinnt das Rennen mit { $theirs } zu { $hers } Artefakten, in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }.
race_out_of_hearts = Mosca hat keine Herzen mehr und verliert das Rennen an Tag { $day }.
race_conceded = Mosca gab das Rennen an Tag { $day } auf.

## A finished race, in a record

race_finish_won =
    { $hers }:{ $theirs } gewonnen in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }
race_finish_lost =
    { $hers }:{ $theirs } verloren in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }
race_finish_won_showdown =
    Duell { $hers }:{ $theirs } gewonnen in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }
race_finish_lost_showdown =
    Duell { $hers }:{ $theirs } verloren in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }
race_finish_with_hints = { $finish }, mit Tipps

## Why something cannot be done

race_refusal_choose_first = Nimm erst eine Belohnung oder lass sie liegen.
race_refusal_no_reward = Es steht keine Belohnung zur Wahl.
race_refusal_map_only = Das geht auf der Karte, wenn dieser Tag vorbei ist.
race_refusal_board_only = Das geht auf einem Brett, und Mosca ist auf keinem.
race_refusal_cave_only = Das geht in einer Höhle, und Mosca ist in keiner.
race_refusal_no_planet = Dort ist kein Planet, oder keine Route führt hin.
race_refusal_not_here = Dieser Landeplatz ist auf einem anderen Planeten. Flieg erst hin.
race_refusal_gone = Dieser Landeplatz ist weg.
race_refusal_vault_shut = Der Tresor geht auf, wenn ein Schiff vier Artefakte hat.
race_refusal_in_showdown = Die Bretter des Duells kommen der Reihe nach, und hat es begonnen, gibt es kein Zurück.
race_refusal_hold_full = Mosca hat ihre vier Artefakte. Das fünfte liegt im Tresor.
race_refusal_no_offer = Diese Belohnung gibt es nicht.
race_refusal_full_hearts = Mehr Herzen kann Mosca nicht haben.
race_refusal_has_charm = Diesen Talisman hat Mosca schon.
race_refusal_too_heavy = Das ist zu schwer für dieses Schiff.
race_refusal_not_carried = Mosca hat { FORM($item, "acc") } hier nicht zur Hand.
race_refusal_not_aimed = { CAPITAL(FORM($item, "the")) } wirkt von selbst.
race_refusal_no_creature = So lässt sich { FORM($item, "the") } nicht benutzen. Nötig sind ein Frosch, eine Spinne oder die Wespe bis { $range } Felder weit, kein Felsen dazwischen und genug Platz.
race_refusal_barred = So lässt sich { FORM($item, "the") } nicht benutzen.

## Answers to typed commands

race_type_one_of = Gib { $commands } ein.
race_commands_gap = { " oder " }
race_risks_only_on_board = Risiken gibt es nur auf einem Brett.
race_nothing_to_bump = Sie wartet durch Anstoßen, und hier ist nichts zum Anstoßen.
race_risk_of_command = { $command }: { $risk }.
race_lanes_lead_to =
    Routen führen { FORM($planets, "declines") ->
        [yes] { FORM($planets, "to") }
       *[no] nach { $planets }
    }.
race_how_to_take = Gib take und die Nummer einer Belohnung ein.
race_does_not_carry = Das hat Mosca nicht dabei.
race_no_site_left = Dieser Planet hat keinen Landeplatz mehr.
race_how_to_use = Gib use, ein Teil und eine Richtung ein.
race_gear_headings = Richtungen für { FORM($item, "acc") }: { $headings }.

## Deeds

race_deed_fly =
    { FORM($planet, "declines") ->
        [yes] { FORM($planet, "to") }
       *[no] nach { $planet }
    } fliegen
race_deed_fly_elsewhere = zu einem anderen Planeten fliegen
race_deed_land =
    { $place ->
        [1] { FORM($kind, "first") }
        [2] { FORM($kind, "second") }
        [3] { FORM($kind, "third") }
       *[0] { FORM($kind, "in") }
    } landen
race_deed_take = { FORM($item, "acc") } nehmen
race_deed_swap = { FORM($held, "acc") } gegen { FORM($item, "acc") } tauschen
race_deed_take_nothing = nichts nehmen
race_deed_use = { FORM($item, "acc") } { FORM($way, "to") } benutzen
race_deed_wait = { FORM($way, "to") } anstoßen und warten
race_deed_step = { FORM($way, "to") } fliegen
race_deed_walk = nach { $way } gehen
race_deed_drop = { FORM($item, "acc") } ablegen
race_deed_grab = { FORM($item, "acc") } nehmen
race_deed_leave = gehen
race_deed_give_up = aufgeben
race_deed_carry_back = { FORM($items, "acc") } in den ersten Raum zurückbringen
race_deed_fetch = bleiben und { FORM($items, "acc") } holen
race_deed_fetch_too = bleiben und auch { FORM($items, "acc") } holen

## These lengthen a deed

race_deed_for_haul = { $deed }, um am Ende { FORM($items, "acc") } zu haben
race_deed_for_now = vorerst { $deed }, um am Ende { FORM($items, "acc") } zu haben
race_deed_and_spare = { $deed } und ein Herz sparen
race_deed_with_home = { $deed } ({ $home } heim)
race_deed_with_chances = { $deed } ({ $home } heim, { $eaten } gefressen)

## Hints and odds

race_is_over = Das Rennen ist vorbei.
race_hint_command = Tipp: { $command }.
race_best_to = Am besten { $deed }.
race_holding_back = Mehr Heimchance wäre drin, ist den Preis aber nicht wert.
race_chance_of_winning = Die Chance, das Rennen zu gewinnen, ist { $chance }.
race_chance_of_home = Bestes Spiel führt von hier zu { $chance } heim.
race_odds_in_short = { $chance } auf den Rennsieg

## The review

race_nothing_to_review = Noch ist nichts passiert.
race_no_costly_decision = Keine Entscheidung hat dich viel gekostet.
race_costliest_decisions = Deine teuersten Entscheidungen:
race_when_on_site =
    Tag { $day }, Zug { $turn } { FORM($planet, "declines") ->
        [yes] { FORM($planet, "in") }
       *[no] auf { $planet }
    }
race_when_on_map = Tag { $day }, { $planet }
race_moment = { $when }: { $verdict }
race_gave_up_with =
    { $who ->
        [you] Du hast aufgegeben
       *[they] Aufgegeben
    }, bei { $chance } Siegchance.
race_chose_well =
    { $who ->
        [you] Deine
       *[they] Die
    } Wahl: { $deed }. Viel besser ging es nicht.
race_chose_to =
    { $who ->
        [you] Deine
       *[they] Die
    } Wahl: { $deed }.
race_was_better_to = Besser war: { $deed }.
race_choice_took_chance =
    { $who ->
        [you] Deine Wahl brachte deine
       *[they] Die Wahl brachte die
    } Chance von { $from } auf { $to }.
race_luck_took_chance =
    { $cause } ging { $who ->
        [you] deine
       *[they] die
    } Chance von { $from } auf { $to }.
race_luck_took_home = { $cause } ging ihre Heimchance von { $from } auf { $to }.

## Causes of luck. Each begins with "Durch", so that the verb need not agree with it.

race_cause_risk_lost = Durch Pech bei { $risk } Risiko
race_cause_risk_survived = Durch Glück bei { $risk } Risiko
race_cause_predators = Durch die Schritte der Räuber
race_cause_find = Durch den Fund der Rivalin
race_cause_miss = Durch den Fehlgriff der Rivalin
race_cause_and_find = { $cause } und den Fund der Rivalin
race_cause_and_miss = { $cause } und den Fehlgriff der Rivalin
race_cause_estimate = Durch eine bessere Schätzung

## After a board that went wrong

race_move_mattered = Zug { $turn } wog am schwersten.
race_no_way_home = Mit dem, was sie mitbrachte, gab es keinen Heimweg.
race_long_shot = Kein Zug war besser, aber es war gewagt. Solches Spiel führt zu { $chance } heim.
race_bad_luck = Pech: Kein Zug war besser. Solches Spiel führt zu { $chance } heim.

## A whole race in two sentences

race_began_with =
    Anfangs { $who ->
        [you] hattest du
       *[they] gab es
    } { $chance } bei bestem Spiel.
race_moves_and_rolls =
    { $who ->
        [you] Deine
       *[they] Die
    } Züge verschenkten { $share ->
        [none] fast nichts
        [little] ein wenig
        [much] einiges
       *[most] das meiste
    } davon, und die Würfel fielen { $rolls ->
        [unkind] schlecht
        [kind] gut
       *[even] ausgeglichen
    }.
