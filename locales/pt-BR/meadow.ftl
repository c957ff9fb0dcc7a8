## Places

meadow_place = linha { $row }, coluna { $column }
meadow_bearing_leg = { $count } para { FORM($way, "the") }
meadow_bearing_here = aqui
meadow_up_right = cima-direita
    .the = cima e à direita
meadow_down_left = baixo-esquerda
    .the = baixo e à esquerda
meadow_up_left = cima-esquerda
    .the = cima e à esquerda
meadow_down_right = baixo-direita
    .the = baixo e à direita

## Things as they are just now

meadow_the_edge = borda
    .the = a borda
    .a = uma borda
meadow_open_gate = portão aberto
    .the = o portão aberto
    .a = um portão aberto
meadow_shut_gate = portão fechado
    .the = o portão fechado
    .a = um portão fechado
meadow_pebble_on_a_plate = pedrinha na placa
    .the = a pedrinha na placa
    .a = uma pedrinha na placa
meadow_fixed_pebble = pedrinha emperrada
    .the = a pedrinha emperrada
    .a = uma pedrinha emperrada

## The terminal's opening and help

meadow_help =
    up, down, left, right: voar um quadrado (cima, baixo, esquerda, direita). Bater na borda ou numa rocha espera um turno; numa pedrinha, empurra.
    look: dizer onde está cada coisa e o que faz. Linhas e colunas contam do 0, do canto superior esquerdo.
    nudge: dizer a ideia, e depois o lugar. hint: dizer o melhor lance.
    risk: dizer a chance de ser devorada neste turno, em cada lance. review: após o jogo, separar habilidade de sorte.
    undo, redo, restart, help, quit.
meadow_legend = Na grade, M é Mosca, { $symbols }.
meadow_legend_entry = { $symbol } { $thing }
meadow_goal =
    Leve Mosca para casa. O campo tem { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    } por { $columns ->
        [1] { $columns } coluna
       *[other] { $columns } colunas
    }. Digite help para ver os comandos.
meadow_go_where = Digite up, down, left ou right.
meadow_game_over = O jogo acabou.

## What happened in a turn

meadow_uses = Ela usa { FORM($gear, "the") }.
meadow_pushes = Mosca empurra a pedrinha para { FORM($way, "the") }.
meadow_pebble_sinks = A pedrinha afunda e aterra a água.
meadow_pebble_swallowed = Uma carnívora engole a pedrinha e some.
meadow_flies_to = Mosca voa para { FORM($way, "the") }, até a { $place }.
meadow_flies = Mosca voa para { FORM($way, "the") }.
meadow_bumps_wasp = Mosca bate na vespa e espera.
meadow_bumps = Mosca bate em { FORM($thing, "a") } e espera.
meadow_bumps_edge = Mosca bate na borda e espera.
meadow_blown = O vento a leva para { FORM($way, "the") }.
meadow_slides = Ela desliza no gelo para { FORM($way, "the") }.
meadow_ushered = A lanterna a guia para dentro.
meadow_displaced = Isso põe uma criatura na { $place }.
meadow_caught = { CAPITAL(FORM($predator, "the")) } está no pote.
meadow_charmed = Com { FORM($charm, "the") }, os predadores perdem a rodada.
meadow_outflown = A vespa chega primeiro.
meadow_takes_last_crumb = Ela pega a última migalha. A casa abriu!
meadow_takes_crumb = Ela pega uma migalha.
meadow_stuck = { CAPITAL(FORM($thing, "a")) } a prende, e os predadores andam duas vezes.
meadow_stilts_are_slow = A perna de pau é lenta, e os predadores andam duas vezes.
meadow_slips = Com o óleo, ela escapa da teia.
meadow_flytrap_sprung = A carnívora na { $place } come { FORM($predator, "a") } e some.
meadow_gates_open = Uma placa é acionada, e os portões abrem.
meadow_gates_shut = Nenhuma placa está acionada, e os portões vazios fecham.
meadow_gate_shuts = O portão na { $place } fecha.
meadow_snapped = A carnívora na { $place } a abocanha.
meadow_tongue = Uma língua comprida dispara.
meadow_got_home =
    Ela chegou em casa, em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
meadow_stung = A vespa na { $place } a ferroa.
meadow_eaten = { CAPITAL(FORM($predator, "the")) } na { $place } a devora.
meadow_you_win = Você venceu!
meadow_you_lose = Você perdeu.

## Where everything is

meadow_situation = Turno { $turn }. Mosca está na { $place }. Casa: { $bearing }.
meadow_sighting = { CAPITAL($thing) }: { $bearing }.
meadow_more_sightings = E mais { $count }, ao longe.
meadow_beside = Ao lado dela: { $neighbours }.
meadow_neighbour = { $way }, { $thing }
meadow_neighbour_gap = { "; " }

## What her gear is still doing

