//! The odds, hints, the review, records and the keys that go with them, driven without a window.

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::{KeyCode::*, *},
};
use mosca::testing::{
    space::{Side, Space as Game, SpaceOptions},
    *,
};

use super::{odds::CALM_AND_ROUGH, screens::open};
use crate::support::{headless::Player, *};

fn game(player: &Player) -> &Playthrough<Game> {
    player.game()
}

/// Presses a key, and lets it repeat this many times.
fn hold(player: &mut Player, key: KeyCode, repeats: usize) {
    for is_repeat in (0..=repeats).map(|press| press > 0) {
        player.send_key(key, None, ButtonState::Pressed, is_repeat);
        player.settle();
    }
    player.send_key(key, None, ButtonState::Released, false);
}

#[test]
fn the_chance_follows_the_game_and_can_be_hidden() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "A 1 200", false);
    let chance = |player: &mut Player| player.texts().into_iter().find(|text| text.0.ends_with("% to win"));
    player.until("the chance", |player| chance(player).is_some());
    let opening = chance(&mut player).unwrap().0;
    assert!(["~49% to win", "~50% to win", "~51% to win"].contains(&opening.as_str()), "{opening}");
    player.tap(&[Space]);
    player.until("another chance", |player| chance(player).unwrap().0 != opening);
    player.tap(&[KeyR, ArrowRight, Enter]);
    player.until_shown(&opening);
    player.tap(&[KeyO]);
    assert!(!player.shows("to win"));
    player.tap(&[KeyO]);
    player.click(&opening);
    assert!(!player.shows("to win"));
    player.click("Odds hidden");
    assert!(player.shows(&opening));
}

#[test]
fn hint_is_hint_and_repair_has_a_key_and_a_button_of_its_own() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "Calm 0 0\nMine 1 400", true);
    player.tap(&[KeyH]);
    player.until_shown("Hint: go and search Mine (100% to find, cannot wreck you)");
    assert_eq!((game(&player).turn(), player.count_pictures("icon/bulb")), (0, 1));
    player.tap(&[Enter]);
    assert!(game(&player).position().player.planet == 1 && player.shows("Find 5 artifacts"));
    assert_eq!(player.count_pictures("icon/bulb"), 0);

    player.tap(&[Space, ArrowLeft]);
    player.pad(&[GamepadButton::North]);
    player.until_shown("Hint: ");
    assert!(game(&player).position().player.health < 500.0);
    player.tap(&[KeyF]);
    assert_eq!((game(&player).position().player.health, game(&player).turn()), (500.0, 4));
    player.tap(&[ArrowRight]);
    player.click("Search");
    player.tap(&[ArrowLeft]);
    player.pad(&[GamepadButton::RightThumb]);
    assert_eq!((game(&player).position().player.health, game(&player).turn()), (500.0, 8));
}

#[test]
fn repair_with_a_whole_hull_is_refused_and_takes_no_turn() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "Calm 0 0\nMine 1 400", true);
    player.tap(&[KeyF]);
    player.click("Repair");
    assert!(game(&player).turn() == 0 && player.shows("nothing to repair"));
}

#[test]
fn repair_gives_way_to_the_keys_of_an_old_save() {
    let bindings: Bindings = serde_json::from_str(r#"{"undo": ["KeyF"], "up": ["KeyG", "ArrowUp"]}"#).unwrap();
    assert_eq!((bindings.intent(KeyF), bindings.intent(KeyG)), (Some(Intent::Undo), Some(Intent::Up)));
    assert_eq!((bindings.keys(Intent::Repair), bindings.intent(KeyX)), (&[KeyX][..], Some(Intent::Repair)));
}

#[test]
fn a_held_search_repeats_until_there_is_danger() {
    for key in [Space, Enter] {
        let sandbox = Sandbox::new();
        let mut player = open(&sandbox, "Bare 0 100", false);
        hold(&mut player, key, 30);
        let (health, turns) = (game(&player).position().player.health, game(&player).turn());
        assert!(health > 0.0 && health < 100.0 && turns < 30, "{health} after {turns}");
        player.tap(&[key]);
        assert_eq!(game(&player).turn(), turns + 1);
    }
}

#[test]
fn a_held_search_stops_at_a_find_by_either_ship() {
    for (system, finder) in [("Mine 0.2 0", Side::Player), ("Bare 0 0\nTheirs 0.2 0", Side::Enemy)] {
        let sandbox = Sandbox::new();
        let options = Some(SpaceOptions { solo: finder == Side::Player, ..default() });
        let file = Some(sandbox.write("s.txt", system));
        let mut player = Player::launch(&sandbox, Launch { file, seed: Some(1), options, ..default() });
        hold(&mut player, Space, 60);
        assert_eq!(game(&player).position().ship(finder).unwrap().artifacts, 1);
        assert!(game(&player).turn() < 60);
    }
}

#[test]
fn search_can_be_held_by_mouse_or_pad() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "Bare 0 0", false);
    let pad = player.app.world_mut().spawn(Gamepad::default()).id();
    player.app.world_mut().get_mut::<Gamepad>(pad).unwrap().digital_mut().press(GamepadButton::South);
    player.pad(&[GamepadButton::South]);
    player.until("repeats", |player| game(player).turn() == 3);
    player.app.world_mut().despawn(pad);
    player.frames(60);
    assert_eq!(game(&player).turn(), 3);

    let down = MouseButtonInput { button: MouseButton::Left, state: ButtonState::Pressed, window: Entity::PLACEHOLDER };
    player.app.world_mut().write_message(down);
    let button = player.texts().into_iter().filter(|text| text.0 == "Search").max_by_key(|text| text.1.height() as u32);
    player.click_at(button.unwrap().1.center());
    player.until("repeats", |player| game(player).turn() == 7);
}

