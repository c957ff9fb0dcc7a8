//! The built-in files: loaded as assets, and listed by folder.

use std::path::Path;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use bevy_asset_loader::prelude::*;

use crate::{
    document::{BuiltIn, Document, Format},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.configure_loading_state(LoadingStateConfig::new(Screen::Loading).load_collection::<Content>());
}

#[derive(AssetCollection, Resource)]
struct Content {
    #[asset(path = "cave", collection(mapped))]
    cave: HashMap<String, UntypedHandle>,
    #[asset(path = "meadow", collection(mapped))]
    meadow: HashMap<String, UntypedHandle>,
    #[asset(path = "space", collection(mapped))]
    space: HashMap<String, UntypedHandle>,
    #[asset(path = "voyage", collection(mapped))]
    voyage: HashMap<String, UntypedHandle>,
}

/// The built-in files of one kind.
#[derive(SystemParam)]
pub struct Catalog<'w, T: Format> {
    content: Res<'w, Content>,
    documents: Res<'w, Assets<Document<T>>>,
}

impl<T: Format> Catalog<'_, T> {
    /// Those at any depth under `folder`, in the order of their file names.
    pub fn under(&self, folder: &str) -> Vec<BuiltIn<T>> {
        let named = |(path, handle): (&String, &UntypedHandle)| {
            let name = Path::new(path).strip_prefix(folder).ok()?.file_name()?.to_str()?.to_owned();
            Some((name, self.documents.get(handle.id().try_typed::<Document<T>>().ok()?)?.clone()))
        };
        let Content { cave, meadow, space, voyage } = &*self.content;
        BuiltIn::in_order([cave, meadow, space, voyage].into_iter().flatten().filter_map(named))
    }
}
