//! Fly Away Home's screens, driven without a window.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
    window::RequestRedraw,
};
use mosca::testing::*;

use crate::support::{headless::Player, *};

const LANE: &str = "1 5\ns...h\n";

fn fly(player: &Player) -> [u8; 2] {
    player.game::<Meadow>().position().fly.into()
}

#[test]
fn the_sprite_starts_to_move_in_the_update_that_reads_the_key() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LANE);
    let mut sprite = player.app.world_mut().query_filtered::<&GlobalTransform, With<Mosca>>();
    let before = sprite.single(player.app.world()).unwrap().translation().x;
    player.send_key(ArrowRight, None, ButtonState::Pressed, false);
    player.frames(1);
    assert!(sprite.single(player.app.world()).unwrap().translation().x > before + 1.0);
}

#[test]
fn keys_clicks_and_pads_all_move_her_in_order() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "3 4\ns...\n.#..\n...h\n");
    let below = player.square(2, 2);
    player.send_key(KeyD, None, ButtonState::Pressed, false);
    player.send_key(ArrowRight, None, ButtonState::Pressed, false);
    player.click_at(below);
    assert_eq!(fly(&player), [1, 2]);
    player.pad(&[GamepadButton::DPadDown, GamepadButton::DPadRight]);
    player.until_menu(Menu::Result);
    assert!(player.shows("5 turns"));
}

#[test]
fn certain_death_takes_a_second_press_and_undo_is_one_key_away() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "1 5\ns.f.h\n");
    player.tap(&[ArrowRight]);
    assert_eq!(player.game::<Meadow>().turn(), 0);
    assert!(player.shows("Press again"));
    player.tap(&[ArrowRight]);
    player.until_menu(Menu::Result);
    assert!(player.shows("A frog ate Mosca"));
    player.tap(&[KeyZ]);
    assert_eq!((player.menu(), fly(&player)), (Menu::None, [0, 0]));
}

#[test]
fn a_hint_takes_the_place_of_the_warning() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "3 5\ns.f..\n.#%#.\n....h\n");
    player.until_analysed();
    player.tap(&[ArrowRight]);
    assert!(player.shows("Press again"));
    player.tap(&[KeyH]);
    player.until_shown(&HintStep::Idea.number());
}

#[test]
fn a_held_key_does_not_run_on() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "3 1\ns\n.\nh\n");
    let hold = |player: &mut Player| {
        player.send_key(ArrowDown, None, ButtonState::Pressed, false);
        for _ in 0..90 {
            player.send_key(ArrowDown, None, ButtonState::Pressed, true);
            player.frames(1);
        }
    };
    hold(&mut player);
    assert_eq!(fly(&player), [1, 0]);
    hold(&mut player);
    assert_eq!(player.menu(), Menu::Result);
    assert!(player.focused().starts_with("Play again"), "{}", player.focused());
}

#[test]
fn every_built_in_board_opens_from_the_list() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Fly Away Home");
    let paths = files_under("assets/meadow", ".txt");
    assert_eq!(paths.len(), 20);
    for path in paths {
        let world = WorldFile::parse(&std::fs::read_to_string(path).unwrap()).unwrap();
        player.click(world.title.as_ref().unwrap());
        assert_eq!(player.game::<Meadow>().setup(), &world);
        player.tap(&[Escape]);
        player.click("Leave");
    }
}

#[test]
fn a_bad_file_shows_its_problems_and_the_game_carries_on() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LANE);
    player.tap(&[ArrowRight]);
    player.drop_file(sandbox.write("bad.txt", "1 3\ns?h\n"));
    assert!(player.shows("Line 2, column 2: unknown symbol"));
    player.tap(&[Escape, ArrowRight]);
    assert_eq!(fly(&player), [0, 2]);
    player.drop_file(sandbox.write("good.txt", "Dropped\n1 2\nhs\n"));
    assert!(player.shows("Dropped"));
}

#[test]
fn the_board_reloads_when_its_file_changes() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LANE);
    sandbox.write("w.txt", "1 3\ns..\n");
    player.until_shown("the grid has no home");
    std::fs::rename(sandbox.write("new.txt", "Mended\n1 3\ns.h\n"), sandbox.path("w.txt")).unwrap();
    player.until_shown("Mended");
    assert_eq!(player.menu(), Menu::None);
}

#[test]
fn a_huge_board_is_followed_and_only_drawn_where_it_is_seen() {
    let sandbox = Sandbox::new();
    let rows = format!("s{}\n{}{}h\n", ".".repeat(255), (".".repeat(256) + "\n").repeat(254), ".".repeat(255));
    let mut player = Player::open(&sandbox, "w.txt", &format!("256 256\n{rows}"));
    player.tap(&[[ArrowRight, ArrowDown]; 40].concat());
    player.frames(40);
    assert!(player.square(40, 40).distance(vec2(470.0, 370.0)) < 60.0);
    assert!(player.count::<Sprite>() < 1000);
}

#[test]
fn corner_squares_are_hit_at_every_size_and_scale() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "2 3\n.s.\n#h#\n");
    for (width, height, scale) in
        [(1280., 720., 1.), (800., 600., 1.25), (1., 1., 1.), (700., 1200., 2.), (2560., 1080., 1.)]
    {
        player.resize(width, height, scale);
        for col in [0, 2].into_iter().filter(|_| width > 1.0) {
            let corner = player.square(0, col);
            player.click_at(corner);
            assert_eq!(fly(&player), [0, col]);
            player.tap(&[KeyZ]);
        }
    }
}

#[test]
fn sounds_do_not_pile_up() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LANE);
    player.tap(&[ArrowUp; 60]);
    assert!((1..=13).contains(&player.count::<AudioPlayer>()));
}

#[test]
fn a_key_released_while_unfocused_stops_moving_her() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", &format!("1 99\ns{}h\n", ".".repeat(97)));
    for repeat in [false, true] {
        player.send_key(ArrowRight, None, ButtonState::Pressed, repeat);
        player.settle();
    }
    player.send(bevy::input::keyboard::KeyboardFocusLost);
    player.send_key(ArrowRight, None, ButtonState::Pressed, true);
    player.frames(60);
    assert_eq!(fly(&player), [0, 2]);
}

#[test]
fn drawing_stops_when_idle_or_unfocused_and_a_pad_starts_it_again() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LANE);
    let draws_after = |player: &mut Player, seconds: usize| {
        player.frames(seconds * 60);
        player.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        player.frames(1);
        !player.app.world().resource::<Messages<RequestRedraw>>().is_empty()
    };
    player.until_shown("100%");
    assert!(draws_after(&mut player, 8) && !draws_after(&mut player, 4));
    player.pad(&[GamepadButton::DPadRight]);
    assert!(draws_after(&mut player, 0));
    player.app.world_mut().get_mut::<Window>(player.window).unwrap().focused = false;
    assert!(!draws_after(&mut player, 2));
}
