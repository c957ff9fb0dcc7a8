## Places

meadow_place = la fila { $row }, columna { $column }
meadow_bearing_leg = { $count } { FORM($way, "to") }
meadow_bearing_here = aquí
meadow_up_right = arriba-derecha
    .to = arriba a la derecha
meadow_down_left = abajo-izquierda
    .to = abajo a la izquierda
meadow_up_left = arriba-izquierda
    .to = arriba a la izquierda
meadow_down_right = abajo-derecha
    .to = abajo a la derecha

## Things as they are just now

meadow_the_edge = el borde
meadow_open_gate = reja abierta
    .the = la reja abierta
    .a = una reja abierta
meadow_shut_gate = reja cerrada
    .the = la reja cerrada
    .a = una reja cerrada
meadow_pebble_on_a_plate = guijarro en una placa
    .the = el guijarro en una placa
    .a = un guijarro en una placa
meadow_fixed_pebble = guijarro atascado
    .the = el guijarro atascado
    .a = un guijarro atascado

## The terminal's opening and help

meadow_help =
    up, down, left, right: moverse una casilla. Contra un borde o una roca, esperas un turno; contra un guijarro, lo empujas.
    look: decir dónde está cada cosa y qué hace. Filas y columnas cuentan desde 0, desde arriba a la izquierda.
    nudge: dar la idea, y luego el lugar. hint: dar la mejor jugada.
    risk: dar el riesgo de cada jugada en este turno. review: al acabar, separar la habilidad de la suerte.
    undo, redo, restart, help, quit.
meadow_legend = En la cuadrícula, M es Mosca, { $symbols }.
meadow_legend_entry = { $symbol } { $thing }
meadow_goal = Lleva a Mosca a casa. El prado tiene { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
}. Escribe help para ver los comandos.
meadow_go_where = Escribe go up, down, left o right.
meadow_game_over = La partida ha terminado.

## What happened in a turn

meadow_uses = Usa { FORM($gear, "the") }.
meadow_pushes = Mosca empuja el guijarro { FORM($way, "to") }.
meadow_pebble_sinks = Se hunde y rellena el agua.
meadow_pebble_swallowed = Una carnívora se lo traga y desaparece.
meadow_flies_to = Mosca vuela { FORM($way, "to") }, hasta { $place }.
meadow_flies = Mosca vuela { FORM($way, "to") }.
meadow_bumps_wasp = Mosca choca con la avispa y espera.
meadow_bumps = Mosca choca con { FORM($thing, "a") } y espera.
meadow_bumps_edge = Mosca choca con el borde y espera.
meadow_blown = El viento la lleva { FORM($way, "to") }.
meadow_slides = Resbala { FORM($way, "to") } por el hielo.
meadow_ushered = Su farol la guía adentro.
meadow_displaced = Eso deja a una criatura en { $place }.
meadow_caught = { CAPITAL(FORM($predator, "the")) } está en el frasco.
meadow_charmed = Por efecto { FORM($charm, "of") }, los depredadores pierden su ronda.
meadow_outflown = La avispa llega antes a casa.
meadow_takes_last_crumb = Toma la última miga. ¡La casa se abre!
meadow_takes_crumb = Toma una miga.
meadow_stuck = { CAPITAL(FORM($thing, "a")) } la retiene, y los depredadores mueven dos veces.
meadow_stilts_are_slow = Los zancos son lentos, y los depredadores mueven dos veces.
meadow_slips = El aceite la libra de la telaraña.
meadow_flytrap_sprung = La carnívora de { $place } se come a { FORM($predator, "a") } y desaparece.
meadow_gates_open = Una placa queda pisada, y las rejas se abren.
meadow_gates_shut = No hay placas pisadas, y las rejas vacías se cierran.
meadow_gate_shuts = La reja de { $place } se cierra.
meadow_snapped = La carnívora de { $place } se cierra sobre ella.
meadow_tongue = Sale disparada una larga lengua.
meadow_got_home = Llega a casa en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
meadow_stung = La avispa de { $place } la pica.
meadow_eaten = { CAPITAL(FORM($predator, "the")) } de { $place } se la come.
meadow_you_win = ¡Ganaste!
meadow_you_lose = Perdiste.

## Where everything is

meadow_situation = Turno { $turn }. Mosca está en { $place }. Casa: { $bearing }.
meadow_sighting = { CAPITAL($thing) }: { $bearing }.
meadow_more_sightings = Y { $count } más, a mayor distancia.
meadow_beside = A su lado: { $neighbours }.
meadow_neighbour = { $way }, { $thing }
meadow_neighbour_gap = {"; "}

## What her gear is still doing

