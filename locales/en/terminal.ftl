### The terminal. Commands that the player types, flags such as --json, and ids are English in every language.

## --help: the commands

cli_help_about = Three small turn-based games about a fly who wants to go home
# FILE stands for an argument, as in the usage line: keep it.
cli_help_long_about =
    Three small turn-based games about a fly who wants to go home.

    With no command, opens the window: at the title screen, or straight into FILE.
cli_help_text = Play in the terminal, one command a line: a file, or with none the whole game
cli_help_check = Say what each file holds, or everything that is wrong with it
# Par is the number of turns that good play needs.
cli_help_solve = Give a world's odds, par and best first move, or a cave's shortest solution
cli_help_generate = Print a new world file, proved fair, or a new cave, proved winnable
cli_help_race = Play one run of the Race, one command a line
# "text", "check" and "solve" are commands: keep them.
cli_help_list = Name all that is built in, by the ids that text, check and solve take
cli_help_replay = Print a recorded game, turn by turn
cli_help_record = Print what your decisions have cost week by week, your mistakes and your past races

## --help: the arguments. Keep what is between `backticks`.

cli_help_window_file = A world, a set, a solar system, a cave or a replay to go straight into
cli_help_seed = Where all chance comes from
cli_help_log = Write the same lines as `text --json` to this file, and let every key be a move
# $tags is a list, such as "en, es or de".
cli_help_lang = The language to play in: { $tags }
cli_help_text_file = A world, a set, a solar system, a cave, a replay to beat, or an id from `mosca list`
cli_help_record_game = Write the game to this file, as a replay
cli_help_json_lines = Write a line of JSON at the start and after every command
cli_help_brief = Say only what each turn has changed, and print no grid
cli_help_player = The player's ship file
cli_help_enemy = The enemy's ship file
cli_help_solo = Play a solar system with no enemy
cli_help_expedition = Play a solar system as an Expedition
cli_help_check_files = Worlds, sets, solar systems, ships, caves, replays, or ids from `mosca list`
cli_help_check_json = Write a line of JSON for each good file
cli_help_solve_file = A world, a set, a cave, or an id from `mosca list`
cli_help_solve_json = Write the answer as JSON
cli_help_difficulty = How hard the board or cave is
cli_help_generate_seed = Which one to make
cli_help_day = Make the board of this day
# "easy", "medium" and "hard" are typed: keep them.
cli_help_cave = Make a cave for gRUe, which can be easy, medium or hard
cli_help_easy = Keep to the safe squares and you should get home
cli_help_medium = A safe square can be a trap, so look a few moves ahead
cli_help_hard = A puzzle: the only sure way home is a long way round
cli_help_expert = A deep puzzle, with flytraps, chameleons, pebbles or gates
cli_help_race_seed = Which race to run
cli_help_rank = How hard it is, from 1 to 6
cli_help_ship = The ship that Mosca flies
cli_help_rival = Whom she races
cli_help_record_race = Write the race to this file, as a replay
# The Race's four ships.
cli_help_gnat = The first ship
cli_help_cricket = It brings a piece of gear, and carries less
cli_help_beetle = It carries more, and has fewer hearts
cli_help_moth = It has more hearts, and carries less
# And its three rivals.
cli_help_vesper = The first rival
cli_help_barb = It starts in the middle of the map, and stings
cli_help_filch = It strips each planet that it robs, and is shy
cli_help_list_json = Write each as a line of JSON
cli_help_replay_file = A file that holds a replay, or the replay's own line
cli_help_record_json = Write it as one line of JSON

## --help: its frame. Each of the first five is a heading.

cli_help_usage = Usage:
# In the usage line: "mosca [OPTIONS]".
cli_help_any_options = OPTIONS
cli_help_commands = Commands:
cli_help_arguments = Arguments:
cli_help_options = Options:
cli_help_values = Possible values:
cli_help_see_more = Print help (see more with '--help')
cli_help_see_summary = Print help (see a summary with '-h')
cli_help_of_commands = Print help for the subcommand(s)
cli_help_itself = Print help
cli_help_version = Print version
cli_help_command = Print this message or the help of the given subcommand(s)
# Before a flag's usual value, in brackets: "[default: 2]".
cli_help_default = default:{" "}
# Likewise: "[possible values: easy, medium]".
cli_help_choices = possible values:{" "}

