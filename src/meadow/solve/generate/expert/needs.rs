//! Proves that each piece of a board matters, by solving the board without it.

use std::sync::atomic::AtomicBool;

use crate::meadow::{
    board::{Board, Species, Tile},
    solve::general::{Certainty, certainty},
};

/// A changed board is solved up to this many positions. A piece can be what keeps them few.
const MOST_POSITIONS: usize = 4000;
const CHAMELEON: Tile = Tile::Lair(Species::Chameleon);

/// A changed board, and what must be true of it.
pub(super) enum Need {
    /// Something that the solution puts to use is gone, so the par is longer, or there is none.
    Harder(Board),
    /// A piece is gone, so the par is not the same.
    Different(Board),
}

impl Need {
    /// Whether it asks that something be put to use, which few boards do.
    pub fn is_a_use(&self) -> bool {
        matches!(self, Self::Harder(_))
    }

    /// Whether it holds, when the whole board has this par.
    pub fn is_met(&self, par: u32, cancel: &AtomicBool) -> bool {
        let (Self::Harder(changed) | Self::Different(changed)) = self;
        match certainty(changed, MOST_POSITIONS, cancel) {
            None => false,
            Some(Certainty::Hopeless | Certainty::NoPar) => true,
            Some(Certainty::Par { turns, .. }) if self.is_a_use() => turns > par,
            Some(Certainty::Par { turns, .. }) => turns != par,
        }
    }
}

/// All that must hold for a board to have no idle piece.
pub(super) fn needs_of(board: &Board) -> Vec<Need> {
    let replacing = |at: usize, tile| board.with(|tiles| tiles[at] = tile);
    let mut needs = Vec::new();
    for (at, &tile) in board.tiles().iter().enumerate() {
        // As a rock, a flytrap cannot be sprung, a pebble pushed or a gate opened.
        if matches!(tile, Tile::Flytrap | Tile::Pebble | Tile::Gate) {
            needs.extend(replacing(at, Tile::Rock).map(Need::Harder));
        }
        if tile == CHAMELEON {
            needs.extend(replacing(at, Tile::Rock).map(Need::Different));
        }
        if matches!(tile, Tile::Lair(_) | Tile::Flytrap | Tile::Pebble | Tile::Gate | Tile::Crumb) {
            needs.extend(replacing(at, Tile::Blank).map(Need::Different));
        }
    }
    if board.features().chameleons {
        needs.extend(without(board, can_hide_her).map(Need::Harder));
    }
    if board.tiles().iter().copied().any(is_soft_terrain) {
        needs.extend(without(board, is_soft_terrain).map(Need::Different));
    }
    needs
}

/// Whether a tile is terrain that Mosca can enter.
pub(super) fn is_soft_terrain(tile: Tile) -> bool {
    matches!(tile, Tile::Water | Tile::Bramble | Tile::Web | Tile::Wind(_))
}

fn can_hide_her(tile: Tile) -> bool {
    matches!(tile, Tile::Pebble | Tile::Lair(_)) && tile != CHAMELEON
}

pub(super) fn without(board: &Board, is_unwanted: impl Fn(Tile) -> bool) -> Option<Board> {
    board.with(|tiles| tiles.iter_mut().filter(|tile| is_unwanted(**tile)).for_each(|tile| *tile = Tile::Blank))
}
