## The terminal's opening and help

race_title = La Carrera. Rango { $rank }, { $name }. { $twist }
race_title_with_seed = La Carrera, semilla { $seed }. Rango { $rank }, { $name }. { $twist }
race_goal = Reúne equipo, amuletos y artefactos, y vence a la rival en la bóveda del final.
race_goal_without_vault = Consigue 5 artefactos antes que la rival.
race_first_commands = Escribe look para ver el mapa, y help para los comandos.
race_opening_ship = Mosca pilota { FORM($ship, "the") }.
race_opening_rival = La rival es { $rival }.
race_help =
    En el mapa: moveto NOMBRE: volar por una ruta. movein, moveout: volar por la primera. land N: aterrizar en un sitio de aquí.
      Cada uno lleva un día, y luego actúa la rival. look: listar los planetas. look N, look PLANETA: describir sitios.
      La probabilidad es exacta, para el juego perfecto con lo que lleva Mosca.
    En un tablero: up, down, left, right, o wait junto a un borde o una roca. use NOMBRE DIRECCIÓN: usar equipo, como en "use clover up-left". risk: el riesgo de cada jugada.
      Cada objeto sirve una vez por tablero. Llegar a casa da premio, el ocaso cuesta el día, y que te coman, también un corazón.
    Ante un premio: take N, o take N for NOMBRE para decir qué deja. leave: no tomar nada.
    En una cueva: go north, grab NOMBRE, drop left, examine NOMBRE e inventory, como en gRUe.
      leave: salir, desde la primera sala con el equipo que lleves, o desde otra con lo que trajiste.
    La bóveda se abre cuando una nave tiene cuatro artefactos. Para ganar, llega a casa antes que la avispa en dos de sus tres tableros. El equipo también le afecta.
      Quien tenga más artefactos sale con dos turnos de ventaja por cada uno, y la luz de Mosca crece o mengua otro tanto. Cada tablero perdido cuesta un corazón.
      leave: ceder uno de sus tableros.
    En cualquier parte: look, hint, odds, review, help, quit, y give up para dar la carrera por perdida. No hay undo ni restart.

## How the race stands

race_standing = Día { $day }. Mosca tiene { $artifacts ->
    [one] { $artifacts } artefacto
   *[other] { $artifacts } artefactos
} y { $hearts ->
    [one] { $hearts } corazón
   *[other] { $hearts } corazones
}, y lleva { FORM($items, "the") }. { $rival } tiene { $rival_artifacts }.
race_daylight_figure = Luz: { $turns }.
race_daylight_left = { $turns ->
    [one] Queda { $turns } turno
   *[other] Quedan { $turns } turnos
} de luz.
race_daylight_at_first = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
} de luz.
race_cave_turns_left = { $turns ->
    [one] Queda { $turns } turno
   *[other] Quedan { $turns } turnos
}.
race_lead_level = Salen a la par.
race_lead_hers = Mosca sale con { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
} de ventaja.
race_lead_rivals = { $rival } sale con { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
} de ventaja.
race_showdown_stands = El duelo va { $won }–{ $lost }.

## What the rival will do next

race_tonight_flies = Esta noche { $rival } vuela a { FORM($planet, "the") }.
race_rival_waits_here = { $rival } espera aquí. El duelo empieza en { $days ->
    [one] { $days } día
   *[other] { $days } días
} como mucho.
race_rival_waits_afar = { $rival } espera en la bóveda, a { $flights ->
    [one] { $flights } vuelo
   *[other] { $flights } vuelos
}. En { $days ->
    [one] { $days } día
   *[other] { $days } días
} la bóveda atrae a Mosca, con un turno de retraso por vuelo pendiente.
race_tonight_searches = Esta noche { $rival } tiene un { $chance } de llevarse el artefacto de { FORM($planet, "the") }.
race_tonight_may_open_vault = Esta noche { $rival } tiene un { $chance } de llevarse el artefacto de { FORM($planet, "the") } y abrir la bóveda.
race_tonight_may_win = Esta noche { $rival } tiene un { $chance } de llevarse el artefacto de { FORM($planet, "the") } y ganar.

## The map in the terminal

