space_file_empty = le fichier est vide

## The fields of a file

space_file_chance = probabilité
    .the = la probabilité
space_file_damage = dégâts
    .the = la valeur des dégâts
space_file_health = santé
    .the = la santé
space_file_wins = victoires
    .the = le total des victoires

## Numbers

space_file_number_empty = { FORM($field, "the") } est vide : il faut un nombre
space_file_not_a_number = { FORM($field, "the") } doit être un nombre, pas « { $text } »
space_file_not_finite = { FORM($field, "the") } doit être un nombre fini, pas « { $text } »
space_file_ambiguous = « { $text } » peut se lire de deux façons : écris { $whole }, ou { $fraction } sans autre séparateur dans le fichier
space_file_could_be_a_title = { $cause } ; si cette ligne est un titre, mets "# " devant

## Solar systems

space_file_no_planets = il n’y a aucune planète : écris-en une par ligne, comme « Venus 0.6 200 »
space_file_two_columns = deux colonnes pourraient être { FORM($field, "the") } : n’en nomme qu’une « { $label } »
space_file_across = les planètes sont en colonnes dans ce tableau : donne une ligne à chacune
space_file_too_many = trop de planètes : la limite est de { $limit }
space_file_same_name = deux planètes s’appellent { $name } : la première est à la ligne { $line }
space_file_not_a_planet = une planète demande un nom, une probabilité et des dégâts, comme « Venus 0.6 200 » ; mets "# " devant un titre ou une remarque
space_file_crowded = cette ligne peut se lire de deux façons : donne un nom et deux nombres, et mets le nom entre guillemets droits s’il contient un nombre
space_file_words_after = il y a des mots après les dégâts : retire-les, ou mets "# " devant
space_file_meant_percent = la probabilité doit aller de 0 à 1 : voulais-tu dire { $text } % ?
space_file_chance_range = la probabilité doit aller de 0 à 1, ou de 0 % à 100 %
space_file_damage_percent = les dégâts ne sont pas un pourcentage : d’abord la probabilité, puis les dégâts
space_file_damage_negative = les dégâts ne peuvent pas être négatifs

## Lines that were not read as planets

space_file_taken_as_titles = { $count ->
    [one] Lu comme titre, non comme planète
   *[other] Lus comme titres, non comme planètes
} : { $lines }
space_file_taken_as_remarks = { $count ->
    [one] Lu comme remarque, non comme planète
   *[other] Lus comme remarques, non comme planètes
} : { $lines }
space_file_titles_and_remarks = { $titles }. { $remarks }
space_file_quoted_line = « { $text } »
space_file_more_lines = { $count ->
    [one] { $count } autre ligne
   *[other] { $count } autres lignes
}

## Ships

space_file_bad_health = la santé doit être un simple nombre supérieur à 0
space_file_bad_wins = les victoires doivent être un nombre entier, 0 ou plus
space_file_no_name = le nom du vaisseau est vide
space_file_one_ship = un fichier contient un seul vaisseau : mets une seule ligne sous l’en-tête, avec une cellule par colonne
space_file_three_lines = un vaisseau tient en trois lignes (nom, santé, victoires), mais il y en a { $count }
