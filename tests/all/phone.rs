//! Touch, and every screen on a phone.

mod checks;
mod fit;
mod in_view;

use bevy::{
    input::touch::TouchPhase,
    prelude::{KeyCode::*, *},
};
use mosca::testing::*;

use crate::support::{
    headless::{Player, arrive},
    *,
};

const PHONE: Vec2 = Vec2::new(390.0, 844.0);
/// The smallest phone either way up, a common one inside a browser's bars, and that one without them.
const SIZES: [Vec2; 6] =
    [vec2(640.0, 360.0), vec2(844.0, 340.0), vec2(844.0, 390.0), vec2(360.0, 640.0), vec2(390.0, 664.0), PHONE];

fn stroke(player: &mut Player, from: Vec2, by: Vec2) {
    player.touch(TouchPhase::Started, from);
    (1..=4).for_each(|step| player.touch(TouchPhase::Moved, from + by * step as f32 / 4.0));
    player.touch(TouchPhase::Ended, from + by);
}

fn tap_on(player: &mut Player, words: &str) {
    let place = player.place_of(words);
    player.touch_at(place);
}

/// Sizes everything for a finger on a screen of this size, and lets it come to rest.
fn move_to_phone(player: &mut Player, size: Vec2) {
    player.app.insert_resource(ByFinger(true));
    player.resize(size.x, size.y, 1.0);
    player.frames(30);
}

#[test]
fn a_tap_or_a_swipe_moves_her_and_a_hold_only_peeks() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "4 5\ns...h\n.....\n.....\n....f");
    player.resize(PHONE.x, PHONE.y, 3.0);
    let below = player.square(1, 0);
    let before = player.count::<Sprite>();
    player.touch(TouchPhase::Started, below);
    player.frames(40);
    player.touch(TouchPhase::Ended, below);
    assert!(player.game::<Meadow>().turn() == 0 && player.count::<Sprite>() > before);
    player.touch_at(below);
    // A swipe goes by its own direction, wherever it begins.
    let far_right = player.square(2, 4);
    stroke(&mut player, far_right, vec2(4.0, -60.0));
    assert_eq!(Vec::from_iter(player.game::<Meadow>().actions()), [&Direction::Down, &Direction::Up]);
    assert!(!player.shows("Esc"));
    tap_on(&mut player, "Undo");
    assert_eq!(player.game::<Meadow>().turn(), 1);
    player.tap(&[KeyZ]);
    assert!(player.shows("Esc"));
}

#[test]
fn a_finger_is_told_how_to_fly_until_it_has_and_a_slow_tap_presses_a_button() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    let button = player.place_of("Fly Away Home");
    player.touch(TouchPhase::Started, button);
    player.frames(60);
    player.touch(TouchPhase::Ended, button);
    assert_eq!(player.screen(), Screen::Boards);
    tap_on(&mut player, "The back yard");
    player.until_shown("Tap a square or swipe");
    let middle = player.square(2, 2);
    stroke(&mut player, middle, vec2(-60.0, 0.0));
    player.frames(40);
    assert!(player.game::<Meadow>().turn() == 1 && !player.shows("Tap a square or swipe"));
}

#[test]
fn search_repeats_under_a_finger_until_it_lifts() {
    let sandbox = Sandbox::new();
    let options = Some(space::SpaceOptions { expedition: false, solo: true, ..default() });
    let launch = Launch { file: Some(sandbox.write("s.txt", "Bare 0 0")), seed: Some(1), options, ..default() };
    let mut player = Player::launch(&sandbox, launch);
    player.app.insert_resource(ByFinger(true));
    player.resize(PHONE.x, PHONE.y, 1.0);
    let turn = |player: &Player| player.game::<space::Space>().turn();
    let labels = player.texts().into_iter().filter(|text| text.0 == "Search");
    let search = labels.max_by_key(|text| text.1.height() as u32).unwrap().1.center();
    player.touch(TouchPhase::Started, search);
    player.until("repeats", |player| turn(player) >= 3);
    player.touch(TouchPhase::Ended, search);
    let lifted = turn(&player);
    player.frames(60);
    assert_eq!(turn(&player), lifted);
}

#[test]
fn a_drag_scrolls_a_list_without_choosing_and_paints_in_the_editor() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.resize(PHONE.x, PHONE.y, 1.0);
    tap_on(&mut player, "gRUe");
    let card = player.place_of("The pantry");
    stroke(&mut player, card, vec2(0.0, -120.0));
    assert_eq!(player.screen(), Screen::Caves);
    assert!((card.y - player.place_of("The pantry").y - 120.0).abs() < 3.0);
    for words in ["Back", "More", "My worlds", "New board"] {
        tap_on(&mut player, words);
        player.frames(20);
    }
    let [from, to] = [0, 3].map(|col| player.square(0, col));
    stroke(&mut player, from, to - from);
    assert_eq!(player.app.world().resource::<Draft>().board.grid()[0], "####...");
}

#[test]
fn the_editors_squares_fit_a_finger_however_large_the_board() {
    for side in [5, 12] {
        let sandbox = Sandbox::new();
        let rows = format!("s{}h", ".".repeat(side - 2)) + &format!("\n{}", ".".repeat(side)).repeat(side - 1);
        sandbox.write("data/worlds/w.txt", format!("{side} {side}\n{rows}"));
        let mut player = arrive(&sandbox, &["My worlds", "Edit"]);
        for size in [PHONE, PHONE.yx()] {
            move_to_phone(&mut player, size);
            let square = (player.square(0, 1).x - player.square(0, 0).x).round();
            assert!(square >= 44.0, "{square} pixels, for {side} squares at {size}");
        }
    }
}

#[test]
fn a_board_that_scrolls_stays_still_under_a_stroke() {
    let sandbox = Sandbox::new();
    let mut player = arrive(&sandbox, &["My worlds", "New board"]);
    move_to_phone(&mut player, PHONE.yx());
    let [from, to] = [0, 3].map(|col| player.square(1, col));
    stroke(&mut player, from, to - from);
    assert_eq!(player.app.world().resource::<Draft>().board.grid()[..2], [".......", "####..."]);
    player.until("the board to follow", |player| player.square(1, 0).y > from.y + 20.0);
}

#[test]
fn a_hold_scrolls_the_editors_board_without_painting() {
    let sandbox = Sandbox::new();
    let mut player = arrive(&sandbox, &["My worlds", "New board"]);
    move_to_phone(&mut player, PHONE.yx());
    assert!(player.shows("Hold a square to scroll there without painting."));
    let (before, held) = (player.app.world().resource::<Draft>().board.grid(), player.square(1, 3));
    player.touch(TouchPhase::Started, held);
    player.until("the board to follow", |player| player.square(1, 3).y > held.y + 20.0);
    player.touch(TouchPhase::Ended, held);
    assert_eq!(player.app.world().resource::<Draft>().board.grid(), before);
}
