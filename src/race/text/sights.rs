//! How a race stands, in words: the map, its sites, the rewards on offer and the rival's next act.
//!
//! What gives a board's chance has to solve it, and so is only for the terminal, which may wait.

use super::names::{about_rule, describe_rule, items_in_words};
use crate::{
    cave::{self, file::Cave},
    coach::UNCANCELLED,
    meadow::{self, solve::Outlook},
    prose::{self, Noun, percent},
    race::{
        build::{Build, Reward},
        course::{CAVE_TURNS, Content, Course, Pay},
        rules::{ARTIFACTS_TO_OPEN, Action, BoardVisit, Place, Position, RivalAct, Scene, Standing, Visit},
    },
};

/// A reward is said to change a board if it moves its chance by this much.
pub const TRIFLE: f64 = 0.02;

/// What follows every turn.
pub(super) fn situation(course: &Course, position: &Position) -> String {
    match position.present_visit() {
        None if position.scene() == Scene::Reward => String::new(),
        None => prose::join("\n", [score(course, position), rival_next(course, position.standing)]),
        Some(Visit { place: Place::Board(here), turns, .. }) => {
            prose::sentences([meadow::text::situation(&here.board, &here.position, *turns), daylight(here)])
        }
        Some(visit) => turns_left_in_cave(course, visit),
    }
}

/// What she has to choose from between visits, with its chances.
pub(super) fn prospects(course: &Course, position: &Position) -> String {
    let standing = position.standing;
    match position.scene() {
        _ if position.ending.is_some() => String::new(),
        Scene::Map => {
            let planets = [standing.mosca.planet].into_iter().chain(course.neighbours(standing.mosca.planet));
            prose::join("\n", planets.map(|planet| planet_lines(course, standing, planet)))
        }
        Scene::Reward => offers(course, position),
        Scene::Board | Scene::Cave => String::new(),
    }
}

/// The answer to `look`.
pub(super) fn look(course: &Course, position: &Position) -> String {
    let standing = position.standing;
    let lines = match position.present_visit().map(|visit| (visit, &visit.place)) {
        None if position.scene() == Scene::Reward => vec![offers(course, position)],
        None => (0..course.planets.len()).map(|planet| planet_lines(course, standing, planet)).collect(),
        Some((visit, Place::Board(here))) => {
            let sights = meadow::text::look(&here.board, &here.position, visit.turns);
            vec![sights, meadow::text::guide_to(&here.board), conditions(course, standing, visit.site), daylight(here)]
        }
        Some((visit, Place::Cave(here))) => {
            vec![cave::text::look(&here.cave, &here.position), turns_left_in_cave(course, visit)]
        }
    };
    let build = standing.build().items().filter(|_| position.cave().is_none()).map(Reward::describe);
    let rival = position.ending.is_none().then(|| rival_next(course, standing));
    prose::join("\n", [score(course, position)].into_iter().chain(lines).chain(build).chain(rival))
}

fn score(course: &Course, Position { day, standing, .. }: &Position) -> String {
    let (artifacts, hearts, items) =
        (standing.mosca.artifacts, standing.hearts, items_in_words(standing.build().items()));
    let (rival, rival_artifacts) = (course.lineup.rival.about().name, standing.rival.artifacts);
    say!(race_standing, day, artifacts, hearts, items, rival, rival_artifacts)
}

/// The daylight, the rule and the charms of the board that she is on.
pub fn on_this_board(course: &Course, position: &Position) -> String {
    let Some((visit, here)) = position.present_visit().zip(position.board()) else { return String::new() };
    let charms = position.standing.charms.iter().map(|charm| Reward::Charm(charm).describe());
    prose::join("\n", [daylight(here), conditions(course, position.standing, visit.site)].into_iter().chain(charms))
}

fn daylight(here: &BoardVisit) -> String {
    say!(race_daylight_left, turns = here.daylight)
}

