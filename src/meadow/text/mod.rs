//! Fly Away Home in words: typed commands, narration and JSON.

mod advice;
mod guide;
mod idea;
mod trap;
mod verdict;

use std::collections::BTreeSet;

pub use advice::UNWINNABLE;
pub use guide::{guide_to, sights, summary};
use serde::Serialize;

use super::{
    board::{Board, Direction, Species, Square, Tile},
    rules::{Fate, Ground, Happening, Meadow, Position, Predator, Spells},
    solve::Risk,
};
use crate::{
    playthrough::{
        Command, Playthrough, Status,
        words::{Narrated, Request, Topic},
    },
    prose::{self, count, percent},
};

/// How many predators, and how many crumbs, are named after each turn.
const NEAREST: usize = 6;
/// `look` describes the terrain within this many squares.
const SIGHT: u32 = 12;

/// How an open gate is drawn. No file has one.
const OPEN_GATE: char = '/';

const HELP: &str = "\
up, down, left, right: move one square. Moving into an edge or a rock waits a turn, and into a pebble pushes it.
look: say where everything is, and what it does. Rows and columns count from 0, from the top left.
nudge: say the idea, and then the place. hint: say the best move.
risk: say each move's chance of being eaten this turn. review: after a game, tell its skill from its luck.
undo, redo, restart, help, quit.";

impl Narrated for Meadow {
    const VERBS: &[&str] = &[
        "up", "down", "left", "right", "north", "south", "east", "west", "go", "move", "look", "risk", "hint", "nudge",
        "review",
    ];

    fn help() -> String {
        format!("{HELP}\n{}", legend())
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let board = play.setup();
        let heading = [&board.title, &board.tip].into_iter().flatten().cloned();
        let size = format!("{} by {}", count(board.rows(), "row"), count(board.cols(), "column"));
        let goal = format!("Get Mosca home. The meadow is {size}. Type help for the commands.");
        prose::join("\n", heading.chain([goal, look(board, play.position(), play.turn())]))
    }

    fn understand(play: &Playthrough<Self>, verb: &str, rest: &str) -> Option<Request<Direction>> {
        match (verb, rest) {
            ("look", "") => {
                let sights = look(play.setup(), play.position(), play.turn());
                Some(Request::Answer(prose::join("\n", [sights, guide_to(play.setup())])))
            }
            ("risk", "") => Some(Request::Answer(risks(play.setup(), play.position()))),
            ("hint", "") => Some(Request::Hint),
            ("review", "") => Some(Request::Report(Topic::Review)),
            ("go" | "move" | "fly", word) => Some(match direction(word) {
                Some(way) => Request::Command(Command::Act(way)),
                None => Request::Answer("Go up, down, left or right.".to_owned()),
            }),
            (word, "") => direction(word).map(Command::Act).map(Request::Command),
            _ => None,
        }
    }

    fn narrate(play: &Playthrough<Self>, happenings: &[Happening]) -> String {
        let verdict = match play.status() {
            Status::Playing => "",
            Status::Won => "You win!",
            Status::Lost => "You lose.",
        };
        prose::join(" ", [narration(play.setup(), play.position(), play.turn(), happenings), verdict.to_owned()])
    }

    fn explain(_: &Playthrough<Self>, refusal: &Self::Refusal) -> String {
        match *refusal {}
    }

    fn situation(play: &Playthrough<Self>) -> String {
        situation(play.setup(), play.position(), play.turn())
    }

    fn changes(play: &Playthrough<Self>, happenings: &[Happening], _: &Position) -> String {
        changes(play.position(), happenings)
    }

    fn fields(play: &Playthrough<Self>) -> impl Serialize {
        Fields::of(play.setup(), play.position())
    }

    fn drawing(play: &Playthrough<Self>) -> Option<String> {
        Some(draw(play.setup(), play.position()))
    }
}

