## --help

cli_help_about = Tres pequeños juegos por turnos sobre una mosca que quiere volver a casa
cli_help_long_about =
    Tres pequeños juegos por turnos sobre una mosca que quiere volver a casa.

    Sin comando, abre la ventana: en la portada, o directamente en FILE.
cli_help_text = Jugar en la terminal, un comando por línea: un archivo o, sin él, el juego entero
cli_help_check = Decir qué contiene cada archivo, o todo lo que tiene mal
cli_help_solve = Dar la probabilidad, el par y la mejor primera jugada de un mundo, o la solución más corta de una cueva
cli_help_generate = Imprimir un mundo nuevo y justo, o una cueva nueva con solución, ambos demostrados
cli_help_race = Jugar una Carrera, un comando por línea
cli_help_list = Listar todo lo incluido, con los id que aceptan text, check y solve
cli_help_replay = Imprimir una partida grabada, turno a turno
cli_help_record = Imprimir lo que han costado tus decisiones cada semana, tus errores y tus carreras pasadas

## --help

cli_help_window_file = Un mundo, serie, sistema solar, cueva o repetición que abrir directamente
cli_help_seed = De dónde sale todo el azar
cli_help_log = Escribir en este archivo las mismas líneas que `text --json`, y hacer de cada tecla una jugada
cli_help_lang = El idioma del juego: { $tags }
cli_help_text_file = Un mundo, serie, sistema solar, cueva, repetición que superar o id de `mosca list`
cli_help_record_game = Escribir la partida en este archivo, como repetición
cli_help_json_lines = Escribir una línea de JSON al inicio y tras cada comando
cli_help_brief = Decir solo lo que cambia en cada turno, sin cuadrícula
cli_help_player = El archivo de tu nave
cli_help_enemy = El archivo de la nave enemiga
cli_help_solo = Jugar un sistema solar sin enemigo
cli_help_expedition = Jugar un sistema solar como Expedición
cli_help_check_files = Mundos, series, sistemas solares, naves, cuevas, repeticiones o id de `mosca list`
cli_help_check_json = Escribir una línea de JSON por archivo válido
cli_help_solve_file = Un mundo, una serie, una cueva o un id de `mosca list`
cli_help_solve_json = Escribir la respuesta en JSON
cli_help_difficulty = La dificultad del tablero o la cueva
cli_help_generate_seed = Cuál crear
cli_help_day = Crear el tablero de este día
cli_help_cave = Crear una cueva para gRUe, que puede ser easy, medium o hard
cli_help_easy = Ve por las casillas seguras y deberías llegar a casa
cli_help_medium = Una casilla segura puede ser una trampa: mira unas jugadas más allá
cli_help_hard = Un acertijo: el único camino seguro da un buen rodeo
cli_help_expert = Un acertijo profundo, con carnívoras, camaleones, guijarros o rejas
cli_help_race_seed = Qué carrera correr
cli_help_rank = La dificultad, de 1 a 6
cli_help_ship = La nave que pilota Mosca
cli_help_rival = Contra quién corre
cli_help_record_race = Escribir la carrera en este archivo, como repetición
cli_help_gnat = La primera nave
cli_help_cricket = Trae un objeto y carga menos
cli_help_beetle = Carga más y tiene menos corazones
cli_help_moth = Tiene más corazones y carga menos
cli_help_vesper = La primera rival
cli_help_barb = Empieza en medio del mapa, y pica
cli_help_filch = Vacía cada planeta que roba, y es tímida
cli_help_list_json = Escribir cada uno como línea de JSON
cli_help_replay_file = Un archivo con una repetición, o la propia línea de la repetición
cli_help_record_json = Escribirlo como una línea de JSON

## --help

cli_help_usage = Uso:
cli_help_any_options = OPCIONES
cli_help_commands = Comandos:
cli_help_arguments = Argumentos:
cli_help_options = Opciones:
cli_help_values = Valores posibles:
cli_help_see_more = Mostrar la ayuda (más con '--help')
cli_help_see_summary = Mostrar la ayuda (un resumen con '-h')
cli_help_of_commands = Mostrar la ayuda de los subcomandos
cli_help_itself = Mostrar la ayuda
cli_help_version = Mostrar la versión
cli_help_command = Mostrar este mensaje o la ayuda de los subcomandos dados
cli_help_default = por defecto:{" "}
cli_help_choices = valores posibles:{" "}

## A wrong call

