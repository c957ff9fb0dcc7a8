//! Several boards in one file.

use mosca::testing::*;
use serde_json::json;

use crate::support::{headless::Player, *};

const THREE: &str = "One\n1 2\nsh\nTwo\nMind the gap.\n1 3\ns.h\n2 2\ns.\n.h\n";

fn boards(text: &str) -> Vec<String> {
    let Ok(AnyFile::Set(set)) = AnyFile::from_text(text) else { panic!("{text:?} is not a set") };
    set.0.iter().map(|board| (**board).to_string()).collect()
}

#[test]
fn cat_makes_a_set_of_any_worlds_with_or_without_their_last_line_ends() {
    let paths = files_under("assets/voyage", ".txt");
    let texts: Vec<_> = paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let expected: Vec<_> = paths.iter().map(|path| (*load::<Board>(path)).to_string()).collect();
    assert_eq!(boards(&texts.concat()), expected);
    assert_eq!(boards(&texts.iter().map(|text| format!("\u{feff}{}", text.trim_end())).collect::<String>()), expected);
    assert_eq!(boards("1 2\nsh1 3\r\ns.h\r\n---\r\nLast\r\n1 2\r\nhs"), ["1 2\nsh\n", "1 3\ns.h\n", "Last\n1 2\nhs\n"]);
}

#[test]
fn check_gives_each_board_as_a_worlds_line() {
    let sandbox = Sandbox::new();
    let files = [("set.txt", "One\n1 2\nsh\n1 3\ns.h"), ("a.txt", "One\n1 2\nsh"), ("b.txt", "1 3\ns.h")];
    files.into_iter().for_each(|(name, text)| _ = sandbox.write(name, text));
    assert_eq!(
        sandbox.json("check set.txt", ""),
        [json!({"kind": "set", "boards": sandbox.json("check a.txt b.txt", "")})]
    );
    let solved = &sandbox.json("solve set.txt", "")[0];
    assert_eq!((&solved["kind"], &solved["boards"][1]), (&json!("set"), &sandbox.json("solve b.txt", "")[0]));
}

#[test]
fn the_limit_is_200_boards_and_a_problem_has_its_line_in_the_whole_file() {
    let problem = |text: &str| AnyFile::from_text(text).unwrap_err().to_string();
    assert_eq!(boards(&"1 2\nsh\n".repeat(200)).len(), 200);
    assert!(problem(&"1 2\nsh\n".repeat(100_000)).contains("line 401, column 1: too many boards"));
    assert!(problem("1 2\nsh\n1 3\nsqh\n1 2\nsh").contains("line 4, column 2: unknown symbol 'q'"));
}

#[test]
fn it_plays_in_order_and_keeps_stars_for_each_board() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "gift.txt", THREE);
    for place in ["GIFT · 1 OF 3", "GIFT · 2 OF 3"] {
        assert!(player.shows(place));
        player.win_board();
        player.click("Next board");
    }
    drop(player);
    let mut player = Player::start(&sandbox);
    player.paste(THREE);
    assert!(player.shows("PASTED SET · 3 OF 3"));
    player.win_board();
    player.click("The whole set");
    assert!(player.shows("3 of 3 won, with 9 stars"));
    player.assert_fits();
}

#[test]
fn the_terminal_plays_it_in_order_into_the_same_stars() {
    let sandbox = Sandbox::new();
    sandbox.write("gift.txt", THREE);
    let lines = sandbox.json("text gift.txt", "right\nnext\nright\nright\nnext\nnext");
    let states: Vec<_> =
        lines.iter().map(|line| format!("{} {}", line["turn"], line["status"].as_str().unwrap())).collect();
    assert_eq!(states, ["0 playing", "1 won", "0 playing", "1 playing", "2 won", "0 playing", "0 playing"]);
    let mut player = Player::start(&sandbox);
    player.paste(THREE);
    assert!(player.shows("3 OF 3"));
}
