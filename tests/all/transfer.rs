//! Progress that is exported from one copy of the game and imported into another.

use std::fs;

use bevy::prelude::KeyCode::*;
use jiff::{civil::date, tz::TimeZone};
use mosca::testing::{race::Race, *};
use serde_json::json;

use crate::support::{
    headless::{Player, arrive},
    *,
};

/// Exports all that is in `sandbox`, and returns the game with its answer on show.
fn export(sandbox: &Sandbox) -> Player {
    arrive(sandbox, &["More", "Move progress", "Export"])
}

fn exported(sandbox: &Sandbox) -> Vec<u8> {
    drop(export(sandbox));
    fs::read(sandbox.path("data/mosca-progress.json")).unwrap()
}

fn import(sandbox: &Sandbox, file: &[u8]) -> Player {
    let mut player = Player::start(sandbox);
    player.drop_file(sandbox.write("p.json", file));
    assert!(player.shows("has been added"), "{:?}", player.texts());
    player
}

#[test]
fn importing_adds_games_and_worlds_and_keeps_the_better_of_each_score() {
    let (there, here) = (Sandbox::new(), Sandbox::new());
    let save = |stars, turns, music| json!({"version": 3, "stars": stars, "fewest-turns": turns, "settings": {"music_volume": music}});
    there.write("data/save.json", save(json!({"a": 3, "b": 1}), json!({"a": 9, "b": 20}), 90).to_string());
    here.write("data/save.json", save(json!({"a": 1, "b": 2, "c": 1}), json!({"a": 12, "b": 15}), 10).to_string());
    there.write("data/worlds/lane.txt", "1 2\nsh");
    here.write("data/worlds/lane.txt", "1 2\nhs");
    Player::open(&there, "w.txt", "Far lane\n1 4\ns..h").tap(&[ArrowRight]);
    drop(export(&there));

    let mut player = Player::start(&here);
    (0..2).for_each(|_| player.drop_file(there.path("data/mosca-progress.json")));
    assert_eq!(player.app.world().resource::<Stars>().under("a"), 3);
    player.click("Continue");
    assert_eq!(player.game::<Meadow>().turn(), 1);
    let saved = here.saved();
    assert_eq!(json!([saved["stars"], saved["fewest-turns"]]), json!([{"a": 3, "b": 2, "c": 1}, {"a": 9, "b": 15}]));
    assert_eq!((&saved["settings"]["music_volume"], here.store().list("worlds").len()), (&json!(10), 2));
}

#[test]
fn a_file_that_is_unfit_is_named_and_none_can_write_outside_the_data_folder() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    let file = |version: u8| json!({"mosca-progress": version, "sections": {}, "games": {"../../game": {"meadow": {"played": 1}}}, "worlds": {"../../w.sh": "x"}});
    for (text, cause) in
        [("{\"version\": 3".to_owned(), "not a file that Export made"), (file(99).to_string(), "newer release")]
    {
        player.drop_file(sandbox.write("p.json", text));
        assert!(player.shows(cause), "{cause}");
    }
    player.drop_file(sandbox.write("p.json", file(3).to_string()));
    assert_eq!(sandbox.store().list("worlds"), ["w.txt"]);
    assert!(!sandbox.path("game.json").exists() && !sandbox.path("w.sh").exists());
}

#[test]
fn the_released_progress_file_comes_in_whole() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.drop_file(sandbox.write("p.json", include_str!("../saves/v3-progress.json")));
    player.click("Continue");
    assert_eq!(player.game::<Meadow>().turn(), 1);
    let saved = sandbox.saved();
    assert_eq!(json!([saved["stars"]["meadow/frog"], saved["earned"]["artifacts"]]), json!([3, ["mercury"]]));
    assert_eq!(sandbox.store().list("worlds"), ["lane-world.txt"]);
}

#[test]
fn a_day_that_is_late_elsewhere_breaks_no_streak_here() {
    let sandbox = Sandbox::new();
    let stars = json!({"daily/2026-12-31": 1, "daily/2027-01-01": 1, "daily/2027-01-02": 1});
    sandbox.write("data/save.json", json!({"version": 3, "stars": stars}).to_string());
    let mut player = import(&sandbox, include_bytes!("../cases/progress/late-day.progress.json"));
    player.app.insert_resource(Clock(|| date(2027, 1, 2).to_zoned(TimeZone::UTC).unwrap()));
    player.click("Today");
    assert!(player.shows("Board: 3 days in a row"));
}

