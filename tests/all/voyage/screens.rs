//! The map, a place's screen and the logbook, by mouse, keys and pad.

use bevy::prelude::{
    GamepadButton::{DPadDown, DPadRight, South},
    KeyCode::{ArrowDown, ArrowRight, Enter, Escape},
    *,
};
use mosca::testing::*;

use super::traveller::*;
use crate::{
    menu_screens::scale::assert_tidy_at_every_scale,
    support::{headless::Player, *},
};

fn ship(player: &mut Player) -> usize {
    player.app.world_mut().query::<&Vessel>().single(player.app.world()).unwrap().port
}

#[test]
fn keys_and_a_pad_fly_to_each_moon_just_after_its_planet() {
    let route = "Venus Earth Mars Phobos Jupiter Io Saturn Titan Uranus Neptune Pluto Charon Charon";
    let by_keys = |player: &mut Player| player.tap(&[ArrowRight]);
    let by_pad = |player: &mut Player| player.pad(&[DPadRight]);
    for fly_out in [&by_keys as &dyn Fn(&mut Player), &by_pad] {
        let sandbox = Sandbox::new();
        let mut player = Traveller::new().finished(&PLANETS, 3).embark(&sandbox);
        for place in route.split(' ') {
            fly_out(&mut player);
            assert_eq!(ship(&mut player), port(place), "{place}");
        }
        player.pad(&[South]);
        assert!(player.screen() == Screen::Planet && player.shows(&title("Charon", 1)));
    }
}

#[test]
fn each_place_greets_her_with_its_own_picture_and_has_its_own_artifact() {
    let (sandbox, mut save) = (Sandbox::new(), Traveller::new().finished(&PLANETS, 3));
    save.0["voyage"]["told"] = serde_json::json!(["opening"]);
    let mut player = save.embark(&sandbox);
    assert!(land(&mut player, "Titan") && player.shows("the swamp is smiling"));
    assert_eq!(player.count_pictures("story/arrive-titan"), 1);
    for place in &campaign().places {
        for folder in ["story/arrive-", "artifact/", "compass/", "space/"] {
            assert!(EMBEDDED.contains(format!("art/{folder}{}.svg", place.key())), "{folder}{}", place.key());
        }
    }
}

#[test]
fn the_map_the_logbook_and_the_fullest_places_are_tidy_at_every_size() {
    let shut = Traveller::new().finished(&PLANETS, 1);
    for save in [shut, Traveller::with_everything()] {
        let sandbox = Sandbox::new();
        let mut player = save.embark(&sandbox);
        assert_tidy_at_every_scale(&mut player, "the map");
        for place in ["Earth", "Mars"] {
            land(&mut player, place);
            assert_tidy_at_every_scale(&mut player, place);
            player.tap(&[Escape]);
        }
        player.click("Logbook");
        assert_tidy_at_every_scale(&mut player, "the logbook");
    }
}

#[test]
fn the_logbook_leads_to_a_board_by_mouse_keys_and_pad() {
    let wanted = format!("Venus · 2: {}", title("Venus", 2));
    let seek = |player: &mut Player, down: &dyn Fn(&mut Player), right: &dyn Fn(&mut Player)| {
        assert!((0..4).any(|_| (down(player), player.shows("Venus · ")).1));
        player.tap(&[KeyCode::ArrowLeft; 10]);
        (0..2).for_each(|_| right(player));
        assert!(player.shows(&wanted));
    };
    let by_mouse = |player: &mut Player| {
        let row = player.place_of("Venus").y;
        let two = player.texts().into_iter().find(|text| text.0 == "2" && (text.1.center().y - row).abs() < 20.0);
        player.click_at(two.unwrap().1.center());
    };
    let by_keys = |player: &mut Player| {
        seek(player, &|player| player.tap(&[ArrowDown]), &|player| player.tap(&[ArrowRight]));
        player.tap(&[Enter]);
    };
    let by_pad = |player: &mut Player| {
        seek(player, &|player| player.pad(&[DPadDown]), &|player| player.pad(&[DPadRight]));
        player.pad(&[South]);
    };
    for choose in [&by_mouse as &dyn Fn(&mut Player), &by_keys, &by_pad] {
        let sandbox = Sandbox::new();
        let mut player = Traveller::new().finished(&["Mercury"], 1).embark(&sandbox);
        player.click("Logbook");
        choose(&mut player);
        assert_eq!(player.game::<Meadow>().setup(), &board("Venus", 2));
        player.tap(&[Escape]);
        player.click("Leave");
        assert!(player.screen() == Screen::Planet && player.shows(&title("Venus", 1)));
    }
}

#[test]
fn the_logbook_does_not_lead_into_a_shut_place() {
    let sandbox = Sandbox::new();
    let mut player = Traveller::new().embark(&sandbox);
    player.click("Logbook");
    for words in ["1", "Charon"] {
        player.click(words);
        assert!(player.screen() == Screen::Logbook && player.shows("Opens with 70 stars. You have 0."), "{words}");
    }
}
