//! Hints that teach, in a cave.

use bevy::prelude::KeyCode::*;
use mosca::testing::{
    cave::{Idea, Position, *},
    *,
};

use crate::support::{headless::Player, *};

const LIGHTS_OUT: &str = "assets/voyage/jupiter/3-bathtime.toml";

/// The idea and the name of its room at each turn of a shortest solution, without repeats.
fn ideas(cave: &CaveFile) -> Vec<(String, String)> {
    let Solvability::Solved(actions) = solve(cave, &Position::opening(cave)) else { panic!("no solution") };
    let (mut play, mut ideas) = (Playthrough::<Grue>::new(cave.clone(), 1), Vec::new());
    for (turn, &action) in actions.iter().enumerate() {
        let idea = Idea::of(cave, play.position(), &actions[turn..]);
        ideas.push((Grue::clue(&play, &idea, false).idea, cave.rooms[idea.room].name.clone()));
        play.apply(Command::Act(action));
    }
    ideas.dedup();
    ideas
}

#[test]
fn every_built_in_cave_has_a_written_idea_that_its_solution_bears_out() {
    let written: toml::Table = std::fs::read_to_string(project("assets/ideas/caves.toml")).unwrap().parse().unwrap();
    assert_eq!(written.len(), built_in_caves().len());
    for path in written.keys() {
        let cave = load::<Cave>(format!("assets/{path}"));
        let (ideas, id) = (ideas(&cave), cave.name.to_lowercase().replace([' ', '-'], "_").replace('\'', ""));
        assert_eq!(ideas[0].0, mosca::testing::prose::attribute(&format!("cave_{id}"), "idea").unwrap(), "{path}");
        assert!(ideas.last().unwrap().0.contains("Find your way back"), "{path}");
    }
}

#[test]
fn an_idea_is_worked_out_for_any_other_cave() {
    let cave = CaveFile::parse(&load::<Cave>(LIGHTS_OUT).text().replace("weight = 8", "weight = 9")).unwrap();
    let (ideas, expected) = (
        ideas(&cave),
        [("Fetch a light", "Broom cupboard"), ("on the floor too", "Long hall"), ("the rubber duck", "Bathroom")],
    );
    for (words, room) in expected {
        assert!(ideas.iter().any(|idea| idea.0.contains(words) && idea.1 == room), "{words}: {ideas:#?}");
    }
}

#[test]
fn the_window_and_the_terminal_give_the_idea_then_the_room_then_the_step() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", load::<Cave>(LIGHTS_OUT).text());
    player.tap(&[KeyH]);
    player.until_shown("a lamp on the floor");
    assert_eq!(player.count_pictures("fx/place"), 0);
    player.tap(&[KeyH]);
    assert!(player.shows("Long hall") && player.count_pictures("fx/place") == 1);
    player.tap(&[KeyH]);
    assert!(player.shows("Hint: go west"));
    player.tap(&[Enter, KeyH]);
    player.until_shown("Hint: grab oil lamp");
    assert_eq!(player.count_pictures("fx/place"), 0);

    let lines = sandbox.json("text c.toml", "nudge\nnudge\nhint\n");
    let says = |line: usize, words| lines[line]["message"].as_str().unwrap().contains(words);
    assert!(says(1, "a lamp on the floor") && !says(1, "Long hall") && says(2, "Long hall"));
    assert_eq!(lines[3]["hint"], "go west");
}
