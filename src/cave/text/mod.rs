//! gRUe in words: typed commands, narration and JSON.

mod advice;
mod dead_end;
mod typed;

use serde::Serialize;

use super::{
    file::{Cave, Exit, Name, Way},
    rules::{Action, Grue, Happening, Pocket, Position, Refusal},
};
use crate::{
    document::shorten,
    playthrough::{
        Playthrough, Status,
        words::{Narrated, Request, Topic},
    },
    prose::{self, capital, count},
};
pub use dead_end::{dead_end_notice, why_unwinnable};
pub use typed::understand;

/// What an empty pocket holds, as the inventory describes it.
pub const LINT: &str = "A little grey fluff. There is always more.";
/// What the player is told when both pockets hold something.
pub const POCKETS_FULL: &str = "Your pockets are full; you might want to drop something.";

/// What follows the last cave.
pub const ENDING: &str = "The grue puts on the sunglasses, and sees its first sunrise. It says that it only ever ate \
    people because nobody brought cake. Mosca gives it the big slice, to be on the safe side.";

const HELP: &str = "\
go north, south, east, west, up or down: leave by an exit. Its first letter is enough.
grab NAME: put a treasure in a pocket. drop left, drop right, drop NAME: leave one here.
look: describe the room. examine NAME: describe a treasure. inventory: describe both pockets.
nudge: say the idea, and then the place. hint: say the next step. review: after a game, judge each turn.
undo, redo, restart, help, quit.";

impl Narrated for Grue {
    const VERBS: &[&str] = typed::VERBS;

    fn help() -> String {
        HELP.to_owned()
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let cave = play.setup();
        let limit = format!("You have two pockets, and can carry {}. Type help for the commands.", cave.weight_limit);
        let won = if play.status() == Status::Won { "It is all here already. You win!" } else { "" };
        prose::join("\n", [cave.name.clone(), quest(cave), limit, look(play.setup(), play.position()), won.to_owned()])
    }

    fn understand(play: &Playthrough<Self>, verb: &str, rest: &str) -> Option<Request<Action>> {
        if (verb, rest) == ("review", "") {
            return Some(Request::Report(Topic::Review));
        }
        understand(play.setup(), play.position(), verb, rest)
    }

