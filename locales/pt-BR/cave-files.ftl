cave_file_empty = o arquivo está vazio
cave_file_not_toml = isto não é TOML válido: { $cause }
cave_file_toml_twice = esta chave aparece duas vezes
cave_file_toml_comma = falta uma vírgula ou faltam aspas
cave_file_toml_bracket = falta um "]" ou um "{ "}" }", aqui ou acima
cave_file_toml_backslash = uma barra invertida deve ser escrita duas vezes
cave_file_toml_value = um valor é um número como 0.5, true ou false, ou um texto entre duas aspas retas
cave_file_toml_pair = uma chave precisa de "=" e de um valor em seguida
cave_file_toml_deep = há níveis aninhados demais
cave_file_toml_stray = há algo fora do lugar aqui
cave_file_no_such_room = nenhuma sala se chama "{ $name }"
cave_file_no_such_treasure = nenhum tesouro se chama "{ $name }"
cave_file_room_twice = duas salas se chamam "{ $name }"
cave_file_lint_wanted = lint é o fiapo de um bolso vazio, então não pode ser objetivo nem chave
cave_file_lint_weighs = lint e dirt pesam 0
cave_file_no_goal = o objetivo deve citar ao menos um tesouro
cave_file_dark_start = a sala inicial é escura, então precisa haver uma luz nela
cave_file_no_plate = essa sala não tem placa: ponha uma, como em "plate = 10"
cave_file_too_many =
    { $what ->
        [rooms] salas
        [goals] objetivos
       *[treasures] tesouros
    } demais: o limite é { $limit }

## Keys, as in "key = value", and their values

cave_file_unknown_key = chave "{ $key }" desconhecida: as chaves aqui são { $known }
cave_file_key_twice = "{ $key }" aparece duas vezes, com maiúsculas diferentes
cave_file_needs_key = falta a chave "{ $key }" em { $table }
cave_file_not_a_table = "{ $key }" deve ser uma tabela, entre { "{" } chaves { "}" }
cave_file_not_text = "{ $key }" deve ser texto, entre "aspas"
cave_file_empty_name = "{ $key }" não pode ser um nome vazio
cave_file_not_a_flag = "{ $key }" deve ser true ou false
cave_file_not_a_weight = "{ $key }" deve ser um número de libras, como 0.5, sem aspas
cave_file_weight_negative = "{ $key }" não pode ser negativo
cave_file_weight_too_fine = "{ $key }" só vai até os milésimos de libra
cave_file_weight_too_large = "{ $key }" deve ser um número até o limite de 1.000.000.000
