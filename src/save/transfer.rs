//! All of a player's progress as one file, to carry between a desktop and a browser. Bringing one in only ever adds.

use std::{collections::BTreeMap, io};

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    file::VERSION,
    finished::Finished,
    opened::Save,
    progress::{Progress, Sheet},
    saved_game::{SavedGame, slot_for},
    trouble::Loss,
};
use crate::playthrough::Game;

/// No such file may hold more bytes than this.
pub const MOST_BYTES: u64 = 64 << 20;

/// What the file holds.
#[derive(Serialize, Deserialize)]
pub struct Export {
    /// The version of the save that it comes from.
    #[serde(rename = "mosca-progress")]
    version: u64,
    /// The sections that are progress.
    pub sections: Sheet,
    /// The sections of each game's file, by its slot.
    games: BTreeMap<String, Map<String, Value>>,
    /// The text of each file in My worlds, by its name.
    pub worlds: BTreeMap<String, String>,
}

/// Why a file cannot be brought in.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    /// It is past the limit.
    #[error("{}", say!(save_import_too_large))]
    TooLarge,
    /// It is something else, or damaged.
    #[error("{}", say!(save_import_foreign))]
    Foreign(#[from] serde_json::Error),
    /// Its version is not known yet.
    #[error("{}", say!(save_import_newer))]
    Newer,
}

/// The parts of the save that travel. Each is added by the plugin that owns it.
#[derive(Resource, Clone, Default)]
pub struct Luggage {
    sections: Vec<Part>,
    games: Vec<Part>,
}

#[derive(Clone, Copy)]
struct Part {
    pack: fn(&mut Save, &mut Export),
    /// Merges an export into a save whose sections were these, and names whatever was too damaged to come.
    unpack: fn(&Export, &Sheet, &mut Save) -> io::Result<Vec<Loss>>,
}

impl Luggage {
    pub(super) fn add_section<S: Progress>(&mut self) {
        self.sections.push(Part {
            pack: |save, export| export.sections.put(&save.section::<S>()),
            unpack: |export, own, save| {
                save.edit(|section| *section = S::merged(own, &export.sections));
                Ok(export.sections.damage::<S>())
            },
        });
    }

    pub(super) fn add_games<G: Game>(&mut self) {
        self.games.push(Part { pack: pack_games::<G>, unpack: |export, _, save| unpack_games::<G>(export, save) });
    }

    /// Sections come first, since they say which games have ended.
    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.sections.iter().chain(&self.games)
    }
}

impl Export {
    /// All of `save` that travels, with no worlds yet.
    pub fn of(save: &mut Save, luggage: &Luggage) -> Self {
        let mut export =
            Self { version: VERSION, sections: Sheet::default(), games: BTreeMap::new(), worlds: BTreeMap::new() };
        luggage.parts().for_each(|part| (part.pack)(save, &mut export));
        export
    }

    /// Reads a file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Unfit> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Unfit::TooLarge);
        }
        let export: Self = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)?;
        if export.version > VERSION { Err(Unfit::Newer) } else { Ok(export) }
    }

    /// The file's text, and the names of the worlds that it leaves out, largest first, to stay within the limit.
    pub fn into_text(mut self) -> io::Result<(String, Vec<String>)> {
        let mut excess = (serde_json::to_string(&self)?.len() as u64).saturating_sub(MOST_BYTES);
        let mut left_out = Vec::new();
        while excess > 0 {
            let largest = self.worlds.iter().max_by_key(|(_, text)| text.len()).map(|(name, _)| name.clone());
            let (name, text) = largest.and_then(|name| self.worlds.remove_entry(&name)).ok_or_else(too_large)?;
            excess = excess.saturating_sub(serde_json::to_string(&text)?.len() as u64);
            left_out.push(name);
        }
        Ok((serde_json::to_string(&self)?, left_out))
    }

    /// Adds its sections and its games to `save`, and names whatever was too damaged to come.
    pub fn add_to(&self, save: &mut Save, luggage: &Luggage) -> io::Result<Vec<String>> {
        let own = save.sheet();
        let damage: io::Result<Vec<_>> = luggage.parts().map(|part| (part.unpack)(self, &own, save)).collect();
        Ok(damage?.iter().flatten().map(Loss::to_string).collect())
    }
}

fn too_large() -> io::Error {
    io::Error::other(Unfit::TooLarge)
}

fn pack_games<G: Game>(save: &mut Save, export: &mut Export) {
    for game in save.games::<G>() {
        let (slot, mut sheet) = (game.slot.clone(), Sheet::default());
        sheet.put(&Some(game));
        export.games.insert(slot, sheet.0);
    }
}

fn unpack_games<G: Game>(export: &Export, save: &mut Save) -> io::Result<Vec<Loss>> {
    let is_a_slot = |slot: &str| {
        slot.len() <= 64 && slot.starts_with(G::NAME) && slot.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let (mut games, mut damaged) = (save.games::<G>(), Vec::new());
    for (slot, sections) in export.games.iter().filter(|(slot, _)| is_a_slot(slot)) {
        let Some(json) = sections.get(G::NAME) else { continue };
        let Ok(theirs) = SavedGame::<G>::deserialize(json) else {
            damaged.push(Loss::game(json));
            continue;
        };
        // Its result has come in the export's sections.
        let theirs = SavedGame { slot: slot.clone(), result: None, ..theirs };
        save.note_finished_run(&theirs);
        let kept = match games.iter().position(|own| own.is(&theirs.game.setup, &theirs.source)) {
            Some(own) if !theirs.game.is_further_than(&games[own].game) => continue,
            Some(own) => SavedGame { slot: games.remove(own).slot, ..theirs },
            None if games.iter().any(|own| own.slot == theirs.slot) => {
                SavedGame { slot: slot_for::<G>(&theirs.game.setup, &theirs.source), ..theirs }
            }
            None => theirs,
        };
        save.put_game(&kept)?;
        games.push(kept);
    }
    let finished: Finished = save.section();
    let mut ended_elsewhere = games.iter().filter(|saved| !saved.game.is_over() && finished.has_ended(saved));
    ended_elsewhere.try_for_each(|saved| save.drop_game::<G>(&saved.slot, saved.played))?;
    Ok(damaged)
}
