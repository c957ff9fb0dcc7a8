//! Going home, and winning everything.

use bevy::prelude::KeyCode::{Enter, Escape};
use mosca::testing::*;
use serde_json::json;

use super::traveller::*;
use crate::support::*;

#[test]
fn after_the_credits_the_map_says_that_she_is_home_and_what_is_left() {
    let sandbox = Sandbox::new();
    let mut player = Traveller::new().finished(&PLANETS, 1).finished(&["Earth"], 1).embark(&sandbox);
    assert!(player.shows("Home is in sight"));
    player.click("Logbook");
    assert!(!player.shows("The ending"));
    player.click("Back");
    land(&mut player, "Earth");
    player.click("Go home");
    for art in ["course", "landing", "home", "bed"] {
        assert_eq!(player.count_pictures(&format!("story/{art}")), 1, "{art}");
        player.tap(&[Enter]);
    }
    assert_eq!(player.screen(), Screen::Credits);
    player.tap(&[Enter]);
    let left = files_under("assets/voyage", ".txt").len() - 45;
    assert!(player.shows("Mosca is home") && player.shows(&format!("STILL TO WIN: {left} BOARDS AND ")));

    drop(player);
    let mut player = reopen(&sandbox);
    player.click("Logbook");
    assert!(!player.shows("The picnic"));
    player.click("The ending");
    assert!(read_on(&mut player).contains("The lamp is lit") && player.screen() == Screen::Logbook);
}

#[test]
fn the_second_ending_plays_once_for_the_last_win_and_again_from_the_logbook() {
    let sandbox = Sandbox::new();
    let mut save = Traveller::with_everything().won("Mercury", [1], 0);
    save.0["earned"] = json!({"home": true});
    let mut player = save.embark(&sandbox);
    assert!(player.shows("STILL TO WIN: 1 BOARD"));
    land(&mut player, "Mercury");
    player.tap(&[Enter]);
    player.win_board();
    player.tap(&[Enter]);
    player.until_shown("Every socket is full");
    assert!(read_on(&mut player).contains("gives a picnic") && player.shows("Mosca is home"));

    drop(player);
    let mut player = reopen(&sandbox);
    assert_eq!(player.screen(), Screen::Voyage);
    player.click("Logbook");
    player.click("The picnic");
    assert!(read_on(&mut player).contains("gives a picnic") && player.screen() == Screen::Logbook);
}

#[test]
fn the_second_ending_waits_for_the_caves_and_for_the_first() {
    let mut save = Traveller::with_everything();
    assert!(save.embark(&Sandbox::new()).shows("Home is in sight"));
    save.0["earned"] = json!({"home": true});
    assert!(save.embark(&Sandbox::new()).shows("Every socket is full"));
    save.0["stars"]["cave/pantry"] = json!(0);
    assert!(save.embark(&Sandbox::new()).shows("STILL TO WIN: 1 CAVE"));
}

#[test]
fn a_second_ending_that_is_due_follows_the_credits_by_way_of_the_logbook_too() {
    let sandbox = Sandbox::new();
    let mut player = Traveller::with_everything().embark(&sandbox);
    land(&mut player, "Earth");
    player.click("Go home");
    read_on(&mut player);
    assert_eq!(player.screen(), Screen::Credits);
    player.tap(&[Escape]);
    player.until_shown("Every socket is full");
}
