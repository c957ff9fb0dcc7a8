//! What each thing on a board does, in the words of both the window and the terminal.

use crate::{
    meadow::{
        board::{Board, Direction, Species, Tile},
        rules::Gear,
    },
    prose::{self, Noun},
};

impl Gear {
    /// What the player reads for the way that it takes her.
    pub fn heading(self, way: Direction) -> Noun {
        match (self, way) {
            (Self::Clover, Direction::Up) => noun!(meadow_up_right),
            (Self::Clover, Direction::Down) => noun!(meadow_down_left),
            (Self::Clover, Direction::Left) => noun!(meadow_up_left),
            (Self::Clover, Direction::Right) => noun!(meadow_down_right),
            _ => way.label(),
        }
    }
}

/// What a tile does, in a sentence.
pub fn summary(tile: Tile) -> String {
    match tile {
        Tile::Blank => say!(meadow_guide_grass),
        Tile::Start => say!(meadow_guide_start),
        Tile::Home => say!(meadow_guide_home),
        Tile::Rock => say!(meadow_guide_rock),
        Tile::Water => say!(meadow_guide_water),
        Tile::Bramble => say!(meadow_guide_bramble),
        Tile::Web => say!(meadow_guide_web),
        Tile::Wind(_) => say!(meadow_guide_wind),
        Tile::Crumb => say!(meadow_guide_crumb),
        Tile::Flytrap => say!(meadow_guide_flytrap),
        Tile::Pebble => say!(meadow_guide_pebble),
        Tile::Plate => say!(meadow_guide_plate),
        Tile::Gate => say!(meadow_guide_gate),
        Tile::Lair(Species::Frog) => say!(meadow_guide_frog),
        Tile::Lair(Species::Spider) => say!(meadow_guide_spider),
        Tile::Lair(Species::Bird) => say!(meadow_guide_bird),
        Tile::Lair(Species::Wasp) => say!(meadow_guide_wasp),
        Tile::Lair(Species::Chameleon) => say!(meadow_guide_chameleon),
    }
}

/// One of each kind of thing on `board` that is worth a word.
pub fn sights(board: &Board) -> Vec<Tile> {
    kinds(|tile| board.tiles().contains(tile))
}

/// A line for each of a board's [`sights`].
pub fn guide_to(board: &Board) -> String {
    lines(sights(board))
}

/// A line for each kind of thing that any board can have.
pub(super) fn whole_guide() -> String {
    lines(kinds(|_| true))
}

fn kinds(is_there: impl Fn(&Tile) -> bool) -> Vec<Tile> {
    let tiles = Tile::LEGEND.iter().map(|entry| entry.0);
    let mut kinds: Vec<_> = tiles.filter(|tile| !matches!(tile, Tile::Blank | Tile::Start) && is_there(tile)).collect();
    kinds.dedup_by(|one, other| matches!((one, other), (Tile::Wind(_), Tile::Wind(_))));
    kinds
}

fn lines(kinds: Vec<Tile>) -> String {
    prose::join("\n", kinds.into_iter().map(summary))
}
