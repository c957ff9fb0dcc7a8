## Names

cave_weight = { $pounds } lb
cave_generated_name = { $kind } { $mood }
cave_own_the = { $name }
cave_own_a = { $name }
cave_own_an = { $name }
cave_way_north = norte
    .the = o norte
cave_way_south = sul
    .the = o sul
cave_way_east = leste
    .the = o leste
cave_way_west = oeste
    .the = o oeste
cave_way_up = cima
    .the = cima
cave_way_down = baixo
    .the = baixo
cave_lint = fiapo
    .the = o fiapo
    .a = um fiapo
cave_lint_description = Um tufinho cinza. Sempre tem mais.
cave_lint_described = Fiapo. { cave_lint_description }

## The opening, in a terminal

cave_quest = Traga { $goals } de volta para { FORM($start, "the") }.
cave_quest_goal =
    { $count ->
        [1] { FORM($treasure, "the") }
       *[other] cada { $treasure }
    }
cave_opening = Você tem dois bolsos e aguenta { $limit }. Digite help para ver os comandos.
cave_won_already = Já está tudo aqui. Você venceu!
cave_help =
    go north, south, east, west, up ou down: ir para norte, sul, leste, oeste, cima ou baixo. Basta a inicial em inglês.
    grab NOME: pôr um tesouro no bolso. drop left, drop right, drop NOME: largar um aqui.
    look: descrever a sala. examine NOME: descrever um tesouro. inventory: descrever os bolsos.
    nudge: dizer a ideia, e depois o lugar. hint: dizer o próximo passo. review: após o jogo, julgar cada turno.
    undo, redo, restart, help, quit.

## What happens

cave_went = Você vai para { FORM($way, "the") }.
cave_grabbed = Você larga um fiapo. Você pega { FORM($treasure, "a") }.
cave_dropped = Você larga { FORM($treasure, "a") }.
cave_eaten = Algo no escuro diz “ah, que bom”. O grue devora você.
cave_can_undo = Digite undo para desfazer.
cave_won =
    Tudo de volta, em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }. Você venceu!
cave_ending = O grue põe os óculos escuros e vê o sol nascer pela primeira vez. Diz que só devorava gente porque ninguém trazia bolo. Mosca dá a ele a fatia maior, por via das dúvidas.
cave_the_end = Fim

## What cannot be done

cave_no_exit = Não há saída para { FORM($way, "the") } aqui.
cave_barred_lock = A saída para { FORM($way, "the") } só abre para quem leva { FORM($key, "the") }.
cave_barred_plate =
    A saída para { FORM($way, "the") } só fica aberta enquanto houver { $weight } { FORM($room, "gender") ->
        [m] no
        [f] na
        [mp] nos
        [fp] nas
       *[other] em
    } { $room }.
cave_barred_frail = A saída para { FORM($way, "the") } só aguenta { $limit }. Você leva { $weight }.
cave_barred_dark = Está escuro por ali, e algo lambe os beiços. Vá para { FORM($way, "the") } de novo, se tiver certeza.
cave_not_here = Isso não está aqui.
cave_pockets_full = Seus bolsos estão cheios; que tal largar alguma coisa?
cave_too_heavy = É peso demais para pegar { FORM($treasure, "the") }.
cave_grabbed_lint = Você larga um fiapo. Você pega um fiapo. Nada mudou.
cave_dropped_lint = Você larga um fiapo. Sempre tem mais.

## Looking about

cave_treasure =
    { CAPITAL(FORM($treasure, "a")) } { $is_light ->
        [true] ({ $weight }, ilumina).
       *[false] ({ $weight }).
    }
cave_you_see = Você vê { $treasures }.
cave_seen =
    { FORM($treasure, "a") }{ $number } { $is_light ->
        [true] ({ $weight }, uma luz)
       *[false] ({ $weight })
    }
cave_plate_here = O chão é uma placa que pede { $needed } e tem { $weight } em cima.
cave_exit = A saída para { FORM($way, "the") } { $facts }.
cave_exit_leads = leva para { FORM($room, "the") }
cave_exit_unexplored = não foi explorada
cave_exit_locked = só abre para quem leva { FORM($key, "the") }
cave_exit_plate =
    só fica aberta enquanto houver { $weight } { FORM($room, "gender") ->
        [m] no
        [f] na
        [mp] nos
        [fp] nas
       *[other] em
    } { $room }{ $is_pressed ->
        [true] { " " }(como agora)
       *[false] { "" }
    }
