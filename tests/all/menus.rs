//! Settings, key bindings, and reaching every screen with one device.

use bevy::{
    input::ButtonState,
    prelude::{
        GamepadButton::{DPadDown, DPadLeft, DPadRight, RightTrigger, South},
        KeyCode::{Enter, Escape, KeyR, KeyZ, Tab},
        *,
    },
    window::WindowMode,
};
use mosca::testing::*;

use crate::support::{headless::Player, *};

const LANE: &str = "1 5\ns...h\n";

/// Each screen, and the clicks that lead to it from the title of a new save.
pub const TOUR: &[&[&str]] = &[
    &[],
    &["Settings"],
    &["Settings", "Keys"],
    &["Fly Away Home"],
    &["Fly Away Home", "Open season"],
    &["Fly Away Home", "The frog next door", "Menu"],
    &["Space game"],
    &["Space game", "Launch"],
    &["gRUe"],
    &["gRUe", "The pantry"],
    &["Today"],
    &["More", "My worlds"],
    &["More", "My worlds", "New board"],
    &["More", "My worlds", "New board", "Title and size"],
    &["More"],
    &["Record"],
    &["Race"],
    &["Today", "Today's race"],
    &["Voyage"],
    &["Voyage", "Skip"],
    &["Voyage", "Skip", "Logbook"],
    &["Voyage", "Skip", "Logbook", "Credits"],
    &["Voyage", "Skip", "Land", "Next"],
];

/// Moves focus to the button with these words by repeating `step`.
fn seek(player: &mut Player, words: &str, step: impl Fn(&mut Player)) {
    let found = (0..60).any(|_| player.focused().starts_with(words) || (step(player), false).1);
    assert!(found, "focus never reaches {words:?}");
}

#[test]
fn no_text_is_cut_off_on_any_screen_at_any_size() {
    for clicks in TOUR {
        let sandbox = Sandbox::new();
        let mut player = Player::start(&sandbox);
        clicks.iter().for_each(|words| player.click(words));
        player.frames(30);
        for (size, percent) in [
            (vec2(1280., 720.), 150),
            (vec2(800., 600.), 150),
            (vec2(800., 600.), 120),
            (vec2(1366., 768.), 120),
            (vec2(2560., 1080.), 100),
            (vec2(800., 1280.), 80),
            (Vec2::ONE, 100),
        ] {
            player.scale_to(size, percent);
            let outside = player.cut_off_texts();
            assert!(outside.is_empty() || size == Vec2::ONE, "{clicks:?} at {size}: {outside:?}");
        }
    }
}

#[test]
fn the_checks_of_text_see_what_is_clipped_and_not_what_is_hidden() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    let line = Node { width: px(200), height: px(20), flex_shrink: 0.0, ..default() };
    let slit = Node { width: px(20), overflow: Overflow::clip_x(), ..default() };
    player.app.world_mut().spawn((slit, children![(Text::new("Far too long"), line.clone())]));
    player.app.world_mut().spawn((Text::new("Unseen"), line.clone(), Visibility::Hidden));
    player.app.world_mut().spawn((Text::new("Unseen"), Node { display: Display::None, ..line }));
    player.frames(2);
    assert_eq!(player.cut_off_texts(), ["Far too long"]);
    assert!(!player.shows("Unseen"));
}

#[test]
fn keys_alone_and_a_pad_alone_go_wherever_the_mouse_does() {
    for clicks in TOUR.iter().filter(|clicks| !clicks.is_empty() && !clicks.contains(&"Menu")) {
        let arrive = |press: &dyn Fn(&mut Player, &str)| {
            let sandbox = Sandbox::new();
            let mut player = Player::start(&sandbox);
            clicks.iter().for_each(|words| press(&mut player, words));
            (player.screen(), player.menu())
        };
        let by_mouse = arrive(&|player, words| player.click(words));
        let by_keys =
            arrive(&|player, words| (seek(player, words, |player| player.tap(&[Tab])), player.tap(&[Enter])).1);
        let by_pad = arrive(&|player, words| {
            (seek(player, words, |player| player.pad(&[RightTrigger])), player.pad(&[South])).1
        });
        assert_eq!([by_keys, by_pad], [by_mouse; 2], "{clicks:?}");
    }
}

#[test]
fn a_menu_asked_for_as_the_screen_changes_never_opens_unseen() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LANE);
    for (name, text, screen) in [("s.txt", "A 1 900", Screen::Space), ("ship.txt", "S\n1\n0", Screen::Hangar)] {
        player.send_key(Escape, None, ButtonState::Pressed, false);
        player.drop_file(sandbox.write(name, text));
        assert_eq!((player.screen(), player.menu()), (screen, Menu::None));
    }
}

#[test]
fn settings_take_effect_at_once_and_are_saved() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Settings");
    player.pad(&[DPadLeft, DPadDown, DPadRight, DPadDown, DPadRight]);
    player.pad(&[[DPadDown, South]; 4].concat());
    assert_eq!(player.app.world().resource::<UiScale>().0, 1.1);
    assert_ne!(player.app.world().get::<Window>(player.window).unwrap().mode, WindowMode::Windowed);
    drop(player);
    let expected = Settings {
        language: None,
        music_volume: 50,
        effects_volume: 90,
        interface_scale: 110,
        full_screen: true,
        reduced_motion: true,
        high_contrast: true,
    };
    let player = Player::start(&sandbox);
    assert_eq!(player.app.world().resource::<Settings>(), &expected);
    assert_eq!(player.app.world().resource::<Aids>(), &Aids { guard: false, ..default() });
}

