//! The space game in words: typed commands, narration and JSON.

mod advice;
mod facts;
mod odds;
pub mod verdict;

use serde::Serialize;

use self::facts::{Intentions, facts};
use super::rules::{ARTIFACTS_TO_WIN, Action, Deed, Ending, Mission, Planet, Position, Refusal, Side, Space};
use crate::{
    document::shorten,
    playthrough::{
        Command, Playthrough,
        words::{Narrated, Request, Topic, did_you_mean, has_words, is_a_slip},
    },
    prose::{self, count, figure},
};

const SIDES: [Side; 2] = [Side::Player, Side::Enemy];

const HELP: &str = "\
movein, moveout: fly one planet toward or away from the sun.
moveto NAME: fly to that planet. On an Expedition, fly one planet toward it.
search: look for an artifact here, and take some damage.
repair: on an Expedition, restore full health at a planet with no possible damage.
hint: say the best thing to do. odds: say the chance of winning.
review: after a game, tell its skill from its luck.
look: list the planets. restart, help, quit.";

impl Narrated for Space {
    const VERBS: &[&str] =
        &["movein", "moveout", "moveto", "move", "search", "repair", "look", "hint", "odds", "review"];

    fn help() -> String {
        HELP.to_owned()
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let mission = play.setup();
        let mode = if mission.expedition.is_some() { " This is an Expedition." } else { "" };
        let lines = [
            format!("Welcome to the space game!{mode} Type help for the commands."),
            mission.system.headings_note().unwrap_or_default(),
            list_planets(play),
            tell(play, Side::Player, Deed::Moved(play.position().player.planet)),
            format!("Find {ARTIFACTS_TO_WIN} artifacts to win."),
            Self::situation(play),
        ];
        prose::join("\n", lines)
    }

    fn understand(play: &Playthrough<Self>, verb: &str, rest: &str) -> Option<Request<Action>> {
        let mission = play.setup();
        let action = match (verb, rest) {
            ("movein" | "in", "") => Action::MoveIn,
            ("moveout" | "out", "") => Action::MoveOut,
            ("search", "") => Action::Search,
            ("repair", "") if mission.expedition.is_some() => Action::Repair,
            ("look" | "l", "") => return Some(Request::Answer(list_planets(play) + "\n" + &Self::situation(play))),
            ("hint", "") => return Some(Request::Hint),
            ("odds" | "chance", "") => return Some(Request::Report(Topic::Odds)),
            ("review", "") => return Some(Request::Report(Topic::Review)),
            ("moveto", "") => return Some(Request::More("Enter the destination:")),
            ("moveto" | "goto", name) if !name.is_empty() => match mission.system.find(name) {
                Some(planet) => Action::MoveTo(planet),
                None => return Some(Request::Answer(no_such_planet(mission, name))),
            },
            ("move" | "go" | "fly", _) => {
                let (word, name) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                return match word.to_lowercase().as_str() {
                    word @ ("in" | "out" | "to") => Self::understand(play, &format!("move{word}"), name.trim()),
                    _ if mission.system.find(rest).is_some() => Self::understand(play, "moveto", rest),
                    "" => Some(Request::Answer(did_you_mean(["movein", "moveout", "moveto NAME"].map(String::from)))),
                    _ => Some(Request::Answer(no_such_planet(mission, rest))),
                };
            }
            _ => {
                let planet = mission.system.find(&format!("{verb} {rest}"))?;
                return Some(Request::Answer(did_you_mean([format!("moveto {}", mission.planet(planet))])));
            }
        };
        Some(Request::Command(Command::Act(action)))
    }

    fn narrate(play: &Playthrough<Self>, happenings: &[(Side, Deed)]) -> String {
        prose::join("\n", happenings.iter().map(|&(side, deed)| tell(play, side, deed)))
    }

    fn explain(play: &Playthrough<Self>, refusal: &Refusal) -> String {
        tell(play, Side::Player, Deed::Wasted(*refusal))
    }

    fn situation(play: &Playthrough<Self>) -> String {
        prose::join("\n", facts(play.setup(), play.position(), play.turn()).map(|fact| fact.words(play.setup())))
    }

    fn changes(play: &Playthrough<Self>, _: &[(Side, Deed)], before: &Position) -> String {
        let known: Vec<_> = facts(play.setup(), before, play.turn() - 1).collect();
        let news = facts(play.setup(), play.position(), play.turn()).filter(|fact| !known.contains(fact));
        prose::join("\n", news.map(|fact| fact.words(play.setup())))
    }

    fn fields(play: &Playthrough<Self>) -> impl Serialize {
        #[derive(Serialize)]
        struct Fields<'a> {
            player: Option<ShipFields<'a>>,
            enemy: Option<ShipFields<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            ending: Option<Ending>,
        }
        #[derive(Serialize)]
        struct ShipFields<'a> {
            name: &'a str,
            health: f64,
            artifacts: u8,
            wins: u64,
            planet: &'a str,
        }
        let [player, enemy] = SIDES.map(|side| {
            let (ship, name) = (play.position().ship(side)?, play.setup().name(side));
            let planet = play.setup().planet(ship.planet);
            Some(ShipFields { name, health: ship.health, artifacts: ship.artifacts, wins: ship.wins, planet })
        });
        Fields { player, enemy, ending: play.position().ending }
    }
}

