space_file_empty = o arquivo está vazio

## The fields of a file

space_file_chance = chance
    .the = a chance
    .a = uma chance
space_file_damage = dano
    .the = o dano
    .a = um dano
space_file_health = vida
    .the = a vida
    .a = uma vida
space_file_wins = vitórias
    .the = o total de vitórias

## Numbers

space_file_number_empty = falta { FORM($field, "the") }: deve ser um número
space_file_not_a_number = { FORM($field, "the") } deve ser um número, não "{ $text }"
space_file_not_finite = { FORM($field, "the") } deve ser um número finito, não "{ $text }"
space_file_ambiguous = "{ $text }" tem duas leituras: escreva { $whole }, ou { $fraction } sem outros separadores no arquivo
space_file_could_be_a_title = { $cause }; se esta linha é um título, ponha "# " antes dela

## Solar systems

space_file_no_planets = não há planetas: escreva um por linha, como em "Venus 0.6 200"
space_file_two_columns = duas colunas podem ser { FORM($field, "the") }: chame só uma delas de "{ $label }"
space_file_across = os planetas estão nas colunas desta tabela: dê uma linha a cada um
space_file_too_many = planetas demais: o limite é { $limit }
space_file_same_name = dois planetas se chamam { $name }: o primeiro está na linha { $line }
space_file_not_a_planet = um planeta precisa de nome, chance e dano, como em "Venus 0.6 200"; ponha "# " antes de um título ou comentário
space_file_crowded = esta linha tem duas leituras: dê um nome e dois números, e ponha o nome entre aspas se ele contiver um número
space_file_words_after = há palavras depois do dano: tire-as, ou ponha "# " antes delas
space_file_meant_percent = a chance deve ir de 0 a 1: você quis dizer { $text }%?
space_file_chance_range = a chance deve ir de 0 a 1, ou de 0% a 100%
space_file_damage_percent = o dano não é uma porcentagem: primeiro vem a chance, depois o dano
space_file_damage_negative = o dano não pode ser negativo

## The lines of a good file that were not read as planets

space_file_taken_as_titles =
    { $count ->
        [1] Lido como título, não planeta
       *[other] Lidos como títulos, não planetas
    }: { $lines }
space_file_taken_as_remarks =
    { $count ->
        [1] Lido como comentário, não planeta
       *[other] Lidos como comentários, não planetas
    }: { $lines }
space_file_titles_and_remarks = { $titles }. { $remarks }
space_file_quoted_line = "{ $text }"
space_file_more_lines =
    mais { $count ->
        [1] { $count } linha
       *[other] { $count } linhas
    }

## Ships

space_file_bad_health = a vida deve ser um número simples acima de 0
space_file_bad_wins = as vitórias devem ser um número inteiro, 0 ou mais
space_file_no_name = o nome da nave está vazio
space_file_one_ship = um arquivo tem uma nave só: ponha só uma linha sob o cabeçalho, com uma célula por coluna
space_file_three_lines = uma nave tem três linhas (nome, vida, vitórias), mas esta tem { $count }
