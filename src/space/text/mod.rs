//! The space game in words: typed commands, narration and JSON.

mod advice;
mod facts;
mod names;
mod odds;
pub mod verdict;

use serde::Serialize;

pub use self::names::place_name;
use self::{
    advice::shown_command,
    facts::{Intentions, facts},
};
use super::rules::{ARTIFACTS_TO_WIN, Action, Deed, Ending, Mission, Planet, Position, Refusal, Side, Space};
use crate::{
    document::shorten,
    playthrough::{
        Command, Playthrough,
        words::{Narrated, Request, Topic, did_you_mean, has_words, is_a_slip},
    },
    prose::{self, decimal, figure},
};

const SIDES: [Side; 2] = [Side::Player, Side::Enemy];

impl Narrated for Space {
    const VERBS: &[&str] =
        &["movein", "moveout", "moveto", "move", "search", "repair", "look", "hint", "odds", "review"];

    fn help() -> String {
        say!(space_help)
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let mission = play.setup();
        let mode = mission.expedition.map(|_| say!(space_is_an_expedition)).unwrap_or_default();
        let lines = [
            prose::sentences([say!(space_welcome), mode, say!(space_type_help)]),
            mission.system.preamble().unwrap_or_default(),
            list_planets(play),
            tell(play, Side::Player, Deed::Moved(play.position().player.planet)),
            say!(space_goal_to_win, artifacts = ARTIFACTS_TO_WIN),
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
            ("moveto", "") => return Some(Request::More(say!(space_enter_destination))),
            ("moveto" | "goto", name) if !name.is_empty() => match mission.system.find_typed(name) {
                Some(planet) => Action::MoveTo(planet),
                None => return Some(Request::Answer(no_such_planet(mission, name))),
            },
            ("move" | "go" | "fly", _) => {
                let (word, name) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                return match word.to_lowercase().as_str() {
                    word @ ("in" | "out" | "to") => Self::understand(play, &format!("move{word}"), name.trim()),
                    _ if mission.system.find_typed(rest).is_some() => Self::understand(play, "moveto", rest),
                    "" => Some(Request::Answer(did_you_mean([
                        "movein".into(),
                        "moveout".into(),
                        say!(space_moveto_pattern),
                    ]))),
                    _ => Some(Request::Answer(no_such_planet(mission, rest))),
                };
            }
            _ => {
                let planet = mission.system.find_typed(&format!("{verb} {rest}"))?;
                return Some(Request::Answer(did_you_mean([shown_command(mission, Action::MoveTo(planet))])));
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

/// A ship's wins, as in "3 wins".
pub fn win_count(wins: u64) -> String {
    // Fluent would round so large a number, so the figure goes apart from the count that chooses the plural.
    say!(space_win_count, count = wins as f64, wins = wins.to_string())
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
    let (ship, health) =
        (play.setup().ship(side).shown_name(), play.position().ship(side).map_or(0.0, |ship| ship.health));
    match deed {
        Deed::Moved(planet) => say!(space_moved, ship, planet = play.setup().system.shown_planet(planet)),
        Deed::Searched(true) => say!(space_found, ship),
        Deed::Searched(false) => say!(space_found_nothing, ship),
        Deed::Damaged(damage) => match damage_shown(damage, health) {
            None if damage > 0.0 => say!(space_scratched, ship),
            shown => say!(space_damaged, ship, damage = shown.as_deref().unwrap_or("0")),
        },
        Deed::Repaired => say!(space_repaired, ship),
        Deed::Rested => say!(space_rested, ship),
        Deed::Wasted(Refusal::Innermost) => say!(space_innermost, ship),
        Deed::Wasted(Refusal::Outermost) => say!(space_outermost, ship),
        Deed::Wasted(Refusal::AlreadyThere) => say!(space_already_there, ship),
        Deed::Wasted(Refusal::NoHarbour) => say!(space_no_harbour, ship),
    }
}

/// The same in brief, to stand under the ship's name.
pub fn brief(play: &Playthrough<Space>, side: Side, deed: Deed) -> String {
    let health = play.position().ship(side).map_or(0.0, |ship| ship.health);
    match deed {
        Deed::Moved(planet) => say!(space_brief_moved, planet = play.setup().shown_planet(planet, 24)),
        Deed::Searched(true) => say!(space_brief_found),
        Deed::Searched(false) => say!(space_brief_found_nothing),
        Deed::Damaged(0.0) => String::new(),
        Deed::Damaged(damage) => match damage_shown(damage, health) {
            Some(damage) => say!(space_brief_damaged, damage),
            None => say!(space_brief_scratched),
        },
        Deed::Repaired => say!(space_brief_repaired),
        Deed::Rested => say!(space_brief_rested),
        Deed::Wasted(Refusal::Innermost) => say!(space_brief_innermost),
        Deed::Wasted(Refusal::Outermost) => say!(space_brief_outermost),
        Deed::Wasted(Refusal::AlreadyThere) => say!(space_brief_already_there),
        Deed::Wasted(Refusal::NoHarbour) => say!(space_brief_no_harbour),
    }
}

/// Whose ship was destroyed, or who found enough.
fn conclusion(mission: &Mission, ending: Ending) -> String {
    let ship = |side| mission.shown_ship(side, 60);
    match ending {
        Ending::Destroyed(side) => say!(space_destroyed, ship = ship(side)),
        Ending::Found(side) => say!(space_found_enough, ship = ship(side), artifacts = ARTIFACTS_TO_WIN),
    }
}

/// On an Expedition, what the enemy will do next, without its name.
pub fn forecast(play: &Playthrough<Space>) -> Option<String> {
    Some(Intentions::at(play.setup(), play.position(), play.turn())?.words(play.setup(), noun!(space_the_enemy)))
}

/// A flight cannot be undone, so a name that is nearly right is only suggested.
fn no_such_planet(mission: &Mission, typed: &str) -> String {
    let is_near = |name: &str| is_a_slip(typed, name) || has_words(name, typed, is_a_slip);
    let names = mission.system.planets.iter().zip(mission.system.shown_planets());
    let near = names.filter(|(planet, shown)| is_near(&planet.name) || *shown != planet.name && is_near(shown));
    let complaint = say!(space_no_such_planet, ship = mission.player.shown_name(), typed = shorten(typed, 200));
    prose::join("\n", [complaint, did_you_mean(near.map(|(_, shown)| format!("moveto {shown}")))])
}

fn list_planets(play: &Playthrough<Space>) -> String {
    let listing = |(index, planet): (usize, &Planet)| {
        // Rounding takes off what multiplying adds: 0.07 is 7.0%, not 7.000000000000001%.
        let points = (planet.chance * 1e12).round() / 1e10;
        let chance = say!(percentage, number = decimal(format!("{points:?}")));
        let damage = decimal(format!("{:?}", planet.damage));
        say!(space_planet_listing, planet = play.setup().system.shown_planet(index), chance, damage)
    };
    prose::join("\n", play.position().planets.iter().enumerate().map(listing))
}
