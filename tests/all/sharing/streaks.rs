//! Coming back: the days' streaks and results, and Endless's tally.

use bevy::prelude::KeyCode::*;
use jiff::{civil::date, tz::TimeZone};
use mosca::testing::*;
use serde_json::{Value, json};

use crate::support::{headless::Player, *};

/// Starts on Tuesday 11 May 2027, with these sections in the save.
fn start(sandbox: &Sandbox, mut save: Value) -> Player {
    save["version"] = json!(3);
    sandbox.write("data/save.json", save.to_string());
    let mut player = Player::start(sandbox);
    player.app.insert_resource(Clock(|| date(2027, 5, 11).to_zoned(TimeZone::UTC).unwrap()));
    player.frames(3);
    player
}

fn stars_on(days: &[u8]) -> Value {
    days.iter().map(|day| (format!("daily/2027-05-{day:02}"), json!(2))).collect()
}

fn win_the_board(player: &mut Player) {
    player.until("the board", |player| player.screen() == Screen::Meadow && player.game::<Meadow>().turn() == 0);
    player.settle();
    player.win_board();
}

#[test]
fn todays_win_extends_the_streak_and_one_press_copies_a_result_with_no_moves_in_it() {
    let sandbox = Sandbox::new();
    let mut player = start(&sandbox, json!({"stars": stars_on(&[1, 2, 3, 4, 9, 10])}));
    player.click("Today");
    assert!(player.shows("Board: 2 days in a row (best 4)") && player.shows("6 of 11 boards won, 12 stars"));
    player.tap(&[Enter]);
    win_the_board(&mut player);
    assert!(player.shows("3 days in a row"));
    player.assert_fits();
    player.tap(&[Enter]);
    let expected = format!(
        "Mosca's board, 2027-05-11 (easy)\n★★★ Home in {} turns\n3 days in a row",
        player.game::<Meadow>().turn()
    );
    assert_eq!(player.copied(), expected);
    ["Leave", "Copy result"].into_iter().for_each(|words| player.click(words));
    assert_eq!(player.copied(), expected);
    player.assert_fits();
}

#[test]
fn a_missed_day_can_be_won_later_but_mends_no_streak() {
    let sandbox = Sandbox::new();
    let mut player = start(&sandbox, json!({"stars": stars_on(&[8, 9])}));
    ["Today", "10"].into_iter().for_each(|words| player.click(words));
    win_the_board(&mut player);
    player.click("Leave");
    assert!(player.shows("Board: no streak (best 2)") && player.shows("3 of 11 boards won"));
}

#[test]
fn a_days_race_counts_once_it_is_run_to_any_end() {
    let sandbox = Sandbox::new();
    let finish = json!({"is_won": true, "days": 9, "artifacts": [5, 2], "is_helped": false});
    let mut player = start(&sandbox, json!({"races": {"days": {"2027-05-10": finish}}}));
    ["Today", "Today's race"].into_iter().for_each(|words| player.click(words));
    player.tap(&[Escape]);
    ["Give up this race", "Give up"].into_iter().for_each(|words| player.click(words));
    player.until_menu(Menu::Result);
    player.click("Copy result");
    assert_eq!(player.copied(), "Mosca's race, 2027-05-11\nLost 0–0 in 1 day\n2 days in a row");
    player.click("Leave");
    player.tap(&[Escape]);
    player.click("Today");
    assert!(player.shows("Race: 2 days in a row") && player.shows("1 of 2 races won"));
    assert_eq!(player.count_pictures("icon/trophy"), 1);
}

#[test]
fn endless_is_one_press_to_play_and_rises_after_three_wins() {
    let sandbox = Sandbox::new();
    let mut player = start(&sandbox, json!({"endless": {"seed": "10"}}));
    player.click("Endless");
    for won in 1..=3 {
        win_the_board(&mut player);
        assert!(player.shows(&format!("EASY · SEED {}", 9 + won)) && player.shows(&format!("{won} in a row")));
        // A second win of the same board counts for nothing.
        player.tap(&[KeyZ, KeyY]);
        player.until_menu(Menu::Result);
        player.assert_fits();
        player.click("Next board");
    }
    player.until_shown("MEDIUM · SEED 13");
    player.tap(&[Escape]);
    player.click("Leave");
    assert!(player.shows("3 more wins to Hard") && !player.shows("13"));
    player.assert_fits();
    player.click("Level and seed");
    player.assert_fits();
    player.tap(&[ArrowLeft, Tab]);
    player.type_in("7");
    player.tap(&[Enter]);
    player.until_shown("EASY · SEED 137");
    assert_eq!(player.app.world().resource::<EndlessRun>().won, 3);
}

#[test]
fn being_eaten_ends_an_endless_streak_and_keeps_the_best() {
    let sandbox = Sandbox::new();
    let mut player = start(&sandbox, json!({"endless": {"seed": "1", "won": 5, "streak": 4, "best_streak": 4}}));
    let source = Source::Endless { difficulty: Level::Easy, seed: 1 };
    player.app.world_mut().trigger(Begin::<Meadow> { setup: world("s.f.h"), source });
    player.frames(4);
    player.tap(&[ArrowRight, ArrowRight]);
    assert_eq!(player.app.world().resource::<EndlessRun>().tally(), "5 boards won, 0 in a row (best 4).");
}
