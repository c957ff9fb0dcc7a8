//! A set that is being played: where each of its boards comes from, and which is next.

use crate::{
    meadow::{file::SetFile, rules::Meadow},
    playthrough::{Source, StarKey},
    session::{Begin, Stars},
};

/// The name of a set that has no file, in every language.
const PASTED: &str = "Pasted set";

/// A set, and what it is called.
#[derive(Clone, PartialEq)]
pub struct NamedSet {
    /// That of its file, without the ending. It is saved, so the player reads [`NamedSet::shown_name`].
    pub name: String,
    /// Its boards.
    pub file: SetFile,
}

impl NamedSet {
    /// The set in `file`, which came from `source`.
    pub fn new(file: SetFile, source: &Source) -> Self {
        let name = match source {
            Source::File { name, .. } => name.rsplit_once('.').map_or(&**name, |(stem, _)| stem),
            _ => PASTED,
        };
        Self { name: name.to_owned(), file }
    }

    /// Its name as the player reads it.
    pub fn shown_name(&self) -> String {
        if self.name == PASTED { say!(file_pasted_set) } else { self.name.clone() }
    }

    /// The set that a game from `source` is part of, and its place there.
    pub fn around(source: &Source) -> Option<(Self, usize)> {
        let Source::SetBoard { name, number, set } = source else { return None };
        Some((Self { name: name.clone(), file: SetFile::parse(set).ok()? }, *number))
    }

    /// What plays the board with this number, if there is one.
    pub fn board(&self, number: usize) -> Option<Begin<Meadow>> {
        let source = Source::SetBoard { name: self.name.clone(), number, set: self.file.shared_text() };
        Some(Begin { setup: self.file.0.get(number)?.clone(), source })
    }

    /// The first board that has yet to be won, or else the first of all.
    pub fn first_unwon(&self, stars: &Stars) -> usize {
        self.file.0.iter().position(|board| stars.of(StarKey::own::<Meadow>(board)) == 0).unwrap_or(0)
    }
}
