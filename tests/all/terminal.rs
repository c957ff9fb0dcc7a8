//! The whole game in a terminal: ids, menus, reviews and `--brief`.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use mosca::testing::*;
use serde_json::Value;

use crate::support::{headless::Player, *};

const SHEEPDOG: &str = "voyage/mars/sheepdog";

#[test]
fn list_names_every_built_in_file_once_by_an_id_that_check_takes() {
    let sandbox = Sandbox::new();
    let listed = sandbox.json("list", "");
    let ids: std::collections::BTreeSet<_> = listed.iter().map(|line| line["id"].as_str().unwrap()).collect();
    let files = ["assets/voyage", "assets/meadow", "assets/space"].map(|folder| files_under(folder, ".txt").len());
    assert_eq!([listed.len(), ids.len()], [files.iter().sum::<usize>() + built_in_caves().len() + 1; 2]);
    assert!(ids.contains(SHEEPDOG) && ids.contains("daily"));

    let built_in = &listed[..listed.len() - 1];
    let ids = Vec::from_iter(built_in.iter().map(|line| line["id"].as_str().unwrap())).join(" ");
    let kinds = |lines: &[Value]| Vec::from_iter(lines.iter().map(|line| line["kind"].clone()));
    assert_eq!(kinds(&sandbox.json(&format!("check {ids}"), "")), kinds(built_in));
    assert_eq!(sandbox.run("list", "").out.lines().count(), listed.len());
}

#[test]
fn an_id_is_its_file_unless_a_file_has_that_name() {
    let sandbox = Sandbox::new();
    sandbox.write("copy.txt", load::<Board>(&files_under("assets/voyage/mars", "sheepdog.txt")[0]).text());
    for call in ["solve", "text --seed 1"] {
        assert_eq!(sandbox.json(&format!("{call} {SHEEPDOG}"), "up"), sandbox.json(&format!("{call} copy.txt"), "up"));
    }
    sandbox.write("monday.txt", sandbox.run("generate --day 2024-01-01", "").out);
    assert_eq!(sandbox.json("check daily/2024-01-01", ""), sandbox.json("check monday.txt", ""));
    for name in ["daily", SHEEPDOG] {
        sandbox.write(name, "1 2\nsh");
        assert_eq!(sandbox.json(&format!("check {name}"), "")[0]["grid"][0], "sh");
    }
    let slip = sandbox.run("check voyage/mars/shepdog", "");
    assert!(slip.code == 1 && slip.err.contains(&format!("Did you mean {SHEEPDOG}?")), "{}", slip.err);
}

#[test]
fn a_file_named_like_a_new_command_opens_when_it_is_given_alone() {
    let sandbox = Sandbox::new();
    for name in ["list", "replay"] {
        sandbox.write(name, "?");
        let ran = sandbox.run(name, "");
        assert!(ran.code == 1 && ran.err.starts_with(name), "{}", ran.err);
    }
    assert!(sandbox.json("list", "").len() > 100);
}

#[test]
fn a_win_by_id_earns_stars_only_where_the_voyage_is_open() {
    let sandbox = Sandbox::new();
    for (id, is_open) in [("voyage/mercury/good-morning-frog", true), (SHEEPDOG, false)] {
        let (place, name) = id.rsplit_once('/').unwrap();
        let board = load::<Board>(&files_under(format!("assets/{place}"), &format!("{name}.txt"))[0]);
        let solution = Solution::of(&board).unwrap();
        let won = follow_hints(&board, 1, |position, turn| solution.hint(position, turn));
        let typed = Vec::from_iter(won.actions().map(|way| way.id())).join("\n");
        assert_eq!(sandbox.json(&format!("text {id} --seed 1"), &typed).last().unwrap()["status"], "won");
        assert_eq!(Save::peek::<Stars>(&sandbox.store()).under(id) > 0, is_open, "{id}");
    }
}

#[test]
fn review_waits_for_the_end_and_then_works_in_a_world_and_a_cave() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "2 3\ns.h\n..f\n");
    let solution = &sandbox.json("solve cave/pantry", "")[0]["solution"];
    let cave = Vec::from_iter(solution.as_array().unwrap().iter().map(|step| step.as_str().unwrap())).join("\n");
    for (file, typed) in [("w.txt", "right\nright"), ("cave/pantry", &cave)] {
        let lines = sandbox.json(&format!("text {file} --seed 1"), &format!("review\n{typed}\nreview"));
        let last = lines.last().unwrap();
        assert!(lines[1]["review"].is_null(), "{file}");
        assert_eq!(last["turn"], last["review"]["turns"].as_array().unwrap().len(), "{file}");
    }
}

