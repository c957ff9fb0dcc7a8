//! Where the predators could go, for a move that is picked or pointed at.

use std::collections::BTreeSet;

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::*;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{headless::Player, *};

/// Going up gives the spider two steps, and going right gives it one.
const TOSS_UP: &str = "3 6\n......\ns...a.\n.....h\n";

/// Adds each step that the whole turn can hold to the steps of its predator.
fn every_step(turn: &mut Account, steps: &mut [BTreeSet<Step>]) {
    let (Some(mover), Some(predator)) = (turn.mover(), turn.moving()) else { return };
    let mut ends = turn.destinations().to_vec();
    if ends.is_empty() {
        ends.push(predator.at);
    }
    for to in ends {
        let mut spare = turn.position().clone();
        let mut fork = turn.fork(&mut spare);
        fork.move_to(to);
        let eats = fork.position().fate != Fate::Flying;
        steps[mover.first_rank].insert(Step { round: mover.round, from: predator.at, to, eats });
        every_step(&mut fork, steps);
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn foresight_has_the_steps_of_the_whole_turn(
        mut cells in vec(select(&b"......#~%w>"[..]), 30),
        lairs in vec((0..30_usize, select(&b"faa"[..])), 1..5),
    ) {
        lairs.into_iter().for_each(|(index, kind)| cells[index] = kind);
        (cells[8], cells[9], cells[29]) = (b's', b'w', b'h');
        let rows: Vec<_> = cells.chunks(6).map(String::from_utf8_lossy).collect();
        let board = world(&rows.join(" "));
        let position = Position::opening(&board);
        for way in Direction::ALL {
            let mut truth = vec![BTreeSet::new(); position.predators.len()];
            every_step(&mut Account::begin(&board, &mut position.clone(), way.into()), &mut truth);
            let foreseen = foresee(&board, &position, way);
            for (predator, truth) in position.predators.iter().zip(truth) {
                let steps = foreseen.iter().find(|one| one.predator == *predator).map(|one| one.steps.clone());
                let steps = steps.unwrap_or_default();
                // A step is still shown if a predator far away is sure to have ended the turn before it.
                prop_assert!(steps.is_superset(&truth));
                prop_assert!(steps == truth || !Risk::of(&board, &position, way).is_none());
            }
        }
    }
}

#[test]
fn a_crowd_shows_only_its_nearest_and_a_bird_has_no_steps() {
    let board = crowd(256, 4096, "fab");
    let foreseen = foresee(&board, &Position::opening(&board), Direction::Up);
    assert_eq!(foreseen.len(), 12);
    assert!(foreseen.iter().all(|one| one.steps.is_empty() == (one.predator.kind == Species::Bird)));

    // So many frogs meet that their rolls are sampled.
    let board = world("sw........ .......... ....f.f.f. .....f.f.. ....f.f.f. .....f.f.. .........h");
    let foreseen = foresee(&board, &Position::opening(&board), Direction::Right);
    assert!(foreseen.len() == 10 && foreseen.iter().all(|one| one.choices() == 4), "{foreseen:?}");
}

#[test]
fn a_move_is_picked_by_keys_pad_or_pointer_without_being_made() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", TOSS_UP);
    let signs = |player: &mut Player| (player.count_pictures("fx/step"), player.count_pictures("fx/chance"));
    assert_eq!(signs(&mut player), (0, 0));
    player.tap(&[Space]);
    assert!(signs(&mut player) == (2, 1) && player.shows("It picks one at random"));
    player.pad(&[GamepadButton::South]);
    assert!(signs(&mut player) == (1, 0) && player.shows("just one step"));
    player.tap(&[Space; 3]);
    assert_eq!(signs(&mut player), (0, 0));

    let (window, position) = (player.window, player.square(0, 0));
    player.send(CursorMoved { window, position, delta: None });
    player.settle();
    assert!(signs(&mut player) == (2, 1) && player.shows("It picks one at random"));
    assert_eq!(player.game::<Meadow>().turn(), 0);
    player.tap(&[Space, ArrowRight]);
    assert_eq!((signs(&mut player), player.game::<Meadow>().turn()), ((0, 0), 1));
}

#[test]
fn the_setting_switches_it_off() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", TOSS_UP);
    player.tap(&[Escape]);
    player.click("Settings");
    player.until("the setting", |player| {
        player.tap(&[Tab]);
        player.focused().contains("predators' steps")
    });
    player.tap(&[ArrowRight, Escape, Escape, Space]);
    assert!(player.shows("switched off in Settings") && player.count_pictures("fx/step") == 0);
}
