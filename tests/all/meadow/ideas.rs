//! Hints that teach: the idea, the place, and then the move.

use std::sync::atomic::AtomicBool;

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::{Command, *};
use serde_json::{Value, json};

use crate::support::{headless::Player, *};

const NOOK: &str = "assets/voyage/mars/1-rock-bottom.txt";

fn idea_in(play: &Playthrough<Meadow>, odds: &Odds) -> Option<Idea> {
    Idea::of(play.setup(), odds, play.position(), play.turn(), &AtomicBool::new(false))
}

fn opening_idea(board: &WorldFile, odds: &Odds) -> Idea {
    idea_in(&Playthrough::new(board.clone(), 1), odds).unwrap()
}

#[test]
fn every_built_in_board_has_a_written_idea_that_its_solution_bears_out() {
    let written = written_ideas();
    let paths = [files_under("assets/meadow", ".txt"), files_under("assets/voyage", ".txt")].concat();
    assert_eq!(written.len(), paths.len());
    let is_borne_out = |path: &String| {
        let (board, note) = (load::<Board>(format!("assets/{path}")), &written[path]);
        // An idea with no place does not depend on the odds, and the boards that have one are slow to study.
        let odds = if note.get("place").is_some() { Odds::of(&board) } else { Odds::Unknown };
        opening_idea(&board, &odds).words() == prose::attribute(board.built_in_id().unwrap(), "idea").unwrap()
    };
    assert_eq!(Vec::from_iter(written.keys().filter(|path| !is_borne_out(path))), [""; 0]);
}

#[test]
fn a_written_idea_gives_way_once_it_has_come_off() {
    let board = load::<Board>(NOOK);
    let (odds, mut play) = (Odds::of(&board), Playthrough::<Meadow>::new(board.clone(), 1));
    let mut ideas = Vec::new();
    while let Some(way) = odds.hint(&board, play.position(), play.turn()) {
        ideas.push(idea_in(&play, &odds).unwrap().words());
        play.apply(Command::Act(way));
    }
    ideas.dedup();
    assert_eq!(ideas.len(), 3, "{ideas:#?}");
    assert!(ideas[0].contains("nook") && ideas[1].contains("kept stuck") && ideas[2].contains("Make for home"));
    assert_eq!(idea_in(&play, &odds), None);
}

#[test]
fn an_idea_is_worked_out_for_any_other_board() {
    let at = |row, col| Square { row, col };
    for (rows, words, place) in [
        ("...a.. s.##.h .####. ......", "stuck behind a rock", Place::Lure(at(1, 1))),
        ("..~... .~~~.h s~~~.a ..~...", "stuck at the water's edge", Place::Lure(at(0, 3))),
        ("..h.a ..... ..... .s...", "wait once", Place::Wait(at(3, 1))),
        ("....h .#### ...s#", "away from home first", Place::Pass(at(2, 0))),
        ("*..s.*h", "nearest crumb is not", Place::Pass(at(0, 0))),
        ("s>.h", "wind", Place::Pass(at(0, 2))),
        ("sw.h#f", "web", Place::Pass(at(0, 1))),
        ("as...h", "at your back", Place::Pass(at(0, 2))),
        ("........ s..a...h ........", "behind you", Place::Pass(at(1, 4))),
        ("...... s..a.h ......", "can come close", Place::Pass(at(1, 1))),
        ("s..h ..b.", "bird", Place::Pass(at(0, 3))),
        ("s..h", "No predator is in the way", Place::Pass(at(0, 3))),
    ] {
        let board = world(rows);
        let idea = opening_idea(&board, &Odds::of(&board));
        assert!(idea.words().contains(words) && idea.place == place, "{rows}: {idea:?}");
    }
}

#[test]
fn an_estimated_board_and_one_too_large_for_that_have_ideas_too() {
    let board = world("...a.. s.##.h .####. ......");
    let estimated = Odds::Estimated(Box::new(Estimate::new(&board, &AtomicBool::new(false)).unwrap()));
    for odds in [estimated, Odds::Unknown] {
        assert!(opening_idea(&board, &odds).words().contains("stuck behind a rock"));
    }
}

