//! What can be done with a file of My worlds.
//!
//! Once a file has changed, a failure to keep its place in the list is not reported.

use std::io;

use super::{
    Library, Seen,
    held::Held,
    names::{from_title, stem},
    order,
};
use crate::{meadow::file::MOST_BOARDS, open::AnyFile};

/// A file that has been deleted, and can be put back.
#[derive(Clone)]
pub struct Deleted {
    /// What it was called.
    pub name: String,
    in_bin: String,
    place: usize,
}

/// A change to a set, by its boards' places from 0.
#[derive(Clone, Copy)]
pub enum Rearrange {
    /// A board goes to another place.
    Move {
        /// Where it is.
        from: usize,
        /// Where it will be.
        to: usize,
    },
    /// The board becomes a file of its own.
    TakeOut(usize),
}

impl Library {
    /// Writes a new file, and returns its name.
    pub fn add(&self, wanted: &str, text: &str) -> io::Result<String> {
        Held::take(&self.store)?.add(wanted, text)
    }

    /// Gives a file this title if it can have one, and a name to match. Returns it as it is then.
    pub fn rename(&self, seen: &Seen, title: &str) -> io::Result<Seen> {
        let (wanted, file) = seen.titled(title).ok_or_else(|| io::Error::other(say!(workshop_error_bad_name)))?;
        let held = Held::take_with(&self.store, &[seen])?;
        if file.title().is_some() {
            held.write(&seen.name, file.text())?;
        }
        let name = held.rename(&seen.name, &wanted)?;
        drop(held);
        _ = order::follow(&self.store, &seen.name, &name);
        Ok(Seen { name, file: Ok(file) })
    }

    /// Puts a copy after a file, with a title to tell it by, and returns its name.
    pub fn duplicate(&self, seen: &Seen) -> io::Result<String> {
        let file = seen.file.clone().map_err(io::Error::other)?;
        let title = say!(workshop_copy_title, title = file.shown_title().unwrap_or_else(|| stem(&seen.name).into()));
        let (wanted, copy) = seen.titled(&title).unwrap_or((seen.name.clone(), file));
        let name = self.add(&wanted, copy.text())?;
        let after_it = |order: &[String]| order.iter().position(|other| *other == seen.name).map_or(0, |at| at + 1);
        _ = order::move_to(&self.store, &name, after_it);
        Ok(name)
    }

    /// Moves a file to this place in the order, or as near as there is.
    pub fn move_to(&self, name: &str, place: usize) -> io::Result<()> {
        order::move_to(&self.store, name, |_| place)
    }

    /// Moves a file to the bin.
    pub fn delete(&self, seen: &Seen) -> io::Result<Deleted> {
        let place = self.place_of(&seen.name).unwrap_or(0);
        let in_bin = Held::take_with(&self.store, &[seen])?.delete(&seen.name)?;
        Ok(Deleted { name: seen.name.clone(), in_bin, place })
    }

    /// Puts a file back where it was, and returns its name.
    pub fn restore(&self, deleted: &Deleted) -> io::Result<String> {
        let name = Held::take(&self.store)?.restore(&deleted.in_bin, &deleted.name)?;
        _ = self.move_to(&name, deleted.place);
        Ok(name)
    }

    /// Puts a board at the end of a set, or starts a set with it and another board.
    /// Returns the set's name, and how many boards it has.
    pub fn join(&self, board: &Seen, other: &Seen) -> io::Result<(String, usize)> {
        let held = Held::take_with(&self.store, &[board, other])?;
        let (name, boards) = match (board.file.clone(), other.file.clone()) {
            (Ok(AnyFile::World(board)), Ok(AnyFile::Set(set))) => (other.name.clone(), [&set.0[..], &[board]].concat()),
            (Ok(AnyFile::World(board)), Ok(AnyFile::World(other))) => {
                (held.free_name(&format!("{}.txt", say!(workshop_new_set_name))), vec![board, other])
            }
            _ => return Err(io::Error::other(say!(workshop_error_not_a_board))),
        };
        let length = boards.len();
        if length > MOST_BOARDS {
            return Err(io::Error::other(say!(workshop_error_set_is_full, most = MOST_BOARDS)));
        }
        held.write_set(&name, boards).map(|()| (name, length))
    }

    /// Changes a set.
    pub fn rearrange(&self, set: &Seen, change: Rearrange) -> io::Result<()> {
        let (Rearrange::Move { from, .. } | Rearrange::TakeOut(from)) = change;
        let mut boards = match &set.file {
            Ok(AnyFile::Set(file)) if from < file.0.len() => file.0.clone(),
            _ => return Err(io::Error::other(say!(workshop_error_no_such_board))),
        };
        let (board, held) = (boards.remove(from), Held::take_with(&self.store, &[set])?);
        match change {
            Rearrange::Move { to, .. } => boards.insert(to.min(boards.len()), board),
            Rearrange::TakeOut(_) => {
                let stem = board.title.as_deref().and_then(from_title).or_else(|| from_title(&say!(workshop_untitled)));
                let wanted = format!("{}.txt", stem.unwrap_or_default());
                if self.copy_of(&AnyFile::World(board.clone()), &wanted).is_none() {
                    held.add(&wanted, board.text())?;
                }
            }
        }
        held.write_set(&set.name, boards)
    }
}
