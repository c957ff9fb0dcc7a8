space_file_empty = die Datei ist leer

## The fields of a file

space_file_chance = Chance
    .the = die Chance
space_file_damage = Schaden
    .the = der Schaden
space_file_health = Hülle
    .the = die Hülle
space_file_wins = Siege
    .the = die Zahl der Siege

## Numbers

space_file_number_empty = { FORM($field, "the") } ist leer: Hier gehört eine Zahl hin
space_file_not_a_number = { FORM($field, "the") } muss eine Zahl sein, nicht „{ $text }“
space_file_not_finite = { FORM($field, "the") } muss eine endliche Zahl sein, nicht „{ $text }“
space_file_ambiguous = „{ $text }“ ist zweideutig: Schreib { $whole }, oder { $fraction } ohne andere Trennzeichen in der Datei
space_file_could_be_a_title = { $cause }; ist diese Zeile ein Titel, setze „# “ davor

## Solar systems

space_file_no_planets = es gibt keine Planeten: Schreib einen pro Zeile, etwa „Venus 0.6 200“
space_file_two_columns = zwei Spalten könnten { FORM($field, "the") } sein: Nenne nur eine davon „{ $label }“
space_file_across = die Planeten laufen quer durch diese Tabelle: Gib jedem eine eigene Zeile
space_file_too_many = zu viele Planeten: Die Grenze ist { $limit }
space_file_same_name = zwei Planeten heißen { $name }: Der erste steht in Zeile { $line }
space_file_not_a_planet = ein Planet braucht Name, Chance und Schaden, etwa „Venus 0.6 200“; setze „# “ vor Titel oder Anmerkungen
space_file_crowded = diese Zeile ist zweideutig: Gib einen Namen und zwei Zahlen an, und setze den Namen in Anführungszeichen, wenn er eine Zahl enthält
space_file_words_after = nach dem Schaden stehen Wörter: Entferne sie oder setze „# “ davor
space_file_meant_percent = die Chance muss zwischen 0 und 1 liegen: Meintest du { $text }%?
space_file_chance_range = die Chance muss zwischen 0 und 1 liegen, oder zwischen 0 % und 100 %
space_file_damage_percent = der Schaden ist keine Prozentzahl: Erst kommt die Chance, dann der Schaden
space_file_damage_negative = der Schaden darf nicht negativ sein

## Lines that were not read as planets

space_file_taken_as_titles =
    Als Titel gelesen, nicht als { $count ->
        [one] Planet
       *[other] Planeten
    }: { $lines }
space_file_taken_as_remarks =
    { $count ->
        [one] Als Anmerkung gelesen, nicht als Planet
       *[other] Als Anmerkungen gelesen, nicht als Planeten
    }: { $lines }
space_file_titles_and_remarks = { $titles }. { $remarks }
space_file_quoted_line = „{ $text }“
space_file_more_lines = { $count } weitere Zeilen

## Ships

space_file_bad_health = die Hülle muss eine einfache Zahl über 0 sein
space_file_bad_wins = die Siege müssen eine ganze Zahl ab 0 sein
space_file_no_name = der Name des Schiffs ist leer
space_file_one_ship = eine Datei enthält ein Schiff: Setze nur eine Zeile unter die Überschrift, mit einer Zelle pro Spalte
space_file_three_lines = ein Schiff hat drei Zeilen (Name, Hülle, Siege), aber hier sind es { $count }
