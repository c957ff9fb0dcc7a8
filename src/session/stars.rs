//! The best that the player has done on each board and cave.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    playthrough::Source,
    save::{Saved, Section},
};

/// The most stars earned under each [`Source::star_key`]. Any win earns one.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Stars(BTreeMap<String, u8>);

impl Section for Stars {
    const NAME: &'static str = "stars";
}

impl Stars {
    /// The stars earned on the game from `source`, which are none until it has been won.
    pub fn of(&self, source: &Source) -> u8 {
        source.star_key().map_or(0, |key| self.under(&key))
    }

    /// The stars under `key`.
    pub fn under(&self, key: &str) -> u8 {
        self.0.get(key).map_or(0, |&stars| stars.min(3))
    }

    /// Keeps a win, unless a better one is kept already.
    pub fn award(best: &mut Saved<Self>, source: &Source, stars: u8) {
        if let Some(key) = source.star_key().filter(|key| best.under(key) < stars) {
            best.edit(move |best| _ = best.0.insert(key.clone(), best.under(&key).max(stars)));
        }
    }
}
