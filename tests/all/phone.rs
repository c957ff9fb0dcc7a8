//! Touch, and every screen on a phone.

use bevy::{
    input::touch::TouchPhase,
    prelude::{KeyCode::*, *},
    text::FontSize,
};
use mosca::testing::*;

use crate::{
    menus::TOUR,
    race::{players::first_run_with, screens::resume},
    sharing::replays::released,
    support::{
        headless::{Player, arrive},
        *,
    },
};

const PHONE: Vec2 = Vec2::new(390.0, 844.0);

fn touch(player: &mut Player, phase: TouchPhase, position: Vec2) {
    player.send(TouchInput { phase, position, window: player.window, force: None, id: 7 });
    player.settle();
}

fn stroke(player: &mut Player, from: Vec2, by: Vec2) {
    touch(player, TouchPhase::Started, from);
    (1..=4).for_each(|step| touch(player, TouchPhase::Moved, from + by * step as f32 / 4.0));
    touch(player, TouchPhase::Ended, from + by);
}

fn tap(player: &mut Player, position: Vec2) {
    player.take_a_look();
    [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| touch(player, phase, position));
}

fn tap_on(player: &mut Player, words: &str) {
    let place = player.place_of(words);
    tap(player, place);
}

/// Sizes everything for a finger on a screen of this size, and lets it come to rest.
fn move_to_phone(player: &mut Player, size: Vec2) {
    player.app.insert_resource(ByFinger(true));
    player.resize(size.x, size.y, 1.0);
    player.frames(30);
}

/// All that is wrong with what is on show, on a phone either way up.
fn flaws(player: &mut Player, name: &str) -> Vec<String> {
    let mut flaws = Vec::new();
    for size in [PHONE, PHONE.yx()] {
        move_to_phone(player, size);
        let mut found: Vec<_> =
            player.cut_off_texts().into_iter().map(|words| format!("{words:?} is cut off")).collect();
        let (mut targets, world) =
            (player.app.world_mut().query_filtered::<Entity, With<Target>>(), player.app.world());
        let places = targets.iter(world).map(|target| player.place(target)).filter(|place| !place.is_empty());
        found.extend(
            places.filter(|place| place.size().min_element() < 44.0).map(|place| format!("{place:?} is too small")),
        );
        for (text, words) in player.text_nodes() {
            let FontSize::Px(letters) = world.get::<TextFont>(text).unwrap().font_size else { panic!("{words}") };
            found.extend((letters * world.resource::<UiScale>().0 < 14.0).then(|| format!("{words:?} is too small")));
        }
        flaws.extend(found.into_iter().map(|flaw| format!("{name} at {size}: {flaw}")));
    }
    player.resize(1280.0, 720.0, 1.0);
    flaws
}

#[test]
fn every_page_and_menu_fits_a_phone_either_way_up() {
    let mut found = Vec::new();
    for clicks in TOUR.iter().chain(&[&["More", "Move progress"][..]]) {
        let sandbox = Sandbox::new();
        let mut player = arrive(&sandbox, clicks);
        found.extend(flaws(&mut player, &clicks.join(", ")));
    }
    let sandbox = Sandbox::new();
    sandbox.write("data/worlds/Gift.txt", "1 2\nsh\n1 2\nhs");
    sandbox.write("data/worlds/lane.txt", "Lane\n1 3\ns.h");
    let mut player = Player::start(&sandbox);
    for clicks in [&["My worlds"][..], &["More"], &["Rename"], &["Cancel", "Gift"]] {
        clicks.iter().for_each(|words| player.click(words));
        found.extend(flaws(&mut player, &clicks.join(", ")));
    }
    for screen in [Screen::Endless, Screen::Races] {
        player.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
        found.extend(flaws(&mut player, &format!("{screen:?}")));
    }
    assert_eq!(found, [""; 0], "{}", found.join("\n"));
}

#[test]
fn every_game_and_its_cards_fit_a_phone_either_way_up() {
    let mut found = Vec::new();
    for game in ["world", "cave", "system", "race"] {
        let sandbox = Sandbox::new();
        let mut player = Player::start(&sandbox);
        player.paste(&released(game));
        found.extend(flaws(&mut player, game));
        player.click("Watch");
        player.tap(&[KeyY]);
        found.extend(flaws(&mut player, &format!("watching a {game}")));
    }
    for (name, text, keys) in [("w.txt", "1 2\nsh", &[ArrowRight][..]), ("s.txt", "A 1 0", &[Space; 5])] {
        let sandbox = Sandbox::new();
        let options = Some(space::SpaceOptions { expedition: false, ..default() });
        let launch = Launch { file: Some(sandbox.write(name, text)), seed: Some(1), options, ..default() };
        let mut player = Player::launch(&sandbox, launch);
        player.tap(keys);
        player.until_menu(Menu::Result);
        found.extend(flaws(&mut player, &format!("the result of {name}")));
        player.tap(&[KeyO]);
        found.extend(flaws(&mut player, &format!("the review of {name}")));
    }
    for scene in [race::Scene::Board, race::Scene::Cave] {
        let sandbox = Sandbox::new();
        let run = first_run_with(move |position| position.scene() == scene);
        found.extend(flaws(&mut resume(&sandbox, &run), &format!("a race's {scene:?}")));
    }
    assert_eq!(found, [""; 0], "{}", found.join("\n"));
}

#[test]
fn a_tap_or_a_swipe_moves_her_and_a_hold_only_peeks() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "4 5\ns...h\n.....\n.....\n....f");
    player.resize(PHONE.x, PHONE.y, 3.0);
    let below = player.square(1, 0);
    let before = player.count::<Sprite>();
    touch(&mut player, TouchPhase::Started, below);
    player.frames(40);
    touch(&mut player, TouchPhase::Ended, below);
    assert!(player.game::<Meadow>().turn() == 0 && player.count::<Sprite>() > before);
    tap(&mut player, below);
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
    touch(&mut player, TouchPhase::Started, button);
    player.frames(60);
    touch(&mut player, TouchPhase::Ended, button);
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
    touch(&mut player, TouchPhase::Started, search);
    player.until("repeats", |player| turn(player) >= 3);
    touch(&mut player, TouchPhase::Ended, search);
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
    touch(&mut player, TouchPhase::Started, held);
    player.until("the board to follow", |player| player.square(1, 3).y > held.y + 20.0);
    touch(&mut player, TouchPhase::Ended, held);
    assert_eq!(player.app.world().resource::<Draft>().board.grid(), before);
}
