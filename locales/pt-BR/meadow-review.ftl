## Headlines above the review's graph

meadow_review_home = Em casa
meadow_review_eaten = Devorada
meadow_review_next_turn = A seguir: { $chance } seguro
meadow_review_to_get_home = { $chance } de chegar

## One move

meadow_review_a_wait = espera
meadow_review_waiting = esperar
meadow_review_going = ir para { FORM($way, "the") }
meadow_review_a_percentage = { $percentage }
meadow_review_no_way_out = No lance { $number } já não havia saída.
meadow_review_safe = O lance { $number } ({ $made }) foi seguro.
meadow_review_best = O lance { $number } ({ $made }) foi o melhor possível, com { $chance } de chance.
meadow_review_as_good = O lance { $number } ({ $made }) foi dos melhores, com { $chance } de chance.
meadow_review_looks_as_good = O lance { $number } ({ $made }) parece dos melhores, com { $chance } de chance.
meadow_review_ticked = O lance { $number } ({ $made }) tinha sinal verde.
meadow_review_least_risk = O lance { $number } ({ $made }) teve { $risk } de risco, o menor possível.
meadow_review_needless_risk = O lance { $number } ({ $made }) teve { $risk } de risco; { $better } arriscava menos.
meadow_review_certain_death = O lance { $number } ({ $made }) era morte certa; { $better } era seguro.
meadow_review_no_way_home = O lance { $number } ({ $made }) fechou o caminho de casa; { $better } era seguro.
meadow_review_ticked_no_way_home = O lance { $number } ({ $made }) tinha sinal verde, mas fechou o caminho de casa; { $better } era seguro.
meadow_review_gamble = O lance { $number } ({ $made }) teve { $risk } de risco; { $better } era seguro.
meadow_review_ticked_gamble = O lance { $number } ({ $made }) tinha sinal verde, mas { $risk } de chance de cilada depois; { $better } era seguro.
meadow_review_cut = O lance { $number } ({ $made }) baixou a chance de { $from } para { $to }; o melhor era { $better }.
meadow_review_ticked_cut = O lance { $number } ({ $made }) tinha sinal verde, mas baixou a chance de { $from } para { $to }; o melhor era { $better }.
meadow_review_likely_ticked_cut = O lance { $number } ({ $made }) tinha sinal verde, mas baixou a chance de { $from } para { $to }; { $better } parecia melhor.
meadow_review_likely_eaten = Com o lance { $number } ({ $made }), Mosca foi devorada; { $better } parecia melhor.
meadow_review_likely_cut = O lance { $number } ({ $made }) teve { $risk } de risco e baixou a chance de { $from } para { $to }; { $better } parecia melhor.

## What the rolls then did

meadow_review_let_off = Os dados a pouparam.
meadow_review_kind_rolls = A sorte elevou a chance para { $chance }.
meadow_review_rolls_against = Os dados foram contra ela.
meadow_review_bad_rolls = O azar baixou a chance para { $chance }.

## The whole game

meadow_review_in_short = Resumindo… { $summary }
meadow_review_you_got_away = Você escapou dessa.
meadow_review_they_got_away = A pessoa escapou dessa.
meadow_review_your_skill = Pura habilidade: você não dependeu da sorte.
meadow_review_their_skill = Pura habilidade: a pessoa não dependeu da sorte.
meadow_review_no_luck_needed = A vitória não dependeu da sorte.
meadow_review_lucky = O jogo ideal tinha { $chance } de chance, e os dados ajudaram.
meadow_review_likely_lucky = Nenhum erro claro, e sorte o bastante: aqui, quem joga bem vence { $chance } das vezes.
meadow_review_always_least_risk = Cada lance teve o menor risco possível.
meadow_review_hopeless = Ninguém venceria esta fase.
meadow_review_blameless_loss = Puro azar: nenhum erro pesou, e aqui o jogo ideal vence { $chance } das vezes.
meadow_review_best_loss = Puro azar: cada lance foi o melhor, e o jogo ideal vence { $chance } das vezes.
meadow_review_good_loss = Puro azar: cada lance foi dos melhores, e o jogo ideal vence { $chance } das vezes.
meadow_review_likely_unlucky =
    Parece azar: { $has_mistakes ->
        [true] nenhum erro pesou
       *[false] nenhum erro claro
    }, mas um risco de { $risk } deu errado. Quem joga bem vence { $chance } das vezes.
meadow_review_likely_cornered =
    Parece azar: { $has_mistakes ->
        [true] nenhum erro pesou
       *[false] nenhum erro claro
    }, mas os dados a encurralaram. Quem joga bem vence { $chance } das vezes.
meadow_review_cornered = O último lance teve o menor risco possível, mas Mosca estava encurralada.

## A table of three rows, each with a name and a short figure

