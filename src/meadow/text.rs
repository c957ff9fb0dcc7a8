//! Fly Away Home in words: typed commands, narration and JSON.

use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::{
    board::{Board, Direction, Square, Tile},
    rules::{Fate, Happening, Meadow, Position, Predator},
    solve::{Odds, Risk, idea::Idea},
};
use crate::{
    playthrough::{
        Command, Playthrough,
        words::{Clue, Hint, Narrated, Request},
    },
    prose::{self, count, percent},
};

/// How many predators, and how many crumbs, are named after each turn.
const NEAREST: usize = 6;
/// `look` describes the terrain within this many squares.
const SIGHT: u32 = 12;

/// What is said of a board whose chance is 0 from the start.
pub const UNWINNABLE: &str = "This board cannot be won.";

const HELP: &str = "\
up, down, left, right: move one square. Moving into an edge or a rock waits a turn.
look: say where everything is. Rows and columns count from 0, from the top left.
nudge: say the idea, and then the place. hint: say the best move.
risk: say each move's chance of being eaten this turn.
undo, redo, restart, help, quit.";

impl Narrated for Meadow {
    const VERBS: &[&str] = &[
        "up", "down", "left", "right", "north", "south", "east", "west", "go", "move", "look", "risk", "hint", "nudge",
    ];

    fn help() -> String {
        let drawn = Tile::LEGEND.iter().filter(|(tile, ..)| *tile != Tile::Start);
        let legend = prose::join(", ", drawn.map(|(_, symbol, name)| format!("{symbol} {name}")));
        format!("{HELP}\nOn the grid, M is Mosca, {legend}.")
    }

    fn opening(play: &Playthrough<Self>) -> String {
        let board = play.setup();
        let heading = [&board.title, &board.tip].into_iter().flatten().cloned();
        let size = format!("{} by {}", count(board.rows(), "row"), count(board.cols(), "column"));
        let goal = format!("Get Mosca home. The meadow is {size}. Type help for the commands.");
        prose::join("\n", heading.chain([goal, look(play)]))
    }

    fn understand(play: &Playthrough<Self>, verb: &str, rest: &str) -> Option<Request<Direction>> {
        match (verb, rest) {
            ("look", "") => Some(Request::Answer(look(play))),
            ("risk", "") => Some(Request::Answer(risks(play))),
            ("hint", "") => Some(Request::Hint),
            ("go" | "move" | "fly", word) => Some(match direction(word) {
                Some(way) => Request::Command(Command::Act(way)),
                None => Request::Answer("Go up, down, left or right.".to_owned()),
            }),
            (word, "") => direction(word).map(Command::Act).map(Request::Command),
            _ => None,
        }
    }

    fn narrate(play: &Playthrough<Self>, happenings: &[Happening]) -> String {
        let (board, position) = (play.setup(), play.position());
        let sentence = |&happening| match happening {
            Happening::Flew(way, _) => format!("Mosca flies {}.", way.name()),
            Happening::Bumped(way) => match board.beside(position.fly, way) {
                Some(_) => "Mosca bumps into a rock, and waits.".to_owned(),
                None => "Mosca bumps into the edge, and waits.".to_owned(),
            },
            Happening::Blown(way, _) => format!("The wind carries her {}.", way.name()),
            Happening::TookCrumb(_) if position.crumbs.is_empty() => {
                "She takes the last crumb. Home is open!".to_owned()
            }
            Happening::TookCrumb(_) => "She takes a crumb.".to_owned(),
            Happening::Stuck => "A web holds her, and the predators move twice.".to_owned(),
            Happening::Prowled(..) => String::new(),
            Happening::GotHome => format!("She is home, in {}. You win!", count(play.turn(), "turn")),
            Happening::Eaten(rank) => {
                let Predator { kind, at } = position.predators[rank];
                format!("The {} at {} eats her. You lose.", kind.name(), place(at))
            }
        };
        prose::join(" ", happenings.iter().map(sentence))
    }

    fn explain(_: &Playthrough<Self>, refusal: &Self::Refusal) -> String {
        match *refusal {}
    }

    fn situation(play: &Playthrough<Self>) -> String {
        let (board, position) = (play.setup(), play.position());
        if position.fate != Fate::Flying {
            return String::new();
        }
        let fly = position.fly;
        let predators = position.predators.iter().map(|predator| (predator.kind.name(), predator.at));
        let beside = Direction::ALL.into_iter().filter_map(|way| match board.beside(fly, way) {
            None => Some(format!("{}, the edge", way.name())),
            Some(square) => terrain(board, square).map(|name| format!("{}, {name}", way.name())),
        });
        let beside = prose::join("; ", beside);
        let sentences = [
            format!("Turn {}. Mosca is at {}. Home is {}.", play.turn(), place(fly), bearing(fly, board.home())),
            nearest(fly, position.crumbs.iter().map(|&at| ("crumb", at)), NEAREST),
            nearest(fly, predators, NEAREST),
            if beside.is_empty() { beside } else { format!("Beside her: {beside}.") },
        ];
        prose::join(" ", sentences)
    }

