list_comma = {", "}
# The first two cases make "Titán e Ío": see README.md.
list_and = { $last ->
    [IoProbe] EndsInIo
    [IoLast] { $others } e Ío
   *[other] { $others } y { $last }
}
list_or = { $others } o { $last }
sentence_gap = {" "}
decimal_mark = {","}
percentage = { $number } %
about_percentage = aprox. { $percentage }

## Counts that stand alone, on a label or in a table

turn_count = { $count ->
    [one] { $count } turno
   *[other] { $count } turnos
}
star_count = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}

## Dates

date_month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
date_month_and_year = { CAPITAL($month) } de { $year }
date_day_and_month = { $day } de { $month }
date_short = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
date_whole = { $day_and_month } de { $year }
date_with_weekday = { $weekday ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
}, { $date }
date_short_weekday = { $weekday ->
    [1] Lun
    [2] Mar
    [3] Mié
    [4] Jue
    [5] Vie
    [6] Sáb
   *[7] Dom
}
