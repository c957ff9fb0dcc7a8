//! Seeds, undo, redo, restart and records, on the game that has the most chance in it.

use mosca::testing::*;
use proptest::prelude::*;

use crate::{
    meadow::rules::{EVERYTHING, any_world},
    support::*,
};

/// Frogs that can never reach Mosca.
const PEN: &str = "s##..... h##..f.. ###..f.. ###.....";

fn command(letter: char) -> Command<Direction> {
    match letter {
        'z' => Command::Undo,
        'y' => Command::Redo,
        'x' => Command::Restart,
        _ => Command::Act(way(letter)),
    }
}

fn after(board: &WorldFile, seed: u64, commands: &str) -> Playthrough<Meadow> {
    let mut play = Playthrough::new(board.clone(), seed);
    commands.chars().for_each(|letter| _ = play.apply(command(letter)));
    play
}

fn pen(commands: &str) -> Position {
    after(&world(PEN), 3, commands).position().clone()
}

#[test]
fn the_rolls_are_pinned() {
    // The first outputs of xoshiro256++ seeded through SplitMix64 with 0, from its authors' definition.
    let mut dice = Dice::new(0, 0);
    assert_eq!(dice.below(usize::MAX) as u64, 0x53175d61490b23df - 1);
    assert_eq!(dice.fraction(), (0x61da6f3dc380d507_u64 >> 11) as f64 / 2_f64.powi(53));
    let rolls = |seed, attempt| {
        let mut dice = Dice::new(seed, attempt);
        [(); 6].map(|()| dice.below(1000))
    };
    assert_eq!(
        [rolls(1, 0), rolls(1, 1), rolls(u64::MAX, 0)],
        [[811, 747, 100, 746, 184, 590], [938, 420, 772, 112, 820, 833], [339, 900, 890, 273, 655, 402]]
    );
}

#[test]
fn a_seeded_game_is_pinned() {
    let board = world("s#...a.. h#.f..~. ##..f.%. ##......");
    assert_eq!(draw(&board, after(&board, 2026, "uuuxuuuuuuuu").position()), "M#a.....\nh#.f..~.\n##....%.\n##.f....");
}

#[test]
fn undo_keeps_the_rolls() {
    assert_eq!(pen("uuuuuuzzzuuu"), pen("uuuuuu"));
}

#[test]
fn restart_draws_new_rolls_and_can_be_undone() {
    assert_eq!(pen("uuux"), pen(""));
    assert_ne!(pen("xuuuuuu"), pen("uuuuuu"));
    assert_eq!(pen("uuxuuuuuu"), pen("xuuuuuu"));
    assert_eq!(pen("uuuxzuuu"), pen("uuuuuu"));
}

#[test]
fn a_new_move_clears_redo() {
    let mut play = after(&world(PEN), 3, "uuuzzl");
    assert!(!play.apply(Command::Redo).changed_the_game());
    assert_eq!(play.turn(), 2);
}

#[test]
fn after_the_end_moves_are_refused_but_history_works() {
    let board = world("sh");
    assert_eq!(after(&board, 0, "rl").turn(), 1);
    assert_eq!(after(&board, 0, "rz").status(), Status::Playing);
    assert_eq!(after(&board, 0, "rzy").status(), Status::Won);
    assert_eq!(after(&board, 0, "rx").status(), Status::Playing);
}

#[test]
fn undo_and_branching_work_across_snapshots() {
    let long = "u".repeat(200);
    assert_eq!(pen(&(long.clone() + &"z".repeat(137))), pen(&long[..63]));
    let branched = long.clone() + &"z".repeat(140) + "x" + &long + &"z".repeat(100);
    assert_eq!(pen(&branched), pen(&("x".to_owned() + &long[..100])));
}

#[test]
fn a_record_that_the_rules_disagree_with_is_refused() {
    let text = serde_json::to_string(&Record::of(&after(&world("s..h"), 0, "r"))).unwrap();
    assert!(serde_json::from_str::<Record<Meadow>>(&text.replace("right", "left")).unwrap().replay().is_none());
}

#[test]
fn help_is_counted_until_a_win_is_played_again() {
    let help = |commands| after(&world("h.sa"), 0, commands).help().in_words();
    assert_eq!(help("rzrxxlxll"), "1 undo, 2 deaths and 1 restart");
    assert_eq!(help("rzy"), "1 death");
    assert_eq!(help("rxllx"), "");
    assert_eq!(help("rxllxz"), "1 death");
}

#[test]
fn a_game_saved_without_a_count_of_hints_is_never_hint_free() {
    let play = after(&world("s.h"), 0, "r");
    let mut saved = serde_json::to_value(Record::of(&play)).unwrap();
    assert!(play.help().is_hint_free() && saved.as_object_mut().unwrap().remove("help").is_some());
    for letter in "zxrr".chars() {
        let mut play = serde_json::from_value::<Record<Meadow>>(saved).unwrap().replay().unwrap();
        play.apply(command(letter));
        assert!(!play.help().is_hint_free() && !play.help().is_none());
        saved = serde_json::to_value(Record::of(&play)).unwrap();
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn undo_then_redo_changes_nothing_in_the_game(board in any_world(EVERYTHING, 6), commands in "[udlrudlrzyx]{1,90}", seed: u64) {
        let mut plain = Playthrough::<Meadow>::new(board.clone(), seed);
        let mut fussy = Playthrough::<Meadow>::new(board, seed);
        for letter in commands.chars() {
            plain.apply(command(letter));
            fussy.apply(command(letter));
            if fussy.apply(Command::Undo).changed_the_game() {
                fussy.apply(Command::Redo);
            }
            let [fussy, plain] = [&fussy, &plain].map(|play| {
                let mut record = serde_json::json!(Record::of(play));
                // A move that has been undone no longer counts in the player's record.
                record["help"]["helped"] = serde_json::Value::Null;
                record
            });
            prop_assert_eq!(fussy, plain);
        }
    }

    #[test]
    fn a_record_brings_back_the_game_and_its_history(
        board in any_world(EVERYTHING, 6),
        commands in "[udlrudlrzyx]{0,40}",
        seed in prop_oneof![Just(0), Just(1 << 32), Just(u64::MAX), any::<u64>()],
    ) {
        let mut play = after(&board, seed, &commands);
        let saved = serde_json::to_string(&Record::of(&play)).unwrap();
        let mut back = serde_json::from_str::<Record<Meadow>>(&saved).unwrap().replay().unwrap();
        for letter in "yzzdxr".chars() {
            play.apply(command(letter));
            back.apply(command(letter));
            prop_assert_eq!(Record::of(&back), Record::of(&play));
        }
    }
}
