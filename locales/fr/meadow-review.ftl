## Headlines

meadow_review_home = Rentrée
meadow_review_eaten = Mangée
meadow_review_next_turn = Tour suivant : sûr à { $chance }
meadow_review_to_get_home = Rentre à { $chance }

## One move

meadow_review_a_wait = attente
meadow_review_waiting = attendre
meadow_review_going = aller { $way }
meadow_review_a_percentage = { $percentage }
meadow_review_no_way_out = Au coup { $number }, il n’y avait plus d’issue.
meadow_review_safe = Le coup { $number } ({ $made }) était sûr.
meadow_review_best = Le coup { $number } ({ $made }) était le meilleur, avec des chances de { $chance }.
meadow_review_as_good = Le coup { $number } ({ $made }) en valait un autre, avec des chances de { $chance }.
meadow_review_looks_as_good = Le coup { $number } ({ $made }) semble en valoir un autre, avec des chances de { $chance }.
meadow_review_ticked = Le coup { $number } ({ $made }) était coché.
meadow_review_least_risk = Le coup { $number } ({ $made }) était risqué à { $risk }, le minimum.
meadow_review_needless_risk = Le coup { $number } ({ $made }) était risqué à { $risk } ; { $better } l’était moins.
meadow_review_certain_death = Le coup { $number } ({ $made }) était fatal ; { $better } était sûr.
meadow_review_no_way_home = Le coup { $number } ({ $made }) empêchait de rentrer ; { $better } était sûr.
meadow_review_ticked_no_way_home = Le coup { $number } ({ $made }), bien que coché, empêchait de rentrer ; { $better } était sûr.
meadow_review_gamble = Le coup { $number } ({ $made }) était risqué à { $risk } ; { $better } était sûr.
meadow_review_ticked_gamble = Le coup { $number } ({ $made }), bien que coché, avait { $risk } de risque de mener à un piège ; { $better } était sûr.
meadow_review_cut = Le coup { $number } ({ $made }) a réduit les chances de { $from } à { $to } ; mieux valait { $better }.
meadow_review_ticked_cut = Le coup { $number } ({ $made }), bien que coché, a réduit les chances de { $from } à { $to } ; mieux valait { $better }.
meadow_review_likely_ticked_cut = Le coup { $number } ({ $made }), bien que coché, a réduit les chances de { $from } à { $to } ; { $better } semblait mieux.
meadow_review_likely_eaten = Le coup { $number } ({ $made }) a été fatal à Mosca ; { $better } semblait mieux.
meadow_review_likely_cut = Le coup { $number } ({ $made }), risqué à { $risk }, a réduit les chances de { $from } à { $to } ; { $better } semblait mieux.

## What the rolls then did

meadow_review_let_off = Les dés l’ont épargnée.
meadow_review_kind_rolls = De bons dés ont porté les chances à { $chance }.
meadow_review_rolls_against = Les dés ont joué contre elle.
meadow_review_bad_rolls = De mauvais dés ont réduit les chances à { $chance }.

## The whole game

meadow_review_in_short = En bref – { $summary }
meadow_review_you_got_away = Tu l’as échappé belle.
meadow_review_they_got_away = Ce joueur l’a échappé belle.
meadow_review_your_skill = Pur talent : tu n’as rien laissé au hasard.
meadow_review_their_skill = Pur talent : ce joueur n’a rien laissé au hasard.
meadow_review_no_luck_needed = L’essai gagnant n’a rien laissé au hasard.
meadow_review_lucky = Le jeu parfait gagnait à { $chance }, et les dés ont été cléments.
meadow_review_likely_lucky = Pas d’erreur nette, et assez de veine : ici, un bon jeu gagne à { $chance }.
meadow_review_always_least_risk = Chaque coup prenait le moins de risque possible.
meadow_review_hopeless = Personne n’aurait pu gagner ce plateau.
meadow_review_blameless_loss = Pure malchance : aucune erreur n’est en cause, et ici le jeu parfait gagne à { $chance }.
meadow_review_best_loss = Pure malchance : chaque coup était le meilleur, et ici le jeu parfait gagne à { $chance }.
meadow_review_good_loss = Pure malchance : chaque coup en valait un autre, et ici le jeu parfait gagne à { $chance }.
meadow_review_likely_unlucky = Sans doute la malchance : { $has_mistakes ->
    [true] aucune erreur n’est en cause
   *[false] pas d’erreur nette
}, mais un risque de { $risk } a mal tourné. Ici, un bon jeu gagne à { $chance }.
meadow_review_likely_cornered = Sans doute la malchance : { $has_mistakes ->
    [true] aucune erreur n’est en cause
   *[false] pas d’erreur nette
}, mais les dés l’ont acculée. Ici, un bon jeu gagne à { $chance }.
meadow_review_cornered = Le dernier coup était le moins risqué, mais Mosca était acculée.

