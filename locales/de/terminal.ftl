## --help: the commands

cli_help_about = Drei kleine rundenbasierte Spiele über eine Fliege, die nach Hause will
cli_help_long_about =
    Drei kleine rundenbasierte Spiele über eine Fliege, die nach Hause will.
    
    Ohne Befehl öffnet sich das Fenster: im Hauptmenü oder direkt mit FILE.
cli_help_text = Im Terminal spielen, ein Befehl pro Zeile: eine Datei, oder ohne sie das ganze Spiel
cli_help_check = Sagen, was jede Datei enthält, oder alles, was daran falsch ist
cli_help_solve = Chance, Par und besten ersten Zug einer Welt nennen, oder die kürzeste Lösung einer Höhle
cli_help_generate = Eine neue, nachweislich faire Welt ausgeben, oder eine neue, nachweislich lösbare Höhle
cli_help_race = Ein Rennen spielen, ein Befehl pro Zeile
cli_help_list = Alles Eingebaute auflisten, mit den IDs für text, check und solve
cli_help_replay = Ein aufgezeichnetes Spiel Zug für Zug ausgeben
cli_help_record = Ausgeben, was deine Entscheidungen Woche für Woche kosteten, dazu Fehler und frühere Rennen

## --help: the arguments

cli_help_window_file = Welt, Set, Sonnensystem, Höhle oder Replay zum direkten Einstieg
cli_help_seed = Woher aller Zufall kommt
cli_help_log = Dieselben Zeilen wie `text --json` in diese Datei schreiben und jede Taste als Zug werten
cli_help_lang = Die Sprache des Spiels: { $tags }
cli_help_text_file = Welt, Set, Sonnensystem, Höhle, ein Replay zum Toppen oder eine ID aus `mosca list`
cli_help_record_game = Das Spiel als Replay in diese Datei schreiben
cli_help_json_lines = Zu Beginn und nach jedem Befehl eine Zeile JSON schreiben
cli_help_brief = Nur sagen, was jeder Zug ändert, und kein Raster ausgeben
cli_help_player = Die Datei des eigenen Schiffs
cli_help_enemy = Die Schiffsdatei des Gegners
cli_help_solo = Ein Sonnensystem ohne Gegner spielen
cli_help_expedition = Ein Sonnensystem als Expedition spielen
cli_help_check_files = Welten, Sets, Sonnensysteme, Schiffe, Höhlen, Replays oder IDs aus `mosca list`
cli_help_check_json = Für jede gültige Datei eine Zeile JSON schreiben
cli_help_solve_file = Welt, Set, Höhle oder eine ID aus `mosca list`
cli_help_solve_json = Die Antwort als JSON schreiben
cli_help_difficulty = Wie schwer Brett oder Höhle ist
cli_help_generate_seed = Welche Variante entsteht
cli_help_day = Das Brett dieses Tages erzeugen
cli_help_cave = Eine Höhle für gRUe erzeugen: easy, medium oder hard
cli_help_easy = Bleib auf sicheren Feldern, dann kommst du wohl heim
cli_help_medium = Ein sicheres Feld kann eine Falle sein, also denk ein paar Züge voraus
cli_help_hard = Ein Rätsel: Der einzige sichere Heimweg ist ein Umweg
cli_help_expert = Ein tiefes Rätsel mit Fliegenfallen, Chamäleons, Kieseln oder Toren
cli_help_race_seed = Welches Rennen es wird
cli_help_rank = Wie schwer es ist, von 1 bis 6
cli_help_ship = Das Schiff, das Mosca fliegt
cli_help_rival = Gegen wen sie antritt
cli_help_record_race = Das Rennen als Replay in diese Datei schreiben
cli_help_gnat = Das erste Schiff
cli_help_cricket = Bringt ein Teil mit und trägt weniger
cli_help_beetle = Trägt mehr und hat weniger Herzen
cli_help_moth = Hat mehr Herzen und trägt weniger
cli_help_vesper = Die erste Rivalin
cli_help_barb = Startet in der Mitte der Karte und sticht
cli_help_filch = Räumt jeden Planeten leer, den sie beraubt, und ist scheu
cli_help_list_json = Jedes als eine Zeile JSON schreiben
cli_help_replay_file = Eine Datei mit einem Replay oder die Replay-Zeile selbst
cli_help_record_json = Als eine Zeile JSON schreiben

