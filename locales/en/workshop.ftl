### My worlds, where the player keeps files, and the editor of boards.
### A "board" is one puzzle, and a "set" is several in one file. Every $name is a file's, and every $title is the player's own.

## Shared

workshop_untitled = Untitled
# These four become the names of new files, so they take only letters, digits and spaces.
workshop_new_board_name = My world { $number }
workshop_new_set_name = My set
workshop_kept_replay_name = Replay of { $title }
workshop_pasted_name = pasted
# A verb, on a button and by a key: it puts a file in My worlds.
workshop_keep = Keep
# Buttons.
workshop_copy_text = Copy as text
workshop_copy_link = Copy a link
# A verb, on a button and by a key.
workshop_paste = Paste
# As in "3 of 7".
workshop_out_of = { $number } of { $all }
workshop_page_before = Page before
workshop_next_page = Next page
# The cards on this page: "31 to 60 of 75".
workshop_page_range = { $first } to { $last } of { $all }

## My worlds

# The screen's heading.
workshop_title = Make and keep
# A verb, on a button.
workshop_open = Open
workshop_in_folder = These are ordinary files in { $folder }
workshop_in_browser = These are kept in this browser.
# Buttons.
workshop_undo_delete = Undo delete
workshop_show_folder = Show folder
# On small cards.
workshop_new_board = New board
workshop_new_board_about = See if it is fair as you paint
workshop_keep_here = Keep it here
workshop_go_on_editing = Go on editing
workshop_not_saved = Not saved yet
# Two small buttons that share a card's width, each with what a screen reader says of it.
workshop_edit = Edit
workshop_edit_spoken = Edit { $title }
workshop_more = More
workshop_more_spoken = More for { $title }

## What a file is, on its card: "Board · 5 by 7", "Cave · par 12".

workshop_will_not_open = Will not open
workshop_kind_board = Board
workshop_kind_set = Set
workshop_kind_cave = Cave
workshop_kind_system = Solar system
# A noun: a recorded game.
workshop_kind_replay = Replay
workshop_board_size = { $rows } by { $columns }
# Of a set's boards.
workshop_set_won = { $won } of { $all } won
workshop_planet_count = { $count ->
    [one] { $count } planet
   *[other] { $count } planets
}
# Of a spaceship. $health is a figure, already written out.
workshop_ship_health = { $health } health
# Of a cave. Par is the fewest turns that win it.
workshop_cave_par = par { $par }
workshop_cave_impossible = cannot be won
workshop_cave_unsolved = open it for its par

## A file's menu

# Buttons. The first and the third also head their dialogs.
workshop_rename = Rename
workshop_duplicate = Duplicate
workshop_add_to_set = Add to a set
workshop_delete = Delete
# A noun: where the file is in the list.
workshop_place = Place
workshop_duplicated = Duplicated.
# The title that a duplicate is given.
workshop_copy_title = { $title } (copy)
workshop_deleted = Deleted { $name }
# It has been put back.
workshop_put_back = Put back { $name }
# A noun, beside a field.
workshop_name = Name
workshop_bad_name = That will not do as a name. Give it a word or two.
workshop_renamed = Renamed to { $title }
workshop_set_choice = { $boards ->
    [one] { $title } ({ $boards } board)
   *[other] { $title } ({ $boards } boards)
}
workshop_start_set = Start a new set:
# A button under that. $title is another board's.
workshop_start_set_with = With { $title }
workshop_too_few_for_a_set = A set has two boards or more, so make another first.
# $boards is more than one.
workshop_joined = { $name } now has { $boards } boards.

## When a change fails

workshop_not_changed = My worlds could not be changed
# $error is an io_ message from menus.ftl, or one of the six that follow.
workshop_error = { $folder }: { $error }
workshop_error_bad_name = that will not do as a name
workshop_error_not_a_board = only boards go in a set
workshop_error_set_is_full = the limit for a set is { $most } boards
workshop_error_no_such_board = the set has no such board
workshop_error_changed = { $name } has changed since it was shown
workshop_error_damaged_save = the save is damaged, so the order cannot be kept

## Pasting and keeping

workshop_paste_failed = It could not be pasted: { $reason }
workshop_clipboard_empty = There is no text on the clipboard.
workshop_pasted_board = Pasted as a new board. The one before it is in My worlds.
# Stands for a file's name, in the heading over its problems.
workshop_pasted_text = The pasted text
workshop_nothing_to_keep = Nothing is waiting to be kept in My worlds.
workshop_kept = Kept in My worlds as { $name }

## A set's page

