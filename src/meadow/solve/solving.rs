//! Works out a board's [`Odds`] within a budget, and answers for the first move before the rest is done.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use super::{
    Budget, Estimate, NEVER, Odds,
    chance::{as_good_as, fraction},
    fast::Bounds,
    general::PATIENCE,
    solution::Attempt,
};
use crate::{
    meadow::board::{Board, Direction},
    prose::shown_step,
};

/// The steps for solving a board exactly, and how many of them may go on finding that it is too large.
const STEPS: u64 = 4_000_000_000;
const STEPS_TO_LAY_OUT: u64 = 800_000_000;
/// A chance is settled once its bounds look the same to a player, and are this close.
const CLOSE: f64 = 1e-3;

/// See the module's docs.
pub struct Solving {
    /// The exact solver's unfinished work, and the steps that it has left.
    unfinished: Option<(Attempt, u64)>,
    /// Until that is finished, they are [`Odds::Unknown`].
    odds: Odds,
    /// Whether a first answer has been looked for, and what was found.
    first: Option<Option<FirstAnswer>>,
}

/// What is settled of the opening position while the rest is not. The whole solution will agree with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FirstAnswer {
    /// Of getting home.
    pub chance: f64,
    /// A fair board has one.
    pub par: Option<u32>,
    /// The best move, unless only the mean turns can choose.
    pub best: Option<Direction>,
}

impl Solving {
    /// Finds which way a board can be answered, and sets out on it.
    pub fn begin(board: &Board, cancel: &AtomicBool) -> Self {
        // With no estimate to fall back on, a solution is worth a longer wait.
        let (steps, to_lay_out) =
            if Estimate::takes(board) { (STEPS, STEPS_TO_LAY_OUT) } else { (PATIENCE, PATIENCE / 2) };
        let budget = Budget::new(steps, cancel);
        match Attempt::on(board, to_lay_out, &budget) {
            Some(attempt) => Self { unfinished: Some((attempt, budget.left())), ..Odds::Unknown.into() },
            None => Self::from(Estimate::new(board, cancel).map(Box::new).map_or(Odds::Unknown, Odds::Estimated)),
        }
    }

    /// What can be said of the opening sooner than the [`odds`](Self::odds) can, if anything.
    pub fn first_answer(&mut self, cancel: &AtomicBool) -> Option<FirstAnswer> {
        let (Attempt::Underway(underway, _), left) = self.unfinished.as_mut()? else { return None };
        *self.first.get_or_insert_with(|| {
            let budget = Budget::new(*left, cancel);
            let bounds = underway.bounds(&budget);
            *left = budget.left();
            FirstAnswer::within(&bounds?)
        })
    }

    /// All that can be known. If `cancel` is set meanwhile, that is nothing.
    pub fn odds(&mut self, cancel: &AtomicBool) -> &Odds {
        if let Some((attempt, left)) = self.unfinished.take() {
            self.odds = attempt.finish(&Budget::new(left, cancel)).map_or(Odds::Unknown, Odds::from);
        }
        &self.odds
    }

    /// The same, for good.
    pub fn finish(mut self, cancel: &AtomicBool) -> Odds {
        self.odds(cancel);
        self.odds
    }
}

impl Odds {
    /// Works out all that can be. If `cancel` is set meanwhile, that is nothing.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Self {
        Solving::begin(board, cancel).finish(cancel)
    }

    /// Works out all that can be, to the end.
    pub fn of(board: &Board) -> Self {
        Self::new(board, &AtomicBool::new(false))
    }
}

impl From<Odds> for Solving {
    fn from(odds: Odds) -> Self {
        Self { unfinished: None, odds, first: None }
    }
}

impl FirstAnswer {
    /// What the bounds of the first `moves` settle, unless that is not even the chance.
    fn within(moves: &[Bounds]) -> Option<Self> {
        // Of equals, the first is the hint.
        let best = moves.iter().min_by_key(|bounds| (Reverse(bounds.chance[0]), bounds.most_turns.unwrap_or(NEVER)))?;
        let (least, most) = (fraction(best.chance[0]), fraction(moves.iter().map(|bounds| bounds.chance[1]).max()?));
        let is_settled = most - least <= CLOSE && shown_step(least, false) == shown_step(most, false);
        let par = best.most_turns.map(|left| left + 1);
        let is_outdone = |other: &Bounds| match par {
            Some(_) => other.most_turns != best.most_turns,
            None => other.chance[1] < as_good_as(best.chance[0]),
        };
        let is_alone = least > 0.0 && moves.iter().all(|other| other.cell == best.cell || is_outdone(other));
        let answer = Self { chance: least, par, best: is_alone.then(|| best.chosen.direction()) };
        // A fair board with no par needs its hints to be played, to find how many turns they take.
        (is_settled && (least < 1.0 || par.is_some())).then_some(answer)
    }
}
