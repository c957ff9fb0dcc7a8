//! A guess at a game that is too slow to imagine to its end, as where every chance is tiny.

use crate::space::rules::{Planet, Position, Temper, plan};

/// The player's chance from `position`, by the rates at which each ship finds and takes damage.
pub(super) fn guess(position: &Position, is_expedition: bool) -> f64 {
    let (ship, planets) = (position.player, &position.planets);
    let can_repair = is_expedition && position.nearest_harbour().is_some();
    let affordable = |planet: &Planet| match planet.damage {
        damage if can_repair && damage <= ship.max_health => f64::INFINITY,
        damage => planet.chance * (ship.health / damage * 2.0),
    };
    let finds = planets.iter().filter(|planet| planet.chance > 0.0).map(affordable).fold(0.0, f64::max);
    let alone = likelihood(finds / f64::from(ship.needs()));
    let Some(enemy) = position.enemy else { return alone };

    let (enemy_alone, pace) = if is_expedition {
        (f64::from(plan(Temper::Fierce, 0, &enemy, planets).is_some()), 1.0)
    } else {
        // A wanderer searches on one turn in three.
        (likelihood(enemy.health * position.finds_per_damage() / f64::from(enemy.needs())), 3.0)
    };
    let first = alone * likelihood(pace * f64::from(enemy.needs()) / f64::from(ship.needs()));
    let can_outlast = !is_expedition && planets.len() > 1 && planets.iter().any(|planet| !planet.is_harbour());
    enemy_alone * first + (1.0 - enemy_alone) * if can_outlast { 1.0 } else { alone }
}

/// Roughly, the chance of making enough finds when this many times as many are to be expected.
fn likelihood(ratio: f64) -> f64 {
    1.0 - 1.0 / (1.0 + ratio * ratio * ratio * ratio)
}
