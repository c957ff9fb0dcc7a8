## The title screen

title_motto = Eine kleine Fliege, weit weg von daheim.
title_continue = Fortsetzen
title_voyage_about = Neun Planeten, vier Monde
title_start_here = Hier starten
title_race_about = Ein Lauf
title_today_about = Brett und Rennen
title_more = Mehr
title_open_file = Datei öffnen
transfer_title = Stand übertragen

## Lists of boards and caves

list_pick_board = Brett wählen
list_next_board = Nächstes
list_pick_cave = Höhle wählen
list_next_cave = Nächste
list_ending = Das Ende
list_lessons_below = Weiter unten gibt es kurze Lektionen.
list_go_to_lessons = Zu den Lektionen
list_dig = Oder grab eine neue:
list_lessons_about = Kleine Bretter, die je eine Sache zeigen, und zwei zum Üben
list_lessons = Lektionen
list_open_own = Eigene öffnen
list_par = Par { $par }
list_best = Rekord { $best }
list_place = { $game } · { $number } von { $count }
list_lesson_place = Lektion { $number } von { $count }

## The pause menu

pause_title = Pause
pause_resume = Weiter
pause_leave = Gehen
pause_keep = In „Meine Welten“
pause_copy = Brett kopieren
pause_edit = Brett bearbeiten
pause_give_up = Rennen aufgeben
pause_to_title = Hauptmenü
pause_saved = Das Spiel wird nach jedem Zug gespeichert.
pause_not_saved = Dieses Spiel wird nicht gespeichert.

## Settings

settings_music = Musik
settings_effects = Effekte
settings_scale = Anzeigegröße
settings_full_screen = Vollbild
settings_reduced_motion = Weniger Bewegung
settings_high_contrast = Hoher Kontrast
settings_guard = Fatale Züge bestätigen
settings_foresight = Räuberschritte zeigen
settings_race_odds = Rennchance zeigen
keys_title = Tasten
settings_language = Sprache

## Changing keys

keys_instruction = Wähle eine Taste zum Ändern. Für Bewegung zählt die Lage der Taste.
keys_defaults = Standard
keys_restored = Alle Tasten sind zurückgesetzt.
keys_press = Taste drücken
keys_ask = Drück die neue Taste für „{ $action }“.
keys_swapped = Diese Taste war für „{ $action }“, also haben beide getauscht.
keys_only = Das ist die einzige Taste für „{ $action }“. Vergib dafür erst eine andere.

## What a key does

intent_up = Hoch
intent_down = Runter
intent_left = Links
intent_right = Rechts
intent_confirm = Wählen
intent_act = Suchen, nehmen
intent_back = Menü, zurück
intent_undo = Undo
intent_redo = Redo
intent_restart = Neustart
intent_hint = Tipp
intent_repair = Flicken
intent_left_pocket = Linke Tasche
intent_right_pocket = Rechte Tasche
intent_odds = Chance, Analyse
intent_previous = Voriges
intent_next = Weiter
intent_try = Brett testen
intent_full_screen = Vollbild

## What is printed on a key

key_click = Klick
key_arrows = Pfeile
key_esc = Esc
key_enter = Enter
key_space = Leer
key_backspace = Rücktaste
key_tab = Tab
key_up = Hoch
key_down = Runter
key_left = Links
key_right = Rechts
key_return = Return
key_delete = Löschen
key_ctrl = Strg
key_other = Andere
key_number_enter = Num Enter

## Moving progress between devices

transfer_risk = Dieser Browser kann ihn löschen, wenn du länger wegbleibst. Auf dem Home-Bildschirm behält Mosca den Spielstand. Unter „Mehr“, dann „Stand übertragen“, kannst du jederzeit eine Kopie exportieren oder importieren.
transfer_about = Eine Datei bringt deine Sterne, Bilanzen, Spiele und Welten vom Desktop zum Browser und zurück. Der Import ergänzt, was hier ist, und behält von zwei Werten den besseren.
transfer_export = Export
transfer_import = Import
transfer_keep_copy = Kopie deines Fortschritts sichern?
transfer_exported = Exportiert
transfer_exported_part = Exportiert, aber nicht alles
transfer_export_failed = Der Export ist gescheitert
transfer_imported_part = Importiert, aber nicht alles
transfer_imported = Der Fortschritt wurde deinem hinzugefügt.
transfer_unchanged = Hier hat sich nichts geändert.
transfer_import_failed = Der Import ist gescheitert
transfer_in_file = Dein Fortschritt liegt in { $path }
transfer_unreadable = Ausgelassen, da nicht als Text lesbar: { $names }.
transfer_too_large = Ausgelassen, um unter 64 MiB zu bleiben: { $names }.
transfer_damaged = Die Datei ist beschädigt, daher fehlt: { $names }.

## The machine

caption_clipboard = Aus der Zwischenablage
machine_unreadable = die Datei ist nicht lesbar: { $error }
io_not_found = Datei oder Ordner nicht gefunden
io_denied = keine Berechtigung
io_exists = der Name ist schon vergeben
io_is_a_folder = das ist ein Ordner
io_not_a_folder = ein Teil des Pfads ist kein Ordner
io_read_only = der Datenträger ist schreibgeschützt
io_full = der Datenträger ist voll
io_bad_name = der Name ist zu lang oder nicht erlaubt
io_busy = das Gerät oder die Datei ist belegt oder antwortet nicht
clipboard_busy = ein anderes Programm belegt die Zwischenablage
clipboard_unavailable = die Zwischenablage ist nicht verfügbar
machine_open_file = Datei für Mosca öffnen
machine_mosca_files = Mosca-Dateien
machine_all_files = Alle Dateien
machine_halt_lost = Mosca musste schließen: Das Grafikgerät ging verloren, was nach dem Ruhezustand passieren kann.
machine_halt_memory = Mosca musste schließen: Dem Grafikgerät ging der Speicher aus.
machine_halt_refused = Mosca musste schließen: Der Grafiktreiber hat das Zeichnen verweigert.
machine_halt_saved = Dein Spiel ist gespeichert. Starte Mosca neu und wähle „Fortsetzen“.
machine_no_asset =
    Mosca kann nicht starten, weil sich assets/{ $path } nicht laden lässt.
    { $error }
