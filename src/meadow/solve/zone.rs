//! The squares round a square.

use crate::meadow::board::{Board, Square, Tile};

/// The squares within some distance of one.
#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub centre: Square,
    pub radius: u32,
}

impl Zone {
    #[inline]
    pub fn holds(self, square: Square) -> bool {
        self.centre.distance(square) <= self.radius
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.centre.distance(other.centre) <= self.radius + other.radius
    }

    /// Whether `board` has `tile` on one of its squares.
    pub fn has(self, board: &Board, tile: Tile) -> bool {
        let radius = u8::try_from(self.radius).unwrap_or(u8::MAX);
        let around = |middle: u8, side: usize| {
            middle.saturating_sub(radius)..=middle.saturating_add(radius).min((side - 1) as u8)
        };
        let row_of = |row| around(self.centre.col, board.cols()).map(move |col| Square { row, col });
        around(self.centre.row, board.rows()).flat_map(row_of).any(|at| self.holds(at) && board.tile(at) == tile)
    }
}