## A wrong call. $argument is as in "--seed <N>".

cli_unknown_argument = unexpected argument '{ $argument }'
cli_unknown_command = there is no command '{ $command }'
cli_missing_argument = this command needs { $argument }
cli_missing_value = '{ $argument }' needs a value
cli_invalid_value = invalid value '{ $value }' for '{ $argument }'
cli_repeated_argument = '{ $argument }' can be given only once
# $others is a list of one or more arguments.
cli_conflict = '{ $argument }' cannot be used with { $others }
# $values is a list, such as "easy, medium or hard".
cli_valid_values = It can be { $values }.
# $cause is any complaint that begins in lower case.
cli_failure = mosca: { $cause }
cli_try_help = For more information, try '--help'.
cli_bad_call = these arguments cannot be read
cli_bad_seed = a seed is a whole number from 0 to { $most }
cli_bad_day = a day is a real date, year first, such as 2027-03-14
cli_unknown_language = there is no language "{ $tag }": --lang takes { $tags }
# In these four, $path is a file, and $kind is "a world", "a ship" and so on. After "but" comes a command or a flag: keep it.
cli_not_for_text = { $path } is { $kind }, but text takes a world, a set, a solar system, a cave or a replay
cli_not_for_solve = { $path } is { $kind }, but solve takes a world, a set or a cave
cli_not_for_replay = { $path } is { $kind }, but replay takes a replay
cli_not_a_ship = { $path } is { $kind }, but --player and --enemy take a ship
cli_record_is_played = --record names the file that is played, and would overwrite it
cli_record_is_no_replay = --record would overwrite { $name }, which is not a replay
cli_record_unwritable = { $name }: cannot write the replay: { $cause }
cli_log_is_read = --log names a file that the game reads, and would overwrite it
cli_log_is_no_log = --log would overwrite { $name }, which is not a log
cli_log_unwritable = { $name }: cannot write the log: { $cause }
# "easy", "medium" and "hard" are typed: keep them.
cli_no_expert_cave = a cave is easy, medium or hard
# These two stand for a file's name, before a colon.
cli_the_link = the link
cli_the_replay = the replay
# $day is as in "2027-01-04".
cli_day_not_made = the board of { $day } could not be made
cli_day_to_come = { $day } has not come yet
# "mosca list" is a command: keep it.
cli_see_list = mosca list names all that is built in.

## mosca check. Each description follows a file's name and a colon.

cli_check_line = { $path }: { $description }
cli_check_set = a set of { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
}
# $score is as in "Won in 12 turns, with no help".
cli_check_replay = a replay of "{ $title }". { $score }.
cli_check_system = a solar system of { $planets ->
    [one] { $planets } planet
   *[other] { $planets } planets
}: { $names }
# $wins is $count in figures.
cli_check_ship = a ship called "{ $name }", with { $health } health and { $count ->
    [one] { $wins } win
   *[other] { $wins } wins
}
cli_check_cave = a cave called "{ $name }", with { $rooms ->
    [one] { $rooms } room
   *[other] { $rooms } rooms
} and { $treasures ->
    [one] { $treasures } treasure
   *[other] { $treasures } treasures
}
# $census is cli_check_no_predators, or a list of cli_check_tiles: "2 frogs and 1 crumb".
cli_check_titled_world = a world called "{ $title }", { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} by { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
}, with { $census }
cli_check_world = a world, { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} by { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
}, with { $census }
cli_check_no_predators = no predators
# A plate is one that is stood on, and opens the gates.
cli_check_tiles = { $tile ->
    [frog] { $count ->
        [one] { $count } frog
       *[other] { $count } frogs
    }
    [spider] { $count ->
        [one] { $count } spider
       *[other] { $count } spiders
    }
    [bird] { $count ->
        [one] { $count } bird
       *[other] { $count } birds
    }
    [crumb] { $count ->
        [one] { $count } crumb
       *[other] { $count } crumbs
    }
    [flytrap] { $count ->
        [one] { $count } flytrap
       *[other] { $count } flytraps
    }
    [chameleon] { $count ->
        [one] { $count } chameleon
       *[other] { $count } chameleons
    }
    [pebble] { $count ->
        [one] { $count } pebble
       *[other] { $count } pebbles
    }
    [plate] { $count ->
        [one] { $count } plate
       *[other] { $count } plates
    }
   *[gate] { $count ->
        [one] { $count } gate
       *[other] { $count } gates
    }
}

