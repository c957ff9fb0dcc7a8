//! The true odds: risks, the exact solvers, estimates, hints, reviews and the generator.
//!
//! All of it learns what a turn does from the rules' account. Only the fast solver lays a round out for
//! itself, and property tests hold it to the general one.

pub mod bots;
mod budget;
pub mod built_in;
mod chance;
mod estimate;
mod fast;
pub mod foresight;
mod general;
pub mod generate;
pub mod grade;
mod harden;
pub mod idea;
mod numbering;
mod odds;
mod pushes;
mod reach;
pub mod review;
mod risk;
mod routes;
mod search;
mod solution;
mod solving;
mod thinker;
mod timed;
pub mod trap;
pub mod unfair;

use std::sync::atomic::{AtomicBool, Ordering};

use budget::Budget;
pub use estimate::Estimate;
pub use general::{Stakes, TimedGame, Wager};
pub use odds::{Basis, Odds};
pub use reach::Reach;
pub use risk::Risk;
pub use routes::Routes;
pub use solution::Solution;
pub use solving::{FirstAnswer, Solving};
pub use timed::{Outlook, TimedSolution};

use super::{
    board::{Board, Square, Tile},
    rules::Predator,
};

/// The most squares and sets of crumbs, multiplied, that are solved exactly.
const MOST_STATES: usize = 6_000_000;

/// A count of turns that stands for "never", and is more than any other.
const NEVER: u32 = u32::MAX;

/// `None` once `cancel` is set, so that `?` gives up the work.
#[inline]
fn go_on(cancel: &AtomicBool) -> Option<()> {
    (!cancel.load(Ordering::Relaxed)).then_some(())
}

/// For each square, whether one of `predators` could eat Mosca there without moving.
fn threatened_squares(board: &Board, predators: &[Predator]) -> Vec<bool> {
    let mut is_threatened = vec![false; board.tiles().len()];
    for predator in predators {
        let reach = Zone { centre: predator.at, radius: predator.kind.habits().reach };
        reach.squares(board).for_each(|square| is_threatened[board.index(square)] |= predator.eats(square));
    }
    is_threatened
}

/// From any farther than this, a predator on foot cannot eat Mosca before the two have taken more than `steps`.
///
/// A reach of 0 is counted as 1. That errs on the safe side, and released hints and estimates depend on it.
#[inline]
fn danger_radius(predator: Predator, steps: u32) -> u32 {
    steps + predator.kind.habits().reach.max(1)
}

/// The squares within some distance of one.
#[derive(Clone, Copy)]
struct Zone {
    pub centre: Square,
    pub radius: u32,
}

impl Zone {
    #[inline]
    pub fn holds(self, square: Square) -> bool {
        self.centre.distance(square) <= self.radius
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.centre.distance(other.centre) <= self.radius + other.radius
    }

    /// Whether `board` has `tile` on one of its squares.
    pub fn has(self, board: &Board, tile: Tile) -> bool {
        self.squares(board).any(|at| board.tile(at) == tile)
    }

    fn squares(self, board: &Board) -> impl Iterator<Item = Square> {
        let radius = u8::try_from(self.radius).unwrap_or(u8::MAX);
        let around = move |middle: u8, side: usize| {
            middle.saturating_sub(radius)..=middle.saturating_add(radius).min((side - 1) as u8)
        };
        let row_of = move |row| around(self.centre.col, board.cols()).map(move |col| Square { row, col });
        around(self.centre.row, board.rows()).flat_map(row_of).filter(move |&at| self.holds(at))
    }
}