race_note_mosca_here = Mosca está aquí
race_note_rival_here = { $rival } está aquí
race_note_rule = { FORM($rule, "note") }
race_note_leads_to = lleva a { FORM($planets, "probe") ->
    [EndsInIo] { FORM($planets, "last") }
   *[other] { FORM($planets, "the") }
}
race_note_back_to = vuelve a { FORM($planets, "probe") ->
    [EndsInIo] { FORM($planets, "last") }
   *[other] { FORM($planets, "the") }
}
race_note_gap = {"; "}
race_planet_with_notes = { $planet } ({ $notes })
race_planet_heading = { $heading }:
race_planet_is_bare = { $heading }: no queda nada.
race_site_without_room = { $number }: un artefacto, que ya no le cabe.
race_site_with_chance = { $number }: { $chance } de llegar, por { $pay }.
race_site_and_pay = { $site }: { $pay }.
race_site_name = { $planet } { $number }

## What a site pays

race_pay_artifact = un artefacto
race_pay_one_of = un premio entre { FORM($items, "the") }
race_pay_two_of = dos premios entre { FORM($items, "the") }
race_pay_cave = una cueva con { $items }
race_pay_showdown = una victoria en el duelo

## Kinds of site

race_site_kind_artifact = artefacto
    .the = el artefacto
    .first = el primer artefacto
    .second = el segundo artefacto
    .third = el tercer artefacto
race_site_kind_gift = regalo
    .the = el regalo
    .first = el primer regalo
    .second = el segundo regalo
    .third = el tercer regalo
race_site_kind_double_gift = regalo doble
    .the = el regalo doble
    .first = el primer regalo doble
    .second = el segundo regalo doble
    .third = el tercer regalo doble
race_site_kind_cave = cueva
    .the = la cueva
    .first = la primera cueva
    .second = la segunda cueva
    .third = la tercera cueva
race_site_kind_showdown = duelo
    .the = el duelo

## A site, seen from afar

race_site_gone = { $site } ya no está.
race_with_item = Con { FORM($item, "the") }: { $changes }
race_best_play_with = Juego perfecto con { FORM($items, "the") }: casa { $home }, ocaso { $dusk }, devorada { $eaten }.

## A cave's plan

race_plan_room = { $room }: { $notes }
race_plan_treasure = { FORM($item, "listed") } ({ $weight })
race_plan_exit = { FORM($way, "to") }, { $room }
race_plan_locked = con llave
race_plan_frail = aguanta { $weight }
race_plan_dark = a oscuras

## Rewards on offer

race_take_one = Toma uno, o escribe leave. Sus bolsillos cargan { $weight }.
race_numbered_offer = { $number }. { $offer }
race_cannot_take = No puede tomarlo.
race_command_and_effect = { $command }: { $effect }
race_gives_up_items = Deja { FORM($items, "the") }.
race_board_change = { $site } de { $now } a { $then }
race_board_changes = { $changes }.
race_no_board_changes = No cambia ningún tablero cercano ni de la bóveda.

## What happens

race_cave_quest = Mosca debe volver aquí en { $turns } turnos como mucho para conservar lo que lleve.
race_cave_quest_untimed = Trae equipo a esta sala y escribe leave.
race_mosca_flies = Mosca vuela a { FORM($planet, "the") }.
race_mosca_lands = Mosca aterriza en { $site }, { FORM($kind, "the") }.
race_mosca_takes = Mosca toma { FORM($item, "the") }.
race_mosca_leaves_item = Deja atrás { FORM($item, "the") }.
race_mosca_passes = Mosca deja el resto.
race_mosca_opens_vault = ¡Su cuarto artefacto abre la bóveda! Dentro está el quinto.
race_rival_draws_level = Es el cuarto de { $rival }, y las naves empatan.
race_rival_opens_vault = ¡Es el cuarto de { $rival }, y abre la bóveda!
race_drawn_in = Se acabó el tiempo, y la bóveda atrae a Mosca.
race_rival_flies = { $rival } vuela a { FORM($planet, "the") }.
race_rival_takes = ¡{ $rival } se lleva un artefacto de { FORM($planet, "the") }!
race_rival_misses = { $rival } no halla nada en { FORM($planet, "the") }.

## How a visit to a site ends

race_home_out_of_reach = Ya no llega a casa antes del ocaso.
race_dusk_falls = Cae el ocaso.
race_beats_rival = Mosca llega antes que { $rival }.
race_wins_reward = Puede elegir un premio.
race_wins_two_rewards = Puede elegir dos premios.
race_wins_artifact = El artefacto es suyo.
race_board_is_rivals = El tablero es de { $rival }, y cuesta un corazón.
race_day_lost = Pierde el día, pero el sitio sigue ahí.
race_spared = El dedal frena el mordisco. Pierde el día, pero ningún corazón.
race_day_and_heart_lost = Pierde el día y un corazón. El sitio sigue ahí.
race_leaves_cave = Mosca sale de la cueva con { FORM($items, "the") }.
race_not_at_mouth = Mosca no ha vuelto a la entrada, y sale con lo que trajo.
race_met_grue = Cuesta un corazón. Mosca sale con lo que trajo.