## --help: its frame

cli_help_usage = Aufruf:
cli_help_any_options = OPTIONEN
cli_help_commands = Befehle:
cli_help_arguments = Argumente:
cli_help_options = Optionen:
cli_help_values = Mögliche Werte:
cli_help_see_more = Hilfe ausgeben (mehr mit '--help')
cli_help_see_summary = Hilfe ausgeben (Kurzfassung mit '-h')
cli_help_of_commands = Hilfe zu den Unterbefehlen ausgeben
cli_help_itself = Hilfe ausgeben
cli_help_version = Version ausgeben
cli_help_command = Diese Meldung oder die Hilfe zu den genannten Unterbefehlen ausgeben
cli_help_default = Standard:{ " " }
cli_help_choices = mögliche Werte:{ " " }

## A wrong call

cli_unknown_argument = unerwartetes Argument '{ $argument }'
cli_unknown_command = den Befehl '{ $command }' gibt es nicht
cli_missing_argument = dieser Befehl braucht { $argument }
cli_missing_value = '{ $argument }' braucht einen Wert
cli_invalid_value = ungültiger Wert '{ $value }' für '{ $argument }'
cli_repeated_argument = '{ $argument }' darf nur einmal vorkommen
cli_conflict = '{ $argument }' geht nicht zusammen mit { $others }
cli_valid_values = Möglich ist { $values }.
cli_failure = mosca: { $cause }
cli_try_help = Mehr dazu mit '--help'.
cli_bad_call = diese Argumente sind nicht lesbar
cli_bad_seed = ein Seed ist eine ganze Zahl von 0 bis { $most }
cli_bad_day = ein Tag ist ein gültiges Datum mit dem Jahr zuerst, etwa 2027-03-14
cli_unknown_language = die Sprache „{ $tag }“ gibt es nicht: --lang nimmt { $tags }
cli_not_for_text = { $path } ist { $kind }, aber text nimmt eine Welt, ein Set, ein Sonnensystem, eine Höhle oder ein Replay
cli_not_for_solve = { $path } ist { $kind }, aber solve nimmt eine Welt, ein Set oder eine Höhle
cli_not_for_replay = { $path } ist { $kind }, aber replay nimmt ein Replay
cli_not_a_ship = { $path } ist { $kind }, aber --player und --enemy nehmen ein Schiff
cli_record_is_played = --record nennt die gespielte Datei und würde sie überschreiben
cli_record_is_no_replay = --record würde { $name } überschreiben, und das ist kein Replay
cli_record_unwritable = { $name }: Das Replay lässt sich nicht schreiben: { $cause }
cli_log_is_read = --log nennt eine Datei, die das Spiel liest, und würde sie überschreiben
cli_log_is_no_log = --log würde { $name } überschreiben, und das ist kein Protokoll
cli_log_unwritable = { $name }: Das Protokoll lässt sich nicht schreiben: { $cause }
cli_no_expert_cave = eine Höhle ist easy, medium oder hard
cli_the_link = der Link
cli_the_replay = das Replay
cli_day_not_made = das Brett vom { $day } ließ sich nicht erzeugen
cli_day_to_come = { $day } liegt noch in der Zukunft
cli_see_list = mosca list nennt alles Eingebaute.

## mosca check

cli_check_line = { $path }: { $description }
cli_check_set =
    ein Set aus { $boards } { $boards ->
        [one] Brett
       *[other] Brettern
    }
cli_check_replay = ein Replay von „{ $title }“. { $score }.
cli_check_system = ein Sonnensystem mit { $planets } Planeten: { $names }
cli_check_ship =
    ein Schiff namens „{ $name }“, mit { $health } Hülle und { $wins } { $count ->
        [one] Sieg
       *[other] Siegen
    }
cli_check_cave =
    eine Höhle namens „{ $name }“, mit { $rooms } { $rooms ->
        [one] Raum
       *[other] Räumen
    } und { $treasures } { $treasures ->
        [one] Schatz
       *[other] Schätzen
    }
cli_check_titled_world =
    eine Welt namens „{ $title }“, { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } mal { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }, darin { $census }
cli_check_world =
    eine Welt, { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } mal { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }, darin { $census }
