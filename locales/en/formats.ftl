### Lists, numbers and dates.

list_comma = {", "}
list_and = { $others } and { $last }
list_or = { $others } or { $last }
# Between two sentences of a paragraph.
sentence_gap = {" "}

decimal_mark = {"."}
percentage = { $number }%
# An estimate, within a sentence: "about 85%".
about_percentage = about { $percentage }

## Counts that stand alone, on a label or in a table.

turn_count = { $count ->
    [one] { $count } turn
   *[other] { $count } turns
}
star_count = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}

## Dates. Months and weekdays count from 1, and Monday is the first.

date_month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
# Here and in the next, $month is its name.
date_month_and_year = { $month } { $year }
date_day_and_month = { $day } { $month }
date_short = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
date_whole = { $day_and_month } { $year }
date_with_weekday = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
} { $date }
date_short_weekday = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
