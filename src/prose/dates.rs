//! Dates, in the language's own order.

use jiff::civil::Date;

/// "January".
pub fn month(date: Date) -> String {
    say!(date_month, month = date.month())
}

/// "January 2027".
pub fn month_and_year(date: Date) -> String {
    say!(date_month_and_year, month = month(date), year = date.year())
}

/// "4 January".
pub fn day_and_month(date: Date) -> String {
    say!(date_day_and_month, day = date.day(), month = month(date))
}

/// "4 Jan".
pub fn short_date(date: Date) -> String {
    say!(date_short, day = date.day(), month = date.month())
}

/// "4 January 2027".
pub fn date(date: Date) -> String {
    say!(date_whole, day_and_month = day_and_month(date), year = date.year())
}

/// "Monday 4 January 2027".
pub fn weekday_and_date(day: Date) -> String {
    say!(date_with_weekday, weekday = day.weekday().to_monday_one_offset(), date = date(day))
}

/// "Mon".
pub fn short_weekday(date: Date) -> String {
    say!(date_short_weekday, weekday = date.weekday().to_monday_one_offset())
}