cli_check_no_predators = keine Räuber
cli_check_tiles =
    { $tile ->
        [frog]
            { $count } { $count ->
                [one] Frosch
               *[other] Frösche
            }
        [spider]
            { $count } { $count ->
                [one] Spinne
               *[other] Spinnen
            }
        [bird]
            { $count } { $count ->
                [one] Vogel
               *[other] Vögel
            }
        [crumb] { $count } Krümel
        [flytrap]
            { $count } { $count ->
                [one] Fliegenfalle
               *[other] Fliegenfallen
            }
        [chameleon]
            { $count } { $count ->
                [one] Chamäleon
               *[other] Chamäleons
            }
        [pebble] { $count } Kiesel
        [plate]
            { $count } { $count ->
                [one] Platte
               *[other] Platten
            }
       *[gate]
            { $count } { $count ->
                [one] Tor
               *[other] Tore
            }
    }

## mosca solve

cli_untitled = Ohne Titel
cli_solve_board = Brett { $number }: { $title }
cli_solve_best = Bester erster Zug: { FORM($direction, "to") }
cli_solve_chance = Chance heimzukommen: { $chance }
cli_solve_world_too_large = Diese Welt ist zu groß für eine genaue Lösung.
cli_solve_unfair = Fair: nein
cli_solve_fair = Fair: ja ({ $difficulty })
cli_solve_why_unfair = Warum nicht: { $reason }
cli_solve_no_par = Par: keins
cli_solve_par =
    Par: { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }
cli_solve_pace = Tempo: { $turns } Züge
cli_solve_no_route = Kürzester Weg: keiner
cli_solve_route =
    Kürzester Weg: { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }
cli_solve_bots = Der sture Bot gewinnt zu { $straight }, der vorsichtige zu { $careful }
cli_solve_thinking_bot = Der denkende Bot gewinnt zu { $chance }
cli_solve_deep =
    Tief: { $deep ->
        [true] ja
       *[false] nein
    }
cli_solve_solution =
    Eine kürzeste Lösung braucht { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }:
cli_solve_cave_too_large = Diese Höhle ist zu groß für das Budget des Lösers.
cli_working = Wird berechnet

## mosca list

cli_todays_board = Tagesbrett
cli_list_kind =
    { $kind ->
        [ship] Schiff
        [system] System
        [cave] Höhle
       *[world] Welt
    }

## Playing

cli_prompt = Gib einen Befehl ein:
cli_ways_next_back = next führt weiter, back zum Menü, und replay gibt eine Zeile zum Teilen.
cli_ways_next = next führt weiter, und replay gibt eine Zeile zum Teilen.
cli_ways_back = back führt zum Menü, und replay gibt eine Zeile zum Teilen.
cli_ways_replay = replay gibt eine Zeile zum Teilen.
cli_it_is_over = Es ist vorbei.
cli_stars_earned =
    Du bekommst { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }.
cli_nudge_again = Ein weiteres nudge nennt den Ort.
cli_last_of_set = Das ist das letzte Brett des Sets.
cli_goodbye = Tschüss.
cli_replay_waits = Dieses Spiel zählt, sein Replay kommt also erst am Ende.
cli_practice_race = Training: Dieses Rennen zählt für keine Bilanz.
cli_set_board = { $name }: Brett { $number } von { $boards }.
cli_replay_to_beat = Ein Replay zum Toppen, mit demselben Glück. { $score }. { $goal }.
cli_sentence = { $words }.

## Menus

cli_choose = Wähle:
cli_choice = { $number }. { $name }
cli_choice_with_note = { $number }. { $name }: { $note }
cli_menu_ways = Gib eine Zahl oder einen Namen ein, back oder quit.
cli_menu_ways_next = Gib eine Zahl oder einen Namen ein, next für { $name }, back oder quit.
cli_no_such_choice = „{ $typed }“ gibt es hier nicht. look zeigt die Auswahl.
cli_title_heading = Mosca. Eine kleine Fliege, weit weg von daheim.
cli_note_voyage = neun Planeten und vier Monde
cli_note_race = ein Lauf, ohne Undo
cli_note_today = ein Brett und ein Rennen
cli_note_meadow = Wiesen und Lektionen
cli_note_space = fünf Artefakte finden
cli_note_cave = Höhlen
cli_note_endless = neue Bretter, von Sieg zu Sieg schwerer
cli_note_worlds = deine eigenen Dateien
cli_note_record = was deine Entscheidungen kosteten
cli_note_practice = deine Fehler, neu gestellt
cli_stars_without_hints =
    { $count } { $count ->
        [one] Stern
       *[other] Sterne
    }, ohne Tipps

