## The size line

world_empty = o arquivo está vazio
world_needs_size = um mundo precisa de uma linha de tamanho, como "3 5", e depois da grade
world_size_missing = falta a linha de tamanho: ponha "{ $rows } { $columns }" (linhas, depois colunas) acima da grade
world_size_out_of_range = linhas e colunas devem ir de 1 até o limite de { $limit }
world_size_swapped =
    linhas e colunas parecem trocadas: a grade tem { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    } e { $columns ->
        [1] { $columns } coluna
       *[other] { $columns } colunas
    }, então escreva "{ $rows } { $columns }"
world_wrong_height =
    o tamanho diz { $expected ->
        [1] { $expected } linha
       *[other] { $expected } linhas
    }, mas a grade tem { $found }

## Rows

world_wrong_width =
    esta linha tem { $found ->
        [1] { $found } quadrado
       *[other] { $found } quadrados
    }, mas o tamanho diz { $expected }
world_words_after_row = há palavras depois dos quadrados desta linha: ponha // antes delas
world_not_a_row = isto não é uma linha da grade: palavras vão acima do tamanho, e os símbolos são { $symbols }
world_empty_cell = a célula { $number } desta linha está vazia: ponha um '.' nela para um quadrado livre

## Squares

world_unknown_symbol = símbolo '{ $symbol }' desconhecido: os símbolos são { $symbols }
world_repeated_square =
    { $symbol ->
        [s] mais de um início 's': o primeiro
       *[h] mais de uma casa 'h': a primeira
    } está na linha { $line }
world_missing_square =
    a grade não tem { $symbol ->
        [s] início: ponha um 's'
       *[h] casa: ponha um 'h'
    } num quadrado
world_too_many_predators = predadores demais: o limite é 4.096

## A set, which is several boards in one file

world_second_board = uma segunda fase começa aqui: numa série, cada fase precisa da sua linha de tamanho e de uma grade inteira
world_too_many_boards = fases demais: o limite de uma série é { $limit }
