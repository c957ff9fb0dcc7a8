//! The lines along which a predator can hide Mosca from a chameleon, however far off it is.

use smallvec::SmallVec;

use crate::meadow::{
    board::{Board, Square, Tile},
    rules::Position,
    solve::zone::Zone,
};

/// The lines along which chameleons could see Mosca in the rest of a turn.
pub(super) struct Sightlines {
    fly: Square,
    chameleons: SmallVec<[Square; 4]>,
}

impl Sightlines {
    pub fn to(board: &Board, position: &Position) -> Self {
        let chameleons = position.ground(board).with_gates(true).chameleons_facing(position.fly).collect();
        Self { fly: position.fly, chameleons }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.chameleons.is_empty()
    }

    /// Whether any passes through a zone. A line includes both of its ends.
    #[inline]
    pub fn cross(&self, zone: Zone) -> bool {
        self.chameleons.iter().any(|&chameleon| {
            let (first, last) = (self.fly.min(chameleon), self.fly.max(chameleon));
            let Square { row, col } = zone.centre;
            zone.holds(Square { row: row.clamp(first.row, last.row), col: col.clamp(first.col, last.col) })
        })
    }

    #[inline]
    pub fn hold(&self, square: Square) -> bool {
        self.cross(Zone { centre: square, radius: 0 })
    }

    pub fn pass_a_gate(&self, board: &Board) -> bool {
        self.chameleons.iter().flat_map(|&chameleon| self.fly.between(chameleon)).any(|at| board.tile(at) == Tile::Gate)
    }
}
