//! The general solver: against known odds and brute force, as the fast solver's judge, and with a turn limit.

use std::sync::atomic::AtomicBool;

use mosca::testing::*;
use proptest::prelude::*;

use super::{brute_force::BruteForce, few_predators, solved};
use crate::support::*;

const MIXED: &str = "...........ffaab#~%w^<*";

fn general(board: &Board, opening: &Position) -> Solution {
    Solution::general(board, opening, &AtomicBool::new(false)).unwrap()
}

fn timed(board: &Board, limit: u32) -> TimedSolution {
    TimedSolution::new(board, &Position::opening(board), limit, &AtomicBool::new(false)).unwrap()
}

#[test]
fn the_general_solver_matches_the_known_odds() {
    for case in known_odds() {
        let board = WorldFile::parse(case["world"].as_str().unwrap()).unwrap();
        let solution = general(&board, &Position::opening(&board));
        assert!((solution.opening_chance() - case["chance"].as_f64().unwrap()).abs() < 6e-5, "{case}");
        assert_eq!(Some(solution.is_fair()), case["fair"].as_bool(), "{case}");
        assert_eq!(solution.par().map(u64::from), case["par"].as_u64(), "{case}");
    }
}

#[test]
fn survey_the_general_solver_takes_three_predators() {
    let rows = ["s.#.. ...f. .#... a..#a ..h..", "s..#.. ....f. .#.... ...#.. a....a ..h..."][sample(0, 1)];
    let (board, began) = (world(rows), std::time::Instant::now());
    let chance = general(&board, &Position::opening(&board)).opening_chance();
    println!("the general solver took {:.1?} on {rows}", began.elapsed());
    assert!((chance - solved(&board).opening_chance()).abs() < 1e-4);
}

#[test]
fn the_general_solver_gives_up_when_it_must() {
    let (small, stop, go) = (world("s.h ..f"), AtomicBool::new(true), AtomicBool::new(false));
    let opening = Position::opening(&small);
    assert!(Solution::general(&small, &opening, &stop).is_none());
    assert!(TimedSolution::new(&small, &opening, 5, &stop).is_none());
    assert!(TimedSolution::new(&small, &opening, u32::MAX, &go).is_none());
    let huge = crowd(256, 4096, "fa");
    assert!(Solution::general(&huge, &Position::opening(&huge), &go).is_none());
}

#[test]
fn a_board_is_easier_once_a_predator_has_left() {
    let board = world("s...a.h");
    let alone = Position::opening(&board).with_predators(Vec::new());
    assert_eq!(general(&board, &Position::opening(&board)).opening_chance(), 0.0);
    assert_eq!(general(&board, &alone).par(), Some(6));
}

#[test]
fn time_runs_out_after_the_predators_have_moved() {
    let board = world("sa.h");
    let outlook = |turns| timed(&board, 3).outlook(&Position::opening(&board), turns);
    assert_eq!(outlook(2), Some(Outlook { home: 0.0, eaten: 0.0 }));
    // A bump puts home out of reach, but the spider has its step first.
    assert_eq!(outlook(3), Some(Outlook { home: 0.0, eaten: 1.0 }));
    assert_eq!(outlook(4), None);
}

#[test]
fn with_time_to_spare_the_best_move_does_not_dawdle() {
    let board = world("s..h");
    assert_eq!(timed(&board, 9).best_move(&Position::opening(&board), 9), Some(Direction::Right.into()));
}

