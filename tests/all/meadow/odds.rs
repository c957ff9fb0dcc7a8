//! Risks, the exact solver and hints.

mod answers;
mod brute_force;
mod estimate;
mod general;
mod hints;
mod things;

use mosca::testing::*;
use proptest::prelude::*;
use serde_json::json;
use std::collections::HashSet;

use super::rules::{EVERYTHING, any_world};
use crate::support::*;
use brute_force::BruteForce;

pub const SMALL: &str = "..............fa#~%w^v<>*";
const SPREAD_OUT: &str = "....................ffaab##~%wwwww>";

pub fn solved(board: &Board) -> Solution {
    Solution::of(board).unwrap()
}

pub fn few_predators(symbols: &'static str, side: usize, most: usize) -> impl Strategy<Value = WorldFile> {
    any_world(symbols, side).prop_filter("too many predators", move |board| board.predators().len() <= most)
}

#[test]
fn solve_matches_the_known_odds() {
    let sandbox = Sandbox::new();
    for case in known_odds() {
        sandbox.write("w.txt", case["world"].as_str().unwrap());
        let answer = sandbox.json("solve w.txt", "").remove(0);
        assert!(
            (answer["chance"].as_f64().unwrap() - case["chance"].as_f64().unwrap()).abs() < 6e-5,
            "{answer} for {case}"
        );
        assert_eq!([&answer["fair"], &answer["par"], &answer["exact"]], [&case["fair"], &case["par"], &json!(true)]);
    }
}

#[test]
fn the_known_puzzles_are_graded_as_known() {
    let known = [
        ("rocks", 5, 9, 0.3),
        ("wind", 5, 11, 0.2),
        ("water", 5, 13, 0.0),
        ("webs", 7, 13, 0.0),
        ("crumb", 7, 14, 0.29),
        ("bramble", 5, 13, 0.0),
    ];
    for (name, shortest, par, careful) in known {
        let board = load::<Board>(format!("tests/cases/puzzles/{name}.txt"));
        let solution = solved(&board);
        let grade = Grade::new(&board, &solution);
        assert_eq!(
            (grade.shortest, solution.par(), grade.difficulty),
            (Some(shortest), Some(par), Some(Difficulty::Hard))
        );
        assert!((grade.careful_bot - careful).abs() < 0.07, "{name}: {grade:?}");
    }
}

#[test]
fn survey_the_largest_boards_are_solved_exactly() {
    for (name, chance) in
        [("one-frog-two-spiders", 0.7129), ("two-frogs-one-spider", 0.7744)].into_iter().take(sample(1, 2))
    {
        let solution = solved(&load::<Board>(format!("tests/cases/bench/{name}.txt")));
        assert!((solution.opening_chance() - chance).abs() < 6e-5 && !solution.is_fair());
    }
}

#[test]
fn a_board_too_large_even_to_estimate_still_gets_a_hint() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", crowd(30, 20, "fa").text().replace('#', "."));
    let answer = sandbox.json("solve w.txt", "").remove(0);
    assert_eq!(
        answer,
        json!({"chance": null, "exact": false, "fair": null, "par": null, "best": answer["best"].as_str().unwrap()})
    );
    assert_eq!(sandbox.json("text w.txt", "hint\n")[1]["hint"], answer["best"]);
}

#[test]
fn survey_eight_by_eight_with_three_predators_is_solved_exactly() {
    let board = world("..h.a... ........ ...a.... ........ ........ ........ ........ a......s");
    assert!((solved(&board).opening_chance() - 0.5579).abs() < 0.0015);
}

/// Whether following hints gets home within `most` turns, whatever is rolled.
fn keeps_within(board: &Board, solution: &Solution, most: u32) -> bool {
    let mut positions = HashSet::from([Position::opening(board)]);
    for turn in 0..most {
        for position in std::mem::take(&mut positions) {
            let Some(chosen) = solution.best_move(&position, turn) else { return false };
            account::each_outcome(board, &position, chosen, &mut |after, _| {
                positions.extend((after.fate != Fate::Home).then(|| after.clone()));
            });
        }
    }
    positions.is_empty()
}

#[test]
fn hints_keep_within_par_whatever_is_rolled() {
    let mut paths = files_under("assets/voyage", ".txt");
    paths.push(project("tests/cases/faults/hint-over-par.txt"));
    for path in paths {
        let board = load::<Board>(&path);
        let solution = solved(&board);
        let par = solution.par().unwrap();
        assert!(keeps_within(&board, &solution, par) && !keeps_within(&board, &solution, par - 1), "{path:?}");
    }
}

