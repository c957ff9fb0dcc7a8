//! Which board belongs to which day.

use jiff::civil::{Date, Weekday};

use crate::playthrough::Level;

/// How hard a day's board is.
pub fn level_of(day: Date) -> Level {
    match day.weekday() {
        Weekday::Monday | Weekday::Tuesday => Level::Easy,
        Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Level::Medium,
        Weekday::Saturday => Level::Hard,
        Weekday::Sunday => Level::Expert,
    }
}

/// The seed of a day's board: the date's digits, as in 20270131.
pub fn seed_of(day: Date) -> u64 {
    (i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())).unsigned_abs()
}
