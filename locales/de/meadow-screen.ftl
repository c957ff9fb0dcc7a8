## The bar of keys

board_key_fly = Flug
board_key_peek = Spähen
board_key_odds = Chance
board_key_guide = Hilfe

## The corner above the board

board_tally_turn = Zug { $turn }
board_tally_before_move = Vor Zug { $number }
board_tally_end = Ende
board_tally_what_if = Was, wenn…
board_tally_crumbs = { $taken } von { $crumbs }

## The panel of odds

board_odds_heading = Chance heimzukommen
board_odds_working = Wird berechnet…
board_odds_too_large = Dieses Brett ist zu groß zum Lösen. Die Marken neben Mosca gelten trotzdem.
board_odds_home = Daheim
board_odds_eaten = Gefressen
board_odds_good_play = bei gutem Spiel
board_odds_best_play = bei bestem Spiel
board_odds_seems_cut = Zug { $number } senkt wohl die Chance
board_odds_lowered = Zug { $number } senkte die Chance
board_verdict_too_large = Das Brett ist zu groß zum Lösen
board_verdict_unwinnable = Das Brett ist nicht zu gewinnen
board_verdict_fair = Nachweislich faires Brett
board_verdict_luck = Das Brett braucht etwas Glück
board_graph_estimated = ~ geschätzt

## What each star asks for

board_star_home =
    Komm
    heim
board_star_no_risk =
    Ohne
    Risiko
board_star_turns =
    Höchstens
    { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }
board_star_in_one_line = { $first } { $second }

## The guide

board_guide_thinking = Moment…
board_guide_unwinnable = Dieses Brett ist nicht zu gewinnen, egal was Mosca tut.
board_guide_hopeless = Von hier führt kein Weg mehr heim. Nimm Undo oder Neustart.
board_guide_nobody_moves = Kein Räuber würde ziehen. Späh in die nächste Richtung oder flieg.
board_guide_touch = Tippen oder wischen zum Fliegen, Feld halten zum Spähen.
board_guide_marks = Häkchen: in diesem Zug sicher. Zahl: das Risiko, gefressen zu werden.
board_guide_bump = Stoß an einen Rand oder Felsen, um einen Zug zu warten.
board_warning_wasp = Die Wespe würde gewinnen! Wirklich? Drück noch mal.
board_warning_culprit = Dort würde { FORM($culprit, "a") } Mosca fressen! Wirklich? Drück noch mal.
board_warning_eaten = Dort würde Mosca gefressen! Wirklich? Drück noch mal.
board_stranded = Mosca kommt nicht mehr heim.
board_undo_moves =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } zurück

## Peeking at a move

board_peek_off = Räuberschritte sind in den Optionen ausgeschaltet.
board_peek_would_eat = Dort würde { FORM($culprit, "a") } sie fressen.
board_peek_could_eat = Dort könnte { FORM($culprit, "a") } sie fressen, wenn die anderen gezogen haben.
board_peek_would_feed_flytrap = { CAPITAL(FORM($predator, "a")) } würde in einer Fliegenfalle enden.
board_peek_could_feed_flytrap = { CAPITAL(FORM($predator, "a")) } könnte in einer Fliegenfalle enden.
board_peek_pebble_sinks = Der Kiesel würde sinken und das Wasser füllen.
board_peek_pebble_swallowed = Die Fliegenfalle würde den Kiesel schlucken. Beide wären weg.
board_peek_pebble_on_plate = Der Kiesel würde die Platte gedrückt halten.
board_peek_pebble_rolls = Der Kiesel würde ein Feld rollen. Zurückziehen geht nicht.
board_peek_lands_anywhere = { CAPITAL(FORM($predator, "a")) } könnte überall landen und hat daher keine Pfeile.
board_peek_red_arrow_stings = Die Wespe könnte einem roten Pfeil folgen und sie stechen.
board_peek_red_arrow_eats = { CAPITAL(FORM($predator, "the")) } könnte einem roten Pfeil folgen und sie fressen.
board_peek_twice = Jeder Räuber würde zweimal ziehen.
board_peek_toss_up = Zwei Schritte brächten die Spinne näher. Sie wählt zufällig einen.
board_peek_stuck = { CAPITAL(FORM($predator, "nearest")) } säße fest.
board_peek_one_step = { CAPITAL(FORM($predator, "nearest")) } hätte nur einen Schritt zur Wahl.
board_peek_at_random = { CAPITAL(FORM($predator, "a")) } folgt zufällig einem der Pfeile.

## The result

board_eaten_title = Haps!
board_eaten = { CAPITAL(FORM($predator, "a")) } fraß Mosca in Zug { $turn }.
board_snapped_title = Schnapp!
board_snapped = Eine Fliegenfalle fraß Mosca in Zug { $turn }.
board_won_title = Daheim!
board_won =
    Mosca hat es in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } geschafft.

## The review

board_review_move = Zug
board_review_risks = Risiken
board_review_show_why = Warum?
board_review_back_to_safety = In Sicherheit
board_review_back_to_move = Zurück zu Zug { $number }
board_tag_yours = Deiner
board_tag_better = Besser

## "Show why"

board_trap_could_happen = Was passieren kann
board_trap_comes_next = Was dann kommt
board_trap_looking = Suche die Falle…
board_trap_turn = Zug
board_trap_place = { $turn } von { $turns }
