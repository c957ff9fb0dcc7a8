## Headlines above the review's graph

meadow_review_home = En casa
meadow_review_eaten = Devorada
meadow_review_next_turn = Próximo turno: { $chance } seguro
meadow_review_to_get_home = { $chance } de llegar a casa

## One move

meadow_review_a_wait = esperar
meadow_review_waiting = esperar
meadow_review_going = ir { FORM($way, "to") }
meadow_review_a_percentage = { $percentage }
meadow_review_no_way_out = En la jugada { $number } ya no había salida.
meadow_review_safe = La jugada { $number } ({ $made }) era segura.
meadow_review_best = La jugada { $number } ({ $made }) era la mejor, con { $chance } de probabilidad.
meadow_review_as_good = La jugada { $number } ({ $made }) era de las mejores, con { $chance } de probabilidad.
meadow_review_looks_as_good = La jugada { $number } ({ $made }) parece de las mejores, con { $chance } de probabilidad.
meadow_review_ticked = La jugada { $number } ({ $made }) era segura ese turno.
meadow_review_least_risk = La jugada { $number } ({ $made }) tenía un riesgo de { $risk }, el menor posible.
meadow_review_needless_risk = La jugada { $number } ({ $made }) tenía un riesgo de { $risk }; { $better } arriesgaba menos.
meadow_review_certain_death = La jugada { $number } ({ $made }) era mortal; lo seguro era { $better }.
meadow_review_no_way_home = La jugada { $number } ({ $made }) cerró el camino a casa; lo seguro era { $better }.
meadow_review_ticked_no_way_home = La jugada { $number } ({ $made }) parecía segura, pero cerró el camino a casa; lo seguro era { $better }.
meadow_review_gamble = La jugada { $number } ({ $made }) arriesgó un { $risk }; lo seguro era { $better }.
meadow_review_ticked_gamble = La jugada { $number } ({ $made }) parecía segura, pero tenía un { $risk } de acabar en trampa; lo seguro era { $better }.
meadow_review_cut = La jugada { $number } ({ $made }) bajó la probabilidad de { $from } a { $to }; lo mejor era { $better }.
meadow_review_ticked_cut = La jugada { $number } ({ $made }) parecía segura, pero bajó la probabilidad de { $from } a { $to }; lo mejor era { $better }.
meadow_review_likely_ticked_cut = La jugada { $number } ({ $made }) parecía segura, pero bajó la probabilidad de { $from } a { $to }; parecía mejor { $better }.
meadow_review_likely_eaten = Por la jugada { $number } ({ $made }) se comieron a Mosca; parecía mejor { $better }.
meadow_review_likely_cut = La jugada { $number } ({ $made }) tenía un riesgo de { $risk } y bajó la probabilidad de { $from } a { $to }; parecía mejor { $better }.

## What the rolls then did

meadow_review_let_off = Los dados la perdonaron.
meadow_review_kind_rolls = Los dados subieron la probabilidad a { $chance }.
meadow_review_rolls_against = Tuvo los dados en contra.
meadow_review_bad_rolls = Los dados bajaron la probabilidad a { $chance }.

## The whole game

meadow_review_in_short = En resumen: { $summary }
meadow_review_you_got_away = Te salió bien.
meadow_review_they_got_away = Le salió bien.
meadow_review_your_skill = Pura habilidad: no dejaste nada al azar.
meadow_review_their_skill = Pura habilidad: no dejó nada al azar.
meadow_review_no_luck_needed = El intento ganador no dejó nada al azar.
meadow_review_lucky = El juego perfecto tenía { $chance } de ganar, y los dados ayudaron.
meadow_review_likely_lucky = Sin errores claros y con suerte: aquí el buen juego gana { $chance }.
meadow_review_always_least_risk = Cada jugada tuvo el menor riesgo posible.
meadow_review_hopeless = Nadie habría ganado este tablero.
meadow_review_blameless_loss = Mala suerte: no fue por un error, y aquí el juego perfecto gana { $chance }.
meadow_review_best_loss = Mala suerte: cada jugada fue la mejor, y aquí el juego perfecto gana { $chance }.
meadow_review_good_loss = Mala suerte: cada jugada fue de las mejores, y aquí el juego perfecto gana { $chance }.
meadow_review_likely_unlucky = Parece mala suerte: { $has_mistakes ->
    [true] no fue por un error
   *[false] no hubo errores claros
}, pero un riesgo de { $risk } salió mal. Aquí el buen juego gana { $chance }.
meadow_review_likely_cornered = Parece mala suerte: { $has_mistakes ->
    [true] no fue por un error
   *[false] no hubo errores claros
}, pero los dados la acorralaron. Aquí el buen juego gana { $chance }.
meadow_review_cornered = La última jugada tenía el menor riesgo, pero Mosca estaba acorralada.

## A table of three rows, each with a name and a short figure

