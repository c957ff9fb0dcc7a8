//! The rolls that punish a move with a tick: how they are found, and how the review shows them.

use std::sync::atomic::AtomicBool;

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::*;
use proptest::prelude::*;

use super::odds::{SMALL, few_predators, solved};
use crate::support::{headless::Player, *};

/// Left wins. Right has a tick, and lets the spider shut her in.
pub const DEAD_END: &str = "2 5\nhs...\na.###\n";

fn trap(board: &Board, odds: &Odds, way: Direction) -> Trap {
    Trap::after(board, odds, Position::opening(board), way, 0, &AtomicBool::new(false))
}

fn could_happen(board: &Board, trap: &Trap) -> bool {
    trap.turns.iter().enumerate().all(|(made, turn)| {
        let mut is_possible = false;
        account::each_outcome(board, trap.position(made), turn.way.into(), &mut |after, _| {
            is_possible |= *after == turn.after;
        });
        is_possible
    })
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn every_move_that_lowers_the_chance_has_a_trap_that_best_play_cannot_escape(board in few_predators(SMALL, 4, 2)) {
        let odds = Odds::from(solved(&board));
        let opening = Position::opening(&board);
        for (way, chosen) in Direction::ALL.into_iter().zip(odds.chances(&board, &opening, None)) {
            if chosen < odds.chance(&board, &opening) {
                let trap = trap(&board, &odds, way);
                prop_assert_eq!((trap.turns[0].way, trap.turns.last().unwrap().chance), (way, 0.0));
                prop_assert!(could_happen(&board, &trap));
                prop_assert_eq!(trap.summary(1).contains("with these rolls"), chosen > 0.0);
                for pair in trap.turns.windows(2) {
                    let best = odds.chances(&board, &pair[0].after, None)[pair[1].way as usize];
                    prop_assert!(best > pair[0].chance - 1e-5 && pair[1].chance < best + 1e-5);
                }
            }
        }
    }
}

#[test]
fn a_trap_may_end_with_home_out_of_reach() {
    let board = world("hs>.");
    let trap = trap(&board, &solved(&board).into(), Direction::Right);
    assert_eq!(trap.sentence(&board, Basis::Exact, trap.turns.len()), "She goes right. Now there is no way home.");
}

#[test]
fn an_estimate_finds_a_trap_too() {
    let board = WorldFile::parse(DEAD_END).unwrap();
    let odds = Odds::Estimated(Box::new(Estimate::new(&board, &AtomicBool::new(false)).unwrap()));
    let trap = trap(&board, &odds, Direction::Right);
    assert!(could_happen(&board, &trap));
    assert!(matches!(trap.turns.last().unwrap().after.fate, Fate::Eaten(_)), "{trap:?}");
    assert!(trap.sentence(&board, Basis::Estimated, 1).ends_with("Her chance is about 0%."));
}

/// Loses on [`DEAD_END`], and waits at the result.
pub fn shut_in(sandbox: &Sandbox) -> Player {
    let mut player = Player::open(sandbox, "w.txt", DEAD_END);
    player.tap(&[ArrowRight, ArrowLeft, ArrowLeft]);
    player.until_analysed();
    player.until_menu(Menu::Result);
    player
}

#[test]
fn the_review_plays_a_trap_out_and_leaves_the_game_as_it_was() {
    let sandbox = Sandbox::new();
    let mut player = shut_in(&sandbox);
    let before = Record::of(player.game::<Meadow>());
    assert!(player.shows("Move 1 (right) had a tick, but left no way home"));
    player.click("Review");
    player.click("Show why");
    player.until_shown("but after it Mosca is eaten in 2 turns");
    assert!(player.shows("What comes next") && !player.shows("rolls"));
    assert!(player.shows("What if…"));
    let shown = |player: &Player| player.app.world().resource::<ShownBoard>().position.clone();
    player.until_shown("She goes right. The spider goes");
    assert_eq!(shown(&player).fly, Square { row: 0, col: 2 });
    player.until_shown("The spider eats her.");
    assert_eq!(shown(&player).fate, Fate::Eaten(0));
    player.until_asleep();
    player.click("Back");
    assert!(player.shows("Before move 1") && shown(&player).fly == Square { row: 0, col: 1 });
    assert_eq!(Record::of(player.game::<Meadow>()), before);
}

#[test]
fn keys_and_a_pad_step_through_a_trap() {
    let sandbox = Sandbox::new();
    let mut player = shut_in(&sandbox);
    player.app.world_mut().resource_mut::<Settings>().reduced_motion = true;
    player.tap(&[KeyO, KeyO]);
    player.until_shown("0 of 2");
    player.tap(&[ArrowRight, ArrowRight, ArrowRight, ArrowLeft]);
    assert!(player.shows("1 of 2"));
    player.tap(&[Escape]);
    player.pad(&[GamepadButton::LeftTrigger2]);
    player.until_shown("0 of 2");
    player.pad(&[GamepadButton::DPadRight, GamepadButton::DPadRight]);
    assert!(player.shows("eats her"));
    player.pad(&[GamepadButton::East, GamepadButton::DPadRight]);
    assert!(player.shows("Before move 2") && !player.shows("Show why"));
}

#[test]
fn a_trap_tells_of_a_webs_second_move_only_if_that_is_what_catches_her() {
    let told = |rows| {
        let board = world(rows);
        trap(&board, &solved(&board).into(), Direction::Right).sentence(&board, Basis::Exact, 1)
    };
    assert_eq!(told("hsw.a"), "She goes right, onto a web. That gives the spider a second move, and it eats her.");
    assert_eq!(told("hswa"), "She goes right, onto a web. The spider eats her.");
}

#[test]
fn the_review_tags_the_move_made_and_the_better_one() {
    let tags = |player: &mut Player| {
        let mut texts = player.app.world_mut().query::<(&Text2d, &GlobalTransform)>();
        let mut tags: Vec<_> =
            texts.iter(player.app.world()).map(|(text, at)| (at.translation().x, text.0.clone())).collect();
        tags.sort_by(|one, other| one.0.total_cmp(&other.0));
        Vec::from_iter(tags.into_iter().map(|tag| tag.1))
    };
    let sandbox = Sandbox::new();
    let mut player = shut_in(&sandbox);
    player.tap(&[KeyO]);
    assert_eq!(tags(&mut player), ["Better", "Yours"]);
    player.tap(&[ArrowRight]);
    assert_eq!(tags(&mut player), ["Yours"]);
    player.tap(&[Escape]);
    assert_eq!(tags(&mut player), [""; 0]);
}
