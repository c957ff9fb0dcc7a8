//! `mosca solve`.

use std::{path::PathBuf, sync::atomic::AtomicBool};

use serde::Serialize;

use super::{Failure, print_json, print_line, progress::waiting, read};
use crate::{
    cave::{
        file::CaveFile,
        rules::Position as CavePosition,
        solve::{Solvability, solve},
        text::{command, why_unwinnable},
    },
    document::shorten,
    meadow::{
        board::{Board, Direction},
        rules::Position,
        solve::{Odds, Solution, grade::Grade, unfair::why_not_fair},
        text::UNWINNABLE,
    },
    open::AnyFile,
    prose::{self, count, percent, rough_percent},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A world, a set, a cave, or an id from `mosca list`
    file: PathBuf,
    /// Write the answer as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Figures {
    chance: Option<f64>,
    /// Only on a board that is too large to solve, and not too large to estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
    exact: bool,
    fair: Option<bool>,
    par: Option<u32>,
    best: Option<Direction>,
    #[serde(flatten)]
    grade: Option<Grade>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "set")]
struct SetFigures {
    boards: Vec<Figures>,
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
        AnyFile::World(board) if args.json => print_json(&waiting(|| figures(&board, &Odds::of(&board)))),
        AnyFile::World(board) => print_line(&waiting(|| odds_in_words(&board))),
        AnyFile::Set(set) if args.json => print_json(&SetFigures {
            boards: waiting(|| set.0.iter().map(|board| figures(board, &Odds::of(board))).collect()),
        }),
        AnyFile::Set(set) => (1..).zip(&set.0).try_for_each(|(number, board)| {
            let title = shorten(board.title.as_deref().unwrap_or("Untitled"), 200);
            print_line(&format!("Board {number}: {title}\n{}\n", waiting(|| odds_in_words(board))))
        }),
        AnyFile::Cave(cave) if args.json => print_json(&waiting(|| plan(&cave))),
        AnyFile::Cave(cave) => print_line(&waiting(|| plan_in_words(&cave))),
        other => Err(Failure::wrong_kind(&args.file, &other, "solve takes a world, a set or a cave")),
    }
}

fn figures(board: &Board, odds: &Odds) -> Figures {
    let solution = odds.solution();
    Figures {
        chance: solution.map(Solution::opening_chance),
        estimate: odds.estimate(),
        exact: solution.is_some(),
        fair: solution.map(Solution::is_fair),
        par: solution.and_then(Solution::par),
        best: odds.hint(board, &Position::opening(board), 0),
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
        Solvability::Impossible(_) => Plan { solvable: Some(false), turns: None, solution: None },
        Solvability::Unknown => Plan { solvable: None, turns: None, solution: None },
    }
}

fn odds_in_words(board: &Board) -> String {
    let odds = Odds::of(board);
    let figures = figures(board, &odds);
    let best = figures.best.map(|way| format!("Best first move: {}", way.label())).unwrap_or_default();
    let (Some(chance), Some(grade)) = (figures.chance, figures.grade) else {
        let estimate = figures.estimate.map(|chance| format!("Chance of getting home: {}", rough_percent(chance)));
        let lines = ["This world is too large to solve exactly.".to_owned(), estimate.unwrap_or_default(), best];
        return prose::join("\n", lines);
    };
    let turns = |turns: Option<u32>| turns.map_or("none".to_owned(), |turns| count(turns, "turn"));
    let fair = grade.difficulty.map_or("no".to_owned(), |level| format!("yes ({})", level.in_words()));
    let (straight, careful) = (percent(grade.straight_bot), percent(grade.careful_bot));
    let why = odds.solution().and_then(|solution| why_not_fair(board, solution, &AtomicBool::new(false)));
    let lines = [
        if chance == 0.0 { UNWINNABLE.to_owned() } else { String::new() },
        format!("Chance of getting home: {}", percent(chance)),
        format!("Fair: {fair}"),
        why.map(|why| format!("Why not: {}", why.words())).unwrap_or_default(),
        format!("Par: {}", turns(figures.par)),
        grade.pace.map(|pace| format!("Pace: {pace:.1} turns")).unwrap_or_default(),
        format!("Shortest route: {}", turns(grade.shortest)),
        format!("The straight bot wins {straight}, and the careful bot {careful}"),
        grade.thinking_bot.map(|rate| format!("The thinking bot wins {}", percent(rate))).unwrap_or_default(),
        grade.deep.map(|deep| format!("Deep: {}", if deep { "yes" } else { "no" })).unwrap_or_default(),
        best,
    ];
    prose::join("\n", lines)
}

fn plan_in_words(cave: &CaveFile) -> String {
    match solve(cave, &CavePosition::opening(cave)) {
        Solvability::Solved(actions) => {
            let commands = prose::join("\n", actions.iter().map(|&action| command(cave, action)));
            format!("A shortest solution takes {}:\n{commands}", count(actions.len(), "turn"))
        }
        Solvability::Impossible(dead_end) => why_unwinnable(cave, dead_end),
        Solvability::Unknown => "This cave is too large to solve within the solver's budget.".to_owned(),
    }
}
