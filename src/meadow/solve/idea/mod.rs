//! What a hint says before it gives the move: the idea of a position, and the place that matters.
//!
//! A `rehearsal` plays some games by hints. A built-in board's `written` idea is given for as long as those games
//! bear it out, and otherwise a `lesson` is drawn from them.

mod lesson;
mod rehearsal;
mod uses;
mod written;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use self::{lesson::lesson, rehearsal::Rehearsal, written::Written};
use super::odds::Odds;
use crate::{
    meadow::{
        board::{Board, Square},
        rules::Position,
    },
    playthrough::words::Clue,
};

/// How to go about a position, short of the moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Idea {
    /// In a sentence or two.
    pub words: String,
    /// Where it comes off.
    pub place: Place,
}

/// A square that matters, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// Mosca lands on it.
    Pass(Square),
    /// She spends a turn on it.
    Wait(Square),
    /// A spider is brought to it, or kept on it.
    Lure(Square),
    /// A pebble is pushed onto it.
    Push(Square),
    /// A predator that cannot be led has to come to it.
    Watch(Square),
}

impl Idea {
    fn new(words: impl Into<String>, place: Place) -> Self {
        Self { words: words.into(), place }
    }

    /// The idea after `turn` turns. There is one wherever there is a hint, unless `cancel` is set meanwhile.
    pub fn of(board: &Board, odds: &Odds, position: &Position, turn: u32, cancel: &AtomicBool) -> Option<Self> {
        let rehearsal = Rehearsal::new(board, odds, position, turn, cancel)?;
        let drawn = lesson(&rehearsal);
        Some(match Written::about(board).filter(|written| written.fits(&rehearsal)) {
            Some(written) => Self { words: written.idea.clone(), place: written.place.unwrap_or(drawn.place) },
            None => drawn,
        })
    }

    /// All of it in words, with this name for the square.
    pub fn clue(&self, square: &str) -> Clue {
        let place = match self.place {
            Place::Pass(_) => format!("Your way leads to {square}."),
            Place::Wait(_) => format!("The place to wait is {square}."),
            Place::Lure(_) => format!("You want a spider on {square}."),
            Place::Push(_) => format!("Push a pebble to {square}."),
            Place::Watch(_) => format!("Wait for a predator to come to {square}."),
        };
        Clue { idea: self.words.clone(), place }
    }
}

impl Place {
    /// Where it is.
    pub fn square(self) -> Square {
        let (Self::Pass(square) | Self::Wait(square) | Self::Lure(square) | Self::Push(square) | Self::Watch(square)) =
            self;
        square
    }
}
