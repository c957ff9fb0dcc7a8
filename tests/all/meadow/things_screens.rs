//! The flytrap, chameleon, pebble, plate and gate in the window.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use mosca::testing::*;

use crate::support::{headless::Player, *};

/// Opens the board with these rows, which spaces part.
fn open(sandbox: &Sandbox, rows: &str) -> Player {
    Player::open(sandbox, "w.txt", world(rows).text())
}

/// The sprites on show with this art: the square that each is nearest to, and how it is turned.
fn sprites(player: &mut Player, art: &str) -> Vec<([u8; 2], Quat)> {
    let (corner, across) = (player.square(0, 0), player.square(0, 1));
    let middle = player.app.world().get::<Window>(player.window).unwrap().size() / 2.0;
    let mut sprites =
        player.app.world_mut().query_filtered::<(&Picture, &GlobalTransform, &InheritedVisibility), With<Sprite>>();
    let shown = sprites.iter(player.app.world()).filter(|(picture, _, visible)| picture.art == art && visible.get());
    let locate = |place: &GlobalTransform| {
        let at = ((middle + place.translation().xy() * vec2(1.0, -1.0) - corner) / (across.x - corner.x)).round();
        ([at.y as u8, at.x as u8], place.rotation())
    };
    shown.map(|(_, place, _)| locate(place)).collect()
}

/// The squares that show this picture from `meadow/`, in reading order.
fn squares(player: &mut Player, art: &str) -> Vec<[u8; 2]> {
    let mut squares: Vec<_> = sprites(player, &format!("meadow/{art}")).into_iter().map(|sprite| sprite.0).collect();
    squares.sort();
    squares
}

#[track_caller]
fn until_drawn(player: &mut Player, art: &str, expected: &[[u8; 2]]) {
    player.until(&format!("{art} on {expected:?}"), |player| squares(player, art) == expected);
}

#[track_caller]
fn until_heard(player: &mut Player, sound: &str) {
    let file = format!("sound/{sound}.ogg");
    player.until(&file, |player| {
        let mut voices = player.app.world_mut().query::<&AudioPlayer>();
        voices.iter(player.app.world()).any(|voice| voice.0.path().is_some_and(|path| path.to_string() == file))
    });
}

fn hover(player: &mut Player, row: u8, col: u8) {
    let moved = CursorMoved { window: player.window, position: player.square(row, col), delta: None };
    player.app.world_mut().write_message(moved.clone());
    player.send(moved);
    player.settle();
}

#[test]
fn a_pebble_rolls_and_fills_water_and_history_moves_both() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "so.~.h");
    player.tap(&[ArrowRight]);
    assert_eq!(squares(&mut player, "pebble-roll").len(), 1);
    until_heard(&mut player, "roll");
    until_drawn(&mut player, "pebble", &[[0, 2]]);
    player.tap(&[ArrowRight]);
    assert_eq!(squares(&mut player, "pond-corner").len(), 4, "the water waits for the pebble");
    until_heard(&mut player, "plop");
    until_drawn(&mut player, "pond-corner", &[]);
    assert!(squares(&mut player, "pebble").is_empty() && squares(&mut player, "pebble-roll").is_empty());

    player.tap(&[KeyZ]);
    until_drawn(&mut player, "pebble", &[[0, 2]]);
    assert_eq!(squares(&mut player, "pond-corner").len(), 4);
    player.tap(&[KeyY]);
    until_drawn(&mut player, "ford", &[[0, 3]]);
    player.tap(&[KeyR]);
    until_drawn(&mut player, "pebble", &[[0, 1]]);
    assert!(squares(&mut player, "ford").is_empty());
}

#[test]
fn a_flytrap_takes_a_spider_and_wilts_and_undo_brings_both_back() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "s...ta .##### h#...a");
    player.tap(&[ArrowUp]);
    until_drawn(&mut player, "flytrap-snap", &[[0, 4]]);
    until_heard(&mut player, "snap");
    until_drawn(&mut player, "flytrap-full", &[[0, 4]]);
    until_heard(&mut player, "wilt");
    until_drawn(&mut player, "flytrap-full", &[]);
    until_drawn(&mut player, "spider", &[[2, 4]]);
    player.tap(&[ArrowUp]);
    until_drawn(&mut player, "spider", &[[2, 3]]);
    player.tap(&[KeyZ, KeyZ]);
    until_drawn(&mut player, "spider", &[[0, 5], [2, 5]]);
    assert_eq!(squares(&mut player, "flytrap"), [[0, 4]]);
}

