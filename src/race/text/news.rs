//! What a turn of a race did, or why it was refused, in words.

use super::{
    names::kit_in_words,
    sights::{cave_plan, conditions, kind_of, site_name, taking_command},
};
use crate::{
    cave, meadow,
    prose::{self, count},
    race::{
        build::Reward,
        course::{CAVE_TURNS, Course, Pay},
        gear::label_of,
        rules::{ARTIFACTS_TO_OPEN, Action, Departure, Ending, Happening, Place, Position, Refusal, Scene, Visit},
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
        let (quest, plan) = match course.vault {
            Some(_) => {
                (format!("Be back here within {CAVE_TURNS} turns to keep what she carries."), cave_plan(&here.cave))
            }
            None => ("Carry gear back to this room, and type leave.".to_owned(), String::new()),
        };
        prose::join("\n", [quest, plan, cave::text::look(&here.cave, &here.position)])
    });
    let sentences = happenings.iter().map(|&happening| sentence(course, position, happening));
    prose::join("\n", at_the_site.into_iter().chain(sentences).chain(arrival))
}

/// One thing that happened, unless it is for the board or the cave to tell.
pub fn sentence(course: &Course, position: &Position, happening: Happening) -> String {
    let (rival, name_of) = (course.lineup.rival.about().name, |planet: usize| course.planets[planet].name);
    match happening {
        Happening::OnBoard(_) | Happening::InCave(_) => String::new(),
        Happening::Flew(planet) => format!("Mosca flies to {}.", name_of(planet)),
        Happening::Landed(site) => {
            let landing = format!("Mosca lands on {}, the {}.", site_name(course, site), kind_of(course, site));
            let on_board = position.board().map(|_| conditions(course, position.standing, site));
            prose::join(" ", [landing].into_iter().chain(on_board))
        }
        Happening::Departed(departure) => departure_in_words(course, position, departure),
        Happening::Took(reward) => format!("Mosca takes the {}.", reward.about().name),
        Happening::GaveUp(item) => format!("She leaves the {} behind.", item.about().name),
        Happening::Passed => "Mosca leaves the rest.".to_owned(),
        Happening::VaultOpened => "Her fourth artifact opens the vault! The fifth lies inside.".to_owned(),
        Happening::RivalAtVault if position.standing.mosca.artifacts == ARTIFACTS_TO_OPEN => {
            format!("That is {rival}'s fourth, and the ships are level.")
        }
        Happening::RivalAtVault => format!("That is {rival}'s fourth, and it opens the vault!"),
        Happening::DrawnIn => "Time is up, and the vault draws Mosca in.".to_owned(),
        Happening::RivalFlew(planet) => format!("{rival} flies to {}.", name_of(planet)),
        Happening::RivalTook(site) => format!("{rival} takes an artifact from {}!", course.planet_of(site)),
        Happening::RivalMissed(site) => format!("{rival} finds nothing on {}.", course.planet_of(site)),
        Happening::Ended(ending) => ending_in_words(course, position, ending),
    }
}

/// How the visit of `position` ended.
pub fn departure_in_words(course: &Course, position: &Position, departure: Departure) -> String {
    let is_early = matches!(&position.visit, Some(Visit { place: Place::Board(here), .. }) if here.daylight > 0);
    let pay = position.visit.as_ref().map(|visit| &course.sites[visit.site].pay);
    let (rival, dusk) =
        (course.lineup.rival.about().name, if is_early { "Home is out of reach before dusk." } else { "Dusk falls." });
    match (departure, pay) {
        (Departure::Home, Some(Pay::Showdown)) => format!("Mosca beats {rival} to it."),
        (Departure::Home, Some(Pay::Rewards(1, _))) => "A reward is hers to choose.".to_owned(),
        (Departure::Home, Some(Pay::Rewards(..))) => "Two rewards are hers to choose.".to_owned(),
        (Departure::Home, _) => "The artifact is hers.".to_owned(),
        (Departure::Dusk, Some(Pay::Showdown)) => format!("{dusk} The board is {rival}'s, and it costs a heart."),
        (Departure::Outflown, _) | (Departure::Eaten, Some(Pay::Showdown)) => {
            format!("The board is {rival}'s, and it costs a heart.")
        }
        (Departure::Dusk, _) => format!("{dusk} The day is lost, but the site stays."),
        (Departure::Spared, _) => "The thimble takes the bite. The day is lost, but no heart.".to_owned(),
        (Departure::Eaten, _) => "The day is lost, and a heart. The site stays.".to_owned(),
        (Departure::Left, _) => format!("Mosca leaves the cave with {}.", kit_in_words(position.standing.kit)),
        (Departure::GaveUp, _) => "Mosca is not back at the mouth, and leaves with what she brought.".to_owned(),
        (Departure::Grue, _) => "It costs a heart. Mosca leaves with what she brought.".to_owned(),
    }
}

