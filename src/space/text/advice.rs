//! Actions and errands in words.

use super::hull;
use crate::{
    prose::percent,
    space::{
        rules::{Action, Mission, Position},
        solve::Errand,
    },
};

/// What to type for `action`, in any language.
pub(super) fn command(mission: &Mission, action: Action) -> String {
    match action {
        Action::MoveIn => "movein".to_owned(),
        Action::MoveOut => "moveout".to_owned(),
        Action::MoveTo(planet) => format!("moveto {}", mission.planet(planet)),
        Action::Search => "search".to_owned(),
        Action::Repair => "repair".to_owned(),
    }
}

/// The same, with any planet's name as the player reads it.
pub(super) fn shown_command(mission: &Mission, action: Action) -> String {
    match action {
        Action::MoveTo(planet) => format!("moveto {}", mission.system.shown_planet(planet)),
        _ => command(mission, action),
    }
}

/// An errand in a few words, for a ship at the planet `here`.
pub fn advice(mission: &Mission, errand: Errand, here: usize) -> String {
    let name = |planet| mission.shown_planet(planet, 16);
    match errand {
        Errand::Search(planet) if planet == here => say!(space_advice_search_here),
        Errand::Repair(planet) if planet == here => say!(space_advice_repair_here),
        Errand::Wait(Some(planet)) if planet == here => say!(space_advice_wait_here),
        Errand::Search(planet) => say!(space_advice_search, planet = name(planet)),
        Errand::Repair(planet) => say!(space_advice_repair, planet = name(planet)),
        Errand::Wait(Some(planet)) => say!(space_advice_wait, planet = name(planet)),
        Errand::Wait(None) => say!(space_advice_fly_about),
        Errand::Only(action) => shown_command(mission, action),
    }
}

/// What speaks for an errand, in a few words.
pub fn reason(position: &Position, errand: Errand) -> Option<String> {
    let health = position.player.health;
    match errand {
        Errand::Search(planet) => {
            let planet = position.planets[planet];
            let chance = percent(planet.chance);
            Some(match planet.doom(health) {
                0.0 => say!(space_reason_safe, chance),
                doom => say!(space_reason_risky, chance, risk = percent(doom)),
            })
        }
        Errand::Repair(_) => {
            (health < position.player.max_health).then(|| say!(space_reason_repair, hull = hull(health)))
        }
        Errand::Wait(_) => Some(say!(space_reason_wait)),
        Errand::Only(_) => None,
    }
}
