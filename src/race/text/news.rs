//! What a turn of a race did, or why it was refused, in words.

use super::sights::{kind_of, kit_in_words};
use crate::{
    cave, meadow,
    prose::{self, count},
    race::{
        course::Course,
        gear::label_of,
        rules::{Departure, Ending, Happening, Place, Position, Refusal, Scene, Visit},
    },
};

/// All that happened in the turn that led to `position`.
pub(super) fn narration(course: &Course, position: &Position, happenings: &[Happening]) -> String {
    let at_the_site = position.visit.as_ref().map(|Visit { place, turns, .. }| match place {
        Place::Board(here) => {
            meadow::text::narration(&here.board, &here.position, *turns, &Happening::on_board(happenings))
        }
        Place::Cave(here) => cave::text::narration(&here.cave, &here.position, &Happening::in_cave(happenings)),
    });
    let arrival = position.cave().filter(|_| matches!(happenings, [Happening::Landed(_)])).map(|here| {
        let quest = "Carry gear back to this room, and type leave.";
        format!("{quest}\n{}", cave::text::look(&here.cave, &here.position))
    });
    let sentences = happenings.iter().map(|&happening| sentence(course, position, happening));
    prose::join("\n", at_the_site.into_iter().chain(sentences).chain(arrival))
}

/// One thing that happened, unless it is for the board or the cave to tell.
pub fn sentence(course: &Course, position: &Position, happening: Happening) -> String {
    match happening {
        Happening::OnBoard(_) | Happening::InCave(_) => String::new(),
        Happening::Flew(planet) => format!("Mosca flies to {}.", course.planets[planet]),
        Happening::Landed(site) => {
            format!("Mosca lands on {}, at a {}.", course.planet_of(site), kind_of(course, site))
        }
        Happening::Departed(departure) => departure_in_words(position, departure),
        Happening::RivalFlew(planet) => format!("The rival flies to {}.", course.planets[planet]),
        Happening::RivalTook(site) => format!("The rival takes an artifact from {}!", course.planet_of(site)),
        Happening::RivalMissed(site) => format!("The rival finds nothing on {}.", course.planet_of(site)),
        Happening::Ended(ending) => ending_in_words(position, ending),
    }
}

/// How the visit of `position` ended.
pub fn departure_in_words(position: &Position, departure: Departure) -> String {
    let is_early = matches!(&position.visit, Some(Visit { place: Place::Board(here), .. }) if here.daylight > 0);
    match departure {
        Departure::Home => "The artifact is hers.".to_owned(),
        Departure::Dusk if is_early => {
            "Home is out of reach before dusk. The day is lost, but the site stays.".to_owned()
        }
        Departure::Dusk => "Dusk falls. The day is lost, but the site stays.".to_owned(),
        Departure::Spared => "The thimble takes the bite. The day is lost, but no heart.".to_owned(),
        Departure::Eaten => "The day is lost, and a heart. The site stays.".to_owned(),
        Departure::Left => format!("Mosca leaves the cave with {}.", kit_in_words(position.standing.kit)),
        Departure::GaveUp => "Mosca gives the cave up, and leaves with what she brought.".to_owned(),
        Departure::Grue => "It costs a heart. Mosca leaves with what she brought.".to_owned(),
    }
}

/// How the race ended.
pub fn ending_in_words(position @ Position { day, standing, .. }: &Position, ending: Ending) -> String {
    let (hers, theirs, days) = (standing.mosca.artifacts, standing.rival.artifacts, count(*day, "day"));
    match ending {
        Ending::Won => format!("{}.", victory(position)),
        Ending::Outrun => format!("The rival wins the race, {theirs} artifacts to {hers}, in {days}."),
        Ending::OutOfHearts => format!("Mosca has no hearts left, and loses the race on day {day}."),
        Ending::Conceded => format!("Mosca gave the race up on day {day}."),
    }
}

/// Why an action was refused.
pub fn reason(position: &Position, refusal: Refusal) -> String {
    match refusal {
        Refusal::Elsewhere(Scene::Map) => "That is for the map, once this day is over.".to_owned(),
        Refusal::Elsewhere(Scene::Board) => "That is for a board, and Mosca is not on one.".to_owned(),
        Refusal::Elsewhere(Scene::Cave) => "That is for a cave, and Mosca is not in one.".to_owned(),
        Refusal::NoPlanet => "There is no planet that way.".to_owned(),
        Refusal::NotHere => "That site is on another planet. Fly there first.".to_owned(),
        Refusal::Gone => "That site is gone.".to_owned(),
        Refusal::NotCarried(gear) => format!("Mosca does not have the {}.", label_of(gear).title),
        Refusal::NotAimed(gear) => format!("The {} works by itself.", label_of(gear).title),
        Refusal::Barred(gear) => format!("The {} has nowhere to land her that way.", label_of(gear).title),
        Refusal::InCave(refusal) => {
            position.cave().map(|here| cave::text::explanation(&here.cave, &here.position, refusal)).unwrap_or_default()
        }
    }
}

/// How she won, as the opening of a sentence.
pub fn victory(Position { day, standing, .. }: &Position) -> String {
    let (hers, theirs) = (standing.mosca.artifacts, standing.rival.artifacts);
    format!("Mosca wins the race, {hers} artifacts to {theirs}, in {}", count(*day, "day"))
}
