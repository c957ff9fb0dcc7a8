//! What cannot be won says why, and nobody waits to hear it.

use std::sync::atomic::AtomicBool;

use mosca::testing::{
    Playthrough, Solvable,
    cave::{CaveFile, Grue, Position, Solvability, glance, solve},
};

use super::case;
use crate::support::{headless::Player, *};

#[test]
fn a_cave_that_cannot_be_won_says_what_is_cut_off() {
    let (sandbox, crypt) = (Sandbox::new(), case("six-treasures.toml"));
    for (old, new, cause) in [
        ("south = \"Porch\", ", "", "no way leads back from Vault to Porch"),
        ("north = \"Hall\"", "", "no way leads to Vault, where the gold idol lies"),
        ("weight = 5 }", "weight = 11 }", "the gold idol weighs 11 lb, and the limit is 10 lb"),
        (
            "locked = \"rusty key\"",
            "locked = \"anvil\"",
            "the gold idol is cut off, as the way east from Hall needs the anvil",
        ),
        (", light=true", "", "the gold idol is cut off, as the way east from Hall is dark"),
        (
            "south = \"Porch\"",
            "south = { to = \"Porch\", frail = 4 }",
            "the gold idol cannot come back, as the way south from Hall bears only 4 lb",
        ),
        ("weight=1, light", "weight=10, light", "no order of moves brings the gold idol back to Porch"),
    ] {
        sandbox.write("c.toml", crypt.replace(old, new));
        for call in ["check c.toml", "solve c.toml", "text c.toml"] {
            let ran = sandbox.run(call, "");
            assert!(
                ran.code == 0 && ran.out.contains(&format!("This cave cannot be won: {cause}")),
                "{call}: {}",
                ran.out
            );
        }
    }
}

#[test]
fn a_dead_end_is_explained_in_the_terminal_and_the_window() {
    let (sandbox, pit) = (Sandbox::new(), case("six-treasures.toml").replace("down = \"Hall\"", ""));
    let notice = "This cave can no longer be won: no way leads back from Attic to Porch. You can undo or restart.";
    let mut player = Player::open(&sandbox, "c.toml", &pit);
    let lines = sandbox.json("text c.toml", "n\nu\nhint\n");
    assert!(lines[2]["message"].as_str().unwrap().ends_with(notice));
    assert_eq!(lines[3]["message"], notice);

    sandbox.write("shut.toml", pit.replace("north = \"Hall\"", ""));
    player.drop_file(sandbox.path("shut.toml"));
    player.tap(&[bevy::prelude::KeyCode::KeyH]);
    player.until_shown("no way leads to Vault, where the gold idol lies");
}

#[test]
fn a_move_gets_only_a_glance_and_a_cancelled_search_stops() {
    // The ninth goal is behind a door that cannot bear its own key. Only a long search would find that out.
    let vault = "\n[[room]]\nname='vault'\nexits={south='r5'}\ntreasure=[{name='t0',weight=1}]";
    let door = "exits={south=\"r4\",north={to='vault',locked='t4',frail=0}}";
    let cave = CaveFile::parse(&(case("cave-8-goals.toml").replace("exits={south=\"r4\"}", door) + vault)).unwrap();
    assert_eq!(glance(&cave, &Position::opening(&cave)), None);

    let cave = CaveFile::parse(&case("six-treasures.toml")).unwrap();
    let position = Position::opening(&cave);
    assert!(matches!(solve(&cave, &position), Solvability::Solved(_)));
    assert_eq!(Grue::appraise(&mut (), &Playthrough::new(cave, 0), &AtomicBool::new(true)), Solvability::Unknown);
}

#[test]
fn solve_says_why_a_board_is_not_fair() {
    let sandbox = Sandbox::new();
    sandbox.write("lost.txt", case("unwinnable.txt"));
    sandbox.write("shut.txt", "1 3\ns#h");
    sandbox.write("fair.txt", "1 3\ns.h");
    let out = sandbox.run("solve lost.txt", "").out;
    assert!(out.starts_with("This board cannot be won.\n") && out.contains("Why not: No way is safe."), "{out}");
    assert!(sandbox.run("solve shut.txt", "").out.contains("Why not: Rocks or wind cut her off from home."));
    assert!(!sandbox.run("solve fair.txt", "").out.contains("Why not"));
    assert_eq!(sandbox.json("text lost.txt", "hint\n")[1]["message"], "This board cannot be won.");
}
