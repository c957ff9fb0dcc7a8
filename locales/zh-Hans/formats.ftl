list_comma = 、
list_and = { $others }和{ $last }
list_or = { $others }或{ $last }
sentence_gap = {""}
decimal_mark = {"."}
percentage = { $number }%
about_percentage = 约{ $percentage }

## Counts that stand alone, on a label or in a table

turn_count = { $count }回合
star_count = { $count }颗星

## Dates

date_month = { $month }月
date_month_and_year = { $year }年{ $month }
date_day_and_month = { $month }{ $day }日
date_short = { $month }月{ $day }日
date_whole = { $year }年{ $day_and_month }
date_with_weekday = { $date }{ $weekday ->
    [1] 星期一
    [2] 星期二
    [3] 星期三
    [4] 星期四
    [5] 星期五
    [6] 星期六
   *[7] 星期日
}
date_short_weekday = { $weekday ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
