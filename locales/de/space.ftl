## Newly drawn systems

space_drawn_system = Unerforschtes System Nr. { $seed }
space_drawn_planet = { $beginning }{ $ending }
space_nowhere = Nirgendwo

## Counts

space_win_count =
    { $wins } { $count ->
        [one] Sieg
       *[other] Siege
    }

## The terminal: the opening and the commands

space_help =
    movein, moveout: einen Planeten zur Sonne hin oder von ihr weg fliegen.
    moveto NAME: zu diesem Planeten fliegen. Auf einer Expedition einen Planeten darauf zu.
    search: hier nach einem Artefakt suchen und dabei Schaden nehmen.
    repair: auf einer Expedition die Hülle ganz flicken, auf einem Planeten ohne möglichen Schaden.
    hint: sagen, was am besten ist. odds: die Siegchance nennen.
    review: nach dem Spiel Können und Glück trennen.
    look: die Planeten auflisten. restart, help, quit.
space_moveto_pattern = moveto NAME
space_welcome = Willkommen im Weltraumspiel!
space_is_an_expedition = Dies ist eine Expedition.
space_type_help = help zeigt die Befehle.
space_goal_to_win = Finde { $artifacts } Artefakte, um zu gewinnen.
space_planet_listing = Name: { $planet } Artefaktchance: { $chance } Möglicher Schaden: { $damage }
space_enter_destination = Gib das Ziel ein:
space_no_such_planet = { $ship } wollte nach { $typed } fliegen, aber diesen Planeten gibt es hier nicht!

## What a ship did in a turn

space_moved =
    { $ship } flog { FORM($planet, "declines") ->
        [yes] { FORM($planet, "to") }
       *[no] nach { $planet }
    }
space_found = { $ship } fand ein Artefakt!
space_found_nothing = { $ship } suchte und fand nichts.
space_scratched = { $ship } bekam einen Kratzer.
space_damaged = { $ship } nahm { $damage } Schaden.
space_repaired = { $ship } flickte die Hülle.
space_rested = { $ship } machte Pause.
space_innermost = { $ship } ist schon ganz innen. Kein Planet liegt näher an der Sonne.
space_outermost = { $ship } ist schon ganz außen. Kein Planet liegt weiter draußen.
space_already_there = { $ship } ist schon dort.
space_no_harbour = { $ship } kann nur auf Planeten ohne möglichen Schaden flicken.
space_hull_is_whole = Deine Hülle ist heil, es gibt nichts zu flicken.

## The same in brief

space_brief_at = Bei { $planet }
space_brief_moved =
    Flog { FORM($planet, "declines") ->
        [yes] { FORM($planet, "to") }
       *[no] nach { $planet }
    }
space_brief_found = Artefakt gefunden!
space_brief_found_nothing = Nichts gefunden.
space_brief_damaged = { $damage } Schaden.
space_brief_scratched = Ein Kratzer.
space_brief_repaired = Hülle geflickt.
space_brief_rested = Pause.
space_brief_innermost = Schon ganz innen.
space_brief_outermost = Schon ganz außen.
space_brief_already_there = Ist schon dort.
space_brief_no_harbour = Flicken geht nur auf harmlosen Planeten.

## How things stand

space_ship_status =
    { $ship } ist { FORM($planet, "declines") ->
        [yes] { FORM($planet, "in") }
       *[no] auf { $planet }
    }. Hülle: { $health } von { $most }. Artefakte: { $artifacts }. Siege: { $wins }.
space_doom = Eine Suche hier zerstört dein Schiff zu { $chance }.
space_destroyed = { $ship } wurde zerstört!
space_found_enough = { $ship } hat { $artifacts } Artefakte gefunden!
space_you_win = Gewonnen.
space_you_lose = Verloren.
space_the_enemy = Der Gegner
space_intends =
    { $enemy } wird { $plan ->
        [fly] Richtung { $planet } fliegen
        [search]
            { FORM($planet, "declines") ->
                [yes] { FORM($planet, "in") }
               *[no] auf { $planet }
            } suchen
        [repair] flicken
       *[rest] pausieren
    }.
space_intends_either =
    { $enemy } wird { $plan ->
        [fly] Richtung { $planet } fliegen
        [search]
            { FORM($planet, "declines") ->
                [yes] { FORM($planet, "in") }
               *[no] auf { $planet }
            } suchen
        [repair] flicken
       *[rest] pausieren
    } oder, wenn du eins findest, { $other_plan ->
        [fly] Richtung { $other_planet } fliegen
        [search]
            { FORM($other_planet, "declines") ->
                [yes] { FORM($other_planet, "in") }
               *[no] auf { $other_planet }
            } suchen
        [repair] flicken
       *[rest] pausieren
    }.

