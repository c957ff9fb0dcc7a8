//! `mosca race`.

use mosca::testing::race::command;
use serde_json::json;

use super::players::*;
use crate::support::*;

/// The commands of a race by hints.
fn hinted_commands(seed: u64, rank: u8) -> Vec<String> {
    let run = hints_until(start(seed, rank), |_| false);
    let mut rerun = run.rerun_to(0);
    let typed = |&action| {
        let typed = command(run.setup(), rerun.position(), action);
        rerun.run_on();
        typed
    };
    run.actions().map(typed).collect()
}

#[test]
fn every_line_has_the_fields_and_each_command_is_one_that_was_listed() {
    let seed = first_run_with(|position| position.cave().is_some()).seed();
    let typed = hinted_commands(seed, 2);
    let lines = Sandbox::new().json(&format!("race --seed {seed}"), &typed.join("\n"));
    assert_eq!(lines.len(), typed.len() + 1);
    let opening = json!({"turn": 0, "status": "playing", "scene": "map", "day": 1, "hearts": 3, "artifacts": 0, "rival_artifacts": 0, "pockets": ["lint", "lint"]});
    assert!(opening.as_object().unwrap().iter().all(|(field, value)| lines[0][field] == *value), "{}", lines[0]);
    for (turn, (line, next)) in lines.iter().zip(&typed).enumerate() {
        assert!(line["turn"] == turn && line["commands"].as_array().unwrap().contains(&json!(next)), "{line}");
    }
    assert!(["map", "board", "cave", "reward"].iter().all(|&scene| lines.iter().any(|line| line["scene"] == scene)));
    assert!(lines.iter().any(|line| line["showdown"] == true) && lines.iter().any(|line| line["charms"] != json!([])));
    assert!(lines[typed.len()]["status"] != "playing" && lines[typed.len()]["commands"] == json!([]));
}

#[test]
fn a_hint_is_a_command_until_the_race_is_over() {
    let typed = hinted_commands(2, 1);
    let input: String = typed.iter().map(|command| format!("hint\n{command}\n")).collect();
    let lines = Sandbox::new().json("race --seed 2 --rank 1", &(input + "hint\nreview\n"));
    let hints: Vec<_> = lines.iter().filter_map(|line| line.get("hint")).collect();
    assert_eq!(json!(hints[..typed.len()]), json!(typed));
    assert!(hints[typed.len()].is_null());
    assert_eq!(lines.last().unwrap()["review"]["moments"], json!([]));
}

#[test]
fn the_ship_and_the_rival_can_be_named() {
    let opening = Sandbox::new().json("race --seed 1 --ship Cricket --rival barb", "").remove(0);
    assert_eq!(opening["pockets"], json!(["clover", "lint"]));
    assert!(opening["message"].as_str().unwrap().contains("The rival is Barb"));
    let refusal = Sandbox::new().run("race --ship ark", "");
    assert!(refusal.code == 2 && refusal.err.contains("gnat, cricket, beetle, moth"));
}

#[test]
fn in_the_menu_a_lock_says_its_feat_and_a_choice_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", json!({"version": 3, "races": {"feats": ["showdown"]}}).to_string());
    let mut typist = Typist::start(&sandbox, &["race"]);
    assert!(typist.line["message"].as_str().unwrap().contains("To unlock: Win a race."));
    assert!(typist.say("cricket").contains("8 lb. Chosen."));
    assert!(typist.say("barb").contains("still locked"));
    wait_for("the choice to be saved", || sandbox.saved().to_string().contains("cricket").then_some(()));
    drop(typist);
    assert_eq!(Typist::start(&sandbox, &["race", "1"]).line["pockets"], json!(["clover", "lint"]));
}

#[test]
fn what_is_not_a_turn_says_why_and_changes_nothing() {
    let answers = [
        ("undo", "no undo"),
        ("restart", "cannot be restarted"),
        ("movein", "no planet that way"),
        ("up", "for a board"),
        ("leave", "for a cave"),
        ("land 9", "Type land 1"),
        ("use bell", "goes up, down"),
        ("use clover up", "up-left"),
        ("use", "Type use"),
        ("lok", "look"),
        ("look 1", "Best play"),
        ("take 1", "No reward"),
        ("moveto sun", "Lanes lead to"),
        ("odds", "about"),
        ("review", "Nothing has happened"),
    ];
    let lines = Sandbox::new().json("race --seed 1", &answers.map(|(typed, _)| typed).join("\n"));
    for (line, (typed, expected)) in lines[1..].iter().zip(answers) {
        assert!(line["turn"] == 0 && line["message"].as_str().unwrap().contains(expected), "{typed}: {line}");
    }
    assert_eq!(
        ["race --rank 0", "race --rank 7", "race --seed x"].map(|call| Sandbox::new().run(call, "").code),
        [2; 3]
    );
}

#[test]
fn a_file_called_race_still_opens_when_it_is_given_alone() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("race", "").out.starts_with("The Race, seed"));
    sandbox.write("race", "1 2\nsh\n");
    let (by_name, by_path) = (sandbox.run("race", ""), sandbox.run("./race", ""));
    assert_eq!((by_name.out.as_str(), by_name.code, by_name.err), ("", by_path.code, by_path.err));
}
