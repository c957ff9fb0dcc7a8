//! Where everything is between two turns, as plain data.

use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{flight::Move, ground::Ground};
use crate::meadow::board::{Board, Direction, Species, Square, Tile};

/// Where everything is.
#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// Mosca's square.
    pub fly: Square,
    /// Those still on the board, in moving order. A predator's place in this list is its rank.
    pub predators: Vec<Predator>,
    /// Those not yet taken, in reading order.
    pub crumbs: Arc<Vec<Square>>,
    /// Whether the game has ended, and how.
    pub fate: Fate,
}

impl Position {
    /// The position before the first move.
    pub fn opening(board: &Board) -> Self {
        Self {
            fly: board.start(),
            predators: board.predators().into_iter().map(|(kind, at)| Predator { kind, at }).collect(),
            crumbs: Arc::new(board.find(Tile::Crumb).collect()),
            fate: Fate::Flying,
        }
    }

    /// This position with other predators.
    pub fn with_predators(&self, predators: Vec<Predator>) -> Self {
        Self { fly: self.fly, predators, crumbs: self.crumbs.clone(), fate: self.fate }
    }

    /// What the squares of `board` hold in this position.
    #[inline]
    pub fn ground<'a>(&'a self, board: &'a Board) -> Ground<'a> {
        Ground::new(board, &self.crumbs)
    }

    /// All that Mosca may do, in the order that breaks ties. Once the game is over, that is nothing.
    pub fn moves(&self) -> SmallVec<[Move; 4]> {
        match self.fate {
            Fate::Flying => Direction::ALL.map(Move::Step).into(),
            Fate::Home | Fate::Eaten(_) => SmallVec::new(),
        }
    }

    /// The first predator that could eat Mosca on `square` without moving.
    pub fn threat_to(&self, square: Square) -> Option<&Predator> {
        self.predators.iter().find(|predator| predator.eats(square))
    }

    /// Whether a move that ends on `square` wins.
    pub fn wins_on(&self, board: &Board, square: Square) -> bool {
        self.ground(board).wins_on(square)
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        self.with_predators(self.predators.clone())
    }

    /// Allocates nothing, which the derived one would. The solvers copy a position for every roll.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { fly, predators, crumbs, fate } = source;
        self.fly = *fly;
        self.fate = *fate;
        self.predators.clone_from(predators);
        if !Arc::ptr_eq(&self.crumbs, crumbs) {
            self.crumbs = crumbs.clone();
        }
    }
}

/// One predator in a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Predator {
    /// What it is.
    pub kind: Species,
    /// Where it is.
    pub at: Square,
}

impl Predator {
    /// Whether it could eat Mosca on `square` without moving.
    #[inline]
    pub fn eats(self, square: Square) -> bool {
        self.kind.habits().eats(self.at, square)
    }

    /// Whether it could ever leave its square, with Mosca anywhere and nobody in its way.
    pub fn can_ever_move(self, ground: Ground) -> bool {
        let may_go = |to| self.kind.habits().may_ever_move(ground, self.at, to);
        self.flies() || ground.board().neighbours(self.at).any(may_go)
    }

    /// Whether it would stay with Mosca on its own square, as one does that goes only toward her.
    pub fn chases(self, ground: Ground) -> bool {
        self.kind.habits().destinations(ground, self.at, self.at, |_| false).is_empty()
    }

    /// Whether one move can take it anywhere on the board.
    #[inline]
    pub fn flies(self) -> bool {
        self.kind.habits().flies()
    }
}

/// What has become of Mosca.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// Nothing yet.
    #[default]
    Flying,
    /// She has won.
    Home,
    /// The predator with this place in the moving order ate her.
    Eaten(usize),
}
