//! What each thing on a board is called and what it does, in the words of both the window and the terminal.

use crate::{
    meadow::{
        board::{Board, Direction, Species, Tile},
        rules::{Charm, Gear},
    },
    prose,
};

impl Gear {
    /// What the player reads it as, in one word.
    pub fn label(self) -> &'static str {
        [
            "sugar", "bell", "clover", "skate", "hoop", "oil", "firefly", "thimble", "mirror", "jar", "decoy", "fan",
            "pepper",
        ][self as usize]
    }

    /// What the player reads for the way that it takes her.
    pub fn heading(self, way: Direction) -> &'static str {
        match self {
            Self::Clover => ["up-right", "down-left", "up-left", "down-right"][way as usize],
            _ => way.label(),
        }
    }
}

impl Charm {
    /// What the player reads it as.
    pub fn label(self) -> &'static str {
        [
            "slippers",
            "cloak",
            "kite",
            "balloon",
            "hourglass",
            "toffee",
            "rooster",
            "echo",
            "twin",
            "cotton",
            "lodestone",
            "lantern",
            "stilts",
        ][self as usize]
    }
}

/// What a tile does, in a sentence.
pub fn summary(tile: Tile) -> &'static str {
    match tile {
        Tile::Blank => "Open ground. A move always changes the colour of Mosca's square.",
        Tile::Start => "Where Mosca starts.",
        Tile::Home => "Home. Reach it to win, even with a predator at the door.",
        Tile::Rock => "A rock stops everyone. Bump into it to wait a turn.",
        Tile::Water => "Spiders cannot cross water. Everyone else can.",
        Tile::Bramble => "Frogs cannot hop into a bramble, but their tongues still reach it.",
        Tile::Web => "Land on a web, and the predators move twice.",
        Tile::Wind(_) => "Wind carries Mosca one more square. Only where she lands counts.",
        Tile::Crumb => "Home stays shut until every crumb is taken.",
        Tile::Flytrap => "A flytrap eats the first creature to stop on it, predators too, and is then gone.",
        Tile::Pebble => "Mosca can push a pebble. It fills water, feeds a flytrap and holds a plate down.",
        Tile::Plate => "A predator or a pebble on a plate opens every gate. Mosca is too light.",
        Tile::Gate => "A gate is a rock unless a plate is pressed, or somebody is still in it.",
        Tile::Lair(Species::Frog) => "A frog hops at random, and eats on its own square and the four beside it.",
        Tile::Lair(Species::Spider) => {
            "A spider steps toward Mosca, and of two ways picks either. It never walks round anything."
        }
        Tile::Lair(Species::Bird) => "A bird can land on any square, Mosca's too. Hurry!",
        Tile::Lair(Species::Wasp) => "The wasp flies for home too. It blocks and is blocked, and gear works on it.",
        Tile::Lair(Species::Chameleon) => {
            "A chameleon eats along its row and column, up to a rock, pebble, shut gate or predator."
        }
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
    kinds.dedup_by_key(|tile| summary(*tile));
    kinds
}

fn lines(kinds: Vec<Tile>) -> String {
    prose::join("\n", kinds.into_iter().map(|tile| summary(tile).to_owned()))
}