#[test]
fn a_flytrap_takes_a_second_press_and_is_named_on_the_result() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "st. ..h");
    assert!(player.shows("A flytrap eats the first creature"));
    player.tap(&[ArrowRight]);
    assert!(player.shows("A flytrap would eat Mosca there!"));
    player.tap(&[ArrowRight]);
    player.until_menu(Menu::Result);
    assert!(player.shows("A flytrap ate Mosca"));
    player.until_asleep();
    assert_eq!(squares(&mut player, "flytrap-full"), [[0, 1]]);
}

#[test]
fn a_gate_swings_as_its_plate_is_pressed_and_let_go() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "so_. #=## #..h");
    assert_eq!((squares(&mut player, "plate"), squares(&mut player, "gate")), (vec![[0, 2]], vec![[1, 1]]));
    player.tap(&[ArrowRight]);
    assert_eq!(squares(&mut player, "gate-half"), [[1, 1]]);
    until_heard(&mut player, "swing");
    until_drawn(&mut player, "gate-open", &[[1, 1]]);
    assert_eq!(squares(&mut player, "plate-down"), [[0, 2]]);
    player.tap(&[ArrowRight]);
    until_heard(&mut player, "clang");
    until_drawn(&mut player, "gate", &[[1, 1]]);
    assert_eq!(squares(&mut player, "plate"), [[0, 2]], "Mosca is too light");
}

#[test]
fn a_plate_waits_for_the_spider_that_presses_it() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "s.#_a =#### h....");
    player.tap(&[ArrowUp]);
    assert!(squares(&mut player, "plate-down").is_empty());
    until_drawn(&mut player, "plate-down", &[[0, 3]]);
    until_drawn(&mut player, "gate-open", &[[1, 0]]);
}

#[test]
fn a_line_of_sight_is_cut_short_by_whatever_shields_her() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "s.####h ....a.c");
    assert_eq!(squares(&mut player, "gaze"), [[1, 5]]);
    assert_eq!(squares(&mut player, "gaze-shielded"), [[1, 0], [1, 1], [1, 2], [1, 3], [1, 4]]);
    player.tap(&[ArrowUp]);
    until_drawn(&mut player, "gaze", &[[1, 4], [1, 5]]);
    assert_eq!(squares(&mut player, "reach"), [[1, 4], [1, 5]]);
    hover(&mut player, 1, 5);
    assert!(player.shows("A chameleon eats along"));
}

#[test]
fn a_chameleon_watches_her_and_strikes_down_its_line() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "s.... h#.c.");
    let eye = |player: &mut Player| sprites(player, "meadow/chameleon-eye")[0].1 * Vec3::X;
    assert!(eye(&mut player).x < -0.9);
    player.tap(&[ArrowRight, ArrowRight]);
    player.until("the eye to turn", |player| eye(player).y > 0.7);
    player.tap(&[Space, Space, Space]);
    assert!(player.shows("A chameleon would eat her there."));
    player.tap(&[ArrowDown]);
    assert!(player.shows("A chameleon would eat Mosca there!"));
    player.tap(&[ArrowDown]);
    until_drawn(&mut player, "chameleon-lash", &[[1, 3]]);
    until_heard(&mut player, "whip");
    player.until_shown("A chameleon ate Mosca");
}

#[test]
fn peeking_shows_where_a_pebble_would_go_and_who_would_feed_a_flytrap() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "so~h");
    player.tap(&[Space, Space]);
    assert_eq!(squares(&mut player, "pebble"), [[0, 1], [0, 2]]);
    assert!(player.shows("The pebble would sink"));

    let mut player = open(&sandbox, "hs.ta");
    player.tap(&[Space]);
    assert_eq!(squares(&mut player, "flytrap-snap"), [[0, 3]]);
    assert!(player.shows("A spider would land on a flytrap"));
}

#[test]
fn being_stranded_is_said_without_the_odds_and_one_click_undoes_it() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "so.h ...#");
    player.scale_to(vec2(1280.0, 720.0), 150);
    player.tap(&[KeyO, ArrowRight]);
    player.until_shown("Mosca can no longer get home.");
    assert!(!player.shows("Chance of getting home"));
    player.tap(&[ArrowDown]);
    player.until_shown("Undo 2 moves");
    assert_eq!(player.cut_off_texts(), [""; 0]);
    player.click("Undo 2 moves");
    player.until_analysed();
    assert!(player.game::<Meadow>().turn() == 0 && !player.shows("no longer"));
}

