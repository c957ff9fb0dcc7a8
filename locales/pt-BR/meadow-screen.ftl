## The bar of keys

board_key_fly = Voar
board_key_peek = Espiar
board_key_odds = Chance
board_key_guide = Guia

## The corner above the board

board_tally_turn = Turno { $turn }
board_tally_before_move = Antes do lance { $number }
board_tally_end = Fim
board_tally_what_if = E se…
board_tally_crumbs = { $taken } de { $crumbs }

## The panel of odds

board_odds_heading = Chance de chegar em casa
board_odds_working = Calculando…
board_odds_too_large = Esta fase é grande demais para resolver. As marcas junto a Mosca ainda valem.
board_odds_home = Em casa
board_odds_eaten = Devorada
board_odds_good_play = com bom jogo
board_odds_best_play = com jogo ideal
board_odds_seems_cut = Lance { $number } parece baixar a chance
board_odds_lowered = O lance { $number } baixou a chance
board_verdict_too_large = Fase grande demais para resolver
board_verdict_unwinnable = Não dá para vencer esta fase
board_verdict_fair = Fase comprovadamente justa
board_verdict_luck = Esta fase pede alguma sorte
board_graph_estimated = ~ estimado

## What each star asks for, in exactly two lines of about 10 letters

board_star_home =
    Chegar
    em casa
board_star_no_risk =
    Não
    arriscar
board_star_turns =
    Em até
    { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }
board_star_in_one_line = { $first } { $second }

## The guide

board_guide_thinking = Pensando…
board_guide_unwinnable = Não dá para vencer esta fase, faça Mosca o que fizer.
board_guide_hopeless = Daqui não dá mais para chegar em casa. Desfaça ou reinicie.
board_guide_nobody_moves = Nenhum predador andaria. Espie de novo para ver outro lado, ou voe.
board_guide_touch = Toque num quadrado ou deslize para voar. Segure para espiar.
board_guide_marks = Sinal verde: seguro neste turno. Número: a chance de ser devorada.
board_guide_bump = Bata na borda ou numa rocha para esperar um turno.
board_warning_wasp = A vespa venceria! Aperte de novo para confirmar.
board_warning_culprit = { CAPITAL(FORM($culprit, "a")) } devoraria Mosca ali! Aperte de novo para confirmar.
board_warning_eaten = Mosca seria devorada ali! Aperte de novo para confirmar.
board_stranded = Mosca não tem mais como chegar.
board_undo_moves =
    Voltar { $moves ->
        [1] { $moves } lance
       *[other] { $moves } lances
    }

## Peeking at a move

board_peek_off = Os passos dos predadores estão desligados em Ajustes.
board_peek_would_eat = { CAPITAL(FORM($culprit, "a")) } a devoraria ali.
board_peek_could_eat = { CAPITAL(FORM($culprit, "a")) } poderia devorá-la ali, depois que os outros andassem.
board_peek_would_feed_flytrap = { CAPITAL(FORM($predator, "a")) } cairia numa carnívora e viraria almoço.
board_peek_could_feed_flytrap = { CAPITAL(FORM($predator, "a")) } poderia cair numa carnívora e virar almoço.
board_peek_pebble_sinks = A pedrinha afundaria, aterrando a água.
board_peek_pebble_swallowed = A carnívora engoliria a pedrinha, e as duas sumiriam.
board_peek_pebble_on_plate = A pedrinha manteria a placa acionada.
board_peek_pebble_rolls = A pedrinha rolaria um quadrado. Não dá para puxar de volta.
board_peek_lands_anywhere = { CAPITAL(FORM($predator, "a")) } pode pousar em qualquer quadrado, por isso não tem setas.
board_peek_red_arrow_stings = A vespa poderia seguir uma seta vermelha e ferroá-la.
board_peek_red_arrow_eats = { CAPITAL(FORM($predator, "the")) } poderia seguir uma seta vermelha e devorá-la.
board_peek_twice = Cada predador andaria duas vezes.
board_peek_toss_up = Dois passos aproximariam a aranha. Ela escolhe um ao acaso.
board_peek_stuck = { CAPITAL(FORM($predator, "the")) } mais perto dela não sairia do lugar.
board_peek_one_step = { CAPITAL(FORM($predator, "the")) } mais perto dela só teria um passo possível.
board_peek_at_random = { CAPITAL(FORM($predator, "a")) } segue uma das suas setas, ao acaso.

## The result

board_eaten_title = Glup!
board_eaten = { CAPITAL(FORM($predator, "a")) } devorou Mosca no turno { $turn }.
board_snapped_title = Nhac!
board_snapped = Uma carnívora devorou Mosca no turno { $turn }.
board_won_title = Em casa!
board_won =
    Mosca chegou em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.

## The review

board_review_move = Lance
board_review_risks = Riscos
board_review_show_why = Por quê?
board_review_back_to_safety = Sair do perigo
board_review_back_to_move = Voltar ao lance { $number }
board_tag_yours = Seu
board_tag_better = Melhor

## "Show why"

board_trap_could_happen = O que pode acontecer
board_trap_comes_next = O que vem depois
board_trap_looking = Procurando a cilada…
board_trap_turn = Turno
board_trap_place = { $turn } de { $turns }
