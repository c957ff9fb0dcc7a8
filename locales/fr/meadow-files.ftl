## The size line

world_empty = le fichier est vide
world_needs_size = un monde demande une ligne de taille, comme « 3 5 », puis sa grille
world_size_missing = il manque la taille : mets « { $rows } { $columns } » (lignes, puis colonnes) au-dessus de la grille
world_size_out_of_range = lignes et colonnes doivent chacune aller de 1 à la limite de { $limit }
world_size_swapped = lignes et colonnes semblent inversées : la grille a { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} et { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes
}, écris donc « { $rows } { $columns } »
world_wrong_height = la taille annonce { $expected ->
    [one] { $expected } ligne
   *[other] { $expected } lignes
}, mais la grille en a { $found }

## Rows

world_wrong_width = cette ligne a { $found ->
    [one] { $found } case
   *[other] { $found } cases
}, mais la taille en annonce { $expected }
world_words_after_row = il y a des mots après les cases de cette ligne : mets // devant
world_not_a_row = ce n’est pas une ligne de cases : les mots vont au-dessus de la taille, et les symboles sont { $symbols }
world_empty_cell = la cellule { $number } de cette ligne est vide : mets-y « . » pour une case libre

## Squares

world_unknown_symbol = symbole « { $symbol } » inconnu : les symboles sont { $symbols }
world_repeated_square = { $symbol ->
    [s] plus d’un départ « s » : le premier est à la ligne { $line }
   *[h] plus d’une maison « h » : la première est à la ligne { $line }
}
world_missing_square = { $symbol ->
    [s] la grille n’a pas de départ : mets un « s » sur une case
   *[h] la grille n’a pas de maison : mets un « h » sur une case
}
world_too_many_predators = trop de prédateurs : la limite est de 4 096

## A set

world_second_board = un second plateau commence ici : dans un recueil, chacun a sa ligne de taille et une grille entière
world_too_many_boards = trop de plateaux : la limite d’un recueil est de { $limit }
