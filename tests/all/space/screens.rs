//! The space game's screens, driven without a window.

use bevy::prelude::{
    KeyCode::{ArrowLeft, ArrowRight, Enter, KeyR},
    *,
};
use mosca::testing::{space::*, *};

use super::rules::SOL;
use crate::support::{headless::Player, *};

pub fn open(sandbox: &Sandbox, system: &str, expedition: bool) -> Player {
    let options = Some(SpaceOptions { solo: true, expedition, ..default() });
    Player::launch(sandbox, Launch { file: Some(sandbox.write("s.txt", system)), seed: Some(1), options, ..default() })
}

fn ship(player: &Player) -> Spaceship {
    player.game::<Space>().position().player
}

#[test]
fn a_click_flies_and_never_searches() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, SOL, false);
    let jupiter = player.globe(4);
    (0..3).for_each(|_| player.send_click(jupiter));
    player.settle();
    assert_eq!((ship(&player).planet, player.game::<Space>().turn()), (4, 1));
    player.tap(&[KeyCode::Space; 2]);
    assert_eq!(player.game::<Space>().position().ledger.searches, 2);
}

#[test]
fn keys_or_a_pad_alone_reach_any_of_200_planets() {
    let sandbox = Sandbox::new();
    let system: String = (0..200).map(|number| format!("A planet with a very long name {number} 0.5 10\n")).collect();
    let mut player = open(&sandbox, &system, false);
    player.tap(&[ArrowRight, ArrowRight, ArrowLeft]);
    assert_eq!(ship(&player).planet, 1);
    player.pad(&[GamepadButton::LeftTrigger, GamepadButton::South]);
    assert_eq!(ship(&player).planet, 199);
    player.frames(60);
    let neighbour = player.globe(198);
    player.click_at(neighbour);
    assert_eq!(ship(&player).planet, 198);
}

#[test]
fn an_expedition_says_why_a_planets_chance_fell() {
    for expedition in [true, false] {
        let sandbox = Sandbox::new();
        let mut player = open(&sandbox, "Plenty 1 0\nOther 0.5 10", expedition);
        player.tap(&[KeyCode::Space]);
        assert_eq!(ship(&player).artifacts, 1);
        assert_eq!(player.shows("halved by finds"), expedition);
    }
}

#[test]
fn a_course_is_flown_a_turn_at_a_time_and_can_be_changed() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, SOL, true);
    let (pluto, mercury) = (player.globe(8), player.globe(0));
    player.click_at(pluto);
    assert!(player.shows("7 turns away") && player.shows("0–10") && !player.shows("0–200"));
    player.until("Mars", |player| ship(player).planet == 3);
    player.click_at(mercury);
    player.until("Mercury", |player| ship(player).planet == 0);
    assert_eq!(player.game::<Space>().turn(), 6);
}

#[test]
fn the_chance_of_a_wreck_is_shown_and_a_restart_is_confirmed() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "Calm 0 0\nRough 0.5 2000", false);
    player.tap(&[ArrowRight]);
    assert!(player.shows("75%"));
    player.tap(&[KeyR, Enter]);
    assert_eq!(player.game::<Space>().turn(), 1);
    player.tap(&[KeyR, ArrowRight, Enter]);
    assert_eq!(player.game::<Space>().turn(), 0);
}

#[test]
fn the_hangar_takes_a_players_files_and_counts_wins() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Space game");
    assert!(player.shows("Expedition"));
    player.drop_file(sandbox.write("ship.txt", "Comet\n10\n7\n"));
    player.drop_file(sandbox.write("easy.txt", "Easy 1 0\nFar 0 0"));
    ["Expedition", "PSS Fenrir", "Launch"].into_iter().for_each(|words| player.click(words));
    player.tap(&[KeyCode::Space; 5]);
    player.until_menu(Menu::Result);
    assert!(player.shows("Comet has 8 wins") && player.shows("Average"));
    drop(player);
    assert_eq!(sandbox.json("text easy.txt --player ship.txt", "")[0]["player"]["wins"], 8);
}