#[test]
fn the_further_game_wins_however_lately_the_other_was_opened() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let board = "1 9\ns.......h";
    Player::open(&here, "w.txt", board).tap(&[ArrowRight; 6]);
    let (further, turn) = (exported(&here), |sandbox: &Sandbox| {
        Vec::from_iter(sandbox.games::<Meadow>().iter().map(|saved| saved.game.turn()))
    });
    Player::launch(&there, Launch { file: Some(here.path("w.txt")), ..Launch::default() });
    import(&here, &exported(&there));
    import(&there, &further);
    assert_eq!([turn(&here), turn(&there)], [[6], [6]]);
}

#[test]
fn a_finished_race_stays_finished_on_either_machine() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    let mut typist = Typist::start(&here, &["race", "1", "moveout"]);
    let before = exported(&here);
    ["give up", "back", "back", "today", "today's race", "give up"].into_iter().for_each(|line| _ = typist.say(line));
    import(&here, &before);
    [before, exported(&here)].iter().for_each(|file| drop(import(&there, file)));
    for sandbox in [here, there] {
        drop(Player::start(&sandbox));
        assert!(sandbox.games::<Race>().iter().all(|saved| saved.game.is_over()));
        assert_eq!(sandbox.saved()["races"]["ranks"]["1"]["lost"], 1);
    }
}

#[test]
fn endless_the_order_of_worlds_and_a_draft_all_arrive_once() {
    let (there, here) = (Sandbox::new(), Sandbox::new());
    let order = ["b.txt", "level.1.txt", "a.txt"];
    let draft = json!({"board": "Unsaved\n1 3\ns.h\n", "file": null, "is_saved": false});
    let save = json!({"version": 3, "endless": {"difficulty": "expert", "seed": "7"}, "worlds": {"order": order}, "draft": draft});
    there.write("data/save.json", save.to_string());
    order.iter().for_each(|name| _ = there.write(&format!("data/worlds/{name}"), format!("{name}\n1 2\nsh\n")));
    here.write("data/save.json", json!({"version": 3, "endless": {"difficulty": "easy", "seed": "9"}}).to_string());
    let file = exported(&there);
    for sandbox in [&here, &here, &there] {
        let player = import(sandbox, &file);
        let draft = player.app.world().resource::<Draft>();
        assert!(draft.board.text().starts_with("Unsaved") && !draft.is_saved && draft.others.is_empty());
        let saved = sandbox.saved();
        assert_eq!(json!([saved["endless"]["difficulty"], saved["worlds"]["order"]]), json!(["expert", order]));
        assert_eq!(sandbox.store().list("worlds").len(), 3);
    }
}

#[test]
fn an_export_has_what_the_store_has_refused() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("data/save.lock")).unwrap();
    let mut player = Player::open(&sandbox, "w.txt", "1 2\nsh");
    player.until_shown("Mosca cannot save");
    player.tap(&[Escape]);
    player.win_board();
    ["Leave", "Back", "More", "Move progress", "Export"].into_iter().for_each(|words| player.click(words));
    let other = Sandbox::new();
    import(&other, &fs::read(sandbox.path("data/mosca-progress.json")).unwrap());
    assert_eq!(Vec::from_iter(other.saved()["stars"].as_object().unwrap().values()), [3]);
}

#[test]
fn an_export_names_what_it_leaves_out_and_can_always_be_imported() {
    let sandbox = Sandbox::new();
    sandbox.write("data/worlds/latin.txt", b"Caf\xe9\n1 2\nsh\n");
    sandbox.write("data/worlds/small.txt", "1 2\nsh\n");
    // JSON doubles each line break.
    (0..34).for_each(|number| {
        _ = sandbox.write(&format!("data/worlds/set-{number}.txt"), "\n".repeat(1_000_000 + number))
    });
    let mut player = export(&sandbox);
    assert!(["not all of it", "as text: latin.txt.", "64 MiB: set-33.txt."].iter().all(|words| player.shows(words)));
    let file = Export::parse(&fs::read(sandbox.path("data/mosca-progress.json")).unwrap()).unwrap();
    assert_eq!(file.worlds.len(), 34);
}

#[cfg(unix)]
#[test]
fn an_import_that_cannot_be_finished_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", r#"{"version": 3}"#);
    let mut player = Player::start(&sandbox);
    // A link to nowhere reads as an empty folder and cannot be written, so the import stops after its worlds.
    std::os::unix::fs::symlink("nowhere/games", sandbox.path("data/games")).unwrap();
    player.drop_file(sandbox.write("p.json", include_str!("../saves/v3-progress.json")));
    assert!(player.shows("Nothing here has changed"));
    assert_eq!((sandbox.store().list("worlds").len(), sandbox.saved()), (0, json!({"version": 3})));
}

#[test]
fn the_terminal_says_what_an_export_is() {
    let sandbox = Sandbox::new();
    sandbox.write("p.json", include_str!("../saves/v3-progress.json"));
    assert!(sandbox.run("check p.json", "").err.contains("this is exported progress"));
}
