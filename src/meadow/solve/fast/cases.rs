//! Finds how the predators bear on a question, by putting it to the rules with one more of them in place each time.

use crate::meadow::{
    board::{Board, Species, Square},
    rules::{Position, Predator},
    solve::Budget,
};

/// The price of one question.
const PRICE: usize = 220;

/// Something that may be true of a placement.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    /// A predator is on this square.
    Predator(Square),
    /// The flytrap on it has eaten one.
    Grave(Square),
}

/// An answer, and the causes that together give it. A placement has the answer of the first case that it fits.
pub(super) type Case<T> = (Vec<Cause>, T);

/// A question about a position.
pub(super) struct Probe<'a, T> {
    pub board: &'a Board,
    pub budget: &'a Budget<'a>,
    pub ask: &'a dyn Fn(&Position) -> T,
}

impl<T: PartialEq> Probe<'_, T> {
    /// The cases that these `causes` make of a position, with up to this many `predators`. The last has no cause.
    ///
    /// Where no one cause would change an answer, no two together may.
    pub fn cases(&self, position: &Position, causes: &[Cause], predators: usize) -> Option<Vec<Case<T>>> {
        self.budget.spend(PRICE)?;
        self.refine(position, (self.ask)(position), causes.to_vec(), predators)
    }

    fn refine(&self, position: &Position, usual: T, mut causes: Vec<Cause>, predators: usize) -> Option<Vec<Case<T>>> {
        let mut cases = Vec::new();
        for cause in if predators > 0 { causes.clone() } else { Vec::new() } {
            self.budget.spend(PRICE)?;
            let mut changed = position.clone();
            match cause {
                // All kinds are alike in being in the way, and a spider eats her on no other square.
                Cause::Predator(at) => changed.predators.push(Predator { kind: Species::Spider, at }),
                Cause::Grave(at) => changed.changes.clear(self.board, at),
            }
            let answer = (self.ask)(&changed);
            if answer != usual {
                causes.retain(|&other| other != cause);
                let finer = self.refine(&changed, answer, causes.clone(), predators - 1)?;
                cases.extend(finer.into_iter().map(|(others, answer)| ([&[cause], &others[..]].concat(), answer)));
            }
        }
        cases.push((Vec::new(), usual));
        Some(cases)
    }
}
