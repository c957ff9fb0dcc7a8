//! A day on a board or in a cave, as plain data.

use serde::{Deserialize, Serialize};

use crate::{
    cave::{
        file::{Cave, CaveFile},
        rules::{self as cave, Pocket},
    },
    meadow::{
        file::WorldFile,
        rules::{self as meadow, Kit},
    },
    race::{
        build::Build,
        challenge::{Challenge, Terms},
        course::Layout,
        gear::{as_gear, as_treasure},
    },
};

/// Where Mosca is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    /// In her ship.
    Map,
    /// On a board.
    Board,
    /// In a cave.
    Cave,
    /// Choosing a reward.
    Reward,
}

/// A day at a site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// Its place in the layout.
    pub site: usize,
    /// The turns taken since she landed.
    pub turns: u32,
    /// The gear that she landed with.
    pub brought: Kit,
    /// How things stand there.
    pub place: Place,
    /// How it ended, if it has.
    pub departure: Option<Departure>,
}

/// A board or a cave, as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// A board.
    Board(BoardVisit),
    /// A cave.
    Cave(CaveVisit),
}

/// A board, as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardVisit {
    /// The board.
    pub board: WorldFile,
    /// Where everything is, and the gear that she has left.
    pub position: meadow::Position,
    /// The turns that she has left.
    pub daylight: u32,
}

/// A cave, as it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaveVisit {
    /// The site's cave, with what she brought among its treasures.
    pub cave: CaveFile,
    /// Where everything is.
    pub position: cave::Position,
}

/// How a visit ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Departure {
    /// She got home, and has what the site pays.
    Home,
    /// Daylight ran out, or home was out of reach before it would.
    Dusk,
    /// She was bitten, and the thimble took it.
    Spared,
    /// She was eaten on a board.
    Eaten,
    /// The wasp got home first.
    Outflown,
    /// She left a cave by its first room.
    Left,
    /// She gave a cave up.
    GaveUp,
    /// The grue ate her.
    Grue,
}

impl Departure {
    /// Whether a board went wrong.
    pub fn is_a_setback(self) -> bool {
        matches!(self, Self::Dusk | Self::Spared | Self::Eaten | Self::Outflown)
    }
}

impl Visit {
    /// The scene that it is.
    pub fn scene(&self) -> Scene {
        match self.place {
            Place::Board(_) => Scene::Board,
            Place::Cave(_) => Scene::Cave,
        }
    }
}

impl BoardVisit {
    /// A board as it is when she lands.
    pub fn opening(challenge: &Challenge, terms: Terms) -> Self {
        Self {
            board: challenge.board.clone(),
            position: challenge.opening(terms),
            daylight: challenge.daylight_on(terms),
        }
    }
}

/// The cave follows from the site and what she brought. Its wording may change without spoiling a save.
impl PartialEq for CaveVisit {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl CaveVisit {
    /// A cave as it is when she lands with a build. One that has a limit of turns is mapped from the start.
    pub fn opening(layout: &Layout, cave: &Cave, build @ Build { kit, .. }: Build) -> Self {
        let mut cave = Cave { weight_limit: build.weight_limit(layout.weight_limit), ..cave.clone() };
        // They lie in the first room and are listed first, so they keep their places when the file is read back.
        cave.treasures.splice(..0, kit.pieces().map(as_treasure));
        let cave = CaveFile::parse(&cave.to_string()).expect("a cave reads back as it is written");
        let mut position = cave::Position::opening(&cave);
        position.rooms.iter_mut().for_each(|room| room.explored |= layout.vault.is_some());
        let filled = Pocket::BOTH.into_iter().filter(|&pocket| kit.pockets[pocket as usize].is_some());
        for (treasure, pocket) in filled.enumerate() {
            position.treasures[treasure].room = None;
            position.explorer.pockets.set(pocket, Some(treasure));
        }
        Self { cave, position }
    }

    /// Whether she is in the room that she can leave by.
    pub fn is_at_the_mouth(&self) -> bool {
        self.position.explorer.room == self.cave.start
    }

    /// The gear in her pockets. Anything else counts as lint.
    pub fn carried(&self) -> Kit {
        let piece = |pocket| as_gear(&self.cave.treasures[self.position.explorer.pockets.get(pocket)?]);
        Kit { pockets: Pocket::BOTH.map(piece), in_hand: None }
    }
}
