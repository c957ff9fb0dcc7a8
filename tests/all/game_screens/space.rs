//! The space game.

use std::collections::HashSet;

use bevy::prelude::*;
use mosca::testing::{space::*, *};

use super::{places, scale};
use crate::support::{headless::Player, *};

pub fn open(sandbox: &Sandbox, system: &str, expedition: bool) -> Player {
    let options = Some(SpaceOptions { solo: false, expedition, ..default() });
    Player::launch(sandbox, Launch { file: Some(sandbox.write("s.txt", system)), seed: Some(1), options, ..default() })
}

/// Searches where the ship is until the result is up.
pub fn search_to_the_end(player: &mut Player) {
    while player.game::<Space>().status() == Status::Playing {
        player.tap(&[KeyCode::Space]);
    }
    player.until_menu(Menu::Result);
}

/// The art of each planet, from the sun outward.
fn planet_art(player: &mut Player) -> Vec<String> {
    let world = player.app.world_mut();
    let mut globes: Vec<_> = world.query::<(&Globe, &Children)>().iter(world).collect();
    globes.sort_by_key(|globe| globe.0.0);
    globes.iter().map(|globe| world.get::<Picture>(globe.1[0]).unwrap().art.to_string()).collect()
}

#[test]
fn the_result_leaves_the_ships_in_view_and_takes_the_place_of_search() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, crate::space::rules::SOL, false);
    let pluto = player.globe(8);
    player.click_at(pluto);
    search_to_the_end(&mut player);
    for (window, percent) in [(vec2(1280.0, 720.0), 100), (vec2(1280.0, 720.0), 150), (vec2(800.0, 600.0), 100)] {
        scale(&mut player, window, percent);
        let inside = player.place_of("Leave");
        let panels = places(&mut player, |_: &BoxShadow| true);
        assert!(panels.iter().any(|panel| panel.contains(inside)));
        let (ships, globes) = (places(&mut player, |_: &Vessel| true), places(&mut player, |_: &Globe| true));
        assert_eq!((ships.len(), globes.len()), (2, 9));
        for thing in ships.iter().chain(&globes) {
            assert!(panels.iter().all(|panel| panel.intersect(thing.inflate(-8.0)).is_empty()), "at {percent}%");
        }
        assert!(!player.shows("Search"));
    }
    player.tap(&[KeyCode::KeyR]);
    assert!(player.shows("Search"));
}

#[test]
fn no_picture_comes_twice_and_no_harmless_planet_is_lava_or_storm() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "Only 1 0", false);
    for system in 0..8 {
        let planets = (0..12).map(|planet| format!("World{system}x{planet} 0.5 {}\n", planet % 3 / 2 * 100));
        player.drop_file(sandbox.write("s.txt", String::from_iter(planets)));
        if player.screen() == Screen::Hangar {
            player.click("Launch");
        }
        player.until_shown(&format!("World{system}x0"));
        let arts = planet_art(&mut player);
        assert_eq!(HashSet::<_>::from_iter(&arts).len(), 12, "{arts:?}");
        for (_, art) in arts.iter().enumerate().filter(|(planet, _)| planet % 3 < 2) {
            assert!(!["space/world-0", "space/world-9"].contains(&art.as_str()), "{arts:?}");
        }
    }
}

#[test]
fn a_map_too_wide_for_a_large_interface_has_a_button_to_the_rest() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, &String::from_iter((0..11).map(|planet| format!("P{planet} 0.5 10\n"))), false);
    scale(&mut player, vec2(1280.0, 720.0), 150);
    assert!(player.globe(10).x > 1280.0);
    let onward =
        places(&mut player, |picture: &Picture| picture.art == "icon/arrow").into_iter().find(|at| !at.is_empty());
    player.click_at(onward.unwrap().center());
    player.until("the last planet", |player| player.globe(10).x < 1240.0);
}
