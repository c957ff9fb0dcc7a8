## Names

cave_weight = { $pounds } lb
cave_generated_name =
    { FORM($kind, "gender") ->
        [m] { FORM($mood, "m") }
        [n] { FORM($mood, "n") }
       *[f] { $mood }
    } { $kind }
cave_own_the = { $name }
cave_own_a = { $name }
cave_own_an = { $name }
cave_way_north = Norden
cave_way_south = Süden
cave_way_east = Osten
cave_way_west = Westen
cave_way_up = oben
cave_way_down = unten
cave_lint = Fussel
    .the = der Fussel
    .acc = den Fussel
    .dat = dem Fussel
    .a = ein Fussel
    .a_acc = einen Fussel
cave_lint_description = Ein grauer Flaum. Es gibt immer noch mehr.
cave_lint_described = Ein Fussel. { cave_lint_description }

## The opening, in a terminal

cave_quest =
    Bring { $goals } zurück { FORM($start, "declines") ->
        [yes] { FORM($start, "to") }
       *[no] zum Raum „{ $start }“
    }.
cave_quest_goal =
    { $count ->
        [1] { FORM($treasure, "acc") }
       *[other] { $count }× { $treasure }
    }
cave_opening = Du hast zwei Taschen und kannst { $limit } tragen. help zeigt die Befehle.
cave_won_already = Es ist schon alles hier. Gewonnen!
cave_help =
    go north, south, east, west, up oder down: einen Ausgang nehmen. Der erste Buchstabe genügt.
    grab NAME: einen Schatz einstecken. drop left, drop right, drop NAME: einen hier ablegen.
    look: den Raum beschreiben. examine NAME: einen Schatz beschreiben. inventory: beide Taschen zeigen.
    nudge: erst die Idee nennen, dann den Ort. hint: den nächsten Schritt nennen. review: nach dem Spiel jeden Zug bewerten.
    undo, redo, restart, help, quit.

## What happens

cave_went = Du gehst nach { $way }.
cave_grabbed = Du legst einen Fussel ab. Du nimmst { FORM($treasure, "a_acc") }.
cave_dropped = Du legst { FORM($treasure, "a_acc") } ab.
cave_eaten = Etwas im Dunkeln sagt: „Ah, fein.“ Der Grue frisst dich.
cave_can_undo = Mit undo geht es zurück.
cave_won =
    Alles ist zurück, nach { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }. Gewonnen!
cave_ending = Der Grue setzt die Sonnenbrille auf und sieht seinen ersten Sonnenaufgang. Er sagt, er habe die Leute immer nur gefressen, weil nie jemand Kuchen mitbrachte. Mosca gibt ihm sicherheitshalber das große Stück.
cave_the_end = Ende

## What cannot be done

cave_no_exit = Von hier führt kein Weg nach { $way }.
cave_barred_lock = Nach { $way } kommt nur, wer { FORM($key, "acc") } trägt.
cave_barred_plate =
    Nach { $way } geht es nur, solange { $weight } { FORM($room, "declines") ->
        [yes] { FORM($room, "in") }
       *[no] im Raum „{ $room }“
    } liegen.
cave_barred_frail = Der Weg nach { $way } hält nur { $limit } aus. Du trägst { $weight }.
cave_barred_dark = Dort ist es dunkel, und etwas leckt sich die Lippen. Geh noch mal nach { $way }, wenn du es ernst meinst.
cave_not_here = Das ist nicht hier.
cave_pockets_full = Deine Taschen sind voll; leg vielleicht etwas ab.
cave_too_heavy = Dafür ist { FORM($treasure, "the") } zu schwer.
cave_grabbed_lint = Du legst einen Fussel ab. Du nimmst einen Fussel. Alles beim Alten.
cave_dropped_lint = Du legst einen Fussel ab. Es gibt immer noch mehr.

## Looking about

cave_treasure =
    Das ist { FORM($treasure, "a") } { $is_light ->
        [true] ({ $weight }, gibt Licht).
       *[false] ({ $weight }).
    }
cave_you_see = Du siehst { $treasures }.
cave_seen =
    { FORM($treasure, "a_acc") }{ $number } { $is_light ->
        [true] ({ $weight }, ein Licht)
       *[false] ({ $weight })
    }
cave_plate_here = Der Boden ist eine Platte, die { $needed } braucht. Darauf liegen { $weight }.
cave_exit = Der Weg nach { $way } { $facts }.
cave_exit_leads =
    führt { FORM($room, "declines") ->
        [yes] { FORM($room, "to") }
       *[no] zum Raum „{ $room }“
    }
