//! What sets one kind of predator apart, and the rules for moving and eating that follow from it.

use bevy::ecs::world::EntityWorldMut;
use smallvec::SmallVec;

use super::{Systems, ground::Ground};
use crate::meadow::board::Square;

/// The squares that a predator chooses among, each equally likely.
pub(super) type Destinations = SmallVec<[Square; 4]>;

/// All that sets one kind of predator apart. The systems, the account and the solvers all read this.
pub struct Habits {
    /// It eats Mosca when she is at most this many squares away. With 0, it has to be on her square.
    ///
    /// A chameleon also eats from afar: see [`Ground::chameleon_watching`].
    pub reach: u32,
    /// Which of the vacant squares it may go to.
    pub(super) movement: Movement,
    /// Gives an entity this kind's component.
    pub(super) mark: fn(&mut EntityWorldMut),
    /// The system that moves all of this kind, if they move.
    pub(super) moving: Option<fn() -> Systems>,
    /// The system that lets them eat.
    pub(super) eating: fn() -> Systems,
}

/// Which of the vacant squares a predator may go to.
pub(super) enum Movement {
    /// Those beside it that pass this test of `(ground, from, to, fly)`.
    Beside(fn(Ground, Square, Square, Square) -> bool),
    /// All of them.
    Anywhere,
    /// None.
    Never,
}

impl Habits {
    /// Whether one on `from` can eat Mosca on `fly` without moving.
    #[inline]
    pub fn eats(&self, from: Square, fly: Square) -> bool {
        from.distance(fly) <= self.reach
    }

    /// Whether one move can take it anywhere on the board. Otherwise a move is one square.
    #[inline]
    pub fn flies(&self) -> bool {
        matches!(self.movement, Movement::Anywhere)
    }

    /// Whether it never moves.
    #[inline]
    pub fn is_still(&self) -> bool {
        matches!(self.movement, Movement::Never)
    }

    /// Whether one on `from` may go to `to`, which is beside it unless it flies, with Mosca on `fly`.
    #[inline]
    pub fn may_move(
        &self,
        ground: Ground,
        from: Square,
        to: Square,
        fly: Square,
        has_predator: impl Fn(Square) -> bool,
    ) -> bool {
        let is_willing = match self.movement {
            Movement::Beside(may_go) => may_go(ground, from, to, fly),
            Movement::Anywhere => true,
            Movement::Never => false,
        };
        is_willing && ground.is_vacant(to, has_predator)
    }

    /// Whether one on `from` could go to the square beside it, `to`, with Mosca anywhere and nobody in the way.
    ///
    /// A step is either toward her or away, so she is tried at each end of it.
    pub fn may_ever_move(&self, ground: Ground, from: Square, to: Square) -> bool {
        [to, from].into_iter().any(|fly| self.may_move(ground, from, to, fly, |_| false))
    }

    /// Everywhere that one on `from` may go, in the order that numbers the rolls.
    pub(super) fn destinations(
        &self,
        ground: Ground,
        from: Square,
        fly: Square,
        has_predator: impl Fn(Square) -> bool,
    ) -> Destinations {
        let mut destinations = Destinations::new();
        let consider = |to| {
            if self.may_move(ground, from, to, fly, &has_predator) {
                destinations.push(to);
            }
        };
        match self.movement {
            Movement::Beside(_) => ground.board().neighbours(from).for_each(consider),
            Movement::Anywhere => ground.board().squares().for_each(consider),
            Movement::Never => {}
        }
        destinations
    }
}
