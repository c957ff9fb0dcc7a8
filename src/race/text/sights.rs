//! How a race stands, in words: the map, its sites, the rewards on offer and the rival's next act.
//!
//! What gives a board's chance has to solve it, and so is only for the terminal, which may wait.

use super::names::{about_rule, describe_rule, items_in_words};
use crate::{
    cave::{self, file::Cave},
    coach::UNCANCELLED,
    meadow::{self, solve::Outlook},
    prose::{self, count, percent},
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
            format!("{} {}", meadow::text::situation(&here.board, &here.position, *turns), daylight(here))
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
    let (hers, hearts) = (count(standing.mosca.artifacts, "artifact"), count(standing.hearts, "heart"));
    let (build, rival) = (items_in_words(standing.build().items()), course.lineup.rival.about().name);
    format!("Day {day}. Mosca has {hers} and {hearts}, and carries {build}. {rival} has {}.", standing.rival.artifacts)
}

/// The daylight, the rule and the charms of the board that she is on.
pub fn on_this_board(course: &Course, position: &Position) -> String {
    let Some((visit, here)) = position.present_visit().zip(position.board()) else { return String::new() };
    let charms = position.standing.charms.iter().map(|charm| Reward::Charm(charm).describe());
    prose::join("\n", [daylight(here), conditions(course, position.standing, visit.site)].into_iter().chain(charms))
}

fn daylight(here: &BoardVisit) -> String {
    format!("{} of daylight left.", count(here.daylight, "turn"))
}

/// "6 turns left.", in a cave that has a limit.
pub fn turns_left_in_cave(course: &Course, visit: &Visit) -> String {
    course.vault.map(|_| format!("{} left.", count(CAVE_TURNS.saturating_sub(visit.turns), "turn"))).unwrap_or_default()
}

/// What sets a site's board apart: its planet's rule, or the wasp and its start.
pub fn conditions(course: &Course, standing: Standing, site: usize) -> String {
    match course.sites[site].pay {
        Pay::Showdown => format!("{} {}", course.lineup.rival.in_the_showdown(), lead_in_words(course, standing)),
        _ => course.rule_on(course.sites[site].planet).map(describe_rule).unwrap_or_default(),
    }
}

/// Who would start a showdown's board ahead.
pub fn lead_in_words(course: &Course, standing: Standing) -> String {
    let turns = count(standing.lead(course).unsigned_abs(), "turn");
    match standing.lead(course) {
        0 => "They start level.".to_owned(),
        1.. => format!("Mosca starts {turns} ahead."),
        _ => format!("{} starts {turns} ahead.", course.lineup.rival.about().name),
    }
}

/// A planet, who is there, where it leads, and a line for each of its sites.
fn planet_lines(course: &Course, standing: Standing, planet: usize) -> String {
    let ships = [(standing.mosca, "Mosca"), (standing.rival, course.lineup.rival.about().name)].into_iter();
    let ships = ships.filter(|(ship, _)| ship.planet == planet).map(|(_, name)| format!("{name} is here"));
    let rule = course.rule_on(planet).map(|rule| about_rule(rule).name.to_lowercase());
    let lanes = prose::list(course.planets[planet].leads_to.iter().map(|&next| course.planets[next].name));
    let behind = course.neighbours(planet).filter(|&next| planet == standing.mosca.planet && next < planet);
    let ways = [("leads to", lanes), ("back to", prose::list(behind.map(|next| course.planets[next].name)))];
    let ways = ways.into_iter().filter(|(_, names)| !names.is_empty()).map(|(way, names)| format!("{way} {names}"));
    let notes = prose::join("; ", ships.chain(rule).chain(ways));
    let site = |site: usize| {
        if standing.has_no_room_for(course, site) {
            return format!("  {}: an artifact, for which she has no room.", course.number_of(site));
        }
        let chance = outlook_of(course, standing, site, standing.build())
            .map(|outlook| format!("{} home, for ", percent(outlook.home)));
        format!("  {}: {}{}.", course.number_of(site), chance.unwrap_or_default(), pay_in_words(course, site))
    };
    let sites = prose::join("\n", course.sites_on(planet).filter(|&site| standing.open.has(site)).map(site));
    let heading = if notes.is_empty() {
        course.planets[planet].name.to_owned()
    } else {
        format!("{} ({notes})", course.planets[planet].name)
    };
    if sites.is_empty() { format!("{heading}: nothing left.") } else { format!("{heading}:\n{sites}") }
}

