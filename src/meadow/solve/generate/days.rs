//! Which board belongs to which day.

use jiff::civil::{Date, Weekday, date};

use crate::playthrough::Level;

/// From this day Sunday's board is an expert one, and every frog and spider on a day's board can move.
const NEW_BOARDS_FROM: Date = date(2027, 2, 1);

/// How hard a day's board is.
pub fn level_of(day: Date) -> Level {
    match day.weekday() {
        Weekday::Monday | Weekday::Tuesday => Level::Easy,
        Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Level::Medium,
        Weekday::Sunday if day >= NEW_BOARDS_FROM => Level::Expert,
        Weekday::Saturday | Weekday::Sunday => Level::Hard,
    }
}

/// The seed of a day's board: the date's digits, as in 20270131.
pub fn seed_of(day: Date) -> u64 {
    (i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())).unsigned_abs()
}

/// Whether a level and a seed name the board of a day that keeps it even if a predator on it can never move.
pub(super) fn is_an_early_day(level: Level, seed: u64) -> bool {
    day_of(seed).is_some_and(|day| day < NEW_BOARDS_FROM && level_of(day) == level)
}

/// The day that a seed spells. One of fewer than eight digits, such as 101, is only a number.
fn day_of(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= 1000)?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}
