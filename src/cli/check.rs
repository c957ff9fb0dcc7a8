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
    prose::{self, figure},
    space::file::system::Listing,
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(required = true, value_name = "FILE", help = say!(cli_help_check_files))]
    files: Vec<PathBuf>,
    #[arg(long, help = say!(cli_help_check_json))]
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
    Replay { game: &'static str, title: String, status: Status, turns: usize },
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let mut complaints = String::new();
    for path in &args.files {
        match read(path) {
            Ok(file) if args.json => print_json(&summary(&file))?,
            Ok(file) => print_line(&say!(
                cli_check_line,
                path = printable(&path.to_string_lossy()),
                description = describe(&file)
            ))?,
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
            title: prose::in_english(|| replay.title()),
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
            prose::join("\n  ", [say!(cli_check_set, boards = set.0.len())].into_iter().chain(boards))
        }
        AnyFile::Replay(replay) => {
            say!(cli_check_replay, title = shorten(&replay.title(), 200), score = replay.score.in_words())
        }
        AnyFile::System(system) => {
            let names = prose::list(system.shown_planets().iter().map(|name| shorten(name, 40)));
            let planets = say!(cli_check_system, planets = system.planets.len(), names);
            prose::join("\n  ", [planets].into_iter().chain(system.preamble()))
        }
        AnyFile::Ship(ship) => {
            let (name, health) = (shorten(&ship.shown_name().to_string(), 200), figure(ship.health));
            say!(cli_check_ship, name, health, wins = ship.wins.to_string(), count = ship.wins as f64)
        }
        AnyFile::Cave(cave) => {
            let (rooms, treasures) = (cave.rooms.len(), cave.treasures.len());
            let contents = say!(cli_check_cave, name = shorten(&cave.shown_name(), 200), rooms, treasures);
            let warning = glance(cave, &Position::opening(cave)).map(|dead_end| why_unwinnable(cave, dead_end));
            prose::join("\n  ", [contents].into_iter().chain(warning))
        }
    }
}

fn describe_world(board: &Board) -> String {
    let counted =
        Tile::LEGEND.iter().filter(|entry| matches!(entry.0, Tile::Lair(_) | Tile::Crumb) || !entry.0.is_plain());
    let census = counted.map(|&(tile, ..)| (tile.id(), board.find(tile).count())).filter(|entry| entry.1 > 0);
    let census = prose::list(census.map(|(tile, count)| say!(cli_check_tiles, tile, count)));
    let census = if census.is_empty() { say!(cli_check_no_predators) } else { census };
    let (rows, columns) = (board.rows(), board.cols());
    match board.shown_title() {
        Some(title) => say!(cli_check_titled_world, title = shorten(&title, 200), rows, columns, census),
        None => say!(cli_check_world, rows, columns, census),
    }
}
