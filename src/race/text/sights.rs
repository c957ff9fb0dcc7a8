//! How a race stands, in words: the map, its sites, the rival's next act and Mosca's gear.

use std::sync::atomic::AtomicBool;

use crate::{
    cave,
    meadow::{
        self,
        rules::{Gear, Kit},
        solve::Outlook,
    },
    platform::Request,
    prose::{self, capital, count, percent},
    race::{
        course::{Content, Course, RivalAct},
        gear::label_of,
        rules::{ARTIFACTS_TO_WIN, BoardVisit, Place, Position, Standing},
        solve::{Scout, Scouted},
    },
};

/// What follows every turn.
pub(super) fn situation(course: &Course, position: &Position) -> String {
    let Some(visit) = position.present_visit() else {
        let here = planet_line(course, position.standing, position.standing.mosca.planet);
        return prose::join("\n", [score(position), here, rival_next(course, position.standing)]);
    };
    match &visit.place {
        Place::Board(here) => {
            format!("{} {}", meadow::text::situation(&here.board, &here.position, visit.turns), daylight(here))
        }
        Place::Cave(_) => String::new(),
    }
}

/// The answer to `look`.
pub(super) fn look(course: &Course, position: &Position) -> String {
    let standing = position.standing;
    let lines = match position.present_visit().map(|visit| (&visit.place, visit.turns)) {
        None => (0..course.planets.len()).map(|planet| planet_line(course, standing, planet)).collect(),
        Some((Place::Board(here), turns)) => {
            let sights = meadow::text::look(&here.board, &here.position, turns);
            vec![sights, meadow::text::guide_to(&here.board), daylight(here)]
        }
        Some((Place::Cave(here), _)) => vec![cave::text::look(&here.cave, &here.position)],
    };
    let gear = standing.kit.pieces().filter(|_| position.cave().is_none()).map(describe_gear);
    let rival = position.ending.is_none().then(|| rival_next(course, standing));
    prose::join("\n", [score(position)].into_iter().chain(lines).chain(gear).chain(rival))
}

fn score(Position { day, standing, .. }: &Position) -> String {
    let (hers, theirs, hearts) = (standing.mosca.artifacts, standing.rival.artifacts, count(standing.hearts, "heart"));
    format!(
        "Day {day}. Mosca has {hers} of {ARTIFACTS_TO_WIN} artifacts, {hearts} and {}. The rival has {theirs}.",
        kit_in_words(standing.kit)
    )
}

fn daylight(here: &BoardVisit) -> String {
    format!("{} of daylight left.", count(here.daylight, "turn"))
}

/// A planet, who is there, and its sites.
fn planet_line(course: &Course, standing: Standing, planet: usize) -> String {
    let ships = [(standing.mosca, "Mosca"), (standing.rival, "the rival")].into_iter();
    let ships = prose::list(ships.filter(|(ship, _)| ship.planet == planet).map(|(_, name)| name));
    let ships = if ships.is_empty() { ships } else { format!(" ({ships})") };
    let site = |site: usize| match &course.sites[site].content {
        Content::Board(_, entry) => {
            format!("{}, a {}, {} home", course.number_of(site), kind_of(course, site), home_percent(entry.bold().home))
        }
        Content::Cave(_) => {
            let gear = prose::list(course.sites[site].gear().into_iter().map(Gear::label));
            format!("{}, a cave with {gear}", course.number_of(site))
        }
    };
    let sites = prose::join("; ", course.sites_on(planet).filter(|&site| standing.open.has(site)).map(site));
    format!("{}{ships}: {}.", course.planets[planet], if sites.is_empty() { "nothing left" } else { &sites })
}

/// "puzzle", "gamble" or "cave".
pub fn kind_of(course: &Course, site: usize) -> &'static str {
    match &course.sites[site].content {
        Content::Board(_, entry) if entry.is_fair() => "puzzle",
        Content::Board(..) => "gamble",
        Content::Cave(_) => "cave",
    }
}

/// All that can be seen of a site from afar.
pub(super) fn describe_site(course: &Course, standing: Standing, site: usize) -> String {
    let name = format!("{} {}", course.planet_of(site), course.number_of(site));
    let details = match &course.sites[site].content {
        _ if !standing.open.has(site) => return format!("{name} is gone."),
        Content::Cave(_) => course.sites[site].gear().into_iter().map(describe_gear).collect(),
        Content::Board(board, entry) => {
            let opening = BoardVisit::opening(board, entry.daylight, standing.kit);
            let scout = Scout { course: course.clone(), site, kit: standing.kit };
            let chances = scout.work(&mut (), &AtomicBool::new(false)).map(|Scouted { bare, geared }| {
                let geared =
                    geared.map(|geared| format!(" With {}: {}.", kit_in_words(standing.kit), outlook_in_words(geared)));
                format!("Best play with no gear: {}.{}", outlook_in_words(bare), geared.unwrap_or_default())
            });
            let daylight = format!("{} of daylight.", count(opening.daylight, "turn"));
            let drawing = meadow::text::draw(board, &opening.position);
            vec![daylight, chances.unwrap_or_default(), drawing, meadow::text::guide_to(board)]
        }
    };
    prose::join("\n", [format!("{name} is a {}.", kind_of(course, site))].into_iter().chain(details))
}

/// "home 76%, dusk 1%, eaten 23%".
fn outlook_in_words(outlook: Outlook) -> String {
    let [home, dusk, eaten] = figures_of(outlook);
    format!("home {home}, dusk {dusk}, eaten {eaten}")
}

/// The chances of home, dusk and being eaten, as percentages that add up.
pub fn figures_of(outlook: Outlook) -> [String; 3] {
    prose::shares([as_pooled(outlook.home), outlook.dusk(), outlook.eaten])
}

/// A board's chance of home as a percentage.
pub fn home_percent(home: f64) -> String {
    percent(as_pooled(home))
}

/// The map has a chance from the pool, in thousandths. One that is solved afresh must come to the same figure.
fn as_pooled(chance: f64) -> f64 {
    Some((chance * 1000.0).round_ties_even() / 1000.0).filter(|&pooled| pooled > 0.0 && pooled < 1.0).unwrap_or(chance)
}

/// A piece's name, weight and use.
pub fn describe_gear(gear: Gear) -> String {
    let label = label_of(gear);
    format!("{} ({}). {}", capital(label.title), label.weight, label.summary)
}

/// "the bell and the clover", or "no gear".
pub fn kit_in_words(kit: Kit) -> String {
    if kit.is_empty() {
        "no gear".to_owned()
    } else {
        prose::list(kit.pieces().map(|gear| format!("the {}", label_of(gear).title)))
    }
}

/// What the rival will do once this day is over.
pub fn rival_next(course: &Course, Standing { rival, open, .. }: Standing) -> String {
    match course.rival_act(rival.planet, open) {
        None => String::new(),
        Some(RivalAct::Fly(target)) => {
            format!("Tonight the rival flies to {}.", course.planets[rival.flown_toward(target).planet])
        }
        Some(RivalAct::Search(site)) => {
            let (chance, kind) = (percent(course.rank.rival_chance()), kind_of(course, site));
            let which = if rival.artifacts + 1 == ARTIFACTS_TO_WIN { ", and win" } else { "" };
            format!("Tonight the rival has a {chance} chance to take {}'s {kind}{which}.", course.planet_of(site))
        }
    }
}
