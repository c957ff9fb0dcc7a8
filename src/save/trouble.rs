//! What can go wrong with the save, in the words that the player is told.

use std::{io, path::PathBuf};

use crate::platform::Store;

/// Something about the save that the player should hear.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    /// The save was damaged, and the last good copy was used in its place.
    #[error("Your save was damaged, so Mosca went back to the last good copy. At most one turn is lost. The damaged file is kept as {}.", .0.display())]
    Recovered(PathBuf),
    /// A file of the save had gone, and its last good copy was used in its place.
    #[error("{} was missing, so Mosca went back to the last good copy. At most one turn is lost.", .0.display())]
    Missing(PathBuf),
    /// The save was damaged, and there was no good copy of it, or of the part named.
    #[error("Your save was damaged, and {part} could not be recovered. The damaged file is kept as {}.", kept.display())]
    Lost {
        /// What had to start afresh.
        part: String,
        /// Where the damaged file is now.
        kept: PathBuf,
    },
    /// The save comes from a later release.
    #[error("Your save comes from a newer Mosca, so this one leaves it untouched and keeps its own in {}.", .0.display())]
    Newer(PathBuf),
    /// The folder cannot be read or written.
    #[error("Mosca cannot save in {}: {cause}. You can go on playing, and it will keep trying.", folder.display())]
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
