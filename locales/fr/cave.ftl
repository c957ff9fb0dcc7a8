## Names

cave_weight = { $pounds } lb
cave_generated_name = { $kind } { FORM($kind, "gender") ->
    [feminine] { FORM($mood, "feminine") }
    [plural] { FORM($mood, "plural") }
   *[masculine] { $mood }
}
cave_own_the = { $name }
cave_own_a = { $name }
cave_own_an = { $name }
cave_way_north = nord
    .to = au nord
    .of = du nord
cave_way_south = sud
    .to = au sud
    .of = du sud
cave_way_east = est
    .to = à l’est
    .of = de l’est
cave_way_west = ouest
    .to = à l’ouest
    .of = de l’ouest
cave_way_up = haut
    .to = en haut
    .of = du haut
cave_way_down = bas
    .to = en bas
    .of = du bas
cave_lint = peluche
    .the = la peluche
    .a = une peluche
cave_lint_description = Un petit flocon gris. Il y en a toujours d’autres.
cave_lint_described = Une peluche. { cave_lint_description }

## The opening, in a terminal

cave_quest = Rapporte { $goals } { FORM($start, "prep") ->
    [sur] sur
    [sous] sous
    [at] à
    [devant] devant
   *[dans] dans
} { FORM($start, "the") }.
cave_quest_goal = { $count ->
    [1] { FORM($treasure, "the") }
   *[other] chaque { $treasure }
}
cave_opening = Tu as deux poches, et peux porter { $limit }. Tape help pour voir les commandes.
cave_won_already = Tout est déjà là. Gagné !
cave_help =
    go north, south, east, west, up ou down : prendre une sortie. Son initiale suffit.
    grab NOM : empocher un trésor. drop left, drop right, drop NOM : en poser un ici.
    look : décrire la salle. examine NOM : décrire un trésor. inventory : décrire les deux poches.
    nudge : donner l’idée, puis le lieu. hint : donner le prochain coup. review : après la partie, juger chaque tour.
    undo, redo, restart, help, quit.

## What happens

cave_went = Tu vas { FORM($way, "to") }.
cave_grabbed = Tu poses une peluche. Tu ramasses { FORM($treasure, "a") }.
cave_dropped = Tu poses { FORM($treasure, "a") }.
cave_eaten = Dans le noir, quelque chose dit « ah, chic ». Le Grue te mange.
cave_can_undo = Tu peux annuler (undo).
cave_won = Tout est rapporté, en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}. Gagné !
cave_ending = Le Grue met les lunettes de soleil et voit sa première aurore. S’il mangeait les gens, dit-il, c’est seulement que personne n’apportait de gâteau. Mosca lui donne la grosse part, on ne sait jamais.
cave_the_end = Fin

## What cannot be done

cave_no_exit = Il n’y a pas de passage { FORM($way, "to") }.
cave_barred_lock = Impossible d’aller { FORM($way, "to") } : il faut porter { FORM($key, "the") }.
cave_barred_plate = Impossible d’aller { FORM($way, "to") } : ce n’est ouvert qu’avec { $weight } au sol { FORM($room, "prep") ->
    [sur] sur
    [sous] sous
    [at] à
    [devant] devant
   *[dans] dans
} { FORM($room, "the") }.
cave_barred_frail = Impossible d’aller { FORM($way, "to") } : ça ne supporte que { $limit }. Tu portes { $weight }.
cave_barred_dark = Il fait noir par là, et quelque chose se lèche les babines. Va encore { FORM($way, "to") } si tu y tiens.
cave_not_here = Ce n’est pas ici.
cave_pockets_full = Tes poches sont pleines ; tu pourrais poser quelque chose.
cave_too_heavy = { CAPITAL(FORM($treasure, "the")) } pèse trop lourd pour toi.
cave_grabbed_lint = Tu poses une peluche. Tu ramasses une peluche. Rien n’a changé.
cave_dropped_lint = Tu poses une peluche. Il y en a toujours d’autres.

## Looking about

