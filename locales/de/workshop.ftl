## Shared

workshop_untitled = Ohne Titel
workshop_new_board_name = Meine Welt { $number }
workshop_new_set_name = Mein Set
workshop_kept_replay_name = Replay von { $title }
workshop_pasted_name = eingefügt
workshop_keep = Sichern
workshop_copy_text = Text kopieren
workshop_copy_link = Link kopieren
workshop_paste = Einfügen
workshop_out_of = { $number } von { $all }
workshop_page_before = Seite zurück
workshop_next_page = Seite vor
workshop_page_range = { $first } bis { $last } von { $all }

## My worlds

workshop_title = Bauen, sammeln
workshop_open = Öffnen
workshop_in_folder = Das sind normale Dateien in { $folder }
workshop_in_browser = Sie liegen in diesem Browser.
workshop_undo_delete = Zurückholen
workshop_show_folder = Ordner zeigen
workshop_new_board = Neues Brett
workshop_new_board_about = Sieh beim Malen, ob es fair ist
workshop_keep_here = Hier sichern
workshop_go_on_editing = Weiterbauen
workshop_not_saved = Ungespeichert
workshop_edit = Ändern
workshop_edit_spoken = { $title } bearbeiten
workshop_more = Mehr
workshop_more_spoken = Mehr zu { $title }

## What a file is

workshop_will_not_open = Nicht zu öffnen
workshop_kind_board = Brett
workshop_kind_set = Set
workshop_kind_cave = Höhle
workshop_kind_system = Sonnensystem
workshop_kind_replay = Replay
workshop_board_size = { $rows } × { $columns }
workshop_set_won = { $won } von { $all } gelöst
workshop_planet_count =
    { $count } { $count ->
        [one] Planet
       *[other] Planeten
    }
workshop_ship_health = { $health } Hülle
workshop_cave_par = Par { $par }
workshop_cave_impossible = unlösbar
workshop_cave_unsolved = fürs Par öffnen

## A file's menu

workshop_rename = Umbenennen
workshop_duplicate = Duplizieren
workshop_add_to_set = In ein Set
workshop_delete = Löschen
workshop_place = Platz
workshop_duplicated = Dupliziert.
workshop_copy_title = { $title } (Kopie)
workshop_deleted = { $name } gelöscht
workshop_put_back = { $name } zurückgeholt
workshop_name = Name
workshop_bad_name = Das taugt nicht als Name. Nimm ein, zwei Wörter.
workshop_renamed = Umbenannt in { $title }
workshop_set_choice =
    { $title } ({ $boards } { $boards ->
        [one] Brett
       *[other] Bretter
    })
workshop_start_set = Neues Set anlegen:
workshop_start_set_with = Mit { $title }
workshop_too_few_for_a_set = Ein Set hat mindestens zwei Bretter. Bau erst noch eins.
workshop_joined = { $name } hat jetzt { $boards } Bretter.

## When a change fails

workshop_not_changed = „Meine Welten“ ließ sich nicht ändern
workshop_error = { $folder }: { $error }
workshop_error_bad_name = das taugt nicht als Name
workshop_error_not_a_board = in ein Set gehören nur Bretter
workshop_error_set_is_full = ein Set fasst höchstens { $most } Bretter
workshop_error_no_such_board = das Set hat kein solches Brett
workshop_error_changed = { $name } hat sich seit der Anzeige geändert
workshop_error_damaged_save = der Spielstand ist beschädigt, daher bleibt die Reihenfolge nicht erhalten

## Pasting and keeping

workshop_paste_failed = Einfügen ging nicht: { $reason }
workshop_clipboard_empty = In der Zwischenablage ist kein Text.
workshop_pasted_board = Als neues Brett eingefügt. Das vorige liegt in „Meine Welten“.
workshop_pasted_text = Der eingefügte Text
workshop_nothing_to_keep = Es gibt nichts in „Meine Welten“ zu sichern.
workshop_kept = In „Meine Welten“ gesichert als { $name }

## A set's page

workshop_a_set = Ein Set
workshop_next_board = Nächstes
workshop_whole_set = Das ganze Set
workshop_numbered_title = { $number }. { $title }
workshop_set_tally =
    { $won } von { $all } gewonnen, mit { $stars } { $stars ->
        [one] Stern
       *[other] Sternen
    }
