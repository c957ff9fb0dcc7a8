//! The Voyage played through by hints, in the whole game.

use bevy::prelude::KeyCode::{Enter, Escape};
use mosca::testing::*;

use super::traveller::*;
use crate::support::{headless::Player, *};

/// From the map, wins these of a place's boards, and its cave if asked to, and goes back. Returns all that was told.
fn visit(player: &mut Player, place: &str, numbers: impl IntoIterator<Item = usize>, with_cave: bool) -> String {
    assert!(land(player, place), "{place} is shut");
    let mut told = read_on(player);
    // An artifact that was owed leads her on, by way of the map.
    if player.screen() == Screen::Voyage {
        land(player, place);
    }
    for number in numbers {
        player.click(&title(place, number));
        assert_eq!(*player.game::<Meadow>().setup(), board(place, number));
        assert!(!player.shows("Chance of getting home"));
        player.win_board();
        player.tap(&[Escape]);
        told += &read_on(player);
    }
    if with_cave && player.shows("A cave, with a keepsake") {
        player.click("A cave");
        player.win_cave();
        player.tap(&[Escape]);
        told += &read_on(player);
    }
    if player.screen() == Screen::Planet {
        player.tap(&[Escape]);
    }
    told + &read_on(player)
}

/// Wins just enough boards for the ending, and goes home.
fn go_home(player: &mut Player) {
    for place in PLANETS.into_iter().chain(["Earth"]) {
        visit(player, place, 1..=boards_needed(place), false);
    }
    land(player, "Earth");
    player.click("Go home");
    assert!(read_on(player).contains("The lamp is lit"));
    assert_eq!(player.screen(), Screen::Credits);
    player.tap(&[Enter]);
    assert!(player.shows("Mosca is home"));
}

/// Wins all that [`go_home`] has left.
fn finish_everything(player: &mut Player) {
    let mut told = String::new();
    for place in PLANETS.into_iter().chain(MOONS).chain(["Earth"]) {
        assert!(!told.contains("gives a picnic"), "the second ending came before {place}");
        let first = if MOONS.contains(&place) { 1 } else { boards_needed(place) + 1 };
        told = visit(player, place, first..=boards(place).len(), true);
    }
    assert!(told.contains("gives a picnic") && !player.shows("STILL TO WIN"));
}

#[test]
fn survey_voyage_is_played_from_a_new_save_to_both_endings() {
    let sandbox = Sandbox::new();
    let mut player = reopen(&sandbox);
    assert!(read_on(&mut player).contains("One warm evening"));
    go_home(&mut player);
    finish_everything(&mut player);
}

/// CI stops at the next artifact.
#[test]
fn survey_voyage_is_played_on_from_the_released_save() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", std::fs::read(project("tests/saves/v1.json")).unwrap());
    let mut player = reopen(&sandbox);
    read_on(&mut player);
    if sample(0, 1) == 1 {
        go_home(&mut player);
        finish_everything(&mut player);
    } else {
        visit(&mut player, "Venus", 1..=boards_needed("Venus"), false);
        assert_eq!(in_the_compass(&mut player), ["Mercury", "Venus"]);
    }
}
