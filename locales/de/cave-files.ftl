cave_file_empty = die Datei ist leer
cave_file_not_toml = das ist kein gültiges TOML: { $cause }
cave_file_toml_twice = dieser Schlüssel kommt zweimal vor
cave_file_toml_comma = ein Komma oder ein Anführungszeichen fehlt
cave_file_toml_bracket = hier oder weiter oben wird eine Klammer nicht geschlossen
cave_file_toml_backslash = ein Backslash muss doppelt geschrieben werden
cave_file_toml_value = ein Wert ist eine Zahl wie 0.5, true oder false, oder Text zwischen zwei geraden Anführungszeichen
cave_file_toml_pair = auf einen Schlüssel müssen „=“ und ein Wert folgen
cave_file_toml_deep = die Verschachtelung ist zu tief
cave_file_toml_stray = hier steht etwas, das nicht hingehört
cave_file_no_such_room = kein Raum heißt „{ $name }“
cave_file_no_such_treasure = kein Schatz heißt „{ $name }“
cave_file_room_twice = zwei Räume heißen „{ $name }“
cave_file_lint_wanted = lint steckt in jeder leeren Tasche und kann daher weder Ziel noch Schlüssel sein
cave_file_lint_weighs = lint und dirt wiegen beide 0
cave_file_no_goal = das Ziel muss mindestens einen Schatz nennen
cave_file_dark_start = der Startraum ist dunkel, also muss ein Licht darin liegen
cave_file_no_plate = dieser Raum hat keine Platte: Gib ihm eine, etwa mit „plate = 10“
cave_file_too_many =
    zu viele { $what ->
        [rooms] Räume
        [goals] Ziele
       *[treasures] Schätze
    }: Die Grenze ist { $limit }

## Keys and their values

cave_file_unknown_key = unbekannter Schlüssel „{ $key }“: Hier gibt es { $known }
cave_file_key_twice = „{ $key }“ steht hier zweimal, in anderer Groß- und Kleinschreibung
cave_file_needs_key = in „{ $table }“ fehlt hier der Schlüssel „{ $key }“
cave_file_not_a_table = „{ $key }“ muss eine Tabelle sein, in { "{" } Klammern { "}" }
cave_file_not_text = „{ $key }“ muss Text sein, in "Anführungszeichen"
cave_file_empty_name = „{ $key }“ darf kein leerer Name sein
cave_file_not_a_flag = „{ $key }“ muss true oder false sein
cave_file_not_a_weight = „{ $key }“ muss eine Zahl in Pfund sein, etwa 0.5, ohne Anführungszeichen
cave_file_weight_negative = „{ $key }“ darf nicht negativ sein
cave_file_weight_too_fine = „{ $key }“ darf nicht feiner sein als ein Tausendstel Pfund
cave_file_weight_too_large = „{ $key }“ muss eine Zahl bis höchstens 1.000.000.000 sein
