//! What Mosca can carry onto a board. A piece changes only her own turn, so a position grows by her pockets alone.

use std::iter::successors;

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::ground::Ground;
use crate::meadow::board::{Direction, Square};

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
}

impl Gear {
    /// Every piece.
    pub const ALL: [Self; 8] =
        [Self::Sugar, Self::Bell, Self::Clover, Self::Skate, Self::Hoop, Self::Oil, Self::Firefly, Self::Thimble];

    /// What stands for it in commands, JSON, the pool and the name of its picture.
    pub fn id(self) -> &'static str {
        ["sugar", "bell", "clover", "skate", "hoop", "oil", "firefly", "thimble"][self as usize]
    }

    /// Whether she uses it with a direction. The others work by themselves.
    pub fn is_aimed(self) -> bool {
        !matches!(self, Self::Oil | Self::Firefly | Self::Thimble)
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
            Self::Bell => line(way).next(),
            Self::Clover => board.beside(board.beside(from, way)?, way.clockwise()),
            Self::Skate => {
                let run = || line(way).take_while(|&square| !ground.is_barred(square));
                run().last().filter(|_| !run().any(|square| ground.has_predator(square)))
            }
            Self::Hoop => line(way.opposite()).last().filter(|_| board.beside(from, way).is_none()),
            Self::Oil | Self::Firefly | Self::Thimble => None,
        };
        to.filter(|&to| !ground.is_barred(to))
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
