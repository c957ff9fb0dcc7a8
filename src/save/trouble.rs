//! What can go wrong with the save, in the words that the player is told.

use std::{io, path::PathBuf};

use crate::platform::Store;

/// Something about the save that the player should hear.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    /// The save was damaged, and the last good copy was used in its place.
    #[error("{}", say!(save_recovered, path = Store::place_in_words(.0)))]
    Recovered(PathBuf),
    /// A file of the save had gone, and its last good copy was used in its place.
    #[error("{}", say!(save_missing, path = Store::place_in_words(.0)))]
    Missing(PathBuf),
    /// The save was damaged, and there was no good copy of it, or of the part named.
    #[error("{}", say!(save_lost, parts = part, path = Store::place_in_words(kept)))]
    Lost {
        /// What had to start afresh.
        part: String,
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
        /// What the system said.
        cause: String,
    },
}

impl Trouble {
    /// The trouble that `error` means for a save in `store`.
    pub fn unwritable(store: &Store, error: &io::Error) -> Self {
        Self::Unwritable { folder: store.path(""), cause: error.to_string() }
    }
}
