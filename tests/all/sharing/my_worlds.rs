//! My worlds: what it lists, and all that can be done with a file there.

use std::fs;

use bevy::prelude::KeyCode::*;

use crate::support::{headless::Player, *};

const PANTRY: &str = include_str!("../../../assets/voyage/mercury/1-pantry.toml");
const LANE: &str = "Lane\n1 3\ns.h\nA remark of my own\n";

pub fn with_files(sandbox: &Sandbox, files: &[(&str, &str)]) -> Player {
    for (name, text) in files {
        sandbox.write(&format!("data/worlds/{name}"), text);
    }
    let mut player = Player::start(sandbox);
    player.click("My worlds");
    player
}

pub fn on_disk(sandbox: &Sandbox) -> Vec<String> {
    let mut names = sandbox.store().list("worlds");
    names.sort();
    names
}

pub fn contents(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(&format!("data/worlds/{name}"))).unwrap()
}

fn tab_to(player: &mut Player, title: &str) {
    (0..120).find(|_| player.focused().starts_with(&format!("{title} ")) || (player.tap(&[Tab]), false).1).unwrap();
}

/// Opens the menu of the file with this title, and makes a choice in it.
pub fn manage(player: &mut Player, title: &str, choice: &str) {
    tab_to(player, title);
    player.choose("More");
    player.assert_fits();
    player.click(choice);
}

/// Types these words at the end of the title in the editor.
pub fn extend_title(player: &mut Player, words: &str) {
    player.click("Title and size");
    player.type_in(words);
    player.click("Done");
}

fn is_before(player: &mut Player, one: &str, other: &str) -> bool {
    player.place_of(one).x < player.place_of(other).x
}

#[test]
fn it_lists_every_kind_of_file_with_its_stars() {
    let sandbox = Sandbox::new();
    let files = [
        ("a.txt", LANE),
        ("Gift.txt", "1 3\ns.h\n1 2\nsh"),
        ("c.toml", PANTRY),
        ("d.csv", "Home\nIo,1,0"),
        ("e.txt", "?"),
    ];
    let mut player = with_files(&sandbox, &files);
    assert!(
        ["Lane", "Gift", "Cave · par", "Solar system · 1 planet", "Will not open"]
            .iter()
            .all(|words| player.shows(words))
    );
    player.assert_fits();
    player.click("Lane");
    player.win_board();
    drop(player);
    let mut player = with_files(&sandbox, &[]);
    assert!(player.count_pictures("icon/star") == 3 && player.shows("1 of 2 won · 3 stars"));
}

#[test]
fn every_one_of_many_files_can_be_reached() {
    let sandbox = Sandbox::new();
    (0..130)
        .for_each(|number| _ = sandbox.write(&format!("data/worlds/{number}.txt"), format!("No. {number}\n1 2\nsh")));
    let (mut player, mut seen) = (with_files(&sandbox, &[]), std::collections::BTreeSet::new());
    for _ in 0..5 {
        seen.extend(player.texts().into_iter().map(|text| text.0).filter(|text| text.starts_with("No. ")));
        let tally = player.texts().into_iter().find(|text| text.0.ends_with(" of 130")).unwrap().1;
        player.click_at(bevy::math::vec2(tally.max.x + 36.0, tally.center().y));
    }
    assert_eq!(seen.len(), 130);
}

#[test]
fn renaming_changes_the_title_and_the_name_and_nothing_else() {
    let sandbox = Sandbox::new();
    let mut player = with_files(
        &sandbox,
        &[("lane.txt", LANE), ("meadow.txt", "Other\n1 2\nsh"), ("c.toml", PANTRY), ("s.txt", "1 2\nsh\n1 2\nhs")],
    );
    for (old, new) in [("Lane", "Meadow"), ("The pantry", "Larder"), ("s", "../For Ada")] {
        manage(&mut player, old, "Rename");
        player.type_in(new);
        player.tap(&[Enter]);
    }
    assert_eq!(on_disk(&sandbox), ["For Ada.txt", "larder.toml", "meadow-2.txt", "meadow.txt"]);
    assert_eq!(contents(&sandbox, "meadow-2.txt"), LANE.replace("Lane", "Meadow"));
    assert_eq!(contents(&sandbox, "larder.toml"), PANTRY.replace("The pantry", "Larder"));
}

#[test]
fn a_new_title_in_the_editor_leaves_no_twin() {
    let sandbox = Sandbox::new();
    let mut player = with_files(&sandbox, &[("mine.txt", LANE)]);
    ["Edit", "Save"].into_iter().for_each(|words| player.click(words));
    assert_eq!(on_disk(&sandbox), ["mine.txt"]);
    extend_title(&mut player, " end");
    player.chord(KeyS);
    assert_eq!(on_disk(&sandbox), ["lane-end.txt"]);
}

