//! The best that can be known of a board: its solution, an estimate, or only each move's risk.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{estimate::Estimate, risk::Risk, search::search, solution::Solution};
use crate::meadow::{
    board::{Board, Direction},
    rules::{Fate, Position},
};

/// See the module's docs.
pub enum Odds {
    /// The board is solved.
    Exact(Box<Solution>),
    /// It is too large for that.
    Estimated(Box<Estimate>),
    /// It is too large even to estimate. "The chance" is then that of living through the next turn.
    Unknown,
}

/// Which kind of [`Odds`] a figure comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Basis {
    /// A solution.
    Exact,
    /// An estimate.
    Estimated,
    /// Each move's risk.
    Risks,
}

impl Odds {
    /// Works out all that can be. If `cancel` is set meanwhile, that is nothing.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Self {
        let exact = Solution::new(board, cancel).map(Self::from);
        exact.or_else(|| Some(Self::Estimated(Box::new(Estimate::new(board, cancel)?)))).unwrap_or(Self::Unknown)
    }

    /// Works out all that can be, to the end.
    pub fn of(board: &Board) -> Self {
        Self::new(board, &AtomicBool::new(false))
    }

    /// Which kind they are.
    pub fn basis(&self) -> Basis {
        match self {
            Self::Exact(_) => Basis::Exact,
            Self::Estimated(_) => Basis::Estimated,
            Self::Unknown => Basis::Risks,
        }
    }

    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        if let Self::Exact(solution) = self { Some(solution) } else { None }
    }

    /// The chance of getting home.
    pub fn chance(&self, board: &Board, position: &Position) -> f64 {
        match self {
            Self::Exact(solution) => solution.chance(position),
            Self::Estimated(estimate) => estimate.chance(position),
            Self::Unknown if position.fate == Fate::Flying => {
                self.chances(board, position).into_iter().fold(0.0, f64::max)
            }
            Self::Unknown => f64::from(position.fate == Fate::Home),
        }
    }

    /// The chance after each step.
    pub fn chances(&self, board: &Board, position: &Position) -> [f64; 4] {
        match self {
            Self::Exact(solution) => solution.chances(position),
            Self::Estimated(estimate) => estimate.chances(position),
            Self::Unknown => Risk::all(board, position).map(|risk| 1.0 - risk.chance),
        }
    }

    /// Whether Mosca is alive, and it is proved that she can no longer get home.
    pub fn is_stranded(&self, position: &Position) -> bool {
        position.fate == Fate::Flying && self.solution().is_some_and(|solution| solution.chance(position) == 0.0)
    }

    /// The best move after `turn` turns, if any helps.
    pub fn hint(&self, board: &Board, position: &Position, turn: u32) -> Option<Direction> {
        match self {
            Self::Exact(solution) => solution.hint(position, turn),
            Self::Estimated(estimate) => estimate.hint(position, turn),
            Self::Unknown => search(board, position, turn),
        }
    }
}

impl From<Solution> for Odds {
    fn from(solution: Solution) -> Self {
        Self::Exact(Box::new(solution))
    }
}
