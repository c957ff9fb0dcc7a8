//! Wins by ship name, which the save keeps on top of those in a ship's file.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    file::Ship,
    rules::{Side, Space},
};
use crate::{
    playthrough::{Outcome, Playthrough},
    save::Section,
};

/// See the module's docs.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Wins(BTreeMap<String, u64>);

impl Section for Wins {
    const NAME: &'static str = "wins";
}

impl Wins {
    /// `ship`, with the wins under its name added to its own.
    pub fn credit(&self, ship: Ship) -> Ship {
        Ship { wins: ship.wins.saturating_add(self.0.get(&ship.name).copied().unwrap_or(0)), ..ship }
    }

    /// The change that counts a win, if `outcome` has just given a ship one.
    pub fn earned(play: &Playthrough<Space>, outcome: &Outcome<Space>) -> Option<impl Fn(&mut Self) + Send + use<>> {
        let winner = play.position().ending.filter(|_| matches!(outcome, Outcome::Played(_)))?.winner();
        let name =
            (winner == Side::Player || play.setup().enemy.is_some()).then(|| play.setup().name(winner).to_owned())?;
        Some(move |wins: &mut Self| {
            let count = wins.0.entry(name.clone()).or_default();
            *count = count.saturating_add(1);
        })
    }
}