/// "6 turns left.", in a cave that has a limit.
pub fn turns_left_in_cave(course: &Course, visit: &Visit) -> String {
    course.vault.map(|_| say!(race_cave_turns_left, turns = CAVE_TURNS.saturating_sub(visit.turns))).unwrap_or_default()
}

/// What sets a site's board apart: its planet's rule, or the wasp and its start.
pub fn conditions(course: &Course, standing: Standing, site: usize) -> String {
    match course.sites[site].pay {
        Pay::Showdown => prose::sentences([course.lineup.rival.in_the_showdown(), lead_in_words(course, standing)]),
        _ => course.rule_on(course.sites[site].planet).map(describe_rule).unwrap_or_default(),
    }
}

/// Who would start a showdown's board ahead.
pub fn lead_in_words(course: &Course, standing: Standing) -> String {
    let turns = standing.lead(course).unsigned_abs();
    match standing.lead(course) {
        0 => say!(race_lead_level),
        1.. => say!(race_lead_hers, turns),
        _ => say!(race_lead_rivals, turns, rival = course.lineup.rival.about().name),
    }
}

/// A planet, who is there, where it leads, and a line for each of its sites.
fn planet_lines(course: &Course, standing: Standing, planet: usize) -> String {
    let is_hers = planet == standing.mosca.planet;
    let ahead = &course.planets[planet].leads_to;
    let behind: Vec<_> = course.neighbours(planet).filter(|&next| is_hers && next < planet).collect();
    let notes = [
        is_hers.then(|| say!(race_note_mosca_here)),
        (planet == standing.rival.planet).then(|| say!(race_note_rival_here, rival = course.lineup.rival.about().name)),
        course.rule_on(planet).map(|rule| say!(race_note_rule, rule = about_rule(rule).name)),
        (!ahead.is_empty()).then(|| say!(race_note_leads_to, planets = planet_list(course, ahead.iter().copied()))),
        (!behind.is_empty()).then(|| say!(race_note_back_to, planets = planet_list(course, behind))),
    ];
    let (notes, name) = (in_a_row(notes.into_iter().flatten()), course.planet_name(planet));
    let heading = if notes.is_empty() { name.to_string() } else { say!(race_planet_with_notes, planet = name, notes) };
    let site = |site: usize| {
        let (number, pay) = (course.number_of(site), pay_in_words(course, site));
        if standing.has_no_room_for(course, site) {
            return say!(race_site_without_room, number);
        }
        match outlook_of(course, standing, site, standing.build()) {
            Some(outlook) => say!(race_site_with_chance, number, chance = percent(outlook.home), pay),
            None => say!(race_site_and_pay, site = number, pay),
        }
    };
    let sites =
        prose::join("\n", course.sites_on(planet).filter(|&site| standing.open.has(site)).map(site).map(indented));
    if sites.is_empty() {
        say!(race_planet_is_bare, heading)
    } else {
        prose::join("\n", [say!(race_planet_heading, heading), sites])
    }
}

/// "Mars and Io".
pub(super) fn planet_list(course: &Course, planets: impl IntoIterator<Item = usize>) -> Noun {
    Noun::list(planets.into_iter().map(|planet| course.planet_name(planet)))
}

/// Notes with semicolons between them.
fn in_a_row(notes: impl IntoIterator<Item = String>) -> String {
    prose::join(&say!(race_note_gap), notes)
}

fn indented(line: String) -> String {
    format!("  {line}")
}

fn outlook_of(course: &Course, standing: Standing, site: usize, build: Build) -> Option<Outlook> {
    course.sites[site].outlook(standing.terms_with(course, site, build), &UNCANCELLED)
}

