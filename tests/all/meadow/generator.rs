//! Generated boards, today's board, and making a board harder.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use mosca::testing::*;

use crate::support::*;

fn make(difficulty: Difficulty, seed: u64) -> WorldFile {
    WorldFile::parse(&generate(difficulty, seed, &AtomicBool::new(false)).unwrap().to_string()).unwrap()
}

#[test]
fn survey_generated_boards_keep_their_bounds() {
    let each = sample(3, 100) as u64;
    for difficulty in Difficulty::ALL {
        let (mut slowest, mut tamest, mut mixes) = (0.0_f64, 0.0_f64, HashSet::new());
        for seed in (0..each).map(|seed| seed + each * difficulty as u64) {
            let board = make(difficulty, seed);
            let solution = Solution::of(&board).unwrap();
            let grade = Grade::new(&board, &solution);
            assert_eq!(grade.difficulty, Some(difficulty), "{}", *board);
            assert!(
                (0..10).all(|seed| follow_hints(&board, seed, |position, turn| solution.hint(position, turn)).status()
                    == Status::Won)
            );
            assert!(board.find(Tile::Lair(Species::Bird)).next().is_none());
            (slowest, tamest) = (slowest.max(grade.pace.unwrap()), tamest.max(grade.straight_bot));
            mixes.insert(Tile::LEGEND.iter().map(|entry| board.find(entry.0).count()).collect::<Vec<_>>());
        }
        println!(
            "{each} {difficulty:?} boards: slowest pace {slowest:.1}, straight bot's best {tamest:.2}, {} mixes",
            mixes.len()
        );
        assert!(slowest <= SLOWEST_PACE && tamest <= 0.8 && mixes.len() >= each.min(10) as usize);
    }
}

#[test]
fn the_command_prints_the_same_world_for_the_same_seed() {
    let ran = Sandbox::new().run("generate --difficulty easy --seed 18446744073709551615", "");
    assert_eq!(ran.out, make(Difficulty::Easy, u64::MAX).text());
}

#[test]
fn the_daily_board_goes_by_the_date_and_gets_harder_through_the_week() {
    let week = [4, 5, 6, 7, 8, 9, 10].map(|day| pattern_of(jiff::civil::date(2027, 1, day)));
    let week = week.map(|Pattern { difficulty, seed }| (difficulty, seed));
    assert_eq!([week[0], week[6]], [(Difficulty::Easy, 20270104), (Difficulty::Hard, 20270110)]);
    assert!(week.is_sorted());
}

#[test]
fn hardening_changes_one_square_and_keeps_the_board_fair() {
    let board = world("...... s.#..h ...... ..a...");
    let harder = harden(&board, 0, &AtomicBool::new(false)).unwrap();
    assert_eq!(board.squares().filter(|&square| board.tile(square) != harder.tile(square)).count(), 1);
    assert!(Solution::of(&harder).unwrap().is_fair());
}
