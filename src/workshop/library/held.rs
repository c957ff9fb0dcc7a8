//! The folder under the store's lock. Whatever writes, moves or replaces a file of it is here.

use std::io;

use super::{
    Seen,
    names::{FOLDER, numbered, stored},
    order,
};
use crate::{
    document::{decode, printable, shorten},
    meadow::file::{BoardSet, WorldFile},
    platform::{Store, StoreLock},
};

/// Where deleted and replaced files go.
const BIN: &str = "deleted";

/// The folder, which no other copy of the game can change until this is dropped.
pub(super) struct Held<'a> {
    store: &'a Store,
    _lock: StoreLock,
}

impl<'a> Held<'a> {
    /// Waits for the folder. The save cannot be opened while it is held.
    pub fn take(store: &'a Store) -> io::Result<Self> {
        // A place in the list is not worth refusing a change for.
        _ = order::pin(store);
        Ok(Self { store, _lock: store.lock()? })
    }

    /// The same, unless one of these `files` is not as it was seen.
    pub fn take_with(store: &'a Store, files: &[&Seen]) -> io::Result<Self> {
        let held = Self::take(store)?;
        match files.iter().find(|&&seen| *seen != Seen::in_store(store, &seen.name)) {
            Some(Seen { name, .. }) => {
                Err(io::Error::other(say!(workshop_error_changed, name = shorten(&printable(name), 60))))
            }
            None => Ok(held),
        }
    }

    /// The name `wanted`, with a number if another file has it.
    pub fn free_name(&self, wanted: &str) -> String {
        self.free_name_in(FOLDER, wanted)
    }

    fn free_name_in(&self, folder: &str, wanted: &str) -> String {
        numbered(wanted).find(|name| !self.store.has(&format!("{folder}/{name}"))).unwrap_or_default()
    }

    /// Writes a new file, and returns its name.
    pub fn add(&self, wanted: &str, text: &str) -> io::Result<String> {
        let name = self.free_name(wanted);
        self.write(&name, text).map(|()| name)
    }

    /// Makes a file hold `text`. Whatever else it held is first copied to the bin.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        decode(text.as_bytes()).map_err(io::Error::other)?;
        match self.store.read(&stored(name))? {
            Some(old) if old == text.as_bytes() => return Ok(()),
            Some(old) => self.store.write(&self.place_in_bin(name), &old)?,
            None => {}
        }
        self.store.write(&stored(name), text.as_bytes())
    }

    /// Makes a file hold these boards.
    pub fn write_set(&self, name: &str, boards: Vec<WorldFile>) -> io::Result<()> {
        self.write(name, &BoardSet(boards).to_string())
    }

    /// Gives a file the name `wanted`, or a numbered one, and returns that.
    pub fn rename(&self, name: &str, wanted: &str) -> io::Result<String> {
        // Where letter case does not count, a file would be in its own way.
        let is_own = wanted.to_lowercase() == name.to_lowercase()
            && (wanted == name || !self.store.list(FOLDER).iter().any(|other| other == wanted));
        let new_name = if is_own { wanted.to_owned() } else { self.free_name(wanted) };
        self.store.rename(&stored(name), &stored(&new_name)).map(|()| new_name)
    }

    /// Moves a file to the bin, and returns what the store calls it there.
    pub fn delete(&self, name: &str) -> io::Result<String> {
        let in_bin = self.place_in_bin(name);
        self.store.rename(&stored(name), &in_bin).map(|()| in_bin)
    }

    /// Brings a file back from the bin, and returns its name.
    pub fn restore(&self, in_bin: &str, wanted: &str) -> io::Result<String> {
        let name = self.free_name(wanted);
        self.store.rename(in_bin, &stored(&name)).map(|()| name)
    }

    fn place_in_bin(&self, name: &str) -> String {
        format!("{BIN}/{}", self.free_name_in(BIN, name))
    }
}