cave_exit_unexplored = ist unerforscht
cave_exit_locked = öffnet sich nur mit { FORM($key, "dat") }
cave_exit_plate =
    ist nur bei { $weight } { FORM($room, "declines") ->
        [yes] { FORM($room, "in") }
       *[no] im Raum „{ $room }“
    } offen{ $is_pressed ->
        [true] { " " }(so wie jetzt)
       *[false] { "" }
    }
cave_exit_frail = hält nur { $limit } aus
cave_exit_dark = ist dunkel
cave_exit_lit = ist dunkel (aber du hast Licht)
cave_carries = { $explorer } trägt { $weight } von höchstens { $limit }.
cave_pocket_holds =
    { $pocket ->
        [left] Linke
       *[right] Rechte
    } Tasche: { FORM($treasure, "listed") } ({ $weight }).

## Answers to typed commands

cave_verb_what = { $verb }: Was denn?
cave_which_way = Gib go north, south, east, west, up oder down ein.
cave_have_already = Das hast du schon.
cave_one_at_a_time = Nimm eins nach dem anderen, mit Namen.
cave_none_here = „{ $name }“ gibt es hier nicht.
cave_not_carrying = „{ $name }“ hast du nicht dabei.
cave_choice = { FORM($treasure, "acc") }

## Moves

cave_move_go = nach { $way } gehen
cave_move_grab = { FORM($treasure, "acc") }{ $number } nehmen
cave_move_drop =
    { $pocket ->
        [left] links
       *[right] rechts
    } ablegen

## Hints

cave_hint =
    Tipp: { $best }. Von hier ist die Höhle in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } zu schaffen.
cave_hint_game_over = Das Spiel ist vorbei.
cave_hint_too_tangled = Diese Höhle ist zu verzwickt für einen Tipp.
cave_hint_place = Auf diesen Ort kommt es an: { $room }.
cave_idea_fetch_goal = Hol als Nächstes { FORM($treasure, "acc") }.
cave_idea_fetch_weight = Hol etwas, das kein Ziel ist, und leg es auf eine Platte.
cave_idea_fetch_key = Hol etwas, das kein Ziel ist, aber eine Tür öffnet.
cave_idea_fetch_light = Hol ein Licht.
cave_idea_weigh_plate = Der kürzeste Weg lässt etwas auf einer Platte liegen.
cave_idea_leave_light = Ein Licht wirkt auch am Boden. Der kürzeste Weg lässt eins dort liegen.
cave_idea_come_back = Auf dem kürzesten Weg legst du etwas ab und holst es später.
cave_idea_another_trip = Auf dem kürzesten Weg gehst du mehrmals. Was du am Start ablegst, ist sicher.
cave_idea_leave_behind = Auf dem kürzesten Weg bleibt etwas zurück.
cave_idea_go_back = Es gibt nichts mehr zu holen. Finde zurück.

## Dead ends

cave_unwinnable = Diese Höhle ist nicht zu schaffen, denn { $cause }.
cave_dead_end = Diese Höhle ist nicht mehr zu schaffen, denn { $cause }. Es bleiben undo oder restart.
cave_cause_eaten = der Grue hat sie gefressen
cave_cause_too_heavy = { FORM($treasure, "the") } wiegt { $weight }, und die Grenze ist { $limit }
cave_cause_no_way_there =
    kein Weg führt { FORM($room, "declines") ->
        [yes] { FORM($room, "to") }
       *[no] zum Raum „{ $room }“
    }, wo { FORM($treasure, "the") } liegt
cave_cause_no_way_back =
    { FORM($room, "declines") ->
        [yes] { FORM($room, "in") }
       *[no] im Raum „{ $room }“
    } führt kein Weg zurück { FORM($start, "declines") ->
        [yes] { FORM($start, "to") }
       *[no] zum Raum „{ $start }“
    }
cave_cause_stranded =
    keine Zugfolge bringt { FORM($treasure, "acc") } zurück { FORM($start, "declines") ->
        [yes] { FORM($start, "to") }
       *[no] zum Raum „{ $start }“
    }
cave_cause_not_all =
    jedes Ziel lässt sich { FORM($start, "declines") ->
        [yes] { FORM($start, "to") }
       *[no] zum Raum „{ $start }“
    } bringen, aber nie alle
cave_cause_cut_off = { FORM($treasure, "the") } ist unerreichbar, weil { $barrier }
cave_cause_shut_in = { FORM($treasure, "the") } kann nicht zurück, weil { $barrier }
cave_barrier_key =
    { FORM($room, "declines") ->
        [yes] { FORM($room, "in") }
       *[no] im Raum „{ $room }“
    } der Weg nach { $way } { FORM($key, "acc") } verlangt
