## --help

cli_help_about = Três joguinhos por turnos sobre uma mosca que quer ir para casa
cli_help_long_about =
    Três joguinhos por turnos sobre uma mosca que quer ir para casa.

    Sem comando, abre a janela: na tela inicial, ou direto em FILE.
cli_help_text = Joga no terminal, um comando por linha: um arquivo ou, sem nenhum, o jogo todo
cli_help_check = Diz o que cada arquivo contém, ou tudo o que há de errado nele
cli_help_solve = Dá a chance, o par e o melhor primeiro lance de um mundo, ou a solução mais curta de uma caverna
cli_help_generate = Imprime um novo mundo, com prova de que é justo, ou uma nova caverna, com solução
cli_help_race = Joga uma Corrida, um comando por linha
cli_help_list = Lista tudo o que vem no jogo, pelos ids que text, check e solve aceitam
cli_help_replay = Imprime uma partida gravada, turno a turno
cli_help_record = Imprime o custo das suas decisões semana a semana, seus erros e suas corridas

## --help

cli_help_window_file = Um mundo, série, sistema solar, caverna ou replay para abrir direto
cli_help_seed = De onde vem todo o acaso
cli_help_log = Grava neste arquivo as mesmas linhas de `text --json`, e faz de cada tecla um lance
cli_help_lang = O idioma do jogo: { $tags }
cli_help_text_file = Um mundo, série, sistema solar, caverna, replay a superar ou id de `mosca list`
cli_help_record_game = Grava a partida neste arquivo, como replay
cli_help_json_lines = Escreve uma linha de JSON no início e após cada comando
cli_help_brief = Diz só o que mudou a cada turno, sem imprimir a grade
cli_help_player = O arquivo da sua nave
cli_help_enemy = O arquivo da nave inimiga
cli_help_solo = Joga um sistema solar sem inimigo
cli_help_expedition = Joga um sistema solar como Expedição
cli_help_check_files = Mundos, séries, sistemas solares, naves, cavernas, replays ou ids de `mosca list`
cli_help_check_json = Escreve uma linha de JSON por arquivo válido
cli_help_solve_file = Um mundo, série, caverna ou id de `mosca list`
cli_help_solve_json = Escreve a resposta em JSON
cli_help_difficulty = A dificuldade da fase ou caverna
cli_help_generate_seed = Qual delas criar
cli_help_day = Cria a fase deste dia
cli_help_cave = Cria uma caverna para gRUe, que pode ser easy, medium ou hard
cli_help_easy = Fique nos quadrados seguros e você deve chegar em casa
cli_help_medium = Um quadrado seguro pode ser cilada, então pense uns lances à frente
cli_help_hard = Um enigma: o único caminho garantido dá uma longa volta
cli_help_expert = Um enigma profundo, com carnívoras, camaleões, pedrinhas ou portões
cli_help_race_seed = Qual corrida disputar
cli_help_rank = A dificuldade, de 1 a 6
cli_help_ship = A nave que Mosca pilota
cli_help_rival = Contra quem ela corre
cli_help_record_race = Grava a corrida neste arquivo, como replay
cli_help_gnat = A primeira nave
cli_help_cricket = Vem com um item, e carrega menos
cli_help_beetle = Carrega mais, e tem menos corações
cli_help_moth = Tem mais corações, e carrega menos
cli_help_vesper = A primeira rival
cli_help_barb = Começa no meio do mapa, e ferroa
cli_help_filch = Limpa cada planeta que rouba, e é tímida
cli_help_list_json = Escreve cada um como uma linha de JSON
cli_help_replay_file = Um arquivo com um replay, ou a própria linha do replay
cli_help_record_json = Escreve tudo em uma linha de JSON

## --help

