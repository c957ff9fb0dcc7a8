## Newly drawn systems

space_drawn_system = Sistema ignoto n.º { $seed }
space_drawn_planet = { $beginning }{ $ending }
space_nowhere = ninguna parte

## Counts

space_win_count = { $count ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}

## The terminal

space_help =
    movein, moveout: volar un planeta hacia el sol, o en sentido contrario.
    moveto NOMBRE: volar a ese planeta. En una Expedición, avanzar un planeta hacia él.
    search: buscar un artefacto aquí, y sufrir algo de daño.
    repair: en una Expedición, recuperar toda la salud en un planeta sin daño posible.
    hint: decir qué conviene hacer. odds: dar la probabilidad de ganar.
    review: al acabar, separar la habilidad de la suerte.
    look: listar los planetas. restart, help, quit.
space_moveto_pattern = moveto NOMBRE
space_welcome = ¡Te damos la bienvenida al juego espacial!
space_is_an_expedition = Esto es una Expedición.
space_type_help = Escribe help para ver los comandos.
space_goal_to_win = Encuentra { $artifacts } artefactos para ganar.
space_planet_listing = Nombre: { $planet } Prob. de artefacto: { $chance } Daño posible: { $damage }
space_enter_destination = Escribe el destino:
space_no_such_planet = { $ship } intentó ir a { $typed }, ¡pero ese planeta no está en este sistema solar!

## What a ship did in a turn

space_moved = { $ship } voló a { FORM($planet, "the") }
space_found = ¡{ $ship } halló un artefacto!
space_found_nothing = { $ship } buscó y no halló nada.
space_scratched = { $ship } sufrió un rasguño.
space_damaged = { $ship } sufrió { $damage } de daño.
space_repaired = { $ship } reparó su casco.
space_rested = { $ship } descansó.
space_innermost = { $ship } no pudo acercarse. No hay planeta más interior.
space_outermost = { $ship } no pudo alejarse. No hay planeta más exterior.
space_already_there = { $ship } ya está ahí.
space_no_harbour = { $ship } solo puede repararse en un planeta sin daño posible.
space_hull_is_whole = Tu casco está intacto: no hay nada que reparar.

## The same in brief, under the ship's name

space_brief_at = En { FORM($planet, "the") }
space_brief_moved = Voló a { FORM($planet, "the") }
space_brief_found = ¡Halló un artefacto!
space_brief_found_nothing = No halló nada.
space_brief_damaged = { $damage } de daño.
space_brief_scratched = Un rasguño.
space_brief_repaired = Reparó su casco.
space_brief_rested = Descansó.
space_brief_innermost = No pudo acercarse.
space_brief_outermost = No pudo alejarse.
space_brief_already_there = Ya está ahí.
space_brief_no_harbour = Solo repara en un planeta sin daño.

## How things stand

space_ship_status = { $ship } está en { FORM($planet, "the") }. Salud: { $health } de { $most }. Artefactos: { $artifacts }. Victorias: { $wins }.
space_doom = La probabilidad de que buscar aquí destruya tu nave es de { $chance }.
space_destroyed = ¡La nave { $ship } fue destruida!
space_found_enough = ¡{ $ship } halló { $artifacts } artefactos!
space_you_win = Ganaste.
space_you_lose = Perdiste.
space_the_enemy = El enemigo
space_intends = { $enemy } { $plan ->
    [fly] volará hacia { FORM($planet, "the") }
    [search] buscará en { FORM($planet, "the") }
    [repair] reparará
   *[rest] descansará
}.
space_intends_either = { $enemy } { $plan ->
    [fly] volará hacia { FORM($planet, "the") }
    [search] buscará en { FORM($planet, "the") }
    [repair] reparará
   *[rest] descansará
} o, si hallas uno, { $other_plan ->
    [fly] volará hacia { FORM($other_planet, "the") }
    [search] buscará en { FORM($other_planet, "the") }
    [repair] reparará
   *[rest] descansará
}.

## Advice

