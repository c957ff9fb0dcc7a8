button_back = Retour
button_cancel = Annuler
button_done = Fermer
button_carry_on = Continuer
button_onward = En avant
button_hint = Indice
button_undo = Annuler
button_redo = Refaire
button_restart = Relancer
button_review = Bilan
button_menu = Menu
button_play = Jouer
button_settings = Réglages
button_quit = Quitter
switch_on = Oui
switch_off = Non

## The games and the ways to play

name_heroine = Mosca
name_meadow = Vole au bercail
name_space = Jeu spatial
name_cave = gRUe
name_voyage = Voyage
name_race = Course
name_today = Du jour
name_endless = Sans fin
name_worlds = Mes mondes
name_record = Carnet
name_practice = Exercice
