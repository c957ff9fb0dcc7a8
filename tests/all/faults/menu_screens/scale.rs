//! The largest interface scale, in the usual window.

use bevy::{
    input_focus::InputFocus,
    prelude::{
        GamepadButton::DPadDown,
        KeyCode::{ArrowDown, Tab},
        *,
    },
    ui_widgets::{ScrollArea, Scrollbar},
};
use mosca::testing::*;

use super::{arrive, holders};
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

/// The part of a node that the window and the nodes round it let show.
fn seen(player: &Player, node: Entity) -> Rect {
    let window = Rect::from_corners(Vec2::ZERO, player.app.world().get::<Window>(player.window).unwrap().size());
    let clip = player.app.world().get::<CalculatedClip>(node).map_or(window, |clip| clip.clip);
    player.place(node).intersect(clip).intersect(window)
}

fn is_in_view(player: &Player, node: Entity) -> bool {
    seen(player, node).size().abs_diff_eq(player.place(node).size(), 1.5)
}

fn can_read(player: &Player, words: &str) -> bool {
    player.text_nodes().any(|(node, text)| text.contains(words) && is_in_view(player, node))
}

/// Fails if any text is cut off, lies on another, or spills out of its panel or button, or if that is cut off.
#[track_caller]
fn assert_tidy(player: &Player, what: &str) {
    assert_eq!(player.cut_off_texts(), [""; 0], "{what}");
    let texts: Vec<_> = player.text_nodes().map(|(node, words)| (node, seen(player, node), words)).collect();
    for (index, (node, place, words)) in texts.iter().enumerate() {
        if let Some(panel) = holders(player, *node).find(|&holder| player.app.world().get::<Fill>(holder).is_some()) {
            let scrolls = holders(player, panel).any(|holder| player.app.world().get::<ScrollArea>(holder).is_some());
            // A panel that scrolls must hold its words wherever it has been scrolled to.
            let held = if scrolls { player.place(*node) } else { *place };
            let room = player.place(panel).inflate(1.0);
            assert!(held.is_empty() || room.union(held) == room, "{what}: {words:?} spills");
            assert!(scrolls || is_in_view(player, panel), "{what}: the panel of {words:?} is cut off");
        }
        // The game's name has room for descenders, which the line under it takes.
        for (other, other_place, other_words) in texts[..index].iter().filter(|text| text.2 != "Mosca") {
            let is_same_layer = holders(player, *node).last() == holders(player, *other).last();
            let overlaps = place.intersect(*other_place).size().min_element() > 2.0;
            assert!(!(is_same_layer && overlaps), "{what}: {words:?} lies on {other_words:?}");
        }
    }
}

pub fn assert_tidy_at_every_scale(player: &mut Player, what: &str) {
    player.frames(60);
    for (size, percent) in [(USUAL, 150), (USUAL, 130), (USUAL, 120), (vec2(800., 600.), 150), (vec2(800., 600.), 100)]
    {
        player.scale_to(size, percent);
        assert_tidy(player, &format!("{what} at {size}, {percent}%"));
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
            assert!(is_in_view(&player, focused), "{clicks:?}: {:?} is out of view", player.focused());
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