cave_exit_frail = só aguenta { $limit }
cave_exit_dark = é escura
cave_exit_lit = é escura, mas você tem luz
cave_carries = { $explorer } leva { $weight }, de no máximo { $limit }.
cave_pocket_holds =
    Bolso { $pocket ->
        [left] esquerdo
       *[right] direito
    }: { FORM($treasure, "listed") } ({ $weight }).

## Answers to typed commands

cave_verb_what = { CAPITAL($verb) } o quê?
cave_which_way = Digite go north, south, east, west, up ou down.
cave_have_already = Você já tem isso.
cave_one_at_a_time = Pegue uma coisa de cada vez, pelo nome.
cave_none_here = Não há { $name } aqui.
cave_not_carrying = Você não está levando { $name }.
cave_choice = { FORM($treasure, "the") }

## Moves, which stand for $played and $best below

cave_move_go = ir para { FORM($way, "the") }
cave_move_grab = pegar { FORM($treasure, "listed") }{ $number }
cave_move_drop =
    esvaziar o bolso { $pocket ->
        [left] esquerdo
       *[right] direito
    }

## Hints

cave_hint =
    Dica: { $best }. Daqui, dá para vencer a caverna em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
cave_hint_game_over = O jogo acabou.
cave_hint_too_tangled = Esta caverna é enrolada demais para dicas.
cave_hint_place = O lugar que importa: { $room }.
cave_idea_fetch_goal = Agora é hora de buscar { FORM($treasure, "the") }.
cave_idea_fetch_weight = Busque algo que não é objetivo, para deixar numa placa.
cave_idea_fetch_key = Busque algo que não é objetivo, mas abre uma porta.
cave_idea_fetch_light = Busque uma luz.
cave_idea_weigh_plate = O caminho mais curto deixa algo numa placa.
cave_idea_leave_light = Uma luz também funciona no chão. O caminho mais curto deixa uma lá.
cave_idea_come_back = O caminho mais curto larga algo e volta para buscar.
cave_idea_another_trip = O caminho mais curto pede mais de uma viagem. O que você larga no início está a salvo.
cave_idea_leave_behind = O caminho mais curto deixa algo para trás.
cave_idea_go_back = Não há mais nada a buscar. Ache o caminho de volta.

## Dead ends

cave_unwinnable = Não dá para vencer esta caverna: { $cause }.
cave_dead_end = Não dá mais para vencer esta caverna: { $cause }. Você pode desfazer ou reiniciar.
cave_cause_eaten = o grue a devorou
cave_cause_too_heavy = { FORM($treasure, "the") } pesa { $weight }, e o limite é { $limit }
cave_cause_no_way_there = nenhum caminho leva para { FORM($room, "the") }, onde está { FORM($treasure, "the") }
cave_cause_no_way_back =
    não há volta { FORM($room, "gender") ->
        [m] do
        [f] da
        [mp] dos
        [fp] das
       *[other] de
    } { $room } para { FORM($start, "the") }
cave_cause_stranded = nenhuma ordem de lances traz { FORM($treasure, "the") } de volta para { FORM($start, "the") }
cave_cause_not_all = dá para levar cada objetivo para { FORM($start, "the") }, mas nunca todos
cave_cause_cut_off = { FORM($treasure, "the") } está fora de alcance, pois { $barrier }
cave_cause_shut_in = { FORM($treasure, "the") } não tem como voltar, pois { $barrier }
cave_barrier_key =
    a saída { FORM($room, "gender") ->
        [m] do
        [f] da
        [mp] dos
        [fp] das
       *[other] de
    } { $room } para { FORM($way, "the") } exige { FORM($key, "the") }
cave_barrier_weight =
    a saída { FORM($room, "gender") ->
        [m] do
        [f] da
        [mp] dos
        [fp] das
       *[other] de
    } { $room } para { FORM($way, "the") } exige mais peso { FORM($plate, "gender") ->
        [m] no
        [f] na
        [mp] nos
        [fp] nas
       *[other] em
    } { $plate }