/// What happened in a turn, which led to `position`. That many turns have now been played.
pub fn narration(board: &Board, position: &Position, turn: u32, happenings: &[Happening]) -> String {
    let sentence = |&happening| match happening {
        Happening::Used(gear) => format!("She uses the {}.", gear.label()),
        Happening::Pushed(way, _) => format!("Mosca pushes the pebble {}.", way.label()),
        Happening::Sank(_) => "It sinks, and fills the water.".to_owned(),
        Happening::Swallowed(_) => "A flytrap swallows it, and is gone.".to_owned(),
        Happening::Flew(..) if matches!(happenings, [Happening::Pushed(..), ..]) => String::new(),
        Happening::Flew(way, to) if let [Happening::Used(gear), ..] = happenings => {
            format!("Mosca flies {}, to {}.", gear.heading(way), place(to))
        }
        Happening::Flew(way, _) => format!("Mosca flies {}.", way.label()),
        Happening::Bumped(way) => match board.beside(position.fly, way) {
            Some(square) if !position.ground(board).is_barred(square) && position.twists.wasp.is_some() => {
                "Mosca bumps into the wasp, and waits.".to_owned()
            }
            Some(square) => format!("Mosca bumps into a {}, and waits.", obstacle(position.ground(board), square)),
            None => "Mosca bumps into the edge, and waits.".to_owned(),
        },
        Happening::Blown(way, _) => format!("The wind carries her {}.", way.label()),
        Happening::Slid(way, _) => format!("She slides {} over the ice.", way.label()),
        Happening::Ushered(..) => "Her lantern lights her in.".to_owned(),
        Happening::Displaced(_, to) => format!("It puts a creature at {}.", place(to)),
        Happening::Caught(_, kind, _) => format!("The {} is in the jar.", kind.name()),
        Happening::Charmed(charm) => format!("Thanks to her {}, the predators miss their round.", charm.label()),
        Happening::Outflown => "The wasp gets home first.".to_owned(),
        Happening::TookCrumb(_) if position.crumbs.is_empty() => "She takes the last crumb. Home is open!".to_owned(),
        Happening::TookCrumb(_) => "She takes a crumb.".to_owned(),
        Happening::Stuck => match position.ground(board).is_sticky(position.fly) {
            true => format!("A {} holds her, and the predators move twice.", board.tile(position.fly).name()),
            false => "Stilts are slow, and the predators move twice.".to_owned(),
        },
        Happening::Slipped => "Her oil slips the web.".to_owned(),
        Happening::Prowled(..) => String::new(),
        Happening::Sprung(_, kind, at) => {
            format!("The flytrap at {} eats a {}, and is gone.", place(at), kind.name())
        }
        Happening::GatesOpened => "A plate is pressed, and the gates open.".to_owned(),
        Happening::GatesShut => "No plate is pressed, and every empty gate shuts.".to_owned(),
        Happening::GateShut(at) => format!("The gate at {} shuts.", place(at)),
        Happening::Snapped(at) => format!("The flytrap at {} snaps shut on her.", place(at)),
        Happening::Struck(_) => "A long tongue shoots out.".to_owned(),
        Happening::GotHome => format!("She is home, in {}.", count(turn, "turn")),
        Happening::Eaten(rank) => {
            let Predator { kind, at } = position.predators[rank];
            format!(
                "The {} at {} {} her.",
                kind.name(),
                place(at),
                if kind == Species::Wasp { "stings" } else { "eats" }
            )
        }
    };
    prose::join(" ", happenings.iter().map(sentence))
}

/// Where Mosca is after this many turns, and what is near her.
pub fn situation(board: &Board, position: &Position, turn: u32) -> String {
    if position.fate != Fate::Flying {
        return String::new();
    }
    let fly = position.fly;
    let predators = position.predators.iter().map(|predator| (predator.kind.name(), predator.at));
    let beside = Direction::ALL.into_iter().filter_map(|way| match board.beside(fly, way) {
        None => Some(format!("{}, the edge", way.label())),
        Some(square) => terrain(position.ground(board), square).map(|name| format!("{}, {name}", way.label())),
    });
    let beside = prose::join("; ", beside);
    let sentences = [
        format!("Turn {}. Mosca is at {}. Home is {}.", turn, place(fly), bearing(fly, board.home())),
        nearest(fly, position.crumbs.iter().map(|&at| ("crumb", at)), NEAREST),
        nearest(fly, predators, NEAREST),
        spells_in_words(position.twists.spells),
        if beside.is_empty() { beside } else { format!("Beside her: {beside}.") },
    ];
    prose::join(" ", sentences)
}

