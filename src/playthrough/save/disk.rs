//! Reads and writes the save's files, and recovers from damage without destroying it.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Section, write_atomically};
use crate::playthrough::fingerprint;

/// The format that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

/// Something about the save that the player should hear.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    /// The save was damaged, and the last good copy was used in its place.
    #[error("Your save was damaged, so Mosca went back to the last good copy. At most one turn is lost. The damaged file is kept as {}.", .0.display())]
    Recovered(PathBuf),
    /// The save was damaged, and there was no good copy of it, or of the part named.
    #[error("Your save was damaged, and {part} could not be recovered. The damaged file is kept as {}.", kept.display())]
    Lost {
        /// What had to start afresh.
        part: String,
        /// Where the damaged file is now.
        kept: PathBuf,
    },
    /// The save comes from a later release.
    #[error("Your save comes from a newer Mosca, so this one leaves it untouched and keeps its own in {}.", .0.display())]
    Newer(PathBuf),
    /// The folder cannot be read or written.
    #[error("Mosca cannot save in {}: {cause}. You can go on playing, and it will keep trying.", folder.display())]
    Unwritable {
        /// The data folder.
        folder: PathBuf,
        /// What the system said.
        cause: String,
    },
}

impl Trouble {
    /// The trouble that `error` means for a save in `folder`.
    pub fn unwritable(folder: &Path, error: &io::Error) -> Self {
        Self::Unwritable { folder: folder.to_owned(), cause: error.to_string() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Contents {
    version: u64,
    #[serde(flatten)]
    sections: Map<String, Value>,
}

impl Contents {
    fn read(bytes: &[u8]) -> Option<Self> {
        // An editor may have added a byte-order mark.
        serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()
    }
}

/// The save, open and locked against other copies of the game until it is dropped.
pub struct Save {
    path: PathBuf,
    contents: Contents,
    /// The file as it was found.
    found: Option<Vec<u8>>,
    damaged: bool,
    troubles: Vec<Trouble>,
    lock: io::Result<File>,
}

impl Save {
    /// Opens the save in `folder`. With no save there, it is empty.
    pub fn open(folder: &Path) -> io::Result<Self> {
        // A read-only folder can still be read, so a missing lock only matters to `commit`.
        Self::read(folder, lock(folder))
    }

    /// One section of the save in `folder`, read without creating or changing any file.
    pub fn peek<S: Section>(folder: &Path) -> S {
        Self::read(folder, Err(ErrorKind::ReadOnlyFilesystem.into())).map(|mut save| save.section()).unwrap_or_default()
    }

    fn read(folder: &Path, lock: io::Result<File>) -> io::Result<Self> {
        let mut path = folder.join("save.json");
        let mut found = read_if_present(&path)?;
        let mut contents = found.as_deref().and_then(Contents::read);
        let mut troubles = Vec::new();
        if contents.as_ref().is_some_and(|contents| contents.version > VERSION) {
            path = folder.join(format!("save-v{VERSION}.json"));
            found = read_if_present(&path)?;
            contents = found.as_deref().and_then(Contents::read);
            troubles.push(Trouble::Newer(path.clone()));
        }
        let unreadable = found.is_some() && contents.is_none();
        let contents = contents.unwrap_or(Contents { version: VERSION, sections: Map::new() });
        let mut save = Self { path, contents, found, damaged: false, troubles, lock };
        if unreadable {
            let last_good = save.last_good();
            save.note_damage(last_good.is_none().then(|| "your progress".to_owned()));
            save.contents.sections = last_good.map(|contents| contents.sections).unwrap_or_default();
        }
        Ok(save)
    }

    /// One section. If it is damaged, the last good copy's is used, or failing that its default.
    pub fn section<S: Section>(&mut self) -> S {
        let read = |contents: &Contents| contents.sections.get(S::NAME).map(|value| S::deserialize(value).ok());
        read(&self.contents).unwrap_or_else(|| Some(S::default())).unwrap_or_else(|| {
            let recovered = self.last_good().and_then(|contents| read(&contents)?);
            self.note_damage(recovered.is_none().then(|| format!("its \"{}\" section", S::NAME)));
            let section = recovered.unwrap_or_default();
            self.put(&section);
            section
        })
    }

    /// Changes one section. Nothing is written until [`Save::commit`].
    pub fn edit<S: Section>(&mut self, change: impl FnOnce(&mut S)) {
        let mut section = self.section();
        change(&mut section);
        self.put(&section);
    }

    /// Whether damage was found, which a [`Save::commit`] will set aside.
    pub fn is_damaged(&self) -> bool {
        self.damaged
    }

    /// All that has gone wrong since the save was opened, or since this was last called.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Writes the save. The file that it replaces is kept, as the last good copy or as a damaged one.
    pub fn commit(self) -> io::Result<()> {
        let old_copy = if self.damaged { self.damaged_path() } else { self.last_good_path() };
        let _lock = self.lock?;
        if let Some(found) = &self.found {
            write_atomically(&old_copy, found)?;
        }
        write_atomically(&self.path, &lay_out(&self.contents))
    }

    fn put<S: Section>(&mut self, section: &S) {
        let value = serde_json::to_value(section).expect("sections are plain data with string keys");
        self.contents.sections.insert(S::NAME.to_owned(), value);
    }

    fn note_damage(&mut self, lost: Option<String>) {
        let kept = self.damaged_path();
        self.damaged = true;
        self.troubles.push(match lost {
            Some(part) => Trouble::Lost { part, kept },
            None => Trouble::Recovered(kept),
        });
    }

    fn last_good(&self) -> Option<Contents> {
        Contents::read(&fs::read(self.last_good_path()).ok()?).filter(|contents| contents.version <= VERSION)
    }

    fn last_good_path(&self) -> PathBuf {
        self.path.with_extension("last-good.json")
    }

    /// Named after what it holds, so that one damaged file never replaces another.
    fn damaged_path(&self) -> PathBuf {
        let found = String::from_utf8_lossy(self.found.as_deref().unwrap_or_default());
        self.path.with_extension(format!("damaged-{:08x}.json", fingerprint(&found) >> 32))
    }
}

fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join("save.lock"))?;
    file.lock()?;
    Ok(file)
}

fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// One section a line: easy to read, without spending a line on every move.
fn lay_out(contents: &Contents) -> Vec<u8> {
    let sections =
        contents.sections.iter().map(|(name, value)| format!(",\n  {}: {value}", Value::from(name.as_str())));
    format!("{{\n  \"version\": {VERSION}{}\n}}\n", sections.collect::<String>()).into_bytes()
}
