//! Searching a planet, the damage that it costs, and repairs.

use bevy::ecs::{prelude::*, system::SystemParam};
use serde::{Deserialize, Serialize};

use super::{Action, Chart, Deed, Helm, Planet, Side, Space, Spaceship};
use crate::playthrough::{Dice, Turn};

/// What the player's searches should have yielded and cost on average, and what they did cost.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    /// How many there were.
    pub searches: u32,
    /// The sum of their chances.
    pub expected_finds: f64,
    /// The sum of their mean damages.
    pub expected_damage: f64,
    /// The sum of their real damages.
    pub damage: f64,
}

/// The ship at the helm, and the planet under it.
#[derive(SystemParam)]
pub(super) struct Landing<'w, 's> {
    helm: Res<'w, Helm>,
    chart: Res<'w, Chart>,
    ships: Query<'w, 's, &'static mut Spaceship>,
    planets: Query<'w, 's, &'static mut Planet>,
}

impl Landing<'_, '_> {
    /// Both, if the ship has been told to do `action`.
    fn told_to(&mut self, action: Action) -> Option<(Mut<'_, Spaceship>, Mut<'_, Planet>)> {
        let ship = self.ships.get_mut(self.helm.ship).ok().filter(|_| self.helm.action == Some(action))?;
        let planet = self.planets.get_mut(self.chart.planets[ship.planet]).ok()?;
        Some((ship, planet))
    }
}

pub(super) fn search(
    mut landing: Landing,
    mut dice: ResMut<Dice>,
    mut ledger: ResMut<Ledger>,
    mut turn: ResMut<Turn<Space>>,
) {
    let (side, is_expedition) = (landing.helm.side, landing.chart.expedition.is_some());
    let Some((mut ship, mut planet)) = landing.told_to(Action::Search) else { return };
    if side == Side::Player {
        ledger.searches += 1;
        ledger.expected_finds += planet.chance;
    }
    let found = ship.search(&mut planet, is_expedition, &mut dice);
    turn.tell((side, Deed::Searched(found)));
}

pub(super) fn take_damage(
    mut landing: Landing,
    mut dice: ResMut<Dice>,
    mut ledger: ResMut<Ledger>,
    mut turn: ResMut<Turn<Space>>,
) {
    let side = landing.helm.side;
    let Some((mut ship, planet)) = landing.told_to(Action::Search) else { return };
    let damage = ship.take_damage(*planet, &mut dice);
    if side == Side::Player {
        // JSON cannot hold infinity.
        ledger.expected_damage = (ledger.expected_damage + planet.damage / 2.0).min(f64::MAX);
        ledger.damage = (ledger.damage + damage).min(f64::MAX);
    }
    turn.tell((side, Deed::Damaged(damage)));
}

pub(super) fn repair(mut landing: Landing, helm: Res<Helm>, chart: Res<Chart>, mut turn: ResMut<Turn<Space>>) {
    let Some((mut ship, planet)) = landing.told_to(Action::Repair) else { return };
    match ship.repair(*planet, chart.expedition.is_some()) {
        Ok(()) => turn.tell((helm.side, Deed::Repaired)),
        Err(refusal) => helm.balk(&mut turn, refusal),
    }
}
