//! The save: continuing, its format, and all that can go wrong with it.

mod loss;

use std::fs;

use bevy::prelude::KeyCode::{ArrowDown, ArrowRight, ArrowUp, Enter, Escape, KeyI, KeyR, KeyZ};
use mosca::testing::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::support::{headless::Player, *};

const PEN: &str = "3 6\ns.#...\n..#.f.\nh.#...\n";

#[derive(Default, Serialize, Deserialize)]
struct Tally(u32);

impl Section for Tally {
    const NAME: &'static str = "tally";
}

/// Adds one to the tally, and returns it with any trouble.
fn count(sandbox: &Sandbox) -> (u32, Vec<Trouble>) {
    let mut save = Save::open(&sandbox.store()).unwrap();
    save.edit(|tally: &mut Tally| tally.0 += 1);
    let found = (save.section::<Tally>().0, save.take_troubles());
    save.commit().unwrap();
    found
}

#[test]
fn continue_brings_back_the_game_and_its_history_without_its_file() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", PEN);
    player.tap(&[ArrowRight, KeyR, ArrowRight, ArrowDown, ArrowDown, KeyZ]);
    let before = Record::of(player.game::<Meadow>());
    drop(player);
    fs::remove_file(sandbox.path("w.txt")).unwrap();

    let mut player = Player::start(&sandbox);
    assert!(player.focused().starts_with("Continue"));
    player.tap(&[Enter]);
    assert_eq!(Record::of(player.game::<Meadow>()), before);
}

/// Opens the save that all three fixtures stand for, and returns what is stored afterwards.
fn open_whole(sandbox: &Sandbox) -> serde_json::Value {
    let mut player = Player::start(sandbox);
    assert_eq!((player.menu(), player.focused().trim()), (Menu::None, "Continue Sol"));
    let world = player.app.world();
    assert_eq!((world.resource::<Settings>().music_volume, world.resource::<Settings>().high_contrast), (50, true));
    assert_eq!(world.resource::<Bindings>().intent(KeyI), Some(Intent::Up));
    assert_eq!(world.resource::<Stars>().under("meadow/frog"), 3);
    assert_eq!(world.resource::<Draft>().board.grid()[0], "#......");
    assert_eq!(world.resource::<space::SpaceOptions>().player.name, "Comet");

    for (game, screen, turn, caption) in [
        ("space", Screen::Space, "Turn 2", "SOL"),
        ("cave", Screen::Cave, "Turn 2", "GRUE · 1 OF 17"),
        ("meadow", Screen::Meadow, "Turn 1", "LESSON 2 OF 10"),
    ] {
        player.app.world_mut().trigger(Resume(game));
        player.frames(4);
        assert!(player.screen() == screen && player.shows(turn) && player.shows(caption), "{game}");
    }
    drop(player);
    let mut stored = sandbox.saved();
    stored["space"] = json!(sandbox.games::<space::Space>());
    stored["cave"] = json!(sandbox.games::<cave::Grue>());
    stored["meadow"] = json!(sandbox.games::<Meadow>());
    stored
}

/// `tests/saves/` keeps a save of every released format, and each must open whole for ever.
#[test]
fn a_save_of_each_version_opens_whole() {
    let version_1 = fs::read_to_string(project("tests/saves/v1.json")).unwrap();
    let [first, second, third] = [Sandbox::new(), Sandbox::new(), Sandbox::new()];
    first.write("data/save.json", &version_1);
    second.fill_from("tests/saves/v2");
    third.fill_from("tests/saves/v3");
    let old: serde_json::Value = serde_json::from_str(&version_1).unwrap();
    for new in [&first, &second, &third].map(open_whole) {
        assert_eq!(new["version"], 3);
        for section in ["wins", "voyage", "endless", "stars"] {
            assert!(old[section] == new[section] && !old[section].is_null(), "{section}");
        }
        for kind in ["space", "cave", "meadow"] {
            assert!(old[kind][0]["game"] == new[kind][0]["game"] && new[kind][1].is_null(), "{kind}");
        }
    }
    assert_eq!(fs::read_to_string(first.path("data/save.before-v2.json")).unwrap(), version_1);
    let version_2 = fs::read(project("tests/saves/v2/save.json")).unwrap();
    assert_eq!(fs::read(second.path("data/save.before-v3.json")).unwrap(), version_2);
}