fn outlook_of(course: &Course, standing: Standing, site: usize, build: Build) -> Option<Outlook> {
    course.sites[site].outlook(standing.terms_with(course, site, build), &UNCANCELLED)
}

/// "an artifact", or "one of bell, kite and heart".
pub fn pay_in_words(course: &Course, site: usize) -> String {
    let offers = prose::list(course.sites[site].offers().into_iter().map(|offer| offer.about().name));
    match course.sites[site].pay {
        Pay::Artifact => "an artifact".to_owned(),
        Pay::Rewards(1, _) => format!("one of {offers}"),
        Pay::Rewards(..) => format!("two of {offers}"),
        Pay::Haul => format!("a cave with {offers}"),
        Pay::Showdown => "a win in the showdown".to_owned(),
    }
}

/// What a site is called: "artifact", "gift", "double gift", "cave" or "showdown".
pub fn kind_of(course: &Course, site: usize) -> &'static str {
    match course.sites[site].pay {
        Pay::Artifact => "artifact",
        Pay::Rewards(1, _) => "gift",
        Pay::Rewards(..) => "double gift",
        Pay::Haul => "cave",
        Pay::Showdown => "showdown",
    }
}

/// "Mars 2".
pub fn site_name(course: &Course, site: usize) -> String {
    format!("{} {}", course.planet_of(site), course.number_of(site))
}

/// All that can be seen of a site from afar.
pub(super) fn describe_site(course: &Course, standing: Standing, site: usize) -> String {
    let (name, build) = (site_name(course, site), standing.build());
    let details = match &course.sites[site].content {
        _ if !standing.open.has(site) => return format!("{name} is gone."),
        Content::Cave(cave) => {
            let ways = course.sites[site].offers().into_iter().flat_map(|offer| {
                let told =
                    move |(_, after)| format!("With {}: {}", items_in_words([offer]), changes(course, standing, after));
                build.ways_to_take(offer, course.weight_limit).into_iter().map(told)
            });
            ways.chain([cave_plan(cave)]).collect()
        }
        Content::Board(board) => {
            let opening = BoardVisit::opening(board, standing.terms(course, site));
            let chances = outlook_of(course, standing, site, build).map(|outlook| {
                let [home, dusk, eaten] = figures_of(outlook);
                format!("Best play with {}: home {home}, dusk {dusk}, eaten {eaten}.", items_in_words(build.items()))
            });
            let (daylight, drawing) = (
                format!("{} of daylight.", count(opening.daylight, "turn")),
                meadow::text::draw(&board.board, &opening.position),
            );
            vec![
                daylight,
                conditions(course, standing, site),
                chances.unwrap_or_default(),
                drawing,
                meadow::text::guide_to(&board.board),
            ]
        }
    };
    let offers = course.sites[site].offers().into_iter().map(Reward::describe);
    prose::join("\n", [format!("{name}: {}.", pay_in_words(course, site))].into_iter().chain(offers).chain(details))
}

