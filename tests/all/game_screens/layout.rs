//! Every game's screen, at every interface scale.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::*;

use super::{
    cave::{PANTRY, SIX},
    places, scale,
    space::{open, search_to_the_end},
};
use crate::{
    meadow::trap::{DEAD_END, shut_in},
    race::{
        players::{act, first_run_with, start},
        screens::resume,
    },
    space::rules::SOL,
    support::{headless::Player, *},
};

const SIZES: [(Vec2, u8); 5] = [
    (Vec2::new(1280.0, 720.0), 150),
    (Vec2::new(1280.0, 720.0), 120),
    (Vec2::new(800.0, 600.0), 150),
    (Vec2::new(800.0, 600.0), 100),
    (Vec2::new(1280.0, 720.0), 100),
];

/// Fails if, at any size, a text is cut off, lies on another, crosses a panel's edge or needs scrolling to.
#[track_caller]
fn assert_fits(player: &mut Player) {
    let mut faults = Vec::new();
    for (window, percent) in SIZES {
        scale(player, window, percent);
        let mut fault = |what: String| faults.push(format!("{window} at {percent}%: {what}"));
        player.cut_off_texts().into_iter().for_each(|text| fault(format!("{text:?} is cut off")));
        // Layout rounds to whole pixels.
        let texts: Vec<_> = player.texts().into_iter().map(|(words, place)| (words, place.inflate(-1.5))).collect();
        let panels = places(player, |_: &BoxShadow| true);
        for (index, (words, place)) in texts.iter().enumerate().filter(|(_, text)| !text.0.is_empty()) {
            let meets = |other: &Rect| !other.intersect(*place).is_empty();
            for (other, _) in texts[..index].iter().filter(|other| !other.0.is_empty() && meets(&other.1)) {
                fault(format!("{words:?} lies on {other:?}"));
            }
            if panels.iter().any(|panel| meets(panel) && panel.union(*place) != *panel) || place.max.y > window.y {
                fault(format!("{words:?} spills"));
            }
        }
        for (index, panel) in panels.iter().enumerate() {
            let is_inside = panel.min.min_element() >= 0.0 && panel.max.cmple(window).all();
            if !is_inside || panels[..index].iter().any(|other| !other.intersect(*panel).is_empty()) {
                fault(format!("the panel at {panel:?} has no room"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_board_its_results_and_its_review_fit() {
    let sandbox = Sandbox::new();
    let heading = "A title that is very nearly forty letters\nFrogs cannot enter brambles. Spiders cannot cross water.";
    let mut player = Player::open(&sandbox, "w.txt", &format!("{heading}\n1 8\nh*s....a\n"));
    player.until_analysed();
    assert_fits(&mut player);
    player.tap(&[ArrowRight; 4]);
    player.until_analysed();
    player.until_menu(Menu::Result);
    assert_fits(&mut player);
    player.tap(&[KeyO]);
    assert!(player.shows("Back to safety"));
    assert_fits(&mut player);
}

#[test]
fn a_win_with_stars_and_a_way_onward_fits() {
    let sandbox = Sandbox::new();
    let mut player = Player::launch(&sandbox, Launch { seed: Some(1), ..default() });
    player.click("Fly Away Home");
    player.click("The frog next door");
    player.win_board();
    assert_fits(&mut player);
}

#[test]
fn a_trap_and_the_review_that_offers_it_fit() {
    let sandbox = Sandbox::new();
    let mut player = shut_in(&sandbox);
    player.tap(&[KeyO]);
    assert_fits(&mut player);
    player.tap(&[KeyO]);
    player.until_shown("eats her");
    assert_fits(&mut player);
}

#[test]
fn a_win_with_every_kind_of_help_fits() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", DEAD_END);
    player.hint_until("1 of 3");
    player.tap(&[ArrowRight, ArrowLeft, ArrowLeft, KeyZ, KeyR]);
    player.win_board();
    assert!(player.shows("1 hint, 1 undo, 1 death and 1 restart"));
    assert_fits(&mut player);
}

#[test]
fn every_page_and_card_of_a_race_fits() {
    let has_two = |position: &race::Position| position.standing.kit.pieces().count() == 2;
    for scene in [race::Scene::Map, race::Scene::Board, race::Scene::Reward] {
        let sandbox = Sandbox::new();
        let mut player = resume(&sandbox, &first_run_with(|position| has_two(position) && position.scene() == scene));
        // A planet's rule is told in a toast, which is meant to lie over the heading.
        player.app.world_mut().trigger(DismissToast);
        player.hint_until("Best to");
        // On the map, this looks at each site and planet in turn.
        for _ in 0..if scene == race::Scene::Map { 5 } else { 1 } {
            player.until("the chances", |player| !player.shows("Working"));
            assert_fits(&mut player);
            player.tap(&[Tab]);
        }
    }
    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &first_run_with(|position| position.scene() == race::Scene::Cave));
    assert_fits(&mut player);

    let sandbox = Sandbox::new();
    let mut player = resume(&sandbox, &first_run_with(|position| position.scene() == race::Scene::Board));
    while player.game::<race::Race>().position().board().is_some() {
        player.tap(&[ArrowUp]);
    }
    player.until_menu(Menu::Debrief);
    player.until("the lesson", |player| !player.shows("Working"));
    assert_fits(&mut player);

    // The last move of a win is made by its hint, so that the result has every line.
    let won = first_run_with(|position| position.ending == Some(race::Ending::Won));
    let (sandbox, mut all_but_one) = (Sandbox::new(), start(won.seed(), 2));
    won.actions().take(won.turn() as usize - 1).for_each(|&action| _ = act(&mut all_but_one, action));
    let mut player = resume(&sandbox, &all_but_one);
    player.hint_until("Best to");
    player.app.world_mut().trigger(Order::<race::Race>::act(*won.actions().next_back().unwrap()));
    player.until_menu(Menu::Result);
    player.until_shown("You began with");
    assert_fits(&mut player);
    player.tap(&[KeyO]);
    player.until_menu(Menu::Review);
    // Beside the card a map may scroll, and what has scrolled away would count as lying under it.
    while player.shows("Tonight") {
        player.tap(&[ArrowRight]);
    }
    assert_fits(&mut player);
    player.tap(&[Escape]);
    player.tap(&[Escape]);
    assert!(player.screen() == Screen::Races && player.cut_off_texts().is_empty());
}

#[test]
fn the_hangar_fits_with_each_system() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    player.click("Space game");
    for system in ["Sol", "The Orchard", "The Kettle"] {
        assert_fits(&mut player);
        player.click(system);
    }
}

#[test]
fn a_space_game_and_its_result_fit() {
    for expedition in [true, false] {
        let sandbox = Sandbox::new();
        let mut player = open(&sandbox, SOL, expedition);
        player.until("the toast to go", |player| !player.shows("Taken as a title"));
        assert_fits(&mut player);
        player.tap(&[KeyH]);
        player.until_shown("Hint: ");
        assert_fits(&mut player);
        search_to_the_end(&mut player);
        player.until("the verdict", |player| !player.shows("Working out"));
        assert_fits(&mut player);
        player.tap(&[KeyO]);
        player.until_shown("The rolls were");
        assert_fits(&mut player);
        player.tap(&[Escape]);
        player.tap(&[Escape]);
        assert_eq!(player.screen(), Screen::Hangar);
        assert_fits(&mut player);
    }
}

#[test]
fn long_names_fit_a_space_game() {
    let sandbox = Sandbox::new();
    let mut options = space::SpaceOptions { expedition: true, ..default() };
    options.player.name = "The Wandering Bluebottle".to_owned();
    let system = sandbox.write("s.txt", "A planet with a long name 0.123 1234.5\nAnother one like it 0.5 10\n");
    let launch = Launch { file: Some(system), seed: Some(1), options: Some(options), ..default() };
    let mut player = Player::launch(&sandbox, launch);
    player.tap(&[Tab, Tab]);
    assert!(player.shows("Another one") && player.shows("1 turn away"));
    assert_fits(&mut player);
    search_to_the_end(&mut player);
    assert_fits(&mut player);
}

#[test]
fn a_wordy_cave_fits() {
    let sandbox = Sandbox::new();
    let text = PANTRY
        .replace("The pantry", "The pantry at the very end of the passage")
        .replace("multi-colored pen", "multi-colored propelling pencil")
        .replace("Two treasures, two pockets.", &"Two treasures, and two pockets. ".repeat(6));
    let mut player = Player::open(&sandbox, "a cave with a long file name.toml", &text);
    player.tap(&[ArrowUp]);
    assert_fits(&mut player);
    player.tap(&[Space, Space]);
    assert_fits(&mut player);
}

#[test]
fn a_cave_and_its_results_fit() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", PANTRY);
    assert_fits(&mut player);
    player.tap(&[ArrowUp, Space, Space]);
    assert_fits(&mut player);
    player.win_cave();
    assert_fits(&mut player);

    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "c.toml", &SIX.replace("description = \"Big.\"", "plate = 56"));
    player.tap(&[ArrowUp]);
    assert_fits(&mut player);
    player.tap(&[Space, ArrowRight, ArrowRight]);
    player.until_menu(Menu::Result);
    assert_fits(&mut player);
}
