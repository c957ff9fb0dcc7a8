list_comma = { ", " }
list_and = { $others } und { $last }
list_or = { $others } oder { $last }
sentence_gap = { " " }
decimal_mark = { "," }
percentage = { $number } %
about_percentage = etwa { $percentage }

## Counts that stand alone

turn_count =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
star_count =
    { $count } { $count ->
        [one] Stern
       *[other] Sterne
    }

## Dates

date_month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
date_month_and_year = { $month } { $year }
date_day_and_month = { $day }. { $month }
date_short =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
date_whole = { $day_and_month } { $year }
date_with_weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $date }
date_short_weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
