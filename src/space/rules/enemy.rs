//! What the enemy does: anything at all, or on an Expedition what serves it best.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Chart, Deed, Helm, Planet, Side, Space, Spaceship};
use crate::playthrough::{Dice, Turn};

/// How hard the enemy tries on an Expedition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Temper {
    /// Rests on every second turn.
    Gentle,
    /// Rests on every third.
    #[default]
    Usual,
    /// Never rests.
    Fierce,
}

impl Temper {
    /// What stands for it in the key of a record, and in messages.
    pub fn id(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Usual => "usual",
            Self::Fierce => "fierce",
        }
    }
}

/// The enemy's action on an Expedition, after this many turns. `None` is a rest.
pub fn plan(temper: Temper, turns: u32, ship: &Spaceship, planets: &[Planet]) -> Option<Action> {
    let rests = match temper {
        Temper::Gentle => turns % 2 == 1,
        Temper::Usual => turns % 3 == 2,
        Temper::Fierce => false,
    };
    if rests {
        return None;
    }
    let distance = |index: usize| index.abs_diff(ship.planet);
    let cost = |index: usize| distance(index) as f64 + (1.0 + planets[index].damage / 200.0) / planets[index].chance;
    let pick = |health: f64| {
        let worthwhile =
            (0..planets.len()).filter(|&index| planets[index].chance > 0.0 && planets[index].damage < health);
        worthwhile.map(|index| (index, cost(index))).min_by(|one, other| one.1.total_cmp(&other.1)).map(|best| best.0)
    };
    let harbour =
        || (0..planets.len()).filter(|&index| planets[index].is_harbour()).min_by_key(|&index| distance(index));
    let (target, action) = match pick(ship.max_health)? {
        wish if planets[wish].damage < ship.health => (wish, Action::Search),
        _ => harbour().map(|at| (at, Action::Repair)).or_else(|| Some((pick(ship.health)?, Action::Search)))?,
    };
    Some(if target == ship.planet { action } else { Action::MoveTo(target) })
}

/// The enemy's action in either mode.
pub(super) fn choose(
    expedition: Option<Temper>,
    turns: u32,
    ship: &Spaceship,
    planets: &[Planet],
    dice: &mut Dice,
) -> Option<Action> {
    match expedition {
        Some(temper) => plan(temper, turns, ship, planets),
        None => dice.pick([Action::Search, Action::MoveIn, Action::MoveOut].into_iter()),
    }
}

pub(super) fn take_enemy_turn(
    chart: Res<Chart>,
    mut helm: ResMut<Helm>,
    ships: Query<&Spaceship>,
    planets: Query<&Planet>,
    mut dice: ResMut<Dice>,
    mut turn: ResMut<Turn<Space>>,
) {
    let Some((entity, ship)) = chart.enemy.and_then(|entity| Some((entity, ships.get(entity).ok()?))) else {
        helm.action = None;
        return;
    };
    let planets: Vec<_> = planets.iter_many(&chart.planets).copied().collect();
    let action = choose(chart.expedition, turn.number, ship, &planets, &mut dice);
    if action.is_none() {
        turn.tell((Side::Enemy, Deed::Rested));
    }
    *helm = Helm { side: Side::Enemy, ship: entity, action };
}
