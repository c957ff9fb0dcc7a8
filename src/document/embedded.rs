//! The built-in files, which are part of the binary.

use std::{collections::BTreeMap, path::Path};

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{DirEntry, File};
use serde::de::DeserializeOwned;

use super::{Document, Format};

/// All of `assets/`. In a browser its sounds and scenery are empty, since the page fetches those.
#[cfg(not(feature = "dev"))]
pub static EMBEDDED: include_dir::Dir = include_dir::include_dir!("$MOSCA_ASSETS");
/// All of `assets/`, as it was last read from disk.
#[cfg(feature = "dev")]
pub static EMBEDDED: OnDisk = OnDisk;

/// Stands for that folder. The platform, which reads it, makes this dereference to what it holds.
#[cfg(feature = "dev")]
pub struct OnDisk;

/// The endings of the files that the game has a loader for.
const ENDINGS: [&str; 5] = ["ogg", "svg", "toml", "ttf", "txt"];

/// The files that Bevy's asset server can see.
#[derive(Resource, Default)]
pub struct AssetFolder(Dir);

impl AssetFolder {
    /// Puts a file in it, unless that is a stray. One file that cannot be loaded fails its whole folder.
    pub fn add(&self, path: &Path, contents: &'static [u8]) {
        if !is_stray(path) {
            self.0.insert_asset(path, contents);
        }
    }
}

/// Whether this is the kind of file that a file manager or an editor leaves behind.
fn is_stray(path: &Path) -> bool {
    let is_hidden = path.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
    is_hidden || !path.extension().is_some_and(|ending| ENDINGS.iter().any(|&known| ending == known))
}

/// Makes the embedded files Bevy's default asset source. It must come before `AssetPlugin`.
pub fn embed_assets(app: &mut App) {
    let assets = AssetFolder::default();
    files_in(&EMBEDDED).into_iter().for_each(|file| assets.add(file.path(), file.contents()));
    let root = assets.0.clone();
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source).insert_resource(assets);
}

/// The files at any depth in `folder`.
pub(super) fn files_in(folder: &'static include_dir::Dir) -> Vec<&'static File<'static>> {
    let files = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(inner) => files_in(inner),
        DirEntry::File(file) => vec![file],
    };
    folder.entries().iter().flat_map(files).collect()
}

/// A built-in file.
pub struct BuiltIn<T: Format> {
    /// The file's name without its number or ending, so that it survives a change of order.
    pub name: String,
    /// What the file holds.
    pub file: Document<T>,
}

impl<T: Format> BuiltIn<T> {
    /// These files, each given with its whole name, in the order of those names.
    pub fn in_order(files: impl Iterator<Item = (String, Document<T>)>) -> Vec<Self> {
        let mut files: Vec<_> = files.collect();
        files.sort_by(|one, other| one.0.cmp(&other.0));
        files.into_iter().map(|(name, file)| Self { name: bare_name(&name).to_owned(), file }).collect()
    }

    /// Those at any depth under a folder of `assets/`, for the terminal, which has no asset server.
    pub fn under(folder: &str) -> Vec<Self> {
        let read = |file: &File| {
            let name = file.path().file_name()?.to_str()?;
            let text =
                file.contents_utf8().filter(|_| name.split_once('.').is_some_and(|(_, end)| end == T::EXTENSION))?;
            Some((name.to_owned(), Document::parse(text).ok()?))
        };
        let files = EMBEDDED.get_dir(folder.trim_end_matches('/')).into_iter().flat_map(files_in);
        Self::in_order(files.filter(|file| !is_stray(file.path())).filter_map(read))
    }
}

fn bare_name(file_name: &str) -> &str {
    let name = file_name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
    name.split_once('.').map_or(name, |(stem, _)| stem)
}

/// The text of one file of `assets/`.
pub fn built_in_text(path: impl AsRef<Path>) -> Option<&'static str> {
    EMBEDDED.get_file(path)?.contents_utf8()
}

/// Reads a TOML file of `assets/` whose keys are the paths of others, and gives each of those with its note.
///
/// Saved games are matched by a file's text, so what is written about a file is kept apart from it.
pub fn built_in_notes<T: Format, N: DeserializeOwned>(path: impl AsRef<Path>) -> Vec<(T, N)> {
    let notes: Option<BTreeMap<String, N>> = built_in_text(path).and_then(|text| toml::from_str(text).ok());
    notes.into_iter().flatten().filter_map(|(path, note)| Some((T::parse(built_in_text(path)?).ok()?, note))).collect()
}

/// The text of each file in one folder of `assets/`.
pub fn built_in_texts(folder: &str) -> impl Iterator<Item = &'static str> {
    let files = EMBEDDED.get_dir(folder).into_iter().flat_map(|folder| folder.files());
    files.filter(|file| !is_stray(file.path())).filter_map(|file| file.contents_utf8())
}
