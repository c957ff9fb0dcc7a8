## Newly drawn systems

space_drawn_system = Sistema inédito nº { $seed }
space_drawn_planet = { $beginning }{ $ending }
space_nowhere = lugar nenhum

## Counts

space_win_count =
    { $wins } { $count ->
        [1] vitória
       *[other] vitórias
    }

## The terminal

space_help =
    movein, moveout: voar um planeta rumo ao sol, ou para longe dele.
    moveto NOME: voar até esse planeta. Numa Expedição, voar um planeta rumo a ele.
    search: buscar um artefato aqui, e sofrer algum dano.
    repair: numa Expedição, recuperar toda a vida num planeta sem dano possível.
    hint: dizer o melhor a fazer. odds: dizer a chance de vencer.
    review: após o jogo, separar habilidade de sorte.
    look: listar os planetas. restart, help, quit.
space_moveto_pattern = moveto NOME
space_welcome = Boas-vindas ao jogo espacial!
space_is_an_expedition = Esta é uma Expedição.
space_type_help = Digite help para ver os comandos.
space_goal_to_win = Ache { $artifacts } artefatos para vencer.
space_planet_listing = Nome: { $planet }. Chance de artefato: { $chance }. Dano possível: { $damage }
space_enter_destination = Digite o destino:
space_no_such_planet = { $ship } tentou ir para { $typed }, mas esse planeta não é deste sistema solar!

## What a ship did in a turn

space_moved = { $ship } foi para { FORM($planet, "the") }
space_found = { $ship } achou um artefato!
space_found_nothing = { $ship } buscou e não achou nada.
space_scratched = { $ship } levou um arranhão.
space_damaged = { $ship } sofreu { $damage } de dano.
space_repaired = { $ship } reparou o casco.
space_rested = { $ship } descansou.
space_innermost = { $ship } não pôde ir para dentro. Não há planeta mais perto do sol.
space_outermost = { $ship } não pôde ir para fora. Não há planeta mais distante.
space_already_there = { $ship } já está lá.
space_no_harbour = { $ship } só faz reparos num planeta sem dano possível.
space_hull_is_whole = Seu casco está inteiro, não há o que reparar.

## The same in brief, under the ship's name

space_brief_at =
    { FORM($planet, "gender") ->
        [m] No
        [f] Na
       *[other] Em
    } { $planet }
space_brief_moved = Foi para { FORM($planet, "the") }
space_brief_found = Achou artefato!
space_brief_found_nothing = Não achou nada.
space_brief_damaged = Sofreu { $damage } de dano.
space_brief_scratched = Levou um arranhão.
space_brief_repaired = Reparou o casco.
space_brief_rested = Descansou.
space_brief_innermost = Já está no limite.
space_brief_outermost = Já está no limite.
space_brief_already_there = Já está lá.
space_brief_no_harbour = Só repara em planeta sem dano possível.

## How things stand

space_ship_status =
    { $ship } está { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet }. Vida: { $health } de { $most }. Artefatos: { $artifacts }. Vitórias: { $wins }.
space_doom = A chance de uma busca aqui destruir sua nave é de { $chance }.
space_destroyed = { $ship } foi destruída!
space_found_enough = { $ship } achou { $artifacts } artefatos!
space_you_win = Você venceu.
space_you_lose = Você perdeu.
space_the_enemy = O inimigo
space_intends =
    { $enemy } vai { $plan ->
        [fly] voar para { FORM($planet, "the") }
        [search]
            buscar { FORM($planet, "gender") ->
                [m] no
                [f] na
               *[other] em
            } { $planet }
        [repair] fazer reparos
       *[rest] descansar
    }.
space_intends_either =
    { $enemy } vai { $plan ->
        [fly] voar para { FORM($planet, "the") }
        [search]
            buscar { FORM($planet, "gender") ->
                [m] no
                [f] na
               *[other] em
            } { $planet }
        [repair] fazer reparos
       *[rest] descansar
    } ou, se você achar um, { $other_plan ->
        [fly] voar para { FORM($other_planet, "the") }
        [search]
            buscar { FORM($other_planet, "gender") ->
                [m] no
                [f] na
               *[other] em
            } { $other_planet }
        [repair] fazer reparos
       *[rest] descansar
    }.