    fn narrate(play: &Playthrough<Self>, happenings: &[Happening]) -> String {
        let sequel = match play.status() {
            Status::Playing => String::new(),
            Status::Lost => " You can undo.".to_owned(),
            Status::Won => format!("\nEverything is back, in {}. You win!", count(play.turn(), "turn")),
        };
        narration(play.setup(), play.position(), happenings) + &sequel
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
    let name = |treasure: usize| cave.treasures[treasure].name.indefinite();
    match happening {
        Happening::Went(way) if position.status == Status::Playing => {
            format!("You go {}.\n{}", way.label(), look(cave, position))
        }
        Happening::Went(way) => format!("You go {}.", way.label()),
        Happening::Grabbed(treasure, _) => format!("You drop a lint. You pick up {}.", name(treasure)),
        Happening::Dropped(treasure, _) => format!("You drop {}.", name(treasure)),
        Happening::Eaten => "Something in the dark says \"oh, good\". The grue eats you.".to_owned(),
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

/// What must be brought where.
pub fn quest(cave: &Cave) -> String {
    let goals: Vec<_> = cave.treasures.iter().filter(|item| item.is_goal).map(|item| &item.name).collect();
    let firsts = goals.iter().enumerate().filter(|&(index, name)| !goals[..index].contains(name));
    let phrase = |(index, name): (usize, &&Name)| {
        if goals[index + 1..].contains(name) { format!("every {}", name.bare()) } else { name.definite() }
    };
    format!("Bring {} back to {}.", prose::list(firsts.map(phrase)), shorten(&cave.rooms[cave.start].name, 60))
}

/// Why an action was refused, in a sentence or two.
pub fn reason(cave: &Cave, position: &Position, refusal: Refusal) -> String {
    let barred = |way: Way, detail: fn(&Cave, &Exit) -> Option<String>| {
        let detail = cave.rooms[position.explorer.room].exit(way).and_then(|exit| detail(cave, exit));
        format!("You can't go {}: it {}.", way.label(), detail.unwrap_or_default())
    };
    match refusal {
        Refusal::NoExit(way) => format!("There is no way {} from here.", way.label()),
        Refusal::Locked(way) => barred(way, lock),
        Refusal::Unpressed(way) => barred(way, plate),
        Refusal::Frail(way) => {
            format!("{} You carry {}.", barred(way, frailty), position.explorer.pockets.weight(cave))
        }
        Refusal::Dark(way) => {
            format!("It is dark that way, and something is licking its lips. Go {} again if you mean it.", way.label())
        }
        Refusal::NotHere => "That is not here.".to_owned(),
        Refusal::PocketsFull => POCKETS_FULL.to_owned(),
        Refusal::TooHeavy(treasure) => {
            format!("{} is too heavy to pick up.", capital(&cave.treasures[treasure].name.definite()))
        }
        Refusal::GrabbedLint => "You drop a lint. You pick up a lint. Nothing has changed.".to_owned(),
        Refusal::DroppedLint => "You drop a lint. There is always more.".to_owned(),
    }
}

/// A treasure's name and weight, and all else that is known of it.
pub fn describe_treasure(cave: &Cave, treasure: usize) -> String {
    let item = &cave.treasures[treasure];
    let light = if item.light { ", gives light" } else { "" };
    let head = format!("{} ({}{light}).", capital(&item.name.indefinite()), item.weight);
    let adds_nothing = Name::new(item.description.trim_end_matches('.')) == item.name;
    if adds_nothing { head } else { prose::join(" ", [head, item.description.clone()]) }
}

/// Where an exit leads, as far as the explorer knows, and all that may bar it.
pub fn describe_exit(cave: &Cave, position: &Position, exit: &Exit) -> String {
    let beyond = &cave.rooms[exit.to];
    let leads = if position.rooms[exit.to].explored {
        format!("leads to {}", shorten(&beyond.name, 60))
    } else {
        "is unexplored".to_owned()
    };
    let things = position.arrangement(cave);
    let gate = plate(cave, exit).map(|plate| plate + if things.is_unpressed(exit) { "" } else { " (as it does now)" });
    let dark =
        beyond.dark.then(|| if things.is_dark(exit.to) { "is dark" } else { "is dark, but you have light" }.to_owned());
    let facts = [Some(leads), lock(cave, exit), gate, frailty(cave, exit), dark];
    format!("The way {} {}.", exit.way.label(), prose::list(facts.into_iter().flatten()))
}

fn lock(_: &Cave, exit: &Exit) -> Option<String> {
    Some(format!("opens only to whoever carries {}", exit.locked.as_ref()?.definite()))
}

fn plate(cave: &Cave, exit: &Exit) -> Option<String> {
    let room = &cave.rooms[exit.plate?];
    Some(format!("is open only while {} lies in {}", room.plate?, shorten(&room.name, 60)))
}

fn frailty(_: &Cave, exit: &Exit) -> Option<String> {
    Some(format!("bears only {}", exit.frail?))
}

/// The room that she is in, with its treasures and exits.
pub fn look(cave: &Cave, position: &Position) -> String {
    let (here, room) = (position.explorer.room, &cave.rooms[position.explorer.room]);
    let seen = position.lying_in(here).map(|index| {
        let item = &cave.treasures[index];
        let light = if item.light { ", a light" } else { "" };
        format!("{}{} ({}{light})", item.name.indefinite(), number(cave, index), item.weight)
    });
    let seen = Some(prose::list(seen)).filter(|seen| !seen.is_empty()).map(|seen| format!("You see {seen}."));
    let load = position.arrangement(cave).weight_in(here);
    let plate = room.plate.map(|needed| format!("The floor is a plate that needs {needed}, and has {load} on it."));
    let exits = room.exits.iter().map(|exit| describe_exit(cave, position, exit));
    prose::join("\n", [room.name.clone(), room.description.clone()].into_iter().chain(seen).chain(plate).chain(exits))
}

fn inventory(cave: &Cave, position: &Position) -> String {
    let pockets = position.explorer.pockets;
    let line = |pocket: Pocket| {
        let item = pockets.get(pocket).map(|index| &cave.treasures[index]);
        let (name, description, weight) = item
            .map_or(("lint", LINT, Default::default()), |item| (item.name.written(), &item.description, item.weight));
        let contents = match pocket {
            Pocket::Left => format!("Left pocket: {name} ({weight})."),
            Pocket::Right => format!("Right pocket: {name} ({weight})."),
        };
        prose::join(" ", [contents, description.to_owned()])
    };
    let head = format!("{} carries {} of at most {}.", cave.explorer, pockets.weight(cave), cave.weight_limit);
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
