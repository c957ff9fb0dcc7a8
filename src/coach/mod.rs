//! Odds, hints and reviews, written once for every game, and for the window, the terminal and replays.
//!
//! A game says what things are worth by being [`Solvable`], and has words for that by being [`Coached`].

mod inquiry;
mod ladder;
mod review;
mod solvable;
mod words;

pub use inquiry::{Answer, Inquiry, Pointer, Question};
pub use ladder::{Clue, HintStep, Ladder};
pub use review::{Judged, Review, TurnTaken};
pub use solvable::{Coach, NEVER, Solvable};
pub use words::{Coached, Hint, Report, Who};
