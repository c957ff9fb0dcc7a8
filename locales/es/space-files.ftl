space_file_empty = el archivo está vacío

## The fields of a file

space_file_chance = probabilidad
    .the = la probabilidad
space_file_damage = daño
    .the = el daño
space_file_health = salud
    .the = la salud
space_file_wins = victorias
    .the = el total de victorias

## Numbers

space_file_number_empty = falta { FORM($field, "the") }: debe ser un número
space_file_not_a_number = { FORM($field, "the") } debe ser un número, no "{ $text }"
space_file_not_finite = { FORM($field, "the") } debe ser un número finito, no "{ $text }"
space_file_ambiguous = "{ $text }" se puede leer de dos formas: escribe { $whole }, o { $fraction } sin otros separadores en el archivo
space_file_could_be_a_title = { $cause }; si esta línea es un título, pon "# " delante

## Solar systems

space_file_no_planets = no hay planetas: escribe uno por línea, como en "Venus 0.6 200"
space_file_two_columns = dos columnas podrían ser { FORM($field, "the") }: llama "{ $label }" solo a una
space_file_across = los planetas van a lo ancho de esta tabla: pon cada uno en su fila
space_file_too_many = demasiados planetas: el límite es { $limit }
space_file_same_name = dos planetas se llaman { $name }: el primero está en la línea { $line }
space_file_not_a_planet = un planeta necesita nombre, probabilidad y daño, como en "Venus 0.6 200"; pon "# " delante de un título o una nota
space_file_crowded = esta línea se puede leer de dos formas: pon un nombre y dos números, con el nombre entre comillas si incluye un número
space_file_words_after = hay palabras tras el daño: quítalas, o pon "# " delante
space_file_meant_percent = la probabilidad debe ir de 0 a 1: ¿querías decir { $text }%?
space_file_chance_range = la probabilidad debe ir de 0 a 1, o de 0% a 100%
space_file_damage_percent = el daño no es un porcentaje: primero va la probabilidad, y luego el daño
space_file_damage_negative = el daño no puede ser negativo

## The lines of a good file that were not read as planets

space_file_taken_as_titles = { $count ->
    [one] Leído como título, no como planeta
   *[other] Leídos como títulos, no como planetas
}: { $lines }
space_file_taken_as_remarks = { $count ->
    [one] Leído como nota, no como planeta
   *[other] Leídos como notas, no como planetas
}: { $lines }
space_file_titles_and_remarks = { $titles }. { $remarks }
space_file_quoted_line = "{ $text }"
space_file_more_lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
} más

## Ships

space_file_bad_health = la salud debe ser un número simple mayor que 0
space_file_bad_wins = las victorias deben ser un número entero, 0 o más
space_file_no_name = el nombre de la nave está vacío
space_file_one_ship = un archivo contiene una nave: pon una sola fila bajo el encabezado, con una celda por columna
space_file_three_lines = una nave son tres líneas (nombre, salud, victorias), pero aquí hay { $count }
