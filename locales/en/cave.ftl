### gRUe: an explorer with two pockets brings treasures back to a cave's first room. The grue is a monster of the dark.
###
### $treasure, $key, $room, $start and $way are nouns, with whatever forms you give them here and in content-caves.ftl.
### A name from a player's own cave has only its plain form. $weight, $limit and the like are weights: "4 lb".

## Names

# Pounds are the unit in every language.
cave_weight = { $pounds } lb
# "Dripping Hollow". Both are nouns. To make the adjective agree, write FORM($mood, FORM($kind, "gender")).
cave_generated_name = { $mood } { $kind }

# Only English uses these three, for a treasure in a player's own cave. Leave each as just the name.
cave_own_the = the { $name }
cave_own_a = a { $name }
cave_own_an = an { $name }

# The directions of exits.
cave_way_north = north
cave_way_south = south
cave_way_east = east
cave_way_west = west
cave_way_up = up
cave_way_down = down

# The fluff that an empty pocket holds.
cave_lint = lint
cave_lint_description = A little grey fluff. There is always more.
cave_lint_described = Lint. { cave_lint_description }

## The opening, in a terminal

# $goals is a list of the next message.
cave_quest = Bring { $goals } back to { $start }.
cave_quest_goal = { $count ->
    [1] { FORM($treasure, "the") }
   *[other] every { $treasure }
}
# "help" is a command: keep it.
cave_opening = You have two pockets, and can carry { $limit }. Type help for the commands.
cave_won_already = It is all here already. You win!
# All that stands before a colon is a command, and so is the last line: keep them, but translate NAME and "or".
cave_help =
    go north, south, east, west, up or down: leave by an exit. Its first letter is enough.
    grab NAME: put a treasure in a pocket. drop left, drop right, drop NAME: leave one here.
    look: describe the room. examine NAME: describe a treasure. inventory: describe both pockets.
    nudge: say the idea, and then the place. hint: say the next step. review: after a game, judge each turn.
    undo, redo, restart, help, quit.

## What happens

cave_went = You go { $way }.
cave_grabbed = You drop a lint. You pick up { FORM($treasure, "a") }.
cave_dropped = You drop { FORM($treasure, "a") }.
cave_eaten = Something in the dark says "oh, good". The grue eats you.
# "undo" is a command.
cave_can_undo = You can undo.
cave_won = { $turns ->
    [one] Everything is back, in { $turns } turn. You win!
   *[other] Everything is back, in { $turns } turns. You win!
}
# After the last cave.
cave_ending = The grue puts on the sunglasses, and sees its first sunrise. It says that it only ever ate people because nobody brought cake. Mosca gives it the big slice, to be on the safe side.
# A button.
cave_the_end = The end

## What cannot be done

cave_no_exit = There is no way { $way } from here.
cave_barred_lock = You can't go { $way }: it opens only to whoever carries { FORM($key, "the") }.
cave_barred_plate = You can't go { $way }: it is open only while { $weight } lies in { $room }.
cave_barred_frail = You can't go { $way }: it bears only { $limit }. You carry { $weight }.
cave_barred_dark = It is dark that way, and something is licking its lips. Go { $way } again if you mean it.
cave_not_here = That is not here.
cave_pockets_full = Your pockets are full; you might want to drop something.
cave_too_heavy = { CAPITAL(FORM($treasure, "the")) } is too heavy to pick up.
cave_grabbed_lint = You drop a lint. You pick up a lint. Nothing has changed.
cave_dropped_lint = You drop a lint. There is always more.

## Looking about

cave_treasure = { $is_light ->
    [true] { CAPITAL(FORM($treasure, "a")) } ({ $weight }, gives light).
   *[false] { CAPITAL(FORM($treasure, "a")) } ({ $weight }).
}
# $treasures is a list of the next message.
cave_you_see = You see { $treasures }.
# $number is empty, or " #2" for the second of one name.
cave_seen = { $is_light ->
    [true] { FORM($treasure, "a") }{ $number } ({ $weight }, a light)
   *[false] { FORM($treasure, "a") }{ $number } ({ $weight })
}
# A plate is a pressure plate, which holds a door open.
cave_plate_here = The floor is a plate that needs { $needed }, and has { $weight } on it.

