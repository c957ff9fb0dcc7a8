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
        text::unwinnable,
    },
    open::AnyFile,
    prose::{self, decimal, percent, rough_percent},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(help = say!(cli_help_solve_file))]
    file: PathBuf,
    #[arg(long, help = say!(cli_help_solve_json))]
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
            let title = shorten(&board.shown_title().unwrap_or_else(|| say!(cli_untitled)), 200);
            print_line(&format!("{}\n{}\n", say!(cli_solve_board, number, title), waiting(|| odds_in_words(board))))
        }),
        AnyFile::Cave(cave) if args.json => print_json(&waiting(|| plan(&cave))),
        AnyFile::Cave(cave) => print_line(&waiting(|| plan_in_words(&cave))),
        other => Err(Failure::wrong_kind(&args.file, &other, |path, kind| say!(cli_not_for_solve, path, kind))),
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
    let best = figures.best.map(|way| say!(cli_solve_best, direction = way.label())).unwrap_or_default();
    let (Some(chance), Some(grade)) = (figures.chance, figures.grade) else {
        let estimate = figures.estimate.map(|chance| say!(cli_solve_chance, chance = rough_percent(chance)));
        let lines = [say!(cli_solve_world_too_large), estimate.unwrap_or_default(), best];
        return prose::join("\n", lines);
    };
    let (straight, careful) = (percent(grade.straight_bot), percent(grade.careful_bot));
    let why = odds.solution().and_then(|solution| why_not_fair(board, solution, &AtomicBool::new(false)));
    let lines = [
        if chance == 0.0 { unwinnable() } else { String::new() },
        say!(cli_solve_chance, chance = percent(chance)),
        grade
            .difficulty
            .map_or_else(|| say!(cli_solve_unfair), |level| say!(cli_solve_fair, difficulty = level.in_words())),
        why.map(|why| say!(cli_solve_why_unfair, reason = why.words())).unwrap_or_default(),
        figures.par.map_or_else(|| say!(cli_solve_no_par), |turns| say!(cli_solve_par, turns)),
        grade.pace.map(|pace| say!(cli_solve_pace, turns = decimal(format!("{pace:.1}")))).unwrap_or_default(),
        grade.shortest.map_or_else(|| say!(cli_solve_no_route), |turns| say!(cli_solve_route, turns)),
        say!(cli_solve_bots, straight, careful),
        grade.thinking_bot.map(|rate| say!(cli_solve_thinking_bot, chance = percent(rate))).unwrap_or_default(),
        grade.deep.map(|deep| say!(cli_solve_deep, deep)).unwrap_or_default(),
        best,
    ];
    prose::join("\n", lines)
}

fn plan_in_words(cave: &CaveFile) -> String {
    match solve(cave, &CavePosition::opening(cave)) {
        Solvability::Solved(actions) => {
            let commands = prose::join("\n", actions.iter().map(|&action| command(cave, action)));
            format!("{}\n{commands}", say!(cli_solve_solution, turns = actions.len()))
        }
        Solvability::Impossible(dead_end) => why_unwinnable(cave, dead_end),
        Solvability::Unknown => say!(cli_solve_cave_too_large),
    }
}
