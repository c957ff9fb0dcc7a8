//! One file of the save: read with its last good copy behind it, and written without destroying damage.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    Section,
    progress::as_json,
    salvage::{Salvaged, salvage},
    trouble::{Loss, Trouble},
};
use crate::{platform::Store, playthrough::fingerprint};

/// The format that this release writes, and the newest that it reads.
pub(super) const VERSION: u64 = 3;

/// What a file holds.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Contents {
    pub version: u64,
    #[serde(flatten)]
    pub sections: Map<String, Value>,
}

impl Contents {
    pub fn new(sections: Map<String, Value>) -> Self {
        Self { version: VERSION, sections }
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        // An editor may have added a byte-order mark.
        serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()
    }

    /// One section a line: easy to read, without spending a line on every move.
    fn lay_out(&self) -> Vec<u8> {
        let line = |(name, value): (&String, &Value)| format!(",\n  {}: {value}", Value::from(name.as_str()));
        format!("{{\n  \"version\": {VERSION}{}\n}}\n", self.sections.iter().map(line).collect::<String>()).into_bytes()
    }
}

/// A file as it was read, with any changes that have yet to be written.
pub(super) struct SaveFile {
    store: Store,
    /// Its name in the store, without `.json`.
    pub stem: String,
    pub contents: Contents,
    /// The bytes that were there.
    pub found: Option<Vec<u8>>,
    /// Whether they must be set aside.
    pub is_damaged: bool,
    /// Whether the contents differ from them.
    pub is_changed: bool,
    pub troubles: Vec<Trouble>,
}

impl SaveFile {
    /// A file that is not in the store yet.
    pub fn new(store: &Store, stem: String, contents: Contents) -> Self {
        Self {
            store: store.clone(),
            stem,
            contents,
            found: None,
            is_damaged: false,
            is_changed: true,
            troubles: Vec::new(),
        }
    }

    /// Reads the file, or its last good copy if it is unreadable or has gone. `holds` says what it is for.
    pub fn read(store: &Store, stem: String, holds: Loss) -> io::Result<Self> {
        let mut file = Self::new(store, stem, Contents::new(Map::new()));
        file.found = store.read(&file.name("json"))?;
        if let Some(contents) = file.found.as_deref().and_then(Contents::read) {
            return Ok(Self { contents, is_changed: false, ..file });
        }
        let last_good = file.last_good();
        match (file.found.is_some(), last_good.is_some()) {
            (true, true) => file.note_damage(Vec::new()),
            (true, false) => file.note_damage(vec![holds]),
            (false, true) => file.troubles.push(Trouble::Missing(store.path(&file.name("json")))),
            (false, false) => {}
        }
        file.contents = last_good.unwrap_or(file.contents);
        Ok(file)
    }

    /// One section, mended if it is damaged.
    pub fn section<S: Section>(&mut self) -> S {
        let Some(value) = self.contents.sections.get(S::NAME) else { return S::default() };
        if let Ok(section) = S::deserialize(value) {
            return section;
        }
        let older = self.last_good().and_then(|mut contents| contents.sections.remove(S::NAME));
        let Salvaged { section, lost } = salvage::<S>(value, older.as_ref());
        self.note_damage(lost);
        self.put(&section);
        section
    }

    /// Replaces one section.
    pub fn put<S: Section>(&mut self, section: &S) {
        let value = as_json(section);
        self.is_changed |= self.contents.sections.get(S::NAME) != Some(&value);
        self.contents.sections.insert(S::NAME.to_owned(), value);
    }

    /// Writes any changes. What they replace is kept, as the last good copy or as a damaged one.
    pub fn write(&self) -> io::Result<()> {
        if !self.is_changed {
            return Ok(());
        }
        let bytes = self.contents.lay_out();
        match &self.found {
            Some(found) if self.is_damaged => self.store.write(&self.damaged_name(), found)?,
            found => self.store.write(&self.name(LAST_GOOD), found.as_ref().unwrap_or(&bytes))?,
        }
        self.store.write(&self.name("json"), &bytes)
    }

    /// Removes the file. Its last good copy goes first, or a crash between the two would bring it back.
    pub fn remove(&self) -> io::Result<()> {
        if let Some(found) = self.found.as_ref().filter(|_| self.is_damaged) {
            self.store.write(&self.damaged_name(), found)?;
        }
        self.store.remove(&self.name(LAST_GOOD))?;
        self.store.remove(&self.name("json"))
    }

    /// The file as it was before its last change.
    pub fn last_good(&self) -> Option<Contents> {
        let bytes = self.store.read(&self.name(LAST_GOOD)).ok()??;
        Contents::read(&bytes).filter(|contents| contents.version <= VERSION)
    }

    /// Marks the file as damaged, with the parts of it that are `lost`, if any are.
    pub fn note_damage(&mut self, lost: Vec<Loss>) {
        let kept = self.store.path(&self.damaged_name());
        (self.is_damaged, self.is_changed) = (true, true);
        self.troubles.push(match lost[..] {
            [] => Trouble::Recovered(kept),
            _ => Trouble::Lost { parts: lost, kept },
        });
    }

    /// The names in the store that writing or removing it can change.
    pub fn names(&self) -> [String; 2] {
        [self.name("json"), self.name(LAST_GOOD)]
    }

    fn name(&self, ending: &str) -> String {
        format!("{}.{ending}", self.stem)
    }

    /// Named after what it holds, so that one damaged file never replaces another.
    fn damaged_name(&self) -> String {
        let found = String::from_utf8_lossy(self.found.as_deref().unwrap_or_default());
        self.name(&format!("damaged-{:08x}.json", fingerprint(&found) >> 32))
    }
}

/// How the name of a last good copy ends.
pub(super) const LAST_GOOD: &str = "last-good.json";
