//! Progress that is exported from one copy of the game and imported into another.

use bevy::prelude::KeyCode::*;
use mosca::testing::*;
use serde_json::{Value, json};

use crate::support::{headless::Player, *};

fn saved(sandbox: &Sandbox) -> Value {
    serde_json::from_slice(&sandbox.store().read("save.json").unwrap().unwrap()).unwrap()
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
    let mut exporter = Player::start(&there);
    ["More", "Move progress", "Export"].into_iter().for_each(|words| exporter.click(words));

    let mut player = Player::start(&here);
    (0..2).for_each(|_| player.drop_file(there.path("data/mosca-progress.json")));
    assert_eq!(player.app.world().resource::<Stars>().under("a"), 3);
    player.click("Continue");
    assert_eq!(player.game::<Meadow>().turn(), 1);
    let saved = saved(&here);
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
    let saved = saved(&sandbox);
    assert_eq!(json!([saved["stars"]["meadow/frog"], saved["earned"]["artifacts"]]), json!([3, ["mercury"]]));
    assert_eq!(sandbox.store().list("worlds"), ["lane-world.txt"]);
}