    fn fields(play: &Playthrough<Self>) -> impl Serialize {
        #[derive(Serialize)]
        struct Fields<'a> {
            fly: Square,
            predators: &'a [Predator],
        }
        Fields { fly: play.position().fly, predators: &play.position().predators }
    }

    fn drawing(play: &Playthrough<Self>) -> Option<String> {
        Some(draw(play.setup(), play.position()))
    }
}

/// The direction that `word` names: as on the screen or as on a map, in full or by its first letter.
fn direction(word: &str) -> Option<Direction> {
    match word.to_lowercase().as_str() {
        "up" | "u" | "north" | "n" => Some(Direction::Up),
        "down" | "d" | "south" | "s" => Some(Direction::Down),
        "left" | "l" | "west" | "w" => Some(Direction::Left),
        "right" | "r" | "east" | "e" => Some(Direction::Right),
        _ => None,
    }
}

/// The position as a grid of symbols, with `M` for Mosca unless a predator is on her.
pub fn draw(board: &Board, position: &Position) -> String {
    let ground = |&tile| if let Tile::Lair(_) | Tile::Crumb | Tile::Start = tile { Tile::Blank } else { tile };
    let mut symbols: Vec<_> = board.tiles().iter().map(|tile| ground(tile).symbol()).collect();
    let crumbs = position.crumbs.iter().map(|&at| (at, Tile::Crumb.symbol()));
    let predators = position.predators.iter().map(|predator| (predator.at, Tile::Lair(predator.kind).symbol()));
    for (at, symbol) in crumbs.chain([(position.fly, 'M')]).chain(predators) {
        symbols[board.index(at)] = symbol;
    }
    prose::join("\n", symbols.chunks(board.cols()).map(String::from_iter))
}

/// The best move, with the chance that it gives if that is known.
pub fn hint(play: &Playthrough<Meadow>, odds: &Odds) -> Hint {
    let (board, position) = (play.setup(), play.position());
    let best = odds.hint(board, position, play.turn());
    let message = match (best, odds) {
        _ if position.fate != Fate::Flying => "The game is over.".to_owned(),
        (Some(way), Odds::Unknown) => {
            format!("Hint: {}. This world is too large to solve, so that is a best guess.", way.name())
        }
        (Some(way), _) => {
            let chance = odds.basis().percent(odds.chance(board, position));
            format!("Hint: {}. The chance of getting home is {chance}.", way.name())
        }
        (None, Odds::Exact(solution)) if solution.opening_chance() == 0.0 => UNWINNABLE.to_owned(),
        (None, Odds::Exact(_)) => "Home can no longer be reached. You can undo or restart.".to_owned(),
        (None, _) if play.turn() == 0 => "No way home is in sight.".to_owned(),
        (None, _) => "No way home is in sight. You can undo or restart.".to_owned(),
    };
    Hint { command: best.map(|way| way.name().to_owned()), message }
}

/// The idea behind the best move, if any move helps.
pub fn nudge(play: &Playthrough<Meadow>, odds: &Odds) -> Option<Clue> {
    let idea = Idea::of(play.setup(), odds, play.position(), play.turn(), &AtomicBool::new(false))?;
    Some(idea.clue(&place(idea.place.square())))
}

fn risks(play: &Playthrough<Meadow>) -> String {
    if play.position().fate != Fate::Flying {
        return "The game is over.".to_owned();
    }
    let phrase = |(way, risk): (Direction, Risk)| {
        format!("{} {}{}", way.name(), if risk.exact { "" } else { "about " }, percent(risk.chance))
    };
    let risks = Direction::ALL.into_iter().zip(Risk::all(play.setup(), play.position()));
    format!("The risk of being eaten this turn: {}.", prose::join(", ", risks.map(phrase)))
}

fn look(play: &Playthrough<Meadow>) -> String {
    let (board, fly) = (play.setup(), play.position().fly);
    let in_sight = board.squares().filter(|at| at.distance(fly) <= SIGHT);
    let scenery = nearest(fly, in_sight.filter_map(|at| Some((terrain(board, at)?, at))), 60);
    prose::join("\n", [Meadow::situation(play), scenery])
}

fn terrain(board: &Board, square: Square) -> Option<&'static str> {
    let tile = board.tile(square);
    matches!(tile, Tile::Rock | Tile::Water | Tile::Bramble | Tile::Web | Tile::Wind(_)).then(|| tile.name())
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
