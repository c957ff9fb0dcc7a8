## Above a game

caption_replay = Un replay
caption_practice = Exercice · trouve un meilleur coup
caption_past_race = Course passée
caption_rematch = À battre · { $score }

## During a game

session_practice_no_hints = Pas d’indice en exercice. Tente un coup, pour voir.
session_restart_question = Recommencer ?
session_restart_warning = Ce jeu ne permet pas d’annuler : cet essai serait perdu.
session_practice_one_move = L’exercice demande un seul coup.
session_picked_up = Reprise là où tu en étais.
session_played_elsewhere = Cette partie a continué dans une autre copie de Mosca. Voici où elle en est.
session_ended_elsewhere = Cette partie a été terminée dans une autre copie de Mosca.
session_oldest_dropped = Seules { $most } parties en cours sont gardées. La plus ancienne est effacée : { $title }.
session_cannot_continue_why = Ses coups ne mènent pas à la position sauvegardée. Le reste de ta progression est intact.
session_cannot_continue = Impossible de reprendre la partie
session_save_trouble = Ta sauvegarde

## A game's result

result_won = Gagné !
result_lost = Perdu
result_took = Il a fallu { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
result_lasted = Cela a duré { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
result_help_unknown = Sa sauvegarde n’a pas compté les indices.
result_help = Après { $help }.
result_help_at_least = Après au moins { $help }.
result_no_hints = Sans indice
result_star = { $is_earned ->
    [true] Étoile
   *[false] Pas d’étoile
} : { $feat }
result_play_again = Rejouer
result_try_again = Réessayer
result_copy = Copier le score
result_copy_replay = Copier replay
result_hint_free = gagné sans indice

## The review

review_turn = Tour
review_working = Calcul de la part du hasard…
review_heading = Talent et hasard
review_the_end = Fin
review_place = { $turn } sur { $turns }

## Watching a replay

watch_back = Reculer
watch_pause = Pause
watch_play = Lecture
watch_on = Avancer
watch_beat_it = Défier
watch_working = Calcul des chances…

## Copying

share_failed = La copie a échoué : { $error }
share_file = Copié. Colle-le dans un message, et tes amis pourront le coller dans Mosca.
share_link = Lien copié. Un navigateur suffit pour l’ouvrir.
share_result = Score copié. Il ne dévoile rien.
share_replay = Replay copié. Tes amis peuvent le coller dans Mosca, pour le voir ou le battre.
