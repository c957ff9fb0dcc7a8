## The size line

world_empty = el archivo está vacío
world_needs_size = un mundo necesita una línea de tamaño, como "3 5", y luego su cuadrícula
world_size_missing = falta la línea de tamaño: pon "{ $rows } { $columns }" (filas y columnas) sobre la cuadrícula
world_size_out_of_range = las filas y las columnas deben ir de 1 al límite de { $limit }
world_size_swapped = filas y columnas parecen al revés: la cuadrícula tiene { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
}, así que escribe "{ $rows } { $columns }"
world_wrong_height = la línea de tamaño dice { $expected ->
    [one] { $expected } fila
   *[other] { $expected } filas
}, pero la cuadrícula tiene { $found }

## Rows

world_wrong_width = esta fila tiene { $found ->
    [one] { $found } casilla
   *[other] { $found } casillas
}, pero la línea de tamaño dice { $expected }
world_words_after_row = hay palabras tras las casillas de esta fila: pon // delante
world_not_a_row = esto no es una fila: el texto va sobre la línea de tamaño, y los símbolos son { $symbols }
world_empty_cell = la celda { $number } de esta fila está vacía: pon un '.' para una casilla libre

## Squares

world_unknown_symbol = símbolo '{ $symbol }' desconocido: los símbolos son { $symbols }
world_repeated_square = hay más de una { $symbol ->
    [s] salida 's'
   *[h] casa 'h'
}: la primera está en la línea { $line }
world_missing_square = la cuadrícula no tiene { $symbol ->
    [s] salida: pon una 's'
   *[h] casa: pon una 'h'
} en una casilla
world_too_many_predators = demasiados depredadores: el límite es 4096

## A set, which is several boards in one file

world_second_board = aquí empieza otro tablero: en una serie, cada uno necesita su línea de tamaño y su cuadrícula entera
world_too_many_boards = demasiados tableros: el límite de una serie es { $limit }