workshop_a_set = A set
# Buttons, after a win.
workshop_next_board = Next board
workshop_whole_set = The whole set
workshop_numbered_title = { $number }. { $title }
workshop_set_tally = { $stars ->
    [one] { $won } of { $all } won, with { $stars } star
   *[other] { $won } of { $all } won, with { $stars } stars
}
# What the buttons under a board do to it.
workshop_move_earlier = Move earlier
workshop_move_later = Move later
workshop_take_out = Take out of the set
workshop_taken_out = Taken out. The board is still in My worlds.

## A replay's page

workshop_a_replay = A replay
# The small line above that, which names the game.
workshop_replay_of_space = The space game
workshop_replay_of_race = The Race
# $score is such as "Won in 12 turns, after 1 hint".
workshop_replay_score = { $score }.
# $goal is a sentence without its full stop: "Win in under 12 turns, or match it".
workshop_replay_challenge = To beat it, you get the same start and the same luck. { $goal }. Your stars and your own games stay as they are.
# Verbs, on buttons.
workshop_watch = Watch
workshop_beat_it = Beat it
workshop_checking_turn = Checking turn { $turn } of { $turns }…

## The editor

# The small line above the board's title, in capitals.
editor_saved = EDITOR · SAVED
editor_new = EDITOR · NEW BOARD
editor_unsaved = EDITOR · NOT SAVED YET
# The same, while the board is played.
editor_trying = Editor · trying it
# What keys do, each in one short verb. "Aim" moves the cursor, and "Pick" chooses what to paint.
editor_key_aim = Aim
editor_key_paint = Paint
editor_key_pick = Pick
editor_key_copy = Copy
# Buttons. The third also heads its dialog, and the fourth has half their width.
editor_try = Try it
editor_harden = Make it harder
editor_details = Title and size
editor_save = Save
editor_title = Title
# A line of advice for whoever plays the board.
editor_tip = Tip
editor_rows = Rows
editor_columns = Columns
editor_start_and_home_stay = Start and home cannot be painted over. Paint them somewhere else to move them.
editor_too_many_predators = A board can hold at most 4,096 predators.
editor_hold_to_scroll = Hold a square to scroll there without painting.

## Saving a board

editor_saved_as = Saved to My worlds as { $name }
editor_saved_in_sets = { $sets ->
    [one] Saved to My worlds as { $name }, and in { $sets } set
   *[other] Saved to My worlds as { $name }, and in { $sets } sets
}
editor_set_not_changed = A set was not changed
editor_set_not_changed_comfort = The board itself is saved.
editor_not_saved = The board was not saved
editor_not_saved_comfort = The board is still in the editor, and can be copied.
editor_overwrite_question = Overwrite it?
editor_file_has_changed = { $name } has changed since this board was opened.
editor_name_is_taken = My worlds already has { $name }.
# Follows either of those two. "It" is the file, and "deleted" is the folder's name: keep it.
editor_overwrite_detail = It would go to the deleted folder. To keep both, give this board another title.
# A button.
editor_overwrite = Overwrite
editor_replace_question = Replace your draft?
editor_replace_detail = The board in the editor has changes that are not saved.
# A button.
editor_replace = Replace it

## The verdict on a board, in a narrow panel. A board is "fair" if it can be won with no luck.

# Headlines: at most 20 letters.
editor_verdict_waiting = Working it out…
editor_verdict_deep = A deep puzzle!
editor_verdict_hard = Fair, and a puzzle!
editor_verdict_medium = Fair, but no puzzle
editor_verdict_easy = Fair, and easy
editor_verdict_unfair = Not fair
editor_verdict_impossible = No way home
editor_verdict_estimated = Not proved fair
editor_verdict_too_large = Too large to solve
editor_estimated_advice = That is an estimate. A proof needs fewer squares, predators, pebbles or crumbs.
editor_too_large_advice = It can still be played. Fewer squares, predators or pebbles would get a verdict.
# Each of these should fit one line of 30 letters. $chance is such as "85%".
editor_chance = Chance with best play: { $chance }
editor_careful_bot = A careful bot wins { $chance }
# $turns is such as "12 turns".
editor_par = Par: { $turns }
editor_no_par = Par: none
editor_shortest = Shortest route: { $turns }
editor_no_route = Shortest route: none

## Making a board harder

editor_harden_needs_fair = Only a board that is proved fair can be made harder.
editor_hardening = Looking for one small change…
editor_cannot_harden = No one change makes this board harder and keeps it fair.
# $tile is a noun with forms, such as "rock" or "frog".
editor_hardened = The marked square is now { $tile }: harder, and still fair. Undo takes it back.
