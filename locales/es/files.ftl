## The kinds of file, as in "x.txt is a world". A world is one board of Fly Away Home, and a set is several

file_kind_world = un mundo
file_kind_system = un sistema solar
file_kind_ship = una nave
file_kind_cave = una cueva
file_kind_set = una serie
file_kind_replay = una repetición
file_pasted_set = Serie pegada

## A file's problems

file_will_not_open = { $name } no se abre
file_problem_at = Línea { $line }, columna { $column }: { $cause }
file_problem_whole = Motivo: { $cause }
file_more_problems = y { $count ->
    [one] { $count } problema
   *[other] { $count } problemas
} más
file_report_line = { $name }: { $report }
file_report_at = línea { $line }, columna { $column }: { $cause }
file_unnamed = el archivo

## Causes

file_too_large = el archivo supera el límite de 1 MiB
file_not_text = esto no es texto UTF-8; guarda el archivo como texto plano o CSV, en UTF-8
file_rich_text = esto es texto enriquecido (RTF); guarda el archivo como texto plano
file_second_code_block = aquí empieza un segundo bloque de código: deja solo uno
file_of_no_kind = esto no es un mundo (un tamaño como "3 5" y una cuadrícula), un sistema solar (planetas como "Venus 0.6 200"), una nave, una cueva ni una repetición
file_is_progress = esto es progreso exportado: impórtalo en la ventana, con Más y luego Mover progreso
file_link_cut_short = este enlace está cortado o alterado: vuelve a copiarlo entero

## Toasts

file_reloaded = Se recargó { $name }
file_no_dialog = Este escritorio no tiene selector de archivos. Arrastra el archivo a esta ventana.

## Trouble with the save

save_recovered = Tu guardado estaba dañado, y Mosca volvió a la última copia buena. Se pierde un turno como mucho. El archivo dañado queda como { $path }.
save_missing = Faltaba { $path }, y Mosca volvió a la última copia buena. Se pierde un turno como mucho.
save_lost = Tu guardado estaba dañado, y no fue posible recuperar { $parts }. El archivo dañado queda como { $path }.
save_newer = Tu guardado es de un Mosca más nuevo, así que este no lo toca y guarda el suyo en { $path }.
save_unwritable = Mosca no puede guardar en { $path }: { $cause }. Puedes seguir jugando, y lo seguirá intentando.

## What was lost from a damaged save

save_part_progress = tu progreso
save_part_some_game = una de tus partidas
save_part_game = tu partida de «{ $name }»
save_part_section = su sección "{ $section }"
save_part_entry = "{ $key }" en su sección "{ $section }"
save_part_of_entry = parte de "{ $key }" en su sección "{ $section }"

## Why exported progress cannot be brought in

save_import_too_large = El archivo supera el límite de 64 MiB.
save_import_foreign = Este archivo no se creó con Exportar, o está cortado.
save_import_newer = Este progreso es de una versión más nueva de Mosca. Actualiza para importarlo.
