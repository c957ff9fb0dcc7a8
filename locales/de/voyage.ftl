## Shared by its screens

voyage_title = Die Reise
voyage_logbook = Logbuch
voyage_out_of = { $number } von { $all }
voyage_board_count =
    { $count } { $count ->
        [one] Brett
       *[other] Bretter
    }
voyage_cave_count =
    { $count } { $count ->
        [one] Höhle
       *[other] Höhlen
    }

## What sets a board apart

voyage_rank_finale = Finale
voyage_rank_last_finale = letztes Finale
voyage_rank_secret = geheim

## Why a place or a board is shut

voyage_lock_after = Hol erst das Artefakt { FORM($place, "from") }.
voyage_lock_home =
    Für den Heimweg { $artifacts ->
        [one] fehlt
       *[other] fehlen
    } noch { $artifacts } { $artifacts ->
        [one] Artefakt
       *[other] Artefakte
    }.
voyage_lock_moon = Offen ab { $stars } Sternen. Du hast { $held }.
voyage_lock_stars = Offen ab { $stars } Sternen { FORM($place, "from") }. Du hast { $held }.
voyage_lock_artifacts =
    Offen mit { $count ->
        [one] dem Artefakt
       *[other] den Artefakten
    } von { $moons }.
voyage_lock_stars_and_artifacts =
    Offen mit { $stars } Sternen { FORM($place, "from") } und { $count ->
        [one] dem Artefakt
       *[other] den Artefakten
    } von { $moons }.

## What a win has opened

voyage_now_open = Jetzt offen: { $openings }.
voyage_opened_moon = der Mond { $place }
voyage_opened_secret = ein Geheimbrett { FORM($place, "in") }

## The star map

voyage_key_fly_in = Einwärts
voyage_key_fly_out = Auswärts
voyage_key_pick = Wählen
voyage_land = Landen
voyage_goal_all_artifacts = Finde { $artifacts } Artefakte
voyage_goal_more_artifacts =
    Finde noch { $artifacts } { $artifacts ->
        [one] Artefakt
       *[other] Artefakte
    }
voyage_goal_way_is_open = Der Heimweg ist frei
voyage_goal_in_sight = Das Haus in Sicht
voyage_goal_reached = Mosca ist daheim
voyage_nothing_to_win = Alles ist gewonnen
voyage_still_to_win = Noch zu holen: { $left }
voyage_boards_won = { $won } von { $all } Brettern gewonnen
voyage_boards_toward_home = { $won } von { $needed } Brettern für den Heimweg
voyage_boards_toward_artifact = { $won } von { $needed } Brettern für das Artefakt

## One planet or moon

voyage_task_first_home = Gewinne { $boards } beliebige Bretter, um heimzukommen.
voyage_task_first_artifact = Gewinne { $boards } beliebige Bretter für das Artefakt.
voyage_task_more_home =
    Gewinne noch { $boards } { $boards ->
        [one] Brett
       *[other] Bretter
    }, um heimzukommen.
voyage_task_more_artifact =
    Gewinne noch { $boards } { $boards ->
        [one] Brett
       *[other] Bretter
    } für das Artefakt.
voyage_task_is_home = Mosca ist daheim und hat den Garten zum Spielen.
voyage_task_go_home = Das Haus ist in Sicht. Flieg, wenn du so weit bist.
voyage_task_none = Das Artefakt ist an Bord, mit allen Sternen.
voyage_task_stars = Das Artefakt ist an Bord. Hol noch Sterne oder flieg weiter.
voyage_go_home = Nach Hause
voyage_a_cave = Höhle
voyage_a_cave_with_keepsake = Höhle mit Andenken
voyage_card_needs_stars =
    Hol hier noch { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
voyage_card_needs_artifact = Braucht Artefakt: { $place }
voyage_card_needs_artifacts = Braucht { $moons } Mond-Artefakte
voyage_side_trip = { $place } · Abstecher
voyage_to_the_ship = Zum Schiff

## The story's cards

voyage_story_skip = Zum Spiel
voyage_story_next = Weiter
voyage_keepsake_shelved = Mosca stellt { FORM($keepsake, "acc") } ins Bordregal. Zu sehen im Logbuch.

## The logbook

voyage_logbook_stars = { $stars } von { $all } Sternen
voyage_logbook_prompt = Wähle ein Brett zum Spielen.
voyage_retell_opening = Der Anfang
voyage_retell_ending = Das Ende
voyage_retell_picnic = Das Picknick
voyage_credits = Abspann
voyage_logbook_cave = Höhle
voyage_logbook_place = { $place }. { $about }
voyage_logbook_entry = { $place } · { $entry }: { $about }
voyage_logbook_ranked_entry = { $place } · { $entry } ({ $rank }): { $about }
voyage_nothing_left = Nichts ist übrig. Kein Krümel. Gut geflogen!
voyage_still_out_there = Noch da draußen: { $left }.
voyage_shelf = An Bord der FES Hawking
voyage_keepsake_is_on = { $place }
voyage_won_without_hints = { $won } von { $all } ohne Tipps gewonnen

## The credits

voyage_credits_title = Danke fürs Spielen
voyage_cast_frogs =
    Die Frösche,
    zufällig
voyage_cast_spiders =
    Die Spinnen,
    frontal
voyage_cast_mosca =
    Mosca,
    als sie selbst
voyage_cast_ship =
    Die FES
    Hawking
voyage_cast_grue =
    Der Grue,
    im Dunkeln
voyage_credits_makers = Code, Bilder, Klänge und Geschichte vom Mosca-Projekt, unter MIT oder Apache-2.0.
voyage_credits_tools = Gebaut in Rust mit der Bevy-Engine. Die Bilder zeichnet resvg.
voyage_credits_typefaces = Gesetzt in Fredoka von den Fredoka Project Authors, Atkinson Hyperlegible vom Braille Institute of America und Noto Sans CJK von Adobe und Google, alle unter der SIL Open Font License.
voyage_credits_translations = Die Übersetzungen stammen von einem Sprachmodell. Wie man sie korrigiert, steht in docs/languages.md.
voyage_star_map = Sternkarte
voyage_title_screen = Hauptmenü
