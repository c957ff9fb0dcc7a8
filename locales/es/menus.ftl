## The title screen

title_motto = Una mosca pequeña, muy lejos de casa.
title_continue = Continuar
title_voyage_about = Nueve planetas y cuatro lunas
title_start_here = Empieza aquí
title_race_about = Un intento
title_today_about = Tablero y carrera
title_more = Más
title_open_file = Abrir archivo
transfer_title = Mover progreso

## Lists of boards and caves

list_pick_board = Elige tablero
list_next_board = Otro tablero
list_pick_cave = Elige cueva
list_next_cave = Otra cueva
list_ending = El desenlace
list_lessons_below = Más abajo hay lecciones cortas.
list_go_to_lessons = Ver lecciones
list_dig = O excava una nueva:
list_lessons_about = Tableros pequeños que enseñan una cosa cada uno, y dos de práctica
list_lessons = Lecciones
list_open_own = Abrir archivo
list_par = Par { $par }
list_best = Récord { $best }
list_place = { $game } · { $number } de { $count }
list_lesson_place = Lección { $number } de { $count }

## The pause menu

pause_title = Pausa
pause_resume = Seguir
pause_leave = Salir
pause_keep = Guardar en Mis mundos
pause_copy = Copiar tablero
pause_edit = Editar tablero
pause_give_up = Abandonar la carrera
pause_to_title = Portada
pause_saved = La partida se guarda en cada turno.
pause_not_saved = Esta partida no se guarda.

## Settings

settings_music = Música
settings_effects = Efectos
settings_scale = Escala de interfaz
settings_full_screen = Pantalla entera
settings_reduced_motion = Menos movimiento
settings_high_contrast = Alto contraste
settings_guard = Confirmar paso fatal
settings_foresight = Ver pasos de depredadores
settings_race_odds = Ver prob. de carrera
keys_title = Teclas
settings_language = Idioma

## Changing keys

keys_instruction = Elige una tecla para cambiarla. El movimiento va por posición.
keys_defaults = Restaurar
keys_restored = Todas las teclas vuelven a ser las de origen.
keys_press = Pulsa…
keys_ask = Pulsa la nueva tecla para «{ $action }».
keys_swapped = Esa tecla era para «{ $action }», así que se han intercambiado.
keys_only = Es la única tecla para «{ $action }». Asígnale otra antes.

## What a key does

intent_up = Arriba
intent_down = Abajo
intent_left = Izquierda
intent_right = Derecha
intent_confirm = Elegir
intent_act = Buscar, tomar
intent_back = Menú, volver
intent_undo = Deshacer
intent_redo = Rehacer
intent_restart = Reiniciar
intent_hint = Pista
intent_repair = Reparar
intent_left_pocket = Bolsillo izq.
intent_right_pocket = Bolsillo der.
intent_odds = Prob., análisis
intent_previous = Anterior
intent_next = Siguiente
intent_try = Probar tablero
intent_full_screen = Pantalla entera

## What is printed on a key

key_click = Clic
key_arrows = Flechas
key_esc = Esc
key_enter = Intro
key_space = Espacio
key_backspace = Retroceso
key_tab = Tab
key_up = Arriba
key_down = Abajo
key_left = Izq.
key_right = Der.
key_return = Retorno
key_delete = Borrar
key_ctrl = Ctrl
key_other = Otra
key_number_enter = Intro num.

## Moving progress between devices

transfer_risk = Este navegador puede borrarlo si tardas en volver. En tu pantalla de inicio, Mosca conserva el guardado. Con Más y luego Mover progreso, exportas o importas una copia cuando quieras.
transfer_about = Un archivo lleva tus estrellas, marcas, partidas y mundos entre la aplicación y el navegador. Al importarlo se suma a lo que hay, y de dos marcas o recuentos se queda el mejor.
transfer_export = Exportar
transfer_import = Importar
transfer_keep_copy = ¿Guardar una copia de tu progreso?
transfer_exported = Exportado
transfer_exported_part = Exportado, pero no todo
transfer_export_failed = No se pudo exportar
transfer_imported_part = Importado, pero no todo
transfer_imported = Ese progreso se ha sumado al tuyo.
transfer_unchanged = Aquí no ha cambiado nada.
transfer_import_failed = No se pudo importar
transfer_in_file = Tu progreso está en { $path }
transfer_unreadable = Omitidos, por no poder leerse como texto: { $names }.
transfer_too_large = Omitidos, para no pasar de 64 MiB: { $names }.
transfer_damaged = El archivo está dañado, y faltó esto: { $names }.

## The machine

caption_clipboard = Del portapapeles
machine_unreadable = no se puede leer el archivo: { $error }
io_not_found = no existe ese archivo o carpeta
io_denied = permiso denegado
io_exists = ya hay algo con ese nombre
io_is_a_folder = es una carpeta
io_not_a_folder = una parte de la ruta no es una carpeta
io_read_only = el disco es de solo lectura
io_full = el disco está lleno
io_bad_name = el nombre es demasiado largo o no está permitido
io_busy = está en uso o no responde
clipboard_busy = otro programa está ocupando el portapapeles
clipboard_unavailable = el portapapeles no está disponible
machine_open_file = Abrir un archivo en Mosca
machine_mosca_files = Archivos de Mosca
machine_all_files = Todos
machine_halt_lost = Mosca tuvo que cerrarse: se perdió el dispositivo gráfico, lo que puede pasar al salir de la suspensión.
machine_halt_memory = Mosca tuvo que cerrarse: el dispositivo gráfico se quedó sin memoria.
machine_halt_refused = Mosca tuvo que cerrarse: el controlador gráfico se negó a dibujar.
machine_halt_saved = Tu partida está guardada. Vuelve a abrir Mosca y elige Continuar.
machine_no_asset =
    Mosca no puede iniciarse porque no logra cargar assets/{ $path }.
    { $error }
