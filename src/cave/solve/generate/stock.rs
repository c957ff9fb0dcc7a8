//! The names and descriptions that caves are made from, in `assets/words/caves.toml`.

use serde::Deserialize;

use crate::{
    cave::file::{Chamber, Item, Name, Weight},
    document::{FromAssets, built_in_text},
    playthrough::Dice,
};

/// Those words.
pub static STOCK: FromAssets<Stock> = FromAssets::new(|| {
    toml::from_str(built_in_text("words/caves.toml").unwrap_or_default()).expect("the tests generate caves from it")
});

/// A name and a description.
type Words = (String, String);
/// The same, and the pounds that it weighs.
type Thing = (String, String, u32);

/// Lists to pick from.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stock {
    moods: Vec<String>,
    kinds: Vec<String>,
    entrances: Vec<Words>,
    rooms: Vec<Words>,
    prizes: Vec<Thing>,
    keys: Vec<Thing>,
    lights: Vec<Thing>,
    ballast: Vec<Thing>,
}

impl Stock {
    /// A cave's name, and this many rooms with no exits.
    pub fn setting(&self, rooms: usize, dice: &mut Dice) -> (String, Vec<Chamber>) {
        let name = format!("{} {}", any(&self.moods, dice), any(&self.kinds, dice));
        let chamber =
            |(name, description): Words| Chamber { name, description, dark: false, plate: None, exits: Vec::new() };
        let words = [any(&self.entrances, dice)].into_iter().chain(several(&self.rooms, rooms - 1, dice));
        (name, words.cloned().map(chamber).collect())
    }

    /// The two words of a cave's name, if it is one that [`Self::setting`] gives.
    pub fn mood_and_kind<'a>(&self, name: &'a str) -> Option<(&'a str, &'a str)> {
        let has = |words: &[String], word| words.iter().any(|known| known == word);
        name.split_once(' ').filter(|&(mood, kind)| has(&self.moods, mood) && has(&self.kinds, kind))
    }

    /// Whether a room is one of these, word for word.
    pub fn has_room(&self, room: &Chamber) -> bool {
        let mut rooms = self.entrances.iter().chain(&self.rooms);
        rooms.any(|(name, description)| *name == room.name && *description == room.description)
    }

    /// Whether a treasure is.
    pub fn has_treasure(&self, item: &Item) -> bool {
        let mut things = [&self.prizes, &self.keys, &self.lights, &self.ballast].into_iter().flatten();
        things.any(|(name, description, _)| name == item.name.written() && *description == item.description)
    }

    /// This many different things worth fetching.
    pub fn prizes(&self, count: usize, dice: &mut Dice) -> Vec<Item> {
        several(&self.prizes, count, dice).map(|thing| item(thing, 0)).collect()
    }

    /// A key, lying in a room.
    pub fn key(&self, room: usize, dice: &mut Dice) -> Item {
        item(any(&self.keys, dice), room)
    }

    /// A light, lying in a room.
    pub fn light(&self, room: usize, dice: &mut Dice) -> Item {
        Item { light: true, ..item(any(&self.lights, dice), room) }
    }

    /// Something to hold a plate down.
    pub fn ballast(&self, room: usize, dice: &mut Dice) -> Item {
        item(any(&self.ballast, dice), room)
    }
}

fn any<'a, T>(choices: &'a [T], dice: &mut Dice) -> &'a T {
    &choices[dice.below(choices.len())]
}

fn several<'a, T>(choices: &'a [T], count: usize, dice: &mut Dice) -> impl Iterator<Item = &'a T> + use<'a, T> {
    let mut shuffled: Vec<_> = choices.iter().collect();
    dice.shuffle(&mut shuffled);
    shuffled.into_iter().take(count)
}

fn item((name, description, pounds): &Thing, room: usize) -> Item {
    let (name, description) = (Name::new(name), description.clone());
    Item { name, description, weight: Weight::of(*pounds), light: false, is_goal: false, room }
}