cli_unknown_argument = argumento inesperado '{ $argument }'
cli_unknown_command = no existe el comando '{ $command }'
cli_missing_argument = este comando necesita { $argument }
cli_missing_value = '{ $argument }' necesita un valor
cli_invalid_value = valor '{ $value }' no válido para '{ $argument }'
cli_repeated_argument = '{ $argument }' solo puede darse una vez
cli_conflict = '{ $argument }' no se puede usar con { $others }
cli_valid_values = Puede ser { $values }.
cli_failure = mosca: { $cause }
cli_try_help = Para más información, prueba '--help'.
cli_bad_call = no se pueden leer estos argumentos
cli_bad_seed = una semilla es un número entero de 0 a { $most }
cli_bad_day = un día es una fecha real, con el año primero, como 2027-03-14
cli_unknown_language = no existe el idioma "{ $tag }": --lang acepta { $tags }
cli_not_for_text = { $path } es { $kind }, pero text acepta un mundo, una serie, un sistema solar, una cueva o una repetición
cli_not_for_solve = { $path } es { $kind }, pero solve acepta un mundo, una serie o una cueva
cli_not_for_replay = { $path } es { $kind }, pero replay acepta una repetición
cli_not_a_ship = { $path } es { $kind }, pero --player y --enemy aceptan una nave
cli_record_is_played = --record nombra el archivo que se juega, y lo sobrescribiría
cli_record_is_no_replay = --record sobrescribiría { $name }, que no es una repetición
cli_record_unwritable = { $name }: no se puede escribir la repetición: { $cause }
cli_log_is_read = --log nombra un archivo que el juego lee, y lo sobrescribiría
cli_log_is_no_log = --log sobrescribiría { $name }, que no es un registro
cli_log_unwritable = { $name }: no se puede escribir el registro: { $cause }
cli_no_expert_cave = una cueva es easy, medium o hard
cli_the_link = el enlace
cli_the_replay = la repetición
cli_day_not_made = no se pudo crear el tablero del { $day }
cli_day_to_come = el { $day } aún no ha llegado
cli_see_list = mosca list muestra todo lo incluido.

## mosca check

cli_check_line = { $path }: { $description }
cli_check_set = una serie de { $boards ->
    [one] { $boards } tablero
   *[other] { $boards } tableros
}
cli_check_replay = una repetición de «{ $title }». { $score }.
cli_check_system = un sistema solar de { $planets ->
    [one] { $planets } planeta
   *[other] { $planets } planetas
}: { $names }
cli_check_ship = una nave llamada «{ $name }», con { $health } de salud y { $count ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
cli_check_cave = una cueva llamada «{ $name }», con { $rooms ->
    [one] { $rooms } sala
   *[other] { $rooms } salas
} y { $treasures ->
    [one] { $treasures } tesoro
   *[other] { $treasures } tesoros
}
cli_check_titled_world = un mundo llamado «{ $title }», de { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} por { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
}, con { $census }
cli_check_world = un mundo de { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} por { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
}, con { $census }
cli_check_no_predators = cero depredadores
cli_check_tiles = { $tile ->
    [frog] { $count ->
        [one] { $count } rana
       *[other] { $count } ranas
    }
    [spider] { $count ->
        [one] { $count } araña
       *[other] { $count } arañas
    }
    [bird] { $count ->
        [one] { $count } pájaro
       *[other] { $count } pájaros
    }
    [crumb] { $count ->
        [one] { $count } miga
       *[other] { $count } migas
    }
    [flytrap] { $count ->
        [one] { $count } carnívora
       *[other] { $count } carnívoras
    }
    [chameleon] { $count ->
        [one] { $count } camaleón
       *[other] { $count } camaleones
    }
    [pebble] { $count ->
        [one] { $count } guijarro
       *[other] { $count } guijarros
    }
    [plate] { $count ->
        [one] { $count } placa
       *[other] { $count } placas
    }
   *[gate] { $count ->
        [one] { $count } reja
       *[other] { $count } rejas
    }
}

## mosca solve

cli_untitled = Sin título
cli_solve_board = Tablero { $number }: { $title }
cli_solve_best = Mejor primera jugada: { $direction }
cli_solve_chance = Probabilidad de llegar a casa: { $chance }
cli_solve_world_too_large = Este mundo es muy grande para una solución exacta.
cli_solve_unfair = Justo: no
cli_solve_fair = Justo: sí ({ $difficulty })
cli_solve_why_unfair = Por qué no: { $reason }
cli_solve_no_par = Par: no tiene
cli_solve_par = Par: { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}
cli_solve_pace = Ritmo: { $turns } turnos
cli_solve_no_route = Ruta más corta: no hay
cli_solve_route = Ruta más corta: { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}
cli_solve_bots = El bot directo gana { $straight }, y el prudente, { $careful }
cli_solve_thinking_bot = El bot pensante gana { $chance }
cli_solve_deep = Profundo: { $deep ->
    [true] sí
   *[false] no
}
cli_solve_solution = La solución más corta lleva { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}:
cli_solve_cave_too_large = Esta cueva es muy grande para resolverla dentro del límite de cálculo.
cli_working = Calculando

## mosca list

cli_todays_board = Tablero de hoy
cli_list_kind = { $kind ->
    [ship] nave
    [system] sistema
    [cave] cueva
   *[world] mundo
}

## Playing

cli_prompt = Escribe un comando:
cli_ways_next_back = Escribe next para seguir, back para el menú o replay para una línea que compartir.
cli_ways_next = Escribe next para seguir, o replay para una línea que compartir.
cli_ways_back = Escribe back para el menú, o replay para una línea que compartir.
cli_ways_replay = Escribe replay para una línea que compartir.
cli_it_is_over = Se acabó.
cli_stars_earned = Ganas { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}.
cli_nudge_again = Repite nudge para saber el lugar.
cli_last_of_set = Es el último tablero de la serie.
cli_goodbye = Adiós.
cli_replay_waits = Esta partida cuenta, así que su repetición llega al final.
cli_practice_race = Práctica: esta carrera no afecta al historial.
cli_set_board = { $name }: tablero { $number } de { $boards }.
cli_replay_to_beat = Una repetición que superar, con la misma suerte. { $score }. { $goal }.
cli_sentence = { $words }.

## Menus

cli_choose = Elige:
cli_choice = { $number }. { $name }
cli_choice_with_note = { $number }. { $name }: { $note }
cli_menu_ways = Escribe un número o un nombre, back o quit.
cli_menu_ways_next = Escribe un número o un nombre, next para { $name }, back o quit.
cli_no_such_choice = Aquí no hay «{ $typed }». Escribe look para ver las opciones.
cli_title_heading = Mosca. Una mosca pequeña, muy lejos de casa.
cli_note_voyage = nueve planetas y cuatro lunas
cli_note_race = un intento, sin deshacer
cli_note_today = un tablero y una carrera
cli_note_meadow = prados y lecciones
cli_note_space = cinco artefactos que hallar
cli_note_cave = cuevas
cli_note_endless = tableros nuevos, más difíciles si ganas
cli_note_worlds = tus propios archivos
cli_note_record = lo que han costado tus decisiones
cli_note_practice = tus propios errores, otra vez
cli_stars_without_hints = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}, sin pistas

