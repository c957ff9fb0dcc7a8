## Shared

workshop_untitled = Sans titre
workshop_new_board_name = Mon monde { $number }
workshop_new_set_name = Mon recueil
workshop_kept_replay_name = Replay - { $title }
workshop_pasted_name = collé
workshop_keep = Garder
workshop_copy_text = Copier le texte
workshop_copy_link = Copier un lien
workshop_paste = Coller
workshop_out_of = { $number } sur { $all }
workshop_page_before = Page d’avant
workshop_next_page = Page d’après
workshop_page_range = { $first } à { $last } sur { $all }

## My worlds

workshop_title = Créer et garder
workshop_open = Ouvrir
workshop_in_folder = Ce sont de simples fichiers, dans { $folder }
workshop_in_browser = Ils sont gardés dans ce navigateur.
workshop_undo_delete = Restaurer
workshop_show_folder = Voir le dossier
workshop_new_board = Nouveau
workshop_new_board_about = Peins, et vois s’il est équitable
workshop_keep_here = Le garder ici
workshop_go_on_editing = Continuer
workshop_not_saved = Non enregistré
workshop_edit = Éditer
workshop_edit_spoken = Éditer { $title }
workshop_more = Plus
workshop_more_spoken = Plus d’options pour { $title }

## What a file is

workshop_will_not_open = Ne s’ouvre pas
workshop_kind_board = Plateau
workshop_kind_set = Recueil
workshop_kind_cave = Grotte
workshop_kind_system = Système solaire
workshop_kind_replay = Replay
workshop_board_size = { $rows } × { $columns }
workshop_set_won = { $won ->
    [one] { $won } gagné
   *[other] { $won } gagnés
} sur { $all }
workshop_planet_count = { $count ->
    [one] { $count } planète
   *[other] { $count } planètes
}
workshop_ship_health = santé { $health }
workshop_cave_par = idéal { $par }
workshop_cave_impossible = ingagnable
workshop_cave_unsolved = ouvre-la pour son idéal

## A file's menu

workshop_rename = Renommer
workshop_duplicate = Dupliquer
workshop_add_to_set = Dans un recueil
workshop_delete = Supprimer
workshop_place = Position
workshop_duplicated = Dupliqué.
workshop_copy_title = { $title } (copie)
workshop_deleted = Supprimé : { $name }
workshop_put_back = Restauré : { $name }
workshop_name = Nom
workshop_bad_name = Ce nom ne convient pas. Mets-y un mot ou deux.
workshop_renamed = Renommé en { $title }
workshop_set_choice = { $title } ({ $boards ->
    [one] { $boards } plateau
   *[other] { $boards } plateaux
})
workshop_start_set = Nouveau recueil :
workshop_start_set_with = Avec { $title }
workshop_too_few_for_a_set = Un recueil a au moins deux plateaux : crées-en d’abord un autre.
workshop_joined = { $name } a maintenant { $boards } plateaux.

## When a change fails

workshop_not_changed = Impossible de modifier Mes mondes
workshop_error = { $folder } : { $error }
workshop_error_bad_name = ce nom ne convient pas
workshop_error_not_a_board = un recueil ne prend que des plateaux
workshop_error_set_is_full = un recueil est limité à { $most } plateaux
workshop_error_no_such_board = ce plateau n’est pas dans le recueil
workshop_error_changed = { $name } a changé depuis son affichage
workshop_error_damaged_save = la sauvegarde est abîmée : l’ordre ne peut pas être gardé

## Pasting and keeping

workshop_paste_failed = Impossible de coller : { $reason }
workshop_clipboard_empty = Pas de texte dans le presse-papiers.
workshop_pasted_board = Collé comme nouveau plateau. Le précédent est dans Mes mondes.
workshop_pasted_text = Le texte collé
workshop_nothing_to_keep = Il n’y a rien à garder dans Mes mondes.
workshop_kept = Gardé dans Mes mondes sous { $name }

## A set's page

