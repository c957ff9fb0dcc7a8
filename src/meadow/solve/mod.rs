//! The true odds: risks, the exact solver, hints, reviews and the generator.
//!
//! All of it asks the rules' own functions where creatures may go and what they eat. Only the
//! order of a turn's steps is repeated here.

pub mod bots;
mod explorer;
pub mod generate;
pub mod grade;
mod graph;
mod measures;
pub mod review;
mod risk;
mod routes;
mod search;
mod solution;
pub mod step;
mod sweep;

pub use risk::Risk;
pub use routes::Routes;
pub use search::search;
pub use solution::Solution;

use super::{
    board::{Board, Direction},
    rules::Position,
};

/// The most positions that are solved exactly.
pub const MOST_POSITIONS: usize = 6_000_000;

/// The best move: exactly if there is a `solution`, and otherwise by a step-limited search.
pub fn hint(board: &Board, position: &Position, turn: u32, solution: Option<&Solution>) -> Option<Direction> {
    solution.map_or_else(|| search(board, position, turn), |solution| solution.hint(position))
}
