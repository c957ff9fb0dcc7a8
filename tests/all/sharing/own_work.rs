//! Nothing that is done in the editor or in My worlds loses a player's own work.

use std::fs;

use bevy::prelude::KeyCode::*;
use mosca::testing::*;

use super::my_worlds::{contents, extend_title, manage, on_disk, with_files};
use crate::support::{headless::Player, *};

const GARDEN: &str = "Garden\n1 4\ns..h\n";
const PAINTED: &str = "Garden\n1 4\ns#.h\n";
const POND: &str = "Pond\n1 3\ns~h\n";

/// A player who has painted on Garden, and has not saved.
fn painting(sandbox: &Sandbox) -> Player {
    let mut player = with_files(sandbox, &[("garden.txt", GARDEN)]);
    player.click("Edit");
    player.tap(&[ArrowRight, Space]);
    player
}

fn in_bin(sandbox: &Sandbox) -> Vec<String> {
    let read = |name| fs::read_to_string(sandbox.path("data/deleted").join(name)).unwrap();
    let mut texts: Vec<_> = sandbox.store().list("deleted").into_iter().map(read).collect();
    texts.sort();
    texts
}

fn rename(player: &mut Player, title: &str, new_title: &str) {
    manage(player, title, "Rename");
    player.type_in(new_title);
    player.tap(&[Enter]);
}

#[test]
fn a_board_that_is_pasted_or_linked_into_the_editor_replaces_no_file_and_no_painting() {
    for friends in [POND, "https://example.org/#Pond%0A1%203%0As~h%0A"] {
        let sandbox = Sandbox::new();
        let mut player = painting(&sandbox);
        player.paste(friends);
        [KeyS, KeyZ, KeyS].into_iter().for_each(|key| player.chord(key));
        assert_eq!(["garden.txt", "pond-world.txt"].map(|name| contents(&sandbox, name)), [GARDEN, POND]);
        drop(player);
        let mut player = with_files(&sandbox, &[]);
        ["Go on editing", "Save"].into_iter().for_each(|words| player.click(words));
        assert_eq!(contents(&sandbox, "garden.txt"), PAINTED);
    }
}

#[test]
fn a_file_that_has_taken_the_drafts_name_is_replaced_only_when_asked_and_is_binned() {
    let sandbox = Sandbox::new();
    let mut player = painting(&sandbox);
    sandbox.write("data/worlds/pond.txt", POND);
    player.click("Back");
    manage(&mut player, "Garden", "Delete");
    rename(&mut player, "Pond", "Garden");
    ["Go on editing", "Save"].into_iter().for_each(|words| player.click(words));
    let was_pond = POND.replace("Pond", "Garden");
    assert_eq!((player.menu(), contents(&sandbox, "garden.txt")), (Menu::Question, was_pond.clone()));
    player.click("Overwrite");
    assert_eq!(contents(&sandbox, "garden.txt"), PAINTED);
    assert_eq!(in_bin(&sandbox), [&was_pond, GARDEN, POND]);
}

#[test]
fn a_change_from_elsewhere_is_asked_about_each_time_that_there_is_one() {
    let sandbox = Sandbox::new();
    drop(painting(&sandbox));
    let (first, second) = ("Garden\n1 4\ns.*h\n", "Garden\n1 4\ns.wh\n");
    let mut player = with_files(&sandbox, &[("garden.txt", first)]);
    ["Go on editing", "Save"].into_iter().for_each(|words| player.click(words));
    assert!(player.shows("garden.txt has changed since"));
    player.assert_fits();
    sandbox.write("data/worlds/garden.txt", second);
    player.click("Overwrite");
    assert_eq!((player.menu(), contents(&sandbox, "garden.txt")), (Menu::Question, second.to_owned()));
    player.click("Cancel");
    extend_title(&mut player, " two");
    player.chord(KeyS);
    assert_eq!(on_disk(&sandbox), ["garden-two.txt", "garden.txt"]);
    assert_eq!(contents(&sandbox, "garden.txt"), second);
}

#[test]
fn a_draft_and_its_history_follow_its_file_to_a_new_name() {
    let sandbox = Sandbox::new();
    let mut player = painting(&sandbox);
    player.click("Back");
    rename(&mut player, "Garden", "Horse");
    ["Go on editing", "Save"].into_iter().for_each(|words| player.click(words));
    assert_eq!(on_disk(&sandbox), ["horse.txt"]);
    assert_eq!(contents(&sandbox, "horse.txt"), PAINTED.replace("Garden", "Horse"));
    player.tap(&[KeyZ]);
    player.chord(KeyS);
    assert_eq!(contents(&sandbox, "horse.txt"), GARDEN.replace("Garden", "Horse"));
}

#[test]
fn remarks_stay_until_the_board_changes_and_then_a_copy_does() {
    let (sandbox, text) = (Sandbox::new(), sent("with-remarks.txt"));
    let mut player = with_files(&sandbox, &[("mine.txt", &text)]);
    ["Edit", "Title and size", "Done", "Save"].into_iter().for_each(|words| player.click(words));
    assert_eq!((contents(&sandbox, "mine.txt"), in_bin(&sandbox).len()), (text.clone(), 0));
    let square = player.square(0, 1);
    player.click_at(square);
    player.chord(KeyS);
    assert!(contents(&sandbox, "mine.txt").contains("END\n3 5\ns#.#h\n"));
    assert_eq!(in_bin(&sandbox), [text]);
}

#[test]
fn taking_up_a_draft_keeps_what_another_copy_has_painted_on_it_since() {
    let sandbox = Sandbox::new();
    let stored = || {
        let draft: Draft = Save::peek(&sandbox.store());
        Vec::from_iter([&draft].into_iter().chain(&draft.others).map(|draft| draft.board.grid().join(" ")))
    };
    let mut first = painting(&sandbox);
    wait_for("the first draft", || (stored() == ["s#.h"]).then_some(()));
    let mut second = with_files(&sandbox, &[]);
    second.click("Go on editing");
    second.paste(POND);
    second.click("Back");
    first.tap(&[ArrowRight, Space]);
    drop(first);
    second.click("Go on editing");
    drop(second);
    assert!(["s##h", "s~h"].iter().all(|grid| stored().contains(&grid.to_string())), "{:?}", stored());
}

/// A file in the place of the bin stops even the superuser, whom a read-only folder does not.
#[test]
fn a_board_that_could_not_be_taken_out_is_not_said_to_be() {
    let (sandbox, set) = (Sandbox::new(), "First\n1 2\nsh\nSecond\n1 3\ns.h\nThird\n1 2\nhs\nWith love");
    sandbox.write("data/deleted", "");
    let mut player = with_files(&sandbox, &[("Gift.txt", set)]);
    player.click("Gift");
    player.tap(&[Tab, Tab, Enter]);
    player.until_shown("could not be changed");
    assert!(!player.shows("Taken out"));
    assert_eq!(contents(&sandbox, "Gift.txt"), set);
}

#[test]
fn a_change_to_a_set_goes_to_its_own_file_and_not_to_a_copy() {
    let (sandbox, set) = (Sandbox::new(), "1 2\nsh\n\n1 2\nhs\n");
    let library = Library::new(sandbox.store());
    ["Gift.txt", "Gift (copy).txt"].into_iter().for_each(|name| _ = library.add(name, set).unwrap());
    let mut player = with_files(&sandbox, &[]);
    player.click("Gift");
    player.tap(&[Tab, Enter]);
    assert_eq!(["Gift.txt", "Gift (copy).txt"].map(|name| contents(&sandbox, name)), ["1 2\nhs\n\n1 2\nsh\n", set]);
}
