## Names

cave_weight = { $pounds } lb
cave_generated_name = { $kind } { FORM($kind, "gender") ->
    [feminine] { FORM($mood, "feminine") }
    [masculine_plural] { FORM($mood, "masculine_plural") }
    [feminine_plural] { FORM($mood, "feminine_plural") }
   *[masculine] { $mood }
}
cave_own_the = { $name }
cave_own_a = { $name }
cave_own_an = { $name }
cave_way_north = norte
    .to = al norte
    .of = del norte
cave_way_south = sur
    .to = al sur
    .of = del sur
cave_way_east = este
    .to = al este
    .of = del este
cave_way_west = oeste
    .to = al oeste
    .of = del oeste
cave_way_up = arriba
    .to = hacia arriba
    .of = de arriba
cave_way_down = abajo
    .to = hacia abajo
    .of = de abajo
cave_lint = pelusa
    .the = la pelusa
    .a = una pelusa
cave_lint_description = Una bolita gris. Siempre hay más.
cave_lint_described = Pelusa. { cave_lint_description }

## The opening, in a terminal

cave_quest = Trae { $goals } de vuelta { FORM($start, "gender") ->
    [masculine] { FORM($start, "to") }
   *[other] a { FORM($start, "the") }
}.
cave_quest_goal = { $count ->
    [1] { FORM($treasure, "the") }
   *[other] cada { $treasure }
}
cave_opening = Tienes dos bolsillos y puedes llevar { $limit }. Escribe help para ver los comandos.
cave_won_already = Ya está todo aquí. ¡Ganaste!
cave_help =
    go north, south, east, west, up o down: ir por una salida. Basta con su inicial.
    grab NOMBRE: guardar un tesoro en un bolsillo. drop left, drop right, drop NOMBRE: dejar uno aquí.
    look: describir la sala. examine NOMBRE: describir un tesoro. inventory: describir los bolsillos.
    nudge: dar la idea, y luego el lugar. hint: dar el siguiente paso. review: al acabar, juzgar cada turno.
    undo, redo, restart, help, quit.

## What happens

cave_went = Vas { FORM($way, "to") }.
cave_grabbed = Sueltas una pelusa. Tomas { FORM($treasure, "a") }.
cave_dropped = Sueltas { FORM($treasure, "a") }.
cave_eaten = Algo dice «ay, qué bien» en la oscuridad. El grue te come.
cave_can_undo = Puedes deshacer con undo.
cave_won = Todo de vuelta, en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}. ¡Ganaste!
cave_ending = El grue se pone las gafas de sol y ve su primer amanecer. Dice que solo se comía a la gente porque nadie traía pastel. Mosca le da el trozo grande, por si las moscas.
cave_the_end = Fin

## What cannot be done

cave_no_exit = Aquí no hay salida { FORM($way, "to") }.
cave_barred_lock = No puedes ir { FORM($way, "to") }: solo se abre a quien lleve { FORM($key, "the") }.
cave_barred_plate = No puedes ir { FORM($way, "to") }: solo se abre mientras haya { $weight } en { FORM($room, "the") }.
cave_barred_frail = No puedes ir { FORM($way, "to") }: solo aguanta { $limit }. Llevas { $weight }.
cave_barred_dark = Por ahí está oscuro, y algo se relame. Ve { FORM($way, "to") } otra vez si es en serio.
cave_not_here = Eso no está aquí.
cave_pockets_full = Tienes los bolsillos llenos; quizá quieras soltar algo.
cave_too_heavy = No puedes con { FORM($treasure, "the") }: es mucho peso.
cave_grabbed_lint = Sueltas una pelusa. Tomas una pelusa. Nada ha cambiado.
cave_dropped_lint = Sueltas una pelusa. Siempre hay más.

## Looking about

