## Above a game

caption_replay = Repetición
caption_practice = Práctica · busca una jugada mejor
caption_past_race = Carrera pasada
caption_rematch = Supérala · { $score }

## During a game

session_practice_no_hints = En Práctica no hay pistas. Prueba una jugada y verás.
session_restart_question = ¿Reiniciar?
session_restart_warning = Aquí no se puede deshacer, así que perderías este intento.
session_practice_one_move = Práctica pide una sola jugada.
session_picked_up = Sigues donde lo dejaste.
session_played_elsewhere = Esta partida ha seguido en otra copia de Mosca. Así está ahora.
session_ended_elsewhere = Esa partida se ha terminado en otra copia de Mosca.
session_oldest_dropped = Se guardan { $most } partidas sin terminar, y se borró la más antigua: { $title }.
session_cannot_continue_why = Sus jugadas no llevan a la posición guardada. El resto de tu progreso está a salvo.
session_cannot_continue = Esa partida no puede continuar
session_save_trouble = Sobre tu guardado

## A game's result

result_won = ¡Ganaste!
result_lost = Derrota
result_took = Llevó { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
result_lasted = Duró { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}.
result_help_unknown = Su guardado no contaba las pistas.
result_help = Con { $help }.
result_help_at_least = Con al menos { $help }.
result_no_hints = Sin pistas
result_star = { $is_earned ->
    [true] Estrella
   *[false] Sin estrella
}: { $feat }
result_play_again = Otra vez
result_try_again = Reintentar
result_copy = Compartir
result_copy_replay = Copiar partida
result_hint_free = victoria sin pistas

## The review

review_turn = Turno
review_working = Calculando qué fue suerte…
review_heading = Habilidad y suerte
review_the_end = Fin
review_place = { $turn } de { $turns }

## Watching a replay

watch_back = Retroceder
watch_pause = Pausa
watch_play = Ver
watch_on = Avanzar
watch_beat_it = Superar
watch_working = Calculando probabilidades…

## Copying

share_failed = No se pudo copiar: { $error }
share_file = Copiado. Pégalo en un mensaje y un amigo podrá pegarlo en Mosca.
share_link = Enlace copiado. Para abrirlo basta un navegador.
share_result = Resultado copiado. No revela nada.
share_replay = Repetición copiada. Un amigo puede pegarla en Mosca para verla o superarla.
