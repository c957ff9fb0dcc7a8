run_title = La Carrera
run_title_as = La Carrera, como { $rank }
run_day = Día { $day }

## The page of ranks and records

run_lobby_title = Rangos y marcas
run_rank_locked = Gana como { $rank } para abrir el siguiente rango.
run_continue = Continuar
run_start = Correr
run_rank_heading = { $number } { $rank }
run_rank_price = Gana el rango { $number }
run_won_and_lost = { $won } gan., { $lost } perd.
run_unaided = { $won } sin pistas
run_quickest = Récord: { $days ->
    [one] { $days } día
   *[other] { $days } días
}
run_best_streak = Racha de { $won }
run_lineup_heading = Tu nave y tu rival
run_finish_day = Acabar la carrera del { $date }
run_today_heading = Carrera de hoy
run_today_rules = La misma para todos. Solo cuenta tu primer intento.
run_today_finish = { $finish }.
run_today_history = Ganaste { $won } de { $days ->
    [one] { $days } día
   *[other] { $days } días
}
run_today_start = Correr hoy
run_today_practise = Practicar

## Over each page of a race

run_caption_daily = Carrera del { $date }
run_caption_practice = { $rank } · práctica · semilla { $seed }
run_chance_long = { $chance } con juego perfecto
run_chance_short = { $chance } de ganar
run_carries = Mosca lleva { FORM($items, "the") }

## Beside the keys, at the foot of the screen

run_key_fly = Volar
run_key_look = Mirar
run_key_land = Bajar
run_key_compare = Comparar
run_key_gear = Equipo
run_key_peek = Ojear
run_key_guide = Guía
run_key_go = Ir
run_key_pick = Elegir
run_key_grab = Tomar

## The map

run_chip_gear = Equipo
run_chip_full = Lleno
run_fork = ¿{ $planets }? Mira arriba o abajo, y pulsa otra vez para volar.
run_press_to_land = Pulsa otra vez para aterrizar.
run_press_to_choose = Pulsa otra vez para elegirlo.
run_already_here = Mosca está aquí. Elige un sitio donde aterrizar, u otro planeta.
run_nothing_here = Aquí no queda nada. Elige otro planeta.

## The panels under the map

run_guide_bare = Aquí no queda nada. Sigue volando: un día por ruta.
run_guide_no_vault = Cada tablero tiene un artefacto, y gana la primera nave con cinco.
run_guide_hurry = Ve a la bóveda. Cada vuelo que le falte da un turno a la avispa.
run_guide_vault_open = La bóveda está abierta. Su probabilidad baja con cada artefacto de la rival.
run_guide_one_heart = Queda un corazón. El ocaso solo cuesta un día: quizá no valga la pena arriesgar.
run_guide_empty_pockets = Sin nada, los tableros lejanos son imposibles. Los regalos dan equipo y amuletos.
run_guide_behind = La rival tiene más artefactos. Cada uno de más le da dos turnos de ventaja en la bóveda.
run_guide_ahead = Cada artefacto más que la rival da a Mosca dos turnos de ventaja en la bóveda.
run_about_charms = Un amuleto no pesa y altera una regla. Puede llevar tres.
run_pockets = Dos bolsillos: { $weight } de { $limit }
run_gear_lasts = Cada objeto sirve una vez por tablero.
run_gear_works_once = Cada objeto sirve una vez.
run_planet_bare = No queda nada.
run_pays_one = Toma uno
run_pays_two = Toma dos
run_cave_note = Solo es suyo lo que traiga de vuelta a la primera sala.
run_finding_chances = Calculando probabilidades…
run_chances_heading = Con juego perfecto y todo lo que lleva
run_land = Bajar
run_fly_days = Volar { $days ->
    [one] { $days } día
   *[other] { $days } días
}

## The ways that a board can end, each before its percentage

run_outlook_home = Casa
run_outlook_dusk = Ocaso
run_outlook_eaten = Devorada
run_outlook_first = Primera
run_outlook_beaten = Vencida

## Choosing a reward

