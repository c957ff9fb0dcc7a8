//! What can go wrong with the save, in the words that the player is told.

use std::{fmt, io, path::PathBuf};

use serde_json::Value;

use crate::{document::shorten, platform::Store, prose};

/// Something about the save that the player should hear.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    /// The save was damaged, and the last good copy was used in its place.
    #[error("{}", say!(save_recovered, path = Store::place_in_words(.0)))]
    Recovered(PathBuf),
    /// A file of the save had gone, and its last good copy was used in its place.
    #[error("{}", say!(save_missing, path = Store::place_in_words(.0)))]
    Missing(PathBuf),
    /// The save was damaged, and there was no good copy of it, or of the parts named.
    #[error("{}", say!(save_lost, parts = prose::list(parts), path = Store::place_in_words(kept)))]
    Lost {
        /// What had to start afresh.
        parts: Vec<Loss>,
        /// Where the damaged file is now.
        kept: PathBuf,
    },
    /// The save comes from a later release.
    #[error("{}", say!(save_newer, path = Store::place_in_words(.0)))]
    Newer(PathBuf),
    /// The folder cannot be read or written.
    #[error("{}", say!(save_unwritable, path = Store::place_in_words(folder), cause))]
    Unwritable {
        /// The data folder.
        folder: PathBuf,
        /// Why not.
        cause: String,
    },
}

impl Trouble {
    /// The trouble that `error` means for a save in `store`.
    pub fn unwritable(store: &Store, error: &io::Error) -> Self {
        Self::Unwritable { folder: store.path(""), cause: prose::cause(error) }
    }
}

/// A part of a save that is lost. It is put into words only when it is told, since the save itself names the language.
#[derive(Clone, Debug, PartialEq)]
pub enum Loss {
    /// All of `save.json`.
    Progress,
    /// A game, with its name if that can be made out.
    Game(Option<String>),
    /// The section with this name.
    Section(&'static str),
    /// The entry of that section with this key.
    Entry(&'static str, String),
    /// Some of such an entry's items.
    Items(&'static str, String),
}

impl Loss {
    /// A game that cannot be read, named by whatever can be made out of its source.
    pub(super) fn game(game: &Value) -> Self {
        let name = ["name", "day", "seed", "from"].into_iter().find_map(|field| game["source"][field].as_str());
        Self::Game(name.map(str::to_owned))
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Progress => say!(save_part_progress),
            Self::Game(None) => say!(save_part_some_game),
            Self::Game(Some(name)) => say!(save_part_game, name = shorten(name, 80)),
            Self::Section(section) => say!(save_part_section, section = *section),
            Self::Entry(section, key) => say!(save_part_entry, key = shorten(key, 80), section = *section),
            Self::Items(section, key) => say!(save_part_of_entry, key = shorten(key, 80), section = *section),
        })
    }
}
