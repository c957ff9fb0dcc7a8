daily_making_board = Criando uma fase e provando que é justa…

## The calendar

daily_eyebrow = Fase do dia
daily_title = Domingo é o mais duro
daily_todays_race = Corrida do dia
daily_earlier = Antes
daily_later = Depois
daily_no_next_month = As fases do mês que vem ainda não saíram.
daily_month_boards =
    { $won } de { $boards ->
        [1] { $boards } fase vencida
       *[other] { $boards } fases vencidas
    }, { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }
daily_month_races =
    { $won } de { $races ->
        [1] { $races } corrida vencida
       *[other] { $races } corridas vencidas
    }
daily_race_won = corrida vencida
daily_race_lost = corrida perdida
daily_copy_result = Copiar placar

## Streaks

daily_no_streak = sem sequência
daily_streak =
    { $days ->
        [1] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
daily_streak_and_best = { $streak } (recorde { $best })
daily_board_streak = Fase: { $streak }
daily_race_streak = Corrida: { $streak }
daily_todays_streak = Fase do dia: { $streak }.
daily_your_streak = Sua sequência: { $streak }.

## A result, copied for a friend

daily_result_race = Corrida de Mosca, { $day }
daily_result_board = Fase de Mosca, { $day } ({ $level })
daily_result_home = { $stars } Em casa
daily_result_turns =
    { $stars } Em casa em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }
daily_result_helped =
    { $stars } Em casa em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }, após { $help }

## Endless

endless_title = Fases novas, todas justas
endless_promise = O jogo ideal sempre chega em casa, pulem os sapos como pularem. Uma mordida zera a sequência.
endless_won = ganhas
endless_in_a_row = seguidas
endless_best_streak = recorde
endless_next_level = Próxima fase: { $level }.
endless_caption = Sem Fim · { $level } · semente { $seed }
endless_next_board = Próxima fase
endless_tally =
    { $won ->
        [1] { $won } fase vencida
       *[other] { $won } fases vencidas
    }, { $streak } em sequência (recorde { $best }).
endless_wins_to_go =
    Mais { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    } até { $level }.
endless_top_level = Este é o topo.
endless_risen = Subiu para { $level }!

## Choosing a level, and a seed

endless_level_and_seed = Nível e semente
endless_level = Nível
endless_seed = Semente
endless_new_seed = Sortear
endless_easy = Fique nos quadrados seguros e você deve chegar em casa.
endless_medium = Um quadrado seguro pode ser cilada. Pense uns lances à frente.
endless_hard = Um enigma: o único caminho garantido dá uma longa volta.
endless_expert = Um enigma profundo, com carnívoras, pedrinhas, portões e mais.
endless_same_board = Com este nível e esta semente, um amigo joga a mesma fase.
endless_bad_seed = A semente é um número inteiro de 0 a { $most }.
