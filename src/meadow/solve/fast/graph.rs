//! Every position that can come about on a board, listed for the sweeps.
//!
//! A round is taken apart into one stage for each predator, so an entry has at most four successors,
//! where a whole round of three frogs has sixty-four.

use super::layout::TableLayout;
use crate::meadow::board::Square;

/// See the module's docs.
pub(super) struct Graph {
    pub layout: TableLayout,
    /// By Mosca's state, stage and placement.
    pub entries: Vec<StageEntry>,
    /// Where each state's each stage begins in `entries`.
    pub starts: Vec<u32>,
}

/// A placement that comes about at one stage of a round.
#[derive(Clone, Copy, Default)]
pub(super) struct StageEntry {
    pub placement: u32,
    /// The slot of the predator that is to move.
    pub slot: u16,
    /// The ways that it may step without then eating Mosca.
    pub harmless: Ways,
    /// How many ways it may step, harmless or not.
    pub options: u8,
}

impl Graph {
    /// The entries in which Mosca is in `state` and `stage` predators have had their move.
    pub fn entries(&self, state: usize, stage: usize) -> &[StageEntry] {
        let list = state * self.layout.stages() + stage;
        &self.entries[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

/// A set of directions, as one bit for each place in `Direction::ALL`.
#[derive(Clone, Copy, Default)]
pub(super) struct Ways(u8);

impl Ways {
    /// The ways whose squares pass a test.
    pub fn leading_to(squares: [Square; 4], test: impl Fn(Square) -> bool) -> Self {
        Self((0..4).map(|way| u8::from(test(squares[way])) << way).sum())
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Looked up, because `count_ones` is slow in a build that must run on any processor.
    #[inline(always)]
    pub fn len(self) -> u8 {
        const SIZES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        SIZES[usize::from(self.0 % 16)]
    }

    /// Takes out the first of the ways, and gives its place in `Direction::ALL`.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        // The remainder changes nothing, but spares the caller a bounds check.
        let way = self.0.trailing_zeros() as usize % 4;
        // Subtracting 1 flips the lowest set bit and all below it, so this clears just that bit.
        self.0 &= self.0 - 1;
        Some(way)
    }
}
