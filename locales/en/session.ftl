### What every game in the window shares.

## Above a game

caption_replay = A replay
caption_practice = Practice · find the better move
caption_past_race = A past race
# The player is trying to beat a friend's replay.
caption_rematch = Beat it · { $score }

## During a game

session_practice_no_hints = Practice has no hints. Try a move, and see.
session_restart_question = Start again?
session_restart_warning = This game has no undo, so this attempt would be lost.
session_practice_one_move = Practice asks for one move.
session_picked_up = Picked up where you left off.
session_played_elsewhere = This game has been played on in another copy of Mosca. Here is where it stands.
session_ended_elsewhere = That game has been played to its end in another copy of Mosca.
session_oldest_dropped = { $most } unfinished games are kept, so the oldest has gone: { $title }.
session_cannot_continue_why = Its moves do not lead to the position that was saved. The rest of your progress is unharmed.
session_cannot_continue = That game cannot be continued
session_save_trouble = About your save

## A game's result

result_won = You win!
result_lost = Lost
result_took =
    { $turns ->
        [one] It took { $turns } turn.
       *[other] It took { $turns } turns.
    }
result_lasted =
    { $turns ->
        [one] It lasted { $turns } turn.
       *[other] It lasted { $turns } turns.
    }
result_help_unknown = Its save kept no count of hints.
# Follows a sentence about a win. $help is a list, such as "2 hints and 1 undo".
result_help = That was after { $help }.
result_help_at_least = That was after at least { $help }.
# Under a small medal.
result_no_hints = No hints
# For screen readers.
result_star =
    { $is_earned ->
        [true] Star: { $feat }
       *[false] No star: { $feat }
    }
# A button.
result_play_again = Play again
# A button.
result_try_again = Try again
# A button.
result_copy = Copy result
# A button.
result_copy_replay = Copy replay
# For screen readers.
result_hint_free = won without hints

## The review

# A noun, beside "3 of 12". Very short.
review_turn = Turn
review_working = Working out what was luck…
review_heading = Skill and luck
# In place of "3 of 12". Very short.
review_the_end = The end
review_place = { $turn } of { $turns }

## Watching a replay

watch_back = Step back
watch_pause = Pause
# Set the replay going.
watch_play = Play
watch_on = Step on
# A button: try to beat the replay's score.
watch_beat_it = Beat it
watch_working = Working out the odds…

## Copying

share_failed = It could not be copied: { $error }
share_file = Copied. Paste it in a message, and a friend can paste it into Mosca.
share_link = Link copied. A friend needs only a browser to open it.
share_result = Result copied. It gives nothing away.
share_replay = Replay copied. A friend can paste it into Mosca, to watch it or beat it.
