//! Actions and errands in words.

use super::hull;
use crate::{
    document::shorten,
    prose::percent,
    space::{
        rules::{Action, Mission, Position},
        solve::Errand,
    },
};

/// What is said in place of a hint, in a game that has not ended.
pub const HOPELESS: &str = "There is nothing to find here";

/// What to type for `action`.
pub(super) fn command(mission: &Mission, action: Action) -> String {
    match action {
        Action::MoveIn => "movein".to_owned(),
        Action::MoveOut => "moveout".to_owned(),
        Action::MoveTo(planet) => format!("moveto {}", mission.planet(planet)),
        Action::Search => "search".to_owned(),
        Action::Repair => "repair".to_owned(),
    }
}

/// An errand in a few words, for a ship at the planet `here`.
pub fn advice(mission: &Mission, errand: Errand, here: usize) -> String {
    let name = |planet| shorten(mission.planet(planet), 16);
    match errand {
        Errand::Search(planet) if planet == here => "search here".to_owned(),
        Errand::Repair(planet) if planet == here => "repair here".to_owned(),
        Errand::Wait(Some(planet)) if planet == here => "search here to wait".to_owned(),
        Errand::Search(planet) => format!("go and search {}", name(planet)),
        Errand::Repair(planet) => format!("go and repair at {}", name(planet)),
        Errand::Wait(Some(planet)) => format!("go and wait at {}", name(planet)),
        Errand::Wait(None) => "fly about to wait".to_owned(),
        Errand::Only(action) => command(mission, action),
    }
}

/// What speaks for an errand, in a few words.
pub fn reason(position: &Position, errand: Errand) -> Option<String> {
    let health = position.player.health;
    match errand {
        Errand::Search(planet) => {
            let planet = position.planets[planet];
            let danger = match planet.doom(health) {
                0.0 => "cannot wreck you".to_owned(),
                doom => format!("worth the {} risk", percent(doom)),
            };
            Some(format!("{} to find, {danger}", percent(planet.chance)))
        }
        Errand::Repair(_) => {
            (health < position.player.max_health).then(|| format!("your hull is down to {}", hull(health)))
        }
        Errand::Wait(_) => Some("let the enemy wear down".to_owned()),
        Errand::Only(_) => None,
    }
}