# $facts is a list of the cave_exit_… below: "The way north is unexplored, bears only 4 lb and is dark."
cave_exit = The way { $way } { $facts }.
cave_exit_leads = leads to { $room }
cave_exit_unexplored = is unexplored
cave_exit_locked = opens only to whoever carries { FORM($key, "the") }
cave_exit_plate = { $is_pressed ->
    [true] is open only while { $weight } lies in { $room } (as it does now)
   *[false] is open only while { $weight } lies in { $room }
}
cave_exit_frail = bears only { $limit }
cave_exit_dark = is dark
cave_exit_lit = is dark, but you have light

# $explorer is a name, usually Mosca.
cave_carries = { $explorer } carries { $weight } of at most { $limit }.
cave_pocket_holds = { $pocket ->
    [left] Left pocket: { FORM($treasure, "listed") } ({ $weight }).
   *[right] Right pocket: { FORM($treasure, "listed") } ({ $weight }).
}

## Answers to typed commands. $name is what was typed.

# $verb is the command that was typed: grab, take, get or drop.
cave_verb_what = { CAPITAL($verb) } what?
# These are commands: keep them.
cave_which_way = Go north, south, east, west, up or down.
cave_have_already = You have that already.
cave_one_at_a_time = Grab one thing at a time, by its name.
cave_none_here = There is no { $name } here.
cave_not_carrying = You aren't carrying { FORM($name, "a") }.
# One of the choices in "Did you mean the brass key or the iron key?". It can be typed too.
cave_choice = { FORM($treasure, "the") }

## Moves, which stand for $played and $best below. In English they are also what is typed.

cave_move_go = go { $way }
# $number is empty, or " #2".
cave_move_grab = grab { FORM($treasure, "listed") }{ $number }
# Empty that pocket.
cave_move_drop = { $pocket ->
    [left] drop left
   *[right] drop right
}

## Hints

cave_hint = { $turns ->
    [one] Hint: { $best }. The cave can be won in { $turns } turn from here.
   *[other] Hint: { $best }. The cave can be won in { $turns } turns from here.
}
cave_hint_game_over = The game is over.
cave_hint_too_tangled = This cave is too tangled for a hint.
cave_hint_place = The place that matters: { $room }.
cave_idea_fetch_goal = The thing to fetch next is { FORM($treasure, "the") }.
# A goal is a treasure that must be brought back.
cave_idea_fetch_weight = Fetch something that is no goal, to leave on a plate.
cave_idea_fetch_key = Fetch something that is no goal, but opens a door.
cave_idea_fetch_light = Fetch a light.
cave_idea_weigh_plate = The shortest way leaves something on a plate.
cave_idea_leave_light = A light works on the floor too. The shortest way leaves one there.
cave_idea_come_back = The shortest way puts something down, and comes back for it.
cave_idea_another_trip = The shortest way takes more than one trip. What you drop at the start is safe.
cave_idea_leave_behind = The shortest way leaves something behind.
cave_idea_go_back = Nothing is left to fetch. Find your way back.

## Dead ends

# In both, $cause is one of the cave_cause_… below: "This cave cannot be won: the grue has eaten her."
cave_unwinnable = This cave cannot be won: { $cause }.
cave_dead_end = This cave can no longer be won: { $cause }. You can undo or restart.
cave_cause_eaten = the grue has eaten her
cave_cause_too_heavy = { FORM($treasure, "the") } weighs { $weight }, and the limit is { $limit }
cave_cause_no_way_there = no way leads to { $room }, where { FORM($treasure, "the") } lies
cave_cause_no_way_back = no way leads back from { $room } to { $start }
cave_cause_stranded = no order of moves brings { FORM($treasure, "the") } back to { $start }
cave_cause_not_all = each goal can be brought to { $start }, but never all of them
# In both, $barrier is one of the cave_barrier_… below.
cave_cause_cut_off = { FORM($treasure, "the") } is cut off, as { $barrier }
cave_cause_shut_in = { FORM($treasure, "the") } cannot come back, as { $barrier }
cave_barrier_key = the way { $way } from { $room } needs { FORM($key, "the") }
# $plate is the room that has the plate.
cave_barrier_weight = the way { $way } from { $room } needs more weight in { $plate }
cave_barrier_light = the way { $way } from { $room } is dark, and she can get no light
cave_barrier_strength = the way { $way } from { $room } bears only { $limit }

## The review. Par is the fewest turns that win, as in golf.