## Advice

space_advice_search_here = hier suchen
space_advice_repair_here = hier flicken
space_advice_wait_here = hier suchend warten
space_advice_search = { $planet } absuchen
space_advice_repair =
    { FORM($planet, "declines") ->
        [yes] { FORM($planet, "in") }
       *[no] auf { $planet }
    } flicken
space_advice_wait =
    { FORM($planet, "declines") ->
        [yes] { FORM($planet, "in") }
       *[no] auf { $planet }
    } warten
space_advice_fly_about = Warteschleife

## What speaks for the advice

space_reason_safe = { $chance } Fund, gefahrlos
space_reason_risky = { $chance } Fund, { $risk } Risiko
space_reason_repair = Hülle nur { $hull }
space_reason_wait = Gegner verschleißt

## Hints and odds

space_hint = Tipp: { $advice }
space_hint_with_reason = Tipp: { $advice } ({ $reason })
space_hopeless_line = Hier ist nichts zu finden
space_hopeless = Hier gibt es nichts zu finden.
space_game_is_over = Das Spiel ist vorbei.
space_hint_command =
    Tipp: { $purpose ->
        [wait] { $command }, um zu warten, während der Gegner seine Hülle aufreibt
        [search] { $command }, um dort zu suchen
        [repair] { $command }, um dort zu flicken
       *[none] { $command }
    }.
space_chance = Die Siegchance ist { $chance }.
space_chance_with_hints = Die Siegchance ist { $chance }, wenn du den Tipps folgst.
space_to_win = { $chance } auf Sieg
space_odds_hidden = Chance aus

## How a game ended

space_ending_found =
    { $who ->
        [they] { $artifacts } Artefakte
       *[you] Du hast { $artifacts } Artefakte
    } in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } gefunden, { $opposition ->
        [solo] im Alleinflug
        [wandering] gegen einen ziellosen Gegner
        [gentle] gegen einen sanften Gegner
        [fierce] gegen einen wilden Gegner
       *[usual] gegen den üblichen Gegner
    }.
space_ending_outlasted =
    { $enemy } wurde in Zug { $turn } zerstört. { $who ->
        [they] Das andere Schiff hielt
       *[you] Du hieltest
    } durch, mit { $found } { $found ->
        [one] Artefakt
       *[other] Artefakten
    }.
space_ending_too_late =
    { $enemy } fand zuerst { $artifacts } Artefakte. { $who ->
        [they] Das andere Schiff hatte
       *[you] Du hattest
    } { $found }.
space_ending_wrecked =
    Eine Suche { FORM($planet, "declines") ->
        [yes] { FORM($planet, "in") }
       *[no] auf { $planet }
    } zerstörte { $who ->
        [they] das
       *[you] dein
    } Schiff in Zug { $turn }.
space_had_no_hints = Du hattest keine Tipps.

## The review

space_verdict_flawless = Gut geflogen, ohne Fehler.
space_verdict_got_away = { $mistakes } Fehler, aber es ging gut.
space_verdict_hopeless = Kaum jemand hätte gewonnen.
space_verdict_slips = Kleine Patzer häuften sich.
space_verdict_bad_luck = Pech, ganz ohne Fehler.
space_verdict_mostly_luck = Vor allem Pech, dazu { $mistakes } Fehler.
space_verdict_mostly_choices = Es lag vor allem an dir: { $mistakes } Fehler.
space_never_searched = Du hast nie gesucht.
space_ledger =
    { $searches } { $searches ->
        [one] Suche brachte
       *[other] Suchen brachten
    } { $found }× ein Artefakt und { $damage } Schaden. Im Schnitt wären es { $expected_finds }× und { $expected_damage }.

## The review's account

space_account_sentence = { $first_half } { $second_half }.
space_account_good_play = Gutes Spiel siegt zu
space_account_good_play_from = Zug { $turn }: Gutes Spiel siegt zu
space_account_your_play = Dein Stil siegt zu
space_account_rolls = Die Würfel fielen
space_account_rolls_too = Die Würfel fielen auch
space_rolls_very_unkind = sehr schlecht
space_rolls_unkind = schlecht
space_rolls_even = normal
space_rolls_kind = gut
space_rolls_very_kind = sehr gut

## The review of one turn

space_choice_kept =
    Zug { $turn }: { $deed ->
        [fly]
            Der Flug { FORM($planet, "declines") ->
                [yes] { FORM($planet, "to") }
               *[no] nach { $planet }
            }
        [repair] Das Flicken
       *[search]
            Die Suche { FORM($planet, "declines") ->
                [yes] { FORM($planet, "in") }
               *[no] auf { $planet }
            }
    } hielt { $who ->
        [they] die
       *[you] deine
    } Chance bei { $before }.