workshop_a_set = Recueil
workshop_next_board = Suivant
workshop_whole_set = Tout le recueil
workshop_numbered_title = { $number }. { $title }
workshop_set_tally = { $won ->
    [one] { $won } gagné
   *[other] { $won } gagnés
} sur { $all }, avec { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
workshop_move_earlier = Avancer
workshop_move_later = Reculer
workshop_take_out = Retirer du recueil
workshop_taken_out = Retiré. Le plateau reste dans Mes mondes.

## A replay's page

workshop_a_replay = Un replay
workshop_replay_of_space = Le jeu spatial
workshop_replay_of_race = La Course
workshop_replay_score = { $score }.
workshop_replay_challenge = Pour le battre, tu as le même départ et les mêmes dés. { $goal }. Tes étoiles et tes parties ne changent pas.
workshop_watch = Regarder
workshop_beat_it = Défier
workshop_checking_turn = Contrôle du tour { $turn } sur { $turns }…

## The editor

editor_saved = ÉDITEUR · ENREGISTRÉ
editor_new = ÉDITEUR · NOUVEAU
editor_unsaved = ÉDITEUR · NON ENREGISTRÉ
editor_trying = Éditeur · essai
editor_key_aim = Viser
editor_key_paint = Peindre
editor_key_pick = Choisir
editor_key_copy = Copier
editor_try = Essayer
editor_harden = Le corser
editor_details = Titre et taille
editor_save = Garder
editor_title = Titre
editor_tip = Astuce
editor_rows = Lignes
editor_columns = Colonnes
editor_start_and_home_stay = On ne peint pas sur le départ ni la maison. Peins-les ailleurs pour les déplacer.
editor_too_many_predators = Un plateau contient au plus 4 096 prédateurs.
editor_hold_to_scroll = Appui long : aller à une case sans la peindre.

## Saving a board

editor_saved_as = Enregistré dans Mes mondes sous { $name }
editor_saved_in_sets = Enregistré dans Mes mondes sous { $name }, et dans { $sets ->
    [one] { $sets } recueil
   *[other] { $sets } recueils
}
editor_set_not_changed = Un recueil est inchangé
editor_set_not_changed_comfort = Le plateau, lui, est enregistré.
editor_not_saved = Plateau non enregistré
editor_not_saved_comfort = Le plateau est toujours dans l’éditeur, et peut être copié.
editor_overwrite_question = L’écraser ?
editor_file_has_changed = { $name } a changé depuis l’ouverture de ce plateau.
editor_name_is_taken = Il y a déjà { $name } dans Mes mondes.
editor_overwrite_detail = Il irait dans le dossier deleted. Pour garder les deux, donne un autre titre à ce plateau.
editor_overwrite = Écraser
editor_replace_question = Remplacer le brouillon ?
editor_replace_detail = Le plateau de l’éditeur a des modifications non enregistrées.
editor_replace = Remplacer

## The verdict on a board

editor_verdict_waiting = Calcul en cours…
editor_verdict_deep = Casse-tête profond !
editor_verdict_hard = Équitable, et ardu !
editor_verdict_medium = Équitable, sans plus
editor_verdict_easy = Équitable, et facile
editor_verdict_unfair = Inéquitable
editor_verdict_impossible = Sans issue
editor_verdict_estimated = Équité non prouvée
editor_verdict_too_large = Calcul trop vaste
editor_estimated_advice = C’est une estimation. Pour une preuve, il faut moins de cases, de prédateurs, de cailloux ou de miettes.
editor_too_large_advice = Il reste jouable. Pour un verdict, il faut moins de cases, de prédateurs ou de cailloux.
editor_chance = En jeu parfait : { $chance }
editor_careful_bot = Un robot prudent : { $chance }
editor_par = Idéal : { $turns }
editor_no_par = Idéal : aucun
editor_shortest = Au plus court : { $turns }
editor_no_route = Au plus court : aucun trajet

## Making a board harder

editor_harden_needs_fair = Seul un plateau prouvé équitable peut être corsé.
editor_hardening = Recherche d’une petite retouche…
editor_cannot_harden = Aucune retouche ne corse ce plateau en le gardant équitable.
editor_hardened = La case marquée devient { FORM($tile, "a") } : plus dur, et toujours équitable. Annuler la rétablit.
