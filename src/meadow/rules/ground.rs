//! What each square holds now. A [`Board`] says only what it held before the first move.

use std::sync::Arc;

use super::{
    changes::{Change, Changes},
    charm::Charm,
    twists::{LocalRule, Twists},
};
use crate::meadow::board::{Board, Species, Square, Tile};

/// A board as play has left it. Every rule asks this about a square, and none asks the board.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    board: &'a Board,
    state: &'a dyn GroundState,
    twists: &'a Twists,
    /// Mosca's square. She holds open a gate that she is in.
    fly: Square,
    /// Whether all gates are taken to be open, or all shut, in place of judging each.
    gates: Option<bool>,
}

/// What play has done to a board. Most squares can be told without asking, which keeps the rules quick.
pub(super) trait GroundState: Sync {
    /// Those not yet taken, in reading order.
    fn crumbs(&self) -> &[Square];
    fn change_at(&self, square: Square) -> Option<Change>;
    fn predator_on(&self, square: Square) -> Option<Species>;
    /// Whether [`Ground::is_pressed`] holds for any square.
    fn is_any_plate_pressed(&self, board: &Board) -> bool;
}

/// The state of a board with no crumbs and no creatures.
impl GroundState for Changes {
    fn crumbs(&self) -> &[Square] {
        &[]
    }

    fn change_at(&self, square: Square) -> Option<Change> {
        self.at(square)
    }

    fn predator_on(&self, _: Square) -> Option<Species> {
        None
    }

    fn is_any_plate_pressed(&self, board: &Board) -> bool {
        self.squares().any(|square| Ground::new(board, self, board.start()).is_pressed(square))
    }
}

impl<'a> Ground<'a> {
    #[inline]
    pub(super) fn new(board: &'a Board, state: &'a dyn GroundState, fly: Square) -> Self {
        Self { board, state, twists: &Twists::NONE, fly, gates: None }
    }

    /// This ground under rules that are bent.
    #[inline]
    pub(super) fn twisted(self, twists: &'a Twists) -> Self {
        Self { twists, ..self }
    }

    /// How the rules are bent.
    #[inline]
    pub fn twists(self) -> &'a Twists {
        self.twists
    }

    /// The board with every crumb taken and every gate open, for questions that those have no bearing on.
    pub fn bare(board: &'a Board) -> Self {
        static UNCHANGED: Changes = Changes::NONE;
        Self::new(board, &UNCHANGED, board.start()).with_gates(true)
    }

    /// This ground with every gate open, or every gate shut, whoever is where.
    #[inline]
    pub fn with_gates(self, are_open: bool) -> Self {
        Self { gates: Some(are_open), ..self }
    }

    /// This ground once Mosca has moved to `fly`.
    #[inline]
    pub(super) fn with_fly(self, fly: Square) -> Self {
        Self { fly, ..self }
    }

    /// The board, for its size and shape.
    #[inline]
    pub fn board(self) -> &'a Board {
        self.board
    }

    /// What a square holds now, but for the creatures that move. A pebble hides a plate.
    #[inline]
    pub fn tile(self, square: Square) -> Tile {
        if self.board.features().can_change()
            && let Some(change) = self.state.change_at(square)
        {
            return if change == Change::Pebble { Tile::Pebble } else { Tile::Blank };
        }
        match self.board.tile(square) {
            Tile::Start | Tile::Lair(Species::Frog | Species::Spider | Species::Bird) => Tile::Blank,
            Tile::Crumb if self.state.crumbs().binary_search(&square).is_err() => Tile::Blank,
            tile => tile,
        }
    }

    /// Whether a square is as good as a rock: no creature that moves may be on it.
    #[inline]
    pub fn is_barred(self, square: Square) -> bool {
        if self.board.is_plain() {
            return self.board.tile(square) == Tile::Rock;
        }
        match self.tile(square) {
            Tile::Rock | Tile::Pebble | Tile::Lair(Species::Chameleon) => true,
            Tile::Gate => !self.is_gate_open(square),
            _ => false,
        }
    }

    /// Whether Mosca may land on a square: it is not barred, and the wasp is not on it.
    #[inline]
    pub fn admits_mosca(self, square: Square) -> bool {
        !self.is_barred(square) && (self.twists.wasp.is_none() || self.state.predator_on(square) != Some(Species::Wasp))
    }

    /// Whether a square holds her as a web does.
    #[inline]
    pub fn is_sticky(self, square: Square) -> bool {
        let tile = self.tile(square);
        tile == Tile::Web || tile == Tile::Bramble && self.twists.is(LocalRule::Thorns)
    }

    /// Whether her cloak keeps spiders and tongues off a square.
    #[inline]
    pub fn is_cloaked(self, square: Square) -> bool {
        self.twists.has(Charm::Cloak) && self.tile(square) == Tile::Bramble
    }

    /// Whether a predator of this `kind` on `from` can eat Mosca on `fly` without moving.
    #[inline]
    pub fn lets_eat(self, kind: Species, from: Square, fly: Square) -> bool {
        let bars_tongues = || self.twists.has(Charm::Toffee) || self.twists.is(LocalRule::Mute) || self.is_cloaked(fly);
        kind.habits().eats(from, fly) && (from == fly || !bars_tongues())
    }

    /// Whether the gate on a square is open: while any plate is pressed, or a creature is in it.
    pub fn is_gate_open(self, gate: Square) -> bool {
        self.gates.unwrap_or_else(|| gate == self.fly || self.is_any_plate_pressed() || self.has_predator(gate))
    }

    /// Whether a square is a plate with a predator or a pebble on it. Mosca is too light.
    #[inline]
    pub fn is_pressed(self, square: Square) -> bool {
        self.board.tile(square) == Tile::Plate && (self.tile(square) == Tile::Pebble || self.has_predator(square))
    }

    /// Whether any plate is pressed, so that every gate is open.
    pub fn is_any_plate_pressed(self) -> bool {
        self.state.is_any_plate_pressed(self.board)
    }

    /// Whether a predator is on a square.
    #[inline]
    pub fn has_predator(self, square: Square) -> bool {
        self.state.predator_on(square).is_some()
    }

    /// The squares that now hold `tile`, in reading order.
    pub fn find(self, tile: Tile) -> impl Iterator<Item = Square> + Clone + use<'a> {
        self.board.squares().filter(move |&square| self.tile(square) == tile)
    }

    /// Every square that is not barred, in reading order.
    pub fn open_squares(self) -> impl Iterator<Item = Square> + Clone + use<'a> {
        self.board.squares().filter(move |&square| !self.is_barred(square))
    }

    /// Whether a square has room for a predator: it is not barred, and has no other.
    #[inline]
    pub fn is_vacant(self, square: Square, has_predator: impl Fn(Square) -> bool) -> bool {
        !self.is_barred(square) && !has_predator(square)
    }

    /// Whether a move that ends on a square wins.
    #[inline]
    pub fn wins_on(self, square: Square) -> bool {
        square == self.board.home() && self.state.crumbs().is_empty()
    }
}

/// Takes the crumb on `square` out of `crumbs`, and says whether there was one.
pub(super) fn take_crumb_from(crumbs: &mut Arc<Vec<Square>>, square: Square) -> bool {
    let Ok(index) = crumbs.binary_search(&square) else { return false };
    Arc::make_mut(crumbs).remove(index);
    true
}