cli_help_usage = Uso:
cli_help_any_options = OPÇÕES
cli_help_commands = Comandos:
cli_help_arguments = Argumentos:
cli_help_options = Opções:
cli_help_values = Valores possíveis:
cli_help_see_more = Mostra a ajuda (veja mais com '--help')
cli_help_see_summary = Mostra a ajuda (veja um resumo com '-h')
cli_help_of_commands = Mostra a ajuda do(s) subcomando(s)
cli_help_itself = Mostra a ajuda
cli_help_version = Mostra a versão
cli_help_command = Mostra esta mensagem ou a ajuda do(s) subcomando(s) indicado(s)
cli_help_default = padrão:{ " " }
cli_help_choices = valores possíveis:{ " " }

## A wrong call

cli_unknown_argument = argumento inesperado '{ $argument }'
cli_unknown_command = não existe o comando '{ $command }'
cli_missing_argument = este comando precisa de { $argument }
cli_missing_value = '{ $argument }' precisa de um valor
cli_invalid_value = valor '{ $value }' inválido para '{ $argument }'
cli_repeated_argument = '{ $argument }' só pode aparecer uma vez
cli_conflict = '{ $argument }' não pode ser usado com { $others }
cli_valid_values = Pode ser { $values }.
cli_failure = mosca: { $cause }
cli_try_help = Para mais informações, use '--help'.
cli_bad_call = não é possível ler estes argumentos
cli_bad_seed = uma semente é um número inteiro de 0 a { $most }
cli_bad_day = um dia é uma data real, com o ano primeiro, como 2027-03-14
cli_unknown_language = não existe o idioma "{ $tag }": --lang aceita { $tags }
cli_not_for_text = { $path } é { $kind }, mas text aceita um mundo, uma série, um sistema solar, uma caverna ou um replay
cli_not_for_solve = { $path } é { $kind }, mas solve aceita um mundo, uma série ou uma caverna
cli_not_for_replay = { $path } é { $kind }, mas replay aceita um replay
cli_not_a_ship = { $path } é { $kind }, mas --player e --enemy aceitam uma nave
cli_record_is_played = --record indica o arquivo em jogo, e o sobrescreveria
cli_record_is_no_replay = --record sobrescreveria { $name }, que não é um replay
cli_record_unwritable = { $name }: não é possível gravar o replay: { $cause }
cli_log_is_read = --log indica um arquivo que o jogo lê, e o sobrescreveria
cli_log_is_no_log = --log sobrescreveria { $name }, que não é um log
cli_log_unwritable = { $name }: não é possível gravar o log: { $cause }
cli_no_expert_cave = uma caverna é easy, medium ou hard
cli_the_link = o link
cli_the_replay = o replay
cli_day_not_made = não foi possível criar a fase de { $day }
cli_day_to_come = { $day } ainda não chegou
cli_see_list = mosca list mostra tudo o que vem no jogo.

## mosca check

cli_check_line = { $path }: { $description }
cli_check_set =
    uma série de { $boards ->
        [1] { $boards } fase
       *[other] { $boards } fases
    }
cli_check_replay = um replay de "{ $title }". { $score }.
cli_check_system =
    um sistema solar de { $planets ->
        [1] { $planets } planeta
       *[other] { $planets } planetas
    }: { $names }
cli_check_ship =
    uma nave chamada "{ $name }", com { $health } de vida e { $wins } { $count ->
        [1] vitória
       *[other] vitórias
    }
cli_check_cave =
    uma caverna chamada "{ $name }", com { $rooms ->
        [1] { $rooms } sala
       *[other] { $rooms } salas
    } e { $treasures ->
        [1] { $treasures } tesouro
       *[other] { $treasures } tesouros
    }
cli_check_titled_world =
    um mundo chamado "{ $title }", de { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    } por { $columns ->
        [1] { $columns } coluna
       *[other] { $columns } colunas
    }, com { $census }
cli_check_world =
    um mundo de { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    } por { $columns ->
        [1] { $columns } coluna
       *[other] { $columns } colunas
    }, com { $census }
