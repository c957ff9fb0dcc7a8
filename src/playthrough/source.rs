//! Where a game came from. Its caption, its way back and the key of its stars all follow from that.

use std::sync::Arc;

use bevy::ecs::resource::Resource;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Difficulty, Game, Level, fingerprint};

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
    /// A race from a seed that the player chose, or a day's race run again. It touches no record.
    PracticeRace,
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
    /// One board of a set.
    SetBoard {
        /// What the set is called.
        name: String,
        /// Which board, from 0.
        number: usize,
        /// The whole set's text, so that the next board outlasts its file.
        set: Arc<str>,
    },
    /// The editor's board, being tried.
    Editor,
    /// A replay, being watched.
    Watched,
    /// A replay's game, played afresh to beat it.
    Rematch,
    /// The position before a mistake, set for one move.
    Practice,
    /// A race from the record, opened for its review.
    Recalled,
}

impl Source {
    /// The [`StarKey`] of something that comes with the game. A cave has the same one however the player came to it.
    pub fn star_key(&self) -> Option<String> {
        Some(match self {
            Self::ListedBoard { name } => format!("meadow/{name}"),
            Self::ListedCave { name } | Self::VoyageCave { name, .. } => format!("cave/{name}"),
            Self::VoyageBoard { planet, name } => format!("voyage/{planet}/{name}"),
            Self::Daily { day } => format!("daily/{day}"),
            Self::Endless { difficulty, seed } => format!("endless/{}/{seed}", difficulty.id()),
            Self::GeneratedCave { .. } | Self::Race | Self::PracticeRace | Self::DailyRace { .. } => return None,
            Self::BuiltInSystem | Self::DrawnSystem | Self::Editor | Self::Watched | Self::Rematch => return None,
            Self::File { .. } | Self::Clipboard | Self::SetBoard { .. } => return None,
            Self::Practice | Self::Recalled => return None,
        })
    }

    /// Whether the player brought this game's file.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::File { .. } | Self::Clipboard | Self::SetBoard { .. })
    }

    /// Whether this is a race whose end goes in the records. Once begun, it is always taken up and never replaced.
    pub fn is_a_counted_race(&self) -> bool {
        matches!(self, Self::Race | Self::DailyRace { .. })
    }

    /// Whether this game is a replay's.
    pub fn is_replay(&self) -> bool {
        matches!(self, Self::Watched | Self::Rematch)
    }

    /// Whether this game reaches the save.
    pub fn is_saved(&self) -> bool {
        !self.is_replay() && !matches!(self, Self::Practice | Self::Recalled)
    }

    /// Whether this stands for one file that can be changed, so that a new version replaces the old.
    pub fn has_versions(&self) -> bool {
        matches!(self, Self::File { path: Some(_), .. } | Self::Editor)
    }
}

/// The name under which a game's stars, scores and hints are kept, if they are.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct StarKey(pub Option<String>);

impl StarKey {
    /// That of a game of `setup` from `source`.
    pub fn of<G: Game>(setup: &G::Setup, source: &Source) -> Self {
        if source.is_own() { Self::own::<G>(setup) } else { Self(source.star_key()) }
    }

    /// That of a player's own file. It holds whatever the file is called, and whichever set it is in.
    pub fn own<G: Game>(setup: &G::Setup) -> Self {
        Self(G::essence(setup).map(|essence| format!("own/{:016x}", fingerprint(&essence))))
    }
}

impl From<&Source> for StarKey {
    fn from(source: &Source) -> Self {
        Self(source.star_key())
    }
}

impl From<&Self> for StarKey {
    fn from(key: &Self) -> Self {
        key.clone()
    }
}
