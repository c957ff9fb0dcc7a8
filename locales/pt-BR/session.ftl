## Above a game

caption_replay = Um replay
caption_practice = Treino · ache o lance melhor
caption_past_race = Corrida antiga
caption_rematch = Supere · { $score }

## During a game

session_practice_no_hints = O Treino não tem dicas. Tente um lance e veja.
session_restart_question = Recomeçar?
session_restart_warning = Este jogo não tem desfazer, então esta tentativa se perderia.
session_practice_one_move = O Treino pede um lance só.
session_picked_up = Retomado de onde você parou.
session_played_elsewhere = Esta partida continuou em outra cópia de Mosca. Veja como ela está.
session_ended_elsewhere = Essa partida foi jogada até o fim em outra cópia de Mosca.
session_oldest_dropped = Só cabem { $most } partidas inacabadas, então a mais antiga se foi: { $title }.
session_cannot_continue_why = Os lances dela não levam à posição salva. O resto do seu progresso está intacto.
session_cannot_continue = Não dá para continuar essa partida
session_save_trouble = Sobre seu save

## A game's result

result_won = Vitória!
result_lost = Derrota
result_took =
    Levou { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
result_lasted =
    Durou { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
result_help_unknown = O save não contou as dicas.
result_help = Precisou de { $help }.
result_help_at_least = Precisou de pelo menos { $help }.
result_no_hints = Sem dicas
result_star =
    { $is_earned ->
        [true] Estrela
       *[false] Sem estrela
    }: { $feat }
result_play_again = Jogar de novo
result_try_again = De novo
result_copy = Copiar placar
result_copy_replay = Copiar replay
result_hint_free = vencida sem dicas

## The review

review_turn = Turno
review_working = Calculando o que foi sorte…
review_heading = Habilidade e sorte
review_the_end = Fim
review_place = { $turn } de { $turns }

## Watching a replay

watch_back = Recuar
watch_pause = Pausar
watch_play = Rodar
watch_on = Avançar
watch_beat_it = Superar
watch_working = Calculando as chances…

## Copying

share_failed = Não foi possível copiar: { $error }
share_file = Copiado. Cole numa mensagem, e um amigo pode colar em Mosca.
share_link = Link copiado. Um amigo só precisa de um navegador para abrir.
share_result = Placar copiado. Ele não entrega nada.
share_replay = Replay copiado. Um amigo pode colar em Mosca, para assistir ou superar.
