//! Short names for positions, so that millions can be hashed and kept.

use crate::meadow::{
    rules::{Position, Predator},
    solve::numbering::Numbering,
};

/// A position in eight bytes: a number for its list of predators, and one for all the rest.
///
/// Either half has far fewer values than there are positions. Neither is taken apart, so a predator may
/// leave and a position may gain a field with no change here.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PositionKey {
    predators: u32,
    rest: u32,
}

/// Hands out [`PositionKey`]s, and turns them back into positions.
#[derive(Default)]
pub(super) struct Keys {
    predators: Numbering<Vec<Predator>>,
    /// Positions without their predators.
    rests: Numbering<Position>,
    /// The rest that was last asked for. All the rolls of a turn nearly always share it.
    last_rest: Option<u32>,
}

impl Keys {
    /// The key of a position, which is made if need be.
    pub fn make(&mut self, position: &Position) -> PositionKey {
        let rest = self.last_rest.filter(|&last| self.rests.get(last).is_alike_but_for_predators(position));
        let rest = rest.unwrap_or_else(|| self.rests.number(&position.with_predators(Vec::new())));
        self.last_rest = Some(rest);
        PositionKey { predators: self.predators.number(&position.predators), rest }
    }

    /// The key of a position, if both of its halves have been met.
    pub fn find(&self, position: &Position) -> Option<PositionKey> {
        Some(PositionKey {
            predators: self.predators.find(&position.predators)?,
            rest: self.rests.find(&position.with_predators(Vec::new()))?,
        })
    }

    pub fn position(&self, key: PositionKey) -> Position {
        self.rests.get(key.rest).with_predators(self.predators.get(key.predators).clone())
    }

    /// How many lists of predators have been met.
    pub fn predator_lists(&self) -> usize {
        self.predators.len()
    }
}