#[test]
fn every_caption_of_version_1_becomes_its_source() {
    let fixture: serde_json::Value =
        serde_json::from_slice(&fs::read(project("tests/saves/v1.json")).unwrap()).unwrap();
    let file = |name| json!({"from": "file", "name": name, "path": null});
    let cases = [
        (
            "meadow",
            "Fly Away Home · 2 of 10",
            "boards",
            Some("meadow/spider"),
            json!({"from": "listed-board", "name": "spider"}),
        ),
        (
            "meadow",
            "Mars · 3 of 4",
            "planet",
            Some("voyage/mars/sheepdog"),
            json!({"from": "voyage-board", "planet": "mars", "name": "sheepdog"}),
        ),
        (
            "meadow",
            "Monday 4 January 2027 · Easy",
            "daily",
            Some("daily/2027-01-04"),
            json!({"from": "daily", "day": "2027-01-04"}),
        ),
        (
            "meadow",
            "Endless · Hard · seed 7",
            "endless",
            Some("endless/hard/7"),
            json!({"from": "endless", "difficulty": "hard", "seed": "7"}),
        ),
        ("meadow", "Editor · trying it", "editor", None, json!({"from": "editor"})),
        ("meadow", "From the clipboard", "worlds", None, json!({"from": "clipboard"})),
        ("meadow", "mine.txt", "worlds", None, file("mine.txt")),
        ("cave", "gRUe · 1 of 6", "caves", Some("cave/pantry"), json!({"from": "listed-cave", "name": "pantry"})),
        (
            "cave",
            "Mercury · side trip",
            "planet",
            Some("cave/pantry"),
            json!({"from": "voyage-cave", "planet": "mercury", "name": "pantry"}),
        ),
        ("cave", "mine.toml", "caves", None, file("mine.toml")),
        ("space", "Sol", "hangar", None, json!({"from": "built-in-system"})),
        ("space", "Somewhere new", "hangar", None, json!({"from": "drawn-system"})),
        ("space", "mine.csv", "hangar", None, file("mine.csv")),
    ];
    for (kind, eyebrow, origin, key, expected) in cases {
        let saved =
            json!({"billing": {"eyebrow": eyebrow, "origin": origin, "key": key}, "game": fixture[kind][0]["game"]});
        let sandbox = Sandbox::new();
        sandbox.write("data/save.json", json!({"version": 1, kind: [saved]}).to_string());
        let source = match kind {
            "meadow" => sandbox.games::<Meadow>().remove(0).source,
            "cave" => sandbox.games::<cave::Grue>().remove(0).source,
            _ => sandbox.games::<space::Space>().remove(0).source,
        };
        assert_eq!((json!(source), source.star_key().as_deref()), (expected, key));
    }
}

#[test]
fn the_aids_of_version_1_leave_its_settings() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "data/save.json",
        r#"{"version": 1, "settings": {"guard": false, "odds": false, "odds_in_voyage": true}}"#,
    );
    assert_eq!(
        Save::peek::<Aids>(&sandbox.store()),
        Aids { guard: false, foresight: true, odds: false, odds_in_puzzles: true, race_odds: false }
    );
}

#[test]
fn survey_a_save_cut_short_never_loses_the_last_good_copy() {
    let whole = fs::read_to_string(project("tests/saves/v1.json")).unwrap().replacen('{', "{\"tally\": 7,", 1);
    let lengths: Vec<_> = (0..whole.trim_end().len()).step_by(sample(199, 1)).collect();
    for &length in &lengths {
        let sandbox = Sandbox::new();
        sandbox.write("data/save.last-good.json", &whole);
        sandbox.write("data/save.json", &whole.as_bytes()[..length]);
        let (tally, troubles) = count(&sandbox);
        let [Trouble::Recovered(kept)] = &troubles[..] else { panic!("at {length}: {troubles:?}") };
        assert_eq!((tally, fs::read(kept).unwrap().len()), (8, length));
        assert_eq!(fs::read_to_string(sandbox.path("data/save.last-good.json")).unwrap(), whole);
    }
    println!("{} lengths, all recovered", lengths.len());
}