#[test]
fn the_result_says_why_and_the_review_shows_the_turn() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, CALM_AND_ROUGH, false);
    player.tap(&[Space, ArrowRight, Space]);
    player.until_shown("Mostly your choices: 1 mistake. Turn 3: Searching Rough");
    assert!(
        player.shows("A search of Rough destroyed your ship on turn 3.") && player.shows("Your record here: 1 lost.")
    );
    player.tap(&[KeyO]);
    player.until_shown("Better: go and search Calm.");
    assert!(
        player.shows("3 of 3")
            && player.shows("500 / 500")
            && player.shows("Before turn 3")
            && player.shows("about 0%")
    );
    player.tap(&[ArrowLeft; 3]);
    assert!(player.shows("Turn 1: Searching Calm kept your chance") && player.shows("At Calm"));
    player.tap(&[ArrowRight; 4]);
    assert!(player.shows("The end") && player.shows("2 searches found 2"));
    player.tap(&[ArrowLeft, Escape]);
    assert!(player.menu() == Menu::Result && player.shows("0 / 500"));
    assert!(!player.shows("500 / 500"));
}

#[test]
fn a_win_says_whether_it_had_hints_and_the_hangar_keeps_the_record() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Space game");
    player.drop_file(sandbox.write("easy.txt", "Easy 1 0\nFar 0 0"));
    ["Expedition", "PSS Fenrir", "Launch"].into_iter().for_each(|words| player.click(words));
    for (first, is_unaided) in [(KeyO, true), (KeyH, false)] {
        player.tap(&[first]);
        player.until("any hint", |player| is_unaided || player.shows("Hint: "));
        player.tap(&[Space; 5]);
        player.until_menu(Menu::Result);
        assert!(player.shows("You found 5 artifacts in 5 turns, flying solo."));
        assert_eq!(player.shows("No hints"), is_unaided);
        player.tap(&[if is_unaided { KeyR } else { Escape }]);
    }
    assert!(player.shows("Your record here: 2 won by artifacts (best 5 turns), 1 without hints."));
    player.click("None: fly solo");
    assert!(player.shows("Your record here: no games yet."));
}

#[test]
fn repair_is_locked_away_from_a_harbour_and_its_refusal_goes_with_the_next_turn() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "Mine 1 400\nCalm 0 0", true);
    player.tap(&[KeyF]);
    assert!(player.shows("can repair only") && player.count_pictures("icon/lock") == 1);
    player.tap(&[ArrowRight]);
    assert!(!player.shows("can repair only") && player.count_pictures("icon/lock") == 0);
}

#[test]
fn the_damage_shown_is_the_fall_in_the_hull_shown() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "Bare 0 30", false);
    let figure = |player: &mut Player, before: &str, after: &str| {
        let read = |(text, _): (String, Rect)| text.strip_prefix(before)?.strip_suffix(after)?.parse::<f64>().ok();
        player.texts().into_iter().find_map(read).unwrap_or(0.0)
    };
    let mut hull = 500.0;
    for _ in 0..15 {
        player.tap(&[Space]);
        hull -= figure(&mut player, "Found nothing. Took ", " damage.");
        assert_eq!(figure(&mut player, "", " / 500"), hull);
    }
    assert!(hull < 500.0);
}
