//! The Race in the window.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use mosca::testing::{
    Direction, Gear, Launch, Menu, Record, Risk, Screen, Source, Status,
    race::{Action, Position, Race, Records, Scene},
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
    assert_eq!(player.game::<Race>().position(), run.position());
    player
}

/// Asks for a hint, and follows it with the keys that it points to. Then goes on from any card.
fn follow_hint(player: &mut Player) {
    let (turn, scene) = (player.game::<Race>().turn(), player.game::<Race>().position().scene());
    player.hint_until("Best to");
    let words = player.texts().into_iter().find(|text| text.0.starts_with("Best to")).unwrap().0;
    let heading = words.split('.').next().unwrap().rsplit(' ').next().unwrap();
    let is_meant = |&way: &Direction| [way.id(), Gear::Clover.heading(way)].contains(&heading);
    let arrow = Direction::ALL.into_iter().find(is_meant).filter(|_| scene == Scene::Board);
    player.tap(&[arrow.map_or(Enter, |way| ARROWS[way as usize])]);
    player.until("the turn", |player| player.game::<Race>().turn() > turn);
    player.frames(3);
    let position = player.game::<Race>().position();
    if scene == Scene::Board && position.scene() == Scene::Map && position.ending.is_none() {
        player.until_menu(Menu::Debrief);
        player.tap(&[Enter]);
    }
}

fn fatal_way(position: &Position) -> Option<Direction> {
    let here = position.board().filter(|_| !position.standing.kit.has(Gear::Thimble))?;
    Direction::ALL.into_iter().find(|&way| Risk::of(&here.board, &here.position, way).is_certain())
}

#[test]
fn a_first_race_is_won_by_keys_as_in_the_terminal_and_opens_the_next_rank() {
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &start(2, 1));
    assert!(player.shows("first ship to five wins") && player.shows("Tonight the rival"));
    while player.game::<Race>().status() == Status::Playing {
        follow_hint(&mut player);
    }
    assert_eq!(player.game::<Race>().position(), hints_until(start(2, 1), |_| false).position());
    player.until_menu(Menu::Result);
    player.until_shown("You began with");
    assert!(player.shows("You win!") && !player.shows("No hints"));
    player.tap(&[KeyO]);
    player.until_shown("What mattered most");
    player.tap(&[ArrowRight, ArrowLeft, Escape]);
    player.until_menu(Menu::Result);
    player.tap(&[Escape]);
    assert!(player.screen() == Screen::Races && player.shows("1 won, 0 lost") && player.shows("0 without hints"));
    player.click("4 Ranger");
    assert!(player.screen() == Screen::Races && player.shows("Win as Pilot"));
    player.click("2 Pilot");
    assert_eq!(player.game::<Race>().setup().rank, rank(2));
}

#[test]
fn a_click_on_a_planet_travels_and_one_on_a_far_site_only_looks() {
    let sandbox = Sandbox::new();
    let mut player = Player::launch(&sandbox, Launch { seed: Some(1), ..default() });
    player.click("Race");
    player.click("Sure");
    player.until_shown("With best play");
    assert!(player.game::<Race>().turn() == 0 && player.shows("turns of daylight") && player.shows("100%"));
    let globe = player.globe(2);
    player.click_at(globe);
    player.until("the flight", |player| player.game::<Race>().position().standing.mosca.planet == 2);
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
        player.shows("Tonight the rival")
            && player.count_pictures("race/heart-empty") == 4 - usize::from(run.position().standing.hearts)
    );
}

#[test]
fn only_the_first_attempt_at_todays_race_counts() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    for flights in [1, 2] {
        ["Today", "Today's race"].into_iter().for_each(|words| player.click(words));
        player.tap(&vec![ArrowRight; flights]);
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
    player.tap(&[ArrowRight]);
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
    let mut player = on_seed_4(&sandbox);
    // The panel below has the same figure as the button.
    let gamble = player.texts().into_iter().find(|text| text.0 == "88%").unwrap().1.center();
    let cave = gamble + Vec2::X * 55.0;
    for (site, words) in [(gamble, "Gamble on Mercury"), (cave, "Cave on Mercury"), (gamble, "Gamble on Mercury")] {
        player.click_at(site);
        assert!(player.game::<Race>().turn() == 0 && player.shows(words) && player.shows("Press again to land"));
    }
    player.click_at(gamble);
    assert_eq!(player.game::<Race>().position().scene(), Scene::Board);
}

/// A race whose first planet has a gamble that gets home seven times in eight, and then a cave.
fn on_seed_4(sandbox: &Sandbox) -> Player {
    let mut player = Player::launch(sandbox, Launch { seed: Some(4), ..default() });
    player.click("Race");
    player.until_shown("With best play");
    player
}

#[test]
fn a_sites_three_figures_add_up_on_the_map_and_on_its_board() {
    let sandbox = Sandbox::new();
    let mut player = on_seed_4(&sandbox);
    assert!(player.shows("88%") && player.shows("12%") && !player.shows("13%"));
    player.tap(&[Enter]);
    player.until("the outlook", |player| player.shows("From here") && player.shows("88%"));
    assert!(player.shows("12%") && !player.shows("13%"));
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
        play(start(seed, 2), |run| if is_emptied(run) { None } else { at_random(run, &mut dice) })
    };
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &(0..40).map(wander).find(is_emptied).unwrap());
    player.tap(&[Enter]);
    assert!(player.shows("Nothing is left here. Choose another planet.") && !player.shows("Choose a site"));
}
