//! Nothing that a player has is lost: not to damage, other games, a second copy or a slip on the command line.

use std::fs;

use bevy::prelude::KeyCode::{ArrowRight, ArrowUp, Enter, Escape, Space, Tab};
use mosca::testing::*;
use serde_json::{Value, json};

use crate::support::{headless::Player, *};

/// A board that takes `length` turns to win.
fn corridor(length: usize) -> String {
    format!("1 {}\ns{}h\n", length + 1, ".".repeat(length - 1))
}

/// Drops a file on the window, and moves right in it.
fn play_file(player: &mut Player, sandbox: &Sandbox, name: &str, text: &str) {
    player.drop_file(sandbox.write(name, text));
    let is_open =
        |player: &mut Player| player.screen() == Screen::Meadow && player.game::<Meadow>().setup().text() == text;
    player.until("the file", is_open);
    player.tap(&[ArrowRight]);
}

fn saved_lengths(sandbox: &Sandbox) -> Vec<usize> {
    sandbox.games::<Meadow>().iter().map(|saved| saved.game.setup.cols() - 1).collect()
}

#[test]
fn a_missing_save_is_recovered_from_its_last_good_copy_with_a_notice() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.last-good.json", fs::read(project("tests/saves/v1.json")).unwrap());
    let mut player = Player::start(&sandbox);
    player.until_shown("was missing");
    player.tap(&[Escape]);
    play_file(&mut player, &sandbox, "w.txt", &corridor(5));
    player.tap(&[ArrowRight]);
    drop(player);
    assert_eq!(Save::peek::<Stars>(&sandbox.store()).under("meadow/frog"), 3);
    assert_eq!(sandbox.games::<Meadow>().len(), 2);
}

#[test]
fn only_the_bad_entries_of_a_save_go_and_each_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", fs::read(project("tests/cases/faults/two-bad-sections.save.json")).unwrap());
    let mut player = Player::start(&sandbox);
    player.until_menu(Menu::Notice);
    for lost in ["\"meadow/frog\" in its \"stars\" section", "your game of \"spider\""] {
        assert!(player.shows(lost), "{:?}", player.texts());
    }
    drop(player);
    let stars: Stars = Save::peek(&sandbox.store());
    assert_eq!(
        ["good-morning-frog", "safe-as-houses"].map(|name| stars.under(&format!("voyage/mercury/{name}"))),
        [3, 3]
    );
    assert_eq!((sandbox.games::<Meadow>().len(), sandbox.games::<cave::Grue>().len()), (1, 1));
}

#[test]
fn a_file_keeps_one_slot_however_often_it_changes() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    play_file(&mut player, &sandbox, "kept.txt", &corridor(2));
    (3..=28).for_each(|length| play_file(&mut player, &sandbox, "changing.txt", &corridor(length)));
    drop(player);
    assert_eq!(saved_lengths(&sandbox), [28, 2]);
}

#[test]
fn finished_games_give_way_first_and_no_other_goes_unannounced() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    for length in 2..=25 {
        play_file(&mut player, &sandbox, &format!("{length}.txt"), &format!("Walk {length}\n{}", corridor(length)));
        play_file(&mut player, &sandbox, "won.txt", &corridor(1));
    }
    // A win keeps its file until the solver has given it its stars.
    player.until("the last win's stars", |player| {
        player.flush();
        let finished = Save::peek::<Finished>(&sandbox.store());
        !sandbox.games::<Meadow>().iter().any(|game| finished.owes(game))
    });
    assert!(!player.shows("the oldest has gone"));
    play_file(&mut player, &sandbox, "26.txt", &corridor(26));
    player.until_shown("the oldest has gone: Walk 2.");
    drop(player);
    assert_eq!(saved_lengths(&sandbox), Vec::from_iter((3..=26).rev()));
}

