cave_file_empty = el archivo está vacío
cave_file_not_toml = esto no es TOML válido: { $cause }
cave_file_toml_twice = esta clave aparece dos veces
cave_file_toml_comma = falta una coma o unas comillas
cave_file_toml_bracket = falta cerrar un corchete o una llave, aquí o más arriba
cave_file_toml_backslash = una barra invertida debe escribirse dos veces
cave_file_toml_value = un valor es un número como 0.5, true o false, o un texto entre dos comillas rectas
cave_file_toml_pair = una clave debe ir seguida de "=" y de un valor
cave_file_toml_deep = hay demasiados niveles anidados
cave_file_toml_stray = aquí hay algo fuera de lugar
cave_file_no_such_room = ninguna sala se llama "{ $name }"
cave_file_no_such_treasure = ningún tesoro se llama "{ $name }"
cave_file_room_twice = dos salas se llaman "{ $name }"
cave_file_lint_wanted = lint es lo que hay en un bolsillo vacío, así que no puede ser objetivo ni llave
cave_file_lint_weighs = lint y dirt pesan 0
cave_file_no_goal = el objetivo debe nombrar al menos un tesoro
cave_file_dark_start = la sala inicial es oscura, así que debe haber una luz en ella
cave_file_no_plate = esa sala no tiene placa: ponle una, como en "plate = 10"
cave_file_too_many = { $what ->
    [rooms] demasiadas salas
    [goals] demasiados objetivos
   *[treasures] demasiados tesoros
}: el límite es { $limit }

## Keys, as in "key = value", and their values

cave_file_unknown_key = clave "{ $key }" desconocida: aquí las claves son { $known }
cave_file_key_twice = "{ $key }" aparece dos veces, con distintas mayúsculas
cave_file_needs_key = a la tabla { $table } le falta la clave "{ $key }"
cave_file_not_a_table = "{ $key }" debe ser una tabla, entre {"{"} llaves {"}"}
cave_file_not_text = "{ $key }" debe ser texto, entre "comillas"
cave_file_empty_name = "{ $key }" no puede ser un nombre vacío
cave_file_not_a_flag = "{ $key }" debe ser true o false
cave_file_not_a_weight = "{ $key }" debe ser un número de libras, como 0.5, sin comillas
cave_file_weight_negative = "{ $key }" no admite negativos
cave_file_weight_too_fine = "{ $key }" no admite más precisión que milésimas de libra
cave_file_weight_too_large = "{ $key }" debe ser un número no mayor que 1 000 000 000
