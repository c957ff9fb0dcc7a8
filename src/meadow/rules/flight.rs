//! Mosca's moves, and where the ground lets them take her.

use super::{
    ground::Ground,
    order::{Phase, TURN},
    pebble::Push,
};
use crate::meadow::board::{Direction, Square, Tile};

/// Something that Mosca can do with her turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Fly one square.
    Step(Direction),
}

impl Move {
    /// The way that she flies.
    pub fn direction(self) -> Direction {
        match self {
            Self::Step(direction) => direction,
        }
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self::Step(direction)
    }
}

/// Where a move takes Mosca, before any predator has a say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// The square that she ends on.
    pub to: Square,
    /// Whether she met an edge or a barred square. A bump sets off neither wind nor web.
    pub bumped: bool,
    /// Whether a web gives the predators a second round.
    pub stuck: bool,
}

impl Flight {
    /// The flight that a move makes from `from`.
    #[inline]
    pub fn over(ground: Ground, from: Square, chosen: Move) -> Self {
        let mut flight = Self::before_takeoff(from);
        for phase in TURN {
            match phase {
                // No pebble lies on wind or a web, so there is no more to a push.
                Phase::Push if let Some(push) = Push::new(ground, from, chosen.direction()) => {
                    return Self::before_takeoff(push.from);
                }
                Phase::Push => {}
                Phase::Takeoff => flight.take_off(ground, chosen),
                Phase::Wind => _ = flight.ride_wind(ground.with_fly(flight.to)),
                Phase::Web => flight.touch_web(ground),
                // None of these moves her, and they come last.
                Phase::Crumb | Phase::Home | Phase::Flytrap | Phase::Bite | Phase::Round | Phase::WebRound => break,
            }
        }
        flight
    }

    /// Whether this flight, which was made over `ground`, pushes a pebble.
    pub fn pushes(self, ground: Ground) -> bool {
        ground.tile(self.to) == Tile::Pebble
    }

    pub(super) fn before_takeoff(at: Square) -> Self {
        Self { to: at, bumped: false, stuck: false }
    }

    /// She makes her move, or bumps and stays.
    #[inline]
    pub(super) fn take_off(&mut self, ground: Ground, chosen: Move) {
        let landing = match chosen {
            Move::Step(direction) => step(ground, self.to, direction),
        };
        self.bumped = landing.is_none();
        self.to = landing.unwrap_or(self.to);
    }

    /// Wind carries her one more square if it can, and this says which way.
    #[inline]
    pub(super) fn ride_wind(&mut self, ground: Ground) -> Option<Direction> {
        match ground.tile(self.to) {
            Tile::Wind(direction) if !self.bumped => {
                self.to = step(ground, self.to, direction)?;
                Some(direction)
            }
            _ => None,
        }
    }

    /// A web that she has landed on holds her.
    #[inline]
    pub(super) fn touch_web(&mut self, ground: Ground) {
        self.stuck = !self.bumped && ground.tile(self.to) == Tile::Web;
    }
}

#[inline]
fn step(ground: Ground, from: Square, direction: Direction) -> Option<Square> {
    ground.board().beside(from, direction).filter(|&to| !ground.is_barred(to))
}
