list_comma = { ", " }
list_and = { $others } e { $last }
list_or = { $others } ou { $last }
sentence_gap = { " " }
decimal_mark = { "," }
percentage = { $number }%
about_percentage = uns { $percentage }

## Counts that stand alone, on a label or in a table

turn_count =
    { $count ->
        [1] { $count } turno
       *[other] { $count } turnos
    }
star_count =
    { $count ->
        [1] { $count } estrela
       *[other] { $count } estrelas
    }

## Dates

date_month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
date_month_and_year = { CAPITAL($month) } de { $year }
date_day_and_month = { $day } de { $month }
date_short =
    { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
date_whole = { $day_and_month } de { $year }
date_with_weekday =
    { $weekday ->
        [1] Segunda
        [2] Terça
        [3] Quarta
        [4] Quinta
        [5] Sexta
        [6] Sábado
       *[7] Domingo
    }, { $date }
date_short_weekday =
    { $weekday ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }
