//! The built-in files, which are part of the binary.

use std::path::Path;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{DirEntry, include_dir};

/// All of `assets/`.
pub static EMBEDDED: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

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
    let mut entries: Vec<_> = EMBEDDED.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        match entry {
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => assets.add(file.path(), file.contents()),
        }
    }
    let root = assets.0.clone();
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source).insert_resource(assets);
}

/// The text of each file in one folder of `assets/`.
pub fn built_in_texts(folder: &str) -> impl Iterator<Item = &'static str> {
    let files = EMBEDDED.get_dir(folder).into_iter().flat_map(|folder| folder.files());
    files.filter(|file| !is_stray(file.path())).filter_map(|file| file.contents_utf8())
}
