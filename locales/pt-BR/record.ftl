## The Record page

record_eyebrow = Habilidade, sem a sorte
record_title = Seu histórico
record_practice_due = Treino ({ $due })
record_weeks_heading = Semana a semana
record_no_decisions = Termine um jogo, e cada lance que você fez sem ajuda é contado aqui.
record_measure = Quanta chance de vencer cada lance jogou fora, em média. Sorte e lances com ajuda não entram.
record_graph_scale = A base do gráfico é o jogo perfeito, e o topo é { $top }.
record_graph_end = { $date }: { $cost }
record_week =
    Semana de { $date }: { $cost } por lance, em { $moves ->
        [1] { $moves } lance
       *[other] { $moves } lances
    }.
record_commonest_heading = Seu erro mais comum
record_race_billing =
    { $rank }, { FORM($ship, "gender") ->
        [m] no
        [f] na
       *[other] em
    } { $ship } contra { $rival }
record_race_build = { CAPITAL(FORM($items, "the")) }
record_race_not_kept = Os lances desta corrida não foram salvos.

## Kinds of mistake

record_fault_risk = Correr um risco sem necessidade
record_fault_trap = Um passo seguro por um turno, que custou caro depois
record_fault_haste = Avançar, quando era melhor esperar
record_fault_delay = Esperar, quando era hora de andar
record_fault_gear_spent = Usar um item que era melhor guardar
record_fault_gear_kept = Dar um passo, quando era hora de um item
record_fault_route = Ir para o lugar errado
record_fault_reward = Escolher o prêmio mais fraco
record_fault_repair = Adiar um reparo
record_fault_only = { $fault }: seu único erro recente.
record_fault_share = { $fault }: { $times } dos seus últimos { $all } erros.

## One mistake

record_mistake = { $title }, em { $date }: o turno { $turn } foi “{ $made }”.
record_mistake_and_better = { $title }, em { $date }: o turno { $turn } foi “{ $made }”, quando “{ $best }” era melhor.
record_mistake_and_wait = { $title }, em { $date }: o turno { $turn } foi “{ $made }”, quando era melhor esperar.
record_mistake_cost = Isso custou { $cost }.

## The record in the terminal

record_text_commonest = Seu erro mais comum:
record_text_due =
    O Treino tem { $due ->
        [1] { $due } erro
       *[other] { $due } erros
    } à espera.
record_text_races = Corridas anteriores:
record_text_race = { $date }: { $billing }. { $finish }. { $build }.

## Practice

record_nothing_to_practise = Nada pendente. Um erro vem para cá depois de vencida a fase, e no máximo uma vez por dia.
record_task = Treino: ache o lance melhor.
record_task_mirrored = Treino, no espelho: ache o lance melhor.
record_can_use = Ela pode usar { FORM($gear, "the") }.
record_judging = Calculando…
record_right = Certo!
record_wrong = Ainda não
record_learnt = Isso mantém a chance em { $chosen }. Esta você aprendeu.
record_comes_back = Isso mantém a chance em { $chosen }. Esta volta mais uma vez, outro dia.
record_better_move = Isso baixa a chance de { $before } para { $chosen }. Melhor opção: { $best }.
record_better_to_wait = Isso baixa a chance de { $before } para { $chosen }. É melhor esperar um turno.
record_next = Próximo (+{ $left })
