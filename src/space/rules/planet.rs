//! Planets hold artifacts, and harm whoever searches them.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

/// A planet as it is now.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planet {
    /// Of finding an artifact, from 0 to 1.
    pub chance: f64,
    /// The most that a search can cost.
    pub damage: f64,
}

impl Planet {
    /// The planet after a find on an Expedition.
    pub fn worn(self) -> Self {
        Self { chance: self.chance / 2.0, ..self }
    }

    /// Whether a ship on an Expedition can repair here.
    pub fn is_harbour(self) -> bool {
        self.damage == 0.0
    }

    /// The chance that one search here destroys a ship with this much health.
    pub fn doom(self, health: f64) -> f64 {
        if self.damage > health { 1.0 - health / self.damage } else { 0.0 }
    }
}