cli_check_no_predators = zero predadores
cli_check_tiles =
    { $count } { $tile ->
        [frog]
            { $count ->
                [1] sapo
               *[other] sapos
            }
        [spider]
            { $count ->
                [1] aranha
               *[other] aranhas
            }
        [bird]
            { $count ->
                [1] pássaro
               *[other] pássaros
            }
        [crumb]
            { $count ->
                [1] migalha
               *[other] migalhas
            }
        [flytrap]
            { $count ->
                [1] carnívora
               *[other] carnívoras
            }
        [chameleon]
            { $count ->
                [1] camaleão
               *[other] camaleões
            }
        [pebble]
            { $count ->
                [1] pedrinha
               *[other] pedrinhas
            }
        [plate]
            { $count ->
                [1] placa
               *[other] placas
            }
       *[gate]
            { $count ->
                [1] portão
               *[other] portões
            }
    }

## mosca solve

cli_untitled = Sem título
cli_solve_board = Fase { $number }: { $title }
cli_solve_best = Melhor primeiro lance: { $direction }
cli_solve_chance = Chance de chegar em casa: { $chance }
cli_solve_world_too_large = Este mundo é grande demais para uma solução exata.
cli_solve_unfair = Justa: não
cli_solve_fair = Justa: sim ({ $difficulty })
cli_solve_why_unfair = Por que não: { $reason }
cli_solve_no_par = Par: nenhum
cli_solve_par =
    Par: { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }
cli_solve_pace = Ritmo: { $turns } turnos
cli_solve_no_route = Rota mais curta: nenhuma
cli_solve_route =
    Rota mais curta: { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }
cli_solve_bots = O robô direto vence { $straight }, e o cauteloso, { $careful }
cli_solve_thinking_bot = O robô pensante vence { $chance }
cli_solve_deep =
    Profunda: { $deep ->
        [true] sim
       *[false] não
    }
cli_solve_solution =
    A solução mais curta leva { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }:
cli_solve_cave_too_large = Esta caverna é grande demais para o limite do solucionador.
cli_working = Calculando

## mosca list

cli_todays_board = Fase do dia
cli_list_kind =
    { $kind ->
        [ship] nave
        [system] sistema
        [cave] caverna
       *[world] mundo
    }

## Playing

cli_prompt = Digite um comando:
cli_ways_next_back = Digite next para seguir, back para o menu, ou replay para obter uma linha e enviar.
cli_ways_next = Digite next para seguir, ou replay para obter uma linha e enviar.
cli_ways_back = Digite back para o menu, ou replay para obter uma linha e enviar.
cli_ways_replay = Digite replay para obter uma linha e enviar.
cli_it_is_over = Acabou.
cli_stars_earned =
    Você ganha { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }.
cli_nudge_again = Digite nudge de novo para saber onde.
cli_last_of_set = Esta é a última fase da série.
cli_goodbye = Tchau.
cli_replay_waits = Esta partida é para valer, então o replay só sai no fim.
cli_practice_race = Treino: esta corrida não afeta o histórico.
cli_set_board = { $name }: fase { $number } de { $boards }.
cli_replay_to_beat = Um replay a superar, com a mesma sorte. { $score }. { $goal }.
cli_sentence = { $words }.

## Menus

cli_choose = Escolha:
cli_choice = { $number }. { $name }
cli_choice_with_note = { $number }. { $name }: { $note }
cli_menu_ways = Digite um número ou nome, back ou quit.
cli_menu_ways_next = Digite um número ou nome, next para { $name }, back ou quit.
cli_no_such_choice = Não há { $typed } aqui. Digite look para ver as opções.
cli_title_heading = Mosca. Uma mosquinha, muito longe de casa.
cli_note_voyage = nove planetas e quatro luas
cli_note_race = uma tentativa, sem desfazer
cli_note_today = uma fase e uma corrida
cli_note_meadow = gramados e lições
cli_note_space = cinco artefatos para achar
cli_note_cave = cavernas
cli_note_endless = fases novas, mais difíceis a cada vitória
cli_note_worlds = seus arquivos
cli_note_record = o que suas decisões custaram
cli_note_practice = seus próprios erros, de novo
cli_stars_without_hints =
    { $count ->
        [1] { $count } estrela
       *[other] { $count } estrelas
    }, sem dicas

