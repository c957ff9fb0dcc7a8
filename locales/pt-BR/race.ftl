## The terminal's opening and help

race_title = A Corrida. Patente { $rank }, { $name }: { $twist }
race_title_with_seed = A Corrida, semente { $seed }. Patente { $rank }, { $name }: { $twist }
race_goal = Junte itens, amuletos e artefatos, e vença a rival no cofre, lá no fim.
race_goal_without_vault = Pegue 5 artefatos antes da rival.
race_first_commands = Digite look para ver o mapa, e help para os comandos.
race_opening_ship = Mosca pilota { FORM($ship, "the") }.
race_opening_rival = A rival é { $rival }.
race_help =
    No mapa: moveto NOME: voar um trecho. movein, moveout: voar pelo primeiro. land N: pousar num local daqui.
      Cada ação leva um dia, e depois a rival age. look: listar os planetas. look N, look PLANETA: descrever locais.
      As chances são exatas, para o jogo ideal com o que Mosca leva.
    Numa fase: up, down, left, right, ou wait junto a uma borda ou rocha. use NOME DIREÇÃO: usar um item, como em "use clover up-left". risk: o risco de cada lance.
      Cada item funciona uma vez por fase. A casa paga, a noite custa o dia, e ser devorada custa também um coração.
    Num prêmio: take N, ou take N for NOME para dizer o que ela larga. leave: não pegar nada.
    Numa caverna: go north, grab NOME, drop left, examine NOME e inventory, como em gRUe.
      leave: sair da primeira sala com os itens que leva, ou de qualquer outra com o que trouxe.
    O cofre abre quando uma das naves tem quatro artefatos. Para vencer, chegue antes da vespa em duas das três fases dele. Os itens também a afetam.
      Quem tem mais artefatos larga dois turnos à frente por artefato, e a luz do dia de Mosca cresce ou encolhe o mesmo tanto. Cada fase perdida custa um coração.
      leave: desistir de uma das fases dele.
    Em qualquer lugar: look, hint, odds, review, help, quit, e give up para encerrar a corrida como derrota. Não há undo nem restart.

## How the race stands

race_standing =
    Dia { $day }. Mosca tem { $artifacts ->
        [1] { $artifacts } artefato
       *[other] { $artifacts } artefatos
    } e { $hearts ->
        [1] { $hearts } coração
       *[other] { $hearts } corações
    }, e está com { FORM($items, "the") }. { $rival } tem { $rival_artifacts }.
race_daylight_figure = Luz do dia: { $turns }.
race_daylight_left =
    { $turns ->
        [1] Resta { $turns } turno
       *[other] Restam { $turns } turnos
    } de luz do dia.
race_daylight_at_first =
    { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    } de luz do dia.
race_cave_turns_left =
    { $turns ->
        [1] Resta { $turns } turno
       *[other] Restam { $turns } turnos
    }.
race_lead_level = Elas largam juntas.
race_lead_hers =
    Mosca larga { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    } à frente.
race_lead_rivals =
    { $rival } larga { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    } à frente.
race_showdown_stands = O duelo está { $won }–{ $lost }.

## What the rival will do next

race_tonight_flies = Esta noite { $rival } voa para { FORM($planet, "the") }.
race_rival_waits_here =
    { $rival } espera aqui. O duelo começa em até { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }.
race_rival_waits_afar =
    { $rival } espera no cofre, a { $flights ->
        [1] { $flights } voo
       *[other] { $flights } voos
    } daqui. Em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    } ele puxa Mosca, com um turno de atraso por voo que faltar.
race_tonight_searches =
    Esta noite { $rival } tem { $chance } de chance de pegar o artefato { FORM($planet, "gender") ->
        [m] do
        [f] da
       *[other] de
    } { $planet }.
race_tonight_may_open_vault =
    Esta noite { $rival } tem { $chance } de chance de pegar o artefato { FORM($planet, "gender") ->
        [m] do
        [f] da
       *[other] de
    } { $planet } e abrir o cofre.
race_tonight_may_win =
    Esta noite { $rival } tem { $chance } de chance de pegar o artefato { FORM($planet, "gender") ->
        [m] do
        [f] da
       *[other] de
    } { $planet } e vencer.

## The map in the terminal

