## Shared

workshop_untitled = Sin título
workshop_new_board_name = Mi mundo { $number }
workshop_new_set_name = Mi serie
workshop_kept_replay_name = Repetición de { $title }
workshop_pasted_name = pegado
workshop_keep = Guardar
workshop_copy_text = Copiar texto
workshop_copy_link = Copiar enlace
workshop_paste = Pegar
workshop_out_of = { $number } de { $all }
workshop_page_before = Anterior
workshop_next_page = Siguiente
workshop_page_range = { $first } a { $last } de { $all }

## My worlds

workshop_title = Crea y guarda
workshop_open = Abrir
workshop_in_folder = Son archivos normales en { $folder }
workshop_in_browser = Se guardan en este navegador.
workshop_undo_delete = Recuperar
workshop_show_folder = Ver carpeta
workshop_new_board = Crear tablero
workshop_new_board_about = Mira si es justo mientras pintas
workshop_keep_here = Guardar aquí
workshop_go_on_editing = Seguir editando
workshop_not_saved = Sin guardar
workshop_edit = Editar
workshop_edit_spoken = Editar { $title }
workshop_more = Más
workshop_more_spoken = Más para { $title }

## What a file is, on its card

workshop_will_not_open = No se abre
workshop_kind_board = Tablero
workshop_kind_set = Serie
workshop_kind_cave = Cueva
workshop_kind_system = Sistema solar
workshop_kind_replay = Repetición
workshop_board_size = { $rows } por { $columns }
workshop_set_won = { $won } de { $all } ganados
workshop_planet_count = { $count ->
    [one] { $count } planeta
   *[other] { $count } planetas
}
workshop_ship_health = { $health } de salud
workshop_cave_par = par { $par }
workshop_cave_impossible = sin solución
workshop_cave_unsolved = ábrela para ver su par

## A file's menu

workshop_rename = Renombrar
workshop_duplicate = Duplicar
workshop_add_to_set = Añadir a serie
workshop_delete = Borrar
workshop_place = Orden
workshop_duplicated = Duplicado.
workshop_copy_title = { $title } (copia)
workshop_deleted = Se borró { $name }
workshop_put_back = Se recuperó { $name }
workshop_name = Nombre
workshop_bad_name = Eso no sirve de nombre. Ponle una palabra o dos.
workshop_renamed = Ahora se llama { $title }
workshop_set_choice = { $title } ({ $boards ->
    [one] { $boards } tablero
   *[other] { $boards } tableros
})
workshop_start_set = Crear una serie:
workshop_start_set_with = Con { $title }
workshop_too_few_for_a_set = Una serie tiene dos tableros o más: crea otro primero.
workshop_joined = { $name } ya tiene { $boards } tableros.

## When a change fails

workshop_not_changed = No se pudo cambiar Mis mundos
workshop_error = { $folder }: { $error }
workshop_error_bad_name = eso no sirve de nombre
workshop_error_not_a_board = en una serie solo van tableros
workshop_error_set_is_full = el límite de una serie es de { $most } tableros
workshop_error_no_such_board = la serie no tiene ese tablero
workshop_error_changed = { $name } ha cambiado desde que se mostró
workshop_error_damaged_save = el guardado está dañado, y no se puede conservar el orden

## Pasting and keeping

workshop_paste_failed = No se pudo pegar: { $reason }
workshop_clipboard_empty = No hay texto en el portapapeles.
workshop_pasted_board = Pegado como tablero nuevo. El anterior está en Mis mundos.
workshop_pasted_text = El texto pegado
workshop_nothing_to_keep = No hay nada por guardar en Mis mundos.
workshop_kept = Guardado en Mis mundos como { $name }

## A set's page

