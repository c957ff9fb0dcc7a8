//! The open lawns at the top of Fly Away Home's list.

use mosca::testing::*;

use crate::support::{headless::Player, *};

#[test]
fn the_lawns_are_open_and_grow_and_come_before_the_lessons() {
    let lawns: Vec<WorldFile> = files("assets/meadow/lawns", "").into_iter().map(load).collect();
    assert!(lawns.is_sorted_by_key(|lawn| lawn.cols()) && lawns.len() >= 10);
    for lawn in &lawns {
        assert!(lawn.grid().concat().chars().all(|symbol| ".shfab".contains(symbol)) && lawn.tip.is_some());
    }
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Fly Away Home");
    let last = lawns.last().unwrap().title.as_ref().unwrap();
    assert!([last, "Lessons", "The frog next door"].map(|words| player.place_of(words).y).is_sorted());
    player.click(last);
    assert!(player.shows("FLY AWAY HOME · 10 OF 10"));
}

#[test]
fn survey_lawns_can_be_won_more_often_than_not() {
    for path in files("assets/meadow/lawns", "").into_iter().take(sample(3, usize::MAX)) {
        let sandbox = Sandbox::new();
        sandbox.write("w.txt", load::<Board>(&path).text());
        let odds = sandbox.json("solve w.txt", "").remove(0);
        assert!(odds["chance"].as_f64().or(odds["estimate"].as_f64()).unwrap() > 0.5, "{path:?}");
    }
}

#[test]
fn a_button_above_the_lawns_goes_to_the_lessons() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Fly Away Home");
    player.click("Go to lessons");
    assert!(player.focused().contains("The frog next door"));
    let below_button = player.place_of("Lessons").y - player.place_of("Go to lessons").y;
    assert!((0.0..100.0).contains(&below_button), "{below_button}");
}
