//! My worlds as a folder: its files, their order, and the ways to change them. None of those loses anything.
//!
//! A change says what it expects to find, and is judged against the folder as it is then, under the store's lock.

mod changes;
mod held;
mod names;
mod order;
mod saving;
pub mod travel;

use std::{io, path::PathBuf};

use bevy::ecs::resource::Resource;
pub use changes::{Deleted, Rearrange};
pub use names::{FOLDER, as_typed, from_title, path_of, stem};
use names::{ending, stored};
pub use order::Arrangement;
pub use saving::{Origin, Saving};

use crate::{
    document::Problems,
    open::AnyFile,
    platform::{Store, files::true_path},
    playthrough::Source,
    save::Save,
};

/// The folder. It remembers nothing, so any number of these may share a store.
#[derive(Resource, Clone)]
pub struct Library {
    store: Store,
}

impl Library {
    /// The one in `store`.
    pub fn new(store: Store) -> Self {
        Self { store }
    }

    /// The names of its files, in order.
    pub fn names(&self) -> Vec<String> {
        Save::peek::<Arrangement>(&self.store).names(&self.store)
    }

    /// Where a file is. The empty name is the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        path_of(&self.store, name)
    }

    /// Why a change failed, and in which folder.
    pub(super) fn explain(&self, error: &io::Error) -> String {
        say!(workshop_error, folder = Store::place_in_words(&self.path("")), error)
    }

    /// Whether there is such a file.
    pub fn has(&self, name: &str) -> bool {
        self.store.has(&stored(name))
    }

    /// What a file holds.
    pub fn read(&self, name: &str) -> Result<AnyFile, Problems> {
        self.look_at(name).file
    }

    /// A file as it is now, for a change to refer to.
    pub fn look_at(&self, name: &str) -> Seen {
        Seen::in_store(&self.store, name)
    }

    /// Where in the order a file is, from 0.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.names().iter().position(|other| other == name)
    }

    /// The name of the file that `source` stands for, if that is one of these.
    pub fn name_of(&self, source: &Source) -> Option<String> {
        let Source::File { name, path: Some(path) } = source else { return None };
        (true_path(&self.path(name)).to_string_lossy() == *path).then(|| name.clone())
    }

    /// The file that holds just what `file` does, under the name `wanted` or a numbered one.
    pub fn copy_of(&self, file: &AnyFile, wanted: &str) -> Option<String> {
        let mut taken = names::numbered(wanted).take_while(|name| self.has(name));
        taken.find(|name| self.read(name).is_ok_and(|kept| kept == *file))
    }
}

/// A file of My worlds, and what it held. A change to it is refused if it holds anything else by then.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    /// What it is called.
    pub name: String,
    /// What it held.
    pub file: Result<AnyFile, Problems>,
}

impl Seen {
    fn in_store(store: &Store, name: &str) -> Self {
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
