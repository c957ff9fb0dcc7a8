//! What each square holds now. A [`Board`] says only what it held before the first move.

use std::sync::Arc;

use crate::meadow::board::{Board, Square, Tile};

/// A board as play has left it. Every rule asks this about a square, and none asks the board.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    board: &'a Board,
    /// Those not yet taken, in reading order.
    crumbs: &'a [Square],
}

impl<'a> Ground<'a> {
    pub(super) fn new(board: &'a Board, crumbs: &'a [Square]) -> Self {
        Self { board, crumbs }
    }

    /// The board with every crumb taken, for questions that crumbs have no bearing on.
    pub fn bare(board: &'a Board) -> Self {
        Self::new(board, &[])
    }

    /// The board, for its size and shape.
    #[inline]
    pub fn board(self) -> &'a Board {
        self.board
    }

    /// What a square holds now, creatures aside.
    #[inline]
    pub fn tile(self, square: Square) -> Tile {
        match self.board.tile(square) {
            Tile::Start | Tile::Lair(_) => Tile::Blank,
            Tile::Crumb if self.crumbs.binary_search(&square).is_err() => Tile::Blank,
            tile => tile,
        }
    }

    /// Whether no creature may be on a square.
    #[inline]
    pub fn is_barred(self, square: Square) -> bool {
        self.tile(square) == Tile::Rock
    }

    /// Every square that is not barred, in reading order.
    pub fn open_squares(self) -> impl Iterator<Item = Square> + Clone + use<'a> {
        self.board.squares().filter(move |&square| !self.is_barred(square))
    }

    /// Whether a square has room for a predator: no rock, and no other predator.
    #[inline]
    pub fn is_vacant(self, square: Square, has_predator: impl Fn(Square) -> bool) -> bool {
        !self.is_barred(square) && !has_predator(square)
    }

    /// Whether a move that ends on a square wins.
    #[inline]
    pub fn wins_on(self, square: Square) -> bool {
        square == self.board.home() && self.crumbs.is_empty()
    }
}

/// Takes the crumb on `square` out of `crumbs`, and says whether there was one.
pub(super) fn take_crumb_from(crumbs: &mut Arc<Vec<Square>>, square: Square) -> bool {
    let Ok(index) = crumbs.binary_search(&square) else { return false };
    Arc::make_mut(crumbs).remove(index);
    true
}
