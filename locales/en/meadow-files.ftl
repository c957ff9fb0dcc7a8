### What is wrong with a world file: a board of Fly Away Home, as a player writes one.
###
### A file has a title and a tip, then the size line ("3 5": rows, then columns), then the grid, with a symbol for each
### square. Each message follows a file's name and a line number, so it has no capital and no full stop.

## The size line

world_empty = the file is empty
world_needs_size = a world needs a size line, such as "3 5", and then its grid
world_size_missing = the size line is missing: put "{ $rows } { $columns }" (rows, then columns) above the grid
world_size_out_of_range = rows and columns must each be from 1 to the limit of { $limit }
world_size_swapped = rows and columns look swapped: the grid has { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} and { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
}, so write "{ $rows } { $columns }"
world_wrong_height = { $expected ->
    [one] the size line says { $expected } row, but the grid has { $found }
   *[other] the size line says { $expected } rows, but the grid has { $found }
}

## Rows

world_wrong_width = { $found ->
    [one] this row has { $found } square, but the size line says { $expected }
   *[other] this row has { $found } squares, but the size line says { $expected }
}
world_words_after_row = there are words after this row's squares: put // before them
# $symbols is ". s h f a b # ~" and so on.
world_not_a_row = this is not a row: words go above the size line, and the symbols are { $symbols }
# A cell of a spreadsheet.
world_empty_cell = cell { $number } of this row is empty: put a '.' in it for a blank square

## Squares

world_unknown_symbol = unknown symbol '{ $symbol }': the symbols are { $symbols }
# In these two, 's' and 'h' are the file's symbols: keep them.
world_repeated_square = { $symbol ->
    [s] more than one start 's': the first is on line { $line }
   *[h] more than one home 'h': the first is on line { $line }
}
world_missing_square = { $symbol ->
    [s] the grid has no start: put an 's' on one square
   *[h] the grid has no home: put an 'h' on one square
}
world_too_many_predators = too many predators: the limit is 4,096

## A set, which is several boards in one file

world_second_board = a second board begins here: in a set, each board needs its own size line and a whole grid
world_too_many_boards = too many boards: the limit for a set is { $limit }