cave_barrier_weight =
    { FORM($room, "declines") ->
        [yes] { FORM($room, "in") }
       *[no] im Raum „{ $room }“
    } der Weg nach { $way } mehr Gewicht { FORM($plate, "declines") ->
        [yes] { FORM($plate, "in") }
       *[no] im Raum „{ $plate }“
    } verlangt
cave_barrier_light =
    { FORM($room, "declines") ->
        [yes] { FORM($room, "in") }
       *[no] im Raum „{ $room }“
    } der Weg nach { $way } dunkel ist und sie an kein Licht kommt
cave_barrier_strength =
    { FORM($room, "declines") ->
        [yes] { FORM($room, "in") }
       *[no] im Raum „{ $room }“
    } der Weg nach { $way } nur { $limit } aushält

## The review

cave_turn_fatal = Nach Zug { $turn } ({ $played }) war kein Sieg mehr möglich.
cave_turn_fatal_better = Nach Zug { $turn } ({ $played }) war kein Sieg mehr möglich; besser: { $best }.
cave_turn_costly =
    Zug { $turn } ({ $played }) kostete { $wasted } { $wasted ->
        [one] Zug
       *[other] Züge
    }.
cave_turn_costly_better =
    Zug { $turn } ({ $played }) kostete { $wasted } { $wasted ->
        [one] Zug
       *[other] Züge
    }; besser: { $best }.
cave_turn_too_late = Zug { $turn } ({ $played }) änderte nichts mehr.
cave_turn_too_tangled = Zug { $turn } ({ $played }) ist zu verzwickt für ein Urteil.
cave_turn_shortest = Zug { $turn } ({ $played }) lag auf einem kürzesten Weg.
cave_summary_hopeless = Diese Höhle hätte niemand geschafft.
cave_summary_unknown = Diese Höhle ist zu groß zum Lösen und hat daher kein Par.
cave_summary_lost = In Höhlen gibt es kein Pech: Es lag an Zug { $turn }.
cave_summary_par =
    Reines Können: { $par } { $par ->
        [one] Zug ist
       *[other] Züge sind
    } Par.
cave_summary_over_par = In Höhlen gibt es kein Glück. Das waren { $turns } Züge, Par ist { $par }.
cave_all_back = Alles da
cave_to_go =
    Noch mind. { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }
cave_hopeless = Nicht zu schaffen
cave_too_large = Zu groß zum Lösen

## The screen

cave_generated_caption = gRUe · { $difficulty } · Seed { $seed }
cave_next = Nächste
cave_tally_turn = Zug { $turn }
cave_tally_par = Par { $par }
cave_tally_hopeless = Aussichtslos
cave_tally_solving = Rechne…
cave_key_go = Gehen
cave_key_pick = Wählen
cave_key_grab = Nehmen
cave_key_drop = Ablegen
cave_button_go = Nach { $way } gehen
cave_button_grab = Nimm { FORM($treasure, "acc") }, { $weight }
cave_tag_load = { $pounds } von { $needed }
cave_tag_pressed = Gedrückt
cave_tag_dark = Dunkel
cave_more = { $count } mehr
cave_pockets = Taschen von { $explorer }
cave_of_at_most = von maximal
cave_swap = Tauschen

## The line under the room

cave_offer_swap = Deine Taschen sind voll. Wähle, was du gegen { FORM($treasure, "acc") } tauschst.
cave_swapped = Du tauschst { FORM($left, "acc") } gegen { FORM($taken, "acc") }.
cave_picked_up = Du nimmst { FORM($treasure, "acc") }.
cave_pocket_empty = Diese Tasche ist leer.
cave_only_lint = Das ist nur ein Fussel und keine Tasche wert.
cave_very_dark = Es war in der Tat sehr dunkel.
cave_no_safe_way = Kein Weg dorthin ist offen und sicher.

## The result

cave_lost_title = Haps!
cave_lost_detail = Der Grue hat { $explorer } gefressen. Ans Licht traut er sich nie.
cave_won_title = Geschafft!
cave_won_deed =
    { $explorer } hat in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } alles zurückgebracht.
cave_star_won =
    Alles
    zurück
cave_star_near =
    Höchstens
    { $turns } Züge
cave_star_par =
    Par:
    { $turns } Züge
cave_at_par = Das ist Par. Kürzer geht es nicht.
cave_over_par =
    { $over } { $over ->
        [one] Zug
       *[other] Züge
    } über Par.
cave_over_par_best =
    { $over } { $over ->
        [one] Zug
       *[other] Züge
    } über Par, dein bisheriger Rekord.
cave_your_best = Dein Rekord: { $best }.