/// Health as the player reads it. A ship that still flies never shows 0.
pub fn hull(health: f64) -> String {
    figure(rounded(health))
}

fn rounded(health: f64) -> f64 {
    if health >= 10.0 { health.round() } else { health }
}

/// The `damage` that left a ship this much `health`, as the fall in its [`hull`], so that the figures add up.
///
/// There is none if the hull reads as it did. The blow that wrecks a ship is given in full.
fn damage_shown(damage: f64, health: f64) -> Option<String> {
    if health <= 0.0 {
        return Some(hull(damage));
    }
    let hundredths = |health| (rounded(health) * 100.0).round();
    let fall = (hundredths(health + damage) - hundredths(health)) / 100.0;
    (fall > 0.0).then(|| figure(fall))
}

/// What one side's ship did in the turn that `play` has just had.
fn tell(play: &Playthrough<Space>, side: Side, deed: Deed) -> String {
    let (name, health) = (play.setup().name(side), play.position().ship(side).map_or(0.0, |ship| ship.health));
    match deed {
        Deed::Moved(planet) => format!("{name} moved to {}", play.setup().planet(planet)),
        Deed::Searched(true) => format!("{name} found an artifact!"),
        Deed::Searched(false) => format!("{name} searched, and found nothing."),
        Deed::Damaged(damage) => match damage_shown(damage, health) {
            None if damage > 0.0 => format!("{name} took a scratch."),
            shown => format!("{name} took {} damage.", shown.as_deref().unwrap_or("0")),
        },
        Deed::Repaired => format!("{name} repaired its hull."),
        Deed::Rested => format!("{name} rested."),
        Deed::Wasted(Refusal::Innermost) => format!("{name} couldn't move in. No planet is closer in."),
        Deed::Wasted(Refusal::Outermost) => format!("{name} couldn't move out. No planet is farther out."),
        Deed::Wasted(Refusal::AlreadyThere) => format!("{name} is already there."),
        Deed::Wasted(Refusal::NoHarbour) => format!("{name} can repair only on a planet with no possible damage."),
    }
}

/// The same in brief, to stand under the ship's name.
pub fn brief(play: &Playthrough<Space>, side: Side, deed: Deed) -> String {
    let health = play.position().ship(side).map_or(0.0, |ship| ship.health);
    match deed {
        Deed::Moved(planet) => format!("Moved to {}", play.setup().planet(planet)),
        Deed::Searched(true) => "Found an artifact!".to_owned(),
        Deed::Searched(false) => "Found nothing.".to_owned(),
        Deed::Damaged(0.0) => String::new(),
        Deed::Damaged(damage) => match damage_shown(damage, health) {
            Some(shown) => format!("Took {shown} damage."),
            None => "Took a scratch.".to_owned(),
        },
        Deed::Repaired => "Repaired its hull.".to_owned(),
        Deed::Rested => "Rested.".to_owned(),
        Deed::Wasted(Refusal::Innermost) => "Couldn't move in.".to_owned(),
        Deed::Wasted(Refusal::Outermost) => "Couldn't move out.".to_owned(),
        Deed::Wasted(Refusal::AlreadyThere) => "Is already there.".to_owned(),
        Deed::Wasted(Refusal::NoHarbour) => "Can repair only on a planet with no possible damage.".to_owned(),
    }
}

/// Whose ship was destroyed, or who found enough.
fn conclusion(mission: &Mission, ending: Ending) -> String {
    let name = |side| shorten(mission.name(side), 60);
    match ending {
        Ending::Destroyed(side) => format!("{} was destroyed!", name(side)),
        Ending::Found(side) => format!("{} found {}!", name(side), count(ARTIFACTS_TO_WIN, "artifact")),
    }
}

/// On an Expedition, what the enemy will do next, without its name.
pub fn forecast(play: &Playthrough<Space>) -> Option<String> {
    Some(Intentions::at(play.setup(), play.position(), play.turn())?.words(play.setup()))
}

/// A flight cannot be undone, so a name that is nearly right is only suggested.
fn no_such_planet(mission: &Mission, typed: &str) -> String {
    let names = mission.system.planets.iter().map(|planet| &planet.name);
    let near = names.filter(|name| is_a_slip(typed, name) || has_words(name, typed, is_a_slip));
    let (ship, typed) = (&mission.player.name, shorten(typed, 200));
    let complaint = format!("{ship} tried to move to {typed}, but that planet isn't in this solar system!");
    prose::join("\n", [complaint, did_you_mean(near.map(|name| format!("moveto {name}")))])
}

fn list_planets(play: &Playthrough<Space>) -> String {
    let listing = |(index, planet): (usize, &Planet)| {
        // Rounding takes off what multiplying adds: 0.07 is 7.0%, not 7.000000000000001%.
        let points = (planet.chance * 1e12).round() / 1e10;
        format!(
            "Name: {} Artifact Chance: {points:?}% Possible Damage: {:?}",
            play.setup().planet(index),
            planet.damage
        )
    };
    prose::join("\n", play.position().planets.iter().enumerate().map(listing))
}
