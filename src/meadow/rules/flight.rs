//! Mosca's moves, and where the ground lets them take her.

use serde::{Deserialize, Serialize};

use super::{
    charm::Charm,
    gear::{Gear, Handling},
    ground::Ground,
    happening::Happening,
    order::{Phase, TURN},
    pebble::Push,
    twists::LocalRule,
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

    /// The square of the creature that it acts on from `from`, and what it does.
    #[inline]
    pub(super) fn handling(self, ground: Ground, from: Square) -> Option<(Square, Handling)> {
        self.gear()?.handling(ground, from, self.direction())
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
    /// The square that she begins on.
    pub from: Square,
    /// The square that she ends on.
    pub to: Square,
    /// Whether she met an edge or a barred square. A bump sets off neither wind nor web.
    pub bumped: bool,
    /// Whether a web, or a step on stilts, gives the predators a second round.
    pub stuck: bool,
    /// Whether wind or ice has moved her.
    pub was_carried: bool,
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
                    return Self { to: push.from, ..flight };
                }
                Phase::Gear | Phase::Push | Phase::Handle => {}
                Phase::Takeoff => flight.take_off(ground, chosen),
                Phase::Wind => flight.drift(ground.with_fly(flight.to), chosen, |_| {}),
                Phase::Web => flight.touch_web(ground),
                // None of the rest moves her.
                _ => break,
            }
        }
        flight
    }

    /// Whether this flight, which was made over `ground`, pushes a pebble.
    pub fn pushes(self, ground: Ground) -> bool {
        ground.tile(self.to) == Tile::Pebble
    }

    pub(super) fn before_takeoff(at: Square) -> Self {
        Self { from: at, to: at, bumped: false, stuck: false, was_carried: false }
    }

    /// She makes her move, or bumps and stays.
    #[inline]
    pub(super) fn take_off(&mut self, ground: Ground, chosen: Move) {
        let landing = match chosen {
            Move::Step(direction) => step(ground, self.to, direction).or_else(|| bent_step(ground, self.to, direction)),
            Move::Use(gear, direction) => gear.landing(ground, self.to, direction),
        };
        self.bumped = landing.is_none();
        self.to = landing.unwrap_or(self.to);
        // Stilts are slow.
        self.stuck = !self.bumped
            && chosen.gear().is_none()
            && ground.twists().has(Charm::Stilts)
            && ground.board().beside(self.from, chosen.direction()).is_some_and(|next| next != self.to);
    }

    /// Wind or ice carries her on as far as it can, and then the lantern takes her in. Each square is told.
    #[inline]
    pub(super) fn drift(&mut self, ground: Ground, chosen: Move, mut tell: impl FnMut(Happening)) {
        let twists = ground.twists();
        let (way, squares, happening): (_, _, fn(_, _) -> _) = match (ground.tile(self.to), chosen) {
            _ if self.bumped => return,
            (Tile::Wind(way), _) => (way, 1 + u8::from(twists.is(LocalRule::Gale)), Happening::Blown),
            (Tile::Water, Move::Step(way)) if twists.is(LocalRule::Ice) => (way, 1, Happening::Slid),
            _ => (Direction::Up, 0, Happening::Blown),
        };
        for _ in 0..squares {
            let Some(to) = step(ground, self.to, way) else { break };
            (self.to, self.was_carried) = (to, true);
            tell(happening(way, to));
        }
        let leads_in = |&way: &Direction| step(ground, self.to, way).is_some_and(|to| ground.wins_on(to));
        if twists.has(Charm::Lantern)
            && !ground.has_predator(self.to)
            && let Some(way) = Direction::ALL.into_iter().find(leads_in)
        {
            self.to = ground.board().home();
            tell(Happening::Ushered(way, self.to));
        }
    }

    /// A web that she has landed on holds her.
    #[inline]
    pub(super) fn touch_web(&mut self, ground: Ground) {
        self.stuck |= !self.bumped && ground.is_sticky(self.to) && !ground.twists().has(Charm::Slippers);
    }
}

#[inline]
fn step(ground: Ground, from: Square, direction: Direction) -> Option<Square> {
    ground.board().beside(from, direction).filter(|&to| ground.admits_mosca(to))
}

/// Where a step that would be a bump takes her: over a rock on stilts, or round a round world.
#[inline]
fn bent_step(ground: Ground, from: Square, way: Direction) -> Option<Square> {
    let (board, twists) = (ground.board(), ground.twists());
    match board.beside(from, way) {
        Some(rock) if twists.has(Charm::Stilts) && board.tile(rock) == Tile::Rock => step(ground, rock, way),
        None if twists.is(LocalRule::Round) => board.round_the_edge(from, way).filter(|&to| ground.admits_mosca(to)),
        _ => None,
    }
}