/// How the race ended.
pub fn ending_in_words(
    course: &Course,
    position @ Position { day, standing, .. }: &Position,
    ending: Ending,
) -> String {
    let (hers, theirs, days) = (standing.mosca.artifacts, standing.rival.artifacts, count(*day, "day"));
    let rival = course.lineup.rival.about().name;
    match ending {
        Ending::Won => format!("{}.", victory(position)),
        Ending::Outrun if standing.showdown.is_begun => {
            format!(
                "{rival} wins the showdown {}–{}, and the race, in {days}.",
                standing.showdown.lost, standing.showdown.won
            )
        }
        Ending::Outrun => format!("{rival} wins the race, {theirs} artifacts to {hers}, in {days}."),
        Ending::OutOfHearts => format!("Mosca has no hearts left, and loses the race on day {day}."),
        Ending::Conceded => format!("Mosca gave the race up on day {day}."),
    }
}

/// Why an action was refused.
pub fn reason(course: &Course, position: &Position, refusal: Refusal) -> String {
    match refusal {
        Refusal::Elsewhere(_) if position.scene() == Scene::Reward => "First take a reward, or leave it.".to_owned(),
        Refusal::Elsewhere(Scene::Reward) => "No reward is on offer.".to_owned(),
        Refusal::Elsewhere(Scene::Map) => "That is for the map, once this day is over.".to_owned(),
        Refusal::Elsewhere(Scene::Board) => "That is for a board, and Mosca is not on one.".to_owned(),
        Refusal::Elsewhere(Scene::Cave) => "That is for a cave, and Mosca is not in one.".to_owned(),
        Refusal::NoPlanet => "There is no planet that way, or no lane to it.".to_owned(),
        Refusal::NotHere => "That site is on another planet. Fly there first.".to_owned(),
        Refusal::Gone => "That site is gone.".to_owned(),
        Refusal::VaultShut => "The vault opens when either ship has four artifacts.".to_owned(),
        Refusal::InShowdown => {
            "The showdown's boards come in order, and there is no leaving once it has begun.".to_owned()
        }
        Refusal::HoldFull => "Mosca has her four artifacts. The fifth lies in the vault.".to_owned(),
        Refusal::NoOffer => "There is no such reward.".to_owned(),
        Refusal::NoRoom(Reward::Heart) => "Mosca has all the hearts that she can.".to_owned(),
        Refusal::NoRoom(Reward::Charm(_)) => "Mosca has that charm already.".to_owned(),
        Refusal::NoRoom(Reward::Gear(_)) => "That is too heavy for this ship.".to_owned(),
        Refusal::InsteadOfWhat(place) => {
            let ways = position.standing.takings(course).into_iter().filter_map(|(action, _)| match action {
                Action::Take(own, instead_of) if own == place => Some(taking_command(place, instead_of)),
                _ => None,
            });
            format!("Type {}.", prose::join(" or ", ways))
        }
        Refusal::NotCarried(gear) => format!("Mosca has no {} to use here.", label_of(gear).title),
        Refusal::NotAimed(gear) => format!("The {} works by itself.", label_of(gear).title),
        Refusal::Barred(gear) if gear.range() > 0 => format!(
            "The {} cannot be used that way. It needs a frog, a spider or the wasp within {} squares, with no rock between, and room to work.",
            label_of(gear).title,
            gear.range()
        ),
        Refusal::Barred(gear) => format!("The {} cannot be used that way.", label_of(gear).title),
        Refusal::InCave(refusal) => {
            position.cave().map(|here| cave::text::explanation(&here.cave, &here.position, refusal)).unwrap_or_default()
        }
    }
}

/// How she won, as the opening of a sentence.
pub fn victory(Position { day, standing, .. }: &Position) -> String {
    let (hers, theirs) = (standing.mosca.artifacts, standing.rival.artifacts);
    match standing.showdown {
        showdown if showdown.is_begun => format!(
            "Mosca wins the showdown {}–{}, and the race, in {}",
            showdown.won,
            showdown.lost,
            count(*day, "day")
        ),
        _ => format!("Mosca wins the race, {hers} artifacts to {theirs}, in {}", count(*day, "day")),
    }
}
