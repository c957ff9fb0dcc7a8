//! Replays: their line, its checks, and watching and beating them.

use std::fs;

use bevy::prelude::KeyCode::{ArrowLeft, ArrowRight, ArrowUp, KeyY, Space};
use mosca::testing::*;
use serde_json::{Value, json};

use crate::support::{headless::Player, *};

/// A line that was released for each game, with how it ended.
const RELEASED: [(&str, &str); 4] = [("world", "won"), ("cave", "won"), ("system", "lost"), ("race", "won")];

pub fn released(game: &str) -> String {
    fs::read_to_string(project(&format!("tests/replays/v1-{game}.txt"))).unwrap()
}

fn problem(text: &str) -> String {
    AnyFile::from_text(text).unwrap_err().to_string()
}

/// The released world's line, with a change to what it holds and a checksum to match.
fn forged(change: impl Fn(&mut Value)) -> String {
    let mut contents = serde_json::from_slice(&replay_line::unpack(&released("world")).unwrap()).unwrap();
    change(&mut contents);
    replay_line::pack(contents.to_string().as_bytes())
}

#[test]
fn every_released_line_still_plays_to_its_end() {
    for (game, status) in RELEASED {
        let sandbox = Sandbox::new();
        sandbox.write("r.txt", released(game));
        let (summary, lines) = (&sandbox.json("check r.txt", "")[0], sandbox.json("replay r.txt", ""));
        assert_eq!(json!([summary["kind"], summary["game"], summary["status"]]), json!(["replay", game, status]));
        assert_eq!(
            (&lines.last().unwrap()["status"], json!(lines.len() - 1)),
            (&json!(status), summary["turns"].clone())
        );
    }
}

#[test]
fn a_win_of_any_voyage_board_is_one_line_of_under_400_characters() {
    for path in files_under("assets/voyage", ".txt").iter().step_by(sample(6, 1)) {
        let board = load::<Board>(path);
        let solution = Solution::of(&board).unwrap();
        let replay = Replay::of(&follow_hints(&board, u64::MAX, |position, turn| solution.hint(position, turn)));
        let line = replay.line().unwrap();
        assert!(line.len() < 400 && line.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{path:?}: {line}");
        assert!(
            matches!(AnyFile::from_text(&line), Ok(AnyFile::Replay(read)) if read.game == AnyReplay::World(replay))
        );
    }
}

#[test]
fn it_survives_a_chat_program() {
    let line = released("world").trim().to_owned();
    let (head, tail) = line.split_at(70);
    for message in [
        format!("Beat this! {line} Good luck."),
        format!("```\n{line}\n```"),
        format!("> {head}\r\n> {tail}\r\nThanks"),
        format!("{head}\u{200b}{tail}"),
        format!("\"M{}\".", &line[1..]),
    ] {
        assert_eq!(AnyFile::from_text(&message).unwrap().text(), line, "{message}");
    }
}

#[test]
fn it_may_be_broken_anywhere() {
    assert!(matches!(AnyFile::from_text(&sent("wrapped-replay.txt")), Ok(AnyFile::Replay(_))));
    let line = released("world").trim().to_owned();
    for (at, gap) in (1..line.len()).flat_map(|at| [(at, "\n"), (at, "\r\n> ")]) {
        let message = format!("Try {}{gap}{}", &line[..at], &line[at..]);
        assert_eq!(AnyFile::from_text(&message).unwrap().text(), line, "{message}");
    }
}

/// The replay of the largest and most crowded board, cut to this many turns, and with this ending.
fn long(turns: usize, status: &str) -> String {
    let mut game: Value = serde_json::from_slice(&replay_line::unpack(&sent("replay-256x256.txt")).unwrap()).unwrap();
    game[5].as_array_mut().unwrap().truncate(turns);
    game[3] = json!(status);
    replay_line::pack(game.to_string().as_bytes())
}

#[test]
fn a_long_one_is_checked_over_many_frames_and_then_plays() {
    let sandbox = Sandbox::new();
    let (mut player, mut frames) = (Player::start(&sandbox), 0);
    player.paste(&long(sample(600, usize::MAX), "playing"));
    player.until("the check", |player| {
        frames += 1;
        !player.shows("Checking turn")
    });
    assert!(frames > 20, "it was checked in {frames} frames");
    player.settle();
    player.click("Watch");
    ["Next turn", "3 of "].into_iter().for_each(|words| player.until_shown(words));
}

#[test]
fn a_long_one_that_the_rules_refuse_cannot_be_watched() {
    let (sandbox, line) = (Sandbox::new(), long(200, "won"));
    assert!(problem(&line).contains("do not lead to its result"));
    let mut player = Player::start(&sandbox);
    player.paste(&line);
    player.until_shown("do not lead to its result");
    assert!(!player.shows("Watch") && !player.shows("Beat it"));
}

fn jumps_as_it_steps<G: Game>(replay: &Replay<G>) {
    let mut play = replay.rematch();
    let mut positions = vec![play.position().clone()];
    _ = replay.retell(|told, _| {
        let action = told.actions().next_back().unwrap();
        // A warning is overridden by asking again.
        (0..2).find(|_| play.apply(Command::Act(action.clone())).changed_the_game()).unwrap();
        positions.push(told.position().clone());
        Ok::<_, ()>(())
    });
    for turn in (0..positions.len()).rev().step_by(7) {
        let mut past = play.rerun_to(turn);
        for position in positions[turn..].iter().take(8) {
            assert_eq!(past.position(), position);
            past.run_on();
        }
    }
}

#[test]
fn a_jump_to_any_turn_finds_what_stepping_there_does() {
    let mut long = Playthrough::<Meadow>::new(crowd(8, 6, "fa"), 1);
    (0..200).for_each(|_| _ = long.apply(Command::Act(Direction::Up)));
    jumps_as_it_steps(&Replay::of(&long));
    for (game, _) in RELEASED {
        let Ok(AnyFile::Replay(replay)) = AnyFile::from_text(&released(game)) else { panic!("it is a replay") };
        match &replay.game {
            AnyReplay::World(replay) => jumps_as_it_steps(replay),
            AnyReplay::System(replay) => jumps_as_it_steps(replay),
            AnyReplay::Cave(replay) => jumps_as_it_steps(replay),
            AnyReplay::Race(replay) => jumps_as_it_steps(replay),
        }
    }
}

#[test]
fn one_that_is_cut_altered_oversized_or_newer_is_told_so() {
    let line = released("world").trim().to_owned();
    for at in "mosca-replay-1-".len()..line.len() {
        assert!(problem(&line[..at]).contains("cut short"), "{at}");
        let other = if &line[at..=at] == "0" { "1" } else { "0" };
        assert!(problem(&format!("{}{other}{}", &line[..at], &line[at + 1..])).contains("this replay"), "{at}");
    }
    assert!(problem(&line.replace("-1-", "-2-")).contains("newer release"));
    assert!(problem(&forged(|game| game[0] = json!("chess"))).contains("newer release"));
    assert!(problem(&forged(|game| _ = game[5].as_array_mut().unwrap().pop())).contains("do not lead to its result"));
    assert!(problem(&forged(|game| game[5] = json!(vec!["up"; 20_001]))).contains("too large"));
    assert!(problem(&replay_line::pack(&vec![b' '; 3 << 20])).contains("too large"));
    assert!(AnyFile::from_text(&forged(|_| {})).is_ok());
}

#[test]
fn replay_prints_what_text_printed_while_it_recorded() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "3 5\ns...h\n.....\n....f\n");
    sandbox.write("c.toml", load::<cave::Cave>("assets/voyage/mercury/1-pantry.toml").text());
    sandbox.write("s.txt", "A 0.5 20\nB 0.5 20");
    for (call, typed) in [
        ("text w.txt", "right\nright\nright\nright"),
        ("text c.toml", "go north"),
        ("text s.txt", "search\nmoveout"),
        ("race", "moveout"),
    ] {
        let played = sandbox.json(&format!("{call} --seed 3 --record r.txt"), typed);
        assert_eq!((played.len(), sandbox.json("replay r.txt", "")), (typed.lines().count() + 1, played), "{call}");
    }
}