## The table

meadow_review_opening = Chances au départ
meadow_review_moves = Tes coups
meadow_review_moves_cost = −{ $amount }
meadow_review_moves_unclear = pas d’erreur nette
meadow_review_moves_free = aucun coût
meadow_review_rolls = Les dés
meadow_review_rolls_slight = presque sans effet
meadow_review_rolls_none = sans effet
meadow_review_rolls_added = +{ $amount }
meadow_review_rolls_cost = −{ $amount }
meadow_review_row = { $name } : { $figure }.

## A trap

meadow_trap_unseen = Le coup { $number } était coché, et aucune courte suite de tours ne montre son coût.
meadow_trap_eaten_by_rolls = Le coup { $number } était coché, mais avec ces dés, Mosca est mangée en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
meadow_trap_eaten = Le coup { $number } était coché, mais ensuite Mosca est mangée en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
meadow_trap_trouble_by_rolls = Le coup { $number } était coché, mais avec ces dés, Mosca est en danger en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
meadow_trap_trouble = Le coup { $number } était coché, mais ensuite Mosca est en danger en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
meadow_trap_opening = Une coche ne vaut que pour un tour. Regarde la suite.
meadow_trap_waits = { $stage ->
    [first] Elle
    [doomed] Perdue pour perdue, elle
   *[best] Faisant de son mieux, elle
} attend.
meadow_trap_goes_onto_web = { $stage ->
    [first] Elle
    [doomed] Perdue pour perdue, elle
   *[best] Faisant de son mieux, elle
} va { $way }, sur une toile.
meadow_trap_pushes = { $stage ->
    [first] Elle
    [doomed] Perdue pour perdue, elle
   *[best] Faisant de son mieux, elle
} pousse un caillou { FORM($way, "to") }.
meadow_trap_goes = { $stage ->
    [first] Elle
    [doomed] Perdue pour perdue, elle
   *[best] Faisant de son mieux, elle
} va { $way }.
meadow_trap_second_move = Du coup, { $is_alone ->
    [true] { FORM($predator, "the") }
   *[false] { FORM($predator, "a") }
} rejoue, et la mange.
meadow_trap_eats = { $is_alone ->
    [true] { CAPITAL(FORM($predator, "the")) }
   *[false] { CAPITAL(FORM($predator, "a")) }
} la mange.
meadow_trap_flytrap_eats_her = Une dionée la mange.
meadow_trap_flytrap_eats_predator = Une dionée mange un prédateur.
meadow_trap_one_prowl = { CAPITAL($clause) }.
meadow_trap_two_prowls = { CAPITAL($first) } et { $second }.
meadow_trap_predator_swoops = { $is_alone ->
    [true] { FORM($predator, "the") }
   *[false] { FORM($predator, "a") }
} plonge
meadow_trap_predator_goes = { $is_alone ->
    [true] { FORM($predator, "the") }
   *[false] { FORM($predator, "a") }
} va { $ways }
meadow_trap_no_tick = Plus aucun coup n’est coché.
meadow_trap_no_way_home = Plus moyen de rentrer.
meadow_trap_chance = Ses chances : { $chance }.

## Why a board cannot be won for certain

meadow_unfair_crumb = Elle ne peut pas se poser sur la miette ({ $place }).
meadow_unfair_crumbs = Aucun trajet ne prend toutes les miettes avant de rentrer.
meadow_unfair_with_gates_open = Aucun trajet ne mène à la maison, même portails ouverts.
meadow_unfair_unharmed = Aucun trajet ne mène à la maison, même sans rien pour la manger.
meadow_unfair_cut_off = Les rochers ou le vent la coupent de la maison.
meadow_unfair_gates_shut = Quoi qu’elle fasse, elle ne passe pas les portails.
meadow_unfair_blocked = Quoi qu’elle fasse, le chemin reste bloqué.
meadow_unfair_stranding = Les dés peuvent la laisser en vie, sans moyen de rentrer.
meadow_unfair_best_play = { $turns ->
    [0] Le jeu parfait va { $ways }.
    [one] Le jeu parfait dure { $turns } tour, puis va { $ways }.
   *[other] Le jeu parfait dure { $turns } tours, puis va { $ways }.
}
meadow_unfair_shortest = Aucun chemin n’est sûr. Le plus court { $turns ->
    [0] va { $ways }.
    [one] dure { $turns } tour, puis va { $ways }.
   *[other] dure { $turns } tours, puis va { $ways }.
}
meadow_unfair_flytrap = La dionée la mange.
meadow_unfair_eats = { CAPITAL(FORM($predator, "the")) } la mange.
meadow_unfair_lands = { CAPITAL(FORM($predator, "the")) } peut se poser sur elle.
meadow_unfair_goes = { CAPITAL(FORM($predator, "the")) } peut aller { $ways }, et la manger.