/// "an artifact", or "one of bell, kite and heart".
pub fn pay_in_words(course: &Course, site: usize) -> String {
    let items = Noun::list(course.sites[site].offers().into_iter().map(|offer| offer.about().name));
    match course.sites[site].pay {
        Pay::Artifact => say!(race_pay_artifact),
        Pay::Rewards(1, _) => say!(race_pay_one_of, items),
        Pay::Rewards(..) => say!(race_pay_two_of, items),
        Pay::Haul => say!(race_pay_cave, items),
        Pay::Showdown => say!(race_pay_showdown),
    }
}

/// What a site is called: "artifact", "gift", "double gift", "cave" or "showdown".
pub fn kind_of(course: &Course, site: usize) -> Noun {
    match course.sites[site].pay {
        Pay::Artifact => noun!(race_site_kind_artifact),
        Pay::Rewards(1, _) => noun!(race_site_kind_gift),
        Pay::Rewards(..) => noun!(race_site_kind_double_gift),
        Pay::Haul => noun!(race_site_kind_cave),
        Pay::Showdown => noun!(race_site_kind_showdown),
    }
}

/// "Mars 2".
pub fn site_name(course: &Course, site: usize) -> String {
    say!(race_site_name, planet = course.planet_name_of(site), number = course.number_of(site))
}

/// All that can be seen of a site from afar.
pub(super) fn describe_site(course: &Course, standing: Standing, site: usize) -> String {
    let (name, build) = (site_name(course, site), standing.build());
    let details = match &course.sites[site].content {
        _ if !standing.open.has(site) => return say!(race_site_gone, site = name),
        Content::Cave(cave) => {
            let ways = course.sites[site].offers().into_iter().flat_map(|offer| {
                let told = move |(_, after)| {
                    say!(race_with_item, item = offer.about().name, changes = changes(course, standing, after))
                };
                build.ways_to_take(offer, course.weight_limit).into_iter().map(told)
            });
            ways.chain([cave_plan(cave)]).collect()
        }
        Content::Board(board) => {
            let opening = BoardVisit::opening(board, standing.terms(course, site));
            let chances = outlook_of(course, standing, site, build).map(|outlook| {
                let [home, dusk, eaten] = figures_of(outlook);
                say!(race_best_play_with, home, dusk, eaten, items = items_in_words(build.items()))
            });
            vec![
                say!(race_daylight_at_first, turns = opening.daylight),
                conditions(course, standing, site),
                chances.unwrap_or_default(),
                meadow::text::draw(&board.board, &opening.position),
                meadow::text::guide_to(&board.board),
            ]
        }
    };
    let offers = course.sites[site].offers().into_iter().map(Reward::describe);
    prose::join(
        "\n",
        [say!(race_site_and_pay, site = name, pay = pay_in_words(course, site))]
            .into_iter()
            .chain(offers)
            .chain(details),
    )
}

/// A line for each room: what lies there, and where its exits lead.
pub(super) fn cave_plan(cave: &Cave) -> String {
    let opening = cave::rules::Position::opening(cave);
    let room = |(index, room): (usize, &cave::file::Chamber)| {
        let lying =
            prose::list(opening.lying_in(index).map(|item| {
                say!(race_plan_treasure, item = cave.treasure(item), weight = cave.treasures[item].weight)
            }));
        let exit = |exit: &cave::file::Exit| {
            let notes = [
                Some(say!(race_plan_exit, way = exit.way.label(), room = cave.room(exit.to))),
                exit.locked.as_ref().map(|_| say!(race_plan_locked)),
                exit.frail.map(|most| say!(race_plan_frail, weight = most)),
                cave.rooms[exit.to].dark.then(|| say!(race_plan_dark)),
            ];
            prose::commas(notes.into_iter().flatten())
        };
        let notes = in_a_row([lying].into_iter().chain(room.exits.iter().map(exit)));
        say!(race_plan_room, room = cave.room(index), notes)
    };
    prose::join("\n", cave.rooms.iter().enumerate().map(room))
}

