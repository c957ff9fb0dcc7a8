//! What is written about built-in files, apart from them. Saved games are matched by a file's text, so that is fixed.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::de::DeserializeOwned;

use super::{EMBEDDED, Format};

/// Reads a TOML file of `assets/` whose keys are the paths of others, and gives each of those with its note.
pub fn built_in_notes<T: Format, N: DeserializeOwned>(path: impl AsRef<Path>) -> Vec<(T, N)> {
    let text = |path: &Path| EMBEDDED.get_file(path)?.contents_utf8();
    let notes: Option<BTreeMap<PathBuf, N>> = text(path.as_ref()).and_then(|text| toml::from_str(text).ok());
    notes.into_iter().flatten().filter_map(|(path, note)| Some((T::parse(text(&path)?).ok()?, note))).collect()
}
