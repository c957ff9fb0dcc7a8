//! The editor, My worlds and pasted boards, driven without a window.

use std::fs;

use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    prelude::{KeyCode::*, With},
};
use mosca::testing::*;

use crate::support::{headless::Player, *};

fn new_board(sandbox: &Sandbox) -> Player {
    let mut player = Player::start(sandbox);
    ["My worlds", "New board"].into_iter().for_each(|words| player.click(words));
    player
}

fn draft(player: &Player) -> String {
    player.app.world().resource::<Draft>().board.grid().join(" ")
}

#[test]
fn a_board_is_drawn_called_fair_played_saved_and_opened_again() {
    let sandbox = Sandbox::new();
    let mut player = new_board(&sandbox);
    let middle = player.square(2, 3);
    player.click_at(middle);
    player.tap(&[KeyQ, KeyQ, ArrowRight, Space]);
    player.until_shown("Fair");
    player.tap(&[KeyT]);
    player.win_board();
    player.tap(&[KeyT]);
    ["Save", "Back", "my-world-1.txt"].into_iter().for_each(|words| player.click(words));
    let expected = "5 7\n.......\n.......\ns..#a.h\n.......\n.......\n";
    assert_eq!(player.game::<Meadow>().setup().text(), expected);
    assert_eq!(fs::read_to_string(sandbox.path("data/worlds/my-world-1.txt")).unwrap(), expected);
}

#[test]
fn resizing_keeps_start_and_home_and_can_be_undone() {
    let sandbox = Sandbox::new();
    let mut player = new_board(&sandbox);
    player.click("Title and size");
    player.tap(&[[Tab; 2], [ArrowLeft; 2], [ArrowLeft, Tab], [ArrowLeft, Escape]].concat());
    assert_eq!(draft(&player), "...... s....h");
    player.tap(&[KeyZ, KeyZ, KeyY]);
    assert_eq!(draft(&player), "....... s.....h");
}

#[test]
fn it_asks_before_overwriting_a_file_or_replacing_a_draft() {
    let sandbox = Sandbox::new();
    let old = sandbox.write("data/worlds/my-garden.txt", "1 2\nsh\n");
    let mut player = new_board(&sandbox);
    player.paste("My garden\n1 3\ns.h");
    ["Save", "Cancel", "Back", "New board"].into_iter().for_each(|words| player.click(words));
    assert!(player.shows("Replace your draft?"));
    assert_eq!(fs::read_to_string(&old).unwrap(), "1 2\nsh\n");
    ["Cancel", "Go on editing", "Save", "Overwrite"].into_iter().for_each(|words| player.click(words));
    assert_eq!(fs::read_to_string(&old).unwrap(), "My garden\n1 3\ns.h\n");
}

#[test]
fn unsaved_work_is_there_the_next_time() {
    let sandbox = Sandbox::new();
    new_board(&sandbox).tap(&[ArrowRight, Space]);
    assert!(draft(&Player::start(&sandbox)).contains("s#....h"));
}

#[test]
fn the_verdict_is_live_and_a_fair_board_can_be_made_harder() {
    let sandbox = Sandbox::new();
    let mut player = new_board(&sandbox);
    for (text, verdict) in [
        (crowd(30, 20, "fa").text(), "Too large to solve"),
        (crowd(10, 6, "ffa").text(), "Chance with best play: ~0%"),
        (load::<Board>("tests/cases/puzzles/rocks.txt").text(), "Fair, and a puzzle!"),
        ("1 3\ns#h", "No way home"),
        ("3 5\n.....\ns.#.h\n....a", "Par: "),
    ] {
        player.paste(text);
        player.until_shown(verdict);
    }
    player.tap(&[KeyH]);
    player.until_shown("harder, and still fair");
    assert_ne!(draft(&player), "..... s.#.h ....a");
}

#[test]
fn a_board_pasted_from_a_chat_is_played() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.paste("Try this!\n```\n1 3\ns.h\n```");
    assert_eq!(player.game::<Meadow>().setup().grid(), ["s.h"]);
    player.paste("hello");
    assert!(player.shows("The pasted text will not open"));
}

#[test]
fn a_screen_reader_has_a_name_for_every_button() {
    let sandbox = Sandbox::new();
    let mut player = new_board(&sandbox);
    player.app.world().resource::<AccessibilityRequested>().set(true);
    player.frames(3);
    let mut buttons = player.app.world_mut().query_filtered::<&AccessibilityNode, With<Focusable>>();
    let names: Vec<_> = buttons.iter(player.app.world()).map(|node| node.label().unwrap_or_default()).collect();
    assert!(!names.contains(&"") && names.contains(&"Rock") && names.contains(&"Wind blowing up"), "{names:?}");
}
