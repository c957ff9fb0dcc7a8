//! Reads a race's typed commands, and says what to type for an action.

use super::sights::{describe_site, look, planet_list, taking_command};
use crate::{
    cave::{self, rules::Pocket},
    meadow::{
        self,
        board::Direction,
        rules::{Gear, Move},
        solve::Risk,
    },
    playthrough::{
        Command, Playthrough,
        words::{Request, Topic},
    },
    prose::{self, Noun},
    race::{
        build::Reward,
        course::Course,
        gear::{label_of, treasure_name},
        rules::{Action, BoardVisit, CaveVisit, Position, Race, Scene},
    },
};

/// The words that are suggested for a slip.
pub(super) const VERBS: &[&str] = &[
    "movein",
    "moveout",
    "moveto",
    "land",
    "take",
    "up",
    "down",
    "left",
    "right",
    "use",
    "risk",
    "go",
    "grab",
    "drop",
    "examine",
    "inventory",
    "leave",
    "look",
    "hint",
    "odds",
    "review",
];

/// What `verb` and `rest` ask for. An action that belongs to another scene is left for the rules to refuse.
pub(super) fn understand(course: &Course, position: &Position, verb: &str, rest: &str) -> Option<Request<Action>> {
    let rest = rest.to_lowercase();
    let action = match (verb, rest.as_str()) {
        ("undo", "") => return Some(Request::Command(Command::Undo)),
        ("redo", "") => return Some(Request::Command(Command::Redo)),
        ("hint", "") => return Some(Request::Hint),
        ("odds", "") => return Some(Request::Report(Topic::Odds)),
        ("review", "") => return Some(Request::Report(Topic::Review)),
        ("look", "") => Err(look(course, position)),
        ("look", what) if let Some(sites) = sites_named(course, position, what) => {
            Err(prose::join("\n\n", sites.into_iter().map(|site| describe_site(course, position.standing, site))))
        }
        ("movein", "") | ("move", "in") => Ok(Action::MoveIn),
        ("moveout", "") | ("move", "out") => Ok(Action::MoveOut),
        ("moveto", name) => flight(course, position, name),
        ("move", words) if let Some(name) = words.strip_prefix("to ") => flight(course, position, name),
        ("take", words) if position.cave().is_none() => taking(course, position, words),
        ("land", number) => {
            site_here(course, position, number).map(Action::Land).ok_or_else(|| which_site(course, position))
        }
        ("give", "up") | ("concede" | "resign", "") => Ok(Action::Concede),
        ("leave" | "skip", "") => Ok(Action::Leave),
        ("use", words) => gear_move(words).map(Action::Fly),
        ("risk", "") => Err(match position.board() {
            Some(here) => risks(course, position, here),
            None => say!(race_risks_only_on_board),
        }),
        ("wait", "") if let Some(here) = position.board() => {
            let bump = Direction::ALL.into_iter().find(|&way| here.position.flight(&here.board, way).bumped);
            bump.map(|way| Action::Fly(way.into())).ok_or_else(|| say!(race_nothing_to_bump))
        }
        _ if let Some(here) = position.cave() => match cave::text::understand(&here.cave, &here.position, verb, &rest)?
        {
            Request::Command(Command::Act(action)) => Ok(Action::Explore(action)),
            Request::Answer(answer) => Err(answer),
            _ => return None,
        },
        ("go" | "move" | "fly", word) | (word, "") => Ok(Action::Fly(meadow::text::direction(word)?.into())),
        _ => return None,
    };
    Some(action.map_or_else(Request::Answer, |action| Request::Command(Command::Act(action))))
}

/// The risk of each step, and of each use of gear.
fn risks(course: &Course, position: &Position, here: &BoardVisit) -> String {
    let uses = here.position.moves(&here.board).into_iter().filter(|chosen| chosen.gear().is_some()).map(|chosen| {
        let risk = prose::percent(Risk::of(&here.board, &here.position, chosen).chance);
        say!(race_risk_of_command, command = command(course, position, Action::Fly(chosen)), risk)
    });
    prose::join("\n", [meadow::text::risks(&here.board, &here.position)].into_iter().chain(uses))
}

