## The Record page

record_eyebrow = Habilidad, sin la suerte
record_title = Tu historial
record_practice_due = Práctica ({ $due })
record_weeks_heading = Semana a semana
record_no_decisions = Termina una partida y aquí contará cada jugada que hagas sin ayuda.
record_measure = La probabilidad de ganar que se perdió por jugada, en promedio. No cuentan la suerte ni las jugadas con ayuda.
record_graph_scale = La base del gráfico es el juego perfecto, y el tope, { $top }.
record_graph_end = { $date }: { $cost }
record_week = Semana del { $date }: { $cost } por jugada, en { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}.
record_commonest_heading = Tu error más común
record_race_billing = { $rank }, en { FORM($ship, "the") } contra { $rival }
record_race_build = { CAPITAL(FORM($items, "the")) }
record_race_not_kept = No se guardaron las jugadas de esta carrera.

## Kinds of mistake

record_fault_risk = Correr un riesgo que no hacía falta
record_fault_trap = Un paso que era seguro un turno y luego salió caro
record_fault_haste = Avanzar cuando era mejor esperar
record_fault_delay = Esperar cuando tocaba moverse
record_fault_gear_spent = Usar equipo que convenía guardar
record_fault_gear_kept = Dar un paso cuando tocaba usar equipo
record_fault_route = Ir al lugar equivocado
record_fault_reward = Elegir el peor premio
record_fault_repair = Aplazar una reparación
record_fault_only = { $fault }: tu único error reciente.
record_fault_share = { $fault }: { $times } de tus últimos { $all } errores.

## One mistake

record_mistake = { $title }, el { $date }: el turno { $turn } fue «{ $made }».
record_mistake_and_better = { $title }, el { $date }: el turno { $turn } fue «{ $made }», y era mejor «{ $best }».
record_mistake_and_wait = { $title }, el { $date }: el turno { $turn } fue «{ $made }», y era mejor esperar.
record_mistake_cost = Costó { $cost }.

## The record in the terminal

record_text_commonest = Tu error más común:
record_text_due = Hay { $due ->
    [one] { $due } error pendiente
   *[other] { $due } errores pendientes
} en Práctica.
record_text_races = Carreras pasadas:
record_text_race = { $date }: { $billing }. { $finish }. { $build }.

## Practice

record_nothing_to_practise = Nada pendiente. Un error llega aquí al ganar su tablero, y como mucho una vez al día.
record_task = Práctica: busca una jugada mejor.
record_task_mirrored = Práctica, en espejo: busca una jugada mejor.
record_can_use = Puede usar { FORM($gear, "the") }.
record_judging = Calculando…
record_right = ¡Eso es!
record_wrong = No del todo
record_learnt = Así la probabilidad sigue en { $chosen }. Esta ya te la sabes.
record_comes_back = Así la probabilidad sigue en { $chosen }. Volverá una vez más, otro día.
record_better_move = Así la probabilidad baja de { $before } a { $chosen }. Mejor opción: { $best }.
record_better_to_wait = Así la probabilidad baja de { $before } a { $chosen }. Es mejor esperar un turno.
record_next = Otro ({ $left ->
    [one] queda
   *[other] quedan
} { $left })