#[test]
fn keys_are_rebound_with_conflicts_caught_and_defaults_one_press_away() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LANE);
    player.tap(&[Escape]);
    ["Settings", "Keys", "D"].into_iter().for_each(|words| player.click(words));
    player.tap(&[KeyR]);
    assert!(player.shows("That key was for Restart"));
    player.tap(&[Escape, Escape, Escape, KeyR]);
    assert_eq!(player.game::<Meadow>().turn(), 1);
    player.tap(&[Escape]);
    ["Settings", "Keys", "Defaults"].into_iter().for_each(|words| player.click(words));
    assert_eq!(player.app.world().resource::<Bindings>(), &Bindings::default());
}

#[test]
fn labels_follow_the_device_and_what_the_key_types() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", LANE);
    assert!(player.shows("Esc") && !player.shows("RB"));
    player.pad(&[DPadRight]);
    assert!(player.shows("RB") && !player.shows("Esc"));
    player.send_key(KeyZ, Some("я"), ButtonState::Pressed, false);
    player.settle();
    assert!(player.shows("Я") && player.game::<Meadow>().turn() == 0);
}

#[test]
fn long_and_foreign_names_stay_inside_the_window() {
    let name = "Невероятно 長い名前 \u{202e}اسم طويل".repeat(40);
    let cave = format!(
        "name = '{name}'\nexplorer = '{name}'\nweight_limit = 1\nstart = '{name}'\ngoal = ['{name}']\n[[room]]\nname = '{name}'\ndescription = '{name}'\n[[room]]\nname = 'B'\ntreasure = [{{ name = '{name}', weight = 1 }}]"
    );
    for (file, text) in
        [("w.txt", format!("{name}\n{name}\n{LANE}")), ("s.txt", format!("{name}\n{name} 1 1")), ("c.toml", cave)]
    {
        let sandbox = Sandbox::new();
        let mut player = Player::open(&sandbox, file, &text);
        player.resize(800.0, 600.0, 1.0);
        let menu = player.place_of("Menu");
        assert!(player.menu() == Menu::None && Rect::new(0.0, 540.0, 800.0, 600.0).contains(menu), "{file}: {menu}");
        assert!(!player.shows("\u{202e}"));
    }
}

/// With no ambient motion, only what is moving asks for frames. So whatever stops asking must have arrived.
#[test]
fn frames_stop_only_once_everything_has_come_to_rest() {
    use KeyCode::{ArrowDown, ArrowRight, ArrowUp, Space};
    let (cave, system) = (load::<cave::Cave>("assets/voyage/mercury/1-pantry.toml"), crate::space::rules::SOL);
    let wide = format!("1 99\ns{}h\n", ".".repeat(97));
    let games = [
        ("w.txt", "2 5\ns.f.h\n.####\n", &[ArrowDown, KeyZ, ArrowRight, ArrowRight][..]),
        ("w.txt", &wide, &[ArrowRight; 12]),
        ("c.toml", cave.text(), &[ArrowUp, Space, ArrowRight, Space]),
        ("s.txt", system, &[ArrowRight, Space]),
    ];
    for (name, text, keys) in games {
        let sandbox = Sandbox::new();
        let mut player = Player::open(&sandbox, name, text);
        player.app.world_mut().get_mut::<Window>(player.window).unwrap().focused = false;
        for &key in keys {
            player.tap(&[key]);
            player.until_asleep();
            let asleep = player.poses();
            player.frames(30);
            assert!(player.poses() == asleep, "{name} still moves after {key:?}");
        }
    }
}

#[test]
fn a_room_can_be_clicked_in_the_frame_after_it_opens() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    ["gRUe", "The pantry"].into_iter().for_each(|words| player.click(words));
    let door = player.middle_of(|button: &cave::ActionButton| button.0 == cave::Action::Go(cave::Way::North));
    player.tap(&[Escape]);
    player.click("Leave");
    player.send_key(Enter, None, ButtonState::Pressed, false);
    player.send_click(door);
    player.frames(2);
    assert_eq!(player.game::<cave::Grue>().turn(), 1);
}

#[test]
fn a_new_screen_does_not_take_the_tail_of_the_press_that_opened_it() {
    use bevy::input::{gamepad::GamepadButtonStateChangedEvent, touch::TouchPhase};
    let presses: [fn(&mut Player, Vec2); 4] = [
        Player::send_click,
        |player, position| {
            for phase in [TouchPhase::Started, TouchPhase::Ended] {
                player.send(TouchInput { phase, position, window: player.window, force: None, id: 1 });
            }
        },
        |player, _| player.send_key(Enter, None, ButtonState::Pressed, false),
        |player, _| {
            let press = GamepadButtonStateChangedEvent::new(Entity::PLACEHOLDER, South, ButtonState::Pressed);
            player.app.world_mut().write_message(press);
        },
    ];
    for (device, press) in presses.into_iter().enumerate() {
        for frames_between in [0, 15] {
            let sandbox = Sandbox::new();
            // A click through Resume would be a move, and Enter would be a search.
            let is_a_key = device >= 2;
            let mut player =
                Player::open(&sandbox, "f.txt", if is_a_key { "A 0 0\nB 0 0" } else { "3 3\ns..\n...\n..h" });
            let turn = |player: &Player| {
                if is_a_key { player.game::<space::Space>().turn() } else { player.game::<Meadow>().turn() }
            };
            player.tap(&[Escape]);
            player.until_menu(Menu::Pause);
            let resume = player.place_of("Resume");
            for _ in 0..3 {
                press(&mut player, resume);
                player.frames(frames_between);
            }
            player.settle();
            assert_eq!((player.menu(), turn(&player)), (Menu::None, 0), "device {device}");
            player.frames(30);
            (0..2).for_each(|_| press(&mut player, resume));
            player.settle();
            assert_eq!(turn(&player), 2, "device {device}");
        }
    }
}
