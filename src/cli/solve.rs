//! `mosca solve`.

use std::path::PathBuf;

use serde::Serialize;

use super::{Failure, print_json, print_line, read};
use crate::{
    cave::{
        file::CaveFile,
        rules::Position as CavePosition,
        solve::{Solvability, solve},
        text::command,
    },
    meadow::{
        board::{Board, Direction},
        rules::Position,
        solve::{Solution, grade::Grade, hint},
    },
    open::AnyFile,
    prose::{self, count, percent},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A world or a cave
    file: PathBuf,
    /// Write the answer as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Odds {
    chance: Option<f64>,
    exact: bool,
    fair: Option<bool>,
    par: Option<u32>,
    best: Option<Direction>,
    #[serde(flatten)]
    grade: Option<Grade>,
}

#[derive(Serialize)]
struct Plan {
    /// Null if the solver's budget ran out first.
    solvable: Option<bool>,
    turns: Option<usize>,
    solution: Option<Vec<String>>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    match read(&args.file)? {
        AnyFile::World(board) if args.json => print_json(&odds(&board)),
        AnyFile::World(board) => print_line(&odds(&board).in_words()),
        AnyFile::Cave(cave) if args.json => print_json(&plan(&cave)),
        AnyFile::Cave(cave) => print_line(&plan(&cave).in_words()),
        other => Err(Failure::wrong_kind(&args.file, &other, "solve takes a world or a cave")),
    }
}

fn odds(board: &Board) -> Odds {
    let solution = Solution::of(board);
    let solution = solution.as_ref();
    Odds {
        chance: solution.map(Solution::opening_chance),
        exact: solution.is_some(),
        fair: solution.map(Solution::is_fair),
        par: solution.and_then(Solution::par),
        best: hint(board, &Position::opening(board), 0, solution),
        grade: solution.map(|solution| Grade::new(board, solution)),
    }
}

fn plan(cave: &CaveFile) -> Plan {
    match solve(cave, &CavePosition::opening(cave)) {
        Solvability::Solved(actions) => Plan {
            solvable: Some(true),
            turns: Some(actions.len()),
            solution: Some(actions.iter().map(|&action| command(cave, action)).collect()),
        },
        Solvability::Impossible => Plan { solvable: Some(false), turns: None, solution: None },
        Solvability::Unknown => Plan { solvable: None, turns: None, solution: None },
    }
}

impl Odds {
    fn in_words(&self) -> String {
        let best = self.best.map(|way| format!("Best first move: {}", way.name())).unwrap_or_default();
        let (Some(chance), Some(grade)) = (self.chance, self.grade) else {
            return prose::join("\n", ["This world is too large to solve exactly.".to_owned(), best]);
        };
        let turns = |turns: Option<u32>| turns.map_or("none".to_owned(), |turns| count(turns, "turn"));
        let fair = grade.difficulty.map_or("no".to_owned(), |level| format!("yes ({})", level.name().to_lowercase()));
        let lines = [
            format!("Chance of getting home: {}", percent(chance)),
            format!("Fair: {fair}"),
            format!("Par: {}", turns(self.par)),
            grade.pace.map(|pace| format!("Pace: {pace:.1} turns")).unwrap_or_default(),
            format!("Shortest route: {}", turns(grade.shortest)),
            format!(
                "The straight bot wins {:.0}%, and the careful bot {:.0}%",
                grade.straight_bot * 100.0,
                grade.careful_bot * 100.0
            ),
            best,
        ];
        prose::join("\n", lines)
    }
}

impl Plan {
    fn in_words(&self) -> String {
        match (&self.solution, self.solvable) {
            (Some(commands), _) => {
                format!("A shortest solution takes {}:\n{}", count(commands.len(), "turn"), commands.join("\n"))
            }
            (None, Some(_)) => "This cave has no solution.".to_owned(),
            (None, None) => "This cave is too large to solve within the solver's budget.".to_owned(),
        }
    }
}
