## Above a game

caption_replay = Ein Replay
caption_practice = Training · finde den besseren Zug
caption_past_race = Früheres Rennen
caption_rematch = Zu toppen · { $score }

## During a game

session_practice_no_hints = Im Training gibt es keine Tipps. Probier einen Zug.
session_restart_question = Neu anfangen?
session_restart_warning = Dieses Spiel hat kein Undo, der Versuch wäre also verloren.
session_practice_one_move = Das Training will nur einen Zug.
session_picked_up = Es geht weiter, wo du warst.
session_played_elsewhere = Dieses Spiel wurde in einem anderen Mosca weitergespielt. So steht es jetzt.
session_ended_elsewhere = Dieses Spiel wurde in einem anderen Mosca zu Ende gespielt.
session_oldest_dropped = Nur { $most } offene Spiele bleiben, also ist das älteste weg: { $title }.
session_cannot_continue_why = Seine Züge führen nicht zur gespeicherten Stellung. Dein übriger Fortschritt ist heil.
session_cannot_continue = Das Spiel lässt sich nicht fortsetzen
session_save_trouble = Zu deinem Spielstand

## A game's result

result_won = Gewonnen!
result_lost = Verloren
result_took =
    Es brauchte { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }.
result_lasted =
    Es dauerte { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }.
result_help_unknown = Der Spielstand hat keine Tipps gezählt.
result_help = Und zwar nach { $help }.
result_help_at_least = Und zwar nach mindestens { $help }.
result_no_hints = Ohne Tipps
result_star =
    { $is_earned ->
        [true] Stern
       *[false] Kein Stern
    }: { $feat }
result_play_again = Noch mal
result_try_again = Noch mal
result_copy = Kopieren
result_copy_replay = Replay teilen
result_hint_free = ohne Tipps gewonnen

## The review

review_turn = Zug
review_working = Mal sehen, was Glück war…
review_heading = Können und Glück
review_the_end = Ende
review_place = { $turn } von { $turns }

## Watching a replay

watch_back = Zug zurück
watch_pause = Pause
watch_play = Start
watch_on = Zug vor
watch_beat_it = Toppen
watch_working = Chancen werden berechnet…

## Copying

share_failed = Kopieren ging nicht: { $error }
share_file = Kopiert. Füg es in eine Nachricht ein, und Freunde können es in Mosca einfügen.
share_link = Link kopiert. Zum Öffnen genügt ein Browser.
share_result = Ergebnis kopiert. Es verrät nichts.
share_replay = Replay kopiert. Freunde können es in Mosca einfügen und ansehen oder toppen.
