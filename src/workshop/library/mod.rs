//! My worlds as a folder: its files, their order, and the ways to change them. None of those loses anything.

mod names;
pub mod travel;

use std::{collections::HashMap, io, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
pub use names::{as_typed, ending, from_title, stem};
use serde::{Deserialize, Serialize};

use crate::{
    document::{Problems, decode},
    meadow::file::{BoardSet, WorldFile},
    open::AnyFile,
    platform::{Store, files::true_path},
    playthrough::Source,
    save::{Saved, Section},
};

/// Where the files are in the store.
pub const FOLDER: &str = "worlds";
/// Where deleted ones go.
const BIN: &str = "deleted";
const ENDINGS: [&str; 3] = ["txt", "toml", "csv"];

/// The names of the files, as the player last arranged them.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangement {
    order: Vec<String>,
}

impl Section for Arrangement {
    const NAME: &'static str = "worlds";
}

impl Arrangement {
    /// The names of all the files in the folder. Those that are newer than the arrangement come first.
    pub fn names(&self, store: &Store) -> Vec<String> {
        let places: HashMap<_, _> = self.order.iter().zip(0..).collect();
        let mut names = store.list(FOLDER);
        names.retain(|name| ENDINGS.contains(&ending(name).to_lowercase().as_str()));
        names.sort_by_key(|name| places.get(name).copied());
        names
    }
}

/// Where the player can find the file with this name.
pub fn path_of(store: &Store, name: &str) -> PathBuf {
    store.path(&stored(name))
}

fn stored(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

/// A file that has been deleted, and can be put back.
#[derive(Clone)]
pub struct Deleted {
    /// What it was called.
    pub name: String,
    in_bin: String,
    place: usize,
}

/// The folder, in the window.
#[derive(SystemParam)]
pub struct Library<'w> {
    store: Res<'w, Store>,
    arrangement: Saved<'w, Arrangement>,
}

impl Library<'_> {
    /// The names of its files, in order.
    pub fn names(&self) -> Vec<String> {
        self.arrangement.names(&self.store)
    }

    /// Where a file is. The empty name is the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        path_of(&self.store, name)
    }

    /// Whether there is such a file.
    pub fn has(&self, name: &str) -> bool {
        self.store.has(&stored(name))
    }

    /// What a file holds.
    pub fn read(&self, name: &str) -> Result<AnyFile, Problems> {
        AnyFile::read(&self.path(name))
    }

    /// Where in the order a file is, from 0.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.names().iter().position(|other| other == name)
    }

    /// The name of the file that `source` stands for, if that is one of these.
    pub fn name_of(&self, source: &Source) -> Option<String> {
        let Source::File { name, path: Some(path) } = source else { return None };
        (true_path(&self.path(name)).to_string_lossy() == *path).then(|| name.clone())
    }

    /// The file that holds just what `file` does, under the name `wanted` or a numbered one.
    pub fn copy_of(&self, file: &AnyFile, wanted: &str) -> Option<String> {
        let mut taken = names::numbered(wanted).take_while(|name| self.has(name));
        taken.find(|name| self.read(name).is_ok_and(|kept| kept == *file))
    }

    /// The name `wanted`, with a number if another file has it.
    pub fn free_name(&self, wanted: &str) -> String {
        self.free_name_in(FOLDER, wanted)
    }

    fn free_name_in(&self, folder: &str, wanted: &str) -> String {
        names::numbered(wanted).find(|name| !self.store.has(&format!("{folder}/{name}"))).unwrap_or_default()
    }

    /// Writes a file, in place of any that has its name.
    pub fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        // Writing makes a file the newest, which must not move it.
        let order = self.names();
        self.store.write(&stored(name), text.as_bytes())?;
        self.arrange(order);
        Ok(())
    }

    /// Writes a new file, and returns its name.
    pub fn add(&mut self, wanted: &str, text: &str) -> io::Result<String> {
        let name = self.free_name(wanted);
        self.write(&name, text).map(|()| name)
    }

    /// Makes a file hold these boards. One that has words of its own, which a set has no place for, is binned first.
    pub fn write_set(&mut self, name: &str, boards: Vec<WorldFile>) -> io::Result<()> {
        let text = BoardSet(boards).to_string();
        decode(text.as_bytes()).map_err(io::Error::other)?;
        if let Ok(AnyFile::Set(old)) = self.read(name)
            && old.text() != (*old).to_string()
        {
            self.store.write(&format!("{BIN}/{}", self.free_name_in(BIN, name)), old.text().as_bytes())?;
        }
        self.write(name, &text)
    }

    /// Puts `new` in place of `old` in every set that has it, and returns how many sets that was.
    pub fn revise_sets(&mut self, old: &WorldFile, new: &WorldFile) -> io::Result<usize> {
        let mut revised = 0;
        for name in self.names() {
            let Ok(AnyFile::Set(set)) = self.read(&name) else { continue };
            // A set lays a board's text out in its own way, so it is the boards that are compared.
            let is_old = |board: &WorldFile| **board == **old;
            if set.0.iter().any(is_old) && !is_old(new) {
                let boards = set.0.iter().map(|board| if is_old(board) { new } else { board });
                self.write_set(&name, boards.cloned().collect())?;
                revised += 1;
            }
        }
        Ok(revised)
    }

    /// Gives a file another name, in place of any that has it.
    pub fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let others = self.names().into_iter().filter(|other| other == name || other != new_name);
        let order = others.map(|other| if other == name { new_name.to_owned() } else { other }).collect();
        self.store.rename(&stored(name), &stored(new_name))?;
        self.arrange(order);
        Ok(())
    }

    /// Moves a file to this place in the order, or as near as there is.
    pub fn move_to(&mut self, name: &str, place: usize) {
        let mut order = self.names();
        order.retain(|other| other != name);
        order.insert(place.min(order.len()), name.to_owned());
        self.arrange(order);
    }

    /// Moves a file to the bin.
    pub fn delete(&mut self, name: &str) -> io::Result<Deleted> {
        let (place, in_bin) = (self.place_of(name).unwrap_or(0), format!("{BIN}/{}", self.free_name_in(BIN, name)));
        self.store.rename(&stored(name), &in_bin)?;
        Ok(Deleted { name: name.to_owned(), in_bin, place })
    }

    /// Puts a file back where it was, and returns its name.
    pub fn restore(&mut self, deleted: &Deleted) -> io::Result<String> {
        let name = self.free_name(&deleted.name);
        self.store.rename(&deleted.in_bin, &stored(&name))?;
        self.move_to(&name, deleted.place);
        Ok(name)
    }

    fn arrange(&mut self, order: Vec<String>) {
        self.arrangement.replace("order", move |arrangement| arrangement.order.clone_from(&order));
    }
}