/// What may be typed for a name in the player's language. Commands are read in lower case.
fn as_typed(name: Noun) -> String {
    name.to_string().to_lowercase()
}

/// The planet with this name, in English or in the player's language.
fn planet_named(course: &Course, name: &str) -> Option<usize> {
    let name = name.trim().trim_start_matches("the ");
    let in_english = course.planets.iter().position(|planet| planet.name.eq_ignore_ascii_case(name));
    in_english.or_else(|| (0..course.planets.len()).find(|&planet| course.planet_name(planet).is_called(name)))
}

fn flight(course: &Course, position: &Position, name: &str) -> Result<Action, String> {
    let lanes = || course.neighbours(position.standing.mosca.planet);
    let planet = planet_named(course, name).filter(|planet| lanes().any(|next| next == *planet));
    planet.map(Action::MoveTo).ok_or_else(|| say!(race_lanes_lead_to, planets = planet_list(course, lanes())))
}

/// Reads "2", "bell" or "2 for clover".
fn taking(course: &Course, position: &Position, words: &str) -> Result<Action, String> {
    let (wanted, held) = words.split_once(" for ").map_or((words, None), |(wanted, held)| (wanted, Some(held)));
    let is_called = |item: Reward, name: &str| {
        let in_english = if let Reward::Gear(gear) = item { treasure_name(gear) } else { item.id() };
        [item.id(), in_english].contains(&name.trim()) || item.about().name.is_called(name)
    };
    let named =
        position.standing.offers(course).into_iter().find(|&(_, offer)| is_called(offer, wanted)).map(|offer| offer.0);
    let place =
        named.or_else(|| wanted.trim().parse::<usize>().ok()?.checked_sub(1)).ok_or_else(|| say!(race_how_to_take))?;
    let carried = |name| {
        position.standing.build().items().find(|&item| is_called(item, name)).ok_or_else(|| say!(race_does_not_carry))
    };
    Ok(Action::Take(place, held.map(carried).transpose()?))
}

fn site_here(course: &Course, position: &Position, number: &str) -> Option<usize> {
    course.sites_on(position.standing.mosca.planet).nth(number.parse::<usize>().ok()?.checked_sub(1)?)
}

fn which_site(course: &Course, position: &Position) -> String {
    let open = course.sites_on(position.standing.mosca.planet).filter(|&site| position.standing.open.has(site));
    let commands: Vec<_> = open.map(|site| format!("land {}", course.number_of(site))).collect();
    if commands.is_empty() { say!(race_no_site_left) } else { type_one_of(commands) }
}

/// "Type land 1 or land 2."
pub(super) fn type_one_of(commands: impl IntoIterator<Item = String>) -> String {
    say!(race_type_one_of, commands = prose::join(&say!(race_commands_gap), commands))
}

/// The site with this number here, or all the sites of the planet with this name.
fn sites_named(course: &Course, position: &Position, words: &str) -> Option<Vec<usize>> {
    match planet_named(course, words) {
        Some(planet) => Some(course.sites_on(planet).collect()),
        None => Some(vec![site_here(course, position, words)?]),
    }
}

