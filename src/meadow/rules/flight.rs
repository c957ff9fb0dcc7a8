//! Mosca's moves, and where the ground lets them take her.

use serde::{Deserialize, Serialize};

use super::{
    gear::Gear,
    ground::Ground,
    order::{Phase, TURN},
    pebble::Push,
};
use crate::meadow::board::{Direction, Square, Tile};

/// Something that Mosca can do with her turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Move {
    /// Fly one square.
    Step(Direction),
    /// Use up a piece of gear.
    Use(Gear, Direction),
}

impl Move {
    /// The way that she flies.
    pub fn direction(self) -> Direction {
        match self {
            Self::Step(direction) | Self::Use(_, direction) => direction,
        }
    }

    /// The piece that it uses up.
    #[inline]
    pub fn gear(self) -> Option<Gear> {
        if let Self::Use(gear, _) = self { Some(gear) } else { None }
    }

    /// Whether the predators miss their round, and a web's too.
    #[inline]
    pub fn stills_predators(self) -> bool {
        matches!(self, Self::Use(Gear::Bell, _))
    }

    /// The pebble that it pushes from `from`. To gear a pebble is a rock.
    #[inline]
    pub fn push(self, ground: Ground, from: Square) -> Option<Push> {
        if let Self::Step(direction) = self { Push::new(ground, from, direction) } else { None }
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
                Phase::Push if let Some(push) = chosen.push(ground, from) => {
                    return Self::before_takeoff(push.from);
                }
                Phase::Gear | Phase::Push => {}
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
            Move::Use(gear, direction) => gear.landing(ground, self.to, direction),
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