#[test]
fn a_turn_rewrites_no_other_game() {
    let sandbox = Sandbox::new();
    play_file(&mut Player::start(&sandbox), &sandbox, "large.txt", crowd(64, 100, "fa").text());
    let others = files_under(sandbox.path("data/games"), ".json");
    let written = || Vec::from_iter(others.iter().map(|path| fs::metadata(path).unwrap().modified().unwrap()));
    let before = written();
    Player::open(&sandbox, "small.txt", &corridor(9)).tap(&[ArrowRight; 4]);
    assert_eq!((written(), sandbox.games::<Meadow>().len()), (before, 2));
    assert!(fs::read(sandbox.path("data/save.json")).unwrap_or_default().len() < 1000);
}

#[test]
fn a_log_replaces_only_an_empty_file_or_an_earlier_log() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", corridor(2));
    let earlier = sandbox.run("text w.txt --json", "right\n").out;
    let with_notes = format!("{earlier}My notes\n");
    for (contents, is_kept) in [(&corridor(2), true), (&with_notes, true), (&earlier, false), (&String::new(), false)] {
        let path = sandbox.write("mine.txt", contents);
        let ran = sandbox.run("--log mine.txt", "");
        let left = fs::read_to_string(path).unwrap();
        assert_eq!(left, if is_kept { contents.as_str() } else { "" });
        assert_eq!(ran.code == 2 && ran.err.contains("mine.txt, which is not a log"), is_kept, "{}", ran.err);
    }
}

#[test]
fn two_copies_each_keep_their_unsaved_board() {
    let sandbox = Sandbox::new();
    let copies = [Player::start(&sandbox), Player::start(&sandbox)];
    for (mut player, way) in copies.into_iter().zip([ArrowRight, ArrowUp]) {
        ["My worlds", "New board"].into_iter().for_each(|words| player.click(words));
        player.tap(&[way, Space]);
    }
    let mut player = Player::start(&sandbox);
    let board = |player: &Player| player.app.world().resource::<Draft>().board.grid().join(" ");
    assert!(board(&player).contains("#...... s.....h"));
    ["My worlds", "Go on editing"].into_iter().for_each(|words| player.click(words));
    assert!(board(&player).contains("....... s#....h"));
    player.tap(&[ArrowUp, Space]);
    drop(player);
    let stored: Draft = Save::peek(&sandbox.store());
    assert_eq!(Vec::from_iter(stored.others.iter().map(|other| other.board.grid()[1].clone())), ["#......"]);
}

/// A folder in the way stops even the superuser, whom a read-only folder does not.
#[test]
fn a_write_that_fails_is_tried_again_with_no_further_move() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/save.lock")).unwrap();
    let mut player = Player::open(&sandbox, "w.txt", &corridor(5));
    player.tap(&[ArrowRight]);
    player.until_shown("Mosca cannot save");
    fs::remove_dir(sandbox.path("data/save.lock")).unwrap();
    wait_for("the save", || sandbox.games::<Meadow>().first()?.game.replay().filter(|play| play.turn() == 1));
}

#[test]
fn one_failed_write_is_worth_no_warning() {
    let sandbox = Sandbox::new();
    let blocked = sandbox.path("data/save.lock");
    fs::create_dir_all(&blocked).unwrap();
    let (report, troubles) = std::sync::mpsc::channel();
    let writer = SaveWriter::new(sandbox.store(), move |trouble| report.send(trouble).unwrap());
    // The change is applied in each attempt, so the first attempt clears the way for the second.
    writer.edit(None, move |settings: &mut Settings| {
        _ = fs::remove_dir(&blocked);
        settings.high_contrast = true;
    });
    wait_for("the save", || Save::peek::<Settings>(&sandbox.store()).high_contrast.then_some(()));
    drop(writer);
    assert_eq!(Vec::from_iter(troubles), []);
}