## Advice

space_advice_search_here = buscar aqui
space_advice_repair_here = reparar aqui
space_advice_wait_here = buscar e esperar
space_advice_search =
    ir buscar { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet }
space_advice_repair =
    ir reparar { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet }
space_advice_wait =
    ir esperar { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet }
space_advice_fly_about = voar e esperar

## What speaks for the advice

space_reason_safe = { $chance } de achar, sem risco fatal
space_reason_risky = { $chance } de achar, vale arriscar { $risk }
space_reason_repair = casco em { $hull }
space_reason_wait = o inimigo se desgasta

## Hints and odds

space_hint = Dica: { $advice }
space_hint_with_reason = Dica: { $advice } ({ $reason })
space_hopeless_line = Não há nada para achar aqui
space_hopeless = Não há nada para achar aqui.
space_game_is_over = O jogo acabou.
space_hint_command =
    Dica: { $command }{ $purpose ->
        [wait] , para esperar enquanto o inimigo gasta o casco
        [search] , para buscar lá
        [repair] , para reparar lá
       *[none] { "" }
    }.
space_chance = A chance de vencer é de { $chance }.
space_chance_with_hints = A chance de vencer é de { $chance }, se você seguir as dicas.
space_to_win = { $chance } de vencer
space_odds_hidden = Chance oculta

## How a game ended

space_ending_found =
    { $who ->
        [they] A pessoa
       *[you] Você
    } achou { $artifacts } artefatos em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }, { $opposition ->
        [solo] em voo solo
        [wandering] contra um inimigo errante
        [gentle] contra um inimigo manso
        [fierce] contra um inimigo feroz
       *[usual] contra o inimigo normal
    }.
space_ending_outlasted =
    { $who ->
        [they] A pessoa
       *[you] Você
    } durou mais que { $enemy }, destruída no turno { $turn }, e ficou com { $found ->
        [1] { $found } artefato
       *[other] { $found } artefatos
    }.
space_ending_too_late =
    { $enemy } achou { $artifacts } artefatos primeiro. { $who ->
        [they] A pessoa
       *[you] Você
    } tinha { $found }.
