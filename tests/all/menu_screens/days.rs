//! The calendar as the days go by, and the boards that are made for it and for Endless.

use bevy::prelude::{KeyCode::*, *};
use jiff::{
    Zoned,
    civil::{Date, date},
    tz::TimeZone,
};
use mosca::testing::*;

use super::pictures;
use crate::support::{headless::Player, *};

/// A Monday, whose board is quick to make, and the last day of its month.
const EVE: Date = date(2027, 5, 31);

fn before_midnight() -> Zoned {
    EVE.at(23, 59, 59, 0).to_zoned(TimeZone::UTC).unwrap()
}

fn after_midnight() -> Zoned {
    EVE.tomorrow().unwrap().to_zoned(TimeZone::UTC).unwrap()
}

fn set_clock(player: &mut Player, now: fn() -> Zoned) {
    player.app.insert_resource(Clock(now));
    player.frames(3);
}

fn at_the_calendar(sandbox: &Sandbox) -> Player {
    let mut player = Player::start(sandbox);
    set_clock(&mut player, before_midnight);
    player.click("Today");
    player
}

fn until_playing(player: &mut Player) -> Source {
    player.until("the board", |player| player.screen() == Screen::Meadow);
    player.settle();
    player.app.world().resource::<Source>().clone()
}

#[test]
fn the_calendar_left_open_past_midnight_offers_the_new_day() {
    let sandbox = Sandbox::new();
    let mut player = at_the_calendar(&sandbox);
    assert!(player.shows("May 2027") && player.focused() == "31 Today ");
    set_clock(&mut player, after_midnight);
    assert!(player.shows("June 2027") && player.focused() == "1 Today ");
    player.tap(&[Enter]);
    assert_eq!(until_playing(&mut player), Source::Daily { day: date(2027, 6, 1) });
}

#[test]
fn a_board_chosen_before_midnight_counts_for_its_own_day() {
    let sandbox = Sandbox::new();
    let mut player = at_the_calendar(&sandbox);
    player.tap(&[Enter]);
    set_clock(&mut player, after_midnight);
    assert_eq!(until_playing(&mut player), Source::Daily { day: EVE });
    player.win_board();
    let stars = |day| player.app.world().resource::<Stars>().of(&Source::Daily { day });
    assert!(stars(EVE) > 0 && stars(date(2027, 6, 1)) == 0);
}

#[test]
fn stars_stand_out_from_todays_square() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", r#"{"version": 1, "stars": {"daily/2027-05-31": 2, "daily/2027-05-30": 3}}"#);
    let mut player = at_the_calendar(&sandbox);
    let stars = pictures(&mut player, |art| art == "icon/star");
    assert_eq!(stars.len(), 5);
    for star in stars {
        let ground = player
            .holders(star)
            .find_map(|node| player.app.world().get::<BackgroundColor>(node).filter(|fill| fill.0.alpha() > 0.0));
        let contrast = (Tone::Amber.color(false).luminance() + 0.05) / (ground.unwrap().0.luminance() + 0.05);
        assert!(contrast > 4.5, "{contrast}");
    }
}

#[test]
fn a_board_being_made_is_given_up_on_leaving_for_the_title() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", r#"{"version": 1, "endless": {"difficulty": "hard", "seed": "5"}}"#);
    let mut player = Player::start(&sandbox);
    // A Sunday, whose board is slow to make.
    set_clock(&mut player, || date(2027, 5, 30).to_zoned(TimeZone::UTC).unwrap());
    for door in [Screen::Daily, Screen::Endless] {
        player.app.world_mut().resource_mut::<NextState<Screen>>().set(door);
        player.settle();
        let maker = player.app.world().resource::<BoardMaker>();
        assert!(maker.is_working() || maker.is_ready(), "{door:?}");
        player.tap(&[Escape]);
        assert_eq!(player.screen(), Screen::Title);
        assert!(!player.app.world().resource::<BoardMaker>().is_working(), "{door:?}");
    }
}

fn maker(player: &Player) -> &BoardMaker {
    player.app.world().resource()
}

#[test]
fn todays_board_is_made_at_leisure_and_never_beside_a_solver() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "lane.txt", "1 3\ns.h\n");
    set_clock(&mut player, before_midnight);
    player.app.insert_resource(Settled);
    player.until_asleep();
    assert!(!maker(&player).is_working() && !maker(&player).has(pattern_of(EVE)));

    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    set_clock(&mut player, before_midnight);
    assert!(!maker(&player).is_working() && !maker(&player).has(pattern_of(EVE)));
    player.app.insert_resource(Settled);
    player.until("today's board", |player| maker(player).has(pattern_of(EVE)));
    player.until_asleep();
    player.click("Today");
    assert!(maker(&player).is_ready());
}

#[test]
fn the_next_endless_board_is_made_once_this_one_is_solved() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", r#"{"version": 1, "endless": {"difficulty": "easy", "seed": "0"}}"#);
    let mut player = Player::start(&sandbox);
    player.click("Endless");
    until_playing(&mut player);
    player.until("the next board", |player| {
        let is_solved = player.app.world().get_resource::<Analysis<Meadow>>().is_some_and(|it| it.so_far().is_some());
        assert!(is_solved || !maker(player).is_working());
        maker(player).has(Pattern { level: Level::Easy, seed: 1 })
    });
}

#[test]
fn an_unfinished_endless_game_keeps_a_board_that_its_seed_no_longer_gives() {
    let sandbox = Sandbox::new();
    let (setup, source) =
        (world("##f%s. .#%f%. .h.##% .....%"), Source::Endless { difficulty: Level::Hard, seed: 78_780_350 });
    let mut player = Player::start(&sandbox);
    player.app.world_mut().trigger(Begin::<Meadow> { setup: setup.clone(), source: source.clone() });
    until_playing(&mut player);
    player.tap(&[ArrowRight]);
    drop(player);
    let mut player = Player::start(&sandbox);
    player.click("Continue");
    assert_eq!(until_playing(&mut player), source);
    assert_eq!((player.game::<Meadow>().setup().grid(), player.game::<Meadow>().turn()), (setup.grid(), 1));
}

#[test]
fn the_calendar_heads_sunday_as_expert_in_every_month() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    set_clock(&mut player, || date(2027, 2, 1).to_zoned(TimeZone::UTC).unwrap());
    player.click("Today");
    assert!(player.shows("Sun · expert") && player.shows("Mon · easy"));
    player.click("Earlier");
    assert!(player.shows("Sun · expert") && !player.shows("Sun · hard"));
}
