//! Where a game came from. Its caption, its way back and the key of its stars all follow from that.

use bevy::ecs::resource::Resource;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Difficulty, Level};

/// Where a game came from. It is saved, so a variant and its fields must keep their names.
///
/// A `name` of something built in is that of its file, without the number or the ending.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "from", rename_all = "kebab-case")]
pub enum Source {
    /// Fly Away Home's list.
    ListedBoard {
        /// Which board.
        name: String,
    },
    /// gRUe's list.
    ListedCave {
        /// Which cave.
        name: String,
    },
    /// A board of the Voyage.
    VoyageBoard {
        /// In lower case.
        planet: String,
        /// Which board.
        name: String,
    },
    /// A side trip of the Voyage.
    VoyageCave {
        /// In lower case.
        planet: String,
        /// Which cave.
        name: String,
    },
    /// The board of a day.
    Daily {
        /// Which day.
        #[serde(with = "super::as_text")]
        day: Date,
    },
    /// A board of Endless.
    Endless {
        /// How hard it is.
        difficulty: Level,
        /// Which board of that difficulty.
        #[serde(with = "super::as_text")]
        seed: u64,
    },
    /// A cave from the generator.
    GeneratedCave {
        /// How hard it is.
        difficulty: Difficulty,
        /// Which cave of that difficulty.
        #[serde(with = "super::as_text")]
        seed: u64,
    },
    /// A race of some rank.
    Race,
    /// The race of a day.
    DailyRace {
        /// Which day.
        #[serde(with = "super::as_text")]
        day: Date,
    },
    /// A solar system that comes with the game.
    BuiltInSystem,
    /// A solar system that the hangar drew.
    DrawnSystem,
    /// One of the player's files.
    File {
        /// Without its folder.
        name: String,
        /// Where it was. Version 1 of the save did not keep that.
        path: Option<String>,
    },
    /// Text that was pasted.
    Clipboard,
    /// The editor's board, being tried.
    Editor,
}

impl Source {
    /// The name under which a win is kept, if one is. A cave has the same one however the player came to it.
    pub fn star_key(&self) -> Option<String> {
        Some(match self {
            Self::ListedBoard { name } => format!("meadow/{name}"),
            Self::ListedCave { name } | Self::VoyageCave { name, .. } => format!("cave/{name}"),
            Self::VoyageBoard { planet, name } => format!("voyage/{planet}/{name}"),
            Self::Daily { day } => format!("daily/{day}"),
            Self::Endless { difficulty, seed } => format!("endless/{}/{seed}", difficulty.name().to_lowercase()),
            Self::GeneratedCave { .. } | Self::Race | Self::DailyRace { .. } => return None,
            Self::BuiltInSystem | Self::DrawnSystem | Self::File { .. } | Self::Clipboard | Self::Editor => {
                return None;
            }
        })
    }

    /// Whether this stands for one file that can be changed, so that a new version replaces the old.
    pub fn has_versions(&self) -> bool {
        matches!(self, Self::File { path: Some(_), .. } | Self::Editor)
    }
}
