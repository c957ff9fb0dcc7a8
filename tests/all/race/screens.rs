//! The Race in the window.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use mosca::testing::{
    Direction, Gear, Launch, Menu, Record, Risk, Screen, Source, Status,
    cave::MapRoom,
    prose,
    race::{Action, Build, ChipFigure, Position, Race, Records, RivalKind, Scene},
};
use serde_json::json;

use super::players::*;
use crate::support::{
    headless::{ARROWS, Player},
    *,
};

/// Starts the game on a save that holds `run`, and continues it.
pub fn resume(sandbox: &Sandbox, run: &Run) -> Player {
    let saved = json!({"played": 1, "source": Source::Race, "game": Record::of(run)});
    sandbox.write("data/games/race-1.json", json!({"version": 3, "race": saved}).to_string());
    let mut player = Player::start(sandbox);
    player.click("Continue");
    player.frames(4);
    if run.position().scene() == Scene::Reward {
        player.until_menu(Menu::Debrief);
        player.click("To the rewards");
    }
    if player.menu() == Menu::Tale {
        player.take_a_look();
        player.click("Onward");
    }
    assert_eq!(player.game::<Race>().position(), run.position());
    player
}

/// Asks for a hint, and follows it with the keys that it points to. Then goes on from any card.
fn follow_hint(player: &mut Player) {
    let (turn, scene) = (player.game::<Race>().turn(), player.game::<Race>().position().scene());
    player.hint_until("Best to");
    let words = player.texts().into_iter().find(|text| text.0.starts_with("Best to")).unwrap().0;
    let heading = words.split('.').next().unwrap().rsplit(' ').next().unwrap();
    let is_meant = |&way: &Direction| [way.id(), &Gear::Clover.heading(way).to_string()].contains(&heading);
    let arrow = Direction::ALL.into_iter().find(is_meant).filter(|_| scene == Scene::Board);
    player.tap(&[arrow.map_or(Enter, |way| ARROWS[way as usize])]);
    player.until("the turn", |player| player.game::<Race>().turn() > turn);
    player.frames(3);
    let position = player.game::<Race>().position();
    if scene == Scene::Board && position.board().is_none() && position.ending.is_none() {
        player.until_menu(Menu::Debrief);
        player.tap(&[Enter]);
        player.frames(3);
    }
    if player.menu() == Menu::Tale {
        player.take_a_look();
        player.click("Onward");
    }
}

pub fn fatal_way(position: &Position) -> Option<Direction> {
    let here = position.board().filter(|_| !position.standing.kit.has(Gear::Thimble))?;
    Direction::ALL.into_iter().find(|&way| Risk::of(&here.board, &here.position, way).is_certain())
}

#[test]
fn a_first_race_is_won_by_keys_as_in_the_terminal_and_opens_the_next_rank() {
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &start(2, 1));
    assert!(player.shows("Tonight Vesper"));
    while player.game::<Race>().status() == Status::Playing {
        follow_hint(&mut player);
    }
    assert_eq!(player.game::<Race>().position(), hints_until(start(2, 1), |_| false).position());
    player.until_menu(Menu::Result);
    player.until_shown("You began with");
    assert!(player.shows("You win!") && !player.shows("No hints"));
    assert!(player.count_pictures("story/race-won") == 1 && player.shows("Unlocked: Barb"));
    player.tap(&[KeyO]);
    player.until_shown("No decision cost you");
    player.tap(&[ArrowRight, ArrowLeft, Escape]);
    player.until_menu(Menu::Result);
    player.tap(&[Escape]);
    assert!(player.screen() == Screen::Races && player.shows("1 won, 0 lost") && player.shows("0 without hints"));
    player.click("4 Ranger");
    assert!(player.screen() == Screen::Races && player.shows("Win as Pilot"));
    assert!(player.shows("on full hearts, at rank 3"));
    ["Barb", "Filch", "2 Pilot"].into_iter().for_each(|words| player.click(words));
    let course = player.game::<Race>().setup();
    assert_eq!((course.rank, course.lineup.rival), (rank(2), RivalKind::Barb));
}

