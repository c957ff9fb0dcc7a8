//! Fly Away Home.

use bevy::prelude::{KeyCode::*, *};
use mosca::testing::*;

use super::pixels;
use crate::support::{headless::Player, *};

#[test]
fn the_reviews_header_counter_and_words_name_one_move() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", "1 7\nhs....a\n");
    player.tap(&[ArrowRight; 4]);
    player.until_analysed();
    player.until_menu(Menu::Result);
    player.tap(&[KeyO]);
    for number in [3, 2, 1] {
        for words in [format!("Before move {number}"), format!("{number} of 3"), format!("Move {number} (")] {
            assert!(player.shows(&words), "no {words:?} in {:?}", player.texts());
        }
        assert!(!player.shows("Turn"));
        player.tap(&[ArrowLeft]);
    }
    player.tap(&[ArrowRight; 3]);
    assert_eq!(player.texts().iter().filter(|text| text.0 == "The end").count(), 2);
    player.tap(&[Escape]);
    assert!(player.shows("Turn 3"));
}

#[test]
fn a_spider_has_a_pale_edge_that_shows_on_anything_dark() {
    for art in ["meadow/spider", "meadow/spider-step", "meadow/spider-full"] {
        let pixels = pixels(art);
        let edge: Vec<_> = pixels.chunks(100).filter_map(|row| row.iter().find(|pixel| pixel.alpha > 0.5)).collect();
        assert!(edge.len() > 60 && edge.iter().all(|pixel| pixel.luminance() > 0.5), "{art}");
    }
}

#[test]
fn a_predator_does_not_hide_what_it_stands_on() {
    for (row, art) in [
        ("s..#.ha", "meadow/home"),
        ("sh.#.*a", "meadow/crumb"),
        ("sh.#.wa", "meadow/web"),
        ("sh.#.%a", "meadow/bramble"),
    ] {
        let sandbox = Sandbox::new();
        let mut player = Player::open(&sandbox, "w.txt", &format!("1 7\n{row}\n"));
        player.tap(&[ArrowUp]);
        player.frames(40);
        assert_eq!(player.game::<Meadow>().position().predators[0].at.col, 5);
        let (spider, thing) = (player.sprites("meadow/spider")[0], player.sprites(art)[0]);
        let covered = spider.intersect(thing).size().element_product() / thing.size().element_product();
        assert!(covered < 0.5, "{covered} of {art} is covered");
    }
}

#[test]
fn ticks_on_a_large_board_are_large_and_have_no_flowers_round_them() {
    let sandbox = Sandbox::new();
    let rows = ["..........\n".repeat(4), "....s.....\n".to_owned(), "..........\n".repeat(4)].concat();
    let mut player = Player::open(&sandbox, "w.txt", &format!("10 10\n{rows}.........h\n"));
    let ticks = player.sprites("fx/safe");
    assert!(ticks.len() == 4 && ticks.iter().all(|tick| tick.width() > 27.0), "{ticks:?}");
    assert!(player.sprites("meadow/flower").is_empty() && !player.sprites("meadow/tuft").is_empty());
}

#[test]
fn beside_wind_the_mark_is_where_she_would_land() {
    for (rows, landing) in [("..h.\ns>..", (1, 2)), ("#.h.\ns^..", (0, 1))] {
        let sandbox = Sandbox::new();
        let mut player = Player::open(&sandbox, "w.txt", &format!("2 4\n{rows}\n"));
        let (ticks, gust, landing) =
            (player.sprites("fx/safe"), player.square(1, 1), player.square(landing.0, landing.1));
        assert!(ticks.iter().any(|tick| tick.center().distance(landing) < 2.0), "{rows}");
        assert!(ticks.iter().all(|tick| tick.center().distance(gust) > 80.0), "{rows}");
    }
}

#[test]
fn a_grassy_board_hangs_over_a_planet_with_land_and_sea() {
    let sandbox = Sandbox::new();
    assert_eq!(Player::open(&sandbox, "w.txt", "1 2\nsh\n").count_pictures("sky/planet"), 1);
    let globe: Vec<_> = pixels("sky/planet").into_iter().filter(|pixel| pixel.alpha == 1.0).collect();
    let land = globe.iter().filter(|pixel| pixel.green > pixel.blue).count() as f32 / globe.len() as f32;
    assert!((0.15..0.6).contains(&land), "{land}");
}

#[test]
fn a_board_that_cannot_be_won_says_so() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "w.txt", include_str!("../../cases/faults/unwinnable.txt"));
    player.until_analysed();
    player.frames(2);
    assert_eq!(player.texts().iter().filter(|text| text.0.starts_with("This board cannot be won")).count(), 2);
    assert!(!player.shows("some luck") && !player.shows("Undo, or restart"));
}
