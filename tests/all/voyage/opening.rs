//! A new save's first ten boards, for a player who only ever goes onward.

use bevy::prelude::KeyCode::Enter;
use mosca::testing::*;

use super::traveller::*;
use crate::support::*;

const BOARDS: usize = 10;

fn by_onward() -> Vec<WorldFile> {
    let sandbox = Sandbox::new();
    let (mut player, mut met) = (reopen(&sandbox), Vec::new());
    for _ in 0..80 {
        if player.screen() == Screen::Meadow && met.len() < BOARDS {
            met.push(player.game::<Meadow>().setup().clone());
            player.win_board();
        }
        player.take_a_look();
        player.tap(&[Enter]);
    }
    met
}

fn by_next() -> Vec<WorldFile> {
    let sandbox = Sandbox::new();
    let (mut typist, mut met) = (Typist::start(&sandbox, &[]), Vec::new());
    let mut typed = "voyage".to_owned();
    while met.len() < BOARDS {
        let mut told = typist.say(&typed);
        // The story comes as lines of its own.
        while typist.line["choices"].is_null() && typist.line["turn"].is_null() {
            told += &typist.hear();
        }
        for place in &campaign().places {
            let number = (1..=7).find(|number| told.contains(&format!("{}: board {number}.", place.name)));
            met.extend(number.map(|number| board(&place.name, number)));
        }
        typed = "next".to_owned();
        if typist.line["status"] == "playing" {
            typist.say("hint");
            typed = typist.line["hint"].as_str().unwrap().to_owned();
        }
    }
    met
}

#[test]
fn survey_boards_of_the_opening_surprise_early_in_the_window_and_the_terminal() {
    let met = by_onward();
    assert!(met == by_next());
    let is_deep = |board: &WorldFile| Grade::new(board, &Solution::of(board).unwrap()).deep == Some(true);
    let deep = Vec::from_iter((1..).zip(&met).filter(|(_, board)| is_deep(board)).map(|(number, _)| number));
    let first_with = |tile| 1 + met.iter().position(|board| board.tiles().contains(&tile)).unwrap();
    let (spider, pebble) = (first_with(Tile::Lair(Species::Spider)), first_with(Tile::Pebble));
    println!("the opening's deep boards are {deep:?}; a spider comes on board {spider}, and a pebble on {pebble}");
    assert!(deep.len() >= 4 && spider <= 4 && pebble <= 8);
}

#[test]
fn the_first_moon_opens_however_few_stars_the_boards_before_it_gave() {
    let save = Traveller::new().won("Mercury", 1..=2, 1).told("Mercury farewell").finished(&["Venus"], 1);
    assert!(land(&mut save.embark(&Sandbox::new()), "Phobos"));
}