## The menus of Today and Endless

cli_unfinished_with_streak = inacabada, { $streak }
cli_todays_race = Corrida do dia
cli_month_with_races = { CAPITAL($month) }: { $boards }; { $races }.
cli_month = { CAPITAL($month) }: { $boards }.
cli_unfinished = inacabada
cli_board_of_day = A fase de { $date }
cli_race_of_day = A corrida de { $date }
cli_endless_heading = Sem Fim: { $level }, semente { $seed }.

## The menus of the games' lists, My worlds and the Race

cli_space_heading = O jogo espacial
cli_place_in_list = { $name }: { $number } de { $count }.
cli_no_worlds = Meus mundos: ainda não há arquivos em { $folder }.
cli_worlds = Meus mundos: os arquivos em { $folder }.
cli_ship_chosen = Agora você pilota a { $ship } no jogo espacial.
cli_race_under_way = Há uma em andamento.
cli_race_tally = Venceu { $won }, perdeu { $lost }.
cli_to_unlock = Para liberar: { $task }
cli_unlocked = Novidade! { $title }.
cli_race_heading = A Corrida. Vencer numa patente abre a seguinte, e façanhas abrem naves e rivais.
cli_chosen = Escolhida.
cli_still_locked = Isso ainda está bloqueado.

## Practice

cli_practice_ways = Digite um lance, next para pular, ou back.
cli_practice_done = Por hoje é só.
cli_practice_right = Certo!
cli_practice_wrong = Ainda não.
cli_practice_prompt = Seu lance:

## The Voyage's menus

cli_moon_of =
    uma lua { FORM($planet, "gender") ->
        [m] do
        [f] da
       *[other] de
    } { $planet }
cli_shut = sem acesso. { $reason }
cli_stars_and_artifact = { $stars } de { $all } estrelas, e o artefato
cli_stars_of = { $stars } de { $all } estrelas
cli_voyage_heading = A Viagem.
cli_voyage_is_home = Mosca está em casa.
cli_voyage_standing =
    { $stars } de { $all } estrelas, com { $boards ->
        [1] { $boards } fase
       *[other] { $boards } fases
    } e { $caves ->
        [1] { $caves } caverna
       *[other] { $caves } cavernas
    } por vencer.
cli_side_trip = { CAPITAL($place) }: um passeio.
cli_a_cave = { $name }, uma caverna
cli_go_home = Ir para casa
cli_note_ending = o desfecho
cli_voyage_board = { CAPITAL($place) }: fase { $number }.
cli_the_end = Fim. Obrigado por jogar.

## When the game cannot start, or crashes

cli_no_driver =
    Mosca não achou um driver de vídeo com que possa desenhar.
    No Debian ou Ubuntu, instale os pacotes mesa-vulkan-drivers e libvulkan1. Em outros sistemas, atualize o driver de vídeo.
    "mosca text FILE" joga no terminal, e não precisa de driver.
cli_wrong_card =
    Mosca escolheu uma placa de vídeo que não desenha nesta tela.
    Para usar a outra, inicie com a variável de ambiente WGPU_POWER_PREF definida como high.
cli_no_display =
    Mosca não pode abrir uma janela: não achou nenhuma tela.
    Inicie numa sessão gráfica, com DISPLAY ou WAYLAND_DISPLAY definida.
    No Debian ou Ubuntu, são necessários os pacotes libxkbcommon-x11-0, libxcursor1 e libxi6.
    "mosca text FILE" joga no terminal, e não precisa de sessão gráfica.
cli_crashed =
    Desculpe: Mosca travou. Seu save está intacto.
    Há um relatório em { $path }
cli_crashed_unreported = Desculpe: Mosca travou, e não consegue gravar o relatório num arquivo.

cli_hint_typed = Digite { $command }.