## mosca solve

cli_untitled = Untitled
cli_solve_board = Board { $number }: { $title }
# $direction is a noun, such as "up".
cli_solve_best = Best first move: { $direction }
cli_solve_chance = Chance of getting home: { $chance }
cli_solve_world_too_large = This world is too large to solve exactly.
# A board is fair if perfect play is sure to win it.
cli_solve_unfair = Fair: no
cli_solve_fair = Fair: yes ({ $difficulty })
cli_solve_why_unfair = Why not: { $reason }
cli_solve_no_par = Par: none
cli_solve_par = Par: { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
# How long best play takes on average. $turns is as in "12.5".
cli_solve_pace = Pace: { $turns } turns
cli_solve_no_route = Shortest route: none
cli_solve_route = Shortest route: { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
# The bots are simple players, and the straight one heads directly for home. Each figure is a percentage.
cli_solve_bots = The straight bot wins { $straight }, and the careful bot { $careful }
cli_solve_thinking_bot = The thinking bot wins { $chance }
# Whether the board is a deep puzzle.
cli_solve_deep = Deep: { $deep ->
    [true] yes
   *[false] no
}
cli_solve_solution = A shortest solution takes { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}:
cli_solve_cave_too_large = This cave is too large to solve within the solver's budget.
# Dots grow after it, during any slow work.
cli_working = Working it out

## mosca list

cli_todays_board = Today's board
# A column of one word. A system is a solar system.
cli_list_kind = { $kind ->
    [ship] ship
    [system] system
    [cave] cave
   *[world] world
}

## Playing. "next", "back", "replay", "quit", "look" and "nudge" are commands: keep them.

cli_prompt = Enter a command:
cli_ways_next_back = Type next to go on, or back for the menu, or replay for a line to share.
cli_ways_next = Type next to go on, or replay for a line to share.
cli_ways_back = Type back for the menu, or replay for a line to share.
cli_ways_replay = Type replay for a line to share.
# "It" is the game.
cli_it_is_over = It is over.
cli_stars_earned = You earn { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}.
# That is: type nudge again, to be told where.
cli_nudge_again = Nudge again for the place.
cli_last_of_set = This is the set's last board.
cli_goodbye = Goodbye.
cli_replay_waits = This game counts, so its replay comes when it ends.
cli_practice_race = Practice: this race touches no record.
cli_set_board = { $name }: board { $number } of { $boards }.
# $score is as in "Won in 12 turns", and $goal as in "Any win will do".
cli_replay_to_beat = A replay to beat, with the same luck. { $score }. { $goal }.
# Makes a sentence of a title, a date or a score.
cli_sentence = { $words }.

## Menus. "next", "back", "quit" and "look" are commands: keep them. A note stands after a choice, and has no full stop.

cli_choose = Choose:
cli_choice = { $number }. { $name }
cli_choice_with_note = { $number }. { $name }: { $note }
cli_menu_ways = Type a number or a name, back or quit.
cli_menu_ways_next = Type a number or a name, next for { $name }, back or quit.
cli_no_such_choice = There is no { $typed } here. Type look for the choices.
cli_title_heading = Mosca. A small fly, a long way from home.
# The notes of the first menu.
cli_note_voyage = nine planets and four moons
cli_note_race = one run, with no undo
cli_note_today = a board and a race
cli_note_meadow = lawns and lessons
cli_note_space = five artifacts to find
cli_note_cave = caves
cli_note_endless = new boards, harder as you win
cli_note_worlds = your own files
cli_note_record = what your decisions have cost
cli_note_practice = your own mistakes, set again
cli_stars_without_hints = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}, without hints

## The menus of Today and Endless

# A note, of a board or a race. $streak tells how many days in a row have been won.
cli_unfinished_with_streak = unfinished, { $streak }
cli_todays_race = Today's race
# The month's name, and how its boards and its races have gone.
cli_month_with_races = { $month }: { $boards }; { $races }.
cli_month = { $month }: { $boards }.
# A note, of a board or a race.
cli_unfinished = unfinished
# $date is as in "4 January".
cli_board_of_day = The board of { $date }
cli_race_of_day = The race of { $date }
cli_endless_heading = Endless: { $level }, seed { $seed }.

## The menus of the games' lists, My worlds and the Race

cli_space_heading = The space game
# $name is the game's.
cli_place_in_list = { $name }: { $number } of { $count }.
cli_no_worlds = My worlds: there are no files yet in { $folder }.
cli_worlds = My worlds: the files in { $folder }.
# $ship is a spaceship's name.
cli_ship_chosen = You fly the { $ship } in the space game now.
# "One" is a race.
cli_race_under_way = One is under way.
# Numbers of races.
cli_race_tally = { $won } won, { $lost } lost.
cli_to_unlock = To unlock: { $task }
cli_unlocked = Unlocked! { $title }.
cli_race_heading = The Race. A win at one rank opens the next, and feats open ships and rivals.
# Of a ship or a rival.
cli_chosen = Chosen.
cli_still_locked = That is still locked.

## Practice. "next" and "back" are commands: keep them.

cli_practice_ways = Type a move, next to pass, or back.
cli_practice_done = That is all for today.
# The answer was correct.
cli_practice_right = Right!
cli_practice_wrong = Not quite.
cli_practice_prompt = Your move:

## The Voyage's menus. $place and $planet are nouns with forms.

cli_moon_of = a moon of { $planet }
# A note, of a place or a board that is not open yet. $reason is a sentence.
cli_shut = shut. { $reason }
cli_stars_and_artifact = { $stars } of { $all } stars, and its artifact
cli_stars_of = { $stars } of { $all } stars
cli_voyage_heading = The Voyage.
cli_voyage_is_home = Mosca is home.
cli_voyage_standing = { $stars } of { $all } stars, with { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
} and { $caves ->
    [one] { $caves } cave
   *[other] { $caves } caves
} to win.
cli_side_trip = { CAPITAL($place) }: a side trip.
cli_a_cave = { $name }, a cave
cli_go_home = Go home
# Its note: the story's ending.
cli_note_ending = the ending
cli_voyage_board = { CAPITAL($place) }: board { $number }.
cli_the_end = The end. Thank you for playing.

## When the game cannot start, or crashes. Keep the names of packages and variables, and "mosca text FILE".

cli_no_driver =
    Mosca found no graphics driver that it can draw with.
    On Debian or Ubuntu, install the packages mesa-vulkan-drivers and libvulkan1. Elsewhere, update your graphics driver.
    "mosca text FILE" plays in a terminal, and needs no driver.
cli_wrong_card =
    Mosca chose a graphics card that cannot draw on this screen.
    To use the other one, start it with the environment variable WGPU_POWER_PREF set to high.
cli_no_display =
    Mosca cannot open a window: it found no display.
    Start it from a desktop session, where DISPLAY or WAYLAND_DISPLAY is set.
    On Debian or Ubuntu it needs the packages libxkbcommon-x11-0, libxcursor1 and libxi6.
    "mosca text FILE" plays in a terminal, and needs no display.
cli_crashed =
    Sorry: Mosca has crashed. Your save is unharmed.
    A report is in { $path }
cli_crashed_unreported = Sorry: Mosca has crashed, and cannot write its report to a file.

# Follows a hint, in every language but English, unless the hint names it. $command is what to type.
cli_hint_typed = Type { $command }.