#[test]
fn a_recording_has_the_rolls_of_its_own_attempt_and_nothing_that_was_undone() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "3 7\ns.....h\n#######\n...f...\n");
    let played = sandbox.json("text w.txt --seed 3 --record r.txt", "right\nrestart\nright\nleft\nundo\nright\nright");
    let replayed = sandbox.json("replay r.txt", "");
    assert_eq!((replayed.len(), replayed.last()), (4, played.last()));
}

#[test]
fn record_overwrites_nothing_but_a_replay_and_keeps_a_win() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "1 3\ns.h\n");
    sandbox.write("notes.txt", "Buy milk");
    let codes = ["w.txt", "notes.txt", "nowhere/r.txt"]
        .map(|file| sandbox.run(&format!("text w.txt --record {file}"), "").code);
    assert_eq!((codes, fs::read_to_string(sandbox.path("notes.txt")).unwrap()), ([2, 2, 1], "Buy milk".to_owned()));
    sandbox.run("text w.txt --record r.txt", "left\nright\nright\nrestart\nright");
    assert_eq!(sandbox.json("check r.txt", "")[0]["status"], "won");
    assert!(sandbox.run("text r.txt", "right\nright").out.contains("You beat the replay by 1 turn!"));
}

fn watch<G: ScreenGame>(game: &str) {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.paste(&released(game));
    player.assert_fits();
    player.click("Watch");
    let turn = |player: &Player| player.app.world().resource::<Past<G>>().turn();
    player.until("two turns", |player| turn(player) >= 2);
    player.tap(&[Space]);
    let paused = turn(&player);
    player.frames(120);
    assert_eq!(turn(&player), paused);
    player.tap(&[ArrowLeft, ArrowLeft, ArrowRight]);
    assert_eq!(turn(&player), paused - 1);
    player.until("the odds", |player| !player.shows("Working out"));
    player.assert_fits();
    player.tap(&[KeyY; 30]);
    assert_eq!(turn(&player), player.game::<G>().turn());
    player.click("Beat it");
    assert_eq!((player.game::<G>().turn(), player.menu()), (0, Menu::None));
    drop(player);
    assert!(sandbox.games::<G>().is_empty());
}

#[test]
fn a_replay_of_any_game_can_be_played_paused_and_stepped() {
    watch::<Meadow>("world");
    watch::<cave::Grue>("cave");
    watch::<space::Space>("system");
    watch::<race::Race>("race");
}

#[test]
fn beating_one_changes_no_star_and_no_unfinished_game() {
    let sandbox = Sandbox::new();
    let Ok(AnyFile::Replay(replay)) = AnyFile::from_text(&released("world")) else { panic!("it is a replay") };
    let AnyReplay::World(game) = &replay.game else { panic!("it is of a world") };
    let mut player = Player::start(&sandbox);
    player.paste(game.setup.text());
    player.tap(&[ArrowUp]);
    let unfinished = Record::of(player.game::<Meadow>());
    player.paste(&replay.line);
    player.click("Beat it");
    player.win_board();
    assert!(player.shows("the replay"));
    drop(player);
    assert_eq!(Vec::from_iter(sandbox.games::<Meadow>().into_iter().map(|saved| saved.game)), [unfinished]);
    assert_eq!(serde_json::to_value(Save::peek::<Stars>(&sandbox.store())).unwrap(), json!({}));
}