meadow_review_opening = Probabilidad inicial
meadow_review_moves = Tus jugadas
meadow_review_moves_cost = costaron { $amount }
meadow_review_moves_unclear = sin errores claros
meadow_review_moves_free = sin costo
meadow_review_rolls = Los dados
meadow_review_rolls_slight = apenas contaron
meadow_review_rolls_none = no influyeron
meadow_review_rolls_added = sumaron { $amount }
meadow_review_rolls_cost = costaron { $amount }
meadow_review_row = { $name }: { $figure }.

## A trap

meadow_trap_unseen = La jugada { $number } parecía segura, y en pocos turnos no se ve lo que costó.
meadow_trap_eaten_by_rolls = La jugada { $number } parecía segura, pero con estos dados se comen a Mosca en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
meadow_trap_eaten = La jugada { $number } parecía segura, pero tras ella se comen a Mosca en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
meadow_trap_trouble_by_rolls = La jugada { $number } parecía segura, pero con estos dados Mosca está en apuros en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
meadow_trap_trouble = La jugada { $number } parecía segura, pero tras ella Mosca está en apuros en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
meadow_trap_opening = La marca verde solo cubre un turno. Mira lo que viene después.
meadow_trap_waits = { $stage ->
    [first] Espera.
    [doomed] Sin nada que perder, espera.
   *[best] Hace lo que puede: espera.
}
meadow_trap_goes_onto_web = { $stage ->
    [first] Va
    [doomed] Sin nada que perder, va
   *[best] Hace lo que puede: va
} { FORM($way, "to") } y cae en una telaraña.
meadow_trap_pushes = { $stage ->
    [first] Empuja
    [doomed] Sin nada que perder, empuja
   *[best] Hace lo que puede: empuja
} un guijarro { FORM($way, "to") }.
meadow_trap_goes = { $stage ->
    [first] Va
    [doomed] Sin nada que perder, va
   *[best] Hace lo que puede: va
} { FORM($way, "to") }.
meadow_trap_second_move = Así { $is_alone ->
    [true] { FORM($predator, "the") }
   *[false] { FORM($predator, "a") }
} mueve otra vez, y se la come.
meadow_trap_eats = { $is_alone ->
    [true] { CAPITAL(FORM($predator, "the")) }
   *[false] { CAPITAL(FORM($predator, "a")) }
} se la come.
meadow_trap_flytrap_eats_her = Una carnívora se la come.
meadow_trap_flytrap_eats_predator = Una carnívora se come a un depredador.
meadow_trap_one_prowl = { CAPITAL($clause) }.
meadow_trap_two_prowls = { CAPITAL($first) } y { $second }.
meadow_trap_predator_swoops = { $is_alone ->
    [true] { FORM($predator, "the") }
   *[false] { FORM($predator, "a") }
} se lanza
meadow_trap_predator_goes = { $is_alone ->
    [true] { FORM($predator, "the") }
   *[false] { FORM($predator, "a") }
} se mueve ({ $ways })
meadow_trap_no_tick = Ya no hay jugada sin riesgo.
meadow_trap_no_way_home = Ya no hay camino a casa.
meadow_trap_chance = Su probabilidad es de { $chance }.

## Why a player's own board cannot be won for certain

meadow_unfair_crumb = No puede posarse en la miga de { $place }.
meadow_unfair_crumbs = Ninguna ruta toma todas las migas y llega a casa.
meadow_unfair_with_gates_open = Ninguna ruta llega a casa, ni con las rejas abiertas.
meadow_unfair_unharmed = Ninguna ruta llega a casa, ni sin nadie que se la coma.
meadow_unfair_cut_off = Las rocas o el viento la separan de casa.
meadow_unfair_gates_shut = Haga lo que haga, no puede cruzar las rejas.
meadow_unfair_blocked = Haga lo que haga, no despeja el camino a casa.
meadow_unfair_stranding = Los dados pueden dejarla viva y sin camino a casa.
meadow_unfair_best_play = El juego perfecto{ $turns ->
    [0] : { $ways }.
    [one] {" "}sigue { $turns } turno, y luego: { $ways }.
   *[other] {" "}sigue { $turns } turnos, y luego: { $ways }.
}
meadow_unfair_shortest = No hay camino seguro. El más corto{ $turns ->
    [0] : { $ways }.
    [one] {" "}sigue { $turns } turno, y luego: { $ways }.
   *[other] {" "}sigue { $turns } turnos, y luego: { $ways }.
}
meadow_unfair_flytrap = La carnívora se la come.
meadow_unfair_eats = { CAPITAL(FORM($predator, "the")) } se la come.
meadow_unfair_lands = { CAPITAL(FORM($predator, "the")) } puede caerle encima.
meadow_unfair_goes = { CAPITAL(FORM($predator, "the")) } puede moverse ({ $ways }) y comérsela.
