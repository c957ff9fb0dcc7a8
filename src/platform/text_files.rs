//! The player's own files, as text.

use std::path::Path;

use super::files::read_start;
use crate::document::{MAX_BYTES, Problem, Problems, decode};

/// Reads a file as text, never holding much more than [`MAX_BYTES`] of it.
pub fn read_text(path: &Path) -> Result<String, Problems> {
    let bytes = read_start(path, MAX_BYTES + 1);
    decode(&bytes.map_err(|error| Problem::whole(format!("the file cannot be read: {error}")))?)
}