cave_barrier_light =
    a saída { FORM($room, "gender") ->
        [m] do
        [f] da
        [mp] dos
        [fp] das
       *[other] de
    } { $room } para { FORM($way, "the") } é escura, e ela não tem como obter luz
cave_barrier_strength =
    a saída { FORM($room, "gender") ->
        [m] do
        [f] da
        [mp] dos
        [fp] das
       *[other] de
    } { $room } para { FORM($way, "the") } só aguenta { $limit }

## The review

cave_turn_fatal = O turno { $turn } ({ $played }) tornou a vitória impossível.
cave_turn_fatal_better = O turno { $turn } ({ $played }) tornou a vitória impossível; era melhor { $best }.
cave_turn_costly =
    O turno { $turn } ({ $played }) custou { $wasted ->
        [1] { $wasted } turno
       *[other] { $wasted } turnos
    }.
cave_turn_costly_better =
    O turno { $turn } ({ $played }) custou { $wasted ->
        [1] { $wasted } turno
       *[other] { $wasted } turnos
    }; era melhor { $best }.
cave_turn_too_late = O turno { $turn } ({ $played }) já não fazia diferença.
cave_turn_too_tangled = O turno { $turn } ({ $played }) é enrolado demais para julgar.
cave_turn_shortest = O turno { $turn } ({ $played }) foi dos melhores.
cave_summary_hopeless = Ninguém venceria esta caverna.
cave_summary_unknown = Esta caverna é grande demais para resolver, então não tem par.
cave_summary_lost = Em caverna não há sorte: a derrota veio no turno { $turn }.
cave_summary_par =
    Pura habilidade: o par é { $par ->
        [1] { $par } turno
       *[other] { $par } turnos
    }.
cave_summary_over_par = Em caverna não há sorte. Foram { $turns } turnos, e o par é { $par }.
cave_all_back = Tudo salvo
cave_to_go =
    { $turns ->
        [1] Falta { $turns } turno
       *[other] Faltam { $turns } turnos
    }, no mínimo
cave_hopeless = Não dá para vencer
cave_too_large = Grande demais

## The screen

cave_generated_caption = gRUe · { $difficulty } · semente { $seed }
cave_next = Próxima
cave_tally_turn = Turno { $turn }
cave_tally_par = Par { $par }
cave_tally_hopeless = Sem solução
cave_tally_solving = Pensando…
cave_key_go = Ir
cave_key_pick = Focar
cave_key_grab = Pegar
cave_key_drop = Largar
cave_button_go = Ir para { FORM($way, "the") }
cave_button_grab = Pegar { $treasure }, { $weight }
cave_tag_load = { $pounds } de { $needed }
cave_tag_pressed = Acionada
cave_tag_dark = Escuro
cave_more = Mais { $count }
cave_pockets = Bolsos de { $explorer }
cave_of_at_most = de no máximo
cave_swap = Trocar

## The line under the room

cave_offer_swap = Seus bolsos estão cheios. Escolha qual esvaziar para pegar { FORM($treasure, "the") }.
cave_swapped = Você larga { FORM($left, "the") } e pega { FORM($taken, "the") }.
cave_picked_up = Você pega { FORM($treasure, "the") }.
cave_pocket_empty = Esse bolso está vazio.
cave_only_lint = É só um fiapo, não vale um bolso.
cave_very_dark = Estava mesmo muito escuro.
cave_no_safe_way = Não há caminho aberto e seguro até lá.

## The result

cave_lost_title = Glup!
cave_lost_detail = O grue devorou { $explorer }. Ele nunca chega perto da luz.
cave_won_title = Isso aí!
cave_won_deed =
    { $explorer } trouxe tudo de volta em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
cave_star_won =
    Tudo
    salvo
cave_star_near =
    Em até
    { $turns } turnos
cave_star_par =
    Par:
    { $turns } turnos
cave_at_par = Esse é o par. Não há caminho mais curto.
cave_over_par =
    { $over ->
        [1] { $over } turno
       *[other] { $over } turnos
    } acima do par.
cave_over_par_best =
    { $over ->
        [1] { $over } turno
       *[other] { $over } turnos
    } acima do par: seu recorde.
cave_your_best = Seu recorde é { $best }.