#[test]
fn a_board_can_be_fair_and_have_no_par() {
    let board = world("s%%%h ##f## ##.## ##.## ##.##");
    let solution = solved(&board);
    assert!(solution.is_fair() && solution.par().is_none());
    let target = target(&board, &solution, &std::sync::atomic::AtomicBool::new(false)).unwrap();
    let within = |turns| {
        (0..400)
            .filter(|&seed| follow_hints(&board, seed, |position, turn| solution.hint(position, turn)).turn() <= turns)
            .count()
    };
    assert!(within(target) >= 340 && within(target - 3) < 360);
}

#[test]
fn ties_go_up_down_left_right() {
    let best = |rows| solved(&world(rows)).hint(&Position::opening(&world(rows)), 0);
    assert_eq!([best(".h s."), best("s. .h"), best("s#h")], [Some(Direction::Up), Some(Direction::Down), None]);
}

#[test]
fn hints_win_as_often_as_the_chance_says() {
    for case in known_odds() {
        let board = WorldFile::parse(case["world"].as_str().unwrap()).unwrap();
        let solution = solved(&board);
        let won = (0..200)
            .filter(|&seed| {
                follow_hints(&board, seed, |position, turn| solution.hint(position, turn)).status() == Status::Won
            })
            .count();
        assert_rate(won, 200, solution.opening_chance());
    }
}

#[test]
fn a_crowds_risk_is_marked_as_an_estimate() {
    let crowd = "f.f.f.f.f.f.f .f.f.f.f.f.f. f.f.f...f.f.f .f.f.....f.f. f.f...sw..f.f .f.f.....f.f. f.f.f...f.f.f .f.f.f.f.f.fh";
    let risk = Risk::of(&world(crowd), &Position::opening(&world(crowd)), Direction::Right);
    assert!(!risk.exact && !risk.is_none() && !risk.is_certain());
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn the_solvers_step_is_the_real_systems(board in any_world(EVERYTHING, 6), moves in "[udlr]{20}", seed: u64) {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        let (mut position, mut dice) = (Position::opening(&board), Dice::new(seed, 0));
        for way in moves.chars().map(way) {
            if play.apply(Command::Act(way)).changed_the_game() {
                account::roll(&board, &mut position, way.into(), &mut dice);
                prop_assert_eq!(play.position(), &position);
            }
        }
    }

    #[test]
    fn a_risk_is_the_share_of_outcomes_that_eat(board in few_predators(".......ffab#~%www>", 4, 3), letter in "[udlr]") {
        let (position, way) = (Position::opening(&board), way(letter.chars().next().unwrap()));
        let mut eaten = 0.0;
        account::each_outcome(&board, &position, way.into(), &mut |after, chance| eaten += chance * f64::from(matches!(after.fate, Fate::Eaten(_))));
        let risk = Risk::of(&board, &position, way);
        prop_assert!(risk.exact && (risk.chance - eaten).abs() < 1e-9, "{risk:?} against {eaten}");
    }

    /// Here most moves are too far off to be followed, and the rest get in each other's way.
    #[test]
    fn a_risk_leaves_out_no_move_that_matters(board in few_predators(SPREAD_OUT, 6, 5), moves in "[udlr]{0,3}", seed: u64) {
        let (mut position, mut dice) = (Position::opening(&board), Dice::new(seed, 0));
        prop_assume!(position.predators.iter().filter(|predator| predator.flies()).count() <= 1);
        for letter in moves.chars() {
            account::roll(&board, &mut position, way(letter).into(), &mut dice);
        }
        for chosen in position.moves(&board) {
            let mut eaten = 0.0;
            account::each_outcome(&board, &position, chosen, &mut |after, chance| eaten += chance * f64::from(matches!(after.fate, Fate::Eaten(_))));
            let risk = Risk::of(&board, &position, chosen);
            prop_assert!(risk.exact && (risk.chance - eaten).abs() < 1e-9, "{risk:?} against {eaten} for {chosen:?}");
        }
    }

    #[test]
    fn the_solver_agrees_with_brute_force(board in few_predators(".........fab#~%w^<*", 4, 2)) {
        let (chance, expected) = (solved(&board).opening_chance(), BruteForce::new(&board, &Position::opening(&board)).chance());
        prop_assert!((chance - expected).abs() < 1e-5, "{chance} against {expected}");
    }

    #[test]
    fn hints_win_a_fair_board(board in few_predators(SMALL, 5, 2), seed: u64) {
        let solution = solved(&board);
        prop_assert!(follow_hints(&board, seed, |position, turn| solution.hint(position, turn)).status() == Status::Won || !solution.is_fair());
    }
}
