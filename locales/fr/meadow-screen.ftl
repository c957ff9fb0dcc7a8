## The bar of keys

board_key_fly = Voler
board_key_peek = Aperçu
board_key_odds = Chances
board_key_guide = Guide

## The corner above the board

board_tally_turn = Tour { $turn }
board_tally_before_move = Avant le coup { $number }
board_tally_end = Fin
board_tally_what_if = Et si…
board_tally_crumbs = { $taken } sur { $crumbs }

## The panel of odds

board_odds_heading = Chances de rentrer
board_odds_working = Calcul en cours…
board_odds_too_large = Ce plateau est trop vaste à résoudre. Les marques près de Mosca restent justes.
board_odds_home = Rentrée
board_odds_eaten = Mangée
board_odds_good_play = en jouant bien
board_odds_best_play = en jeu parfait
board_odds_seems_cut = Le coup { $number } semble coûter cher
board_odds_lowered = Le coup { $number } a réduit les chances
board_verdict_too_large = Plateau trop vaste à résoudre
board_verdict_unwinnable = Ce plateau est ingagnable
board_verdict_fair = Plateau prouvé équitable
board_verdict_luck = Il faut ici un peu de veine
board_graph_estimated = ~ estimation

## What each star asks for

board_star_home =
    Rentrer
    au bercail
board_star_no_risk =
    Aucun
    risque
board_star_turns =
    Au plus
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
board_star_in_one_line = { $first } { $second }

## The guide

board_guide_thinking = Réflexion…
board_guide_unwinnable = Ce plateau est ingagnable, quoi que fasse Mosca.
board_guide_hopeless = D’ici, plus moyen de rentrer. Annule, ou relance.
board_guide_nobody_moves = Aucun prédateur ne bougerait. Passe à l’aperçu suivant, ou vole.
board_guide_touch = Touche une case ou glisse pour voler. Appui long : aperçu.
board_guide_marks = Une coche : sûr ce tour-ci. Un nombre : le risque d’être mangée.
board_guide_bump = Cogne un bord ou un rocher pour attendre un tour.
board_warning_wasp = La guêpe gagnerait ! Appuie encore si tu y tiens.
board_warning_culprit = { CAPITAL(FORM($culprit, "a")) } y mangerait Mosca ! Appuie encore si tu y tiens.
board_warning_eaten = Mosca s’y ferait manger ! Appuie encore si tu y tiens.
board_stranded = Mosca ne peut plus rentrer.
board_undo_moves = Annuler { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}

## Peeking at a move

board_peek_off = L’aperçu des pas est désactivé dans les Réglages.
board_peek_would_eat = { CAPITAL(FORM($culprit, "a")) } l’y mangerait.
board_peek_could_eat = { CAPITAL(FORM($culprit, "a")) } pourrait l’y manger, une fois que les autres ont bougé.
board_peek_would_feed_flytrap = { CAPITAL(FORM($predator, "a")) } se ferait manger par une dionée.
board_peek_could_feed_flytrap = { CAPITAL(FORM($predator, "a")) } pourrait se faire manger par une dionée.
board_peek_pebble_sinks = Le caillou coulerait, et comblerait l’eau.
board_peek_pebble_swallowed = La dionée avalerait le caillou, et tous deux disparaîtraient.
board_peek_pebble_on_plate = Le caillou tiendrait la dalle enfoncée.
board_peek_pebble_rolls = Le caillou roulerait d’une case. Elle ne peut pas le tirer.
board_peek_lands_anywhere = { CAPITAL(FORM($predator, "a")) } peut se poser partout, d’où l’absence de flèches.
board_peek_red_arrow_stings = La guêpe pourrait suivre une flèche rouge, et la piquer.
board_peek_red_arrow_eats = { CAPITAL(FORM($predator, "the")) } pourrait suivre une flèche rouge, et la manger.
board_peek_twice = Chaque prédateur bougerait deux fois.
board_peek_toss_up = Deux pas rapprocheraient l’araignée. Elle en choisit un au hasard.
board_peek_stuck = { CAPITAL(FORM($predator, "the")) } { FORM($predator, "gender") ->
    [masculine] le
   *[feminine] la
} plus proche ne pourrait pas bouger.
board_peek_one_step = { CAPITAL(FORM($predator, "the")) } { FORM($predator, "gender") ->
    [masculine] le
   *[feminine] la
} plus proche n’aurait qu’un pas possible.
board_peek_at_random = { CAPITAL(FORM($predator, "a")) } suit une de ses flèches, au hasard.

## The result

board_eaten_title = Gloup !
board_eaten = { CAPITAL(FORM($predator, "a")) } a mangé Mosca au tour { $turn }.
board_snapped_title = Clac !
board_snapped = Une dionée a mangé Mosca au tour { $turn }.
board_won_title = Sauvée !
board_won = Mosca est rentrée en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.

## The review

board_review_move = Coup
board_review_risks = Risques pris
board_review_show_why = Pourquoi ?
board_review_back_to_safety = Retour à l’abri
board_review_back_to_move = Retour au coup { $number }
board_tag_yours = Toi
board_tag_better = Mieux

## Show why

board_trap_could_happen = Ce qui peut arriver
board_trap_comes_next = Ce qui suit
board_trap_looking = Recherche du piège…
board_trap_turn = Tour
board_trap_place = { $turn } sur { $turns }
