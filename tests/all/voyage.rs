//! The Voyage: its boards' bounds, and the whole of it from a new save to the credits.

use bevy::prelude::KeyCode::*;
use mosca::testing::*;

use crate::support::{headless::Player, *};

mod endings;
mod migration;
mod progress;
mod screens;
mod traveller;

fn planets() -> Vec<(String, Vec<WorldFile>)> {
    let campaign = load::<Campaign>("assets/voyage/voyage.campaign.toml");
    let boards = |name: &str| {
        files_under(format!("assets/voyage/{}", name.to_lowercase()), ".txt").into_iter().map(load).collect()
    };
    campaign.places.iter().map(|stop| (stop.name.clone(), boards(&stop.name))).collect()
}

fn skip_story(player: &mut Player) {
    while player.screen() == Screen::Story {
        player.tap(&[Enter]);
    }
}

fn land(player: &mut Player, planet: usize) {
    let globe = player.globe(planet);
    player.click_at(globe);
    if player.screen() == Screen::Voyage {
        player.tap(&[Enter]);
    }
    skip_story(player);
}

#[test]
fn survey_boards_of_the_voyage_keep_their_bounds() {
    let (mut puzzles, mut with_frogs) = (0, 0);
    println!("{:<8} {:<24} shortest par  pace straight careful", "planet", "board");
    for (planet, boards) in planets() {
        let judge = |board: &WorldFile| {
            let solution = Solution::of(board).unwrap();
            let (grade, title) = (Grade::new(board, &solution), board.title.as_ref().unwrap());
            // A par is a win whatever the frogs do, so none is won by waiting for one to wander off.
            let (Some(par), Some(pace), Some(shortest), Some(difficulty)) =
                (solution.par(), grade.pace, grade.shortest, grade.difficulty)
            else {
                panic!("{title} is not fair, or has no par")
            };
            let bots = format!("{:7.0}% {:6.0}%", grade.straight_bot * 100.0, grade.careful_bot * 100.0);
            println!("{planet:<8} {title:<24} {shortest:8} {par:3} {pace:5.1} {bots} {difficulty:?}");
            assert!(pace <= SLOWEST_PACE, "{title}");
            (difficulty, par)
        };
        let grades: Vec<_> = boards.iter().map(judge).collect();
        let (last, others) = grades.split_last().unwrap();
        assert!(
            grades.len() >= 4 && grades[0].0 != Difficulty::Hard && others.iter().all(|other| other < last),
            "{planet}"
        );
        puzzles += grades.iter().filter(|grade| grade.0 == Difficulty::Hard).count();
        with_frogs += boards.iter().filter(|board| board.tiles().contains(&Tile::Lair(Species::Frog))).count();
    }
    println!("{puzzles} puzzles; {with_frogs} boards with frogs");
    assert!(planets().len() == 9 && puzzles >= 20 && with_frogs >= 14);
}

#[test]
fn the_whole_voyage_is_played_from_a_new_save_to_the_credits() {
    let (sandbox, planets) = (Sandbox::new(), planets());
    let mut player = Player::launch(&sandbox, Launch { seed: Some(1), ..Launch::default() });
    assert!(player.focused().starts_with("Voyage"));
    player.tap(&[Enter]);
    skip_story(&mut player);
    for planet in [0, 1, 8, 3, 7, 4, 6, 5, 2] {
        land(&mut player, planet);
        if player.shows("A cave, with a keepsake") {
            player.click("A cave");
            player.win_cave();
            player.tap(&[Enter]);
            skip_story(&mut player);
        }
        for board in &planets[planet].1 {
            if player.screen() == Screen::Planet {
                player.click(board.title.as_ref().unwrap());
            }
            assert!(player.game::<Meadow>().setup() == board && !player.shows("Chance of getting home"));
            player.win_board();
            player.tap(&[Enter]);
            skip_story(&mut player);
        }
    }
    assert_eq!(player.screen(), Screen::Credits);
    player.click("Logbook");
    // Hints are quickest on average, so an unlucky roll can cost them a star, but never a board.
    let says_what_is_left =
        |words: &String| words.starts_with("Still out there") || words.starts_with("Nothing is left");
    let left = player.texts().into_iter().map(|text| text.0).find(says_what_is_left).unwrap();
    assert!(!left.contains("board") && !left.contains("cave"), "{left}");
}
