//! Which pictures show what a room's words describe. `assets/art/cave/scenery.toml` says what each one stands for.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    cave::file::{Cave, Chamber, Exit, Way},
    document::{FromAssets, built_in_text},
    playthrough::fingerprint,
};

static CATALOGUE: FromAssets<Catalogue> = FromAssets::new(|| {
    let text = built_in_text("art/cave/scenery.toml").unwrap_or_default();
    toml::from_str(text).inspect_err(|error| warn!("cannot read the caves' scenery: {error}")).unwrap_or_default()
});

/// The pictures of one room, as paths under `assets/art`.
#[derive(Debug, PartialEq)]
pub struct Decor {
    /// Its walls and floor.
    pub backdrop: String,
    /// What stands against the back wall, the main thing first.
    pub props: Vec<String>,
    /// The exits that have a picture of their own.
    pub exits: Vec<(Way, String)>,
}

impl Decor {
    /// What the catalogue settles for this room, and for the rest what its words suggest.
    pub fn of(cave: &Cave, room: usize) -> Self {
        let chamber = &cave.rooms[room];
        let settled_cave = CATALOGUE.caves.get(&cave.name);
        let settled = settled_cave.and_then(|settled| settled.rooms.get(&chamber.name));
        let backdrop = (settled.and_then(|settled| settled.backdrop.as_deref()))
            .or(settled_cave.map(|settled| settled.backdrop.as_str()))
            .or_else(|| CATALOGUE.backdrops.named_in(&chamber.name).first().copied());
        let props = match settled {
            Some(settled) => settled.props.iter().map(String::as_str).collect(),
            None => props_named_in(chamber),
        };
        let exit_art = |exit: &Exit| {
            let settled = settled.and_then(|settled| settled.exits.get(exit.way.id()));
            let art = settled.map(String::as_str).or_else(|| crossing(chamber, exit))?;
            Some((exit.way, format!("cave/exit/{art}")))
        };
        Self {
            backdrop: backdrop.map_or_else(|| bare_rock(cave, room), |art| format!("cave/backdrop/{art}")),
            props: props.iter().map(|art| format!("cave/prop/{art}")).collect(),
            exits: chamber.exits.iter().filter_map(exit_art).collect(),
        }
    }

    /// The picture of the exit that goes this way, if it has one of its own.
    pub fn exit(&self, way: Way) -> Option<&str> {
        self.exits.iter().find(|(own, _)| *own == way).map(|(_, art)| art.as_str())
    }
}

/// Every prop that a room's words stand for: those of its name first, and then in the order of its description.
pub fn props_named_in(room: &Chamber) -> Vec<&'static str> {
    CATALOGUE.props.named_in(&words_of(room))
}

fn words_of(room: &Chamber) -> String {
    format!("{} {}", room.name, room.description)
}

/// A frail way to the east or west is the bridge or the plank that its room speaks of.
fn crossing(room: &Chamber, exit: &Exit) -> Option<&'static str> {
    let is_crossing = exit.frail.is_some() && matches!(exit.way, Way::East | Way::West);
    is_crossing.then(|| CATALOGUE.crossings.named_in(&words_of(room)).first().copied())?
}

/// The backdrop of a room whose words suggest none.
fn bare_rock(cave: &Cave, room: usize) -> String {
    if room == cave.start {
        return "cave/room-start".to_owned();
    }
    format!("cave/room-{}", (fingerprint(&cave.rooms[room].name) >> 16) % 4)
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Catalogue {
    backdrops: Vocabulary,
    props: Vocabulary,
    crossings: Vocabulary,
    caves: BTreeMap<String, SettledCave>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SettledCave {
    backdrop: String,
    rooms: BTreeMap<String, SettledRoom>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SettledRoom {
    backdrop: Option<String>,
    props: Vec<String>,
    #[serde(default)]
    exits: BTreeMap<String, String>,
}

/// Pictures, each with the words that it stands for, between spaces.
#[derive(Default, Deserialize)]
struct Vocabulary(BTreeMap<String, String>);

impl Vocabulary {
    /// The pictures that `text` names, each once, in its order. "No boat" names none.
    fn named_in(&self, text: &str) -> Vec<&str> {
        let text = text.to_lowercase();
        let (mut named, mut previous) = (Vec::new(), "");
        for word in text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
            let before = std::mem::replace(&mut previous, word);
            if before == "no" {
                continue;
            }
            let forms = [&format!("{before}-{word}"), word, word.strip_suffix('s').unwrap_or(word)];
            let art = forms.into_iter().find_map(|form| self.picture_for(form));
            named.extend(art.filter(|art| !named.contains(art)));
        }
        named
    }

    fn picture_for(&self, word: &str) -> Option<&str> {
        self.0.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|(art, _)| art.as_str())
    }
}