space_advice_search_here = buscar aquí
space_advice_repair_here = reparar aquí
space_advice_wait_here = esperar buscando aquí
space_advice_search = buscar en { FORM($planet, "the") }
space_advice_repair = reparar en { FORM($planet, "the") }
space_advice_wait = esperar en { FORM($planet, "the") }
space_advice_fly_about = esperar volando

## What speaks for the advice

space_reason_safe = { $chance } de hallar, sin peligro
space_reason_risky = { $chance } de hallar, vale el { $risk } de riesgo
space_reason_repair = solo { $hull } de casco
space_reason_wait = que el enemigo se gaste

## Hints and odds

space_hint = Pista: { $advice }
space_hint_with_reason = Pista: { $advice } ({ $reason })
space_hopeless_line = Aquí no hay nada que hallar
space_hopeless = Aquí no hay nada que hallar.
space_game_is_over = La partida ha terminado.
space_hint_command = { $purpose ->
    [wait] Pista: { $command }, para esperar mientras el enemigo gasta su casco.
    [search] Pista: { $command }, para buscar allí.
    [repair] Pista: { $command }, para reparar allí.
   *[none] Pista: { $command }.
}
space_chance = La probabilidad de ganar es de { $chance }.
space_chance_with_hints = La probabilidad de ganar es de { $chance }, si sigues las pistas.
space_to_win = { $chance } de ganar
space_odds_hidden = Prob. oculta

## How a game ended

space_ending_found = { $who ->
    [they] Halló
   *[you] Hallaste
} { $artifacts } artefactos en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}, { $opposition ->
    [solo] en solitario
    [wandering] contra un enemigo errante
    [gentle] contra un enemigo manso
    [fierce] contra un enemigo feroz
   *[usual] contra el enemigo normal
}.
space_ending_outlasted = { $enemy } cayó en el turno { $turn }. { $who ->
    [they] Sobrevivió
   *[you] Sobreviviste
}, con { $found ->
    [one] { $found } artefacto
   *[other] { $found } artefactos
}.
space_ending_too_late = { $enemy } halló { $artifacts } artefactos antes. { $who ->
    [they] Su rival tenía
   *[you] Tú tenías
} { $found }.
space_ending_wrecked = Una búsqueda en { FORM($planet, "the") } destruyó { $who ->
    [they] su
   *[you] tu
} nave en el turno { $turn }.
space_had_no_hints = No usaste pistas.

## The review

space_verdict_flawless = Buen vuelo, sin errores.
space_verdict_got_away = Te libraste, pese a { $mistakes ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}.
space_verdict_hopeless = Casi nadie habría ganado.
space_verdict_slips = Se acumularon los descuidos.
space_verdict_bad_luck = Mala suerte, sin errores.
space_verdict_mostly_luck = Más bien mala suerte, con { $mistakes ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}.
space_verdict_mostly_choices = Más bien tus decisiones: { $mistakes ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}.
space_never_searched = No buscaste nunca.
space_ledger = { $searches ->
    [one] { $searches } búsqueda halló
   *[other] { $searches } búsquedas hallaron
} { $found } por { $damage } de daño. El promedio sería { $expected_finds } por { $expected_damage }.

## The review's account

space_account_sentence = { $first_half } { $second_half }.
space_account_good_play = El buen juego gana
space_account_good_play_from = Turno { $turn }: el buen juego gana
space_account_your_play = Tu forma de jugar gana
space_account_rolls = Los dados fueron
space_account_rolls_too = Y los dados fueron
space_rolls_very_unkind = muy crueles
space_rolls_unkind = crueles
space_rolls_even = neutros
space_rolls_kind = amables
space_rolls_very_kind = muy amables

## The review of one turn