/// Whatever is still at work on the predators, and for how long.
pub fn spells_in_words(Spells { stilled, peppered, decoy, wasp_waits }: Spells) -> String {
    let sentences = [
        (stilled > 0).then(|| format!("The predators miss {}.", count(stilled, "round"))),
        (peppered > 0).then(|| format!("Spiders flee for {}.", count(peppered, "round"))),
        decoy.map(|(_, turns)| format!("Spiders make for the decoy for {}.", count(turns, "round"))),
        (wasp_waits > 0).then(|| format!("The wasp waits for {}.", count(wasp_waits, "turn"))),
    ];
    prose::join(" ", sentences.into_iter().flatten())
}

/// Where the predators that moved in a turn are now.
pub fn changes(position: &Position, happenings: &[Happening]) -> String {
    let step = |happening: &Happening| if let &Happening::Prowled(_, to) = happening { Some(to) } else { None };
    let reached: BTreeSet<_> = happenings.iter().filter_map(step).map(|to| (to.row, to.col)).collect();
    let has_moved = |at: Square| position.fate == Fate::Flying && reached.contains(&(at.row, at.col));
    let movers = position.predators.iter().filter(|predator| has_moved(predator.at));
    nearest(position.fly, movers.map(|predator| (predator.kind.name(), predator.at)), NEAREST)
}

/// What JSON says of a position.
#[derive(Serialize)]
pub struct Fields<'a> {
    fly: Square,
    predators: &'a [Predator],
    #[serde(flatten)]
    ground: Option<GroundFields>,
}

impl<'a> Fields<'a> {
    /// Those of a position on `board`.
    pub fn of(board: &Board, position: &'a Position) -> Self {
        let ground = (!board.is_plain()).then(|| GroundFields::of(board, position));
        Self { fly: position.fly, predators: &position.predators, ground }
    }
}

/// What JSON says of a board whose ground can change. Each list is in reading order.
#[derive(Serialize)]
struct GroundFields {
    pebbles: Vec<Square>,
    flytraps: Vec<Square>,
    /// The water that pebbles have filled.
    filled: Vec<Square>,
    open_gates: Vec<Square>,
}

impl GroundFields {
    fn of(board: &Board, position: &Position) -> Self {
        let ground = position.ground(board);
        Self {
            pebbles: ground.find(Tile::Pebble).collect(),
            flytraps: ground.find(Tile::Flytrap).collect(),
            filled: board.find(Tile::Water).filter(|&at| ground.tile(at) != Tile::Water).collect(),
            open_gates: position.open_gates(board),
        }
    }
}

/// The direction that `word` names: as on the screen or as on a map, in full or by its first letter.
pub fn direction(word: &str) -> Option<Direction> {
    match word.to_lowercase().as_str() {
        "up" | "u" | "north" | "n" => Some(Direction::Up),
        "down" | "d" | "south" | "s" => Some(Direction::Down),
        "left" | "l" | "west" | "w" => Some(Direction::Left),
        "right" | "r" | "east" | "e" => Some(Direction::Right),
        _ => None,
    }
}

/// What the symbols of [`draw`] mean, and what each thing does.
pub fn legend() -> String {
    let drawn = Tile::LEGEND.iter().filter(|(tile, ..)| *tile != Tile::Start);
    let symbols = prose::join(", ", drawn.map(|(_, symbol, name)| format!("{symbol} {name}")));
    format!("On the grid, M is Mosca, {symbols}, {OPEN_GATE} open gate.\n{}", guide::whole_guide())
}