/// A line for each room: what lies there, and where its exits lead.
pub(super) fn cave_plan(cave: &Cave) -> String {
    let opening = cave::rules::Position::opening(cave);
    let room = |(index, room): (usize, &cave::file::Chamber)| {
        let lying = prose::list(
            opening
                .lying_in(index)
                .map(|item| format!("{} ({})", cave.treasures[item].name.written(), cave.treasures[item].weight)),
        );
        let exit = |exit: &cave::file::Exit| {
            let bars = [
                exit.locked.as_ref().map(|_| "locked".to_owned()),
                exit.frail.map(|most| format!("bears {most}")),
                cave.rooms[exit.to].dark.then(|| "dark".to_owned()),
            ];
            prose::join(
                ", ",
                [format!("{} to {}", exit.way.label(), cave.rooms[exit.to].name)]
                    .into_iter()
                    .chain(bars.into_iter().flatten()),
            )
        };
        format!("{}: {}", room.name, prose::join("; ", [lying].into_iter().chain(room.exits.iter().map(exit))))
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
            .then(|| format!("{} from {} to {}", site_name(course, site), percent(now), percent(then)))
    };
    let changes = prose::join("; ", standing.boards_ahead(course).into_iter().filter(is_near).filter_map(change));
    let changes = if changes.is_empty() { "No board near or in the vault changes" } else { &changes };
    let lost = standing.build().beyond(build);
    let lost = (!lost.is_empty()).then(|| format!("She gives up {}.", items_in_words(lost)));
    prose::join(" ", lost.into_iter().chain([format!("{changes}.")]))
}

/// Each way to take a reward, and what it would change.
fn offers(course: &Course, position: &Position) -> String {
    let standing = position.standing;
    let way = |(typed, after): (String, Standing)| format!("  {typed}: {}", changes(course, standing, after.build()));
    let offer = |(place, offer): (usize, Reward)| {
        let ways = standing.takings(course).into_iter().filter_map(|(action, after)| match action {
            Action::Take(own, instead_of) if own == place => Some((taking_command(place, instead_of), after)),
            _ => None,
        });
        let ways = prose::join("\n", ways.map(way));
        format!(
            "{}. {}\n{}",
            place + 1,
            offer.describe(),
            if ways.is_empty() { "  She cannot take it." } else { &ways }
        )
    };
    let heading =
        format!("Take one, or type leave. Her pockets bear {}.", standing.build().weight_limit(course.weight_limit));
    prose::join("\n", [heading].into_iter().chain(standing.offers(course).into_iter().map(offer)))
}

/// What the rival will do once this day is over.
pub fn rival_next(course: &Course, standing: Standing) -> String {
    let rival = course.lineup.rival.about().name;
    match standing.rival_act(course) {
        None if standing.showdown.is_begun => {
            format!(
                "The showdown stands at {}–{}. {}",
                standing.showdown.won,
                standing.showdown.lost,
                lead_in_words(course, standing)
            )
        }
        None => String::new(),
        Some(RivalAct::Fly(planet)) => format!("Tonight {rival} flies to {}.", course.planets[planet].name),
        Some(RivalAct::Wait(days)) => match course.distance(standing.mosca.planet, standing.rival.planet) {
            0 => format!("{rival} waits here. The showdown begins within {}.", count(days, "day")),
            flights => format!(
                "{rival} waits at the vault, {} away. In {} it draws Mosca in, a turn behind for each flight left.",
                count(flights, "flight"),
                count(days, "day")
            ),
        },
        Some(RivalAct::Search(site)) => {
            let sequel = match standing.rival.artifacts + u8::from(course.vault.is_some()) {
                _ if course.vault.is_some() && standing.is_vault_open() => "",
                ARTIFACTS_TO_OPEN if course.vault.is_some() => ", and open the vault",
                ARTIFACTS_TO_OPEN => ", and win",
                _ => "",
            };
            format!(
                "Tonight {rival} has a {} chance to take {}'s artifact{sequel}.",
                percent(course.rival_chance),
                course.planet_of(site)
            )
        }
    }
}

/// What to type for a way to take a reward.
pub(super) fn taking_command(place: usize, instead_of: Option<Reward>) -> String {
    instead_of.map_or(format!("take {}", place + 1), |held| format!("take {} for {}", place + 1, held.id()))
}