#[test]
fn a_crowd_has_an_idea() {
    let open = crowd(64, 200, "fab").with(|tiles| tiles[1] = Tile::Blank).unwrap();
    assert!(Idea::of(&open, &Odds::Unknown, &Position::opening(&open), 0, &AtomicBool::new(false)).is_some());
}

#[test]
fn nudge_gives_the_idea_and_then_the_place_and_hint_still_gives_the_move() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", format!("Another title\n4 6\n{}", load::<Board>(NOOK).grid().join("\n")));
    let lines = sandbox.json("text w.txt", "nudge\nNUDGE\nhint\n");
    let says = |line: usize, words| lines[line]["message"].as_str().unwrap().contains(words);
    assert!(says(1, "its nook") && !says(1, "row 0") && says(2, "leads to row 0, column 2"));
    assert!(lines[1]["nudge"]["idea"].as_str().unwrap().contains("its nook") && lines[1].get("hint").is_none());
    assert_eq!((&lines[3]["hint"], lines[3].get("nudge")), (&json!("up"), None));

    sandbox.write("shut.txt", "1 3\ns#h\n");
    let line = &sandbox.json("text shut.txt", "nudge\n")[1];
    assert_eq!((line.get("nudge"), &line["message"]), (Some(&Value::Null), &json!("This board cannot be won.")));
    sandbox.write("s.txt", "Mercury,0.5,10\nVenus,0.5,10\n");
    assert!(sandbox.run("text s.txt", "nudge\n").out.contains("no nudge"));
}

#[test]
fn three_presses_reach_the_move_once_in_an_attempt() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", load::<Board>(NOOK).text());
    player.tap(&[KeyH]);
    player.until_shown("its nook");
    assert!(player.shows("1 of 3") && player.count_pictures("fx/place") == 0);
    player.tap(&[KeyH]);
    player.until_shown("leads to the ringed square");
    assert!(!player.shows("Best to") && player.count_pictures("fx/place") == 1);
    player.tap(&[KeyH]);
    player.until_shown("Best to go up");

    player.tap(&[ArrowUp]);
    assert!(!player.shows("Best to") && player.count_pictures("fx/place") == 0);
    player.pad(&[GamepadButton::North]);
    player.until_shown("Best to go right");

    player.tap(&[KeyR, KeyH]);
    player.until_shown("1 of 3");
    player.tap(&[ArrowUp, KeyH]);
    player.until_shown("2 of 3");
}

#[test]
fn the_longest_idea_fits_the_smallest_screen() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", load::<Board>("assets/voyage/venus/4-after-you.txt").text());
    player.tap(&[KeyH]);
    player.until_shown("1 of 3");
    for (size, percent) in [(vec2(1280.0, 720.0), 150), (vec2(800.0, 600.0), 100)] {
        player.scale_to(size, percent);
        player.frames(30);
        assert_eq!(player.cut_off_texts(), [""; 0]);
        assert_eq!(player.place_of("Menu").y, player.place_of("Peek").y, "the keys take one line");
    }
}

#[test]
fn only_a_hint_that_is_shown_counts_and_impatience_skips_no_step() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", load::<Board>(NOOK).text());
    // Within one frame, no answer can come between the presses.
    (0..3).for_each(|_| player.app.world_mut().trigger(AskForHint));
    player.until_shown("1 of 3");
    assert_eq!(player.game::<Meadow>().help().hints, 1);

    player.app.world_mut().trigger(AskForHint);
    player.app.world_mut().trigger(Order::<Meadow>::act(Direction::Up));
    player.settle();
    player.until_analysed();
    assert_eq!(player.game::<Meadow>().help().hints, 1);
    player.hint_until("2 of 3");
    assert_eq!(player.game::<Meadow>().help().hints, 2);
}