race_note_mosca_here = Mosca está aqui
race_note_rival_here = { $rival } está aqui
race_note_rule = { FORM($rule, "note") }
race_note_leads_to = leva para { FORM($planets, "the") }
race_note_back_to = volta para { FORM($planets, "the") }
race_note_gap = { "; " }
race_planet_with_notes = { $planet } ({ $notes })
race_planet_heading = { $heading }:
race_planet_is_bare = { $heading }: não resta nada.
race_site_without_room = { $number }: um artefato, mas ela não tem mais espaço.
race_site_with_chance = { $number }: { $chance } de chegar, valendo { $pay }.
race_site_and_pay = { $site }: { $pay }.
race_site_name = { $planet } { $number }

## What a site pays

race_pay_artifact = um artefato
race_pay_one_of = { $items } (leve um)
race_pay_two_of = { $items } (leve dois)
race_pay_cave = uma caverna com { $items }
race_pay_showdown = uma vitória no duelo

## Kinds of site

race_site_kind_artifact = artefato
    .the = o artefato
    .gender = m
    .first = primeiro artefato
    .second = segundo artefato
    .third = terceiro artefato
race_site_kind_gift = presente
    .the = o presente
    .gender = m
    .first = primeiro presente
    .second = segundo presente
    .third = terceiro presente
race_site_kind_double_gift = presente duplo
    .the = o presente duplo
    .gender = m
    .first = primeiro presente duplo
    .second = segundo presente duplo
    .third = terceiro presente duplo
race_site_kind_cave = caverna
    .the = a caverna
    .gender = f
    .first = primeira caverna
    .second = segunda caverna
    .third = terceira caverna
race_site_kind_showdown = duelo
    .the = o duelo
    .gender = m

## A site, seen from afar

race_site_gone = { $site } já se foi.
race_with_item = Com { FORM($item, "the") }: { $changes }
race_best_play_with = Jogo ideal com { FORM($items, "the") }: casa { $home }, noite { $dusk }, mordida { $eaten }.

## A cave's plan

race_plan_room = { $room }: { $notes }
race_plan_treasure = { FORM($item, "listed") } ({ $weight })
race_plan_exit = { $way }, para { FORM($room, "the") }
race_plan_locked = trancada
race_plan_frail = aguenta { $weight }
race_plan_dark = escura

## Rewards on offer

race_take_one = Leve um, ou digite leave. Os bolsos aguentam { $weight }.
race_numbered_offer = { $number }. { $offer }
race_cannot_take = Ela não pode levar isso.
race_command_and_effect = { $command }: { $effect }
race_gives_up_items = Ela larga { FORM($items, "the") }.
race_board_change = { $site } de { $now } para { $then }
race_board_changes = { $changes }.
race_no_board_changes = Nenhuma fase próxima ou do cofre muda.

## What happens

race_cave_quest = Volte aqui em até { $turns } turnos para ficar com o que ela leva.
race_cave_quest_untimed = Traga itens de volta a esta sala e digite leave.
race_mosca_flies = Mosca voa para { FORM($planet, "the") }.
race_mosca_lands = Mosca pousa em { $site }, { FORM($kind, "the") }.
race_mosca_takes = Mosca pega { FORM($item, "the") }.
race_mosca_leaves_item = Ela deixa { FORM($item, "the") } para trás.
race_mosca_passes = Mosca deixa o resto.
race_mosca_opens_vault = O quarto artefato dela abre o cofre! O quinto está lá dentro.
race_rival_draws_level = É o quarto de { $rival }, e as naves empatam.
race_rival_opens_vault = É o quarto de { $rival }, e ele abre o cofre!
race_drawn_in = O tempo acabou, e o cofre puxa Mosca.
race_rival_flies = { $rival } voa para { FORM($planet, "the") }.
race_rival_takes =
    { $rival } pega um artefato { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet }!
race_rival_misses =
    { $rival } não acha nada { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet }.

## How a visit to a site ends

race_home_out_of_reach = Não dá para chegar antes da noite.
race_dusk_falls = Cai a noite.
race_beats_rival = Mosca chega antes de { $rival }.
race_wins_reward = Ela pode escolher um prêmio.
race_wins_two_rewards = Ela pode escolher dois prêmios.
race_wins_artifact = O artefato é dela.
race_board_is_rivals = A fase é de { $rival }, e custa um coração.
race_day_lost = O dia está perdido, mas o local fica.
race_spared = O dedal leva a mordida. Perde-se o dia, mas nenhum coração.
race_day_and_heart_lost = Lá se vão o dia e um coração. O local fica.
race_leaves_cave = Mosca sai da caverna com { FORM($items, "the") }.
race_not_at_mouth = Mosca não voltou à entrada, e sai com o que trouxe.
race_met_grue = Isso custa um coração. Mosca sai com o que trouxe.

