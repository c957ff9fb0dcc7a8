//! Estimates and their hints, held to true chances.

use std::sync::atomic::AtomicBool;

use mosca::testing::*;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{hints::win_rate, solved};
use crate::support::*;

/// Small enough to solve. The first, which CI takes, has a bird and a crumb.
const WITH_BIRDS_AND_CRUMBS: [&str; 6] = [
    "s..... ..#.f. ...... .~~..* a..... ..b..h",
    "....h.. .f..... ...#... ....... ..f.#.. s..b...",
    "s...... ....b.. .#..... ....a.. ...#... .a....h",
    "h..f... ....... .#..#.* ....a.. *...... s..f...",
    "s.w..* ..#.a. ...... .%%..* a.f..h",
    "s.*..* *..#.. ..f.*. *....* .*#... *.*..h",
];

fn estimated(board: &Board) -> Estimate {
    Estimate::new(board, &AtomicBool::new(false)).unwrap()
}

/// How far from the truth an estimate, or the win rate of its hints, may be.
fn bound(board: &Board) -> f64 {
    if board.find(Tile::Lair(Species::Spider)).count() <= 1 { 0.02 } else { 0.06 }
}

/// The share of seeded games that hints win, its standard error, and the longest of those games.
fn follow(board: &Board, estimate: &Estimate, games: usize) -> (f64, f64, u32) {
    let play = |seed| {
        let (mut position, mut dice, mut turn) = (Position::opening(board), Dice::new(seed as u64, 0), 0);
        while let Some(way) = estimate.hint(&position, turn) {
            account::roll(board, &mut position, way.into(), &mut dice);
            turn += 1;
        }
        (position.fate == Fate::Home, turn)
    };
    let ends: Vec<_> = (0..games).into_par_iter().map(play).collect();
    let rate = ends.iter().filter(|end| end.0).count() as f64 / games as f64;
    (rate, (rate * (1.0 - rate) / games as f64).sqrt(), ends.iter().map(|end| end.1).max().unwrap())
}

#[test]
fn survey_estimates_and_their_hints_are_near_the_truth() {
    for (board, truth) in true_chances("large-odds").into_iter().rev().take(sample(1, 7)) {
        let estimate = estimated(&board);
        let (rate, error, longest) = follow(&board, &estimate, sample(60, 4000));
        let chance = estimate.opening_chance();
        println!(
            "true {truth:.3}, estimated {chance:.3}; hints win {rate:.3} ± {error:.3}, in at most {longest} turns"
        );
        assert!((chance - truth).abs() <= bound(&board), "{}", *board);
        assert!(rate + 2.0 * error >= truth - bound(&board), "{}", *board);
    }
}

#[test]
fn survey_estimates_with_birds_and_crumbs_are_near_the_truth() {
    for board in WITH_BIRDS_AND_CRUMBS.into_iter().take(sample(1, 6)).map(world) {
        let (truth, estimate) = (solved(&board).opening_chance(), estimated(&board));
        let rate = win_rate(&board, sample(40, 1000) as u64, |position, turn, _| estimate.hint(position, turn));
        let chance = estimate.opening_chance();
        println!("true {truth:.3}, estimated {chance:.3}; hints win {rate:.3}");
        assert!((chance - truth).abs() <= bound(&board) && truth - rate <= bound(&board), "{}", *board);
    }
}

/// The boards in a file of `tests/cases`, each with its true chance.
fn true_chances(name: &str) -> Vec<(WorldFile, f64)> {
    let cases = json_lines(&std::fs::read_to_string(project(&format!("tests/cases/{name}.jsonl"))).unwrap());
    let read =
        |case: &Value| (WorldFile::parse(case["world"].as_str().unwrap()).unwrap(), case["chance"].as_f64().unwrap());
    cases.iter().map(read).collect()
}

fn assert_estimates_are_within(points: f64, cases: &[(WorldFile, f64)]) {
    for (board, truth) in cases {
        let chance = estimated(board).opening_chance();
        println!("true {truth:.3}, estimated {chance:.3}");
        assert!((chance - truth).abs() <= points / 100.0, "{}", **board);
    }
}

