//! The player's best score in each cave.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use crate::{
    playthrough::StarKey,
    save::{Progress, Section, merge_entries},
};

/// The fewest turns of any win, under each cave's [`StarKey`].
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct FewestTurns(BTreeMap<String, u32>);

impl Section for FewestTurns {
    const NAME: &'static str = "fewest-turns";
}

impl Progress for FewestTurns {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.0, theirs.0, u32::min);
    }
}

impl FewestTurns {
    /// The best score in a cave. A win from before scores were kept has none.
    pub fn of(&self, key: impl Into<StarKey>) -> Option<u32> {
        self.0.get(&key.into().0?).copied()
    }

    /// Keeps a win, unless a shorter one is kept already.
    pub fn record(&mut self, key: String, turns: u32) {
        self.merge(Self([(key, turns)].into()));
    }
}
