//! Makes boards: swaps squares and keeps the better board, until one is proved good.
//!
//! A level and a seed name a board on every machine and in every release, so no roll or comparison here may change.

pub mod days;
mod expert;
pub mod layout;
mod mobility;
mod plain;

use std::sync::atomic::AtomicBool;

use crate::{
    meadow::board::Board,
    playthrough::{Dice, Level},
};

pub use self::mobility::every_predator_can_move;
pub use super::harden::harden;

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
