//! A plan for the next few turns.

use serde::{Deserialize, Serialize};

use crate::space::rules::{Action, Position};

/// What to do next, and where. Any find by the enemy calls for a new one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    /// Fly to this planet, and search it once.
    Search(usize),
    /// Fly to this planet, and repair.
    Repair(usize),
    /// Take no damage, while the enemy does: by searching this harmless planet, or else by flying about.
    Wait(Option<usize>),
    /// One action, with no purpose beyond it.
    Only(Action),
}

impl Errand {
    /// The way to wait, if there is one.
    pub(super) fn wait(position: &Position) -> Option<Self> {
        let harbour = position.nearest_harbour();
        (harbour.is_some() || position.planets.len() > 1).then_some(Self::Wait(harbour))
    }

    /// What a ship at the planet `here` does next for it.
    pub fn action(self, here: usize) -> Action {
        match self {
            Self::Search(planet) | Self::Repair(planet) | Self::Wait(Some(planet)) if planet != here => {
                Action::MoveTo(planet)
            }
            Self::Search(_) | Self::Wait(Some(_)) => Action::Search,
            Self::Repair(_) => Action::Repair,
            Self::Wait(None) if here == 0 => Action::MoveOut,
            Self::Wait(None) => Action::MoveIn,
            Self::Only(action) => action,
        }
    }

    /// Whether `action`, which it called for, completes it.
    pub(super) fn ends_with(self, action: Action) -> bool {
        match self {
            Self::Search(_) | Self::Repair(_) => !matches!(action, Action::MoveTo(_)),
            Self::Wait(_) => false,
            Self::Only(_) => true,
        }
    }

    /// The chance that its search wrecks the player's ship.
    pub(super) fn doom(self, position: &Position) -> f64 {
        if let Self::Search(planet) = self { position.planets[planet].doom(position.player.health) } else { 0.0 }
    }
}
