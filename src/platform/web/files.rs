//! The player's own files: those in the store, and those that have been picked or dropped on this visit.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{
    host,
    store::{ROOT, Store},
};

/// The first bytes of a file, up to this many.
pub fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let bytes = match path.strip_prefix(ROOT) {
        Ok(name) => Store.read(&name.to_string_lossy())?,
        Err(_) => host::brought_file(&path.to_string_lossy()),
    };
    let mut bytes = bytes.ok_or(ErrorKind::NotFound)?;
    bytes.truncate(most.try_into().unwrap_or(usize::MAX));
    Ok(bytes)
}

/// A file has only one path here.
pub fn true_path(path: &Path) -> PathBuf {
    path.to_owned()
}

/// Whether anything is at `path`.
pub fn is_present(path: &Path) -> bool {
    read_start(path, 0).is_ok()
}

/// The browser's console.
pub struct LogFile;

impl LogFile {
    /// Adds a line.
    pub fn write_line(&mut self, line: &str) -> io::Result<()> {
        host::log(line);
        Ok(())
    }
}
