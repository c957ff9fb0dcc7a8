## How hard a board or a cave is

play_easy = leicht
play_medium = mittel
play_hard = schwer
play_expert = extrem

## Commands

play_not_recognized = Unbekannter Befehl: { $typed }
play_did_you_mean = Meintest du { $choices }?
play_no_nudge = Dieses Spiel hat kein nudge. hint nennt den besten Zug.
play_undone = Zurückgenommen. Wieder bei Zug { $turn }.
play_restarted = Noch mal von vorn.
play_over = Das Spiel ist vorbei.
play_over_can_undo = Das Spiel ist vorbei. Du kannst undo oder restart eingeben.
play_over_can_restart = Das Spiel ist vorbei. Du kannst restart eingeben.
play_nothing_to_undo = Es gibt nichts zurückzunehmen.
play_nothing_to_redo = Es gibt nichts zu wiederholen.
play_no_undo = Dieses Spiel hat weder Undo noch Redo.
play_no_restart = Dieses Spiel hat keinen Neustart.

## The help that a game has had

play_hint_count =
    { $count } { $count ->
        [one] Tipp
       *[other] Tipps
    }
play_undo_count =
    { $count } { $count ->
        [one] Undo
       *[other] Undos
    }
play_death_count =
    { $count } { $count ->
        [one] Niederlage
       *[other] Niederlagen
    }
play_restart_count =
    { $count } { $count ->
        [one] Neustart
       *[other] Neustarts
    }

## How a game went

play_won =
    Sieg in { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tagen
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Zügen
            }
    }
play_won_unhelped =
    Sieg in { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tagen
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Zügen
            }
    }, ohne Hilfe
play_won_helped =
    Sieg in { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tagen
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Zügen
            }
    }, nach { $help }
play_lost =
    Verloren in { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tagen
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Zügen
            }
    }
play_unfinished =
    Noch offen nach { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tagen
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Zügen
            }
    }

## Trying to beat a replay

play_to_beat =
    Gewinne in unter { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tagen
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Zügen
            }
    } oder zieh gleich
play_any_win = Jeder Sieg genügt
play_beat_replay =
    Du toppst das Replay um { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tage
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Züge
            }
    }!
play_matched_replay = Gleichauf mit dem Replay.
play_replay_quicker =
    Das Replay war { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tage
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Züge
            }
    } schneller.
play_beat_losing_replay = Getoppt: Das Replay hat nicht gewonnen!
play_replay_won =
    Das Replay gewann in { $unit ->
        [days]
            { $length } { $length ->
                [one] Tag
               *[other] Tagen
            }
       *[turns]
            { $length } { $length ->
                [one] Zug
               *[other] Zügen
            }
    }.
play_neither_won = Auch das Replay hat nicht gewonnen.

## Why a replay cannot be read

play_fault_cut_short = dieses Replay ist abgeschnitten oder zerteilt: Kopiere es noch einmal ganz
play_fault_altered = dieses Replay wurde verändert, oder ein Stück fehlt: Kopiere es noch einmal
play_fault_unplayable = dieses Replay wurde verändert: Nach den Regeln führen seine Züge nicht zu seinem Ergebnis
play_fault_too_large = dieses Replay ist zu groß: Die Grenzen sind 1 MiB und 20.000 Züge, bei sehr großen Dateien weniger Züge
play_fault_newer = dieses Replay stammt aus einer neueren Mosca-Version: Aktualisiere, um es zu öffnen
play_fault_several = hier ist mehr als ein Replay: Nimm immer nur eins
play_replay_too_large = Dieses Replay ist zu groß: Die Grenzen sind 1 MiB und 20.000 Züge, bei sehr großen Dateien weniger Züge.
play_replay_unplayable = Dieses Replay wurde verändert: Nach den Regeln führen seine Züge nicht zu seinem Ergebnis.

## Hints and odds

coach_hint_step = { $step } von 3
coach_hint = Tipp: { $command }.
coach_nothing_helps = Da hilft nichts.
coach_odds = Die Siegchance ist { $chance }.
coach_odds_in_short = { $chance } auf Sieg

## The review of a finished game

coach_review_waits = Die Analyse kommt, wenn das Spiel vorbei ist.
coach_mistake = Zug { $number } ({ $command }) senkte die Chance von { $before } auf { $chosen }; { $best } war besser.
coach_sound_turn = Zug { $number } ({ $command }) war einer der besten.
coach_rolls = Die Würfel brachten die Chance auf { $after }.
coach_no_mistake = Kein Fehler war schuld, und bestes Spiel gewinnt zu { $chance }.
coach_opening_chance = Chance am Anfang
coach_moves_cost = Züge kosteten
coach_rolls_cost = Würfel kosteten
coach_rolls_added = Würfel brachten
coach_won = Sieg
coach_lost = Verloren
