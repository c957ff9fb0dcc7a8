## The title screen

title_motto = Une petite mouche, loin de chez elle.
title_continue = Continuer
title_voyage_about = Neuf planètes et quatre lunes
title_start_here = Commence ici
title_race_about = Un essai
title_today_about = Deux défis
title_more = Plus
title_open_file = Ouvrir…
transfer_title = Transfert

## Lists of boards and caves

list_pick_board = Quel plateau ?
list_next_board = Suivant
list_pick_cave = Quelle grotte ?
list_next_cave = Suivante
list_ending = La fin
list_lessons_below = Plus bas, de courtes leçons.
list_go_to_lessons = Voir les leçons
list_dig = Ou creuses-en une :
list_lessons_about = De petits plateaux, une idée chacun, et deux pour s’exercer
list_lessons = Leçons
list_open_own = Tes fichiers
list_par = Idéal { $par }
list_best = Record { $best }
list_place = { $game } · { $number } sur { $count }
list_lesson_place = Leçon { $number } sur { $count }

## The pause menu

pause_title = Pause
pause_resume = Reprendre
pause_leave = Sortir
pause_keep = Garder (Mes mondes)
pause_copy = Copier ce plateau
pause_edit = Éditer ce plateau
pause_give_up = Abandonner la course
pause_to_title = Écran titre
pause_saved = La partie est sauvegardée à chaque tour.
pause_not_saved = Partie non sauvegardée.

## Settings

settings_music = Musique
settings_effects = Effets
settings_scale = Taille d’affichage
settings_full_screen = Plein écran
settings_reduced_motion = Mouvement réduit
settings_high_contrast = Contraste élevé
settings_guard = Alerte coup fatal
settings_foresight = Aperçu des pas
settings_race_odds = Chances en course
keys_title = Touches
settings_language = Langue

## Changing keys

keys_instruction = Choisis une touche à changer. Pour bouger, c’est sa position qui compte.
keys_defaults = Par défaut
keys_restored = Toutes les touches sont rétablies.
keys_press = Appuie…
keys_ask = Appuie sur la nouvelle touche pour « { $action } ».
keys_swapped = Cette touche servait à « { $action } » : les deux sont échangées.
keys_only = C’est la seule touche pour « { $action } ». Donne-lui-en d’abord une autre.

## What a key does

intent_up = Haut
intent_down = Bas
intent_left = Gauche
intent_right = Droite
intent_confirm = Choisir
intent_act = Fouille, prise
intent_back = Menu, retour
intent_undo = Annuler
intent_redo = Refaire
intent_restart = Relancer
intent_hint = Indice
intent_repair = Réparer
intent_left_pocket = Poche gauche
intent_right_pocket = Poche droite
intent_odds = Chances, bilan
intent_previous = Précédent
intent_next = Suivant
intent_try = Essayer
intent_full_screen = Plein écran

## What is printed on a key

key_click = Clic
key_arrows = Flèches
key_esc = Échap
key_enter = Entrée
key_space = Espace
key_backspace = Ret. arr.
key_tab = Tab
key_up = Haut
key_down = Bas
key_left = Gauche
key_right = Droite
key_return = Retour
key_delete = Suppr
key_ctrl = Ctrl
key_other = Autre
key_number_enter = Entrée num.

## Moving progress between devices

transfer_risk = Ce navigateur peut l’effacer si tu t’absentes longtemps. Sur ton écran d’accueil, Mosca garde sa sauvegarde. Plus, puis Transfert, exporte ou importe une copie à tout moment.
transfer_about = Un seul fichier emporte tes étoiles, records, parties et mondes entre ordinateur et navigateur. L’importer complète ce qui est ici, et garde le meilleur de chaque score ou total.
transfer_export = Exporter
transfer_import = Importer
transfer_keep_copy = Garder une copie de ta progression ?
transfer_exported = Exporté
transfer_exported_part = Exporté, mais en partie
transfer_export_failed = L’export a échoué
transfer_imported_part = Importé, mais en partie
transfer_imported = Cette progression s’ajoute à la tienne.
transfer_unchanged = Rien n’a changé ici.
transfer_import_failed = L’import a échoué
transfer_in_file = Ta progression est dans { $path }
transfer_unreadable = Omis, car illisibles comme texte : { $names }.
transfer_too_large = Omis, pour tenir en 64 Mio : { $names }.
transfer_damaged = Le fichier est abîmé, il manque donc : { $names }.

## The machine

caption_clipboard = Du presse-papiers
machine_unreadable = impossible de lire le fichier : { $error }
io_not_found = ce fichier ou dossier n’existe pas
io_denied = permission refusée
io_exists = ce nom est déjà pris
io_is_a_folder = c’est un dossier
io_not_a_folder = une partie du chemin n’est pas un dossier
io_read_only = le disque est en lecture seule
io_full = le disque est plein
io_bad_name = le nom est trop long ou interdit
io_busy = la ressource est occupée ou ne répond pas
clipboard_busy = un autre programme occupe le presse-papiers
clipboard_unavailable = le presse-papiers n’est pas disponible
machine_open_file = Ouvrir un fichier pour Mosca
machine_mosca_files = Fichiers Mosca
machine_all_files = Tous les fichiers
machine_halt_lost = Mosca a dû fermer : la carte graphique ne répond plus, ce qui peut arriver en sortie de veille.
machine_halt_memory = Mosca a dû fermer : la carte graphique a manqué de mémoire.
machine_halt_refused = Mosca a dû fermer : le pilote graphique a refusé de l’afficher.
machine_halt_saved = Ta partie est sauvegardée. Relance Mosca, et choisis Continuer.
machine_no_asset =
    Mosca ne peut pas démarrer : impossible de charger assets/{ $path }.
    { $error }