/// Reads "sugar up", "sugar lump up" or "clover up-left". The piece may be named in the player's language.
fn gear_move(words: &str) -> Result<Move, String> {
    let readings = Gear::ALL.into_iter().flat_map(|gear| {
        let names =
            [treasure_name(gear).into(), gear.id().into(), as_typed(label_of(gear).title), as_typed(gear.label())];
        names.into_iter().filter_map(move |name: String| Some((gear, words.strip_prefix(&name)?)))
    });
    // One name may begin another, so the longest is the one that is meant.
    let (gear, heading) = readings.min_by_key(|(_, rest)| rest.len()).ok_or_else(|| say!(race_how_to_use))?;
    let heading = heading.split_whitespace().collect::<Vec<_>>().join("-");
    let way = match gear {
        // The rules say why these cannot be used.
        _ if !gear.is_aimed() => Some(Direction::Up),
        Gear::Clover => Direction::ALL.into_iter().find(|&way| gear.heading_id(way) == heading),
        _ => meadow::text::direction(&heading),
    };
    let headings = || prose::list(Direction::ALL.map(|way| gear.heading_id(way)));
    way.map(|way| Move::Use(gear, way))
        .ok_or_else(|| say!(race_gear_headings, item = gear.label(), headings = headings()))
}

/// What to type for an action in this position.
pub fn command(course: &Course, position: &Position, action: Action) -> String {
    match action {
        Action::MoveIn => "movein".to_owned(),
        Action::MoveOut => "moveout".to_owned(),
        Action::MoveTo(planet) => format!("moveto {}", course.planets[planet].name.to_lowercase()),
        Action::Take(place, instead_of) => taking_command(place, instead_of),
        Action::Land(site) => format!("land {}", course.number_of(site)),
        Action::Fly(Move::Step(way)) => way.id().to_owned(),
        Action::Fly(Move::Use(gear, way)) => format!("use {} {}", gear.id(), gear.heading_id(way)),
        Action::Explore(action) => {
            position.cave().map(|here| cave::text::command(&here.cave, action)).unwrap_or_default()
        }
        Action::Leave => "leave".to_owned(),
        Action::Concede => "give up".to_owned(),
    }
}

/// Every action that would be a turn. A step into the dark is one only when it has just been warned against.
pub fn turns_on_offer(play: &Playthrough<Race>) -> Vec<Action> {
    let (position, standing) = (play.position(), play.position().standing);
    match (position.board(), position.cave()) {
        _ if position.ending.is_some() => Vec::new(),
        (Some(here), _) => {
            let moves = here.position.moves(&here.board).into_iter().map(Action::Fly);
            moves.chain(standing.showdown.is_begun.then_some(Action::Leave)).collect()
        }
        (_, Some(here)) => cave_turns(here, play.just_refused()).map(Action::Explore).chain([Action::Leave]).collect(),
        _ if position.scene() == Scene::Reward => {
            standing.takings(play.setup()).into_iter().map(|(action, _)| action).chain([Action::Leave]).collect()
        }
        (None, None) => {
            // At a fork these take its first lane.
            let voyages = standing.voyages(play.setup());
            let is_a_turn = |action: &Action| {
                !voyages.contains(action) && matches!(standing.flight(play.setup(), *action), Some(Ok(_)))
            };
            Vec::from_iter(
                [Action::MoveIn, Action::MoveOut].into_iter().filter(is_a_turn).chain(voyages.iter().copied()),
            )
        }
    }
}

fn cave_turns(here: &CaveVisit, warned: Option<&Action>) -> impl Iterator<Item = cave::rules::Action> {
    use cave::rules::Action::{Drop, Go, Grab};
    let CaveVisit { cave, position } = here;
    let (things, room, pockets) = (position.arrangement(cave), position.explorer.room, position.explorer.pockets);
    let is_insisted = move |way| warned == Some(&Action::Explore(Go(way)));
    let exits = cave.rooms[room].exits.iter();
    let exits = exits.filter(move |exit| things.is_passable(exit) || things.is_open(exit) && is_insisted(exit.way));
    let grabs = position.lying_in(room).filter(move |&treasure| pockets.admit(cave, treasure).is_ok());
    let drops = Pocket::BOTH.into_iter().filter(move |&pocket| pockets.get(pocket).is_some());
    exits.map(|exit| Go(exit.way)).chain(grabs.map(Grab)).chain(drops.map(Drop))
}
