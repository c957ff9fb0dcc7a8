//! What every kind of game file shares: decoding, located problems and asset loading.

mod chat;
mod embedded;
mod lines;
#[cfg(feature = "dev")]
pub mod live;
mod loader;
mod problem;

use std::{ops::Deref, sync::Arc};

use bevy::{asset::Asset, reflect::TypePath};
pub use chat::{ESCAPE, FENCE, enclosure, in_fence, linked_texts, out_of_fence};
pub use embedded::{AssetFolder, BuiltIn, EMBEDDED, built_in_notes, built_in_text, built_in_texts, embed_assets};
pub use lines::{Line, composed, filled_lines, is_separator, lines, narrow, printable, shorten};
pub use loader::plugin;
pub use problem::{Place, Problem, Problems};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
#[cfg(feature = "dev")]
pub use {embedded::OnDisk, live::FromAssets};

/// A value that is made from `assets/` when it is first needed.
#[cfg(not(feature = "dev"))]
pub type FromAssets<T> = std::sync::LazyLock<T>;

/// The most bytes that any game file may hold.
pub const MAX_BYTES: u64 = 1 << 20;

/// A kind of game file.
pub trait Format: TypePath + Send + Sync + Sized {
    /// How the names of built-in files of this kind end.
    const EXTENSION: &'static str;

    /// Reads a whole file, or says everything that is wrong with it.
    fn parse(text: &str) -> Result<Self, Problems>;
}

/// A good file: its text and what the text means. It is cheap to clone, and is saved as its text.
#[derive(Asset, TypePath, Debug)]
pub struct Document<T: Format> {
    text: Arc<str>,
    content: Arc<T>,
}

impl<T: Format> Document<T> {
    /// Parses `text` and keeps it.
    pub fn parse(text: &str) -> Result<Self, Problems> {
        Ok(Self { content: Arc::new(T::parse(text)?), text: text.into() })
    }

    /// The file as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same, to keep without copying it.
    pub fn shared_text(&self) -> Arc<str> {
        self.text.clone()
    }
}

impl<T: Format> Clone for Document<T> {
    fn clone(&self) -> Self {
        Self { text: self.text.clone(), content: self.content.clone() }
    }
}

impl<T: Format> PartialEq for Document<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.text, &other.text) || self.text == other.text
    }
}

impl<T: Format> Deref for Document<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.content
    }
}

impl<T: Format> Serialize for Document<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de, T: Format> Deserialize<'de> for Document<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Turns UTF-8, or UTF-16 with a byte-order mark, into text.
pub fn decode(bytes: &[u8]) -> Result<String, Problems> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Problem::whole(say!(file_too_large)).into());
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let is_not_text = |c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER);
    match text.find(is_not_text) {
        Some(at) => Err(Problem::at_byte(&text, at, say!(file_not_text)).into()),
        None => Ok(text.into_owned()),
    }
}