space_choice_lowered =
    Zug { $turn }: { $deed ->
        [fly]
            Der Flug { FORM($planet, "declines") ->
                [yes] { FORM($planet, "to") }
               *[no] nach { $planet }
            }
        [repair] Das Flicken
       *[search]
            Die Suche { FORM($planet, "declines") ->
                [yes] { FORM($planet, "in") }
               *[no] auf { $planet }
            }
    } { $is_mistake ->
        [true] senkte
       *[false] schmälerte
    } { $who ->
        [they] die
       *[you] deine
    } Chance von { $before } auf { $after }. Besser: { $advice }.
space_luck_wrecked =
    { $who ->
        [they] Das
       *[you] Dein
    } Schiff wurde zerstört (das Risiko war { $risk }): von { $before } auf { $after }.
space_luck_search =
    { $who ->
        [they] Das Schiff fand
       *[you] Du fandest
    } { $has_found ->
        [true] ein Artefakt
       *[false] nichts
    }{ $is_damaged ->
        [true] { " " }bei { $damage } Schaden
       *[false] { "" }
    }{ $enemy_luck ->
        [destroyed] , und der Gegner wurde zerstört
        [found] , und der Gegner fand ein Artefakt
        [nothing] , und der Gegner fand nichts
       *[none] { "" }
    }: von { $before } auf { $after }.
space_luck_enemy =
    Der Gegner { $enemy_luck ->
        [destroyed] wurde zerstört
        [found] fand ein Artefakt
       *[nothing] fand nichts
    }: von { $before } auf { $after }.
space_luck_on_turn = Zug { $turn }: { $luck }

## The player's record

space_record = Deine Bilanz hier: { $record }.
space_record_found =
    { $games } { $games ->
        [one] Sieg
       *[other] Siege
    } durch Artefakte
space_record_found_best =
    { $games } { $games ->
        [one] Sieg
       *[other] Siege
    } durch Artefakte (Rekord { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    })
space_record_outlasted =
    { $games } { $games ->
        [one] Sieg
       *[other] Siege
    } durch K. o.
space_record_unaided = { $games } ohne Tipps
space_record_lost = { $games } verloren
space_record_empty = noch keine Spiele

## The hangar

space_title = Das Weltraumspiel
space_hangar_title = Klar zum Start
space_hangar_open = System oder Schiff öffnen
space_hangar_launch = Starten
space_hangar_mode = Modus
space_hangar_system = System
space_hangar_enemy = Gegner
space_hangar_name = Schiffsname
space_mode_expedition = Expedition
space_mode_plain = Klassisch
space_somewhere_new = Neuland
space_enemy_none = Keiner: solo
space_enemy_gentle = Sanft
space_enemy_usual = Üblich
space_enemy_fierce = Wild
space_rules_solo = Such auf Planeten nach fünf Artefakten. Jede Suche kostet Hülle.
space_rules_plain = Finde fünf Artefakte vor dem Gegner, der ziellos umherfliegt.
space_rules_expedition = Wege kosten Züge, jeder Fund erschöpft einen Planeten, und auf harmlosen kannst du flicken.
space_rules_enemy =
    Der Gegner spielt auf Sieg und pausiert { $temper ->
        [gentle] jeden zweiten Zug
        [fierce] nie
       *[usual] jeden dritten Zug
    }.
space_hangar_ship = { $ship } hat { $hull } Hülle und { $wins }.

## The game's screen

space_goal = Finde { $artifacts } Artefakte
space_before_turn = Vor Zug { $turn }
space_turn_and_wins = Zug { $turn } · bisher { $wins }
space_search = Suchen
space_repair = Flicken
space_key_in = Rein
space_key_out = Raus
space_key_pick = Wählen
space_key_fly = Flug

## Captions under a planet

space_you_are_here = Du bist hier
space_turns_away =
    { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } weit
space_caption_chance = Fundchance
space_caption_chance_short = Fund
space_caption_halved = je Fund halbiert
space_caption_halved_short = halbiert
space_caption_damage = Schaden
space_caption_doom = Zerstörung

## The cards that follow a game

space_result_won = Gewonnen!
space_result_wrecked = Zerstört
space_result_too_late = Zu spät
space_result_no_hints = Ohne Tipps
space_result_wins = { $ship } hat { $wins }.
space_review_title = Können und Glück
space_table_searches =
    { $searches } { $searches ->
        [one] Suche
       *[other] Suchen
    }
space_table_average = Schnitt
space_table_yours = Du
space_table_artifacts = Artefakte
space_table_damage = Schaden