workshop_move_earlier = Nach vorn
workshop_move_later = Nach hinten
workshop_take_out = Aus dem Set nehmen
workshop_taken_out = Herausgenommen. Das Brett bleibt in „Meine Welten“.

## A replay's page

workshop_a_replay = Ein Replay
workshop_replay_of_space = Das Weltraumspiel
workshop_replay_of_race = Das Rennen
workshop_replay_score = { $score }.
workshop_replay_challenge = Willst du es toppen, bekommst du denselben Start und dasselbe Glück. { $goal }. Deine Sterne und eigenen Spiele bleiben, wie sie sind.
workshop_watch = Ansehen
workshop_beat_it = Toppen
workshop_checking_turn = Prüfe Zug { $turn } von { $turns }…

## The editor

editor_saved = EDITOR · GESICHERT
editor_new = EDITOR · NEUES BRETT
editor_unsaved = EDITOR · NICHT GESICHERT
editor_trying = Editor · Testflug
editor_key_aim = Zielen
editor_key_paint = Malen
editor_key_pick = Wählen
editor_key_copy = Kopie
editor_try = Testen
editor_harden = Schwerer machen
editor_details = Titel und Größe
editor_save = Sichern
editor_title = Titel
editor_tip = Hinweis
editor_rows = Reihen
editor_columns = Spalten
editor_start_and_home_stay = Start und Haus lassen sich nicht übermalen. Mal sie woandershin, um sie zu versetzen.
editor_too_many_predators = Ein Brett fasst höchstens 4096 Räuber.
editor_hold_to_scroll = Halte ein Feld, um ohne Malen dorthin zu scrollen.

## Saving a board

editor_saved_as = In „Meine Welten“ gesichert als { $name }
editor_saved_in_sets =
    In „Meine Welten“ gesichert als { $name }, und in { $sets } { $sets ->
        [one] Set
       *[other] Sets
    }
editor_set_not_changed = Ein Set blieb unverändert
editor_set_not_changed_comfort = Das Brett selbst ist gesichert.
editor_not_saved = Das Brett ist nicht gesichert
editor_not_saved_comfort = Das Brett ist noch im Editor und lässt sich kopieren.
editor_overwrite_question = Überschreiben?
editor_file_has_changed = { $name } hat sich seit dem Öffnen dieses Bretts geändert.
editor_name_is_taken = In „Meine Welten“ gibt es { $name } schon.
editor_overwrite_detail = Die Datei käme in den Ordner „deleted“. Um beide zu behalten, gib diesem Brett einen anderen Titel.
editor_overwrite = Ersetzen
editor_replace_question = Entwurf ersetzen?
editor_replace_detail = Das Brett im Editor hat ungesicherte Änderungen.
editor_replace = Ersetzen

## The verdict on a board

editor_verdict_waiting = Wird berechnet…
editor_verdict_deep = Ein tiefes Rätsel!
editor_verdict_hard = Fair und knifflig!
editor_verdict_medium = Fair, kein Rätsel
editor_verdict_easy = Fair und leicht
editor_verdict_unfair = Nicht fair
editor_verdict_impossible = Kein Heimweg
editor_verdict_estimated = Fair? Unbewiesen
editor_verdict_too_large = Zu groß zum Lösen
editor_estimated_advice = Das ist geschätzt. Ein Beweis braucht weniger Felder, Räuber, Kiesel oder Krümel.
editor_too_large_advice = Spielbar ist es trotzdem. Mit weniger Feldern, Räubern oder Kieseln gäbe es ein Urteil.
editor_chance = Bei bestem Spiel: { $chance }
editor_careful_bot = Vorsichtiger Bot: { $chance }
editor_par = Par: { $turns }
editor_no_par = Par: keins
editor_shortest = Kürzester Weg: { $turns }
editor_no_route = Kürzester Weg: keiner

## Making a board harder

editor_harden_needs_fair = Nur ein nachweislich faires Brett lässt sich schwerer machen.
editor_hardening = Suche eine kleine Änderung…
editor_cannot_harden = Keine einzelne Änderung macht das Brett schwerer und lässt es fair.
editor_hardened = Das markierte Feld ist jetzt { FORM($tile, "a") }: schwerer und noch fair. Undo nimmt es zurück.
