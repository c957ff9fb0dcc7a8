//! The best that can be known of a board: its solution, an estimate, or only each move's risk.

use serde::{Deserialize, Serialize};

use super::{
    chance::Settled,
    estimate::{Estimate, SUREST},
    risk::Risk,
    search::search,
    solution::Solution,
};
use crate::meadow::{
    board::{Board, Direction},
    rules::{Fate, Position},
};

/// See the module's docs.
pub enum Odds {
    /// The board is solved.
    Exact(Box<Solution>),
    /// The budget ran out while its chances were still rising, and they serve as an estimate.
    Unsettled(Box<Solution>),
    /// It is too large to try.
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
    /// Which kind the opening's are.
    pub fn basis(&self) -> Basis {
        self.basis_of(self.solution().map_or(0.0, Solution::opening_chance))
    }

    /// Which kind a `chance` is that they have given.
    pub fn basis_of(&self, chance: f64) -> Basis {
        match self {
            Self::Exact(_) => Basis::Exact,
            Self::Unsettled(_) if chance == 1.0 && self.solution().is_some() => Basis::Exact,
            Self::Unsettled(_) | Self::Estimated(_) => Basis::Estimated,
            Self::Unknown => Basis::Risks,
        }
    }

    /// The solution, if it has the opening's exact chance. On a board that is proved fair, it need have no other.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Exact(solution) => Some(solution),
            Self::Unsettled(solution) if solution.settled() == Settled::Certainties && solution.is_fair() => {
                Some(solution)
            }
            Self::Unsettled(_) | Self::Estimated(_) | Self::Unknown => None,
        }
    }

    /// The chance before the first move, if it is an estimate.
    pub fn estimate(&self) -> Option<f64> {
        match self {
            Self::Unsettled(solution) if self.solution().is_none() => Some(solution.opening_chance().min(SUREST)),
            Self::Estimated(estimate) => Some(estimate.opening_chance()),
            Self::Exact(_) | Self::Unsettled(_) | Self::Unknown => None,
        }
    }

    /// The chance of getting home.
    pub fn chance(&self, board: &Board, position: &Position) -> f64 {
        match self {
            Self::Exact(solution) | Self::Unsettled(solution) => solution.chance(position),
            Self::Estimated(estimate) => estimate.chance(position),
            Self::Unknown if position.fate == Fate::Flying => {
                self.chances(board, position, None).into_iter().fold(0.0, f64::max)
            }
            Self::Unknown => f64::from(position.fate == Fate::Home),
        }
    }

    /// The chance after each step. An estimate takes more care over the one that was `taken`.
    pub fn chances(&self, board: &Board, position: &Position, taken: Option<Direction>) -> [f64; 4] {
        match self {
            Self::Exact(solution) | Self::Unsettled(solution) => solution.chances(position),
            Self::Estimated(estimate) => estimate.chances(position, taken),
            Self::Unknown => Risk::all(board, position).map(|risk| 1.0 - risk.chance),
        }
    }

    /// Whether Mosca is alive, and it is proved that she can no longer get home.
    pub fn is_stranded(&self, position: &Position) -> bool {
        position.fate == Fate::Flying && matches!(self, Self::Exact(solution) if solution.chance(position) == 0.0)
    }

    /// The best move after `turn` turns, if any helps.
    pub fn hint(&self, board: &Board, position: &Position, turn: u32) -> Option<Direction> {
        match self {
            Self::Exact(solution) | Self::Unsettled(solution) => solution.hint(position, turn),
            Self::Estimated(estimate) if board.is_plain() => estimate.hint(position, turn),
            // Among pebbles, a study may have missed the way home.
            Self::Estimated(estimate) => estimate.hint(position, turn).or_else(|| search(board, position, turn)),
            Self::Unknown => search(board, position, turn),
        }
    }
}

impl From<Solution> for Odds {
    fn from(solution: Solution) -> Self {
        if solution.settled() == Settled::Everything {
            Self::Exact(Box::new(solution))
        } else {
            Self::Unsettled(Box::new(solution))
        }
    }
}