workshop_a_set = Serie
workshop_next_board = Otro tablero
workshop_whole_set = Toda la serie
workshop_numbered_title = { $number }. { $title }
workshop_set_tally = { $won } de { $all } ganados, con { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
workshop_move_earlier = Adelantar
workshop_move_later = Atrasar
workshop_take_out = Sacar de la serie
workshop_taken_out = Sacado. El tablero sigue en Mis mundos.

## A replay's page

workshop_a_replay = Repetición
workshop_replay_of_space = El juego espacial
workshop_replay_of_race = La Carrera
workshop_replay_score = { $score }.
workshop_replay_challenge = Para superarla tienes el mismo inicio y la misma suerte. { $goal }. Tus estrellas y tus partidas no cambian.
workshop_watch = Ver
workshop_beat_it = Superar
workshop_checking_turn = Revisando turno { $turn } de { $turns }…

## The editor

editor_saved = EDITOR · GUARDADO
editor_new = EDITOR · TABLERO NUEVO
editor_unsaved = EDITOR · SIN GUARDAR
editor_trying = Editor · probando
editor_key_aim = Mover
editor_key_paint = Pintar
editor_key_pick = Elegir
editor_key_copy = Copiar
editor_try = Probar
editor_harden = Complicarlo
editor_details = Título y tamaño
editor_save = Guardar
editor_title = Título
editor_tip = Consejo
editor_rows = Filas
editor_columns = Columnas
editor_start_and_home_stay = No se puede pintar sobre la salida ni la casa. Píntalas en otro sitio para moverlas.
editor_too_many_predators = Un tablero admite hasta 4096 depredadores.
editor_hold_to_scroll = Mantén pulsada una casilla para ir allí sin pintar.

## Saving a board

editor_saved_as = Guardado en Mis mundos como { $name }
editor_saved_in_sets = Guardado en Mis mundos como { $name }, y en { $sets ->
    [one] { $sets } serie
   *[other] { $sets } series
}
editor_set_not_changed = Una serie no se cambió
editor_set_not_changed_comfort = El tablero sí está guardado.
editor_not_saved = El tablero no se guardó
editor_not_saved_comfort = El tablero sigue en el editor, y se puede copiar.
editor_overwrite_question = ¿Sobrescribir?
editor_file_has_changed = { $name } ha cambiado desde que se abrió este tablero.
editor_name_is_taken = Mis mundos ya tiene { $name }.
editor_overwrite_detail = Iría a la carpeta deleted. Para conservar ambos, ponle otro título a este tablero.
editor_overwrite = Sobrescribir
editor_replace_question = ¿Sustituir tu borrador?
editor_replace_detail = El tablero del editor tiene cambios sin guardar.
editor_replace = Sustituir

## The verdict on a board, in a narrow panel

editor_verdict_waiting = Calculando…
editor_verdict_deep = ¡Acertijo profundo!
editor_verdict_hard = ¡Justo, y con miga!
editor_verdict_medium = Justo, pero sin miga
editor_verdict_easy = Justo y fácil
editor_verdict_unfair = No es justo
editor_verdict_impossible = Sin camino a casa
editor_verdict_estimated = Quizá no sea justo
editor_verdict_too_large = Demasiado grande
editor_estimated_advice = Es una estimación. Para demostrarlo, usa menos casillas, depredadores, guijarros o migas.
editor_too_large_advice = Se puede jugar igual. Con menos casillas, depredadores o guijarros habría veredicto.
editor_chance = Con juego perfecto: { $chance }
editor_careful_bot = Un bot prudente gana { $chance }
editor_par = Par: { $turns }
editor_no_par = Par: no tiene
editor_shortest = Ruta más corta: { $turns }
editor_no_route = Ruta más corta: no hay

## Making a board harder

editor_harden_needs_fair = Solo se puede complicar un tablero justo y demostrado.
editor_hardening = Buscando un pequeño cambio…
editor_cannot_harden = Ningún cambio por sí solo lo complica y lo deja justo.
editor_hardened = La casilla marcada ahora es { FORM($tile, "a") }: más difícil, y sigue siendo justo. Puedes deshacerlo.
