//! Streaks across midnight.

use bevy::prelude::KeyCode::*;
use jiff::{civil::date, tz::TimeZone};
use mosca::testing::{race::Race, *};

use crate::support::{headless::Player, *};

/// Turns the date to Monday 10 May 2027, or to the day after.
fn turn_to(player: &mut Player, day: u8) {
    player.app.insert_resource(match day {
        10 => Clock(|| date(2027, 5, 10).to_zoned(TimeZone::UTC).unwrap()),
        _ => Clock(|| date(2027, 5, 11).to_zoned(TimeZone::UTC).unwrap()),
    });
    player.frames(3);
}

fn start_on(sandbox: &Sandbox, day: u8) -> Player {
    let mut player = Player::start(sandbox);
    turn_to(&mut player, day);
    player
}

fn open_mondays_board(player: &mut Player) {
    ["Today", "10"].into_iter().for_each(|words| player.click(words));
    player.until("the board", |player| player.screen() == Screen::Meadow);
    player.settle();
}

fn has_a_streak(sandbox: &Sandbox) -> bool {
    let mut player = start_on(sandbox, 11);
    player.click("Today");
    player.shows("Board: 1 day in a row")
}

#[test]
fn a_day_that_was_won_on_time_stays_so() {
    let sandbox = Sandbox::new();
    let (mut older, mut player) = (start_on(&sandbox, 10), start_on(&sandbox, 10));
    open_mondays_board(&mut player);
    player.win_board();
    drop(player);
    turn_to(&mut older, 11);
    open_mondays_board(&mut older);
    older.win_board();
    drop(older);
    assert!(has_a_streak(&sandbox));
}

#[test]
fn a_game_begun_on_its_day_counts_for_it() {
    let sandbox = Sandbox::new();
    open_mondays_board(&mut start_on(&sandbox, 10));
    let mut player = start_on(&sandbox, 11);
    player.click("Continue");
    player.win_board();
    drop(player);
    assert!(has_a_streak(&sandbox));
}

#[test]
fn the_window_offers_yesterdays_unfinished_race() {
    let sandbox = Sandbox::new();
    let mut player = start_on(&sandbox, 10);
    ["Today", "Today's race"].into_iter().for_each(|words| player.click(words));
    player.until_menu(Menu::Tale);
    player.take_a_look();
    player.tap(&[Enter, ArrowRight, ArrowRight]);
    turn_to(&mut player, 11);
    player.tap(&[Escape]);
    ["Leave", "Finish the race of 10 May"].into_iter().for_each(|words| player.click(words));
    assert_eq!(player.game::<Race>().turn(), 1);
}

#[cfg(unix)]
#[test]
fn the_terminal_reaches_yesterdays_race_and_can_give_it_up() {
    let sandbox = Sandbox::new();
    let typist = |zone, lines| Typist::of(sandbox.command("text --json").env("TZ", zone), lines);
    typist("<-12>12", &["today", "today's race", "moveout"]);
    let mut next_day = typist("<+12>-12", &["today", "the race of"]);
    assert_eq!(next_day.line["turn"], 1);
    next_day.say("give up");
    assert_eq!(next_day.line["status"], "lost");
    next_day.say("back");
    assert!(next_day.line["message"].as_str().unwrap().contains("Today's race: 1 day in a row"));
}
