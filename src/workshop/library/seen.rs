//! A file as it was when the player chose it.

use super::names::{as_typed, ending, from_title, path_of};
use crate::{document::Problems, open::AnyFile, platform::Store};

/// A file of My worlds, and what it held. A change to it is refused if it holds anything else by then.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    /// What it is called.
    pub name: String,
    /// What it held.
    pub file: Result<AnyFile, Problems>,
}

impl Seen {
    pub(super) fn in_store(store: &Store, name: &str) -> Self {
        Self { name: name.to_owned(), file: AnyFile::skim(&path_of(store, name)) }
    }

    /// The name and the contents that it would have under this `title`, if that will do.
    pub fn titled(&self, title: &str) -> Option<(String, AnyFile)> {
        let (stem, file) = match self.file.as_ref().ok()? {
            file @ (AnyFile::Set(_) | AnyFile::Ship(_) | AnyFile::Replay(_)) => (as_typed(title)?, file.clone()),
            file => (from_title(title)?, file.retitled(title)?),
        };
        Some((format!("{stem}.{}", ending(&self.name)), file))
    }
}
