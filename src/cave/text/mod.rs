//! gRUe in words: typed commands, narration and JSON.

mod advice;
mod dead_end;
mod typed;
mod wording;

use serde::Serialize;

use super::{
    file::{Cave, Exit, Name, Way, Weight},
    rules::{Action, Grue, Happening, Pocket, Position, Refusal},
};
use crate::{
    document::shorten,
    playthrough::{
        Playthrough, Status,
        words::{Narrated, Request, Topic},
    },
    prose::{self, Noun},
};
pub use dead_end::{dead_end_notice, why_unwinnable};
pub use typed::understand;

/// What follows the last cave.
pub fn ending() -> String {
    say!(cave_ending)
}

impl Narrated for Grue {
    const VERBS: &[&str] = typed::VERBS;

    fn help() -> String {
        say!(cave_help)
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let cave = play.setup();
        let limit = say!(cave_opening, limit = cave.weight_limit);
        let won = if play.status() == Status::Won { say!(cave_won_already) } else { String::new() };
        prose::join("\n", [cave.shown_name(), quest(cave), limit, look(cave, play.position()), won])
    }

    fn understand(play: &Playthrough<Self>, verb: &str, rest: &str) -> Option<Request<Action>> {
        if (verb, rest) == ("review", "") {
            return Some(Request::Report(Topic::Review));
        }
        understand(play.setup(), play.position(), verb, rest)
    }

    fn narrate(play: &Playthrough<Self>, happenings: &[Happening]) -> String {
        let told = narration(play.setup(), play.position(), happenings);
        match play.status() {
            Status::Playing => told,
            Status::Lost => prose::sentences([told, say!(cave_can_undo)]),
            Status::Won => prose::join("\n", [told, say!(cave_won, turns = play.turn())]),
        }
    }

    fn explain(play: &Playthrough<Self>, refusal: &Refusal) -> String {
        explanation(play.setup(), play.position(), *refusal)
    }

    fn situation(_: &Playthrough<Self>) -> String {
        String::new()
    }

    fn reorientation(play: &Playthrough<Self>) -> String {
        look(play.setup(), play.position())
    }

    fn fields(play: &Playthrough<Self>) -> impl Serialize {
        #[derive(Serialize)]
        struct Fields<'a> {
            room: &'a str,
            left: &'a str,
            right: &'a str,
        }
        let (cave, explorer) = (play.setup(), play.position().explorer);
        let [left, right] = Pocket::BOTH
            .map(|pocket| explorer.pockets.get(pocket).map_or("lint", |at| cave.treasures[at].name.written()));
        Fields { room: &cave.rooms[explorer.room].name, left, right }
    }
}

/// What happened in a turn, which led to `position`.
pub fn narration(cave: &Cave, position: &Position, happenings: &[Happening]) -> String {
    prose::join("\n", happenings.iter().map(|&happening| tell(cave, position, happening)))
}

/// One of the things that happened in it.
pub fn tell(cave: &Cave, position: &Position, happening: Happening) -> String {
    match happening {
        Happening::Went(way) => {
            let sight = if position.status == Status::Playing { look(cave, position) } else { String::new() };
            prose::join("\n", [say!(cave_went, way = way.label()), sight])
        }
        Happening::Grabbed(treasure, _) => say!(cave_grabbed, treasure = cave.treasure(treasure)),
        Happening::Dropped(treasure, _) => say!(cave_dropped, treasure = cave.treasure(treasure)),
        Happening::Eaten => say!(cave_eaten),
        Happening::Won => String::new(),
    }
}

/// The [`reason`] for a refusal, and the inventory if that helps.
pub fn explanation(cave: &Cave, position: &Position, refusal: Refusal) -> String {
    let reason = reason(cave, position, refusal);
    if refusal == Refusal::PocketsFull { reason + "\n" + &inventory(cave, position) } else { reason }
}

/// What to type for `action`.
pub fn command(cave: &Cave, action: Action) -> String {
    match action {
        Action::Go(way) => format!("go {}", way.id()),
        Action::Grab(treasure) => format!("grab {}{}", cave.treasures[treasure].name.written(), number(cave, treasure)),
        Action::Drop(pocket) => format!("drop {}", pocket.id()),
    }
}

/// `action` as the player reads it, cut to `longest`.
pub fn move_name(cave: &Cave, action: Action, longest: usize) -> String {
    let words = match action {
        Action::Go(way) => say!(cave_move_go, way = way.label()),
        Action::Grab(index) => say!(cave_move_grab, treasure = cave.treasure(index), number = number(cave, index)),
        Action::Drop(pocket) => say!(cave_move_drop, pocket = pocket.id()),
    };
    shorten(&words, longest)
}

/// What must be brought where.
pub fn quest(cave: &Cave) -> String {
    let goals = || cave.treasures.iter().enumerate().filter(|(_, item)| item.is_goal);
    let phrases = goals().filter_map(|(index, item)| {
        let mut namesakes = goals().filter(|(_, other)| other.name == item.name);
        let is_first = namesakes.next()?.0 == index;
        is_first.then(|| say!(cave_quest_goal, treasure = cave.treasure(index), count = 1 + namesakes.count()))
    });
    say!(cave_quest, goals = prose::list(phrases), start = place(cave, cave.start))
}

