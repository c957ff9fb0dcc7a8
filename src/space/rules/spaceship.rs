//! Spaceships fly from planet to planet, search them, take their damage, and are repaired.

use bevy::ecs::{component::Component, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Action, Chart, Deed, Helm, Refusal, Space, planet::Planet};
use crate::playthrough::{Dice, Turn};

/// This many artifacts win the game.
pub const ARTIFACTS_TO_WIN: u8 = 5;

/// A ship as it is now.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spaceship {
    /// At 0 the ship is destroyed.
    pub health: f64,
    /// What it starts with, and what a repair restores.
    pub max_health: f64,
    /// Found in this game.
    pub artifacts: u8,
    /// In every game so far.
    pub wins: u64,
    /// Where it is, counted from the sun.
    pub planet: usize,
}

impl Spaceship {
    /// How many more artifacts would win.
    pub fn needs(&self) -> u8 {
        ARTIFACTS_TO_WIN.saturating_sub(self.artifacts)
    }

    /// Looks for an artifact, and says whether there was one.
    pub(super) fn search(&mut self, planet: &mut Planet, is_expedition: bool, dice: &mut Dice) -> bool {
        let found = dice.fraction() < planet.chance;
        self.artifacts += u8::from(found);
        if found && is_expedition {
            *planet = planet.worn();
        }
        found
    }

    /// Pays for a search, and says what it cost.
    pub(super) fn take_damage(&mut self, planet: Planet, dice: &mut Dice) -> f64 {
        let damage = dice.fraction() * planet.damage;
        self.health = (self.health - damage).max(0.0);
        damage
    }

    /// Restores full health, where that can be done.
    pub(super) fn repair(&mut self, planet: Planet, is_expedition: bool) -> Result<(), Refusal> {
        if !is_expedition || !planet.is_harbour() {
            return Err(Refusal::NoHarbour);
        }
        self.health = self.max_health;
        Ok(())
    }
}

impl Action {
    /// Where this takes a ship that is at `from`, among this many planets. `None` if it is no flight.
    pub fn destination(self, from: usize, planets: usize, is_expedition: bool) -> Option<Result<usize, Refusal>> {
        let to = match self {
            Self::MoveIn => from.checked_sub(1).ok_or(Refusal::Innermost),
            Self::MoveOut => Ok(from + 1),
            Self::MoveTo(target) if target == from => Err(Refusal::AlreadyThere),
            Self::MoveTo(target) if is_expedition => Ok(target.clamp(from.saturating_sub(1), from + 1)),
            Self::MoveTo(target) => Ok(target),
            Self::Search | Self::Repair => return None,
        };
        Some(to.and_then(|to| if to < planets { Ok(to) } else { Err(Refusal::Outermost) }))
    }
}

pub(super) fn fly(helm: Res<Helm>, chart: Res<Chart>, mut ships: Query<&mut Spaceship>, mut turn: ResMut<Turn<Space>>) {
    let Some((action, mut ship)) = helm.action.zip(ships.get_mut(helm.ship).ok()) else { return };
    match action.destination(ship.planet, chart.planets.len(), chart.expedition.is_some()) {
        Some(Ok(to)) => {
            ship.planet = to;
            turn.tell((helm.side, Deed::Moved(to)));
        }
        Some(Err(refusal)) => helm.balk(&mut turn, refusal),
        None => {}
    }
}
