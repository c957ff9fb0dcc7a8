//! Fly Away Home in words: typed commands, narration and JSON.

mod advice;
mod guide;
mod idea;
mod names;
mod titles;
mod trap;
mod verdict;

use std::collections::BTreeSet;

pub use advice::unwinnable;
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
    prose::{self, Noun, percent},
};

/// How many predators, and how many crumbs, are named after each turn.
const NEAREST: usize = 6;
/// `look` describes the terrain within this many squares.
const SIGHT: u32 = 12;

/// How an open gate is drawn. No file has one.
const OPEN_GATE: char = '/';

impl Narrated for Meadow {
    const VERBS: &[&str] = &[
        "up", "down", "left", "right", "north", "south", "east", "west", "go", "move", "look", "risk", "hint", "nudge",
        "review",
    ];

    fn help() -> String {
        prose::join("\n", [say!(meadow_help), legend()])
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let board = play.setup();
        let heading = [board.shown_title(), board.shown_tip()].into_iter().flatten();
        let goal = say!(meadow_goal, rows = board.rows(), columns = board.cols());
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
                None => Request::Answer(say!(meadow_go_where)),
            }),
            (word, "") => direction(word).map(Command::Act).map(Request::Command),
            _ => None,
        }
    }

    fn narrate(play: &Playthrough<Self>, happenings: &[Happening]) -> String {
        let verdict = match play.status() {
            Status::Playing => String::new(),
            Status::Won => say!(meadow_you_win),
            Status::Lost => say!(meadow_you_lose),
        };
        prose::sentences([narration(play.setup(), play.position(), play.turn(), happenings), verdict])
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
        Happening::Used(gear) => say!(meadow_uses, gear = gear.label()),
        Happening::Pushed(way, _) => say!(meadow_pushes, way = way.label()),
        Happening::Sank(_) => say!(meadow_pebble_sinks),
        Happening::Swallowed(_) => say!(meadow_pebble_swallowed),
        Happening::Flew(..) if matches!(happenings, [Happening::Pushed(..), ..]) => String::new(),
        Happening::Flew(way, to) if let [Happening::Used(gear), ..] = happenings => {
            say!(meadow_flies_to, way = gear.heading(way), place = place(to))
        }
        Happening::Flew(way, _) => say!(meadow_flies, way = way.label()),
        Happening::Bumped(way) => match board.beside(position.fly, way) {
            Some(square) if !position.ground(board).is_barred(square) && position.twists.wasp.is_some() => {
                say!(meadow_bumps_wasp)
            }
            Some(square) => say!(meadow_bumps, thing = obstacle(position.ground(board), square)),
            None => say!(meadow_bumps_edge),
        },
        Happening::Blown(way, _) => say!(meadow_blown, way = way.label()),
        Happening::Slid(way, _) => say!(meadow_slides, way = way.label()),
        Happening::Ushered(..) => say!(meadow_ushered),
        Happening::Displaced(_, to) => say!(meadow_displaced, place = place(to)),
        Happening::Caught(_, kind, _) => say!(meadow_caught, predator = kind.label()),
        Happening::Charmed(charm) => say!(meadow_charmed, charm = charm.label()),
        Happening::Outflown => say!(meadow_outflown),
        Happening::TookCrumb(_) if position.crumbs.is_empty() => say!(meadow_takes_last_crumb),
        Happening::TookCrumb(_) => say!(meadow_takes_crumb),
        Happening::Stuck => match position.ground(board).is_sticky(position.fly) {
            true => say!(meadow_stuck, thing = board.tile(position.fly).label()),
            false => say!(meadow_stilts_are_slow),
        },
        Happening::Slipped => say!(meadow_slips),
        Happening::Prowled(..) => String::new(),
        Happening::Sprung(_, kind, at) => say!(meadow_flytrap_sprung, place = place(at), predator = kind.label()),
        Happening::GatesOpened => say!(meadow_gates_open),
        Happening::GatesShut => say!(meadow_gates_shut),
        Happening::GateShut(at) => say!(meadow_gate_shuts, place = place(at)),
        Happening::Snapped(at) => say!(meadow_snapped, place = place(at)),
        Happening::Struck(_) => say!(meadow_tongue),
        Happening::GotHome => say!(meadow_got_home, turns = turn),
        Happening::Eaten(rank) => match position.predators[rank] {
            Predator { kind: Species::Wasp, at } => say!(meadow_stung, place = place(at)),
            Predator { kind, at } => say!(meadow_eaten, predator = kind.label(), place = place(at)),
        },
    };
    prose::sentences(happenings.iter().map(sentence))
}

/// Where Mosca is after this many turns, and what is near her.
pub fn situation(board: &Board, position: &Position, turn: u32) -> String {
    if position.fate != Fate::Flying {
        return String::new();
    }
    let fly = position.fly;
    let predators = position.predators.iter().map(|predator| (predator.kind, predator.at));
    let neighbours = Direction::ALL.into_iter().filter_map(|way| {
        let thing = match board.beside(fly, way) {
            None => noun!(meadow_the_edge),
            Some(square) => terrain(position.ground(board), square)?,
        };
        Some(say!(meadow_neighbour, way = way.label(), thing))
    });
    let neighbours = prose::join(&say!(meadow_neighbour_gap), neighbours);
    prose::sentences([
        say!(meadow_situation, turn, place = place(fly), bearing = bearing(fly, board.home())),
        nearest(fly, position.crumbs.iter().map(|&at| (Tile::Crumb, at)), Tile::label, NEAREST),
        nearest(fly, predators, Species::label, NEAREST),
        spells_in_words(position.twists.spells),
        if neighbours.is_empty() { neighbours } else { say!(meadow_beside, neighbours) },
    ])
}

