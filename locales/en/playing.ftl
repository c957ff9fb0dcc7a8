### What every game says as it is played, in the window and in the terminal.

## How hard a board or a cave is. Each is an adjective, within a sentence. The game adds a capital where it stands alone.

play_easy = easy
play_medium = medium
play_hard = hard
play_expert = expert

## Commands

play_not_recognized = Command not recognized: { $typed }
# $choices is a list, such as "undo or redo".
play_did_you_mean = Did you mean { $choices }?
# "nudge" and "hint" are commands: keep them.
play_no_nudge = This game has no nudge. Type hint for the best move.
play_undone = Undone. Back to turn { $turn }.
play_restarted = Starting again.
play_over = The game is over.
# In the terminal. "undo" and "restart" are commands: keep them, as in "You can type undo or restart."
play_over_can_undo = The game is over. You can undo or restart.
play_over_can_restart = The game is over. You can restart.
play_nothing_to_undo = There is nothing to undo.
play_nothing_to_redo = There is nothing to redo.
play_no_undo = This game has no undo or redo.
play_no_restart = This game cannot be restarted.

## The help that a game has had. These make a list, "1 hint, 2 undos and 3 deaths", which mostly follows "after".

play_hint_count = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
play_undo_count = { $count ->
    [one] { $count } undo
   *[other] { $count } undos
}
play_death_count = { $count ->
    [one] { $count } death
   *[other] { $count } deaths
}
play_restart_count = { $count ->
    [one] { $count } restart
   *[other] { $count } restarts
}

## How a game went. Most games count turns, and some count days.

play_won = { $unit ->
    [days] Won in { $length ->
        [one] { $length } day
       *[other] { $length } days
    }
   *[turns] Won in { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    }
}
play_won_unhelped = { $unit ->
    [days] Won in { $length ->
        [one] { $length } day
       *[other] { $length } days
    }, with no help
   *[turns] Won in { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    }, with no help
}
# $help is the list above.
play_won_helped = { $unit ->
    [days] Won in { $length ->
        [one] { $length } day
       *[other] { $length } days
    }, after { $help }
   *[turns] Won in { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    }, after { $help }
}
play_lost = { $unit ->
    [days] Lost in { $length ->
        [one] { $length } day
       *[other] { $length } days
    }
   *[turns] Lost in { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    }
}
play_unfinished = { $unit ->
    [days] Unfinished after { $length ->
        [one] { $length } day
       *[other] { $length } days
    }
   *[turns] Unfinished after { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    }
}

## Trying to beat a replay, which is the recording of somebody's game.

play_to_beat = { $unit ->
    [days] Win in under { $length ->
        [one] { $length } day
       *[other] { $length } days
    }, or match it
   *[turns] Win in under { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    }, or match it
}
play_any_win = Any win will do
play_beat_replay = { $unit ->
    [days] You beat the replay by { $length ->
        [one] { $length } day
       *[other] { $length } days
    }!
   *[turns] You beat the replay by { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    }!
}
play_matched_replay = You matched the replay.
play_replay_quicker = { $unit ->
    [days] The replay was { $length ->
        [one] { $length } day
       *[other] { $length } days
    } quicker.
   *[turns] The replay was { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    } quicker.
}
play_beat_losing_replay = You beat the replay, which did not win!
play_replay_won = { $unit ->
    [days] The replay won in { $length ->
        [one] { $length } day
       *[other] { $length } days
    }.
   *[turns] The replay won in { $length ->
        [one] { $length } turn
       *[other] { $length } turns
    }.
}
play_neither_won = The replay did not win either.

## Why a replay cannot be read. The first six follow a colon.

play_fault_cut_short = this replay is cut short, or broken in two: copy all of it again
play_fault_altered = this replay has been altered, or has lost a piece: copy it again
play_fault_unplayable = this replay has been altered: by the rules, its moves do not lead to its result
play_fault_too_large = this replay is too large: the limits are 1 MiB and 20,000 turns, or fewer turns of a very large file
play_fault_newer = this replay comes from a newer release of Mosca: update to open it
play_fault_several = there is more than one replay here: keep one at a time
play_replay_too_large = This replay is too large: the limits are 1 MiB and 20,000 turns, or fewer turns of a very large file.
play_replay_unplayable = This replay has been altered: by the rules, its moves do not lead to its result.

## Hints and odds. $command and $best are commands to type. A chance is a percentage, such as "85%".

# Which of a hint's steps this is. A chip.
coach_hint_step = { $step } of 3
coach_hint = Hint: { $command }.
coach_nothing_helps = Nothing helps.
coach_odds = The chance of winning is { $chance }.
# A short label.
coach_odds_in_short = { $chance } to win

## The review of a finished game. "The rolls" are those of the dice: the player's luck.

coach_review_waits = The review comes when the game is over.
coach_mistake = Turn { $number } ({ $command }) cut the chance from { $before } to { $chosen }; { $best } was better.
coach_sound_turn = Turn { $number } ({ $command }) was as good as any.
coach_rolls = The rolls took the chance to { $after }.
coach_no_mistake = No mistake was to blame, and best play wins { $chance }.
# Each of these four is a label, beside a percentage.
coach_opening_chance = Chance at the start
coach_moves_cost = Your moves cost
coach_rolls_cost = The rolls cost
coach_rolls_added = The rolls added
# How a replay's game ended. Headings.
coach_won = Won
coach_lost = Lost
