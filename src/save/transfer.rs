//! All of a player's progress as one file, to carry between a desktop and a browser.
//!
//! Bringing one in only ever adds: the best of each record, and every game and file that is not here yet.

use std::{
    collections::{BTreeMap, HashSet},
    io,
};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{file::VERSION, opened::Save};
use crate::platform::Store;

/// No such file may hold more bytes than this.
pub const MOST_BYTES: u64 = 64 << 20;

/// The sections that are progress. The others are choices that belong to one machine.
const PROGRESS: [&str; 11] =
    ["stars", "fewest-turns", "hint-free", "hints", "wins", "records", "races", "days", "endless", "voyage", "earned"];
/// Of two numbers under one of these names, the lower is the better.
const LEAST_IS_BEST: [&str; 3] = ["fewest-turns", "fewest_turns", "fewest_days"];
/// Each entry under these tells of one game, so two are never mixed.
const WHOLE_ENTRIES: [[&str; 2]; 2] = [["races", "days"], ["days", "wins"]];

/// What the file holds.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    /// The version of the save that it comes from.
    #[serde(rename = "mosca-progress")]
    version: u64,
    sections: Map<String, Value>,
    /// The sections of each game's file, by its slot.
    games: BTreeMap<String, Map<String, Value>>,
    /// The text of each file in My worlds, by its name.
    pub worlds: BTreeMap<String, String>,
}

/// Why a file cannot be brought in.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    /// It is past the limit.
    #[error("The file is larger than the limit of 64 MiB.")]
    TooLarge,
    /// It is something else, or damaged.
    #[error("This is not a file that Export made, or it has been cut short: {0}.")]
    Foreign(#[from] serde_json::Error),
    /// Its version is not known yet.
    #[error("This progress comes from a newer release of Mosca. Update to bring it in.")]
    Newer,
}

impl Progress {
    /// That in `store`, with these `worlds`.
    pub fn of(store: &Store, worlds: BTreeMap<String, String>) -> io::Result<Self> {
        let mut save = Save::open_to_read(store)?;
        let games =
            save.slots().into_iter().filter_map(|slot| Some((slot.clone(), save.raw_game(&slot).ok()?))).collect();
        let mut sections = save.raw_sections().clone();
        sections.retain(|name, _| PROGRESS.contains(&name.as_str()));
        Ok(Self { version: VERSION, sections, games, worlds })
    }

    /// Reads a file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Unfit> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Unfit::TooLarge);
        }
        let progress: Self = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)?;
        if progress.version > VERSION { Err(Unfit::Newer) } else { Ok(progress) }
    }

    /// Adds its records and its games to the save in `store`.
    pub fn add_to(&self, store: &Store) -> io::Result<()> {
        let mut save = Save::open(store)?;
        for (name, theirs) in self.sections.iter().filter(|(name, _)| PROGRESS.contains(&name.as_str())) {
            merge(save.raw_sections().entry(name).or_insert(Value::Null), theirs, &[name]);
        }
        let is_a_slot = |slot: &str| slot.len() <= 64 && slot.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let played = |game: &Map<String, Value>| game.values().find_map(|game| game["played"].as_u64());
        for (slot, theirs) in self.games.iter().filter(|(slot, _)| is_a_slot(slot)) {
            if played(theirs) > played(&save.raw_game(slot)?) {
                save.put_raw_game(slot, theirs.clone())?;
            }
        }
        save.commit()
    }
}

/// Makes `own` the better of itself and `theirs`. Both are at this `path` in the save.
fn merge(own: &mut Value, theirs: &Value, path: &[&str]) {
    match (&mut *own, theirs) {
        (Value::Null, _) => own.clone_from(theirs),
        _ if WHOLE_ENTRIES.iter().any(|whole| path.len() > whole.len() && path.starts_with(whole)) => {}
        (Value::Object(own), Value::Object(theirs)) => {
            for (name, theirs) in theirs {
                merge(own.entry(name).or_insert(Value::Null), theirs, &[path, &[name]].concat());
            }
        }
        (Value::Array(own), Value::Array(theirs)) => {
            let known: HashSet<_> = own.iter().cloned().collect();
            own.extend(theirs.iter().filter(|item| !known.contains(item)).cloned());
        }
        (Value::Bool(own), Value::Bool(theirs)) => *own |= theirs,
        (Value::Number(own), Value::Number(theirs)) => {
            let prefers_less = path.iter().any(|name| LEAST_IS_BEST.contains(name));
            if own.as_u64().zip(theirs.as_u64()).is_some_and(|(own, theirs)| (theirs < own) == prefers_less) {
                own.clone_from(theirs);
            }
        }
        _ => {}
    }
}