## How the race ends

race_victory_in_showdown = Mosca gana el duelo { $won }–{ $lost }, y la carrera, en { $days ->
    [one] { $days } día
   *[other] { $days } días
}.
race_victory_on_artifacts = Mosca gana la carrera, { $hers } artefactos a { $theirs }, en { $days ->
    [one] { $days } día
   *[other] { $days } días
}.
race_defeat_in_showdown = { $rival } gana el duelo { $lost }–{ $won }, y la carrera, en { $days ->
    [one] { $days } día
   *[other] { $days } días
}.
race_defeat_on_artifacts = { $rival } gana la carrera, { $theirs } artefactos a { $hers }, en { $days ->
    [one] { $days } día
   *[other] { $days } días
}.
race_out_of_hearts = Mosca se queda sin corazones y pierde la carrera el día { $day }.
race_conceded = Mosca abandonó la carrera el día { $day }.

## A finished race, in a record

race_finish_won = Ganada { $hers }–{ $theirs } en { $days ->
    [one] { $days } día
   *[other] { $days } días
}
race_finish_lost = Perdida { $hers }–{ $theirs } en { $days ->
    [one] { $days } día
   *[other] { $days } días
}
race_finish_won_showdown = Duelo ganado { $hers }–{ $theirs } en { $days ->
    [one] { $days } día
   *[other] { $days } días
}
race_finish_lost_showdown = Duelo perdido { $hers }–{ $theirs } en { $days ->
    [one] { $days } día
   *[other] { $days } días
}
race_finish_with_hints = { $finish }, con pistas

## Why something cannot be done

race_refusal_choose_first = Primero toma un premio, o déjalo.
race_refusal_no_reward = No hay premio que elegir.
race_refusal_map_only = Eso es para el mapa, cuando acabe este día.
race_refusal_board_only = Eso es para un tablero, y Mosca no está en uno.
race_refusal_cave_only = Eso es para una cueva, y Mosca no está en una.
race_refusal_no_planet = Por ahí no hay planeta, o no hay ruta hasta él.
race_refusal_not_here = Ese sitio está en otro planeta. Vuela allí primero.
race_refusal_gone = Ese sitio ya no está.
race_refusal_vault_shut = La bóveda se abre cuando una nave tiene cuatro artefactos.
race_refusal_in_showdown = Los tableros del duelo van en orden, y una vez empezado no hay salida.
race_refusal_hold_full = Mosca ya tiene sus cuatro artefactos. El quinto está en la bóveda.
race_refusal_no_offer = Ese premio no existe.
race_refusal_full_hearts = A Mosca no le caben más corazones.
race_refusal_has_charm = Mosca ya tiene ese amuleto.
race_refusal_too_heavy = Eso pesa demasiado para esta nave.
race_refusal_not_carried = Mosca no tiene { $item } que usar aquí.
race_refusal_not_aimed = { CAPITAL(FORM($item, "the")) } funciona por su cuenta.
race_refusal_no_creature = { CAPITAL(FORM($item, "the")) } no se puede usar así. Necesita una rana, una araña o la avispa a { $range } casillas o menos, sin roca en medio y con espacio.
race_refusal_barred = { CAPITAL(FORM($item, "the")) } no se puede usar así.

## Answers to typed commands

race_type_one_of = Escribe { $commands }.
race_commands_gap = {" o "}
race_risks_only_on_board = Solo hay riesgos en un tablero.
race_nothing_to_bump = Para esperar hay que chocar, y aquí no hay con qué.
race_risk_of_command = { $command }: { $risk }.
race_lanes_lead_to = Hay rutas a { FORM($planets, "probe") ->
    [EndsInIo] { FORM($planets, "last") }
   *[other] { FORM($planets, "the") }
}.
race_how_to_take = Escribe take y el número de un premio.
race_does_not_carry = Mosca no lleva eso.
race_no_site_left = No quedan sitios en este planeta.
race_how_to_use = Escribe use, un objeto y una dirección.
race_gear_headings = { CAPITAL(FORM($item, "the")) } admite { $headings }.

## Deeds

