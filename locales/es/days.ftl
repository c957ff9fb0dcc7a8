daily_making_board = Creando un tablero y probando que es justo…

## The calendar

daily_eyebrow = Tablero de hoy
daily_title = La semana se complica
daily_todays_race = Carrera de hoy
daily_earlier = Antes
daily_later = Después
daily_no_next_month = Aún no hay tableros del mes que viene.
daily_month_boards = { $won } de { $boards ->
    [one] { $boards } tablero ganado
   *[other] { $boards } tableros ganados
}, { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
daily_month_races = { $won } de { $races ->
    [one] { $races } carrera ganada
   *[other] { $races } carreras ganadas
}
daily_race_won = carrera ganada
daily_race_lost = carrera perdida
daily_copy_result = Compartir

## Streaks

daily_no_streak = sin racha
daily_streak = { $days ->
    [one] racha de { $days } día
   *[other] { $days } días seguidos
}
daily_streak_and_best = { $streak } (récord: { $best })
daily_board_streak = Tablero: { $streak }
daily_race_streak = Carrera: { $streak }
daily_todays_streak = Tablero de hoy: { $streak }.
daily_your_streak = Así vas: { $streak }.

## A result, copied for a friend

daily_result_race = Carrera de Mosca, { $day }
daily_result_board = Tablero de Mosca, { $day } ({ $level })
daily_result_home = { $stars } En casa
daily_result_turns = { $stars } A casa en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}
daily_result_helped = { $stars } A casa en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}, tras { $help }

## Endless

endless_title = Tableros nuevos, todos justos
endless_promise = El juego perfecto siempre llega a casa, salten como salten las ranas. Si te comen, adiós racha.
endless_won = ganados
endless_in_a_row = seguidos
endless_best_streak = mejor racha
endless_next_level = Próximo tablero: { $level }.
endless_caption = Sin fin · { $level } · semilla { $seed }
endless_next_board = Otro tablero
endless_tally = { $won ->
    [one] { $won } tablero ganado
   *[other] { $won } tableros ganados
}, racha de { $streak } (récord: { $best }).
endless_wins_to_go = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
} más para { $level }.
endless_top_level = Estás en la cima.
endless_risen = ¡Subes a { $level }!

## Choosing a level, and a seed

endless_level_and_seed = Nivel y semilla
endless_level = Nivel
endless_seed = Semilla
endless_new_seed = Otra al azar
endless_easy = Ve por las casillas seguras y deberías llegar a casa.
endless_medium = Una casilla segura puede ser una trampa. Mira más allá.
endless_hard = Un acertijo: el único camino seguro da un buen rodeo.
endless_expert = Un acertijo profundo, con carnívoras, guijarros, rejas y más.
endless_same_board = Con igual nivel y semilla, un amigo tendrá el mismo tablero.
endless_bad_seed = Una semilla es un número entero de 0 a { $most }.
