## The bar of keys

board_key_fly = Volar
board_key_peek = Ojear
board_key_odds = Prob.
board_key_guide = Guía

## The corner above the board

board_tally_turn = Turno { $turn }
board_tally_before_move = Antes de la jugada { $number }
board_tally_end = Fin
board_tally_what_if = ¿Y si…?
board_tally_crumbs = { $taken } de { $crumbs }

## The panel of odds

board_odds_heading = Probabilidad de llegar
board_odds_working = Calculando…
board_odds_too_large = El tablero es muy grande para resolverlo. Las marcas junto a Mosca siguen valiendo.
board_odds_home = En casa
board_odds_eaten = Devorada
board_odds_good_play = con buen juego
board_odds_best_play = con juego perfecto
board_odds_seems_cut = La jugada { $number } parece bajarla
board_odds_lowered = La jugada { $number } la bajó
board_verdict_too_large = Muy grande para resolverlo
board_verdict_unwinnable = Este tablero no se puede ganar
board_verdict_fair = Demostrado: es justo
board_verdict_luck = Este tablero pide algo de suerte
board_graph_estimated = ~ estimado

## What each star asks for, in exactly two lines of about 10 letters

board_star_home =
    Llegar
    a casa
board_star_no_risk =
    Sin
    riesgos
board_star_turns =
    Máximo
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
board_star_in_one_line = { $first } { $second }

## The guide

board_guide_thinking = Pensando…
board_guide_unwinnable = Este tablero no se puede ganar, haga lo que haga Mosca.
board_guide_hopeless = Desde aquí ya no se llega a casa. Deshaz o reinicia.
board_guide_nobody_moves = Ningún depredador se movería. Ojea otra dirección, o vuela.
board_guide_touch = Toca o desliza para volar. Deja pulsada una casilla y ojea.
board_guide_marks = La marca verde: a salvo este turno. Un número: el riesgo de que te coman.
board_guide_bump = Choca con un borde o una roca para esperar un turno.
board_warning_wasp = ¡Ganaría la avispa! Pulsa otra vez si es en serio.
board_warning_culprit = ¡Ahí se la comería { FORM($culprit, "a") }! Pulsa otra vez si es en serio.
board_warning_eaten = ¡Ahí se comerían a Mosca! Pulsa otra vez si es en serio.
board_stranded = Mosca ya no puede llegar a casa.
board_undo_moves = Deshacer { $moves ->
    [one] { $moves } paso
   *[other] { $moves } pasos
}

## Peeking at a move

board_peek_off = Los pasos de los depredadores están ocultos en Ajustes.
board_peek_would_eat = { CAPITAL(FORM($culprit, "a")) } se la comería ahí.
board_peek_could_eat = { CAPITAL(FORM($culprit, "a")) } podría comérsela ahí, cuando se muevan los demás.
board_peek_would_feed_flytrap = { CAPITAL(FORM($predator, "a")) } caería en las fauces de una carnívora.
board_peek_could_feed_flytrap = { CAPITAL(FORM($predator, "a")) } podría caer en las fauces de una carnívora.
board_peek_pebble_sinks = El guijarro se hundiría y rellenaría el agua.
board_peek_pebble_swallowed = La carnívora se tragaría el guijarro, y adiós a los dos.
board_peek_pebble_on_plate = El guijarro dejaría pisada la placa.
board_peek_pebble_rolls = El guijarro rodaría una casilla. No puede tirar de él.
board_peek_lands_anywhere = { CAPITAL(FORM($predator, "a")) } puede caer en cualquier casilla; por eso no tiene flechas.
board_peek_red_arrow_stings = La avispa podría seguir una flecha roja y picarla.
board_peek_red_arrow_eats = { CAPITAL(FORM($predator, "the")) } podría seguir una flecha roja y comérsela.
board_peek_twice = Cada depredador movería dos veces.
board_peek_toss_up = Hay dos pasos que acercarían a la araña. Elige uno al azar.
board_peek_stuck = { CAPITAL(FORM($predator, "the")) } de más cerca no podría moverse.
board_peek_one_step = { CAPITAL(FORM($predator, "the")) } de más cerca tendría un solo paso posible.
board_peek_at_random = { CAPITAL(FORM($predator, "a")) } sigue una de sus flechas, al azar.

## The result

board_eaten_title = ¡Glup!
board_eaten = { CAPITAL(FORM($predator, "a")) } se comió a Mosca en el turno { $turn }.
board_snapped_title = ¡Chas!
board_snapped = Una carnívora se comió a Mosca en el turno { $turn }.
board_won_title = ¡En casa!
board_won = Mosca llegó en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.

## The review

board_review_move = Jugada
board_review_risks = Riesgos
board_review_show_why = Ver por qué
board_review_back_to_safety = Volver a salvo
board_review_back_to_move = Ir a la jugada { $number }
board_tag_yours = Tuya
board_tag_better = Mejor

## "Show why": the turns that punish a move are played out

board_trap_could_happen = Qué podría pasar
board_trap_comes_next = Lo que viene
board_trap_looking = Buscando la trampa…
board_trap_turn = Turno
board_trap_place = { $turn } de { $turns }