#[test]
fn a_board_that_is_saved_again_changes_in_its_sets_too() {
    let sandbox = Sandbox::new();
    let others = "Other\n1 3\ns.h\n1 2\nsh";
    let files = [("Gift.txt", "1 2\nhs\nLane\n1 3\ns . h"), ("Others.txt", others), ("lane.txt", LANE)];
    let mut player = with_files(&sandbox, &files);
    player.click("Edit");
    player.tap(&[ArrowRight, Space]);
    player.chord(KeyS);
    assert!(player.shows("and in 1 set"));
    assert_eq!(contents(&sandbox, "Gift.txt"), "1 2\nhs\n\nLane\n1 3\ns#h\n");
    assert_eq!(contents(&sandbox, "Others.txt"), others);
}

#[test]
fn a_copy_goes_beside_its_original_and_the_order_is_kept() {
    let sandbox = Sandbox::new();
    let mut player = with_files(&sandbox, &[("lane.txt", LANE)]);
    manage(&mut player, "Lane", "Copy as text");
    assert_eq!(player.copied(), format!("```\n{LANE}```"));
    player.click("Duplicate");
    assert!(is_before(&mut player, "Lane", "Lane (copy)"));
    manage(&mut player, "Lane (copy)", "2 of 2");
    assert!(player.shows("1 of 2"));
    drop(player);
    assert!(is_before(&mut with_files(&sandbox, &[]), "Lane (copy)", "Lane"));
}

#[test]
fn deleting_can_be_undone_and_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut player = with_files(&sandbox, &[("lane.txt", LANE), ("c.toml", PANTRY)]);
    ["Lane", "The pantry"].into_iter().for_each(|title| manage(&mut player, title, "Delete"));
    assert!(on_disk(&sandbox).is_empty() && sandbox.store().list("deleted").len() == 2);
    player.assert_fits();
    sandbox.write("data/worlds/lane.txt", "1 2\nsh");
    player.tap(&[KeyZ, KeyZ]);
    assert_eq!(on_disk(&sandbox), ["c.toml", "lane-2.txt", "lane.txt"]);
    assert_eq!(contents(&sandbox, "lane-2.txt"), LANE);
}

#[test]
fn a_sets_boards_can_be_moved_and_taken_out() {
    let sandbox = Sandbox::new();
    let mut player =
        with_files(&sandbox, &[("Gift.txt", "First\n1 2\nsh\nSecond\n1 3\ns.h\nThird\n1 2\nhs\nWith love")]);
    player.click("Gift");
    player.assert_fits();
    player.tap(&[Tab, Tab, Tab, Enter, Tab, Tab, Enter]);
    assert_eq!(contents(&sandbox, "Gift.txt"), "Second\n1 3\ns.h\n\nThird\n1 2\nhs\n");
    assert_eq!(contents(&sandbox, "first.txt"), "First\n1 2\nsh\n");
    assert!(fs::read_to_string(sandbox.path("data/deleted/Gift.txt")).unwrap().ends_with("With love"));
}

#[test]
fn whatever_is_pasted_or_opened_is_kept_with_one_press_and_only_once() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "elsewhere.txt", LANE);
    player.click("Keep");
    let replay = super::replays::released("cave");
    for text in [PANTRY, "1 2\nsh\n1 2\nhs", "Inner\nIo 1 0", "Comet\n500\n0", &replay, PANTRY] {
        player.paste(text);
        player.chord(KeyS);
    }
    let expected =
        ["Comet.txt", "Pasted set.txt", "Replay of The pantry.txt", "elsewhere.txt", "inner.txt", "the-pantry.toml"];
    assert_eq!(on_disk(&sandbox), expected);
    assert_eq!(contents(&sandbox, "elsewhere.txt"), LANE);
}

#[test]
fn a_cave_shows_its_verdict_afresh_whenever_its_file_is_saved() {
    let sandbox = Sandbox::new();
    let cave = |limit: u8| {
        format!(
            "name = 'Hole'\nweight_limit = {limit}\nstart = 'A'\ngoal = ['gem']\n[[room]]\nname = 'A'\nexits = {{ north = 'B' }}\n\
            [[room]]\nname = 'B'\nexits = {{ south = 'A' }}\ntreasure = [{{ name = 'gem', weight = 2 }}]"
        )
    };
    let mut player = with_files(&sandbox, &[("hole.toml", &cave(1))]);
    assert!(player.shows("cannot be won"));
    sandbox.write("data/worlds/hole.toml", cave(2));
    player.until_shown("par 3");
    player.click("Hole");
    player.until_shown("Par 3");
    sandbox.write("data/worlds/hole.toml", cave(1));
    player.until_shown("Cannot be won");
}

#[test]
fn a_file_that_is_saved_elsewhere_leaves_the_focus_where_it_was() {
    let sandbox = Sandbox::new();
    let mut player = with_files(&sandbox, &[("lane.txt", LANE), ("other.txt", "Other\n1 2\nsh")]);
    tab_to(&mut player, "Lane");
    sandbox.write("data/worlds/other.txt", "Another\n1 2\nsh");
    player.until_shown("Another");
    player.settle();
    assert!(player.focused().starts_with("Lane "), "{}", player.focused());
}