space_choice_kept = Turno { $turn }: { $deed ->
    [fly] volar a { FORM($planet, "the") }
    [repair] reparar
   *[search] buscar en { FORM($planet, "the") }
} mantuvo { $who ->
    [they] su
   *[you] tu
} probabilidad en { $before }.
space_choice_lowered = Turno { $turn }: { $deed ->
    [fly] volar a { FORM($planet, "the") }
    [repair] reparar
   *[search] buscar en { FORM($planet, "the") }
} { $is_mistake ->
    [true] bajó
   *[false] bajó un poco
} { $who ->
    [they] su
   *[you] tu
} probabilidad de { $before } a { $after }. Mejor: { $advice }.
space_luck_wrecked = { $who ->
    [they] Su
   *[you] Tu
} nave fue destruida (el riesgo era de { $risk }): de { $before } a { $after }.
space_luck_search = { $has_found ->
    [true] { $who ->
        [they] Halló
       *[you] Hallaste
    } un artefacto
   *[false] No { $who ->
        [they] halló
       *[you] hallaste
    } nada
}{ $is_damaged ->
    [true] , con { $damage } de daño
   *[false] {""}
}{ $enemy_luck ->
    [destroyed] , y el enemigo fue destruido
    [found] , y el enemigo halló un artefacto
    [nothing] , y el enemigo no halló nada
   *[none] {""}
}: de { $before } a { $after }.
space_luck_enemy = El enemigo { $enemy_luck ->
    [destroyed] fue destruido
    [found] halló un artefacto
   *[nothing] no halló nada
}: de { $before } a { $after }.
space_luck_on_turn = Turno { $turn }. { $luck }

## The player's record

space_record = Tu historial aquí: { $record }.
space_record_found = { $games ->
    [one] { $games } ganada
   *[other] { $games } ganadas
} por artefactos
space_record_found_best = { $games ->
    [one] { $games } ganada
   *[other] { $games } ganadas
} por artefactos (récord: { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
})
space_record_outlasted = { $games ->
    [one] { $games } ganada
   *[other] { $games } ganadas
} por naufragio
space_record_unaided = { $games } sin pistas
space_record_lost = { $games ->
    [one] { $games } perdida
   *[other] { $games } perdidas
}
space_record_empty = aún sin partidas

## The hangar, where a game is set up

space_title = El juego espacial
space_hangar_title = Prepara tu nave
space_hangar_open = Abrir sistema o nave
space_hangar_launch = Despegar
space_hangar_mode = Modo
space_hangar_system = Sistema
space_hangar_enemy = Enemigo
space_hangar_name = Tu nave
space_mode_expedition = Expedición
space_mode_plain = Juego simple
space_somewhere_new = Un lugar nuevo
space_enemy_none = Ninguno: a solas
space_enemy_gentle = Manso
space_enemy_usual = Normal
space_enemy_fierce = Feroz
space_rules_solo = Busca cinco artefactos por los planetas. Cada búsqueda daña el casco.
space_rules_plain = Halla cinco artefactos antes que el enemigo, que vaga al azar.
space_rules_expedition = La distancia cuesta turnos, cada hallazgo merma el planeta y los inofensivos te reparan.
space_rules_enemy = El enemigo juega a ganar y { $temper ->
    [gentle] descansa un turno de cada dos
    [fierce] nunca descansa
   *[usual] descansa un turno de cada tres
}.
space_hangar_ship = { $ship } tiene { $hull } de casco y { $wins }.

## The game's screen

space_goal = Halla { $artifacts } artefactos
space_before_turn = Antes del turno { $turn }
space_turn_and_wins = Turno { $turn } · { $wins }
space_search = Buscar
space_repair = Reparar
space_key_in = Dentro
space_key_out = Fuera
space_key_pick = Elegir
space_key_fly = Volar

## Captions under a planet's name and figures, with very little room

space_you_are_here = Estás aquí
space_turns_away = a { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}
space_caption_chance = de hallazgo
space_caption_chance_short = artefacto
space_caption_halved = tras hallazgos
space_caption_halved_short = reducida
space_caption_damage = daño
space_caption_doom = de naufragar

## The cards that follow a game

space_result_won = ¡Ganaste!
space_result_wrecked = Naufragio
space_result_too_late = Muy tarde
space_result_no_hints = Sin pistas
space_result_wins = { $ship } tiene { $wins }.
space_review_title = Habilidad y suerte
space_table_searches = { $searches ->
    [one] { $searches } búsqueda
   *[other] { $searches } búsquedas
}
space_table_average = Promedio
space_table_yours = Tú
space_table_artifacts = Artefactos
space_table_damage = Daño
