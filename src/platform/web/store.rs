//! Where the game keeps things between visits: the browser's local storage, in which each write is whole.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
};

use bevy::ecs::resource::Resource;
use wasm_bindgen::JsValue;

use super::host;
use crate::platform::wake::Waker;

/// What stands for the data folder, in a path. Saves hold such paths, so it is the same in every language.
pub(super) const ROOT: &str = "this browser's storage";

/// The browser's storage. A name is like a path, with `/` between its parts.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Store;

/// A change is read, made and written without a pause, so there is nothing to hold.
pub struct StoreLock;

fn refusal(words: JsValue) -> io::Error {
    io::Error::other(words.as_string().unwrap_or_default())
}

impl Store {
    /// What the player is told that the thing with this `name` is called. The empty name is the store itself.
    pub fn path(&self, name: &str) -> PathBuf {
        [ROOT].into_iter().chain(name.split('/').filter(|part| !part.is_empty())).collect()
    }

    /// One of its paths, as the player reads it.
    pub fn place_in_words(path: &Path) -> String {
        path.to_string_lossy().replacen(ROOT, &say!(machine_storage), 1)
    }

    /// Whether anything is called `name`.
    pub fn has(&self, name: &str) -> bool {
        matches!(self.read(name), Ok(Some(_)))
    }

    /// What is stored under `name`, if anything is.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(host::read_stored(name).map_err(refusal)?.map(String::into_bytes))
    }

    /// Stores `bytes`, which must be text.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        host::store(name, str::from_utf8(bytes).map_err(io::Error::other)?).map_err(refusal)
    }

    /// Gives what is stored under `name` another, in place of anything that has it.
    pub fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        host::rename_stored(name, new_name).map_err(refusal)
    }

    /// Removes whatever is stored under `name`.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        host::remove_stored(name).map_err(refusal)
    }

    /// The last parts of the names in `folder`, from the one that was written last.
    pub fn list(&self, folder: &str) -> Vec<String> {
        host::list_stored(&format!("{folder}/")).iter().map(|name| name[folder.len() + 1..].to_owned()).collect()
    }

    /// Holds nothing.
    pub fn lock(&self) -> io::Result<StoreLock> {
        Ok(StoreLock)
    }
}

/// Notices when another tab changes the store. A page cannot watch the player's own files.
pub struct FileWatch(AtomicU32);

impl FileWatch {
    /// Starts watching.
    pub fn new(_: &Path, _: Waker) -> io::Result<Self> {
        Ok(Self(host::changes_elsewhere().into()))
    }

    /// The same.
    pub fn within(folder: &Path, _: Option<OsString>, waker: Waker) -> io::Result<Self> {
        Self::new(folder, waker)
    }

    /// Whether anything has changed since this was last asked.
    pub fn take_change(&self) -> bool {
        let changes = host::changes_elsewhere();
        self.0.swap(changes, Ordering::Relaxed) != changes
    }
}
