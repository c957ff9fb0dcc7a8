list_comma = {", "}
list_and = { $others } et { $last }
list_or = { $others } ou { $last }
sentence_gap = {" "}
decimal_mark = {","}
percentage = { $number } %
about_percentage = { $percentage } environ

## Counts that stand alone

turn_count = { $count ->
    [one] { $count } tour
   *[other] { $count } tours
}
star_count = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}

## Dates

date_month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
date_month_and_year = { CAPITAL($month) } { $year }
date_day_and_month = { $day ->
    [1] 1er
   *[other] { $day }
} { $month }
date_short = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
date_whole = { $day_and_month } { $year }
date_with_weekday = { $weekday ->
    [1] Lundi
    [2] Mardi
    [3] Mercredi
    [4] Jeudi
    [5] Vendredi
    [6] Samedi
   *[7] Dimanche
} { $date }
date_short_weekday = { $weekday ->
    [1] Lun
    [2] Mar
    [3] Mer
    [4] Jeu
    [5] Ven
    [6] Sam
   *[7] Dim
}
