//! What Mosca can carry onto a board, and where each piece puts her and whoever it is aimed at.

use std::iter::successors;

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::ground::Ground;
use crate::{
    meadow::board::{Direction, Square, Tile},
    prose::Noun,
};

/// How far the mirror, the jar and the fan reach.
const MIRROR_RANGE: usize = 3;
const JAR_RANGE: usize = 2;
const FAN_RANGE: usize = 3;

/// A piece of gear. It is saved, so a variant must keep its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gear {
    /// Once: two squares in a line, over anything.
    Sugar,
    /// Once: a step after which the predators do not move.
    Bell,
    /// Once: a diagonal step.
    Clover,
    /// Once: straight on to the next rock or edge, if no predator is in the way.
    Skate,
    /// Once: off one edge of the board, and on at the other.
    Hoop,
    /// Lasting: webs do not hold her.
    Oil,
    /// Lasting: more daylight. Only a race has any.
    Firefly,
    /// Once: a bite costs no heart. Only a race has any.
    Thimble,
    /// Once: she changes places with the first creature in a line.
    Mirror,
    /// Once: she flies to the first creature in a line, and it leaves the board.
    Jar,
    /// Once: a step, after which spiders make for the square that she left.
    Decoy,
    /// Once: a step, which blows the first creature ahead to the end of the line.
    Fan,
    /// Once: a step, after which spiders walk away from her.
    Pepper,
}

/// What a piece does to the creature that it is aimed at.
#[derive(Clone, Copy)]
pub(super) enum Handling {
    /// It is put on this square.
    Put(Square),
    /// It leaves the board.
    Caught,
}

impl Gear {
    /// Every piece.
    pub const ALL: [Self; 13] = [
        Self::Sugar,
        Self::Bell,
        Self::Clover,
        Self::Skate,
        Self::Hoop,
        Self::Oil,
        Self::Firefly,
        Self::Thimble,
        Self::Mirror,
        Self::Jar,
        Self::Decoy,
        Self::Fan,
        Self::Pepper,
    ];

    /// What stands for it in commands, JSON, the pool and the name of its picture.
    pub fn id(self) -> &'static str {
        [
            "sugar", "bell", "clover", "skate", "hoop", "oil", "firefly", "thimble", "mirror", "jar", "decoy", "fan",
            "pepper",
        ][self as usize]
    }

    /// What it is called.
    pub fn label(self) -> Noun {
        match self {
            Self::Sugar => noun!(gear_sugar),
            Self::Bell => noun!(gear_bell),
            Self::Clover => noun!(gear_clover),
            Self::Skate => noun!(gear_skate),
            Self::Hoop => noun!(gear_hoop),
            Self::Oil => noun!(gear_oil),
            Self::Firefly => noun!(gear_firefly),
            Self::Thimble => noun!(gear_thimble),
            Self::Mirror => noun!(gear_mirror),
            Self::Jar => noun!(gear_jar),
            Self::Decoy => noun!(gear_decoy),
            Self::Fan => noun!(gear_fan),
            Self::Pepper => noun!(gear_pepper),
        }
    }

    /// Whether she uses it with a direction. The others work by themselves.
    pub fn is_aimed(self) -> bool {
        !matches!(self, Self::Oil | Self::Firefly | Self::Thimble)
    }

    /// Whether all that it does is to take her somewhere that a step would not.
    pub fn is_a_leap(self) -> bool {
        matches!(self, Self::Sugar | Self::Clover | Self::Skate | Self::Hoop)
    }

    /// Whether it is a leap that the cotton charm hushes.
    pub fn is_a_light_leap(self) -> bool {
        self.is_a_leap() && self.is_light()
    }

    /// Whether it is light enough for the twin charm.
    pub fn is_light(self) -> bool {
        matches!(self, Self::Bell | Self::Clover | Self::Skate | Self::Fan)
    }

    /// How far off the creature may be that it needs to be aimed at. It is 0 for a piece that needs none.
    pub fn range(self) -> usize {
        match self {
            Self::Mirror => MIRROR_RANGE,
            Self::Jar => JAR_RANGE,
            Self::Fan => FAN_RANGE,
            _ => 0,
        }
    }

    /// The square of the creature that it would act on, and what it would do.
    pub(super) fn handling(self, ground: Ground, from: Square, way: Direction) -> Option<(Square, Handling)> {
        let target = ground.open_line(from, way).take(self.range()).find(|&square| ground.has_predator(square))?;
        let has_room = |&square: &Square| {
            !ground.has_predator(square) && !matches!(ground.tile(square), Tile::Home | Tile::Flytrap)
        };
        let handling = match self {
            Self::Mirror => Handling::Put(Some(from).filter(has_room)?),
            Self::Fan => Handling::Put(ground.open_line(target, way).take_while(has_room).last()?),
            _ => Handling::Caught,
        };
        Some((target, handling))
    }

    /// What stands in a command for the way that it takes her. The clover turns each half a corner clockwise.
    pub fn heading_id(self, way: Direction) -> &'static str {
        match self {
            Self::Clover => ["up-right", "down-left", "up-left", "down-right"][way as usize],
            _ => way.id(),
        }
    }

    /// Where it puts her down, unless that is barred or off the board.
    pub fn landing(self, ground: Ground, from: Square, way: Direction) -> Option<Square> {
        let board = ground.board();
        let line = |way| successors(board.beside(from, way), move |&square| board.beside(square, way));
        let to = match self {
            Self::Sugar => line(way).nth(1),
            Self::Bell | Self::Decoy | Self::Pepper => line(way).next(),
            Self::Mirror | Self::Jar => return Some(self.handling(ground, from, way)?.0),
            Self::Fan => return self.handling(ground, from, way).and(line(way).next()),
            Self::Clover => board.beside(board.beside(from, way)?, way.clockwise()),
            Self::Skate => {
                let run = || line(way).take_while(|&square| !ground.is_barred(square));
                run().last().filter(|_| !run().any(|square| ground.has_predator(square)))
            }
            Self::Hoop => board.round_the_edge(from, way),
            Self::Oil | Self::Firefly | Self::Thimble => None,
        };
        to.filter(|&to| ground.admits_mosca(to))
    }
}

/// The gear that Mosca carries.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Kit {
    /// What is in the left pocket and the right. `None` is lint.
    pub pockets: [Option<Gear>; 2],
    /// The piece that her next step will use. It stays in its pocket until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_hand: Option<Gear>,
}

impl Kit {
    /// The first two of these pieces.
    pub fn of(pieces: impl IntoIterator<Item = Gear>) -> Self {
        let mut pieces = pieces.into_iter().fuse();
        Self { pockets: [pieces.next(), pieces.next()], in_hand: None }
    }

    /// Whether both pockets hold lint.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pockets == [None; 2]
    }

    /// What it holds, the left first.
    pub fn pieces(self) -> impl Iterator<Item = Gear> + Clone {
        self.pockets.into_iter().flatten()
    }

    /// Whether either pocket holds this piece.
    #[inline]
    pub fn has(self, gear: Gear) -> bool {
        self.pockets.contains(&Some(gear))
    }

    /// This kit once one such piece has been used up.
    #[inline]
    pub fn without(mut self, gear: Gear) -> Self {
        if let Some(pocket) = self.pockets.iter_mut().find(|pocket| **pocket == Some(gear)) {
            *pocket = None;
        }
        Self { in_hand: None, ..self }
    }
}