cave_treasure = Es { FORM($treasure, "a") } { $is_light ->
    [true] ({ $weight }, da luz).
   *[false] ({ $weight }).
}
cave_you_see = Ves { $treasures }.
cave_seen = { FORM($treasure, "a") }{ $number } { $is_light ->
    [true] ({ $weight }, da luz)
   *[false] ({ $weight })
}
cave_plate_here = El suelo es una placa que necesita { $needed } y tiene { $weight } encima.
cave_exit = La salida { FORM($way, "of") } { $facts }.
cave_exit_leads = lleva { FORM($room, "gender") ->
    [masculine] { FORM($room, "to") }
   *[other] a { FORM($room, "the") }
}
cave_exit_unexplored = está sin explorar
cave_exit_locked = solo se abre a quien lleve { FORM($key, "the") }
cave_exit_plate = solo se abre mientras haya { $weight } en { FORM($room, "the") }{ $is_pressed ->
    [true] {" "}(como ahora)
   *[false] {""}
}
cave_exit_frail = solo aguanta { $limit }
cave_exit_dark = está a oscuras
cave_exit_lit = es oscura, pero tienes luz
cave_carries = { $explorer } lleva { $weight } de un máximo de { $limit }.
cave_pocket_holds = Bolsillo { $pocket ->
    [left] izquierdo
   *[right] derecho
}: { FORM($treasure, "listed") } ({ $weight }).

## Answers to typed commands

cave_verb_what = ¿Qué cosa? Escribe { $verb } y su nombre.
cave_which_way = Escribe go north, south, east, west, up o down.
cave_have_already = Eso ya lo tienes.
cave_one_at_a_time = Toma las cosas de una en una, por su nombre.
cave_none_here = Aquí no hay «{ $name }».
cave_not_carrying = No llevas «{ $name }».
cave_choice = { FORM($treasure, "the") }

## Moves, which stand for $played and $best below

cave_move_go = ir { FORM($way, "to") }
cave_move_grab = tomar { FORM($treasure, "listed") }{ $number }
cave_move_drop = vaciar el bolsillo { $pocket ->
    [left] izquierdo
   *[right] derecho
}

## Hints

cave_hint = Pista: { $best }. Desde aquí se puede ganar en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
cave_hint_game_over = La partida ha terminado.
cave_hint_too_tangled = Esta cueva es muy enredada para dar pistas.
cave_hint_place = El lugar clave: { FORM($room, "the") }.
cave_idea_fetch_goal = Ahora toca buscar { FORM($treasure, "the") }.
cave_idea_fetch_weight = Busca algo que no sea un objetivo, para dejarlo en una placa.
cave_idea_fetch_key = Busca algo que no sea un objetivo, pero abra una puerta.
cave_idea_fetch_light = Busca una luz.
cave_idea_weigh_plate = El camino más corto deja algo en una placa.
cave_idea_leave_light = Una luz también alumbra en el suelo. El camino más corto deja una ahí.
cave_idea_come_back = El camino más corto suelta algo y luego vuelve a buscarlo.
cave_idea_another_trip = El camino más corto lleva varios viajes. Lo que sueltes al inicio está a salvo.
cave_idea_leave_behind = El camino más corto deja algo atrás.
cave_idea_go_back = No queda nada que buscar. Toca volver.

## Dead ends

cave_unwinnable = Esta cueva no se puede ganar: { $cause }.
cave_dead_end = Esta cueva ya no se puede ganar: { $cause }. Puedes deshacer o reiniciar.
cave_cause_eaten = el grue se la ha comido
cave_cause_too_heavy = llevar { FORM($treasure, "the") } supone { $weight }, y el límite es { $limit }
cave_cause_no_way_there = no hay camino { FORM($room, "gender") ->
    [masculine] { FORM($room, "to") }
   *[other] a { FORM($room, "the") }
} para buscar { FORM($treasure, "the") }
cave_cause_no_way_back = no hay vuelta desde { FORM($room, "the") } hasta { FORM($start, "the") }
cave_cause_stranded = ningún orden de jugadas trae { FORM($treasure, "the") } de vuelta { FORM($start, "gender") ->
    [masculine] { FORM($start, "to") }
   *[other] a { FORM($start, "the") }
}
cave_cause_not_all = cada objetivo se puede llevar { FORM($start, "gender") ->
    [masculine] { FORM($start, "to") }
   *[other] a { FORM($start, "the") }
}, pero nunca todos
cave_cause_cut_off = no se puede alcanzar { FORM($treasure, "the") }, porque { $barrier }
cave_cause_shut_in = no se puede traer { FORM($treasure, "the") }, porque { $barrier }
cave_barrier_key = en { FORM($room, "the") }, la salida { FORM($way, "of") } necesita { FORM($key, "the") }
cave_barrier_weight = en { FORM($room, "the") }, la salida { FORM($way, "of") } necesita más peso en { FORM($plate, "the") }
cave_barrier_light = en { FORM($room, "the") }, la salida { FORM($way, "of") } está a oscuras y no hay luz a mano
cave_barrier_strength = en { FORM($room, "the") }, la salida { FORM($way, "of") } solo aguanta { $limit }

