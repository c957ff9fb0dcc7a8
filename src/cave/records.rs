//! The player's best score in each cave.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use crate::{
    playthrough::Source,
    save::{Saved, Section},
};

/// The fewest turns of any win, under each cave's [`Source::star_key`].
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct FewestTurns(BTreeMap<String, u32>);

impl Section for FewestTurns {
    const NAME: &'static str = "fewest-turns";
}

impl FewestTurns {
    /// The best score in the cave from `source`. A win from before scores were kept has none.
    pub fn of(&self, source: &Source) -> Option<u32> {
        self.0.get(&source.star_key()?).copied()
    }

    /// Keeps a win, unless a shorter one is kept already.
    pub fn record(fewest: &mut Saved<Self>, source: &Source, turns: u32) {
        let is_better = fewest.of(source).is_none_or(|best| turns < best);
        if let Some(key) = source.star_key().filter(|_| is_better) {
            fewest.edit(move |fewest| {
                let best = fewest.0.entry(key.clone()).or_insert(turns);
                *best = turns.min(*best);
            });
        }
    }
}