cave_treasure = { CAPITAL(FORM($treasure, "a")) } { $is_light ->
    [true] ({ $weight }, éclaire).
   *[false] ({ $weight }).
}
cave_you_see = Tu vois { $treasures }.
cave_seen = { FORM($treasure, "a") }{ $number } { $is_light ->
    [true] ({ $weight }, éclaire)
   *[false] ({ $weight })
}
cave_plate_here = Le sol est une dalle qui demande { $needed }, et porte { $weight }.
cave_exit = Le passage { FORM($way, "of") } { $facts }.
cave_exit_leads = mène vers { FORM($room, "the") }
cave_exit_unexplored = est inexploré
cave_exit_locked = ne s’ouvre qu’à qui porte { FORM($key, "the") }
cave_exit_plate = n’est ouvert qu’avec { $weight } au sol { FORM($room, "prep") ->
    [sur] sur
    [sous] sous
    [at] à
    [devant] devant
   *[dans] dans
} { FORM($room, "the") }{ $is_pressed ->
    [true] {" "}(c’est le cas)
   *[false] {""}
}
cave_exit_frail = ne supporte que { $limit }
cave_exit_dark = est sombre
cave_exit_lit = est sombre, mais tu as de la lumière
cave_carries = { $explorer } porte { $weight } sur { $limit } au plus.
cave_pocket_holds = Poche { $pocket ->
    [left] gauche
   *[right] droite
} : { FORM($treasure, "listed") } ({ $weight }).

## Answers to typed commands

cave_verb_what = { CAPITAL($verb) } quoi ?
cave_which_way = Tape go north, south, east, west, up ou down.
cave_have_already = Tu l’as déjà.
cave_one_at_a_time = Prends une chose à la fois, par son nom.
cave_none_here = Rien ici ne s’appelle « { $name } ».
cave_not_carrying = Tu n’as pas « { $name } » sur toi.
cave_choice = { FORM($treasure, "the") }

## Moves

cave_move_go = aller { FORM($way, "to") }
cave_move_grab = prendre { FORM($treasure, "the") }{ $number }
cave_move_drop = vider la poche { $pocket ->
    [left] gauche
   *[right] droite
}

## Hints

cave_hint = Indice : { $best }. D’ici, la grotte se gagne en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
cave_hint_game_over = La partie est finie.
cave_hint_too_tangled = Cette grotte est trop tordue pour un indice.
cave_hint_place = Le lieu qui compte : { FORM($room, "the") }.
cave_idea_fetch_goal = Va maintenant chercher { FORM($treasure, "the") }.
cave_idea_fetch_weight = Va chercher un objet qui n’est pas un objectif, pour lester une dalle.
cave_idea_fetch_key = Va chercher un objet qui n’est pas un objectif, mais ouvre une porte.
cave_idea_fetch_light = Trouve une lumière.
cave_idea_weigh_plate = Le plus court chemin laisse un objet sur une dalle.
cave_idea_leave_light = Une lumière éclaire aussi au sol. Le plus court chemin y en laisse une.
cave_idea_come_back = Le plus court chemin pose un objet, et revient le chercher.
cave_idea_another_trip = Le plus court chemin demande plusieurs voyages. Ce que tu poses au départ est à l’abri.
cave_idea_leave_behind = Le plus court chemin abandonne quelque chose.
cave_idea_go_back = Plus rien à aller chercher. Trouve le chemin du retour.

## Dead ends

cave_unwinnable = Cette grotte est ingagnable : { $cause }.
cave_dead_end = Cette grotte ne peut plus être gagnée : { $cause }. Tu peux annuler ou relancer.
cave_cause_eaten = le Grue l’a mangée
cave_cause_too_heavy = { FORM($treasure, "the") } pèse { $weight }, et la limite est de { $limit }
cave_cause_no_way_there = rien ne mène vers { FORM($room, "the") }, où se trouve { FORM($treasure, "the") }
cave_cause_no_way_back = depuis { FORM($room, "the") }, rien ne ramène vers { FORM($start, "the") }
cave_cause_stranded = aucune suite de coups ne ramène { FORM($treasure, "the") } { FORM($start, "prep") ->
    [sur] sur
    [sous] sous
    [at] à
    [devant] devant
   *[dans] dans
} { FORM($start, "the") }
cave_cause_not_all = chaque objectif peut revenir { FORM($start, "prep") ->
    [sur] sur
    [sous] sous
    [at] à
    [devant] devant
   *[dans] dans
} { FORM($start, "the") }, mais jamais tous
cave_cause_cut_off = { FORM($treasure, "the") } est hors d’atteinte, car { $barrier }
cave_cause_shut_in = { FORM($treasure, "the") } ne peut pas revenir, car { $barrier }
cave_barrier_key = depuis { FORM($room, "the") }, le passage { FORM($way, "of") } demande { FORM($key, "the") }
cave_barrier_weight = depuis { FORM($room, "the") }, le passage { FORM($way, "of") } demande plus de poids { FORM($plate, "prep") ->
    [sur] sur
    [sous] sous
    [at] à
    [devant] devant
   *[dans] dans
} { FORM($plate, "the") }
cave_barrier_light = depuis { FORM($room, "the") }, le passage { FORM($way, "of") } est sombre, et aucune lumière n’est à sa portée
cave_barrier_strength = depuis { FORM($room, "the") }, le passage { FORM($way, "of") } ne supporte que { $limit }