/// The whole survey works one of the truths out again, which takes minutes.
#[test]
fn survey_estimates_are_within_two_points_where_good_play_waits() {
    let cases = true_chances("ten-by-ten-odds");
    assert_estimates_are_within(2.0, &cases[..sample(1, 30)]);
    for (board, truth) in &cases[..sample(0, 1)] {
        let solution = Solution::fast(board, &Position::opening(board), 1 << 27, &AtomicBool::new(false)).unwrap();
        assert!((solution.opening_chance() - truth).abs() < 0.003);
    }
}

#[test]
fn survey_estimates_with_the_newer_squares_are_within_three_points() {
    let cases = true_chances("odds-with-things");
    assert_estimates_are_within(3.0, &cases[..sample(2, 50)]);
}

#[test]
fn among_many_pebbles_an_estimate_follows_a_push_that_it_did_not_plan() {
    let board = world(
        "s.o.o.o... .o.o.o.o.. .......... .o.o.o.o.. ######.### ..o....... ........#f .o.o.o..## .......... .........h",
    );
    let mut play = Playthrough::<Meadow>::new(board.clone(), 1);
    let odds = Odds::of(&board);
    assert_eq!(odds.basis(), Basis::Estimated);
    "drr".chars().for_each(|letter| _ = play.apply(Command::Act(way(letter))));
    assert!(!play.position().changes.is_empty() && odds.chance(&board, play.position()) > 0.9);
    while let Some(way) = odds.hint(&board, play.position(), play.turn()) {
        play.apply(Command::Act(way));
    }
    assert_eq!(play.status(), Status::Won);
}

#[test]
fn an_estimate_holds_steady_where_flytraps_may_eat_every_frog() {
    let board = world("s...#... .o._#.f. ....#... .t..=... ....#.t. .f.o#... *...#..h");
    let (odds, mut play) = (Odds::of(&board), Playthrough::<Meadow>::new(board.clone(), 1));
    "rd".chars().for_each(|letter| _ = play.apply(Command::Act(way(letter))));
    while let Some(way) = odds.hint(&board, play.position(), play.turn()) {
        assert!(odds.chance(&board, play.position()) > 0.9, "after {} turns", play.turn());
        play.apply(Command::Act(way));
    }
    assert_eq!((odds.basis(), play.status()), (Basis::Estimated, Status::Won));
}

#[test]
fn an_estimate_stops_waiting_at_a_gate_that_never_opens() {
    assert_eq!(estimated(&world("s.=h ###. _#f.")).opening_chance(), 0.0);
}

/// The second estimate is pinned, because every machine must give the same one.
#[test]
fn solve_adds_an_estimate_and_never_calls_its_board_fair() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "w.txt",
        world("sh....... ......... ......... ......... ......... ......... ......... ........f ......ff.").text(),
    );
    let certain =
        json!({"chance": null, "estimate": 0.999, "exact": false, "fair": null, "par": null, "best": "right"});
    assert_eq!(sandbox.json("solve w.txt", ""), [certain]);

    sandbox.write("w.txt", load::<Board>("assets/meadow/lessons/10-open-season.txt").text());
    let answer = sandbox.json("solve w.txt", "").remove(0);
    assert_eq!(answer["estimate"], 0.4177165045700959);
}

#[test]
fn an_estimate_gives_up_when_it_must() {
    assert!(Estimate::new(&world("s.h ..f"), &AtomicBool::new(true)).is_none());
    assert!(Estimate::new(&crowd(30, 3, "f"), &AtomicBool::new(false)).is_none());
    let walled_in = crowd(16, 10, "fab");
    let estimate = estimated(&walled_in);
    assert_eq!((estimate.opening_chance(), estimate.hint(&Position::opening(&walled_in), 0)), (0.0, None));
}

#[test]
fn a_win_in_one_move_is_certain_even_to_an_estimate() {
    let board = world("sh.. ...f");
    let (estimate, opening) = (estimated(&board), Position::opening(&board));
    assert!(estimate.chance(&opening) == 1.0 && estimate.opening_chance() < 1.0);
    assert_eq!(
        estimate.chances(&opening, None).map(|chance| chance == 1.0),
        Direction::ALL.map(|way| way == Direction::Right)
    );
}
