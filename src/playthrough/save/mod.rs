//! The save: one versioned JSON file, in which each feature owns a named section.
//!
//! A change is a function, not a value. It is applied to the file as it is on disk, under a lock,
//! so that two copies of the game never undo each other's progress.

mod disk;
mod scribe;

use std::path::PathBuf;

use etcetera::BaseStrategy;
use serde::{Serialize, de::DeserializeOwned};

pub use disk::{Save, Trouble};
pub use scribe::Scribe;

/// A part of the save that one feature owns.
pub trait Section: Serialize + DeserializeOwned + Default + Send + Sync + 'static {
    /// Its key in the file.
    const NAME: &'static str;
}

/// Where the save lives: `MOSCA_DATA_DIR`, or else the platform's folder for application data.
pub fn data_folder() -> PathBuf {
    let platform = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("mosca"));
    let chosen = std::env::var_os("MOSCA_DATA_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(platform).unwrap_or_else(|| "mosca-data".into())
}

/// Writes a whole file so that a crash leaves either the old one or the new.
pub fn write_atomically(path: &std::path::Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    std::io::Write::write_all(&mut file, bytes)?;
    file.commit()
}