#[test]
fn the_best_moves_end_as_often_as_the_outlook_says() {
    let (board, limit, games) = (world("s.... ..f.. ..... .#..h"), 9, 2000);
    let solution = timed(&board, limit);
    let play = |seed| {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        while let Some(chosen) = solution.best_move(play.position(), limit - play.turn()) {
            play.apply(Command::Act(chosen.direction()));
        }
        play.status()
    };
    let ends: Vec<_> = (0..games as u64).map(play).collect();
    let Outlook { home, eaten } = solution.outlook(&Position::opening(&board), limit).unwrap();
    assert!(home > 0.05 && eaten > 0.01 && home + eaten < 0.99, "{home} and {eaten} would test little");
    assert_rate(ends.iter().filter(|&&end| end == Status::Won).count(), games, home);
    assert_rate(ends.iter().filter(|&&end| end == Status::Lost).count(), games, eaten);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_fast_solver_agrees_with_the_general_one(board in few_predators(MIXED, 4, 3), seed: u64) {
        let (mut position, mut dice) = (Position::opening(&board), Dice::new(seed, 0));
        let (fast, general) = (solved(&board), general(&board, &position));
        prop_assert_eq!((fast.is_fair(), fast.par()), (general.is_fair(), general.par()));
        if let (Some(pace), Some(expected)) = (fast.pace(), general.pace()) {
            prop_assert!((pace / expected - 1.0).abs() < 2e-3, "a pace of {pace} against {expected}");
        }
        for _ in 0..8 {
            for (chance, expected) in fast.chances(&position).into_iter().zip(general.chances(&position)) {
                prop_assert!((chance - expected).abs() < 2e-5, "{chance} against {expected}");
                prop_assert_eq!((chance == 0.0, chance == 1.0), (expected == 0.0, expected == 1.0));
            }
            account::roll(&board, &mut position, Direction::ALL[dice.below(4)].into(), &mut dice);
            if position.fate != Fate::Flying {
                break;
            }
        }
    }

    #[test]
    fn the_general_solver_agrees_with_brute_force_from_anywhere(board in few_predators(MIXED, 4, 2), seed: u64) {
        let mut positions = BruteForce::new(&board, &Position::opening(&board)).positions;
        positions.retain(|position| position.fate == Fate::Flying);
        let opening = &positions[Dice::new(seed, 0).below(positions.len())];
        let (chance, expected) = (general(&board, opening).opening_chance(), BruteForce::new(&board, opening).chance());
        prop_assert!((chance - expected).abs() < 1e-5, "{chance} against {expected}");
    }

    #[test]
    fn the_general_solvers_hints_win_a_fair_board(board in few_predators(MIXED, 4, 2), seed: u64) {
        let solution = general(&board, &Position::opening(&board));
        prop_assert!(follow_hints(&board, seed, |position, turn| solution.hint(position, turn)).status() == Status::Won || !solution.is_fair());
    }

    #[test]
    fn a_turn_limit_agrees_with_brute_force(board in few_predators(MIXED, 4, 2), turns in 1..6_u32) {
        let (solution, brute_force) = (timed(&board, 12), BruteForce::new(&board, &Position::opening(&board)));
        let (home, eaten) = brute_force.within(turns);
        for (number, position) in brute_force.met_in(12 - turns, 12).into_iter().map(|number| (number, &brute_force.positions[number])).take(60) {
            let agrees = |outlook: Outlook| (outlook.home - home[number]).abs() < 1e-5 && (outlook.eaten - eaten[number]).abs() < 1e-5;
            let outlook = solution.outlook(position, turns).unwrap();
            prop_assert!(agrees(outlook), "{outlook:?} against {} and {}", home[number], eaten[number]);
            let best = solution.best_move(position, turns);
            let after_best = solution.outlooks(position, turns).into_iter().find(|&(chosen, _)| Some(chosen) == best);
            prop_assert_eq!(after_best.is_some_and(|(_, outlook)| agrees(outlook)), position.fate == Fate::Flying && Reach::default().turns(&board, position) <= turns);
        }
    }

    #[test]
    fn par_is_the_least_limit_under_which_home_is_certain(board in few_predators(MIXED, 5, 2)) {
        let (solution, opening) = (timed(&board, 20), Position::opening(&board));
        let least = (0..=20).find(|&turns| solution.outlook(&opening, turns).unwrap().home == 1.0);
        prop_assert_eq!(least, solved(&board).par().filter(|&par| par <= 20));
    }
}