#[test]
fn a_click_on_a_planet_travels_and_one_on_a_far_site_only_looks() {
    let sandbox = Sandbox::new();
    let mut player = on_seed(&sandbox, 1);
    let far = chip(&mut player, 3);
    player.click_at(far);
    assert!(player.game::<Race>().turn() == 0 && player.shows("Fly 1 day"));
    let globe = player.globe(3);
    player.click_at(globe);
    player.until("the flight", |player| player.game::<Race>().position().standing.mosca.planet == 3);
    player.frames(120);
    assert!(player.game::<Race>().position().day == 3 && player.shows("Day 3"));
    player.tap(&[KeyZ, KeyR]);
    assert!(player.game::<Race>().turn() == 2 && player.shows("cannot be restarted"));
}

#[test]
fn gear_takes_its_key_and_a_direction_and_shows_its_risks_first() {
    let usable = |position: &Position| {
        let here = position.board()?;
        here.position
            .moves(&here.board)
            .into_iter()
            .find(|&chosen| chosen.gear().is_some() && Risk::of(&here.board, &here.position, chosen).is_none())
    };
    let (sandbox, run) = (Sandbox::new(), first_run_with(|position| usable(position).is_some()));
    let (mut player, chosen) = (resume(&sandbox, &run), usable(run.position()).unwrap());
    let key = if run.position().standing.kit.pockets[0] == chosen.gear() { Digit1 } else { Digit2 };
    let here = run.position().board().unwrap();
    let landings = here.position.moves(&here.board).into_iter().filter(|other| other.gear() == chosen.gear()).count();
    let bumps = Direction::ALL.into_iter().filter(|&way| here.position.flight(&here.board, way).bumped).count();
    let steps_and_a_wait = 4 - bumps + bumps.min(1);
    let marks = |player: &mut Player| {
        ["fx/safe", "fx/odds", "fx/doom"].map(|art| player.count_pictures(art)).iter().sum::<usize>()
    };
    player.tap(&[key]);
    // The guide may show a tick of its own.
    assert!((landings..=landings + 1).contains(&marks(&mut player)) && player.shows("Choose where to land"));
    player.tap(&[key]);
    assert!(marks(&mut player) >= steps_and_a_wait && player.game::<Race>().turn() == run.turn());
    player.tap(&[key, ARROWS[chosen.direction() as usize]]);
    assert_eq!(player.game::<Race>().actions().next_back(), Some(&Action::Fly(chosen)));
}

#[test]
fn being_eaten_says_what_was_better_and_shows_it() {
    let (sandbox, run) = (Sandbox::new(), first_run_with(|position| fatal_way(position).is_some()));
    let (mut player, key) = (resume(&sandbox, &run), ARROWS[fatal_way(run.position()).unwrap() as usize]);
    player.tap(&[key]);
    assert!(player.game::<Race>().turn() == run.turn() && player.shows("Press again"));
    player.tap(&[key, ArrowRight, ArrowLeft]);
    player.until_menu(Menu::Debrief);
    player.until_shown("It was better to");
    assert_eq!(player.game::<Race>().turn(), run.turn() + 1);
    player.click("Show me");
    player.until_shown("took your chance");
    player.tap(&[Escape]);
    player.click("To the map");
    assert!(
        player.shows("Tonight Vesper")
            && player.count_pictures("race/heart-empty") == 4 - usize::from(run.position().standing.hearts)
    );
}

#[test]
fn only_the_first_attempt_at_todays_race_counts() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    for flights in [1, 2] {
        ["Today", "Today's race"].into_iter().for_each(|words| player.click(words));
        player.frames(4);
        if flights == 1 {
            player.take_a_look();
            player.click("Onward");
        }
        player.tap(&vec![ArrowRight; 2 * flights]);
        player.tap(&[Escape]);
        ["Give up this race", "Give up"].into_iter().for_each(|words| player.click(words));
        player.until_menu(Menu::Result);
        player.tap(&[Escape]);
        assert!(player.shows("in 2 days.") && player.shows("Won 0 of 1 day"));
        player.tap(&[Escape]);
    }
    assert_eq!(player.app.world().resource::<Records>().at(rank(2)).lost, 0);
}

#[test]
fn a_race_that_is_left_is_taken_up_again_and_not_drawn_anew() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Race");
    player.until_shown("Gear works once on every board");
    player.take_a_look();
    player.tap(&[Enter, ArrowRight, ArrowRight]);
    assert_eq!(player.game::<Race>().turn(), 1);
    let left = player.game::<Race>().position().clone();
    let course = player.game::<Race>().setup().clone();
    drop(player);
    let mut player = Player::start(&sandbox);
    player.click("Race");
    assert_eq!((player.game::<Race>().setup(), player.game::<Race>().position()), (&course, &left));
}

