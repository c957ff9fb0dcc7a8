//! Abandoned work stops, and answers are true. How soon it stops is a benchmark.

use std::sync::atomic::AtomicBool;

use bevy::prelude::KeyCode::{ArrowRight, Enter, Escape, Space};
use mosca::testing::*;

use crate::support::{headless::Player, *};

fn case(name: &str) -> WorldFile {
    load(format!("tests/cases/faults/{name}.txt"))
}

#[test]
fn every_kind_of_slow_work_gives_up_when_it_is_cancelled() {
    let (cancelled, board) = (AtomicBool::new(true), world("s%%%h ##f## ##.## ##.## ##.##"));
    let solution = Solution::of(&board).unwrap();
    assert!(Solution::new(&case("crumbs17"), &cancelled).is_none());
    assert!(Solution::general(&board, &Position::opening(&board), &cancelled).is_none());
    assert!(Grade::unless(&board, &solution, &cancelled).is_none());
    assert!(target(&board, &solution, &cancelled).is_none());
    assert!(harden(&board, 1, || false, &cancelled).is_none());
    assert!(Level::ALL.into_iter().all(|level| generate(level, 1, &cancelled).is_none()));
}

#[test]
fn a_board_after_a_slow_one_gets_its_verdict() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    ["My worlds", "New board"].into_iter().for_each(|words| player.click(words));
    for text in [case("crumbs17").text(), "1 3\ns.h"] {
        player.app.world_mut().trigger(Pasted(text.to_owned()));
        player.frames(4);
    }
    player.until_shown("Fair, and easy");
}

#[test]
fn bots_among_predators_that_cannot_move_play_the_games_that_the_rules_would() {
    let board = world("s.%%%.. ..%f%.. ..%%%.. ~~~.... ~a~...h");
    let routes = Routes::new(&board, usize::MAX).unwrap();
    for bot in [Bot::Straight, Bot::Careful] {
        let mut dice = Dice::new(0, 0);
        let wins = |_: &u32| {
            let mut position = Position::opening(&board);
            for _ in 0..100 {
                if position.fate != Fate::Flying {
                    break;
                }
                let way = bot.choose(&board, &routes, &position, &mut dice);
                account::roll(&board, &mut position, way.into(), &mut dice);
            }
            position.fate == Fate::Home
        };
        let won = (0..200).filter(wins).count();
        assert_eq!(bot.win_rate(&board, &routes, 200), won as f64 / 200.0);
        assert!((1..200).contains(&won), "{won} wins would test little");
    }
}

#[test]
fn a_long_empty_board_is_easy_and_both_bots_win_it() {
    let board = case("long-empty");
    let grade = Grade::new(&board, &Solution::of(&board).unwrap());
    assert_eq!((grade.difficulty, grade.straight_bot, grade.careful_bot), (Some(Difficulty::Easy), 1.0, 1.0));
}

#[test]
fn an_unfair_board_is_told_why() {
    let why = |rows| {
        let board = world(rows);
        why_not_fair(&board, &Solution::of(&board).unwrap(), &AtomicBool::new(false)).map(|why| why.words())
    };
    assert_eq!(why("s.h"), None);
    assert_eq!(why("s#h").unwrap(), "Rocks or wind cut her off from home.");
    assert_eq!(why("s.h#*").unwrap(), "She cannot land on the crumb at row 0, column 4.");
    assert_eq!(why("s.a.h").unwrap(), "No way is safe. The shortest goes right. The spider can go left, and eat her.");
    assert_eq!(why("s.hb").unwrap(), "Best play goes right. The bird can land on her.");

    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox);
    ["My worlds", "New board"].into_iter().for_each(|words| player.click(words));
    player.app.world_mut().trigger(Pasted("1 4\ns.hb".to_owned()));
    player.until_shown("The bird can land on her.");
}

#[test]
fn continue_offers_only_what_is_unfinished() {
    let sandbox = Sandbox::new();
    let options = Some(space::SpaceOptions { solo: true, expedition: false, ..Default::default() });
    let win_in_space = || {
        let file = Some(sandbox.write("s.txt", "Easy 1 0"));
        let mut player = Player::launch(&sandbox, Launch { file, options: options.clone(), ..Default::default() });
        player.tap(&[Space; 5]);
        player.until_menu(Menu::Result);
        player.tap(&[Escape, Escape]);
        assert_eq!(player.screen(), Screen::Title);
        player
    };
    let mut player = win_in_space();
    assert!(!player.shows("Continue") && !player.shows("Start here"));
    drop(player);

    Player::open(&sandbox, "w.txt", "1 4\ns..h").tap(&[ArrowRight]);
    let mut player = win_in_space();
    player.tap(&[Enter]);
    assert_eq!(player.game::<Meadow>().turn(), 1);
}
