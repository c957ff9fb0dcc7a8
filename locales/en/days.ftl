### The generated boards: one for each day, and Endless.

daily_making_board = Making a board, and proving it fair…

## The calendar

daily_eyebrow = Today's board
daily_title = Harder by the weekend
# A button.
daily_todays_race = Today's race
# A button, for the month before.
daily_earlier = Earlier
# A button, for the month after.
daily_later = Later
daily_no_next_month = Next month's boards are yet to come.
# Under the month's name: "3 of 10 boards won, 7 stars".
daily_month_boards = { $won } of { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
} won, { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
daily_month_races = { $won } of { $races ->
    [one] { $races } race
   *[other] { $races } races
} won
# Read aloud, after a day's number.
daily_race_won = race won
daily_race_lost = race lost
# A button.
daily_copy_result = Copy result

## Streaks

daily_no_streak = no streak
daily_streak = { $days ->
    [one] { $days } day
   *[other] { $days } days
} in a row
# In the rest of this group, $streak is one of the two above: "3 days in a row (best 9)".
daily_streak_and_best = { $streak } (best { $best })
daily_board_streak = Board: { $streak }
daily_race_streak = Race: { $streak }
daily_todays_streak = Today's board: { $streak }.
daily_your_streak = Your streak: { $streak }.

## A result, copied for a friend. $day is a date in figures, as in 2027-01-04.

daily_result_race = Mosca's race, { $day }
# $level is "easy", "hard" or the like.
daily_result_board = Mosca's board, { $day } ({ $level })
# She got home. $stars is "★★☆".
daily_result_home = { $stars } Home
daily_result_turns = { $stars } Home in { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
# $help is a list: "1 hint and 2 undos".
daily_result_helped = { $stars } Home in { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}, after { $help }

## Endless. $level is the name of a level, such as "Hard".

endless_title = New boards, all proved fair
endless_promise = Best play gets home every time, whatever the frogs roll. Being eaten ends a streak.
# This and the next two each stand under a large number of boards.
endless_won = won
endless_in_a_row = in a row
endless_best_streak = best streak
endless_next_level = Next board: { $level }.
# Over a board.
endless_caption = Endless · { $level } · seed { $seed }
# A button.
endless_next_board = Next board
endless_tally = { $won ->
    [one] { $won } board
   *[other] { $won } boards
} won, { $streak } in a row (best { $best }).
endless_wins_to_go = { $wins ->
    [one] { $wins } more win
   *[other] { $wins } more wins
} to { $level }.
# There is no harder level.
endless_top_level = This is the top.
# The player has just been promoted.
endless_risen = Up to { $level }!

## Choosing a level, and a seed: the number that a board is made from.

# A button, and the title of its dialog.
endless_level_and_seed = Level and seed
endless_level = Level
endless_seed = Seed
# A button.
endless_new_seed = New seed
endless_easy = Keep to the safe squares and you should get home.
endless_medium = A safe square can be a trap. Look a few moves ahead.
endless_hard = A puzzle: the only sure way home is a long way round.
endless_expert = A deep puzzle, with flytraps, pebbles, gates and more.
endless_same_board = The same level and seed give a friend the same board.
endless_bad_seed = A seed is a whole number from 0 to { $most }.
