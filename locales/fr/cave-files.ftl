cave_file_empty = le fichier est vide
cave_file_not_toml = ce n’est pas du TOML valide : { $cause }
cave_file_toml_twice = cette clé apparaît deux fois
cave_file_toml_comma = il manque une virgule ou un guillemet
cave_file_toml_bracket = un crochet ou une accolade reste à fermer, ici ou plus haut
cave_file_toml_backslash = une barre oblique inverse doit être doublée
cave_file_toml_value = une valeur est un nombre comme 0.5, true ou false, ou un texte entre deux guillemets droits
cave_file_toml_pair = une clé doit être suivie de « = » et d’une valeur
cave_file_toml_deep = il y a trop de niveaux imbriqués
cave_file_toml_stray = quelque chose n’a pas sa place ici
cave_file_no_such_room = aucune salle ne s’appelle « { $name } »
cave_file_no_such_treasure = aucun trésor ne s’appelle « { $name } »
cave_file_room_twice = deux salles s’appellent « { $name } »
cave_file_lint_wanted = lint est le contenu d’une poche vide : ce ne peut être ni un objectif ni une clé
cave_file_lint_weighs = lint et dirt pèsent tous deux 0
cave_file_no_goal = l’objectif doit nommer au moins un trésor
cave_file_dark_start = la salle de départ est sombre : il doit s’y trouver une lumière
cave_file_no_plate = cette salle n’a pas de dalle : ajoutes-en une, comme « plate = 10 »
cave_file_too_many = trop { $what ->
    [rooms] de salles
    [goals] d’objectifs
   *[treasures] de trésors
} : la limite est de { $limit }

## Keys and their values

cave_file_unknown_key = clé « { $key } » inconnue : ici, les clés sont { $known }
cave_file_key_twice = « { $key } » figure deux fois, avec une casse différente
cave_file_needs_key = il manque la clé « { $key } » dans « { $table } »
cave_file_not_a_table = « { $key } » doit être une table, entre {"{"} accolades {"}"}
cave_file_not_text = « { $key } » doit être du texte, entre "guillemets droits"
cave_file_empty_name = « { $key } » ne peut pas être un nom vide
cave_file_not_a_flag = « { $key } » doit valoir true ou false
cave_file_not_a_weight = « { $key } » doit être un nombre de livres, comme 0.5, sans guillemets
cave_file_weight_negative = « { $key } » ne peut pas être négatif
cave_file_weight_too_fine = « { $key } » ne peut pas être plus précis qu’un millième de livre
cave_file_weight_too_large = « { $key } » doit être un nombre d’au plus 1 000 000 000
