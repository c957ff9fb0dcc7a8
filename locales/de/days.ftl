daily_making_board = Ein Brett wird gebaut und auf Fairness geprüft…

## The calendar

daily_eyebrow = Tagesbrett
daily_title = Zum Wochenende schwerer
daily_todays_race = Tagesrennen
daily_earlier = Früher
daily_later = Später
daily_no_next_month = Die Bretter des nächsten Monats kommen noch.
daily_month_boards =
    { $won } von { $boards } { $boards ->
        [one] Brett
       *[other] Brettern
    } gewonnen, { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
daily_month_races = { $won } von { $races } Rennen gewonnen
daily_race_won = Rennen gewonnen
daily_race_lost = Rennen verloren
daily_copy_result = Kopieren

## Streaks

daily_no_streak = keine Serie
daily_streak =
    { $days } { $days ->
        [one] Tag
       *[other] Tage
    } in Folge
daily_streak_and_best = { $streak } (Rekord { $best })
daily_board_streak = Brett: { $streak }
daily_race_streak = Rennen: { $streak }
daily_todays_streak = Tagesbrett: { $streak }.
daily_your_streak = Deine Serie: { $streak }.

## A result, copied for a friend

daily_result_race = Moscas Rennen, { $day }
daily_result_board = Moscas Brett, { $day } ({ $level })
daily_result_home = { $stars } Daheim
daily_result_turns =
    { $stars } Daheim in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }
daily_result_helped =
    { $stars } Daheim in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }, nach { $help }

## Endless

endless_title = Neue Bretter, alle fair
endless_promise = Bestes Spiel führt immer heim, egal wie die Frösche hüpfen. Wirst du gefressen, endet die Serie.
endless_won = Siege
endless_in_a_row = in Folge
endless_best_streak = beste Serie
endless_next_level = Nächstes Brett: { $level }.
endless_caption = Endlos · { $level } · Seed { $seed }
endless_next_board = Neues Brett
endless_tally =
    { $won } { $won ->
        [one] Brett
       *[other] Bretter
    } gewonnen, { $streak } in Folge (Rekord { $best }).
endless_wins_to_go =
    Noch { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    } bis „{ $level }“.
endless_top_level = Höher geht es nicht.
endless_risen = Neue Stufe: { $level }!

## Choosing a level and a seed

endless_level_and_seed = Stufe und Seed
endless_level = Stufe
endless_seed = Seed
endless_new_seed = Würfeln
endless_easy = Bleib auf sicheren Feldern, dann kommst du wohl heim.
endless_medium = Ein sicheres Feld kann eine Falle sein. Denk ein paar Züge voraus.
endless_hard = Ein Rätsel: Der einzige sichere Heimweg ist ein Umweg.
endless_expert = Ein tiefes Rätsel mit Fliegenfallen, Kieseln, Toren und mehr.
endless_same_board = Mit gleicher Stufe und gleichem Seed spielen Freunde dasselbe Brett.
endless_bad_seed = Ein Seed ist eine ganze Zahl von 0 bis { $most }.
