### What is said of a player's solar system file or ship file.
###
### A complaint follows a place, as in "line 3, column 1: ", so it has no capital and no full stop. Keep the example
### "Venus 0.6 200" and the mark "# ". $text is what the file has.

space_file_empty = the file is empty

## The fields of a file. They are nouns, and each stands as $field below.

# Of finding an artifact.
space_file_chance = chance
    .the = the chance
space_file_damage = damage
    .the = the damage
space_file_health = health
    .the = the health
# The number of games that a ship has won.
space_file_wins = wins
    .the = the wins

## Numbers.

space_file_number_empty = { FORM($field, "the") } is empty: it must be a number
space_file_not_a_number = { FORM($field, "the") } must be a number, not "{ $text }"
space_file_not_finite = { FORM($field, "the") } must be a finite number, not "{ $text }"
# "1,500" could be 1500 or 1.5. The marks are those between thousands.
space_file_ambiguous = "{ $text }" could be read two ways: write { $whole }, or { $fraction } with no other marks in the file
# $cause is one of the four complaints above.
space_file_could_be_a_title = { $cause }; if this line is a title, put "# " before it

## Solar systems.

space_file_no_planets = there are no planets: write one a line, as in "Venus 0.6 200"
# $label is the English word that the column must be headed with.
space_file_two_columns = two columns could be { FORM($field, "the") }: call just one of them "{ $label }"
space_file_across = the planets run across this table: give each a row of its own
space_file_too_many = too many planets: the limit is { $limit }
space_file_same_name = two planets are called { $name }: the first is on line { $line }
space_file_not_a_planet = a planet needs a name, a chance and a damage, as in "Venus 0.6 200"; put "# " before a title or a remark
space_file_crowded = this line could be read two ways: give a name and two numbers, and put the name in quotes if a number is part of it
space_file_words_after = there are words after the damage: remove them, or put "# " before them
space_file_meant_percent = the chance must be from 0 to 1: did you mean { $text }%?
space_file_chance_range = the chance must be from 0 to 1, or from 0% to 100%
space_file_damage_percent = the damage is not a percentage: the chance comes first, then the damage
space_file_damage_negative = the damage cannot be negative

## The lines of a good file that were not read as planets. $lines is a list of them.

space_file_taken_as_titles = { $count ->
    [one] Taken as a title, not a planet: { $lines }
   *[other] Taken as titles, not planets: { $lines }
}
space_file_taken_as_remarks = { $count ->
    [one] Taken as a remark, not a planet: { $lines }
   *[other] Taken as remarks, not planets: { $lines }
}
# The two messages above, one after the other.
space_file_titles_and_remarks = { $titles }. { $remarks }
space_file_quoted_line = "{ $text }"
# The last item of a long list.
space_file_more_lines = { $count } more lines

## Ships.

space_file_bad_health = the health must be a plain number above 0
space_file_bad_wins = the wins must be a whole number, 0 or more
space_file_no_name = the ship's name is empty
space_file_one_ship = a file holds one ship: put just one row under the heading, with a cell for each column
space_file_three_lines = a ship is three lines (name, health, wins), but this has { $count }
