//! The player's best score in each cave.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use crate::{
    playthrough::StarKey,
    save::{Saved, Section},
};

/// The fewest turns of any win, under each cave's [`StarKey`].
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct FewestTurns(BTreeMap<String, u32>);

impl Section for FewestTurns {
    const NAME: &'static str = "fewest-turns";
}

impl FewestTurns {
    /// The best score in a cave. A win from before scores were kept has none.
    pub fn of(&self, key: impl Into<StarKey>) -> Option<u32> {
        self.0.get(&key.into().0?).copied()
    }

    /// Keeps a win, unless a shorter one is kept already.
    pub fn record(fewest: &mut Saved<Self>, key: &StarKey, turns: u32) {
        let is_better = fewest.of(key).is_none_or(|best| turns < best);
        if let Some(key) = key.0.clone().filter(|_| is_better) {
            fewest.edit(move |fewest| {
                let best = fewest.0.entry(key.clone()).or_insert(turns);
                *best = turns.min(*best);
            });
        }
    }
}
