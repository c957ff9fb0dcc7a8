//! The built-in files, which are part of the binary.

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

/// Makes the embedded files Bevy's default asset source. It must come before `AssetPlugin`.
pub fn embed_assets(app: &mut App) {
    let root = Dir::default();
    let mut entries: Vec<_> = EMBEDDED.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        match entry {
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => root.insert_asset(file.path(), file.contents()),
        }
    }
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// The text of each file in one folder of `assets/`.
pub fn built_in_texts(folder: &str) -> impl Iterator<Item = &'static str> {
    EMBEDDED.get_dir(folder).into_iter().flat_map(|folder| folder.files()).filter_map(|file| file.contents_utf8())
}
