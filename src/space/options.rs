//! The choices that are made before a game, on the command line or in the hangar.

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    file::{Ship, SystemFile},
    records::Wins,
    rules::{Mission, Temper},
};
use crate::save::Section;

/// The ships and the rules to play with. The save keeps the hangar's last choice.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SpaceOptions {
    /// The player's ship, with only its file's wins.
    pub player: Ship,
    /// The enemy's, likewise.
    pub enemy: Ship,
    /// Whether the enemy stays at home.
    pub solo: bool,
    /// Whether the game is an Expedition.
    pub expedition: bool,
    /// The enemy's temper on an Expedition.
    pub temper: Temper,
}

impl Default for SpaceOptions {
    fn default() -> Self {
        Self { player: Ship::hawking(), enemy: Ship::fenrir(), solo: false, expedition: true, temper: Temper::Gentle }
    }
}

impl Section for SpaceOptions {
    const NAME: &'static str = "hangar";
}

impl SpaceOptions {
    /// The game that these options would give in `system`.
    pub fn mission(&self, system: SystemFile, wins: &Wins) -> Mission {
        Mission {
            system,
            player: wins.credit(self.player.clone()),
            enemy: (!self.solo).then(|| wins.credit(self.enemy.clone())),
            expedition: self.expedition.then_some(self.temper),
        }
    }
}
