### Opening a player's files, and trouble with the save.

## The kinds of file, as in "x.txt is a world". A world is one board of Fly Away Home, and a set is several.

file_kind_world = a world
file_kind_system = a solar system
file_kind_ship = a ship
file_kind_cave = a cave
file_kind_set = a set
file_kind_replay = a replay
# The name of a set that came from the clipboard.
file_pasted_set = Pasted set

## A file's problems. A $cause begins in lower case and has no full stop, as those of the next group do.

# The title of a notice. $name is the file's.
file_will_not_open = { $name } will not open
file_problem_at = Line { $line }, column { $column }: { $cause }
file_problem_whole = Why: { $cause }
# The end of a list that is too long.
file_more_problems = and { $count ->
    [one] { $count } more problem
   *[other] { $count } more problems
}
# A line in the terminal, about the file called $name.
file_report_line = { $name }: { $report }
# The $report of such a line.
file_report_at = line { $line }, column { $column }: { $cause }
# The $name of a file that has none.
file_unnamed = the file

## Causes

file_too_large = the file is larger than the limit of 1 MiB
file_not_text = this is not UTF-8 text; save the file as plain text or CSV, in UTF-8
file_rich_text = this is a word processor's rich text (RTF); save the file as plain text
# A block between ``` marks, in a chat message.
file_second_code_block = a second code block begins here: keep one at a time
file_of_no_kind = this is not a world (a size such as "3 5", then a grid), a solar system (planets such as "Venus 0.6 200"), a ship, a cave or a replay
# "More" and "Move progress" are buttons.
file_is_progress = this is exported progress: bring it in by the window's More, then Move progress
file_link_cut_short = this link is cut short, or has been altered: copy all of it again

## Toasts

file_reloaded = Reloaded { $name }
file_no_dialog = This desktop has no file dialog. Drop the file on this window instead.

## Trouble with the save. $path is a file's or a folder's.

save_recovered = Your save was damaged, so Mosca went back to the last good copy. At most one turn is lost. The damaged file is kept as { $path }.
save_missing = { $path } was missing, so Mosca went back to the last good copy. At most one turn is lost.
# $parts is a list of one or more from the next group.
save_lost = Your save was damaged, and { $parts } could not be recovered. The damaged file is kept as { $path }.
save_newer = Your save comes from a newer Mosca, so this one leaves it untouched and keeps its own in { $path }.
# $cause is what the operating system said.
save_unwritable = Mosca cannot save in { $path }: { $cause }. You can go on playing, and it will keep trying.

## What was lost from a damaged save. "Its" is the save's. $section and $key are names in the file.

save_part_progress = your progress
save_part_some_game = one of your games
save_part_game = your game of "{ $name }"
save_part_section = its "{ $section }" section
save_part_entry = "{ $key }" in its "{ $section }" section
save_part_of_entry = part of "{ $key }" in its "{ $section }" section

## Why exported progress cannot be brought in.

save_import_too_large = The file is larger than the limit of 64 MiB.
# "Export" is a button.
save_import_foreign = This is not a file that Export made, or it has been cut short.
save_import_newer = This progress comes from a newer release of Mosca. Update to bring it in.
