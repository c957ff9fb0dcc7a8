## The size line

world_empty = die Datei ist leer
world_needs_size = eine Welt braucht eine Größenzeile wie „3 5“ und dann ihr Raster
world_size_missing = die Größenzeile fehlt: Setze „{ $rows } { $columns }“ (Reihen, dann Spalten) über das Raster
world_size_out_of_range = Reihen und Spalten müssen je von 1 bis höchstens { $limit } gehen
world_size_swapped =
    Reihen und Spalten scheinen vertauscht: Das Raster hat { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } und { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }, schreib also „{ $rows } { $columns }“
world_wrong_height =
    die Größenzeile nennt { $expected } { $expected ->
        [one] Reihe
       *[other] Reihen
    }, aber das Raster hat { $found }

## Rows

world_wrong_width =
    diese Reihe hat { $found } { $found ->
        [one] Feld
       *[other] Felder
    }, aber die Größenzeile nennt { $expected }
world_words_after_row = nach den Feldern dieser Reihe stehen Wörter: Setze // davor
world_not_a_row = das ist keine Reihe: Wörter gehören über die Größenzeile, und die Zeichen sind { $symbols }
world_empty_cell = Zelle { $number } dieser Reihe ist leer: Setze '.' für ein freies Feld hinein

## Squares

world_unknown_symbol = unbekanntes Zeichen '{ $symbol }': Die Zeichen sind { $symbols }
world_repeated_square =
    { $symbol ->
        [s] mehr als ein Start 's': Der erste
       *[h] mehr als ein Haus 'h': Das erste
    } steht in Zeile { $line }
world_missing_square =
    { $symbol ->
        [s] das Raster hat keinen Start: Setze ein 's'
       *[h] das Raster hat kein Haus: Setze ein 'h'
    } auf ein Feld
world_too_many_predators = zu viele Räuber: Die Grenze ist 4096

## A set

world_second_board = hier beginnt ein zweites Brett: In einem Set braucht jedes Brett seine Größenzeile und ein ganzes Raster
world_too_many_boards = zu viele Bretter: Die Grenze für ein Set ist { $limit }