space_ending_wrecked =
    Uma busca { FORM($planet, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $planet } destruiu { $who ->
        [they] a
       *[you] sua
    } nave no turno { $turn }.
space_had_no_hints = Você não usou dicas.

## The review

space_verdict_flawless = Belo voo, sem erros.
space_verdict_got_away =
    Você se safou de { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }.
space_verdict_hopeless = Quase ninguém teria vencido.
space_verdict_slips = Os deslizes se somaram.
space_verdict_bad_luck = Azar, sem nenhum erro.
space_verdict_mostly_luck =
    Pesou mais o azar, com { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }.
space_verdict_mostly_choices =
    Pesaram suas escolhas: { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }.
space_never_searched = Você não fez buscas.
space_ledger =
    { $searches ->
        [1] { $searches } busca achou
       *[other] { $searches } buscas acharam
    } { $found }, por { $damage } de dano. Na média, seria { $expected_finds } por { $expected_damage }.

## The review's account

space_account_sentence = { $first_half } { $second_half }.
space_account_good_play = Bom jogo vence
space_account_good_play_from = Turno { $turn }: bom jogo vence
space_account_your_play = Seu jogo vence
space_account_rolls = Os dados foram
space_account_rolls_too = Os dados também foram
space_rolls_very_unkind = muito ruins
space_rolls_unkind = ruins
space_rolls_even = neutros
space_rolls_kind = bons
space_rolls_very_kind = muito bons

## The review of one turn

space_choice_kept =
    Turno { $turn }. { $deed ->
        [fly] Voar para { FORM($planet, "the") }
        [repair] Reparar
       *[search]
            Buscar { FORM($planet, "gender") ->
                [m] no
                [f] na
               *[other] em
            } { $planet }
    } manteve { $who ->
        [they] a
       *[you] sua
    } chance em { $before }.
space_choice_lowered =
    Turno { $turn }. { $deed ->
        [fly] Voar para { FORM($planet, "the") }
        [repair] Reparar
       *[search]
            Buscar { FORM($planet, "gender") ->
                [m] no
                [f] na
               *[other] em
            } { $planet }
    } { $is_mistake ->
        [true] derrubou
       *[false] baixou
    } { $who ->
        [they] a
       *[you] sua
    } chance de { $before } para { $after }. Melhor: { $advice }.
space_luck_wrecked =
    { $who ->
        [they] A
       *[you] Sua
    } nave foi destruída (o risco era de { $risk }): de { $before } para { $after }.
space_luck_search =
    { $who ->
        [they] A pessoa
       *[you] Você
    } { $has_found ->
        [true] achou um artefato
       *[false] não achou nada
    }{ $is_damaged ->
        [true] , com { $damage } de dano
       *[false] { "" }
    }{ $enemy_luck ->
        [destroyed] , e o inimigo foi destruído
        [found] , e o inimigo achou um artefato
        [nothing] , e o inimigo não achou nada
       *[none] { "" }
    }: de { $before } para { $after }.
space_luck_enemy =
    O inimigo { $enemy_luck ->
        [destroyed] foi destruído
        [found] achou um artefato
       *[nothing] não achou nada
    }: de { $before } para { $after }.
space_luck_on_turn = Turno { $turn }. { $luck }

## The player's record

space_record = Seu histórico aqui: { $record }.
space_record_found =
    { $games ->
        [1] { $games } vitória
       *[other] { $games } vitórias
    } por artefatos
space_record_found_best =
    { $games ->
        [1] { $games } vitória
       *[other] { $games } vitórias
    } por artefatos (recorde: { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    })
space_record_outlasted =
    { $games ->
        [1] { $games } vitória
       *[other] { $games } vitórias
    } por nocaute
space_record_unaided = { $games } sem dicas
space_record_lost =
    { $games ->
        [1] { $games } derrota
       *[other] { $games } derrotas
    }
space_record_empty = nenhum jogo ainda

## The hangar, where a game is set up

space_title = O jogo espacial
space_hangar_title = Prepare sua nave
space_hangar_open = Abrir sistema ou nave
space_hangar_launch = Decolar
space_hangar_mode = Modo
space_hangar_system = Sistema
space_hangar_enemy = Inimigo
space_hangar_name = Nome da nave
space_mode_expedition = Expedição
space_mode_plain = Jogo simples
space_somewhere_new = Um lugar novo
space_enemy_none = Nenhum: voo solo
space_enemy_gentle = Manso
space_enemy_usual = Normal
space_enemy_fierce = Feroz
space_rules_solo = Busque cinco artefatos nos planetas. Cada busca gasta o casco.
space_rules_plain = Ache cinco artefatos antes do inimigo, que vaga ao acaso.
space_rules_expedition = Distância custa turnos, cada achado desgasta o planeta, e dá para reparar onde não há dano.
space_rules_enemy =
    O inimigo joga para vencer e { $temper ->
        [gentle] descansa turno sim, turno não
        [fierce] nunca descansa
       *[usual] descansa um turno em cada três
    }.
space_hangar_ship = { $ship } tem { $hull } de casco e { $wins }.

## The game's screen

space_goal = Ache { $artifacts } artefatos
space_before_turn = Antes do turno { $turn }
space_turn_and_wins = Turno { $turn } · { $wins } até aqui
space_search = Buscar
space_repair = Reparar
space_key_in = Dentro
space_key_out = Fora
space_key_pick = Mirar
space_key_fly = Voar

## Captions under a planet's name and figures, with very little room

space_you_are_here = Você está aqui
space_turns_away =
    a { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }
space_caption_chance = de achar
space_caption_chance_short = artefato
space_caption_halved = cai pela metade
space_caption_halved_short = metade
space_caption_damage = dano
space_caption_doom = risco fatal

## The cards that follow a game

space_result_won = Vitória!
space_result_wrecked = Destruída
space_result_too_late = Já era
space_result_no_hints = Sem dicas
space_result_wins = { $ship } tem { $wins }.
space_review_title = Habilidade e sorte
space_table_searches =
    { $searches ->
        [1] { $searches } busca
       *[other] { $searches } buscas
    }
space_table_average = Média
space_table_yours = Você
space_table_artifacts = Artefatos
space_table_damage = Dano
