//! Generated boards, today's board, and making a board harder.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use jiff::civil::date;
use mosca::testing::*;

use crate::support::*;

fn make(level: Level, seed: u64) -> WorldFile {
    WorldFile::parse(&generate(level, seed, &AtomicBool::new(false)).unwrap().to_string()).unwrap()
}

fn rows(board: &Board) -> String {
    board.grid().join(" ")
}

/// Deep, with a new thing, and with no predator or new thing that the par could do without.
fn assert_expert(board: &Board, solution: &Solution, grade: &Grade) {
    assert!(grade.deep == Some(true) && !board.is_plain(), "{board}");
    let pieces = board.squares().filter(|&at| matches!(board.tile(at), Tile::Lair(_)) || !board.tile(at).is_plain());
    for at in pieces {
        let without = board.with(|tiles| tiles[board.index(at)] = Tile::Blank).unwrap();
        assert_ne!(Solution::of(&without).unwrap().par(), solution.par(), "{at:?} is idle on {board}");
    }
    if board.features().gates {
        let opened = world(&rows(board).replace('=', "."));
        let routes = Routes::new(&opened, usize::MAX).unwrap();
        assert!(Bot::Thinking.win_rate(&opened, &routes, 500) < 0.5, "the gate is all there is to {board}");
    }
}

#[test]
fn survey_generated_boards_keep_their_bounds() {
    let each = sample(3, 100) as u64;
    for level in Level::ALL {
        let (mut slowest, mut tamest, mut mixes) = (0.0_f64, 0.0_f64, HashSet::new());
        for seed in (0..each).map(|seed| seed + each * level as u64) {
            let board = make(level, seed);
            let solution = Solution::of(&board).unwrap();
            let grade = Grade::new(&board, &solution);
            assert_eq!(grade.difficulty, Some(level.difficulty()), "{}", *board);
            assert!(every_predator_can_move(&board), "{}", *board);
            if level == Level::Expert {
                assert_expert(&board, &solution, &grade);
            }
            assert!(
                (0..10).all(|seed| follow_hints(&board, seed, |position, turn| solution.hint(position, turn)).status()
                    == Status::Won)
            );
            assert!(board.find(Tile::Lair(Species::Bird)).next().is_none());
            (slowest, tamest) = (slowest.max(grade.pace.unwrap()), tamest.max(grade.straight_bot));
            mixes.insert(Tile::LEGEND.iter().map(|entry| board.find(entry.0).count()).collect::<Vec<_>>());
        }
        println!(
            "{each} {level:?} boards: slowest pace {slowest:.1}, straight bot's best {tamest:.2}, {} mixes",
            mixes.len()
        );
        assert!(slowest <= SLOWEST_PACE && tamest <= 0.8 && mixes.len() >= each.min(10) as usize);
    }
}

#[test]
fn the_command_prints_the_same_world_for_the_same_seed() {
    let ran = Sandbox::new().run("generate --difficulty easy --seed 18446744073709551615", "");
    assert_eq!(ran.out, make(Level::Easy, u64::MAX).text());
}

#[test]
fn the_daily_board_goes_by_the_date_and_gets_harder_through_the_week() {
    let week = [4, 5, 6, 7, 8, 9, 10].map(|day| pattern_of(date(2027, 1, day)));
    let week = week.map(|Pattern { level, seed }| (level, seed));
    assert_eq!([week[0], week[6]], [(Level::Easy, 20270104), (Level::Expert, 20270110)]);
    assert!(week.is_sorted());
}

#[test]
fn every_sundays_board_is_an_expert_one() {
    let levels = [date(2027, 1, 31), date(2027, 2, 6), date(2027, 2, 7)].map(|day| pattern_of(day).level);
    assert_eq!(levels, [Level::Expert, Level::Hard, Level::Expert]);
}

#[test]
fn expert_boards_are_pinned_and_have_no_idle_piece() {
    for (seed, pinned) in [(23, "s##.. ..... .##h# t.#.a ..a>."), (35, ".....a ..#._# h.=... #a###. .....s")] {
        let board = make(Level::Expert, seed);
        assert_eq!(rows(&board), pinned);
        let solution = Solution::of(&board).unwrap();
        assert_expert(&board, &solution, &Grade::new(&board, &solution));
    }
}

#[test]
fn an_expert_board_is_graded_hard_and_deep() {
    let sandbox = Sandbox::new();
    sandbox.write("expert.txt", sandbox.run("generate --difficulty expert --seed 16", "").out);
    let solved = &sandbox.json("solve expert.txt", "")[0];
    assert!(solved["difficulty"] == "hard" && solved["deep"] == true, "{solved}");
}

#[test]
fn a_predator_can_move_only_if_some_game_moves_it() {
    for (why, rows, stirs) in [
        ("walled in", "s...h ##%## #%f%#", false),
        ("boxed in by a spider that never moves", "s...h ##~## #fa##", false),
        ("its one way out leads away from her", "s...h ##### ##a## ##.##", false),
        ("only a square past home would draw it", "s.h.. ##### ##a.#", false),
        ("a square that she can reach draws it", "s...h ##### ##a.#", true),
        ("boxed in by a spider that moves", "s...h ##### #fa.#", true),
        ("a chameleon is meant to sit still", "s...h ##### ##c##", true),
    ] {
        assert_eq!(every_predator_can_move(&world(rows)), stirs, "{why}");
    }
}

#[test]
fn a_seed_whose_frogs_were_walled_in_has_a_new_board() {
    assert!(!every_predator_can_move(&world("##f%s. .#%f%. .h.##% .....%")));
    assert!(every_predator_can_move(&make(Level::Hard, 78_780_350)));
}

#[test]
fn a_days_board_has_no_still_predator() {
    assert!(!every_predator_can_move(&world("#s... ....a .%~#h #~.~. f%...")));
    let sandbox = Sandbox::new();
    let [by_day, by_seed] = ["--day 2027-01-18", "--difficulty easy --seed 20270118"]
        .map(|call| sandbox.run(&format!("generate {call}"), "").out);
    assert!(by_day == by_seed && every_predator_can_move(&WorldFile::parse(&by_day).unwrap()), "{by_day}");
    for call in ["generate --day 2027-02-30", "generate --day 2027-02-01 --seed 1"] {
        assert!(sandbox.run(call, "").err.contains("--day"), "{call}");
    }
}

#[test]
fn hardening_changes_one_square_and_keeps_the_board_fair() {
    let board = world("...... s.#..h ...... ..a...");
    for is_late in [false, true] {
        let harder = harden(&board, 0, || is_late, &AtomicBool::new(false)).unwrap();
        assert_eq!(board.squares().filter(|&square| board.tile(square) != harder.tile(square)).count(), 1);
        assert!(Solution::of(&harder).unwrap().is_fair());
    }
}
