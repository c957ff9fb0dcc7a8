//! Makes boards by hill climbing: swaps squares and keeps the better board, until one is proved good.
//!
//! A level and a seed name a board on every machine and in every release, so no roll or comparison here may change.

mod expert;
pub mod layout;
mod plain;

use std::sync::atomic::AtomicBool;

use jiff::civil::{Date, Weekday};

use crate::{
    meadow::board::Board,
    playthrough::{Dice, Level},
};

pub use self::layout::every_predator_can_move;
pub use super::harden::harden;

/// Titles are part of a board's file, so these and the recipes' names are English. `content-boards.ftl` has each.
const MOODS: &[&str] =
    &["Quiet", "Crooked", "Misty", "Sleepy", "Hidden", "Moonlit", "Tangled", "Golden", "Lonely", "Whispering"];

/// A fair board of this level. The same seed gives the same board. It is `None` only if cancelled.
pub fn generate(level: Level, seed: u64, cancel: &AtomicBool) -> Option<Board> {
    let mut dice = Dice::new(seed, level as u32);
    let mood = MOODS[dice.below(MOODS.len())];
    let (name, mut board) = match level {
        Level::Expert => expert::search(seed, &mut dice, cancel)?,
        _ => plain::search(level, seed, &mut dice, cancel)?,
    };
    board.title = Some(format!("{mood} {name}"));
    Some(board)
}

/// The two parts of a board's title, if that and its pieces are of one of the recipes that [`generate`] follows.
pub fn mood_and_name(board: &Board) -> Option<(&str, &str)> {
    let (mood, name) = board.title.as_deref()?.split_once(' ').filter(|(mood, _)| MOODS.contains(mood))?;
    let plain = plain::RECIPES.iter().map(|&(name, predators, terrain)| (name, [predators, terrain].concat()));
    let expert = expert::RECIPES.iter().map(|&(name, pieces)| (name, pieces.to_owned()));
    let (_, pieces) = plain.chain(expert).find(|recipe| recipe.0 == name)?;
    layout::is_made_of(board, &pieces).then_some((mood, name))
}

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
