button_back = Zurück
button_cancel = Abbrechen
button_done = Fertig
button_carry_on = Weiter
button_onward = Weiter
button_hint = Tipp
button_undo = Undo
button_redo = Redo
button_restart = Neustart
button_review = Analyse
button_menu = Menü
button_play = Spielen
button_settings = Optionen
button_quit = Beenden
switch_on = An
switch_off = Aus

## The games and the ways to play

name_heroine = Mosca
name_meadow = Flieg heim
name_space = Weltraumspiel
name_cave = gRUe
name_voyage = Reise
name_race = Rennen
name_today = Heute
name_endless = Endlos
name_worlds = Meine Welten
name_record = Bilanz
name_practice = Training
