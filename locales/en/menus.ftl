### The title screen, the lists, and the menus over them.

## The title screen

title_motto = A small fly, a long way from home.
# A button.
title_continue = Continue
# Beside the word Voyage, on its button.
title_voyage_about = Nine planets and four moons
title_start_here = Start here
# Beside the word Race, on its button. Very short.
title_race_about = One run
# Beside the word Today, on its button: the day's board and the day's race. Very short.
title_today_about = Board and race
# A button.
title_more = More
# A button.
title_open_file = Open a file
# A button and a title: carry saved progress to another device.
transfer_title = Move progress

## Lists of boards and caves

list_pick_board = Pick a board
# A button.
list_next_board = Next board
list_pick_cave = Pick a cave
# A button.
list_next_cave = Next cave
# A button, to the closing scene of the story.
list_ending = The ending
list_lessons_below = Short lessons are further down.
# A button.
list_go_to_lessons = Go to lessons
list_dig = Or dig a new one:
list_lessons_about = Small boards that each teach one thing, and two for practice
list_lessons = Lessons
# A button: open a file of your own.
list_open_own = Open your own
# The fewest turns in which it can be won.
list_par = Par { $par }
# The player's fewest turns.
list_best = Best { $best }
list_place = { $game } · { $number } of { $count }
list_lesson_place = Lesson { $number } of { $count }

## The pause menu. All but the first and the last two are buttons.

pause_title = Paused
pause_resume = Resume
pause_leave = Leave
pause_keep = Keep in My worlds
pause_copy = Copy this board
pause_edit = Edit this board
pause_give_up = Give up this race
pause_to_title = Title screen
pause_saved = The game is saved after every turn.
pause_not_saved = This game is not saved.

## Settings

settings_music = Music
# Sound effects.
settings_effects = Effects
settings_scale = Interface scale
settings_full_screen = Full screen
settings_reduced_motion = Reduced motion
settings_high_contrast = High contrast
settings_guard = Confirm fatal moves
settings_foresight = Show predators' steps
settings_race_odds = Show a race's odds
# A button and a title: the keyboard.
keys_title = Keys
# A button and a title.
settings_language = Language

## Changing keys

keys_instruction = Choose a key to change it. Movement goes by a key's position.
# A button.
keys_defaults = Defaults
keys_restored = Every key is back to its default.
# On a narrow key cap.
keys_press = Press a key
# Here and in the next two, $action is one of the names below.
keys_ask = Press the new key for { $action }.
keys_swapped = That key was for { $action }, so the two have changed places.
keys_only = That is the only key for { $action }. Give that another first.

## What a key does. Each is short.

intent_up = Up
intent_down = Down
intent_left = Left
intent_right = Right
intent_confirm = Choose
intent_act = Search, grab
intent_back = Menu, back
intent_undo = Undo
intent_redo = Redo
intent_restart = Restart
intent_hint = Hint
intent_repair = Repair
intent_left_pocket = Left pocket
intent_right_pocket = Right pocket
intent_odds = Odds, review
intent_previous = Previous
intent_next = Next
intent_try = Try a board
intent_full_screen = Full screen

## What is printed on a key. Each is as short as the keyboards of the language's users have it.

# With the mouse.
key_click = Click
key_arrows = Arrows
key_esc = Esc
key_enter = Enter
key_space = Space
key_backspace = Backspace
key_tab = Tab
key_up = Up
key_down = Down
key_left = Left
key_right = Right
# A Mac's Enter.
key_return = Return
# A Mac's Backspace.
key_delete = Delete
key_ctrl = Ctrl
# A key that has no name.
key_other = Other
# On the number pad.
key_number_enter = Num Enter

## Moving progress between devices

# "More" and "Move progress" are the buttons title_more and transfer_title.
transfer_risk = This browser may clear it if you stay away for a while. Mosca on your home screen keeps its save. More, then Move progress, exports or imports a copy at any time.
transfer_about = One file carries your stars, records, games and worlds between a desktop and a browser. Importing it adds to what is here, and keeps the better of any two scores or counts.
transfer_export = Export
transfer_import = Import
transfer_keep_copy = Keep a copy of your progress?
transfer_exported = Exported
transfer_exported_part = Exported, but not all of it
transfer_export_failed = It could not be exported
transfer_imported_part = Imported, but not all of it
transfer_imported = That progress has been added to yours.
transfer_unchanged = Nothing here has changed.
transfer_import_failed = It could not be imported
transfer_in_file = Your progress is in { $path }
transfer_unreadable = Left out, as they cannot be read as text: { $names }.
transfer_too_large = Left out, to stay within 64 MiB: { $names }.
transfer_damaged = The file is damaged, so these did not come: { $names }.

## The machine

# Above a game that was pasted.
caption_clipboard = From the clipboard
machine_unreadable = the file cannot be read: { $error }
# Each of these follows a colon, as $error above does.
io_not_found = there is no such file or folder
io_denied = permission is denied
io_exists = something of that name is already there
io_is_a_folder = it is a folder
io_not_a_folder = part of the path is not a folder
io_read_only = the disk is read-only
io_full = the disk is full
io_bad_name = the name is too long, or not allowed
io_busy = it is busy, or does not answer
clipboard_busy = another program is holding the clipboard
clipboard_unavailable = the clipboard is not available
machine_open_file = Open a file for Mosca
machine_mosca_files = Mosca files
machine_all_files = All files
machine_halt_lost = Mosca had to close: the graphics device was lost, which can happen when a computer wakes from sleep.
machine_halt_memory = Mosca had to close: the graphics device ran out of memory.
machine_halt_refused = Mosca had to close: the graphics driver refused to draw it.
machine_halt_saved = Your game is saved. Start Mosca again, and choose Continue.
machine_no_asset =
    Mosca cannot start, because it cannot load assets/{ $path }.
    { $error }