## The review

cave_turn_fatal = El turno { $turn } ({ $played }) hizo imposible ganar.
cave_turn_fatal_better = El turno { $turn } ({ $played }) hizo imposible ganar; era mejor { $best }.
cave_turn_costly = El turno { $turn } ({ $played }) costó { $wasted ->
    [one] { $wasted } turno
   *[other] { $wasted } turnos
}.
cave_turn_costly_better = El turno { $turn } ({ $played }) costó { $wasted ->
    [one] { $wasted } turno
   *[other] { $wasted } turnos
}; era mejor { $best }.
cave_turn_too_late = En el turno { $turn } ({ $played }) ya daba igual.
cave_turn_too_tangled = El turno { $turn } ({ $played }) es muy enredado para juzgarlo.
cave_turn_shortest = El turno { $turn } ({ $played }) iba por un camino óptimo.
cave_summary_hopeless = Nadie habría ganado esta cueva.
cave_summary_unknown = Esta cueva es muy grande para resolverla, así que no tiene par.
cave_summary_lost = En una cueva no hay suerte: se perdió en el turno { $turn }.
cave_summary_par = Pura habilidad: el par es de { $par ->
    [one] { $par } turno
   *[other] { $par } turnos
}.
cave_summary_over_par = En una cueva no hay suerte. Fueron { $turns } turnos, y el par es { $par }.
cave_all_back = Completa
cave_to_go = Al menos { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
} más
cave_hopeless = No se puede ganar
cave_too_large = Demasiado grande

## The screen

cave_generated_caption = gRUe · { $difficulty } · semilla { $seed }
cave_next = Otra cueva
cave_tally_turn = Turno { $turn }
cave_tally_par = Par { $par }
cave_tally_hopeless = Sin solución
cave_tally_solving = Pensando…
cave_key_go = Ir
cave_key_pick = Elegir
cave_key_grab = Tomar
cave_key_drop = Soltar
cave_button_go = Ir { FORM($way, "to") }
cave_button_grab = Tomar { $treasure }, { $weight }
cave_tag_load = { $pounds } de { $needed }
cave_tag_pressed = Activa
cave_tag_dark = Oscuro
cave_more = { $count } más
cave_pockets = Bolsillos de { $explorer }
cave_of_at_most = máximo:
cave_swap = Cambiar

## The line under the room

cave_offer_swap = Tienes los bolsillos llenos. Elige cuál vaciar para tomar { FORM($treasure, "the") }.
cave_swapped = Cambias { FORM($left, "the") } por { FORM($taken, "the") }.
cave_picked_up = Tomas { FORM($treasure, "the") }.
cave_pocket_empty = Ese bolsillo está vacío.
cave_only_lint = Solo es pelusa, y no merece un bolsillo.
cave_very_dark = Pues sí que estaba oscuro.
cave_no_safe_way = No hay camino abierto y seguro.

## The result

cave_lost_title = ¡Glup!
cave_lost_detail = El grue se comió a { $explorer }. Nunca se acerca a una luz.
cave_won_title = ¡Hecho!
cave_won_deed = { $explorer } lo trajo todo en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
cave_star_won =
    Traerlo
    todo
cave_star_near =
    Máximo
    { $turns } turnos
cave_star_par =
    Par:
    { $turns } turnos
cave_at_par = Justo el par. No hay camino más corto.
cave_over_par = { $over ->
    [one] { $over } turno
   *[other] { $over } turnos
} sobre el par.
cave_over_par_best = { $over ->
    [one] { $over } turno
   *[other] { $over } turnos
} sobre el par, y tu mejor marca.
cave_your_best = Tu récord es { $best }.
