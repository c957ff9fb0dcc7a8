//! The best that the player has done on each board and cave.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    playthrough::StarKey,
    save::{Progress, Section, merge_entries},
};

/// The most stars earned under each [`StarKey`]. Any win earns one.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Stars(BTreeMap<String, u8>);

impl Section for Stars {
    const NAME: &'static str = "stars";
}

impl Progress for Stars {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.0, theirs.0, u8::max);
    }
}

impl Stars {
    /// The stars earned on a game, which are none until it has been won.
    pub fn of(&self, key: impl Into<StarKey>) -> u8 {
        key.into().0.map_or(0, |key| self.under(&key))
    }

    /// The stars under `key`.
    pub fn under(&self, key: &str) -> u8 {
        self.0.get(key).map_or(0, |&stars| stars.min(3))
    }

    /// What follows `prefix` in each key that has a star.
    pub fn won_under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(|(_, stars)| **stars > 0).filter_map(move |(key, _)| key.strip_prefix(prefix))
    }

    /// Keeps a win, unless a better one is kept already.
    pub fn award(&mut self, key: &str, stars: u8) {
        self.0.insert(key.to_owned(), self.under(key).max(stars));
    }
}
