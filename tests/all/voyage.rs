//! The Voyage: its boards' bounds, and the whole of it from a new save to the credits.

use bevy::prelude::KeyCode::*;
use mosca::testing::*;

use crate::support::{headless::Player, *};

fn planets() -> Vec<(String, Vec<WorldFile>)> {
    let campaign = load::<Campaign>("assets/voyage/voyage.campaign.toml");
    let boards = |name: &str| {
        files_under(format!("assets/voyage/{}", name.to_lowercase()), ".txt").into_iter().map(load).collect()
    };
    campaign.planets.iter().map(|stop| (stop.name.clone(), boards(&stop.name))).collect()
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

#[test]
fn any_three_boards_win_an_artifact_and_five_artifacts_open_earth() {
    let paths = files_under("assets/voyage", ".txt");
    let can_land = |finished: &[&str], planet| {
        // The first board of each is left unplayed, and a key has no number in it.
        let key = |path: &std::path::PathBuf| {
            let (number, name) = path.file_stem()?.to_str()?.split_once('-')?;
            let planet = path.parent()?.file_name()?.to_str()?;
            (number != "1" && finished.contains(&planet)).then(|| (format!("voyage/{planet}/{name}"), 1.into()))
        };
        let (sandbox, stars) = (Sandbox::new(), paths.iter().filter_map(key).collect::<serde_json::Map<_, _>>());
        sandbox.write("data/save.json", serde_json::json!({"version": 1, "stars": stars}).to_string());
        let mut player = Player::start(&sandbox);
        player.tap(&[Enter, Escape]);
        land(&mut player, planet);
        player.screen() == Screen::Planet
    };
    let route = ["mercury", "venus", "pluto", "mars", "saturn"];
    for (needed, planet) in [(1, 1), (2, 8), (5, 2)] {
        assert!(!can_land(&route[..needed - 1], planet) && can_land(&route[..needed], planet), "{planet}");
    }
}
