//! Wins by ship name, which the save keeps on top of those in a ship's file.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    file::Ship,
    rules::{Side, Space},
};
use crate::{
    playthrough::Record,
    save::{Progress, Section, merge_entries},
};

/// See the module's docs.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Wins(BTreeMap<String, u64>);

impl Section for Wins {
    const NAME: &'static str = "wins";
}

impl Progress for Wins {
    fn merge(&mut self, theirs: Self) {
        merge_entries(&mut self.0, theirs.0, u64::max);
    }
}

impl Wins {
    /// `ship`, with the wins under its name added to its own.
    pub fn credit(&self, ship: Ship) -> Ship {
        Ship { wins: ship.wins.saturating_add(self.0.get(&ship.name).copied().unwrap_or(0)), ..ship }
    }

    /// Counts the win of whichever ship has won `game`, if one has.
    pub fn enter(&mut self, game: &Record<Space>) {
        let winner = game.position().ending.map(|ending| ending.winner());
        if let Some(winner) = winner.filter(|&winner| winner == Side::Player || game.setup.enemy.is_some()) {
            let count = self.0.entry(game.setup.name(winner).to_owned()).or_default();
            *count = count.saturating_add(1);
        }
    }
}