#[test]
fn the_player_is_told_what_was_recovered() {
    let sandbox = Sandbox::new();
    Player::open(&sandbox, "w.txt", PEN).tap(&[ArrowRight]);
    count(&sandbox);
    sandbox.write("data/save.json", "{\"version\": 1, \"mea");
    let mut player = Player::start(&sandbox);
    player.until_shown("went back to the last good copy");
    player.tap(&[Escape, Enter]);
    assert_eq!(player.game::<Meadow>().turn(), 1);
}

#[test]
fn one_damaged_section_spares_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", r#"{"version": 1, "tally": "many", "unknown": [1]}"#);
    let (tally, troubles) = count(&sandbox);
    assert!(tally == 1 && troubles[0].to_string().contains("its \"tally\" section could not be recovered"));
    assert!(fs::read_to_string(sandbox.path("data/save.json")).unwrap().contains("\"unknown\": [1]"));
}

#[test]
fn a_newer_save_is_never_touched() {
    let (sandbox, newer) = (Sandbox::new(), r#"{"version": 4, "tally": 40}"#);
    let path = sandbox.write("data/save.json", newer);
    count(&sandbox);
    assert!(matches!(count(&sandbox), (2, troubles) if matches!(troubles[..], [Trouble::Newer(_)])));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn copies_running_at_once_lose_no_wins() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.txt", "Easy 1 0");
    let ten_wins = ("search\n".repeat(5) + "restart\n").repeat(10);
    std::thread::scope(|scope| {
        (0..4).for_each(|_| _ = scope.spawn(|| sandbox.json("text easy.txt --solo", &ten_wins)))
    });
    assert_eq!(sandbox.json("text easy.txt", "")[0]["player"]["wins"], 40);
}

#[test]
fn two_windows_keep_each_others_stars() {
    let sandbox = Sandbox::new();
    for (mut player, board) in
        [(Player::start(&sandbox), "The frog next door"), (Player::start(&sandbox), "Eight legs")]
    {
        player.click("Fly Away Home");
        player.click(board);
        player.win_board();
    }
    let best_stars: Stars = Save::peek(&sandbox.store());
    assert_eq!(["meadow/frog", "meadow/spider"].map(|key| best_stars.under(key) > 0), [true, true]);
}

/// A folder in the way stops even the superuser, whom a read-only folder does not.
#[test]
fn an_unwritable_folder_gives_one_warning_and_play_goes_on() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/save.lock")).unwrap();
    let mut player = Player::open(&sandbox, "w.txt", PEN);
    player.until_shown("Mosca cannot save");
    player.tap(&[Escape, ArrowUp, ArrowUp]);
    player.frames(30);
    assert_eq!(player.menu(), Menu::None);

    fs::remove_dir(sandbox.path("data/save.lock")).unwrap();
    drop(player);
    let mut player = Player::start(&sandbox);
    player.tap(&[Enter]);
    assert_eq!(player.game::<Meadow>().turn(), 2);
}

/// A limit of no bytes on the size of a file fails each write as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_save_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.txt", "Easy 1 0");
    sandbox.json("text easy.txt --solo", &"search\n".repeat(5));
    let ran = sandbox.shell("trap '' XFSZ; ulimit -f 0; yes search | head -5 | \"$MOSCA\" text easy.txt --solo");
    assert!(ran.code == 0 && ran.out.contains("You win"));
    assert_eq!(ran.err.matches("Mosca cannot save").count(), 1, "{}", ran.err);
    assert_eq!(sandbox.json("text easy.txt", "")[0]["player"]["wins"], 1);
}