race_deed_fly = volar a { FORM($planet, "the") }
race_deed_fly_elsewhere = volar a otro planeta
race_deed_land = aterrizar en { $place ->
    [1] { FORM($kind, "first") }
    [2] { FORM($kind, "second") }
    [3] { FORM($kind, "third") }
   *[0] { FORM($kind, "the") }
}
race_deed_take = tomar { FORM($item, "the") }
race_deed_swap = tomar { FORM($item, "the") } en vez { FORM($held, "of") }
race_deed_take_nothing = no tomar nada
race_deed_use = usar { FORM($item, "the") } { FORM($way, "to") }
race_deed_wait = esperar chocando { FORM($way, "to") }
race_deed_step = ir { FORM($way, "to") }
race_deed_walk = ir { FORM($way, "to") }
race_deed_drop = soltar { FORM($item, "the") }
race_deed_grab = tomar { FORM($item, "the") }
race_deed_leave = salir
race_deed_give_up = abandonar
race_deed_carry_back = llevar { FORM($items, "the") } a la primera sala
race_deed_fetch = seguir y buscar { FORM($items, "the") }
race_deed_fetch_too = seguir y buscar también { FORM($items, "the") }

## These lengthen a deed, and the result is a $deed too

race_deed_for_haul = { $deed }, para salir con { FORM($items, "the") }
race_deed_for_now = { $deed } por ahora, para salir con { FORM($items, "the") }
race_deed_and_spare = { $deed } y salvar un corazón
race_deed_with_home = { $deed }: { $home } de llegar
race_deed_with_chances = { $deed }: { $home } de llegar, { $eaten } de ser devorada

## Hints and odds

race_is_over = La carrera ha terminado.
race_hint_command = Pista: { $command }.
race_best_to = Lo mejor es { $deed }.
race_holding_back = Llegar podría ser más probable, pero no a ese precio.
race_chance_of_winning = La probabilidad de ganar la carrera es de { $chance }.
race_chance_of_home = Desde aquí, el juego perfecto llega a casa el { $chance } de las veces.
race_odds_in_short = { $chance } de ganar la carrera

## The review

race_nothing_to_review = Aún no ha pasado nada.
race_no_costly_decision = Ninguna decisión te costó gran cosa.
race_costliest_decisions = Tus decisiones más caras:
race_when_on_site = Día { $day }, jugada { $turn } en { FORM($planet, "the") }
race_when_on_map = Día { $day }, en { FORM($planet, "the") }
race_moment = { $when }. { $verdict }
race_gave_up_with = { $who ->
    [you] Abandonaste
   *[they] Abandonó
} con { $chance } de ganar.
race_chose_well = { $who ->
    [you] Elegiste
   *[they] Eligió
} { $deed }, y no había nada mucho mejor.
race_chose_to = { $who ->
    [you] Elegiste
   *[they] Eligió
} { $deed }.
race_was_better_to = Era mejor { $deed }.
race_choice_took_chance = Con eso, { $who ->
    [you] tu
   *[they] su
} probabilidad pasó de { $from } a { $to }.
race_luck_took_chance = { $cause }: { $who ->
    [you] tu
   *[they] su
} probabilidad pasó de { $from } a { $to }.
race_luck_took_home = { $cause }: la probabilidad de llegar pasó de { $from } a { $to }.

## Causes of luck

race_cause_risk_lost = Un riesgo del { $risk } que salió mal
race_cause_risk_survived = Un riesgo del { $risk } que salió bien
race_cause_predators = Los pasos de los depredadores
race_cause_find = El hallazgo de la rival
race_cause_miss = El fallo de la rival
race_cause_and_find = { $cause } y el hallazgo de la rival
race_cause_and_miss = { $cause } y el fallo de la rival
race_cause_estimate = Una estimación mejor

## After a board that went wrong

race_move_mattered = La jugada { $turn } fue la clave.
race_no_way_home = Con lo que llevaba no había camino a casa.
race_long_shot = No había jugada mejor, pero era muy difícil. Así se llega a casa el { $chance } de las veces.
race_bad_luck = Mala suerte: no había jugada mejor. Así se llega a casa el { $chance } de las veces.

## A whole race in two sentences

race_began_with = Con juego perfecto, { $who ->
    [you] partías
   *[they] partía
} de { $chance }.
race_moves_and_rolls = { $who ->
    [you] Tus
   *[they] Sus
} jugadas { $share ->
    [none] no costaron casi nada
    [little] costaron un poco
    [much] costaron bastante
   *[most] costaron la mayor parte
}, y los dados fueron { $rolls ->
    [unkind] crueles
    [kind] amables
   *[even] más bien neutros
}.