## The review

cave_turn_fatal = Le tour { $turn } ({ $played }) a ôté tout espoir.
cave_turn_fatal_better = Le tour { $turn } ({ $played }) a ôté tout espoir ; mieux valait { $best }.
cave_turn_costly = Le tour { $turn } ({ $played }) a coûté { $wasted ->
    [one] { $wasted } tour
   *[other] { $wasted } tours
}.
cave_turn_costly_better = Le tour { $turn } ({ $played }) a coûté { $wasted ->
    [one] { $wasted } tour
   *[other] { $wasted } tours
} ; mieux valait { $best }.
cave_turn_too_late = Le tour { $turn } ({ $played }) venait trop tard pour compter.
cave_turn_too_tangled = Le tour { $turn } ({ $played }) est trop tordu pour être jugé.
cave_turn_shortest = Le tour { $turn } ({ $played }) suivait un plus court chemin.
cave_summary_hopeless = Personne n’aurait pu gagner cette grotte.
cave_summary_unknown = Trop grande pour être résolue, cette grotte n’a pas d’idéal connu.
cave_summary_lost = Pas de hasard dans une grotte : tout s’est perdu au tour { $turn }.
cave_summary_par = Pur talent : { $par ->
    [one] { $par } tour
   *[other] { $par } tours
}, c’est l’idéal.
cave_summary_over_par = Pas de hasard dans une grotte. Il a fallu { $turns } tours, et l’idéal est de { $par }.
cave_all_back = Tout est là
cave_to_go = Encore { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}, au mieux
cave_hopeless = C’est ingagnable
cave_too_large = Trop vaste à résoudre

## The screen

cave_generated_caption = gRUe · { $difficulty } · graine { $seed }
cave_next = Suivante
cave_tally_turn = Tour { $turn }
cave_tally_par = Idéal { $par }
cave_tally_hopeless = Ingagnable
cave_tally_solving = Calcul…
cave_key_go = Aller
cave_key_pick = Choisir
cave_key_grab = Prendre
cave_key_drop = Poser
cave_button_go = Aller { FORM($way, "to") }
cave_button_grab = Prendre { FORM($treasure, "the") }, { $weight }
cave_tag_load = { $pounds } sur { $needed }
cave_tag_pressed = Enfoncée
cave_tag_dark = Sombre
cave_more = Encore { $count }
cave_pockets = Poches · { $explorer }
cave_of_at_most = limite :
cave_swap = Troquer

## The line under the room

cave_offer_swap = Tes poches sont pleines. Choisis quoi troquer contre { FORM($treasure, "the") }.
cave_swapped = Tu troques { FORM($left, "the") } contre { FORM($taken, "the") }.
cave_picked_up = Tu ramasses { FORM($treasure, "the") }.
cave_pocket_empty = Cette poche est vide.
cave_only_lint = Une simple peluche, qui ne vaut pas une poche.
cave_very_dark = Il faisait, en effet, très noir.
cave_no_safe_way = Aucun chemin ouvert et sûr n’y mène.

## The result

cave_lost_title = Gloup !
cave_lost_detail = Le Grue a mangé { $explorer }. Il n’approche jamais d’une lumière.
cave_won_title = Gagné !
cave_won_deed = { $explorer } a tout rapporté en { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}.
cave_star_won =
    Tout
    rapporter
cave_star_near =
    Au plus
    { $turns } tours
cave_star_par =
    Idéal :
    { $turns } tours
cave_at_par = C’est l’idéal. Il n’y a pas plus court.
cave_over_par = { $over ->
    [one] { $over } tour
   *[other] { $over } tours
} de plus que l’idéal.
cave_over_par_best = { $over ->
    [one] { $over } tour
   *[other] { $over } tours
} de plus que l’idéal, et c’est ton record.
cave_your_best = Ton record : { $best }.
