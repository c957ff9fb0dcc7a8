//! The squares that pebbles and flytraps have changed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::meadow::board::{Board, Square, Tile};

/// Each square that differs from the board, in reading order. The same ground always has the same list.
///
/// Most positions have none, and are then copied, compared and hashed for next to nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Changes(Option<Arc<[(Square, Change)]>>);

/// What a square holds in place of what was drawn on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Change {
    /// Its pebble, flytrap or water is gone.
    Cleared,
    /// A pebble has been pushed onto it.
    Pebble,
}

impl Changes {
    /// The ground as it was drawn.
    pub const NONE: Self = Self(None);

    /// Whether the ground is as it was drawn.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The squares that have changed.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.list().iter().map(|&(square, _)| square)
    }

    /// These changes without any on `squares`, which are in reading order.
    pub fn but_for(&self, squares: &[Square]) -> Self {
        let is_kept = |(at, _): &&(Square, Change)| squares.binary_search(at).is_err();
        match self.list().iter().filter(is_kept).count() {
            0 => Self::NONE,
            kept if kept == self.list().len() => self.clone(),
            _ => Self(Some(self.list().iter().filter(is_kept).copied().collect())),
        }
    }

    /// The same changes, each on the `image` of its square.
    pub(super) fn moved(&self, image: impl Fn(Square) -> Square) -> Self {
        let mut moved = Self::NONE;
        self.list().iter().for_each(|&(at, change)| moved.set(image(at), Some(change)));
        moved
    }

    /// How many flytraps of `board` have eaten a predator.
    pub fn predators_eaten(&self, board: &Board) -> usize {
        // Whatever water or flytrap is gone took either a predator or a pebble with it.
        let gone = self.squares().filter(|&at| matches!(board.tile(at), Tile::Water | Tile::Flytrap)).count();
        let pebbles_taken_up = self.squares().filter(|&at| board.tile(at) == Tile::Pebble).count();
        let pebbles_put_down = self.list().iter().filter(|&&(_, change)| change == Change::Pebble).count();
        gone + pebbles_put_down - pebbles_taken_up
    }

    /// Takes the pebble, the flytrap or the water off a square.
    pub fn clear(&mut self, board: &Board, square: Square) {
        let differs = matches!(board.tile(square), Tile::Pebble | Tile::Flytrap | Tile::Water);
        self.set(square, differs.then_some(Change::Cleared));
    }

    pub(super) fn put_pebble(&mut self, board: &Board, square: Square) {
        self.set(square, (board.tile(square) != Tile::Pebble).then_some(Change::Pebble));
    }

    /// Whether both are the very same list, so that copying one over the other would do nothing.
    #[inline]
    pub(super) fn is_shared_with(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Some(one), Some(other)) => Arc::ptr_eq(one, other),
            (one, other) => one.is_none() && other.is_none(),
        }
    }

    #[inline]
    pub(super) fn at(&self, square: Square) -> Option<Change> {
        let list = self.list();
        Some(list[list.binary_search_by_key(&square, |&(at, _)| at).ok()?].1)
    }

    #[inline]
    fn list(&self) -> &[(Square, Change)] {
        self.0.as_deref().unwrap_or_default()
    }

    fn set(&mut self, square: Square, change: Option<Change>) {
        let (before, rest) = self.list().split_at(self.list().partition_point(|&(at, _)| at < square));
        let after = &rest[rest.partition_point(|&(at, _)| at == square)..];
        let entry = change.map(|change| (square, change));
        let list: Arc<[_]> = before.iter().copied().chain(entry).chain(after.iter().copied()).collect();
        self.0 = (!list.is_empty()).then_some(list);
    }
}
