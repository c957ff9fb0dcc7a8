//! Par, stars, best scores and the ending.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::{cave::*, *};

use crate::support::{headless::Player, *};

/// Wins the cave on show by a shortest way, after going north and back `dawdles` times.
fn win(player: &mut Player, dawdles: usize) {
    player.tap(&[ArrowUp, ArrowDown].repeat(dawdles));
    let game = player.game::<Grue>();
    let Solvability::Solved(actions) = solve(game.setup(), game.position()) else { panic!("no solution") };
    for action in actions {
        player.app.world_mut().trigger(Order::<Grue>::act(action));
        player.frames(1);
    }
    player.until_menu(Menu::Result);
}

fn open_list(sandbox: &Sandbox) -> Player {
    let mut player = Player::start(sandbox);
    player.click("gRUe");
    player
}

/// The stars and the best score that are kept for the first cave.
fn kept(player: &Player) -> (u8, Option<u32>) {
    let (world, source) = (player.app.world(), Source::ListedCave { name: "pantry".to_owned() });
    (world.resource::<Stars>().of(&source), world.resource::<FewestTurns>().of(&source))
}

fn assert_fits(player: &mut Player) {
    for (size, percent) in [(vec2(1280., 720.), 150), (vec2(800., 600.), 100), (vec2(1280., 720.), 100)] {
        player.scale_to(size, percent);
        assert_eq!(player.cut_off_texts(), [""; 0], "at {size}, {percent}%");
    }
}

#[test]
fn a_star_goes_at_par_and_another_at_half_as_many_again() {
    assert_eq!([9, 10, 14, 15].map(|turns| Par(9).stars(turns)), [3, 2, 2, 1]);
}

#[test]
fn stars_agree_with_the_verdict_and_the_best_score_is_kept() {
    let sandbox = Sandbox::new();
    let mut player = open_list(&sandbox);
    assert!(player.shows("Par 10") && !player.shows("Best"));
    player.tap(&[Enter]);
    for (dawdles, empty_stars, verdict, best) in [
        (3, 2, "6 turns over par, and your best so far.", (1, Some(16))),
        (1, 1, "2 turns over par, and your best so far.", (2, Some(12))),
        (0, 0, "That is par.", (3, Some(10))),
        (3, 2, "6 turns over par. Your best is 10.", (3, Some(10))),
    ] {
        win(&mut player, dawdles);
        assert!(player.shows(verdict) && player.shows("Within\n15 turns"), "{verdict}");
        assert_eq!((player.count_pictures("icon/star-empty"), kept(&player)), (empty_stars, best));
        assert_fits(&mut player);
        player.tap(&[KeyR]);
    }
    drop(player);
    assert!(open_list(&sandbox).shows("Par 10 · Best 10"));
}

#[test]
fn a_cave_won_in_a_released_save_keeps_its_star_and_has_no_score() {
    let sandbox = Sandbox::new();
    sandbox.write("data/save.json", std::fs::read(project("tests/saves/v1-voyage-finished.json")).unwrap());
    let mut player = open_list(&sandbox);
    assert_eq!(kept(&player), (1, None));
    assert!(player.focused().starts_with("The doorman") && !player.shows("Best"));
}

#[test]
fn the_side_trips_lead_on_to_the_other_caves() {
    let sandbox = Sandbox::new();
    let mut player = open_list(&sandbox);
    player.click("The grue's tea party");
    win(&mut player, 0);
    player.click("Next cave");
    assert!(player.shows("7 OF 17") && player.shows("Last one out"));
}

#[test]
fn the_last_cave_has_an_ending_which_the_list_then_offers() {
    let sandbox = Sandbox::new();
    let mut player = open_list(&sandbox);
    assert!(!player.shows("The ending"));
    player.tap(&[Tab; 16]);
    player.tap(&[Enter]);
    win(&mut player, 0);
    player.tap(&[Enter]);
    player.until_menu(Menu::CaveEnding);
    assert!(player.shows("its first sunrise") && player.count_pictures("story/grue-birthday") == 1);
    assert_fits(&mut player);
    player.tap(&[Enter]);
    assert_eq!((player.screen(), player.menu()), (Screen::Caves, Menu::None));
    assert_fits(&mut player);
    player.click("The ending");
    assert!(player.shows("its first sunrise"));
    player.pad(&[GamepadButton::East]);
    assert_eq!((player.screen(), player.menu()), (Screen::Caves, Menu::None));
}

#[test]
fn a_large_caves_par_comes_while_she_keeps_moving_and_no_search_is_spent_on_her_past() {
    let (sandbox, cave) = (Sandbox::new(), load::<Cave>("tests/cases/faults/sixteen-rooms.toml"));
    let mut player = Player::open(&sandbox, "c.toml", cave.text());
    player.until("the par", |player| {
        player.tap(&[ArrowUp, ArrowDown]);
        player.shows("Par 36")
    });
    player.hint_until("1 of 3");
    let analysis = |player: &Player| player.app.world().resource::<Analysis<Grue>>().so_far().cloned();
    player.until("the solver", |player| player.app.world().resource::<Analysis<Grue>>().is_current());
    assert!(player.game::<Grue>().turn() >= 2 && analysis(&player).unwrap().turns.is_empty());
}