#[test]
fn a_game_of_version_1_can_be_left_whatever_its_origin() {
    let mut save: Value = serde_json::from_slice(&fs::read(project("tests/saves/v1.json")).unwrap()).unwrap();
    for origin in ["story", "credits", "meadow", "loading"] {
        save["meadow"][0]["billing"] = json!({"eyebrow": "", "origin": origin, "key": null});
        let sandbox = Sandbox::new();
        sandbox.write("data/save.json", save.to_string());
        let mut player = Player::start(&sandbox);
        player.app.world_mut().trigger(Resume("meadow"));
        player.frames(4);
        player.tap(&[Escape]);
        player.until_menu(Menu::Pause);
        player.click("Leave");
        assert_eq!(player.screen(), Screen::Worlds, "{origin}");
    }
}

#[test]
fn a_game_can_be_won_and_left_whatever_source_is_saved() {
    let sources = [
        json!({"from": "listed-board", "name": "gone"}),
        json!({"from": "listed-cave", "name": "pantry"}),
        json!({"from": "voyage-board", "planet": "vulcan", "name": ""}),
        json!({"from": "voyage-cave", "planet": "earth", "name": "pantry"}),
        json!({"from": "daily", "day": "9999-12-31"}),
        json!({"from": "daily", "day": "-009999-01-01"}),
        json!({"from": "endless", "difficulty": "easy", "seed": u64::MAX.to_string()}),
        json!({"from": "drawn-system"}),
        json!({"from": "editor"}),
    ];
    let game = Record::of(&Playthrough::<Meadow>::new(world("sh"), 1));
    for (source, way_out) in sources.iter().flat_map(|source| [(source, Enter), (source, Escape)]) {
        let sandbox = Sandbox::new();
        let saved = json!({"version": 2, "meadow": {"played": u64::MAX, "source": source, "game": game}});
        sandbox.write("data/games/meadow-1.json", saved.to_string());
        let mut player = Player::start(&sandbox);
        player.tap(&[Enter]);
        player.win_board();
        // A day's result opens on "Copy result", which stays there.
        let to_the_way_out = if source["from"] == "daily" { &[Tab][..] } else { &[] };
        player.tap(&[to_the_way_out, &[way_out]].concat());
        player.until(&format!("the way out from {source}"), |player| player.menu() != Menu::Result);
    }
}

#[test]
fn every_screen_opens_with_the_most_extreme_values_that_a_save_can_hold() {
    for extreme in [0, 255] {
        let sandbox = Sandbox::new();
        let ship = json!({"name": "", "health": f64::from(extreme) * 1e300 - 1.0, "wins": u32::MAX});
        let save = json!({
            "version": 2,
            "settings": {"music_volume": extreme, "effects_volume": extreme, "interface_scale": extreme},
            "keys": {"undo": [], "hint": ["KeyH", "KeyH", "KeyZ"], "paste": ["KeyV"]},
            "layout": {"Q": "", "Z": "\u{202e}", "H": "Q", "Nonsense": "x"},
            "stars": {"meadow/frog": extreme, "voyage/mercury/good-morning-frog": extreme, "daily/no": extreme},
            "voyage": {"at": "Vulcan", "told": ["opening"]},
            "endless": {"difficulty": "easy", "seed": u64::MAX.to_string()},
            "hangar": {"player": ship, "enemy": ship, "solo": false, "expedition": true, "temper": "gentle"},
            "draft": {"board": "1 2\nsh", "file": "../../elsewhere.txt", "is_saved": false, "id": u64::MAX},
        });
        sandbox.write("data/save.json", save.to_string());
        for door in ["Voyage", "Fly Away Home", "Space game", "gRUe", "Endless", "My worlds", "Settings"] {
            let mut player = Player::start(&sandbox);
            if player.menu() != Menu::None {
                player.tap(&[Escape]);
            }
            player.click(door);
            assert_ne!((player.screen(), player.menu()), (Screen::Title, Menu::None), "{door}");
            player.tap(&[Enter, ArrowRight, Space, Enter]);
        }
    }
}
