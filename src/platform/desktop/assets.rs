//! For the `dev` feature: reads and watches `assets/` in the checkout that Cargo runs the game from.

use std::{env, fs, ops::Deref, path::PathBuf};

use bevy::prelude::*;
use include_dir::{Dir, DirEntry, File};

use super::watch::FileWatch;
use crate::{
    document::{FromAssets, OnDisk, live::reload},
    platform::wake::Waker,
};

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    match FileWatch::under(&root(), waker) {
        Ok(watch) => _ = app.add_systems(First, reload.run_if(move || watch.take_change())),
        Err(error) => warn!("cannot watch {}: {error}", root().display()),
    }
}

impl Deref for OnDisk {
    type Target = Dir<'static>;

    fn deref(&self) -> &Dir<'static> {
        static FOLDER: FromAssets<Dir> = FromAssets::new(|| read(""));
        &FOLDER
    }
}

fn root() -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("assets")
}

/// All that can be read under `folder`, in the order that it would be embedded in.
fn read(folder: &'static str) -> Dir<'static> {
    let entry = |found: fs::DirEntry| {
        let path = PathBuf::from(folder).join(found.file_name()).into_os_string().into_string().ok()?.leak();
        Some(match found.path().is_dir() {
            true => DirEntry::Dir(read(path)),
            false => DirEntry::File(File::new(path, fs::read(found.path()).ok()?.leak())),
        })
    };
    let mut entries: Vec<_> =
        fs::read_dir(root().join(folder)).into_iter().flatten().flatten().filter_map(entry).collect();
    entries.sort_by(|one, other| one.path().cmp(other.path()));
    Dir::new(folder, entries.leak())
}
