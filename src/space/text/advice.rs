//! Actions and errands in words.

use crate::{
    document::shorten,
    space::{
        rules::{Action, Mission},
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
