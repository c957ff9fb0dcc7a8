## The kinds of file

file_kind_world = un monde
file_kind_system = un système solaire
file_kind_ship = un vaisseau
file_kind_cave = une grotte
file_kind_set = un recueil
file_kind_replay = un replay
file_pasted_set = Recueil collé

## A file's problems

file_will_not_open = { $name } ne s’ouvre pas
file_problem_at = Ligne { $line }, colonne { $column } : { $cause }
file_problem_whole = Cause : { $cause }
file_more_problems = et { $count ->
    [one] { $count } autre problème
   *[other] { $count } autres problèmes
}
file_report_line = { $name } : { $report }
file_report_at = ligne { $line }, colonne { $column } : { $cause }
file_unnamed = le fichier

## Causes

file_too_large = le fichier dépasse la limite de 1 Mio
file_not_text = ce n’est pas du texte UTF-8 ; enregistre le fichier en texte brut ou CSV, en UTF-8
file_rich_text = c’est du texte enrichi (RTF) ; enregistre le fichier en texte brut
file_second_code_block = un second bloc de code commence ici : n’en garde qu’un à la fois
file_of_no_kind = ce n’est ni un monde (une taille comme « 3 5 », puis une grille), ni un système solaire (des planètes comme « Venus 0.6 200 »), ni un vaisseau, une grotte ou un replay
file_is_progress = c’est une progression exportée : importe-la dans la fenêtre, par Plus, puis Transfert
file_link_cut_short = ce lien est tronqué ou modifié : recopie-le en entier

## Toasts

file_reloaded = Rechargé : { $name }
file_no_dialog = Ce bureau n’a pas de sélecteur de fichiers. Dépose le fichier sur cette fenêtre.

## Trouble with the save

save_recovered = Ta sauvegarde était abîmée : Mosca a repris la dernière bonne copie. Un tour au plus est perdu. Le fichier abîmé est gardé sous { $path }.
save_missing = { $path } a disparu : Mosca a repris la dernière bonne copie. Un tour au plus est perdu.
save_lost = Ta sauvegarde était abîmée, et Mosca n’a pas pu récupérer { $parts }. Le fichier abîmé est gardé sous { $path }.
save_newer = Ta sauvegarde vient d’une version plus récente de Mosca : celle-ci n’y touche pas, et garde la sienne dans { $path }.
save_unwritable = Mosca ne peut pas sauvegarder dans { $path } : { $cause }. Tu peux continuer à jouer, elle réessaiera.

## What was lost from a damaged save

save_part_progress = ta progression
save_part_some_game = une de tes parties
save_part_game = ta partie « { $name } »
save_part_section = sa section « { $section } »
save_part_entry = « { $key } » dans sa section « { $section } »
save_part_of_entry = un morceau de « { $key } » dans sa section « { $section } »

## Why exported progress cannot be brought in

save_import_too_large = Le fichier dépasse la limite de 64 Mio.
save_import_foreign = Ce fichier n’a pas été créé par Exporter, ou il est tronqué.
save_import_newer = Cette progression vient d’une version plus récente de Mosca. Mets le jeu à jour pour l’importer.
