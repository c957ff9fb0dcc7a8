//! Saves a board that has been edited.

use std::io;

use super::{
    Library, Seen,
    held::Held,
    names::{from_title, listed},
    order,
};
use crate::{meadow::file::WorldFile, open::AnyFile};

/// The file that a board came from, as the editor last read or wrote it.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// What it is called.
    pub name: String,
    /// What it held.
    pub board: WorldFile,
}

impl Origin {
    /// That of whatever is edited from this file, if it is a board.
    pub fn of(seen: Seen) -> Option<Self> {
        let Ok(AnyFile::World(board)) = seen.file else { return None };
        Some(Self { name: seen.name, board })
    }
}

/// What came of saving a board.
#[derive(Debug)]
pub enum Saving {
    /// It is saved.
    Done {
        /// Its file.
        origin: Origin,
        /// How many sets held the board, and have followed it.
        sets: io::Result<usize>,
    },
    /// Nothing was written, because that would replace this.
    InTheWay(Seen),
}

impl Library {
    /// Saves `board`. It replaces only its `origin`, if that is unchanged, or a file that the player has `given_up`.
    pub fn save(&self, board: &WorldFile, origin: Option<&Origin>, given_up: Option<&Seen>) -> io::Result<Saving> {
        // A damaged save may name any file at all.
        let origin = origin.filter(|origin| !origin.name.contains(['/', '\\', ':']));
        let (board, held) = (as_written(board)?, Held::take(&self.store)?);
        let own = origin.filter(|origin| self.read(&origin.name) == Ok(AnyFile::World(origin.board.clone())));
        let name = self.name_for(&board, origin);
        let there = self.look_at(&name);
        let is_in_the_way = self.has(&name) && own.is_none_or(|own| own.name != name);
        if is_in_the_way && given_up != Some(&there) && there.file != Ok(AnyFile::World(board.clone())) {
            return Ok(Saving::InTheWay(there));
        }
        // Where letter case does not count, the two names may be one file, so the old one goes first.
        let binned = own
            .filter(|own| own.name != name)
            .map(|own| held.delete(&own.name).map(|in_bin| (in_bin, own)))
            .transpose()?;
        if let Err(error) = held.write(&name, board.text()) {
            binned.into_iter().for_each(|(in_bin, own)| _ = held.restore(&in_bin, &own.name));
            return Err(error);
        }
        let sets = own.map_or(Ok(0), |own| self.revise_sets(&held, &own.board, &board));
        drop(held);
        own.into_iter().for_each(|own| _ = order::follow(&self.store, &own.name, &name));
        Ok(Saving::Done { origin: Origin { name, board }, sets })
    }

    /// A board keeps its file until it gets a new title. One with neither takes the first free number.
    fn name_for(&self, board: &WorldFile, origin: Option<&Origin>) -> String {
        let file_name = |title: &str| from_title(title).map(|stem| format!("{stem}.txt"));
        let titled = board.title.as_deref().and_then(file_name);
        let mut names =
            (1..).map_while(|number: u32| file_name(&say!(workshop_new_board_name, number = number.to_string())));
        let numbered = || names.find(|name| !self.has(name));
        match origin.filter(|origin| self.has(&origin.name)) {
            Some(origin) if origin.board.title == board.title || titled.is_none() => origin.name.clone(),
            _ => titled.or_else(numbered).unwrap_or_default(),
        }
    }

    /// Puts `new` in place of `old` in every set that has it, and returns how many sets that was.
    fn revise_sets(&self, held: &Held, old: &WorldFile, new: &WorldFile) -> io::Result<usize> {
        // A set lays a board's text out in its own way, so it is the boards that are compared.
        let is_old = |board: &WorldFile| **board == **old;
        let mut revised = 0;
        for name in listed(&self.store).into_iter().filter(|_| !is_old(new)) {
            if let Ok(AnyFile::Set(set)) = self.read(&name)
                && set.0.iter().any(is_old)
            {
                let boards = set.0.iter().map(|board| if is_old(board) { new } else { board });
                held.write_set(&name, boards.cloned().collect())?;
                revised += 1;
            }
        }
        Ok(revised)
    }
}

/// A board keeps its own text, remarks and all, if that reads back as the board.
fn as_written(board: &WorldFile) -> io::Result<WorldFile> {
    let text = format!("{}\n", board.text().strip_suffix('\n').unwrap_or(board.text()));
    match AnyFile::skim_text(&text) {
        Ok(AnyFile::World(read)) if *read == **board => Ok(read),
        _ => WorldFile::parse(&(**board).to_string()).map_err(io::Error::other),
    }
}