#[test]
fn reduced_motion_shows_the_end_of_a_turn_at_once() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "so~.ta h#####");
    player.app.world_mut().resource_mut::<Settings>().reduced_motion = true;
    player.tap(&[ArrowRight]);
    assert_eq!(squares(&mut player, "ford"), [[0, 2]]);
    for art in ["pebble", "pebble-roll", "flytrap", "flytrap-snap", "flytrap-full", "spider", "spider-step"] {
        assert!(squares(&mut player, art).is_empty(), "{art}");
    }
}

#[test]
fn the_review_and_its_trap_show_the_ground_as_it_was() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "hso~ta a.####");
    player.tap(&[ArrowRight, ArrowLeft, ArrowLeft]);
    player.until_analysed();
    player.until_menu(Menu::Result);
    assert_eq!(squares(&mut player, "ford"), [[0, 3]]);
    player.click("Review");
    until_drawn(&mut player, "pebble", &[[0, 2]]);
    until_drawn(&mut player, "spider", &[[0, 5], [1, 0]]);
    assert_eq!(squares(&mut player, "flytrap"), [[0, 4]]);
    player.click("Show why");
    until_drawn(&mut player, "flytrap-snap", &[[0, 4]]);
    until_drawn(&mut player, "ford", &[[0, 3]]);
    player.until_shown("eats her");
}

#[test]
fn a_resumed_game_has_its_ground() {
    let sandbox = Sandbox::new();
    open(&sandbox, "so~..ta ......h").tap(&[ArrowRight]);
    let mut player = Player::start(&sandbox);
    player.click("Continue");
    until_drawn(&mut player, "ford", &[[0, 2]]);
    for art in ["pebble", "flytrap", "flytrap-snap", "flytrap-full"] {
        until_drawn(&mut player, art, &[]);
    }
}

#[test]
fn on_a_huge_board_only_what_is_in_view_is_drawn_even_of_a_far_chameleon() {
    let sandbox = Sandbox::new();
    let filler = format!("{} ", "#o_=t###".repeat(32)).repeat(254);
    let mut player = open(&sandbox, &format!("s{}h {}c {}", ".".repeat(254), ".".repeat(255), filler.trim()));
    assert!(squares(&mut player, "gaze").starts_with(&[[1, 0], [1, 1]]));
    assert!(squares(&mut player, "pebble").contains(&[2, 1]));
    assert!(player.count::<Sprite>() < 1000);
}

#[test]
fn the_editor_paints_and_judges_them_and_its_palette_fits() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    ["My worlds", "New board"].into_iter().for_each(|words| player.click(words));
    for (size, scale, art, col) in [(vec2(800.0, 600.0), 100, "gate", 2), (vec2(1280.0, 720.0), 150, "chameleon", 4)] {
        player.scale_to(size, scale);
        let swatch = player.middle_of(|picture: &Picture| picture.art == format!("meadow/{art}"));
        let square = player.square(0, col);
        [swatch, square].into_iter().for_each(|place| player.click_at(place));
        until_drawn(&mut player, art, &[[0, col]]);
        assert_eq!(player.cut_off_texts(), [""; 0]);
    }
    assert!(squares(&mut player, "gaze").contains(&[4, 4]) && !squares(&mut player, "gaze").contains(&[0, 1]));
    player.until_shown("No way home");
}

#[test]
fn a_hint_rings_its_place_and_names_a_push() {
    let sandbox = Sandbox::new();
    let mut player = open(&sandbox, "so_# #=#h #...");
    player.hint_until("1 of 3");
    player.tap(&[KeyH]);
    player.until("the ring", |player| sprites(player, "fx/place").len() == 1);
    player.tap(&[KeyH]);
    player.until_shown("Best to push the pebble right.");
}

#[test]
fn a_held_key_stops_short_of_a_pebble_and_of_a_flytrap() {
    for thing in ['o', 't'] {
        let sandbox = Sandbox::new();
        let mut player = open(&sandbox, &format!("s...{thing}{}h", ".".repeat(60)));
        player.app.world_mut().resource_mut::<Aids>().guard = false;
        for repeat in [false, true, true, true, true, true] {
            player.send_key(ArrowRight, None, ButtonState::Pressed, repeat);
            player.settle();
        }
        assert_eq!(player.game::<Meadow>().position().fly, Square { row: 0, col: 3 });
    }
}

#[test]
fn a_card_shows_them_in_its_thumbnail() {
    let sandbox = Sandbox::new();
    sandbox.write("data/worlds/all.txt", world("stco_=h").text());
    let mut player = Player::start(&sandbox);
    player.click("My worlds");
    for thing in ["flytrap", "chameleon", "pebble", "plate", "gate"] {
        player.until(thing, |player| player.count_pictures(&format!("meadow/{thing}")) == 1);
    }
}