meadow_review_opening = Chance no início
meadow_review_moves = Seus lances
meadow_review_moves_cost = tiraram { $amount }
meadow_review_moves_unclear = sem erro claro
meadow_review_moves_free = sem perdas
meadow_review_rolls = Os dados
meadow_review_rolls_slight = pouco pesaram
meadow_review_rolls_none = não pesaram
meadow_review_rolls_added = somaram { $amount }
meadow_review_rolls_cost = tiraram { $amount }
meadow_review_row = { $name }: { $figure }.

## A trap

meadow_trap_unseen = O lance { $number } tinha sinal verde, e poucos turnos não bastam para mostrar o que custou.
meadow_trap_eaten_by_rolls =
    O lance { $number } tinha sinal verde, mas com estes dados Mosca é devorada em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
meadow_trap_eaten =
    O lance { $number } tinha sinal verde, mas depois dele Mosca é devorada em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
meadow_trap_trouble_by_rolls =
    O lance { $number } tinha sinal verde, mas com estes dados Mosca fica em apuros em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
meadow_trap_trouble =
    O lance { $number } tinha sinal verde, mas depois dele Mosca fica em apuros em { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
meadow_trap_opening = O sinal verde só vale por um turno. Veja o que vem depois.
meadow_trap_waits =
    { $stage ->
        [first] Ela
        [doomed] Sem nada a perder, ela
       *[best] Fazendo o possível, ela
    } espera.
meadow_trap_goes_onto_web =
    { $stage ->
        [first] Ela
        [doomed] Sem nada a perder, ela
       *[best] Fazendo o possível, ela
    } vai para { FORM($way, "the") } e pousa numa teia.
meadow_trap_pushes =
    { $stage ->
        [first] Ela
        [doomed] Sem nada a perder, ela
       *[best] Fazendo o possível, ela
    } empurra uma pedrinha para { FORM($way, "the") }.
meadow_trap_goes =
    { $stage ->
        [first] Ela
        [doomed] Sem nada a perder, ela
       *[best] Fazendo o possível, ela
    } vai para { FORM($way, "the") }.
meadow_trap_second_move =
    Com isso, { $is_alone ->
        [true] { FORM($predator, "the") }
       *[false] { FORM($predator, "a") }
    } anda de novo e a devora.
meadow_trap_eats =
    { $is_alone ->
        [true] { CAPITAL(FORM($predator, "the")) }
       *[false] { CAPITAL(FORM($predator, "a")) }
    } a devora.
meadow_trap_flytrap_eats_her = Uma carnívora a devora.
meadow_trap_flytrap_eats_predator = Uma carnívora come um predador.
meadow_trap_one_prowl = { CAPITAL($clause) }.
meadow_trap_two_prowls = { CAPITAL($first) } e { $second }.
meadow_trap_predator_swoops =
    { $is_alone ->
        [true] { FORM($predator, "the") }
       *[false] { FORM($predator, "a") }
    } mergulha
meadow_trap_predator_goes =
    { $is_alone ->
        [true] { FORM($predator, "the") }
       *[false] { FORM($predator, "a") }
    } vai para { FORM($ways, "the") }
meadow_trap_no_tick = Agora nenhum lance tem sinal verde.
meadow_trap_no_way_home = Agora não há caminho para casa.
meadow_trap_chance = A chance dela é de { $chance }.

## Why a player's own board cannot be won for certain

meadow_unfair_crumb = Ela não consegue pousar na migalha da { $place }.
meadow_unfair_crumbs = Nenhuma rota pega todas as migalhas e chega em casa.
meadow_unfair_with_gates_open = Nenhuma rota chega em casa, nem com os portões abertos.
meadow_unfair_unharmed = Nenhuma rota chega em casa, nem sem ninguém para devorá-la.
meadow_unfair_cut_off = Rochas ou vento a separam de casa.
meadow_unfair_gates_shut = Nada que ela faça a leva além dos portões.
meadow_unfair_blocked = Nada que ela faça libera o caminho de casa.
meadow_unfair_stranding = Os dados podem deixá-la viva, mas sem caminho para casa.
meadow_unfair_best_play =
    O jogo ideal { $turns ->
        [0] vai
        [1] segue por { $turns } turno, e depois vai
       *[other] segue por { $turns } turnos, e depois vai
    } para { FORM($ways, "the") }.
meadow_unfair_shortest =
    Nenhum caminho é seguro. O mais curto { $turns ->
        [0] vai
        [1] segue por { $turns } turno, e depois vai
       *[other] segue por { $turns } turnos, e depois vai
    } para { FORM($ways, "the") }.
meadow_unfair_flytrap = A carnívora a devora.
meadow_unfair_eats = { CAPITAL(FORM($predator, "the")) } a devora.
meadow_unfair_lands = { CAPITAL(FORM($predator, "the")) } pode pousar nela.
meadow_unfair_goes = { CAPITAL(FORM($predator, "the")) } pode ir para { FORM($ways, "the") } e devorá-la.
