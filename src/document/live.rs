//! For the `dev` feature: follows `assets/` as it is edited.
//!
//! What has been read is never freed, so that it can be lent for good, as an embedded file is.

use std::{
    ops::Deref,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
};

use bevy::prelude::*;
use include_dir::{Dir, File};

use super::embedded::{AssetFolder, EMBEDDED, files_in};

/// How many times the folder has changed.
static EDITS: AtomicUsize = AtomicUsize::new(0);

/// A value that is made from `assets/` when it is first needed, and again after each change.
pub struct FromAssets<T: 'static> {
    make: fn() -> T,
    /// With the count of edits when it was made.
    made: Mutex<Option<(usize, &'static T)>>,
}

impl<T> FromAssets<T> {
    /// The value that `make` gives.
    pub const fn new(make: fn() -> T) -> Self {
        Self { make, made: Mutex::new(None) }
    }
}

impl<T> Deref for FromAssets<T> {
    type Target = T;

    fn deref(&self) -> &T {
        let (edits, mut made) =
            (EDITS.load(Ordering::Relaxed), self.made.lock().unwrap_or_else(PoisonError::into_inner));
        made.take_if(|(when, _)| *when != edits);
        made.get_or_insert_with(|| (edits, Box::leak(Box::new((self.make)())))).1
    }
}

/// This file has changed. The asset server has yet to load it again.
#[derive(Event)]
pub struct AssetEdited(pub &'static File<'static>);

/// Reads the folder again, and tells of each file that differs.
pub fn reload(mut commands: Commands, folder: Res<AssetFolder>) {
    let before: &Dir = &EMBEDDED;
    EDITS.fetch_add(1, Ordering::Relaxed);
    for file in files_in(&EMBEDDED).into_iter().filter(|&file| before.get_file(file.path()) != Some(file)) {
        folder.add(file.path(), file.contents());
        commands.trigger(AssetEdited(file));
        // Only now, so that whoever is told can still see what the file held.
        commands.queue(move |world: &mut World| world.resource::<AssetServer>().reload(file.path()));
    }
}