## The menus of Today and Endless

cli_unfinished_with_streak = angefangen, { $streak }
cli_todays_race = Tagesrennen
cli_month_with_races = { $month }: { $boards }; { $races }.
cli_month = { $month }: { $boards }.
cli_unfinished = angefangen
cli_board_of_day = Das Brett vom { $date }
cli_race_of_day = Das Rennen vom { $date }
cli_endless_heading = Endlos: { $level }, Seed { $seed }.

## The menus of the games' lists, My worlds and the Race

cli_space_heading = Das Weltraumspiel
cli_place_in_list = { $name }: { $number } von { $count }.
cli_no_worlds = Meine Welten: In { $folder } liegen noch keine Dateien.
cli_worlds = Meine Welten: die Dateien in { $folder }.
cli_ship_chosen = Im Weltraumspiel fliegst du jetzt die { $ship }.
cli_race_under_way = Eins läuft gerade.
cli_race_tally = { $won } gewonnen, { $lost } verloren.
cli_to_unlock = Zum Freischalten: { $task }
cli_unlocked = Freigeschaltet! { $title }.
cli_race_heading = Das Rennen. Ein Sieg öffnet den nächsten Rang, und Erfolge schalten Schiffe und Rivalinnen frei.
cli_chosen = Gewählt.
cli_still_locked = Das ist noch gesperrt.

## Practice

cli_practice_ways = Gib einen Zug ein, next zum Passen, oder back.
cli_practice_done = Das war's für heute.
cli_practice_right = Richtig!
cli_practice_wrong = Nicht ganz.
cli_practice_prompt = Dein Zug:

## The Voyage's menus

cli_moon_of = ein Mond { FORM($planet, "from") }
cli_shut = gesperrt. { $reason }
cli_stars_and_artifact = { $stars } von { $all } Sternen und das Artefakt
cli_stars_of = { $stars } von { $all } Sternen
cli_voyage_heading = Die Reise.
cli_voyage_is_home = Mosca ist daheim.
cli_voyage_standing =
    { $stars } von { $all } Sternen. Noch zu gewinnen: { $boards } { $boards ->
        [one] Brett
       *[other] Bretter
    } und { $caves } { $caves ->
        [one] Höhle
       *[other] Höhlen
    }.
cli_side_trip = { CAPITAL($place) }: ein Abstecher.
cli_a_cave = { $name }, eine Höhle
cli_go_home = Nach Hause
cli_note_ending = das Ende
cli_voyage_board = { CAPITAL($place) }: Brett { $number }.
cli_the_end = Ende. Danke fürs Spielen.

## When the game cannot start, or crashes

cli_no_driver =
    Mosca hat keinen Grafiktreiber gefunden, mit dem es zeichnen kann.
    Installiere unter Debian oder Ubuntu die Pakete mesa-vulkan-drivers und libvulkan1. Aktualisiere sonst deinen Grafiktreiber.
    „mosca text FILE“ läuft im Terminal und braucht keinen Treiber.
cli_wrong_card =
    Mosca hat eine Grafikkarte gewählt, die auf diesem Bildschirm nicht zeichnen kann.
    Um die andere zu nutzen, setze vor dem Start die Umgebungsvariable WGPU_POWER_PREF auf high.
cli_no_display =
    Mosca kann kein Fenster öffnen: Es wurde keine Anzeige gefunden.
    Starte es aus einer Desktop-Sitzung, in der DISPLAY oder WAYLAND_DISPLAY gesetzt ist.
    Unter Debian oder Ubuntu braucht es die Pakete libxkbcommon-x11-0, libxcursor1 und libxi6.
    „mosca text FILE“ läuft im Terminal und braucht keine Anzeige.
cli_crashed =
    Mosca ist leider abgestürzt. Dein Spielstand ist heil.
    Ein Bericht liegt in { $path }
cli_crashed_unreported = Mosca ist leider abgestürzt und kann den Bericht in keine Datei schreiben.

cli_hint_typed = Gib { $command } ein.
