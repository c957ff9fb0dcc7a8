//! What a turn of a race did, or why it was refused, in words.

use super::{
    names::kit_in_words,
    sights::{cave_plan, conditions, kind_of, site_name, taking_command},
    typed::type_one_of,
};
use crate::{
    cave, meadow, prose,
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
            Some(_) => (say!(race_cave_quest, turns = CAVE_TURNS), cave_plan(&here.cave)),
            None => (say!(race_cave_quest_untimed), String::new()),
        };
        prose::join("\n", [quest, plan, cave::text::look(&here.cave, &here.position)])
    });
    let sentences = happenings.iter().map(|&happening| sentence(course, position, happening));
    prose::join("\n", at_the_site.into_iter().chain(sentences).chain(arrival))
}

/// One thing that happened, unless it is for the board or the cave to tell.
pub fn sentence(course: &Course, position: &Position, happening: Happening) -> String {
    let rival = course.lineup.rival.about().name;
    match happening {
        Happening::OnBoard(_) | Happening::InCave(_) => String::new(),
        Happening::Flew(planet) => say!(race_mosca_flies, planet = course.planet_name(planet)),
        Happening::Landed(site) => {
            let landing = say!(race_mosca_lands, site = site_name(course, site), kind = kind_of(course, site));
            let on_board = position.board().map(|_| conditions(course, position.standing, site));
            prose::sentences([landing].into_iter().chain(on_board))
        }
        Happening::Departed(departure) => departure_in_words(course, position, departure),
        Happening::Took(reward) => say!(race_mosca_takes, item = reward.about().name),
        Happening::GaveUp(item) => say!(race_mosca_leaves_item, item = item.about().name),
        Happening::Passed => say!(race_mosca_passes),
        Happening::VaultOpened => say!(race_mosca_opens_vault),
        Happening::RivalAtVault if position.standing.mosca.artifacts == ARTIFACTS_TO_OPEN => {
            say!(race_rival_draws_level, rival)
        }
        Happening::RivalAtVault => say!(race_rival_opens_vault, rival),
        Happening::DrawnIn => say!(race_drawn_in),
        Happening::RivalFlew(planet) => say!(race_rival_flies, rival, planet = course.planet_name(planet)),
        Happening::RivalTook(site) => say!(race_rival_takes, rival, planet = course.planet_name_of(site)),
        Happening::RivalMissed(site) => say!(race_rival_misses, rival, planet = course.planet_name_of(site)),
        Happening::Ended(ending) => ending_in_words(course, position, ending),
    }
}

/// How the visit of `position` ended.
pub fn departure_in_words(course: &Course, position: &Position, departure: Departure) -> String {
    let is_early = matches!(&position.visit, Some(Visit { place: Place::Board(here), .. }) if here.daylight > 0);
    let pay = position.visit.as_ref().map(|visit| &course.sites[visit.site].pay);
    let rival = course.lineup.rival.about().name;
    let dusk = if is_early { say!(race_home_out_of_reach) } else { say!(race_dusk_falls) };
    match (departure, pay) {
        (Departure::Home, Some(Pay::Showdown)) => say!(race_beats_rival, rival),
        (Departure::Home, Some(Pay::Rewards(1, _))) => say!(race_wins_reward),
        (Departure::Home, Some(Pay::Rewards(..))) => say!(race_wins_two_rewards),
        (Departure::Home, _) => say!(race_wins_artifact),
        (Departure::Dusk, Some(Pay::Showdown)) => prose::sentences([dusk, say!(race_board_is_rivals, rival)]),
        (Departure::Outflown, _) | (Departure::Eaten, Some(Pay::Showdown)) => {
            say!(race_board_is_rivals, rival)
        }
        (Departure::Dusk, _) => prose::sentences([dusk, say!(race_day_lost)]),
        (Departure::Spared, _) => say!(race_spared),
        (Departure::Eaten, _) => say!(race_day_and_heart_lost),
        (Departure::Left, _) => say!(race_leaves_cave, items = kit_in_words(position.standing.kit)),
        (Departure::GaveUp, _) => say!(race_not_at_mouth),
        (Departure::Grue, _) => say!(race_met_grue),
    }
}

/// How the race ended.
pub fn ending_in_words(
    course: &Course,
    position @ Position { day, standing, .. }: &Position,
    ending: Ending,
) -> String {
    let (hers, theirs, showdown) = (standing.mosca.artifacts, standing.rival.artifacts, standing.showdown);
    let rival = course.lineup.rival.about().name;
    match ending {
        Ending::Won => victory(position),
        Ending::Outrun if showdown.is_begun => {
            say!(race_defeat_in_showdown, rival, lost = showdown.lost, won = showdown.won, days = day)
        }
        Ending::Outrun => say!(race_defeat_on_artifacts, rival, theirs, hers, days = day),
        Ending::OutOfHearts => say!(race_out_of_hearts, day),
        Ending::Conceded => say!(race_conceded, day),
    }
}

/// Why an action was refused.
pub fn reason(course: &Course, position: &Position, refusal: Refusal) -> String {
    match refusal {
        Refusal::Elsewhere(_) if position.scene() == Scene::Reward => say!(race_refusal_choose_first),
        Refusal::Elsewhere(Scene::Reward) => say!(race_refusal_no_reward),
        Refusal::Elsewhere(Scene::Map) => say!(race_refusal_map_only),
        Refusal::Elsewhere(Scene::Board) => say!(race_refusal_board_only),
        Refusal::Elsewhere(Scene::Cave) => say!(race_refusal_cave_only),
        Refusal::NoPlanet => say!(race_refusal_no_planet),
        Refusal::NotHere => say!(race_refusal_not_here),
        Refusal::Gone => say!(race_refusal_gone),
        Refusal::VaultShut => say!(race_refusal_vault_shut),
        Refusal::InShowdown => {
            say!(race_refusal_in_showdown)
        }
        Refusal::HoldFull => say!(race_refusal_hold_full),
        Refusal::NoOffer => say!(race_refusal_no_offer),
        Refusal::NoRoom(Reward::Heart) => say!(race_refusal_full_hearts),
        Refusal::NoRoom(Reward::Charm(_)) => say!(race_refusal_has_charm),
        Refusal::NoRoom(Reward::Gear(_)) => say!(race_refusal_too_heavy),
        Refusal::InsteadOfWhat(place) => {
            let ways = position.standing.takings(course).into_iter().filter_map(|(action, _)| match action {
                Action::Take(own, instead_of) if own == place => Some(taking_command(place, instead_of)),
                _ => None,
            });
            type_one_of(ways)
        }
        Refusal::NotCarried(gear) => say!(race_refusal_not_carried, item = label_of(gear).title),
        Refusal::NotAimed(gear) => say!(race_refusal_not_aimed, item = label_of(gear).title),
        Refusal::Barred(gear) if gear.range() > 0 => {
            say!(race_refusal_no_creature, item = label_of(gear).title, range = gear.range())
        }
        Refusal::Barred(gear) => say!(race_refusal_barred, item = label_of(gear).title),
        Refusal::InCave(refusal) => {
            position.cave().map(|here| cave::text::explanation(&here.cave, &here.position, refusal)).unwrap_or_default()
        }
    }
}

/// How she won.
pub fn victory(Position { day, standing, .. }: &Position) -> String {
    let (hers, theirs) = (standing.mosca.artifacts, standing.rival.artifacts);
    match standing.showdown {
        showdown if showdown.is_begun => {
            say!(race_victory_in_showdown, won = showdown.won, lost = showdown.lost, days = day)
        }
        _ => say!(race_victory_on_artifacts, hers, theirs, days = day),
    }
}
