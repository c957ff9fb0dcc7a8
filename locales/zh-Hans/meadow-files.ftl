## The size line

world_empty = 文件是空的
world_needs_size = 世界需要先写一行尺寸，如“3 5”，再写网格
world_size_missing = 缺少尺寸行：请在网格上方写“{ $rows } { $columns }”（先行数，后列数）
world_size_out_of_range = 行数和列数都必须在1到{ $limit }之间
world_size_swapped = 行数和列数似乎写反了：网格有{ $rows }行{ $columns }列，应写“{ $rows } { $columns }”
world_wrong_height = 尺寸行写的是{ $expected }行，网格却有{ $found }行

## Rows

world_wrong_width = 这一行有{ $found }格，尺寸行写的却是{ $expected }格
world_words_after_row = 这一行的格子后面有文字：请在文字前加上 //
world_not_a_row = 这不是网格的一行：文字应写在尺寸行上方，可用符号有 { $symbols }
world_empty_cell = 这一行第{ $number }个单元格是空的：空地请填“.”

## Squares

world_unknown_symbol = 未知符号“{ $symbol }”：可用符号有 { $symbols }
world_repeated_square = { $symbol ->
    [s] 起点“s”不止一个：第一个在第{ $line }行
   *[h] 家“h”不止一个：第一个在第{ $line }行
}
world_missing_square = { $symbol ->
    [s] 网格没有起点：请在某一格写上“s”
   *[h] 网格没有家：请在某一格写上“h”
}
world_too_many_predators = 天敌太多：上限为4,096

## A set, which is several boards in one file

world_second_board = 这里出现了第二关：关卡集中的每一关都要有自己的尺寸行和完整网格
world_too_many_boards = 关卡太多：关卡集的上限为{ $limit }