/// Whatever is still at work on the predators, and for how long.
pub fn spells_in_words(Spells { stilled, peppered, decoy, wasp_waits }: Spells) -> String {
    let sentences = [
        (stilled > 0).then(|| say!(meadow_spell_stilled, rounds = stilled)),
        (peppered > 0).then(|| say!(meadow_spell_peppered, rounds = peppered)),
        decoy.map(|(_, rounds)| say!(meadow_spell_decoy, rounds)),
        (wasp_waits > 0).then(|| say!(meadow_wasp_waits, turns = wasp_waits)),
    ];
    prose::sentences(sentences.into_iter().flatten())
}

/// Where the predators that moved in a turn are now.
pub fn changes(position: &Position, happenings: &[Happening]) -> String {
    let step = |happening: &Happening| if let &Happening::Prowled(_, to) = happening { Some(to) } else { None };
    let reached: BTreeSet<_> = happenings.iter().filter_map(step).map(|to| (to.row, to.col)).collect();
    let has_moved = |at: Square| position.fate == Fate::Flying && reached.contains(&(at.row, at.col));
    let movers = position.predators.iter().filter(|predator| has_moved(predator.at));
    nearest(position.fly, movers.map(|predator| (predator.kind, predator.at)), Species::label, NEAREST)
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
    let drawn = Tile::LEGEND.iter().filter(|entry| entry.0 != Tile::Start).map(|entry| (entry.1, entry.0.label()));
    let entries = drawn.chain([(OPEN_GATE, noun!(meadow_open_gate))]);
    let symbols = prose::commas(entries.map(|(symbol, thing)| say!(meadow_legend_entry, symbol, thing)));
    prose::join("\n", [say!(meadow_legend, symbols), guide::whole_guide()])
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
        return say!(meadow_game_over);
    }
    let phrase = |(way, risk): (Direction, Risk)| {
        let (way, percentage) = (way.label(), percent(risk.chance));
        let chance = if risk.exact { percentage } else { say!(about_percentage, percentage) };
        // With only frogs, spiders and birds about, it is plain who is to blame.
        match risk.culprit.filter(|_| !board.is_plain()) {
            Some(culprit) => say!(meadow_risk_from, way, chance, thing = culprit.label()),
            None => say!(meadow_risk, way, chance),
        }
    };
    let risks = Direction::ALL.into_iter().zip(Risk::all(board, position));
    say!(meadow_risks, risks = prose::commas(risks.map(phrase)))
}

/// The [`situation`], and the terrain in sight.
pub fn look(board: &Board, position: &Position, turn: u32) -> String {
    let (ground, fly) = (position.ground(board), position.fly);
    let in_sight = board.squares().filter(|at| at.distance(fly) <= SIGHT);
    let scenery = nearest(fly, in_sight.filter_map(|at| Some((terrain(ground, at)?, at))), |name| name, 60);
    prose::join("\n", [situation(board, position, turn), scenery])
}

/// What a square holds now, unless that is nothing, or is told of elsewhere.
fn terrain(ground: Ground, square: Square) -> Option<Noun> {
    match ground.tile(square) {
        Tile::Blank | Tile::Start | Tile::Home | Tile::Crumb | Tile::Lair(_) => None,
        Tile::Gate => Some(if ground.is_gate_open(square) { noun!(meadow_open_gate) } else { noun!(meadow_shut_gate) }),
        Tile::Pebble if ground.is_pressed(square) => Some(noun!(meadow_pebble_on_a_plate)),
        tile => Some(tile.label()),
    }
}

/// What Mosca bumped into on a square. A gate may have opened since.
fn obstacle(ground: Ground, square: Square) -> Noun {
    match ground.tile(square) {
        Tile::Gate => noun!(meadow_shut_gate),
        Tile::Pebble => noun!(meadow_fixed_pebble),
        tile => tile.label(),
    }
}

/// "Frog: 2 up, 1 left." for each of the `most` things nearest to `from`.
fn nearest<T>(from: Square, things: impl Iterator<Item = (T, Square)>, name: fn(T) -> Noun, most: usize) -> String {
    let mut things: Vec<_> = things.collect();
    things.sort_by_key(|(_, at)| at.distance(from));
    let others = (things.len() > most).then(|| say!(meadow_more_sightings, count = things.len() - most));
    let sighting = |(thing, at)| say!(meadow_sighting, thing = name(thing), bearing = bearing(from, at));
    prose::sentences(things.into_iter().take(most).map(sighting).chain(others))
}

fn place(square: Square) -> String {
    say!(meadow_place, row = square.row, column = square.col)
}

fn bearing(from: Square, to: Square) -> String {
    let leg = |from: u8, to: u8, less: Direction| match from.abs_diff(to) {
        0 => String::new(),
        count => say!(meadow_bearing_leg, count, way = if to < from { less } else { less.opposite() }.label()),
    };
    if from == to {
        return say!(meadow_bearing_here);
    }
    prose::commas([leg(from.row, to.row, Direction::Up), leg(from.col, to.col, Direction::Left)])
}
