//! Answers that have been released, and so must never change.

use std::{fs, sync::atomic::AtomicBool};

use bevy::prelude::KeyCode::{Enter, Escape};
use mosca::testing::*;
use serde_json::Value;

use crate::support::{headless::Player, *};

/// Each file in the folder is what the first release printed for the difficulty and seed in its name.
#[test]
fn generated_boards_are_as_released_unless_a_predator_could_never_move() {
    let (paths, mut replaced) = (files("tests/cases/generated", ""), Vec::new());
    assert_eq!(paths.len(), 20);
    for path in &paths {
        let (name, released) = (path.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(path).unwrap());
        if !every_predator_can_move(&WorldFile::parse(&released).unwrap()) {
            replaced.push(name);
            continue;
        }
        let (level, seed) = name.split_once('-').unwrap();
        let level = Level::ALL.into_iter().find(|known| known.id() == level).unwrap();
        let board = generate(level, seed.parse().unwrap(), &AtomicBool::new(false)).unwrap();
        assert_eq!(board.to_string(), released, "{name}");
    }
    assert_eq!(replaced, ["easy-2", "hard-10"]);
}

/// Starts the game on a save whose Voyage has been played to the credits, and returns that save too.
fn finished_voyage(sandbox: &Sandbox) -> (Player, Value) {
    let fixture = fs::read_to_string(project("tests/saves/v1-voyage-finished.json")).unwrap();
    sandbox.write("data/save.json", &fixture);
    let player = Player::start(sandbox);
    assert_eq!(player.menu(), Menu::None);
    (player, serde_json::from_str(&fixture).unwrap())
}

/// Lands on the planet with this place from the sun, which must have no story left to tell.
fn land(player: &mut Player, planet: usize) {
    let globe = player.globe(planet);
    player.click_at(globe);
    if player.screen() == Screen::Voyage {
        player.tap(&[Enter]);
    }
    assert_eq!(player.screen(), Screen::Planet, "planet {planet}");
}

#[test]
fn a_finished_voyage_keeps_its_stars_and_its_story() {
    let sandbox = Sandbox::new();
    let (mut player, fixture) = finished_voyage(&sandbox);
    let stars = fixture["stars"].as_object().unwrap();
    assert_eq!(stars.len(), 35);
    for (key, earned) in stars {
        assert_eq!(player.app.world().resource::<Stars>().under(key), *earned, "{key}");
    }
    player.click("Voyage");
    assert!(player.shows("Mosca is home") && player.shows("boards that win its artifact"));
    for planet in 0..9 {
        land(&mut player, planet);
        assert_eq!(player.shows("Go home"), planet == 2);
        player.tap(&[Escape]);
    }
}

#[test]
fn a_finished_voyage_keeps_its_unfinished_games() {
    let sandbox = Sandbox::new();
    let (mut player, fixture) = finished_voyage(&sandbox);
    let is_on_show = |player: &mut Player, place: usize| {
        let saved = &fixture["meadow"][place];
        assert_eq!(serde_json::to_value(Record::of(player.game::<Meadow>())).unwrap(), saved["game"]);
        // A board's number has changed with its place's size.
        let (origin, _) = saved["billing"]["eyebrow"].as_str().unwrap().split_once(" · ").unwrap();
        assert!(player.shows(&format!("{} · ", origin.to_uppercase())));
        player.tap(&[Escape]);
        player.click("Title screen");
    };
    assert_eq!(player.focused().trim(), "Continue All ashore");
    player.tap(&[Enter]);
    is_on_show(&mut player, 0);
    // Whether or not its board has been drawn anew, each is whole when its turn comes to be continued.
    for place in [1, 3] {
        let (alone, mut save) = (Sandbox::new(), fixture.clone());
        save["meadow"] = Value::Array(vec![fixture["meadow"][place].clone()]);
        alone.write("data/save.json", save.to_string());
        let mut player = Player::start(&alone);
        player.click("Continue");
        is_on_show(&mut player, place);
    }
    player.click("Today");
    for _ in 0..1200 {
        if !player.shows("December 2026") {
            player.click("Earlier");
        }
    }
    player.click("27");
    player.until("the day's board", |player| player.screen() == Screen::Meadow);
    is_on_show(&mut player, 2);
}

/// Fails unless a line has every field that a released one had, as it was. It may have more.
#[track_caller]
fn assert_keeps(line: &Value, released: &Value) {
    match (line, released) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, was)| assert_keeps(&line[name], was))
        }
        (Value::Array(items), Value::Array(were)) if items.len() == were.len() => {
            items.iter().zip(were).for_each(|(item, was)| assert_keeps(item, was));
        }
        _ => assert_eq!(line, released),
    }
}

#[test]
fn a_race_replay_of_each_rank_plays_out_as_it_did() {
    let (sandbox, ends) = (Sandbox::new(), json_lines(include_str!("../replays/v1-race-ends.jsonl")));
    assert_eq!(ends.len(), 6);
    for (rank, end) in (1..).zip(ends) {
        sandbox.write("r.txt", fs::read(project(&format!("tests/replays/v1-race-rank-{rank}.txt"))).unwrap());
        assert_keeps(&sandbox.json("replay r.txt", "").pop().unwrap(), &end);
    }
}

/// One race was left on a board, and one in a cave. Each line of the fixture plays one of them on to its end.
#[test]
fn races_under_way_play_out_as_they_did_from_their_folder_and_from_its_export() {
    let (folder, imported) = (Sandbox::new(), Sandbox::new());
    folder.fill_from("tests/saves/v3-races");
    Player::start(&imported).drop_file(project("tests/saves/v3-races-progress.json"));
    let races = json_lines(include_str!("../saves/v3-races-played-on.jsonl"));
    assert_eq!(Vec::from_iter(races.iter().map(|race| &race["from"]["scene"])), ["board", "cave"]);
    for sandbox in [folder, imported] {
        for race in &races {
            let mut typist = Typist::start(&sandbox, &["race", race["rank"].as_str().unwrap()]);
            assert_keeps(&typist.line, &race["from"]);
            race["commands"].as_array().unwrap().iter().for_each(|typed| _ = typist.say(typed.as_str().unwrap()));
            assert_keeps(&typist.line, &race["to"]);
        }
        let ranks = &sandbox.saved()["races"]["ranks"];
        assert_eq!([&ranks["1"]["won"], &ranks["2"]["won"]], [2, 1]);
    }
}

/// The folder has a finished race in its record, and another that was left in the showdown.
#[test]
fn races_that_were_kept_as_charts_and_their_record_open_whole() {
    let (sandbox, kept) = (Sandbox::new(), json_lines(include_str!("../saves/v3-charts-played-on.jsonl")).remove(0));
    sandbox.fill_from("tests/saves/v3-charts");
    assert_keeps(&sandbox.json("record", "")[0], &kept["record"]);
    let mut typist = Typist::start(&sandbox, &["race", "2"]);
    assert_keeps(&typist.line, &kept["from"]);
    kept["commands"].as_array().unwrap().iter().for_each(|typed| _ = typist.say(typed.as_str().unwrap()));
    assert_keeps(&typist.line, &kept["to"]);

    sandbox.write("r.txt", include_str!("../replays/v1-race-chart.txt"));
    assert_eq!(sandbox.json("replay r.txt", "").pop().unwrap()["status"], "won");
}
