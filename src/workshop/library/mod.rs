//! My worlds as a folder: its files, their order, and the ways to change them. None of those loses anything.
//!
//! A change says what it expects to find, and is judged against the folder as it is then, under the store's lock.

mod changes;
mod held;
mod names;
mod order;
mod saving;
mod seen;
pub mod travel;

use std::path::PathBuf;

use bevy::ecs::resource::Resource;
pub use changes::{Deleted, Rearrange};
use names::stored;
pub use names::{FOLDER, as_typed, from_title, path_of, stem};
pub use order::Arrangement;
pub use saving::{Origin, Saving};
pub use seen::Seen;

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
