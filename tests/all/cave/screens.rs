//! gRUe's screens, driven without a window.

use bevy::prelude::KeyCode::*;
use mosca::testing::{cave::*, *};

use crate::support::{headless::Player, *};

#[test]
fn every_cave_is_won_by_following_hints_with_keys() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("gRUe");
    for _ in built_in_caves() {
        player.tap(&[Enter]);
        player.win_cave();
    }
    assert!(player.shows("17 OF 17"));
}

#[test]
fn a_refusal_says_why_and_focus_reads_a_description() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", load::<Cave>("assets/voyage/mercury/1-pantry.toml").text());
    player.tap(&[ArrowUp, Tab]);
    assert!(player.shows("only green works"));
    player.tap(&[Space, ArrowRight, Space]);
    assert!(player.shows("The chocolate egg is too heavy to pick up."));
}

#[test]
fn the_grue_is_warned_of_and_undo_is_one_key_away() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", load::<Cave>("assets/voyage/jupiter/3-bathtime.toml").text());
    player.tap(&[ArrowUp]);
    assert!(player.shows("It is dark that way"));
    player.tap(&[ArrowUp]);
    player.until_menu(Menu::Result);
    player.tap(&[KeyZ]);
    assert_eq!((player.menu(), player.game::<Grue>().status()), (Menu::None, Status::Playing));
}

#[test]
fn a_dead_end_is_announced() {
    let sandbox = Sandbox::new();
    let text = load::<Cave>("assets/voyage/mercury/1-pantry.toml").text().replace("south = \"Porch\", ", "");
    Player::open(&sandbox, "c.toml", &text)
        .until_shown("This cave cannot be won: no way leads back from Hall to Porch.");
}

#[test]
fn the_window_speaks_of_no_lint_and_calls_a_loaded_plate_pressed() {
    let cave = "name = 'C'\nweight_limit = 20\nstart = 'A'\ngoal = ['pen']\n\
        [[room]]\nname = 'A'\nplate = 7\nexits = { north = { to = 'B', plate = 'A' } }\n\
        treasure = [{ name = 'anvil', weight = 17 }]\n\
        [[room]]\nname = 'B'\nexits = { south = 'A' }\ntreasure = [{ name = 'pen', weight = 1 }]";
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", cave);
    assert!(player.shows("Pressed") && !player.shows("17 of 7"));
    player.tap(&[Space]);
    assert!(player.shows("You pick up the anvil.") && player.shows("0 of 7 lb") && !player.shows("drop a lint"));
    player.tap(&[Digit2]);
    assert!(player.shows("That pocket is empty.") && !player.shows("drop a lint"));
}