#[test]
fn the_saved_race_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("data/games/race-1.json", std::fs::read(project("tests/saves/v3-race/race.json")).unwrap());
    sandbox.write("data/save.json", std::fs::read(project("tests/saves/v3-race/save.json")).unwrap());
    let mut player = Player::start(&sandbox);
    player.click("Continue");
    assert!(player.game::<Race>().turn() > 20 && !player.game::<Race>().position().standing.kit.is_empty());
    assert_eq!(player.app.world().resource::<Records>().highest_open(), rank(2));
}

#[test]
fn a_first_click_on_a_site_here_looks_and_a_second_lands() {
    let sandbox = Sandbox::new();
    let mut player = on_seed(&sandbox, 4);
    let [first, last] = [0, 2].map(|site| chip(&mut player, site));
    for (site, words) in [(first, "Take one"), (last, "Artifact"), (first, "Take one")] {
        player.click_at(site);
        assert!(player.game::<Race>().turn() == 0 && player.shows(words) && player.shows("Press again to land"));
    }
    player.click_at(first);
    assert_eq!(player.game::<Race>().position().scene(), Scene::Board);
}

/// A first race, once every chip has its chance.
fn on_seed(sandbox: &Sandbox, seed: u64) -> Player {
    let mut player = Player::launch(sandbox, Launch { seed: Some(seed), ..default() });
    player.click("Race");
    until_scouted(&mut player);
    player
}

fn until_scouted(player: &mut Player) {
    player.until("the chips' chances", |player| !chips(player).is_empty() && !player.shows("…"));
}

/// The figure of each chip that has one, in the order of the sites.
fn chips(player: &mut Player) -> Vec<(String, Rect)> {
    let mut figures = player.app.world_mut().query::<(Entity, &ChipFigure, &Text)>();
    let mut figures: Vec<_> = figures.iter(player.app.world()).filter(|(.., text)| !text.is_empty()).collect();
    figures.sort_by_key(|figure| figure.1.0);
    figures.into_iter().map(|(node, _, text)| (text.0.clone(), player.place(node))).collect()
}

fn chip(player: &mut Player, site: usize) -> Vec2 {
    chips(player)[site].1.center()
}

/// What the chips of some sites must say, with a build.
fn exact_figures(run: &Run, sites: impl Iterator<Item = usize>, build: Build) -> Vec<String> {
    let (course, standing) = (run.setup(), run.position().standing);
    let outlook = |site: usize| course.sites[site].outlook(standing.terms_with(course, site, build), &false.into());
    sites.filter_map(outlook).map(|outlook| prose::percent(outlook.home)).collect()
}

fn figures(player: &mut Player) -> Vec<String> {
    until_scouted(player);
    chips(player).into_iter().map(|chip| chip.0).filter(|words| words != "Gear").collect()
}

#[test]
fn the_chip_the_card_and_the_first_turn_have_one_chance() {
    let is_a_gamble = |run: &Run| (0.6..0.95).contains(&run.setup().sites[0].promise().unwrap().bare);
    let (sandbox, run) = (Sandbox::new(), (0..).map(|seed| start(seed, 1)).find(is_a_gamble).unwrap());
    let (mut player, exact) =
        (on_seed(&sandbox, run.seed()), exact_figures(&run, run.position().standing.open.iter(), Build::default()));
    assert_eq!(figures(&mut player), exact);
    let times = |player: &mut Player| player.texts().iter().filter(|text| text.0 == exact[0]).count();
    assert_eq!(times(&mut player), 1 + exact.iter().filter(|&figure| *figure == exact[0]).count());
    assert!(!player.shows("~"));
    player.tap(&[Enter]);
    player.until("the outlook", |player| player.shows("From here") && times(player) == 1);
}

#[test]
fn a_reward_shows_what_it_would_change_and_a_finger_looks_before_it_takes() {
    let (sandbox, run) = (Sandbox::new(), first_run_with(|position| position.scene() == Scene::Reward));
    let (mut player, standing) = (resume(&sandbox, &run), run.position().standing);
    let takings = standing.takings(run.setup());
    for (_, after) in &takings {
        assert_eq!(
            figures(&mut player),
            exact_figures(&run, standing.boards_ahead(run.setup()).into_iter(), after.build())
        );
        player.tap(&[ArrowRight]);
    }
    assert_eq!(player.focused().trim(), "Leave");
    let take = player.texts().into_iter().find(|text| text.0 == "Take").unwrap().1.center();
    player.touch_at(take);
    assert!(player.game::<Race>().turn() == run.turn() && player.shows("Press again to choose"));
    player.touch_at(take);
    assert!(takings.iter().any(|taking| taking.1 == player.game::<Race>().position().standing));
}