#[test]
fn brief_says_only_what_changed_and_draws_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "3 6\ns....h\n######\n#f####\n");
    let [whole, brief] = ["", "--brief"].map(|flag| sandbox.run(&format!("text w.txt --seed 1 {flag}"), "right").out);
    let last_turn = |out: &str| {
        out.split("\n\n").filter(|part| !part.is_empty() && !part.contains('#')).last().unwrap().to_lowercase()
    };
    assert!(whole.contains('#') && !brief.contains('#'));
    assert!(last_turn(&whole).contains("frog") && !last_turn(&brief).contains("frog"), "{whole}\n{brief}");
}

#[test]
fn a_game_from_the_menu_is_the_windows_to_continue_and_the_other_way_round() {
    let sandbox = Sandbox::new();
    sandbox.write("data/worlds/lane.txt", "Lane\n1 5\ns...h");
    assert!(sandbox.run("text", "nonsense\nmy w\nlane\nright\nback\nquit").out.contains("There is no nonsense here"));
    let mut player = Player::start(&sandbox);
    player.click("Continue");
    player.tap(&[bevy::prelude::KeyCode::ArrowRight]);
    drop(player);
    assert_eq!(sandbox.json("text", "8\n1").last().unwrap()["turn"], 2);
}

#[test]
fn every_door_of_the_menu_leads_to_a_game_and_back() {
    for typed in ["voyage\nnext\nnext", "race\n1", "today\nrace", "fly\nnext", "space\n1", "grue\npantry", "endless"] {
        let lines = Sandbox::new().json("text", &format!("{typed}\nback"));
        assert!(
            lines[lines.len() - 2]["status"] == "playing" && lines[lines.len() - 1]["choices"].is_array(),
            "{typed}"
        );
    }
}

#[test]
fn the_voyage_is_finished_through_text_alone() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.command("text --json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keyboard, mut story, mut wins) = (game.stdin.take().unwrap(), String::new(), 0);
    for line in BufReader::new(game.stdout.take().unwrap()).lines() {
        let line: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let typed = match (line["status"].as_str(), line["hint"].as_str()) {
            (Some("playing"), hint) => hint.unwrap_or("hint"),
            (Some(status), _) => {
                wins += 1;
                assert!(status == "won" && wins < 80, "{line}");
                "next"
            }
            _ if line["choices"].is_array() && story.contains("The end.") => "quit",
            _ if line["choices"].is_array() => "next",
            _ => {
                story += line["message"].as_str().unwrap();
                continue;
            }
        };
        writeln!(keyboard, "{typed}").unwrap();
    }
    assert!(game.wait().unwrap().success() && wins >= 40, "{wins}");
    let campaign = load::<Campaign>("assets/voyage/voyage.campaign.toml");
    let pages = campaign.opening.iter().chain(&campaign.ending).map(|page| page.words());
    assert!(
        pages.chain([campaign.places[0].greeting(), campaign.places[0].farewell()]).all(|words| story.contains(&words))
    );

    let mut player = Player::start(&sandbox);
    player.click("Voyage");
    assert!(player.shows("Mosca is home"));
}

/// `script` gives the game a terminal of its own.
#[cfg(target_os = "linux")]
#[test]
fn words_wrap_in_a_narrow_terminal_and_nothing_else_does() {
    let (sandbox, row) = (Sandbox::new(), format!("s{}h", ".".repeat(58)));
    sandbox.write("w.txt", format!("Wide\n{}\n1 60\n{row}\n", "Mind the hedgehog. ".repeat(5)));
    sandbox.write("typed", "right\nhelp\nreplay\nquit\n");
    let narrow = |setting: &str, call: &str| {
        let script = format!("script -qc '{setting} \"$MOSCA\" {call} < typed' /dev/null");
        sandbox.shell(&format!("unset COLUMNS; {script}")).out.replace('\r', "")
    };
    for (setting, call) in [
        ("stty cols 40 rows 20;", "text w.txt --seed 1"),
        ("COLUMNS=40", "text w.txt --seed 1"),
        ("COLUMNS=40", "solve w.txt"),
        ("COLUMNS=40", "check missing.txt"),
        ("COLUMNS=40", "--help"),
    ] {
        let piped = sandbox.shell(&format!("COLUMNS=40 \"$MOSCA\" {call} < typed 2>&1")).out;
        let is_too_wide = |line: &str| line.chars().count() > 40 && line.contains(' ');
        let wrapped = narrow(setting, call);
        assert!(piped.lines().any(is_too_wide) && !wrapped.lines().any(is_too_wide), "{wrapped}");
        assert_eq!(Vec::from_iter(wrapped.split_whitespace()), Vec::from_iter(piped.split_whitespace()));
    }
    for call in ["text w.txt --seed 1 --json", "check w.txt voyage/mars/sheepdog --json"] {
        assert_eq!(narrow("COLUMNS=40", call), sandbox.shell(&format!("\"$MOSCA\" {call} < typed")).out);
    }
}
