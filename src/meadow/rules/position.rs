//! Where everything is between two turns, as plain data.

use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    changes::{Change, Changes},
    flight::{Flight, Move},
    gear::Kit,
    ground::{Ground, GroundState},
    twists::Twists,
};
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
    /// What pebbles and flytraps have done to the ground.
    #[serde(default, skip_serializing_if = "Changes::is_empty")]
    pub changes: Changes,
    /// The gear that she carries. Only a race gives her any.
    #[serde(default, skip_serializing_if = "Kit::is_empty")]
    pub kit: Kit,
    /// How the rules are bent. Only a race bends any.
    #[serde(default, skip_serializing_if = "Twists::is_none")]
    pub twists: Twists,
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
            changes: Changes::default(),
            kit: Kit::default(),
            twists: Twists::NONE,
            fate: Fate::Flying,
        }
    }

    /// This position with other predators.
    pub fn with_predators(&self, predators: Vec<Predator>) -> Self {
        Self { predators, crumbs: self.crumbs.clone(), changes: self.changes.clone(), ..*self }
    }

    /// Whether another position differs from this one in its predators at most.
    #[inline]
    pub fn is_alike_but_for_predators(&self, other: &Self) -> bool {
        let Self { fly, predators: _, crumbs, changes, kit, twists, fate } = self;
        *fly == other.fly
            && *fate == other.fate
            && *kit == other.kit
            && *twists == other.twists
            && *crumbs == other.crumbs
            && *changes == other.changes
    }

    /// What the squares of `board` hold in this position.
    #[inline]
    pub fn ground<'a>(&'a self, board: &'a Board) -> Ground<'a> {
        Ground::new(board, self, self.fly).twisted(&self.twists)
    }

    /// Where going this way would take Mosca, with any gear in hand, before any predator has a say.
    pub fn flight(&self, board: &Board, way: Direction) -> Flight {
        let chosen = self.kit.equip(way.into());
        let flight = Flight::over(self.ground(board), self.fly, chosen);
        Flight { stuck: flight.stuck && !self.kit.slips_webs(chosen), ..flight }
    }

    /// All that Mosca may do, in the order that breaks ties. Once the game is over, that is nothing.
    pub fn moves(&self, board: &Board) -> SmallVec<[Move; 4]> {
        let steps = Direction::ALL.map(Move::Step);
        match self.fate {
            Fate::Flying if self.kit.is_empty() => steps.into(),
            Fate::Flying => steps.into_iter().chain(self.kit.uses(self.ground(board), self.fly)).collect(),
            _ => SmallVec::new(),
        }
    }

    /// The gates that are open, in reading order.
    pub fn open_gates(&self, board: &Board) -> Vec<Square> {
        let ground = self.ground(board);
        let mut gates: Vec<_> = match ground.is_any_plate_pressed() {
            true => board.squares().collect(),
            false => self.predators.iter().map(|predator| predator.at).chain([self.fly]).collect(),
        };
        gates.retain(|&square| board.tile(square) == Tile::Gate);
        gates.sort();
        gates.dedup();
        gates
    }

    /// What has eaten or beaten Mosca, if anything has: a flytrap, or a predator's [`Tile::Lair`].
    pub fn eater(&self) -> Option<Tile> {
        match self.fate {
            Fate::Flying | Fate::Home => None,
            Fate::Eaten(rank) => Some(Tile::Lair(self.predators[rank].kind)),
            Fate::Snapped => Some(Tile::Flytrap),
            Fate::Outflown => Some(Tile::Lair(Species::Wasp)),
        }
    }

    /// The first predator that has `square` within its reach. For chameleons, ask [`Ground::chameleon_watching`].
    pub fn threat_to(&self, board: &Board, square: Square) -> Option<&Predator> {
        self.predators.iter().find(|predator| self.ground(board).lets_eat(predator.kind, predator.at, square))
    }

    /// Whether a move that ends on `square` wins.
    pub fn wins_on(&self, board: &Board, square: Square) -> bool {
        self.ground(board).wins_on(square)
    }
}

impl GroundState for Position {
    fn crumbs(&self) -> &[Square] {
        &self.crumbs
    }

    fn change_at(&self, square: Square) -> Option<Change> {
        self.changes.at(square)
    }

    fn predator_on(&self, square: Square) -> Option<Species> {
        self.predators.iter().find(|predator| predator.at == square).map(|predator| predator.kind)
    }

    fn is_any_plate_pressed(&self, board: &Board) -> bool {
        let mut weights = self.predators.iter().map(|predator| predator.at).chain(self.changes.squares());
        weights.any(|square| self.ground(board).is_pressed(square))
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        self.with_predators(self.predators.clone())
    }

    /// Allocates nothing, which the derived one would. The solvers copy a position for every roll.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { fly, predators, crumbs, changes, kit, twists, fate } = source;
        self.twists = *twists;
        self.kit = *kit;
        self.fly = *fly;
        self.fate = *fate;
        self.predators.clone_from(predators);
        if !Arc::ptr_eq(&self.crumbs, crumbs) {
            self.crumbs = crumbs.clone();
        }
        if !self.changes.is_shared_with(changes) {
            self.changes = changes.clone();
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
    /// Whether it could eat Mosca on `square` without moving, by the usual rules.
    #[inline]
    pub fn eats(self, square: Square) -> bool {
        self.kind.habits().eats(self.at, square)
    }

    /// Whether it could ever leave its square, with Mosca anywhere, and no predator, pebble or gate in its way.
    pub fn can_ever_move(self, ground: Ground) -> bool {
        let habits = self.kind.habits();
        let may_go = |to| habits.may_ever_move(ground.with_gates(true), self.at, to) || ground.tile(to) == Tile::Pebble;
        self.flies() || !habits.is_still() && ground.board().neighbours(self.at).any(may_go)
    }

    /// Whether the ground would let one of its kind come to its square.
    pub fn could_stand_on(self, ground: Ground) -> bool {
        let from_beside = |from| self.kind.habits().may_ever_move(ground, from, self.at);
        ground.board().neighbours(self.at).take(1).all(from_beside)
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

    /// Whether it is of a kind that never moves.
    #[inline]
    pub fn is_still(self) -> bool {
        self.kind.habits().is_still()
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
    /// The flytrap on her square ate her.
    Snapped,
    /// The wasp got home first.
    Outflown,
}

impl Fate {
    /// Whether she has lost, in whatever way.
    #[inline]
    pub fn is_lost(self) -> bool {
        matches!(self, Self::Eaten(_) | Self::Snapped | Self::Outflown)
    }
}
