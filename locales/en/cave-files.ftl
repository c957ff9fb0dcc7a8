### What can be wrong with a cave's file. Each follows a line number, so it has no capital and no full stop.
### Keys, such as "plate" and each $key, are written in English in the file: keep them.

cave_file_empty = the file is empty
cave_file_not_toml = this is not valid TOML: { $cause }
# Each of these is that $cause.
cave_file_toml_twice = this key is given twice
cave_file_toml_comma = a comma or a quotation mark is missing
cave_file_toml_bracket = a bracket is not closed, here or above
cave_file_toml_backslash = a backslash must be written twice
cave_file_toml_value = a value is a number such as 0.5, true or false, or words between two straight quotation marks
cave_file_toml_pair = a key needs "=" and a value after it
cave_file_toml_deep = it is nested too deeply
cave_file_toml_stray = something here does not belong
cave_file_no_such_room = no room is called "{ $name }"
cave_file_no_such_treasure = no treasure is called "{ $name }"
cave_file_room_twice = two rooms are called "{ $name }"
# "lint" and "dirt" are names with a meaning in the file: keep them.
cave_file_lint_wanted = lint is what an empty pocket holds, so it cannot be a goal or a key
cave_file_lint_weighs = lint and dirt both weigh 0
cave_file_no_goal = the goal must name at least one treasure
cave_file_dark_start = the start room is dark, so a light must lie in it
cave_file_no_plate = that room has no plate: give it one, as in "plate = 10"
cave_file_too_many = { $what ->
    [rooms] too many rooms: the limit is { $limit }
    [goals] too many goals: the limit is { $limit }
   *[treasures] too many treasures: the limit is { $limit }
}

## Keys, as in "key = value", and their values

cave_file_unknown_key = unknown key "{ $key }": the keys here are { $known }
cave_file_key_twice = "{ $key }" is here twice, in different letter cases
# $table is "cave", or the key of the part that lacks one: "room", "treasure", "north".
cave_file_needs_key = this { $table } needs the key "{ $key }"
cave_file_not_a_table = "{ $key }" must be a table, in {"{"} braces {"}"}
cave_file_not_text = "{ $key }" must be text, in "quotes"
cave_file_empty_name = "{ $key }" must be more than an empty name
# Keep "true" and "false".
cave_file_not_a_flag = "{ $key }" must be true or false
# Keep the point in 0.5.
cave_file_not_a_weight = "{ $key }" must be a number of pounds, such as 0.5, with no quotes
cave_file_weight_negative = "{ $key }" cannot be negative
cave_file_weight_too_fine = "{ $key }" cannot be finer than thousandths of a pound
cave_file_weight_too_large = "{ $key }" must be a number up to the limit of 1,000,000,000
