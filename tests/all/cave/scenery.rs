//! Rooms look like their words.

use std::collections::HashSet;

use bevy::prelude::KeyCode::*;
use mosca::testing::{cave::*, *};

use crate::support::{headless::Player, *};

fn exists(art: &str) -> bool {
    EMBEDDED.contains(format!("art/{art}.svg"))
}

/// A player's cave that starts in a room with these words, from which a frail way leads east.
fn own_cave(name: &str, description: &str) -> String {
    format!(
        r#"name = "Mine"
        weight_limit = 5
        start = "{name}"
        goal = ["egg"]
        [[room]]
        name = "{name}"
        description = "{description}"
        exits = {{ east = {{ to = "End", frail = 2 }} }}
        [[room]]
        name = "End"
        exits = {{ west = "{name}" }}
        treasure = [{{ name = "egg", weight = 1 }}]"#
    )
}

fn decor(name: &str, description: &str) -> Decor {
    Decor::of(&Document::<Cave>::parse(&own_cave(name, description)).unwrap(), 0)
}

#[test]
fn every_built_in_room_shows_its_own_words_and_every_obstacle_has_a_picture() {
    let mut moods = HashSet::new();
    for path in built_in_caves() {
        let cave = load::<Cave>(&path);
        let mut backdrops = HashSet::new();
        for (index, room) in cave.rooms.iter().enumerate() {
            let (decor, place) = (Decor::of(&cave, index), format!("{} in {path:?}", room.name));
            let named: Vec<_> = props_named_in(room).iter().map(|art| format!("cave/prop/{art}")).collect();
            assert!(decor.props.first().is_some_and(|main| named.contains(main)), "{place}: {decor:?}, {named:?}");
            assert!(decor.props.iter().chain([&decor.backdrop]).all(|art| exists(art)), "{place}: {decor:?}");
            assert!(decor.exits.iter().all(|(_, art)| exists(art)), "{place}: {decor:?}");
            for exit in &room.exits {
                let can_shut = exit.locked.is_some() || exit.plate.is_some();
                let art = decor.exit(exit.way);
                assert!(art.is_some() || !(can_shut || exit.frail.is_some()), "{place}: {exit:?}");
                assert!(!can_shut || exists(&format!("{}-shut", art.unwrap())), "{place}: {exit:?}");
            }
            backdrops.insert(decor.backdrop);
        }
        assert!(!backdrops.is_subset(&moods), "{path:?} has no backdrop of its own");
        moods.extend(backdrops);
    }
}

#[test]
fn every_picture_in_the_catalogue_exists_and_no_word_stands_for_two() {
    let catalogue: toml::Table = include_str!("../../../assets/art/cave/scenery.toml").parse().unwrap();
    for (table, folder) in [("backdrops", "backdrop"), ("props", "prop"), ("crossings", "exit")] {
        let mut known = HashSet::new();
        for (art, words) in catalogue[table].as_table().unwrap() {
            assert!(exists(&format!("cave/{folder}/{art}")), "{art}");
            words.as_str().unwrap().split(' ').for_each(|word| assert!(known.insert(word), "{word} is there twice"));
        }
    }
}

#[test]
fn a_players_room_gets_what_its_words_name() {
    assert_eq!(decor("LIBRARY", "Two ponds, and a pond.").props, ["cave/prop/bookcase", "cave/prop/pond"]);
    assert_eq!(decor("Door", "Keep calm, and KEEP OUT.").props, ["cave/prop/keep-out"]);
    assert_eq!(decor("Garden", "").backdrop, "cave/backdrop/garden");
    assert_eq!(decor("Edge", "A bridge sways.").exit(Way::East), Some("cave/exit/rope-bridge"));
    let bare = Decor { backdrop: "cave/room-start".to_owned(), props: Vec::new(), exits: Vec::new() };
    assert_eq!(decor("Zzyzx", "No tent, but an attentive, ponderous hush."), bare);
}

#[test]
fn the_doorman_is_drawn_and_his_rope_is_down_for_whoever_brings_dirt() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", load::<Cave>("assets/voyage/venus/2-doorman.toml").text());
    player.tap(&[ArrowUp]);
    assert_eq!(player.count_pictures("cave/prop/doorman"), 1);
    assert_eq!(player.count_pictures("cave/exit/velvet-rope-shut"), 1);
    player.tap(&[ArrowLeft, Space, ArrowRight]);
    assert_eq!(player.count_pictures("cave/exit/velvet-rope-shut"), 0);
    assert!(player.count_pictures("cave/exit/velvet-rope") > 0);
}

#[test]
fn the_grue_leaves_nothing_of_a_room_to_see() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", load::<Cave>("assets/voyage/jupiter/3-bathtime.toml").text());
    assert_eq!(player.count_pictures("cave/prop/scrawl"), 1);
    player.tap(&[ArrowUp, ArrowUp]);
    player.until_menu(Menu::Result);
    assert_eq!(player.count_pictures("cave/prop/eyes"), 0);
}
