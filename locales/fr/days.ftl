daily_making_board = Création d’un plateau, prouvé équitable…

## The calendar

daily_eyebrow = Plateau du jour
daily_title = Plus corsé le week-end
daily_todays_race = Course du jour
daily_earlier = Avant
daily_later = Après
daily_no_next_month = Les plateaux du mois prochain sont à venir.
daily_month_boards = { $won ->
    [one] { $won } plateau gagné
   *[other] { $won } plateaux gagnés
} sur { $boards }, { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
daily_month_races = { $won ->
    [one] { $won } course gagnée
   *[other] { $won } courses gagnées
} sur { $races }
daily_race_won = course gagnée
daily_race_lost = course perdue
daily_copy_result = Copier le score

## Streaks

daily_no_streak = pas de série
daily_streak = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} de suite
daily_streak_and_best = { $streak } (record : { $best })
daily_board_streak = Plateau : { $streak }
daily_race_streak = Course : { $streak }
daily_todays_streak = Plateau du jour : { $streak }.
daily_your_streak = Ta série : { $streak }.

## A result, copied for a friend

daily_result_race = La course de Mosca, { $day }
daily_result_board = Le plateau de Mosca, { $day } ({ $level })
daily_result_home = { $stars } Rentrée
daily_result_turns = { $stars } Rentrée en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
daily_result_helped = { $stars } Rentrée en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}, après { $help }

## Endless

endless_title = Plateaux inédits et équitables
endless_promise = Le jeu parfait rentre à tout coup, quoi que fassent les grenouilles. Se faire manger brise la série.
endless_won = gagnés
endless_in_a_row = de suite
endless_best_streak = série record
endless_next_level = Prochain plateau : { $level }.
endless_caption = Sans fin · { $level } · graine { $seed }
endless_next_board = Suivant
endless_tally = { $won ->
    [one] { $won } plateau gagné
   *[other] { $won } plateaux gagnés
}, { $streak } de suite (record : { $best }).
endless_wins_to_go = { CAPITAL($level) } dans { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}.
endless_top_level = C’est le sommet.
endless_risen = Niveau { $level } !

## Choosing a level and a seed

endless_level_and_seed = Niveau et graine
endless_level = Niveau
endless_seed = Graine
endless_new_seed = Au hasard
endless_easy = Reste sur les cases sûres, et tu devrais rentrer.
endless_medium = Une case sûre peut être un piège. Prévois quelques coups.
endless_hard = Un casse-tête : le seul chemin sûr fait un long détour.
endless_expert = Un casse-tête profond : dionées, cailloux, portails, etc.
endless_same_board = Même niveau, même graine : tes amis ont le même plateau.
endless_bad_seed = Une graine est un nombre entier de 0 à { $most }.