## How the race ends

race_victory_in_showdown =
    Mosca vence o duelo por { $won }–{ $lost }, e a corrida, em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }.
race_victory_on_artifacts =
    Mosca vence a corrida, por { $hers } artefatos a { $theirs }, em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }.
race_defeat_in_showdown =
    { $rival } vence o duelo por { $lost }–{ $won }, e a corrida, em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }.
race_defeat_on_artifacts =
    { $rival } vence a corrida, por { $theirs } artefatos a { $hers }, em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }.
race_out_of_hearts = Mosca fica sem corações e perde a corrida no dia { $day }.
race_conceded = Mosca desistiu da corrida no dia { $day }.

## A finished race, in a record

race_finish_won =
    Venceu por { $hers }–{ $theirs } em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
race_finish_lost =
    Perdeu por { $hers }–{ $theirs } em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
race_finish_won_showdown =
    Venceu o duelo por { $hers }–{ $theirs } em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
race_finish_lost_showdown =
    Perdeu o duelo por { $hers }–{ $theirs } em { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
race_finish_with_hints = { $finish }, com dicas

## Why something cannot be done

race_refusal_choose_first = Primeiro pegue um prêmio, ou deixe-o.
race_refusal_no_reward = Não há prêmio em oferta.
race_refusal_map_only = Isso é para o mapa, quando este dia acabar.
race_refusal_board_only = Isso é para uma fase, e Mosca não está em uma.
race_refusal_cave_only = Isso é para uma caverna, e Mosca não está em uma.
race_refusal_no_planet = Não há planeta para esse lado, ou nenhum trecho leva até ele.
race_refusal_not_here = Esse local fica em outro planeta. Voe até lá antes.
race_refusal_gone = Esse local já se foi.
race_refusal_vault_shut = O cofre abre quando uma das naves tem quatro artefatos.
race_refusal_in_showdown = As fases do duelo vêm em ordem, e não dá para sair depois que ele começa.
race_refusal_hold_full = Mosca já tem seus quatro artefatos. O quinto está no cofre.
race_refusal_no_offer = Esse prêmio não existe.
race_refusal_full_hearts = Mosca já tem o máximo de corações.
race_refusal_has_charm = Mosca já tem esse amuleto.
race_refusal_too_heavy = Isso pesa demais para esta nave.
race_refusal_not_carried = Mosca não tem { $item } para usar aqui.
race_refusal_not_aimed = Não é preciso acionar { FORM($item, "the") }.
race_refusal_no_creature = Não dá para usar { FORM($item, "the") } assim. É preciso um sapo, uma aranha ou a vespa a até { $range } quadrados, sem rocha no meio e com espaço para agir.
race_refusal_barred = Não dá para usar { FORM($item, "the") } assim.

## Answers to typed commands

race_type_one_of = Digite { $commands }.
race_commands_gap = { " ou " }
race_risks_only_on_board = Só há riscos dentro de uma fase.
race_nothing_to_bump = Ela espera batendo em algo, e aqui não há em que bater.
race_risk_of_command = { $command }: { $risk }.
race_lanes_lead_to = Os trechos levam para { FORM($planets, "the") }.
race_how_to_take = Digite take e o número de um prêmio.
race_does_not_carry = Mosca não leva isso.
race_no_site_left = Não resta nenhum local neste planeta.
race_how_to_use = Digite use, um item e uma direção.
race_gear_headings = { CAPITAL(FORM($item, "the")) } aceita { $headings }.

## Deeds

race_deed_fly = voar para { FORM($planet, "the") }
race_deed_fly_elsewhere = voar para outro planeta
race_deed_land =
    pousar { FORM($kind, "gender") ->
        [f] na
       *[m] no
    } { $place ->
        [1] { FORM($kind, "first") }
        [2] { FORM($kind, "second") }
        [3] { FORM($kind, "third") }
       *[0] { $kind }
    }
race_deed_take = pegar { FORM($item, "the") }
race_deed_swap = pegar { FORM($item, "the") } e largar { FORM($held, "the") }
race_deed_take_nothing = não pegar nada
race_deed_use = usar { FORM($item, "the") } para { FORM($way, "the") }
race_deed_wait = esperar, batendo para { FORM($way, "the") }
race_deed_step = ir para { FORM($way, "the") }
race_deed_walk = ir para { FORM($way, "the") }
race_deed_drop = largar { FORM($item, "the") }
race_deed_grab = pegar { FORM($item, "the") }
race_deed_leave = sair
race_deed_give_up = desistir
race_deed_carry_back = levar { FORM($items, "the") } de volta à primeira sala
race_deed_fetch = ficar e buscar { FORM($items, "the") }
race_deed_fetch_too = ficar e buscar também { FORM($items, "the") }

## These lengthen a deed, and the result is a $deed too

race_deed_for_haul = { $deed }, para sair com { FORM($items, "the") }
race_deed_for_now = { $deed } por ora, para sair com { FORM($items, "the") }
race_deed_and_spare = { $deed }, e poupar um coração
race_deed_with_home = { $deed }: { $home } de chegar
race_deed_with_chances = { $deed }: { $home } de chegar, { $eaten } de mordida

## Hints and odds

race_is_over = A corrida acabou.
race_hint_command = Dica: { $command }.
race_best_to = Melhor { $deed }.
race_holding_back = Daria para ter mais chance de chegar, mas não a esse preço.
race_chance_of_winning = A chance de vencer a corrida é de { $chance }.
race_chance_of_home = Daqui, o jogo ideal chega em casa { $chance } das vezes.
race_odds_in_short = { $chance } de vencer a corrida

## The review

race_nothing_to_review = Ainda não aconteceu nada.
race_no_costly_decision = Nenhuma decisão custou grande coisa.
race_costliest_decisions = Suas decisões mais caras:
race_when_on_site =
    Dia { $day }, lance { $turn } { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet }
race_when_on_map =
    Dia { $day }, { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet }
race_moment = { $when }. { $verdict }
race_gave_up_with =
    { $who ->
        [they] A pessoa
       *[you] Você
    } desistiu, com { $chance } de chance de vencer.
race_chose_well =
    { $who ->
        [they] A pessoa
       *[you] Você
    } escolheu { $deed }, uma das melhores opções.
race_chose_to =
    { $who ->
        [they] A pessoa
       *[you] Você
    } escolheu { $deed }.
race_was_better_to = Era melhor { $deed }.
race_choice_took_chance =
    { $who ->
        [you] Isso levou sua chance
       *[they] Isso levou a chance
    } de { $from } para { $to }.
race_luck_took_chance =
    { $cause }: { $who ->
        [you] sua
       *[they] a
    } chance foi de { $from } para { $to }.
race_luck_took_home = { $cause }: a chance de ela chegar foi de { $from } para { $to }.

## Causes of luck

race_cause_risk_lost = Azar num risco de { $risk }
race_cause_risk_survived = Sorte num risco de { $risk }
race_cause_predators = Os passos dos predadores
race_cause_find = O achado da rival
race_cause_miss = A falha da rival
race_cause_and_find = { $cause } e o achado da rival
race_cause_and_miss = { $cause } e a falha da rival
race_cause_estimate = Uma estimativa melhor

## After a board that went wrong

race_move_mattered = O lance { $turn } foi o que mais pesou.
race_no_way_home = Não havia como chegar com o que ela trouxe.
race_long_shot = Não havia lance melhor, mas a chance era pouca. Jogando assim, ela chega { $chance } das vezes.
race_bad_luck = Azar: não havia lance melhor. Jogando assim, ela chega { $chance } das vezes.

## A whole race in two sentences

race_began_with =
    { $who ->
        [they] A pessoa
       *[you] Você
    } começou com { $chance } de chance, com jogo ideal.
race_moves_and_rolls =
    { $who ->
        [you] Seus
       *[they] Os
    } lances { $share ->
        [none] não desperdiçaram quase nada
        [little] desperdiçaram um pouco
        [much] desperdiçaram bastante
       *[most] desperdiçaram a maior parte
    }, e os dados foram { $rolls ->
        [unkind] ruins
        [kind] bons
       *[even] quase neutros
    }.