/// The position as a grid of symbols, with `M` for Mosca unless a predator is on her.
pub fn draw(board: &Board, position: &Position) -> String {
    let ground = position.ground(board);
    let mut symbols: Vec<_> = board.squares().map(|square| ground.tile(square).symbol()).collect();
    let open_gates = position.open_gates(board).into_iter().map(|at| (at, OPEN_GATE));
    let predators = position.predators.iter().map(|predator| (predator.at, Tile::Lair(predator.kind).symbol()));
    for (at, symbol) in open_gates.chain([(position.fly, 'M')]).chain(predators) {
        symbols[board.index(at)] = symbol;
    }
    prose::join("\n", symbols.chunks(board.cols()).map(String::from_iter))
}

/// Each step's chance of being eaten this turn.
pub fn risks(board: &Board, position: &Position) -> String {
    if position.fate != Fate::Flying {
        return "The game is over.".to_owned();
    }
    let phrase = |(way, risk): (Direction, Risk)| {
        // With only frogs, spiders and birds about, it is plain who is to blame.
        let culprit = risk.culprit.filter(|_| !board.is_plain());
        let blame = culprit.map(|culprit| format!(" ({})", culprit.name())).unwrap_or_default();
        format!("{} {}{}{blame}", way.label(), if risk.exact { "" } else { "about " }, percent(risk.chance))
    };
    let risks = Direction::ALL.into_iter().zip(Risk::all(board, position));
    format!("The risk of being eaten this turn: {}.", prose::join(", ", risks.map(phrase)))
}

/// The [`situation`], and the terrain in sight.
pub fn look(board: &Board, position: &Position, turn: u32) -> String {
    let (ground, fly) = (position.ground(board), position.fly);
    let in_sight = board.squares().filter(|at| at.distance(fly) <= SIGHT);
    let scenery = nearest(fly, in_sight.filter_map(|at| Some((terrain(ground, at)?, at))), 60);
    prose::join("\n", [situation(board, position, turn), scenery])
}

/// What a square holds now, unless that is nothing, or is told of elsewhere.
fn terrain(ground: Ground, square: Square) -> Option<&'static str> {
    match ground.tile(square) {
        Tile::Blank | Tile::Start | Tile::Home | Tile::Crumb | Tile::Lair(_) => None,
        Tile::Gate => Some(if ground.is_gate_open(square) { "open gate" } else { "shut gate" }),
        Tile::Pebble if ground.is_pressed(square) => Some("pebble on a plate"),
        tile => Some(tile.name()),
    }
}

/// What Mosca bumped into on a square. A gate may have opened since.
fn obstacle(ground: Ground, square: Square) -> &'static str {
    match ground.tile(square) {
        Tile::Gate => "shut gate",
        Tile::Pebble => "pebble that cannot move",
        tile => tile.name(),
    }
}

/// "Frog: 2 up, 1 left." for each of the `most` things nearest to `from`.
fn nearest<'a>(from: Square, things: impl Iterator<Item = (&'a str, Square)>, most: usize) -> String {
    let mut things: Vec<_> = things.collect();
    things.sort_by_key(|(_, at)| at.distance(from));
    let named = things.iter().take(most).map(|&(name, at)| format!("{}: {}.", prose::capital(name), bearing(from, at)));
    let others = (things.len() > most).then(|| format!("And {} more, farther off.", things.len() - most));
    prose::join(" ", named.chain(others))
}

fn place(square: Square) -> String {
    format!("row {}, column {}", square.row, square.col)
}

fn bearing(from: Square, to: Square) -> String {
    let leg = |from: u8, to: u8, less, more| match from.abs_diff(to) {
        0 => String::new(),
        gap => format!("{gap} {}", if to < from { less } else { more }),
    };
    if from == to {
        return "here".to_owned();
    }
    prose::join(", ", [leg(from.row, to.row, "up", "down"), leg(from.col, to.col, "left", "right")])
}
