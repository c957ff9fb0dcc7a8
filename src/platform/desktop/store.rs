//! Where the game keeps things between runs: named pieces of data, each replaced whole or not at all.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use bevy::ecs::resource::Resource;
use etcetera::BaseStrategy;

/// The data folder. A name is a path inside it, with `/` between its parts.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Store(PathBuf);

/// Keeps other copies of the game waiting for the store, until it is dropped.
pub struct StoreLock {
    _file: File,
}

impl Store {
    /// One of its paths, as the player reads it.
    pub fn place_in_words(path: &Path) -> String {
        path.to_string_lossy().into_owned()
    }

    /// The store in this folder, which need not exist yet.
    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// The player's store: `MOSCA_DATA_DIR`, or else the platform's folder for application data.
    pub fn usual() -> Self {
        let platform = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("mosca"));
        let chosen = std::env::var_os("MOSCA_DATA_DIR").filter(|folder| !folder.is_empty());
        Self(chosen.map(PathBuf::from).or_else(platform).unwrap_or_else(|| "mosca-data".into()))
    }

    /// Where the player can find the thing called `name`. The empty name is the store itself.
    pub fn path(&self, name: &str) -> PathBuf {
        let mut path = self.0.clone();
        path.extend(name.split('/').filter(|part| !part.is_empty()));
        path
    }

    /// Whether anything is called `name`.
    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    /// What is stored under `name`, if anything is.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    /// Stores `bytes` so that a crash leaves either them or what was there before.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    /// Gives what is stored under `name` another, in place of anything that has it.
    pub fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let path = self.path(new_name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        fs::rename(self.path(name), path)
    }

    /// Removes whatever is stored under `name`.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        match fs::remove_file(self.path(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other,
        }
    }

    /// The last parts of the names in `folder`, from the one that was written last.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let dated = |entry: fs::DirEntry| {
            let facts = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?;
            Some((Reverse(facts.modified().ok()), entry.file_name().into_string().ok()?))
        };
        let mut files: Vec<_> =
            fs::read_dir(self.path(folder)).into_iter().flatten().flatten().filter_map(dated).collect();
        files.sort();
        files.into_iter().map(|(_, name)| name).collect()
    }

    /// Waits until no other copy of the game holds the store, and then holds it.
    pub fn lock(&self) -> io::Result<StoreLock> {
        fs::create_dir_all(&self.0)?;
        let file = File::options().create(true).append(true).read(true).open(self.path("save.lock"))?;
        file.lock()?;
        Ok(StoreLock { _file: file })
    }
}