cave_turn_fatal = Turn { $turn } ({ $played }) left no way to win.
cave_turn_fatal_better = Turn { $turn } ({ $played }) left no way to win; { $best } was better.
cave_turn_costly = { $wasted ->
    [one] Turn { $turn } ({ $played }) cost { $wasted } turn.
   *[other] Turn { $turn } ({ $played }) cost { $wasted } turns.
}
cave_turn_costly_better = { $wasted ->
    [one] Turn { $turn } ({ $played }) cost { $wasted } turn; { $best } was better.
   *[other] Turn { $turn } ({ $played }) cost { $wasted } turns; { $best } was better.
}
cave_turn_too_late = Turn { $turn } ({ $played }) came too late to matter.
cave_turn_too_tangled = Turn { $turn } ({ $played }) is too tangled to judge.
cave_turn_shortest = Turn { $turn } ({ $played }) was on a shortest way.

cave_summary_hopeless = Nobody could have won this cave.
cave_summary_unknown = This cave is too large to solve, so it has no par.
cave_summary_lost = Nothing in a cave is luck: turn { $turn } lost it.
cave_summary_par = { $par ->
    [one] All skill: { $par } turn is par.
   *[other] All skill: { $par } turns is par.
}
cave_summary_over_par = Nothing in a cave is luck. This took { $turns } turns, and par is { $par }.

# Short headings. "All back" means that every treasure has been brought back.
cave_all_back = All back
cave_to_go = { $turns ->
    [one] { $turns } turn to go, at best
   *[other] { $turns } turns to go, at best
}
cave_hopeless = It cannot be won
cave_too_large = Too large to solve

## The screen

# Above a generated cave's name. $difficulty is a label, such as "Easy".
cave_generated_caption = gRUe · { $difficulty } · seed { $seed }
# A button.
cave_next = Next cave
# In the corner: each is short.
cave_tally_turn = Turn { $turn }
cave_tally_par = Par { $par }
cave_tally_hopeless = Cannot be won
cave_tally_solving = Solving…

# Beside keys: one short verb each. "Pick" moves the focus to the next thing.
cave_key_go = Go
cave_key_pick = Pick
cave_key_grab = Grab
cave_key_drop = Drop

# What a screen reader calls an exit, and a treasure.
cave_button_go = Go { $way }
cave_button_grab = Grab { $treasure }, { $weight }

# Small tags in the room. A plate shows "3 of 5 lb" until it is pressed.
cave_tag_load = { $pounds } of { $needed }
cave_tag_pressed = Pressed
cave_tag_dark = Dark
# A small button that shows the treasures for which there is no room.
cave_more = { $count } more

# A heading: about 22 letters fit.
cave_pockets = { $explorer }'s pockets
# Between two weights: "4 lb", "of at most", "10 lb".
cave_of_at_most = of at most
# A verb, on a pocket: at most 8 letters.
cave_swap = Swap

## The line under the room

cave_offer_swap = Your pockets are full. Choose a pocket to swap for { FORM($treasure, "the") }.
# Both are treasures.
cave_swapped = You swap { FORM($left, "the") } for { FORM($taken, "the") }.
cave_picked_up = You pick up { FORM($treasure, "the") }.
cave_pocket_empty = That pocket is empty.
cave_only_lint = It is only lint, and not worth a pocket.
# After the grue has eaten her.
cave_very_dark = It was, indeed, very dark.
cave_no_safe_way = No way there is open and safe.

## The result

# The sound of swallowing.
cave_lost_title = Gulp!
cave_lost_detail = The grue ate { $explorer }. It never comes near a light.
cave_won_title = Got it!
cave_won_deed = { $turns ->
    [one] { $explorer } brought it all back in { $turns } turn.
   *[other] { $explorer } brought it all back in { $turns } turns.
}
# Under each of the three stars: two lines, of about 10 letters each.
cave_star_won =
    All
    back
cave_star_near =
    Within
    { $turns } turns
cave_star_par =
    Par:
    { $turns } turns
cave_at_par = That is par. There is no shorter way.
cave_over_par = { $over ->
    [one] { $over } turn over par.
   *[other] { $over } turns over par.
}
cave_over_par_best = { $over ->
    [one] { $over } turn over par, and your best so far.
   *[other] { $over } turns over par, and your best so far.
}
# $best is a number of turns.
cave_your_best = Your best is { $best }.
