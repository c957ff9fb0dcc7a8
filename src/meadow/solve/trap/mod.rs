//! The rolls that best play cannot escape: why a board is not fair, and why a move with no risk was a mistake.

mod search;
mod unfair;
mod words;

pub use search::Trap;
pub use unfair::why_not_fair;
