//! The built-in files: embedded in the binary, loaded as assets, and listed by folder.

use std::path::Path;

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
};
use bevy_asset_loader::prelude::*;
use include_dir::{DirEntry, include_dir};

use super::scene::Screen;
use crate::document::{Document, Format};

pub(super) fn plugin(app: &mut App) {
    app.configure_loading_state(LoadingStateConfig::new(Screen::Loading).load_collection::<Content>());
}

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

#[derive(AssetCollection, Resource)]
struct Content {
    #[asset(path = "meadow", collection(mapped))]
    meadow: HashMap<String, UntypedHandle>,
    #[asset(path = "space", collection(mapped))]
    space: HashMap<String, UntypedHandle>,
    #[asset(path = "voyage", collection(mapped))]
    voyage: HashMap<String, UntypedHandle>,
}

impl Content {
    fn files(&self) -> impl Iterator<Item = (&String, &UntypedHandle)> {
        [&self.meadow, &self.space, &self.voyage].into_iter().flatten()
    }
}

/// A built-in file.
pub struct Entry<T: Format> {
    /// The file's name without its number or ending, so that it survives a change of order.
    pub key: String,
    /// What the file holds.
    pub file: Document<T>,
}

/// The built-in files of one kind.
#[derive(SystemParam)]
pub struct Catalog<'w, T: Format> {
    content: Res<'w, Content>,
    documents: Res<'w, Assets<Document<T>>>,
}

impl<T: Format> Catalog<'_, T> {
    /// Those at any depth under `folder`, in the order of their file names.
    pub fn under(&self, folder: &str) -> Vec<Entry<T>> {
        let named = |(path, handle): (&String, &UntypedHandle)| {
            let name = Path::new(path).strip_prefix(folder).ok()?.file_name()?.to_str()?.to_owned();
            Some((name, self.documents.get(handle.id().try_typed::<Document<T>>().ok()?)?.clone()))
        };
        let mut files: Vec<_> = self.content.files().filter_map(named).collect();
        files.sort_by(|one, other| one.0.cmp(&other.0));
        files.into_iter().map(|(name, file)| Entry { key: key_of(&name).to_owned(), file }).collect()
    }
}

fn key_of(file_name: &str) -> &str {
    let name = file_name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
    name.split_once('.').map_or(name, |(stem, _)| stem)
}