meadow_spell_stilled = Los depredadores pierden { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}.
meadow_spell_peppered = Las arañas huyen { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}.
meadow_spell_decoy = Las arañas van al señuelo durante { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}.
meadow_wasp_waits = La avispa espera { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.

## Each move's risk

meadow_risks = Riesgo de que se la coman este turno: { $risks }.
meadow_risk = { $way } { $chance }
meadow_risk_from = { $way } { $chance } ({ $thing })

## What each thing does

meadow_guide_grass = Campo abierto. Al moverse, Mosca siempre cambia de color de casilla.
meadow_guide_start = Donde empieza Mosca.
meadow_guide_home = La casa. Llega y ganas, aun con un depredador en la puerta.
meadow_guide_rock = Una roca frena a todos. Choca con ella para esperar un turno.
meadow_guide_water = Las arañas no cruzan el agua. Los demás, sí.
meadow_guide_bramble = Las ranas no saltan a una zarza, pero su lengua sí llega.
meadow_guide_web = Si caes en una telaraña, los depredadores mueven dos veces.
meadow_guide_wind = El viento lleva a Mosca una casilla más. Solo cuenta dónde se posa.
meadow_guide_crumb = La casa no se abre hasta tener todas las migas.
meadow_guide_flytrap = Una planta carnívora se come al primero que se pare en ella, depredador o no, y desaparece.
meadow_guide_pebble = Mosca puede empujar un guijarro. Rellena el agua, sacia a una carnívora y pisa una placa.
meadow_guide_plate = Un depredador o un guijarro en una placa abre todas las rejas. Mosca pesa muy poco.
meadow_guide_gate = Una reja es una roca, salvo con una placa pisada o alguien aún en ella.
meadow_guide_frog = Una rana salta al azar, y come en su casilla y en las cuatro vecinas.
meadow_guide_spider = Una araña da un paso hacia Mosca; si hay dos, elige cualquiera. Nunca rodea nada.
meadow_guide_bird = Un pájaro se posa en cualquier casilla, hasta en la de Mosca. ¡Corre!
meadow_guide_wasp = La avispa también va a casa. Bloquea y la bloquean, y el equipo le afecta.
meadow_guide_chameleon = Un camaleón come en su fila y su columna, hasta una roca, guijarro, reja cerrada o depredador.

## Hints

meadow_best_wait = Mejor esperar: choca hacia donde indica la flecha.
meadow_best_push = Mejor empujar el guijarro { FORM($way, "to") }.
meadow_best_go = Mejor ir { FORM($way, "to") }.
meadow_hint = Pista: { $way }. La probabilidad de llegar a casa es de { $chance }.
meadow_hint_guess = Pista: { $way }. Este mundo es muy grande para resolverlo, así que es una conjetura.
meadow_no_way_in_sight = No se ve camino a casa.
meadow_no_way_in_sight_now = No se ve camino a casa. Puedes deshacer (undo) o reiniciar (restart).
meadow_stranded = Ya no se puede llegar a casa. Puedes deshacer (undo) o reiniciar (restart).
meadow_unwinnable = Este tablero no se puede ganar.

## A nudge's idea, which comes before the hint

meadow_idea_flytrap_spider = Una carnívora también come arañas. Lleva una hasta ella.
meadow_idea_flytrap = Una carnívora también se come a { FORM($predator, "a") }. Dale tiempo.
meadow_idea_plate_spider = Una araña en una placa te abre las rejas.
meadow_idea_plate = { CAPITAL(FORM($predator, "a")) } en una placa abre las rejas. Prepárate.
meadow_idea_hide = Un camaleón no ve tras otro depredador. Mantén uno en medio.
meadow_idea_fill_water = Un guijarro puede rellenar el agua.
meadow_idea_feed_flytrap = Una carnívora se traga un guijarro, y desaparece.
meadow_idea_hold_plate = Un guijarro puede pisar una placa todo el tiempo que quieras.
meadow_idea_move_pebble = Un guijarro es una roca para todos menos para ti. Empújalo adonde ayude.
meadow_idea_strand_by_water = Una araña puede atascarse en la orilla. Llévala allí.
meadow_idea_strand_by_rock = Una araña puede atascarse tras una roca. Llévala allí.
meadow_idea_keep_spider = Una araña puede seguir atascada donde está. Cuidado con hacerla salir.
meadow_idea_wait_once = Tendrás que esperar una vez. Una jugada que no avanza también gasta un turno.
meadow_idea_wait = Tendrás que esperar un poco. Una jugada que no avanza también gasta un turno.
meadow_idea_fly_away = Primero aléjate de casa.
meadow_idea_far_crumb = La miga más cercana no es la que va primero.
meadow_idea_cross_web = No toda telaraña es una trampa. Tendrás que posarte en una.
meadow_idea_ride_wind = Deja que el viento te lleve un trecho.
meadow_idea_keep_going = Una araña a tu espalda solo puede seguirte: no pares.
meadow_idea_shake_off = Deja atrás a una araña. Desde ahí solo puede seguirte.
meadow_idea_keep_off = { CAPITAL(FORM($predator, "a")) } puede acercarse. Evita las casillas a las que podría ir.
meadow_idea_get_past = Lo difícil es esquivar a { FORM($predator, "a") }. Deja sitio para su movimiento y para su alcance.
meadow_idea_hurry_to_crumb = Un pájaro se posa donde sea, así que cada turno es un riesgo. Corre hacia una miga.
meadow_idea_hurry_home = Un pájaro se posa donde sea, así que cada turno es un riesgo. Corre hacia casa.
meadow_idea_on_to_crumb = Por ahora no estorba ningún depredador. Ve hacia una miga.
meadow_idea_on_home = Por ahora no estorba ningún depredador. Ve a casa.

## A nudge's place

meadow_ringed_square = la casilla marcada
meadow_clue_pass = Tu camino lleva a { $square }.
meadow_clue_wait = El lugar para esperar es { $square }.
meadow_clue_lure = Te conviene una araña en { $square }.
meadow_clue_push = Empuja un guijarro hasta { $square }.
meadow_clue_watch = Espera a que un depredador llegue a { $square }.