run_choose = Elige
run_pass = Pasar
run_take = Tomar
run_drop = Soltar
run_take_and_drop = Tomar y soltar
run_take_offer = Tomar { FORM($offer, "the") }
run_take_offer_for = Tomar { FORM($offer, "the") } y soltar { FORM($lost, "the") }
run_take_one = Toma uno.
run_take_two = Toma dos.
run_gear_weighs = Su equipo pesa { $weight }, de { $limit }.
run_gain = { CAPITAL(FORM($gained, "the")) }: { $changes }
run_exchange = { CAPITAL(FORM($gained, "the")) } por { FORM($lost, "the") }: { $changes }
run_changes = mejor en { $better ->
    [one] { $better } tablero
   *[other] { $better } tableros
}, peor en { $worse }. Duelo: de { $now } a { $then }.

## On a board

run_outlook_heading = Desde aquí, con juego perfecto
run_working = Calculando…
run_no_way_home = Sin camino: abandonar
run_turns_left = { $turns ->
    [one] Queda { $turns } turno
   *[other] Quedan { $turns } turnos
}
run_none_to_spare = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}, sin margen
run_some_to_spare = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}, { $spare } de margen
run_home_within = Llega a casa en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}
run_pocket_empty = En ese bolsillo no queda nada que usar aquí.
run_gear_needs_creature = { CAPITAL(FORM($gear, "the")) } necesita un bicho en línea, a { $squares } casillas o menos.
run_gear_cannot_land = Desde aquí, { FORM($gear, "the") } no tiene dónde dejarla.
run_gear_spent = { CAPITAL($gear) }: no sirve
run_gear_in_hand = Elige dónde posarte.

## In a cave

run_cave_quest = Lleva el equipo con estrella a la primera sala, { FORM($room, "the") }, y sal.
run_leave_cave = Salir de la cueva
run_abandon_cave = ¿Abandonar la cueva?
run_abandon_cave_detail = Mosca solo conserva lo hallado si sale desde { FORM($room, "the") }. Desde aquí se va con { FORM($kept, "the") }.
run_leave_behind = ¿Dejarlo atrás?
run_leave_behind_detail = { CAPITAL(FORM($gear, "the")) } está aquí, y también le cabe. Saldría con { FORM($kept, "the") }.
run_nothing_new = ¿Salir sin nada nuevo?
run_nothing_new_detail = Mosca saldría con { FORM($kept, "the") }, y la cueva desaparecería.
run_leave = Salir

## The card that ends a day

run_day_home = ¡En casa!
run_day_first = ¡Primera!
run_day_outflown = Superada
run_day_dusk = Ocaso
run_day_spared = ¡Tin!
run_eaten = ¡Glup!
run_day_grue = ¡El grue!
run_to_rewards = A los premios
run_to_map = Al mapa
run_show_me = Verlo

## Story cards

run_primer_goal = Vence a { $rival } en la bóveda del final. Con los bolsillos vacíos es imposible.
run_primer_gifts = Gana el tablero de un regalo y tendrás equipo o un amuleto. El equipo sirve una vez por tablero.
run_primer_artifacts = Cuatro artefactos abren la bóveda, y allí sale con ventaja quien tenga más.
run_primer_days = Cada aterrizaje o vuelo lleva un día. La cifra de un sitio es tu probabilidad exacta, con juego perfecto.
run_tale_level = Ala con ala
run_tale_vault_opens = Se abre la bóveda
run_tale_showdown = El duelo
run_tale_stakes = Llega antes a casa en dos tableros de tres. Cada derrota cuesta un corazón. El equipo también afecta a la avispa.

## Giving up

run_concede = ¿Abandonar la carrera?
run_concede_counts = Contaría como perdida.
run_concede_is_free = No afecta al historial.
run_concede_instead = Para dejarlo por ahora, elige Salir: la carrera te espera.
run_concede_yes = Abandonar

## The end of a race

run_scene_won = El último artefacto
run_scene_no_hearts = A remolque
run_scene_lost = Otra vez será
run_unlocked = Novedad: { $name }
run_won = ¡Ganaste!
run_beaten = Derrota
run_given_up = Abandono
run_promotion = Ahora, { $rank }. { $twist }
run_next_rank = Ascender
run_new_race = Otra carrera
run_review_flawless = Ninguna decisión te costó gran cosa.
run_review_costliest = Tus decisiones más caras