/// The chances of home, dusk and being eaten, as percentages that add up.
pub fn figures_of(outlook: Outlook) -> [String; 3] {
    prose::shares([outlook.home, outlook.dusk(), outlook.eaten])
}

/// What she gives up for another build, and what that would change on the nearest boards and in the vault.
fn changes(course: &Course, standing: Standing, build: Build) -> String {
    let is_near = |&site: &usize| {
        course.distance(standing.mosca.planet, course.sites[site].planet) <= 1
            || course.sites[site].pay == Pay::Showdown
    };
    let change = |site| {
        let [now, then] =
            [standing.build(), build].map(|build| outlook_of(course, standing, site, build).map_or(0.0, |it| it.home));
        ((then - now).abs() >= TRIFLE)
            .then(|| say!(race_board_change, site = site_name(course, site), now = percent(now), then = percent(then)))
    };
    let changes = in_a_row(standing.boards_ahead(course).into_iter().filter(is_near).filter_map(change));
    let changes = if changes.is_empty() { say!(race_no_board_changes) } else { say!(race_board_changes, changes) };
    let lost = standing.build().beyond(build);
    let lost = (!lost.is_empty()).then(|| say!(race_gives_up_items, items = items_in_words(lost)));
    prose::sentences(lost.into_iter().chain([changes]))
}

/// Each way to take a reward, and what it would change.
fn offers(course: &Course, position: &Position) -> String {
    let standing = position.standing;
    let way = |(command, after): (String, Standing)| {
        indented(say!(race_command_and_effect, command, effect = changes(course, standing, after.build())))
    };
    let offer = |(place, offer): (usize, Reward)| {
        let ways = standing.takings(course).into_iter().filter_map(|(action, after)| match action {
            Action::Take(own, instead_of) if own == place => Some((taking_command(place, instead_of), after)),
            _ => None,
        });
        let ways = prose::join("\n", ways.map(way));
        let ways = if ways.is_empty() { indented(say!(race_cannot_take)) } else { ways };
        prose::join("\n", [say!(race_numbered_offer, number = place + 1, offer = offer.describe()), ways])
    };
    let heading = say!(race_take_one, weight = standing.build().weight_limit(course.weight_limit));
    prose::join("\n", [heading].into_iter().chain(standing.offers(course).into_iter().map(offer)))
}

/// What the rival will do once this day is over.
pub fn rival_next(course: &Course, standing: Standing) -> String {
    let rival = course.lineup.rival.about().name;
    match standing.rival_act(course) {
        None if standing.showdown.is_begun => prose::sentences([
            say!(race_showdown_stands, won = standing.showdown.won, lost = standing.showdown.lost),
            lead_in_words(course, standing),
        ]),
        None => String::new(),
        Some(RivalAct::Fly(planet)) => say!(race_tonight_flies, rival, planet = course.planet_name(planet)),
        Some(RivalAct::Wait(days)) => match course.distance(standing.mosca.planet, standing.rival.planet) {
            0 => say!(race_rival_waits_here, rival, days),
            flights => say!(race_rival_waits_afar, rival, flights, days),
        },
        Some(RivalAct::Search(site)) => {
            let (chance, planet) = (percent(course.rival_chance), course.planet_name_of(site));
            match course.vault {
                Some(_) if !standing.is_vault_open() && standing.rival.artifacts + 1 == ARTIFACTS_TO_OPEN => {
                    say!(race_tonight_may_open_vault, rival, chance, planet)
                }
                None if standing.rival.artifacts == ARTIFACTS_TO_OPEN => {
                    say!(race_tonight_may_win, rival, chance, planet)
                }
                _ => say!(race_tonight_searches, rival, chance, planet),
            }
        }
    }
}

/// What to type for a way to take a reward.
pub(super) fn taking_command(place: usize, instead_of: Option<Reward>) -> String {
    instead_of.map_or(format!("take {}", place + 1), |held| format!("take {} for {}", place + 1, held.id()))
}