## The menus of Today and Endless

cli_unfinished_with_streak = sin terminar, { $streak }
cli_todays_race = Carrera de hoy
cli_month_with_races = { CAPITAL($month) }: { $boards }; { $races }.
cli_month = { CAPITAL($month) }: { $boards }.
cli_unfinished = sin terminar
cli_board_of_day = El tablero del { $date }
cli_race_of_day = La carrera del { $date }
cli_endless_heading = Sin fin: { $level }, semilla { $seed }.

## The menus of the games' lists, My worlds and the Race

cli_space_heading = El juego espacial
cli_place_in_list = { $name }: { $number } de { $count }.
cli_no_worlds = Mis mundos: aún no hay archivos en { $folder }.
cli_worlds = Mis mundos: los archivos de { $folder }.
cli_ship_chosen = Ahora pilotas la { $ship } en el juego espacial.
cli_race_under_way = Hay una en curso.
cli_race_tally = { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
}.
cli_to_unlock = Para desbloquear: { $task }
cli_unlocked = ¡Novedad! { $title }.
cli_race_heading = La Carrera. Ganar en un rango abre el siguiente, y las hazañas abren naves y rivales.
cli_chosen = Elegida.
cli_still_locked = Eso sigue bloqueado.

## Practice

cli_practice_ways = Escribe una jugada, next para pasar, o back.
cli_practice_done = Es todo por hoy.
cli_practice_right = ¡Eso es!
cli_practice_wrong = No del todo.
cli_practice_prompt = Tu jugada:

## The Voyage's menus

cli_moon_of = una luna de { FORM($planet, "the") }
cli_shut = sin abrir. { $reason }
cli_stars_and_artifact = { $stars } de { $all } estrellas, y su artefacto
cli_stars_of = { $stars } de { $all } estrellas
cli_voyage_heading = El Viaje.
cli_voyage_is_home = Mosca está en casa.
cli_voyage_standing = { $stars } de { $all } estrellas, con { $boards ->
    [one] { $boards } tablero
   *[other] { $boards } tableros
} y { $caves ->
    [one] { $caves } cueva
   *[other] { $caves } cuevas
} por ganar.
cli_side_trip = { CAPITAL($place) }: una excursión.
cli_a_cave = { $name }, una cueva
cli_go_home = Ir a casa
cli_note_ending = el desenlace
cli_voyage_board = { CAPITAL($place) }: tablero { $number }.
cli_the_end = Fin. Gracias por jugar.

## When the game cannot start, or crashes

cli_no_driver =
    Mosca no encontró un controlador gráfico con el que dibujar.
    En Debian o Ubuntu, instala los paquetes mesa-vulkan-drivers y libvulkan1. En otros sistemas, actualiza el controlador gráfico.
    "mosca text FILE" se juega en una terminal, y no necesita controlador.
cli_wrong_card =
    Mosca eligió una tarjeta gráfica que no puede dibujar en esta pantalla.
    Para usar la otra, inícialo con la variable de entorno WGPU_POWER_PREF en high.
cli_no_display =
    Mosca no puede abrir una ventana: no encontró pantalla.
    Inícialo desde una sesión de escritorio, con DISPLAY o WAYLAND_DISPLAY definida.
    En Debian o Ubuntu necesita los paquetes libxkbcommon-x11-0, libxcursor1 y libxi6.
    "mosca text FILE" se juega en una terminal, y no necesita pantalla.
cli_crashed =
    Lo sentimos: Mosca ha fallado. Tu guardado está a salvo.
    Hay un informe en { $path }
cli_crashed_unreported = Lo sentimos: Mosca ha fallado, y no puede escribir su informe en un archivo.

cli_hint_typed = Escribe { $command }.
