//! The largest interface scale, in the usual window.

use bevy::{
    input_focus::InputFocus,
    prelude::{
        GamepadButton::DPadDown,
        KeyCode::{ArrowDown, Tab},
        *,
    },
    ui_widgets::Scrollbar,
};
use mosca::testing::*;

use super::arrive;
use crate::{
    menus::TOUR,
    support::{headless::Player, *},
};

const USUAL: Vec2 = Vec2::new(1280.0, 720.0);

fn enlarged(sandbox: &Sandbox, clicks: &[&str]) -> Player {
    let mut player = arrive(sandbox, clicks);
    player.scale_to(USUAL, 150);
    player.frames(20);
    assert_eq!(player.app.world().resource::<UiScale>().0, 1.5);
    player
}

fn can_read(player: &Player, words: &str) -> bool {
    player.text_nodes().any(|(node, text)| text.contains(words) && player.is_in_view(node))
}

pub fn assert_tidy_at_every_scale(player: &mut Player, what: &str) {
    player.frames(60);
    for (size, percent) in [(USUAL, 150), (USUAL, 130), (USUAL, 120), (vec2(800., 600.), 150), (vec2(800., 600.), 100)]
    {
        player.scale_to(size, percent);
        assert_eq!(player.untidy_texts(), [""; 0], "{what} at {size}, {percent}%");
    }
    player.scale_to(USUAL, 100);
}

#[test]
fn every_menu_is_tidy_and_shows_whatever_has_focus() {
    for clicks in TOUR {
        let sandbox = Sandbox::new();
        let mut player = arrive(&sandbox, clicks);
        let is_game = matches!(player.screen(), Screen::Meadow | Screen::Hangar | Screen::Space | Screen::Cave);
        if is_game && player.menu() != Menu::Pause {
            continue;
        }
        assert_tidy_at_every_scale(&mut player, &format!("{clicks:?}"));
        player.scale_to(USUAL, 150);
        for _ in 0..=player.count::<Focusable>() {
            let focused = player.app.world().resource::<InputFocus>().get().unwrap();
            assert!(player.is_in_view(focused), "{clicks:?}: {:?} is out of view", player.focused());
            player.tap(&[Tab]);
        }
    }
}

#[test]
fn a_finished_voyage_is_as_tidy_as_a_new_one() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", std::fs::read(project("tests/saves/v1-voyage-finished.json")).unwrap());
    let mut player = Player::start(&sandbox);
    for words in ["Voyage", "Logbook", "Back", "Earth"] {
        assert_tidy_at_every_scale(&mut player, &format!("before {words}"));
        player.click(words);
    }
    if player.screen() == Screen::Voyage {
        player.click("Land");
    }
    for words in ["Go home", "Next", "Next", "Next", "Next"] {
        assert_tidy_at_every_scale(&mut player, &format!("before {words}"));
        player.click(words);
    }
    assert_eq!(player.screen(), Screen::Credits);
}

#[test]
fn the_editor_has_room_for_a_long_title_and_a_long_verdict() {
    let sandbox = Sandbox::new();
    let mut player = arrive(&sandbox, &["My worlds", "New board"]);
    let board = "A very long way round the old marsh\n3 9\n........f\ns.......h\n........f\n";
    player.app.world_mut().trigger(Pasted(board.to_owned()));
    player.until_shown("and eat her");
    assert_tidy_at_every_scale(&mut player, "the editor");
}

#[test]
fn what_does_not_fit_has_a_bar_and_scrolls_by_wheel_keys_and_pad() {
    let wheel = |player: &mut Player| player.wheel(USUAL / 2.0, 1.0);
    let keys = |player: &mut Player| player.tap(&[ArrowDown]);
    let pad = |player: &mut Player| player.pad(&[DPadDown]);
    let broken = format!("12 2\nsh\n{}?!\n", ".?\n".repeat(10));
    for (clicks, last) in [
        (&["Fly Away Home"][..], "Open season"),
        (&["Settings", "Keys"], "Full screen"),
        (&["Voyage", "Skip", "Logbook"], "Still out there"),
        (&["My worlds", "broken.txt"], "?!"),
    ] {
        for scroll in [&wheel as &dyn Fn(&mut Player), &keys, &pad] {
            let sandbox = Sandbox::new();
            sandbox.write("data/worlds/broken.txt", &broken);
            let mut player = enlarged(&sandbox, clicks);
            assert!(player.count::<Scrollbar>() > 0 && !can_read(&player, last), "{clicks:?}");
            let is_reached = (0..20).any(|_| (scroll(&mut player), can_read(&player, last)).1);
            assert!(is_reached, "{clicks:?}");
        }
    }
}

#[test]
fn what_fits_has_no_bar() {
    let sandbox = Sandbox::new();
    let mut player = enlarged(&sandbox, &["Fly Away Home"]);
    assert_eq!(player.count::<Scrollbar>(), 1);
    player.scale_to(vec2(1280.0, 2560.0), 100);
    assert_eq!(player.count::<Scrollbar>(), 0);
}

#[test]
fn a_list_opens_with_the_next_board_in_view() {
    let (sandbox, mut boards) = (Sandbox::new(), files_under("assets/meadow", ".txt"));
    boards.pop();
    let key = |path: &std::path::PathBuf| format!("meadow/{}", &path.file_stem().unwrap().to_str().unwrap()[3..]);
    let stars: serde_json::Map<_, _> = boards.iter().map(|path| (key(path), 1.into())).collect();
    let save = serde_json::json!({"version": 1, "stars": stars, "settings": {"interface_scale": 150}});
    sandbox.write("data/save.json", save.to_string());
    let player = arrive(&sandbox, &["Fly Away Home"]);
    assert!(player.focused().starts_with("Open season") && can_read(&player, "Open season"));
}