meadow_spell_stilled =
    Os predadores perdem { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
meadow_spell_peppered =
    As aranhas fogem por { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
meadow_spell_decoy =
    As aranhas vão atrás da isca por { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }.
meadow_wasp_waits =
    A vespa espera { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.

## Each move's risk

meadow_risks = O risco de ser devorada neste turno: { $risks }.
meadow_risk = { $way } { $chance }
meadow_risk_from = { $way } { $chance } ({ $thing })

## What each thing does

meadow_guide_grass = Chão livre. Cada passo muda a cor do quadrado de Mosca.
meadow_guide_start = Onde Mosca começa.
meadow_guide_home = A casa. Chegue nela para vencer, mesmo com predador à porta.
meadow_guide_rock = A rocha barra todo mundo. Bata nela para esperar um turno.
meadow_guide_water = Aranhas não cruzam a água. Os outros, sim.
meadow_guide_bramble = Sapos não pulam no espinheiro, mas a língua ainda alcança.
meadow_guide_web = Pouse numa teia, e os predadores andam duas vezes.
meadow_guide_wind = O vento leva Mosca mais um quadrado. Só conta onde ela pousa.
meadow_guide_crumb = A casa só abre quando não sobra migalha.
meadow_guide_flytrap = A planta carnívora come o primeiro que parar nela, até predador, e depois some.
meadow_guide_pebble = Mosca empurra a pedrinha, que aterra água, alimenta carnívora e aciona placa.
meadow_guide_plate = Predador ou pedrinha na placa abre todos os portões. Mosca é leve demais.
meadow_guide_gate = O portão é como rocha, a menos que haja placa acionada ou alguém nele.
meadow_guide_frog = O sapo pula ao acaso e come no próprio quadrado e nos quatro vizinhos.
meadow_guide_spider = A aranha anda rumo a Mosca e, entre dois caminhos, pega qualquer um. Nunca contorna nada.
meadow_guide_bird = O pássaro pousa em qualquer quadrado, até no de Mosca. Corra!
meadow_guide_wasp = A vespa também voa para a casa. Bloqueia e é bloqueada, e os itens a afetam.
meadow_guide_chameleon = O camaleão come na linha e na coluna dele, até rocha, pedrinha, portão fechado ou predador.

## Hints

meadow_best_wait = Melhor esperar: bata para onde a seta aponta.
meadow_best_push = Melhor empurrar a pedrinha para { FORM($way, "the") }.
meadow_best_go = Melhor ir para { FORM($way, "the") }.
meadow_hint = Dica: { $way }. A chance de chegar em casa é de { $chance }.
meadow_hint_guess = Dica: { $way }. Este mundo é grande demais para resolver, então é só um palpite.
meadow_no_way_in_sight = Nenhum caminho de casa à vista.
meadow_no_way_in_sight_now = Nenhum caminho de casa à vista. Você pode desfazer ou reiniciar.
meadow_stranded = Não dá mais para chegar em casa. Você pode desfazer ou reiniciar.
meadow_unwinnable = Não dá para vencer esta fase.

## A nudge's idea, which comes before the hint

meadow_idea_flytrap_spider = A carnívora também come aranhas. Leve uma até ela.
meadow_idea_flytrap = A carnívora também come { FORM($predator, "a") }. Tenha paciência.
meadow_idea_plate_spider = Uma aranha na placa abre os portões para você.
meadow_idea_plate = { CAPITAL(FORM($predator, "a")) } na placa abre os portões. Prepare-se.
meadow_idea_hide = O camaleão não enxerga além de outro predador. Mantenha um entre vocês.
meadow_idea_fill_water = Uma pedrinha aterra a água.
meadow_idea_feed_flytrap = A carnívora engole uma pedrinha, e depois some.
meadow_idea_hold_plate = Uma pedrinha aciona a placa pelo tempo que você quiser.
meadow_idea_move_pebble = A pedrinha é rocha para todos, menos você. Empurre-a para onde ajude.
meadow_idea_strand_by_water = Uma aranha pode empacar na beira da água. Leve-a até lá.
meadow_idea_strand_by_rock = Uma aranha pode empacar atrás de uma rocha. Leve-a até lá.
meadow_idea_keep_spider = Dá para manter uma aranha presa onde está. Cuidado para não tirá-la de lá.
meadow_idea_wait_once = Conte com uma espera. Um lance que não sai do lugar também gasta um turno.
meadow_idea_wait = Conte com algumas esperas. Um lance que não sai do lugar também gasta um turno.
meadow_idea_fly_away = Primeiro, afaste-se da casa.
meadow_idea_far_crumb = Não comece pela migalha mais próxima.
meadow_idea_cross_web = Nem toda teia é cilada. Você vai pousar em uma.
meadow_idea_ride_wind = Deixe o vento levar você por um trecho.
meadow_idea_keep_going = Uma aranha às suas costas só pode seguir você, então não pare.
meadow_idea_shake_off = Deixe uma aranha para trás. Dali, ela só pode seguir você.
meadow_idea_keep_off = { CAPITAL(FORM($predator, "a")) } pode chegar perto. Evite os quadrados que ficam a um passo do bicho.
meadow_idea_get_past = O difícil é passar por { FORM($predator, "a") }. Deixe espaço para o passo e também para o alcance.
meadow_idea_hurry_to_crumb = O pássaro pousa em qualquer lugar, então todo turno é um risco. Corra para uma migalha.
meadow_idea_hurry_home = O pássaro pousa em qualquer lugar, então todo turno é um risco. Corra para casa.
meadow_idea_on_to_crumb = Por ora, nenhum predador no caminho. Vá até uma migalha.
meadow_idea_on_home = Por ora, nenhum predador no caminho. Vá para casa.

## A nudge's place

meadow_ringed_square = o quadrado marcado
meadow_clue_pass = Seu caminho leva até { $square }.
meadow_clue_wait = O lugar de esperar é { $square }.
meadow_clue_lure = Leve uma aranha até { $square }.
meadow_clue_push = Empurre uma pedrinha até { $square }.
meadow_clue_watch = Espere um predador ir até { $square }.