/// Why an action was refused, in a sentence or two.
pub fn reason(cave: &Cave, position: &Position, refusal: Refusal) -> String {
    let barred = |way: Way, why: &dyn Fn(Noun, &Exit) -> Option<String>| {
        cave.rooms[position.explorer.room].exit(way).and_then(|exit| why(way.label(), exit)).unwrap_or_default()
    };
    match refusal {
        Refusal::NoExit(way) => say!(cave_no_exit, way = way.label()),
        Refusal::Locked(way) => barred(way, &|way, exit| Some(say!(cave_barred_lock, way, key = key(cave, exit)?))),
        Refusal::Unpressed(way) => {
            barred(way, &|way, exit| plate(cave, exit).map(|(room, weight)| say!(cave_barred_plate, way, weight, room)))
        }
        Refusal::Frail(way) => barred(way, &|way, exit| {
            exit.frail.map(|limit| say!(cave_barred_frail, way, limit, weight = position.explorer.pockets.weight(cave)))
        }),
        Refusal::Dark(way) => say!(cave_barred_dark, way = way.label()),
        Refusal::NotHere => say!(cave_not_here),
        Refusal::PocketsFull => say!(cave_pockets_full),
        Refusal::TooHeavy(treasure) => say!(cave_too_heavy, treasure = cave.treasure(treasure)),
        Refusal::GrabbedLint => say!(cave_grabbed_lint),
        Refusal::DroppedLint => say!(cave_dropped_lint),
    }
}

/// A treasure's name and weight, and all else that is known of it.
pub fn describe_treasure(cave: &Cave, treasure: usize) -> String {
    let item = &cave.treasures[treasure];
    let head = say!(cave_treasure, treasure = cave.treasure(treasure), weight = item.weight, is_light = item.light);
    let adds_nothing = Name::new(item.description.trim_end_matches('.')) == item.name;
    if adds_nothing { head } else { prose::sentences([head, cave.treasure_description(treasure)]) }
}

/// Where an exit leads, as far as the explorer knows, and all that may bar it.
pub fn describe_exit(cave: &Cave, position: &Position, exit: &Exit) -> String {
    let things = position.arrangement(cave);
    let leads = match position.rooms[exit.to].explored {
        true => say!(cave_exit_leads, room = place(cave, exit.to)),
        false => say!(cave_exit_unexplored),
    };
    let is_pressed = !things.is_unpressed(exit);
    let facts = [
        Some(leads),
        key(cave, exit).map(|key| say!(cave_exit_locked, key)),
        plate(cave, exit).map(|(room, weight)| say!(cave_exit_plate, weight, room, is_pressed)),
        exit.frail.map(|limit| say!(cave_exit_frail, limit)),
        cave.rooms[exit.to]
            .dark
            .then(|| if things.is_dark(exit.to) { say!(cave_exit_dark) } else { say!(cave_exit_lit) }),
    ];
    say!(cave_exit, way = exit.way.label(), facts = prose::list(facts.into_iter().flatten()))
}

/// A room's name, short enough for a sentence.
fn place(cave: &Cave, room: usize) -> Noun {
    cave.room(room).map(|name| shorten(&name, 60))
}

/// What opens an exit, if it is locked.
fn key(cave: &Cave, exit: &Exit) -> Option<Noun> {
    let name = exit.locked.as_ref()?;
    let treasure = cave.treasures.iter().position(|item| item.name.bare() == name.bare());
    Some(treasure.map_or_else(|| name.noun(), |treasure| cave.treasure(treasure)))
}

/// The room whose plate holds an exit open, and the weight that presses it.
fn plate(cave: &Cave, exit: &Exit) -> Option<(Noun, Weight)> {
    let room = exit.plate?;
    Some((place(cave, room), cave.rooms[room].plate?))
}

/// The room that she is in, with its treasures and exits.
pub fn look(cave: &Cave, position: &Position) -> String {
    let (here, room) = (position.explorer.room, &cave.rooms[position.explorer.room]);
    let seen = position.lying_in(here).map(|index| {
        let (item, treasure) = (&cave.treasures[index], cave.treasure(index));
        say!(cave_seen, treasure, number = number(cave, index), weight = item.weight, is_light = item.light)
    });
    let seen = Some(prose::list(seen)).filter(|seen| !seen.is_empty()).map(|treasures| say!(cave_you_see, treasures));
    let plate =
        room.plate.map(|needed| say!(cave_plate_here, needed, weight = position.arrangement(cave).weight_in(here)));
    let exits = room.exits.iter().map(|exit| describe_exit(cave, position, exit));
    let words = [cave.room(here).to_string(), cave.room_description(here)];
    prose::join("\n", words.into_iter().chain(seen).chain(plate).chain(exits))
}

fn inventory(cave: &Cave, position: &Position) -> String {
    let pockets = position.explorer.pockets;
    let line = |pocket: Pocket| {
        let (treasure, description, weight) = match pockets.get(pocket) {
            Some(index) => (cave.treasure(index), cave.treasure_description(index), cave.treasures[index].weight),
            None => (noun!(cave_lint), say!(cave_lint_description), Weight::ZERO),
        };
        prose::sentences([say!(cave_pocket_holds, pocket = pocket.id(), treasure, weight), description])
    };
    let head =
        say!(cave_carries, explorer = cave.shown_explorer(), weight = pockets.weight(cave), limit = cave.weight_limit);
    prose::join("\n", [head].into_iter().chain(Pocket::BOTH.map(line)))
}

/// " #2" for the second treasure of one name, if those of that name differ.
fn number(cave: &Cave, treasure: usize) -> String {
    let item = &cave.treasures[treasure];
    let namesakes =
        |range: std::ops::Range<usize>| cave.treasures[range].iter().filter(|other| other.name == item.name);
    if namesakes(0..cave.treasures.len()).all(|other| other.is_twin_of(item)) {
        return String::new();
    }
    format!(" #{}", namesakes(0..treasure + 1).count())
}
