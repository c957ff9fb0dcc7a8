//! What a hint says before it gives the move: the idea of a position, and the place that matters.
//!
//! A `rehearsal` plays some games by hints. A built-in board's `written` idea is given for as long as those games
//! bear it out, and otherwise a `lesson` is drawn from them.

mod lesson;
mod rehearsal;
mod written;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use self::{lesson::lesson, rehearsal::Rehearsal, written::Written};
use super::odds::Odds;
use crate::meadow::{
    board::{Board, Species, Square},
    rules::Position,
};

/// How to go about a position, short of the moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Idea {
    /// What is to be done.
    pub lesson: Lesson,
    /// Where it comes off.
    pub place: Place,
}

/// What an idea teaches. A `Written` one has the id of a built-in board's message, whose `idea` says it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    Written(String),
    SpringAFlytrap(Species),
    WeighAPlate(Species),
    HideFromAChameleon,
    FillWater,
    FeedAFlytrap,
    HoldAPlate,
    MoveAPebble,
    StrandASpider { is_by_water: bool },
    KeepASpider,
    Wait { is_once: bool },
    FlyAway,
    FarCrumbFirst,
    CrossAWeb,
    RideTheWind,
    ShakeOff { is_behind_already: bool },
    GetPast(Species),
    PressOn { has_bird: bool, to_a_crumb: bool },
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
    fn new(lesson: Lesson, place: Place) -> Self {
        Self { lesson, place }
    }

    /// The idea after `turn` turns. There is one wherever there is a hint, unless `cancel` is set meanwhile.
    pub fn of(board: &Board, odds: &Odds, position: &Position, turn: u32, cancel: &AtomicBool) -> Option<Self> {
        let rehearsal = Rehearsal::new(board, odds, position, turn, cancel)?;
        let drawn = lesson(&rehearsal);
        Some(match Written::about(board).filter(|written| written.fits(&rehearsal)).zip(board.built_in_id()) {
            Some((written, id)) => Self::new(Lesson::Written(id.to_owned()), written.place.unwrap_or(drawn.place)),
            None => drawn,
        })
    }
}

impl Place {
    /// Where a predator of this kind is wanted. Only a spider can be led there.
    fn of_predator(kind: Species, at: Square) -> Self {
        if kind == Species::Spider { Self::Lure(at) } else { Self::Watch(at) }
    }

    /// Where it is.
    pub fn square(self) -> Square {
        let (Self::Pass(square) | Self::Wait(square) | Self::Lure(square) | Self::Push(square) | Self::Watch(square)) =
            self;
        square
    }
}
