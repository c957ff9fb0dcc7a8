//! Loads built-in game files as Bevy assets, through the parser that a player's files meet.

use std::marker::PhantomData;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

use super::{Document, Format, decode};

/// Registers `Document<T>` as an asset, with its loader.
pub fn plugin<T: Format>(app: &mut App) {
    app.init_asset::<Document<T>>().register_asset_loader(DocumentLoader::<T>(PhantomData));
}

#[derive(TypePath)]
struct DocumentLoader<T>(PhantomData<T>);

impl<T: Format> AssetLoader for DocumentLoader<T> {
    type Asset = Document<T>;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, (): &(), _: &mut LoadContext<'_>) -> Result<Document<T>> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(Document::parse(&decode(&bytes)?)?)
    }

    fn extensions(&self) -> &[&str] {
        const { &[T::EXTENSION] }
    }
}
