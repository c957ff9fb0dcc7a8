//! `mosca check`.

use std::path::PathBuf;

use serde::Serialize;

use super::{Failure, print_json, print_line, read};
use crate::{
    cave::{rules::Position, solve::glance, text::why_unwinnable},
    document::{printable, shorten},
    meadow::board::{Board, Tile},
    open::AnyFile,
    playthrough::Status,
    prose::{self, count, figure},
    space::file::system::Listing,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Worlds, sets, solar systems, ships, caves, replays, or ids from `mosca list`
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write a line of JSON for each good file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Summary<'a> {
    World { title: Option<&'a str>, rows: usize, cols: usize, grid: Vec<String> },
    System { planets: &'a [Listing] },
    Ship { name: &'a str, health: f64, wins: u64 },
    Cave { name: &'a str, rooms: usize, treasures: usize },
    Set { boards: Vec<Summary<'a>> },
    Replay { game: &'static str, title: &'a str, status: Status, turns: usize },
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let mut complaints = String::new();
    for path in &args.files {
        match read(path) {
            Ok(file) if args.json => print_json(&summary(&file))?,
            Ok(file) => print_line(&format!("{}: {}", printable(&path.to_string_lossy()), describe(&file)))?,
            Err(failure) => complaints += &failure.to_string(),
        }
    }
    if complaints.is_empty() { Ok(()) } else { Err(Failure::Unusable(complaints)) }
}

fn summary(file: &AnyFile) -> Summary<'_> {
    match file {
        AnyFile::World(board) => summarise_world(board),
        AnyFile::Set(set) => Summary::Set { boards: set.0.iter().map(|board| summarise_world(board)).collect() },
        AnyFile::Replay(replay) => Summary::Replay {
            game: replay.game.kind(),
            title: &replay.title,
            status: replay.score.status,
            turns: replay.turns,
        },
        AnyFile::System(system) => Summary::System { planets: &system.planets },
        AnyFile::Ship(ship) => Summary::Ship { name: &ship.name, health: ship.health, wins: ship.wins },
        AnyFile::Cave(cave) => {
            Summary::Cave { name: &cave.name, rooms: cave.rooms.len(), treasures: cave.treasures.len() }
        }
    }
}

fn summarise_world(board: &Board) -> Summary<'_> {
    Summary::World { title: board.title.as_deref(), rows: board.rows(), cols: board.cols(), grid: board.grid() }
}

fn describe(file: &AnyFile) -> String {
    match file {
        AnyFile::World(board) => describe_world(board),
        AnyFile::Set(set) => {
            let boards = (1..).zip(&set.0).map(|(number, board)| format!("{number}. {}", describe_world(board)));
            prose::join("\n  ", [format!("a set of {}", count(set.0.len(), "board"))].into_iter().chain(boards))
        }
        AnyFile::Replay(replay) => {
            format!("a replay of \"{}\". {}.", shorten(&replay.title, 200), replay.score.in_words())
        }
        AnyFile::System(system) => {
            let names = prose::list(system.planets.iter().map(|planet| shorten(&planet.name, 40)));
            let planets = format!("a solar system of {}: {names}", count(system.planets.len(), "planet"));
            prose::join("\n  ", [planets].into_iter().chain(system.headings_note()))
        }
        AnyFile::Ship(ship) => {
            let (health, wins) = (figure(ship.health), count(ship.wins, "win"));
            format!("a ship called \"{}\", with {health} health and {wins}", shorten(&ship.name, 200))
        }
        AnyFile::Cave(cave) => {
            let (rooms, treasures) = (count(cave.rooms.len(), "room"), count(cave.treasures.len(), "treasure"));
            let contents = format!("a cave called \"{}\", with {rooms} and {treasures}", shorten(&cave.name, 200));
            let warning = glance(cave, &Position::opening(cave)).map(|dead_end| why_unwinnable(cave, dead_end));
            prose::join("\n  ", [contents].into_iter().chain(warning))
        }
    }
}

fn describe_world(board: &Board) -> String {
    let title = board.title.as_ref().map_or_else(String::new, |title| format!(" called \"{}\"", shorten(title, 200)));
    let counted =
        Tile::LEGEND.iter().filter(|entry| matches!(entry.0, Tile::Lair(_) | Tile::Crumb) || !entry.0.is_plain());
    let census = counted.map(|&(tile, _, name)| (board.find(tile).count(), name)).filter(|entry| entry.0 > 0);
    let census = prose::list(census.map(|(number, name)| count(number, name)));
    let census = if census.is_empty() { "no predators" } else { &census };
    format!("a world{title}, {} by {}, with {census}", count(board.rows(), "row"), count(board.cols(), "column"))
}
