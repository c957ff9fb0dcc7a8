//! Saves from before the Voyage grew, when three boards won an artifact and five artifacts opened Earth.

use std::fs;

use bevy::prelude::KeyCode::{ArrowUp, Enter, Escape};
use mosca::testing::*;
use serde_json::{Value, json};

use super::traveller::*;
use crate::support::{headless::Player, *};

fn fixture(name: &str) -> Traveller {
    Traveller(serde_json::from_slice(&fs::read(project(&format!("tests/saves/{name}.json"))).unwrap()).unwrap())
}

#[test]
fn a_released_save_keeps_its_stars_artifacts_and_planets_at_every_stage() {
    let all = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune", "Pluto"];
    let five = ["Mercury", "Venus", "Mars", "Jupiter", "Saturn"];
    let seven = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Pluto"];
    for (name, artifacts, planets, heading) in [
        ("v1", &all[..1], &all[..2], "Find 7 more artifacts"),
        ("v2/save", &all[..1], &all[..2], "Find 7 more artifacts"),
        ("v2-one-artifact", &all[..1], &all[..2], "Find 7 more artifacts"),
        ("v2-earth-open", &five, &all, "The way home is open"),
        ("v1-voyage-finished", &seven, &all, "Mosca is home"),
    ] {
        let (sandbox, old) = (Sandbox::new(), fixture(name));
        let new = stored(old.embark(&sandbox), &sandbox);
        assert!(new["version"] == 3 && new["stars"] == old.0["stars"], "{name}");

        let mut player = reopen(&sandbox);
        assert!(player.shows(heading), "{name}");
        assert_eq!(in_the_compass(&mut player), artifacts, "{name}");
        let mut open = open_places(&mut player);
        open.retain(|place| !MOONS.contains(&place.as_str()));
        assert_eq!(open, planets, "{name}");
    }
}

#[test]
fn only_a_released_save_wins_an_artifact_with_three_boards() {
    for (version, is_won) in [(2, true), (3, false)] {
        let mut save = fixture("v2-one-artifact");
        save.0["version"] = json!(version);
        ["dinner-guest", "bump-and-run", "follow-the-leader"]
            .iter()
            .for_each(|name| save.0["stars"][format!("voyage/venus/{name}")] = json!(1));
        assert_eq!(land(&mut save.embark(&Sandbox::new()), "Mars"), is_won);
    }
}

#[test]
fn stars_that_are_mended_from_the_last_good_copy_count() {
    let (sandbox, mut save) = (Sandbox::new(), fixture("v2-one-artifact"));
    sandbox.write("data/save.last-good.json", save.0.to_string());
    save.0["stars"]["voyage/mercury/fly-sandwich"] = json!("two");
    sandbox.write("data/save.json", save.0.to_string());
    assert_eq!(stored(Player::start(&sandbox), &sandbox)["earned"]["artifacts"], json!(["mercury"]));
}

#[test]
fn whoever_had_earth_open_gets_home_with_five_of_its_boards() {
    let sandbox = Sandbox::new();
    let migrated = Traveller(stored(fixture("v2-earth-open").embark(&sandbox), &sandbox));
    for won in [4, 5] {
        let sandbox = Sandbox::new();
        let mut player = migrated.clone().won("Earth", 1..=won, 1).embark(&sandbox);
        land(&mut player, "Earth");
        read_on(&mut player);
        assert_eq!(player.shows("Go home"), won == 5);
    }
}

#[test]
fn whoever_had_the_ending_keeps_it_and_is_never_told_that_artifacts_are_lacking() {
    let sandbox = Sandbox::new();
    let mut player = fixture("v1-voyage-finished").embark(&sandbox);
    let earth = player.globe(port("Earth"));
    player.click_at(earth);
    assert!(player.shows("Mosca is home") && !player.shows("artifact"));
    player.tap(&[Enter]);
    player.click("Go home");
    assert!(!read_on(&mut player).contains("artifact") && player.screen() == Screen::Credits);
}

#[test]
fn an_unfinished_game_of_a_board_that_has_been_redrawn_opens_whole() {
    let old = WorldFile::parse("As it once was\n3 4\ns..h\n....\n....\n").unwrap();
    let mut play = Playthrough::<Meadow>::new(old, 1);
    play.apply(Command::Act(Direction::Down));
    let source = json!({"from": "voyage-board", "planet": "mercury", "name": "good-morning-frog"});
    let game: Value = json!({"version": 2, "meadow": {"played": 1, "source": source, "game": Record::of(&play)}});
    let sandbox = Sandbox::new();
    sandbox.write("data/games/meadow-1.json", game.to_string());
    sandbox.write("data/save.json", fixture("v2/save").0.to_string());

    let mut player = Player::start(&sandbox);
    player.click("Continue");
    assert!(Record::of(player.game::<Meadow>()) == Record::of(&play) && player.shows("MERCURY · "));
    player.tap(&[ArrowUp, Escape]);
    player.click("Leave");
    read_on(&mut player);
    land(&mut player, "Mercury");
    player.click("Good morning");
    assert!(player.game::<Meadow>().setup() != play.setup() && player.game::<Meadow>().turn() == 0);
    drop(player);
    assert_eq!(sandbox.games::<Meadow>().len(), 2, "the old game is kept beside the new");
}