#[test]
fn at_a_fork_a_pad_looks_first_and_flies_to_what_it_looks_at() {
    let sandbox = Sandbox::new();
    let mut player = on_seed(&sandbox, 1);
    player.pad(&[GamepadButton::DPadRight]);
    assert!(player.game::<Race>().turn() == 0 && player.shows("press again to fly"));
    player.pad(&[GamepadButton::DPadDown; 3]);
    player.pad(&[GamepadButton::DPadRight]);
    assert_eq!(player.game::<Race>().position().standing.mosca.planet, 2);
}

#[test]
fn a_click_on_a_room_of_a_caves_map_walks_there() {
    let (sandbox, run) = (Sandbox::new(), first_run_with(|position| position.cave().is_some()));
    let mut player = resume(&sandbox, &run);
    let here = run.position().cave().unwrap();
    let mut rooms: Vec<_> = here.cave.rooms[here.cave.start].exits.iter().map(|exit| exit.to).collect();
    rooms.sort_unstable();
    for (room, turns) in rooms.into_iter().zip([1, 3]) {
        let place = player.middle_of::<MapRoom>(|shown| shown.0 == room);
        player.click_at(place);
        let game = player.game::<Race>();
        assert_eq!((game.position().cave().unwrap().position.explorer.room, game.turn()), (room, run.turn() + turns));
    }
    assert!(player.shows("6 turns left"));
}

#[test]
fn drumming_on_enter_as_a_race_ends_leaves_its_result_up() {
    let whole = hints_until(start(2, 1), |_| false);
    let mut actions: Vec<_> = whole.actions().copied().collect();
    let (last, mut actions) = (actions.pop().unwrap(), actions.into_iter());
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &play(start(2, 1), |_| actions.next()));
    player.app.world_mut().trigger(mosca::testing::Order::<Race>::act(last));
    for _ in 0..8 {
        [ButtonState::Pressed, ButtonState::Released]
            .into_iter()
            .for_each(|state| player.send_key(Enter, None, state, false));
        player.frames(30);
    }
    assert_eq!((player.menu(), player.game::<Race>().status()), (Menu::Result, Status::Won));
    player.tap(&[Enter]);
    assert_eq!(player.game::<Race>().status(), Status::Playing);
}

#[test]
fn enter_on_an_emptied_planet_does_not_ask_for_a_site() {
    let is_emptied = |run: &Run| {
        let (position, standing) = (run.position(), run.position().standing);
        let is_flown_to = matches!(run.actions().next_back(), Some(Action::MoveIn | Action::MoveOut | Action::Leave));
        is_flown_to
            && position.ending.is_none()
            && run.setup().sites_on(standing.mosca.planet).all(|site| !standing.open.has(site))
    };
    let wander = |seed| {
        let mut dice = mosca::testing::Dice::new(seed, 0);
        play(start_released(seed, 2), |run| if is_emptied(run) { None } else { at_random(run, &mut dice) })
    };
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &(0..40).map(wander).find(is_emptied).unwrap());
    player.tap(&[Enter]);
    assert!(player.shows("Nothing is left here. Choose another planet.") && !player.shows("Choose a site"));
}

#[test]
fn a_showdowns_board_with_no_way_home_can_be_given_up_and_no_other_board_can() {
    let back_and_forth =
        |run: &Run| match (run.position().standing.showdown.is_begun, run.position().standing.mosca.planet) {
            (true, _) => None,
            (_, 0) => Some(Action::MoveOut),
            _ => Some(Action::MoveIn),
        };
    let (mut drawn_in, mut early) = (play(start(1, 2), back_and_forth), start(1, 2));
    for run in [&mut drawn_in, &mut early] {
        say(run, "land 1");
    }
    say(&mut early, "leave");
    assert_eq!(early.turn(), 1);
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &drawn_in);
    player.until_shown("No way home");
    player.tap(&[KeyF]);
    player.until_menu(Menu::Debrief);
    let standing = player.game::<Race>().position().standing;
    assert_eq!((standing.showdown.lost, standing.hearts), (1, 2));
}
