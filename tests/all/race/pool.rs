//! The pool's boards, and the courses that are drawn from it.

use std::collections::HashSet;

use mosca::testing::{Dice, Kit, Position as BoardPosition, TimedSolution, cave::fetch, fingerprint, race::*};

use super::players::*;
use crate::support::sample;

fn entries(shelf: Shelf) -> Vec<Entry> {
    shelf.lines().into_iter().map(|line| Entry::parse(line).unwrap()).collect()
}

#[test]
fn the_pool_has_a_thousand_different_boards_each_on_its_own_shelf() {
    let mut grids = HashSet::new();
    for (shelf, entry) in
        Shelf::ALL.into_iter().flat_map(|shelf| entries(shelf).into_iter().map(move |entry| (shelf, entry)))
    {
        assert_eq!((entry.is_fair(), !entry.board.is_plain()), (shelf.is_fair(), shelf.is_strange()), "{entry}");
        assert!(shelf.is_fair() || (0.55..=0.95).contains(&entry.bold().home), "{entry}");
        assert!(grids.insert(entry.board.grid()), "{entry}");
    }
    assert!(grids.len() >= 1000);
}

#[test]
fn survey_race_pool_is_proved_again() {
    for shelf in Shelf::ALL {
        for line in shelf.lines().into_iter().step_by(sample(150, 1)) {
            let proved = prove(&Entry::parse(line).unwrap().board, shelf);
            assert_eq!(proved.map(|entry| entry.to_string()).as_deref(), Some(line));
        }
    }
}

#[test]
fn a_mirror_image_has_the_same_chances() {
    let mut images = 0;
    for entry in Shelf::ALL.into_iter().flat_map(|shelf| entries(shelf).into_iter().step_by(70)) {
        for board in entry.mirror_images() {
            let opening = BoardPosition::opening(&board);
            let solution = TimedSolution::new(&board, &opening, entry.daylight, &false.into()).unwrap();
            assert!(
                (solution.outlook(&opening, entry.daylight).unwrap().home - entry.bold().home).abs() < 6e-4,
                "{board}"
            );
            images += 1;
        }
    }
    assert!(images > 40);
}

#[test]
fn a_course_has_its_shape_and_is_harder_toward_the_rival() {
    let (mut near, mut far, mut puzzles, mut boards) = (Vec::new(), Vec::new(), 0, 0);
    for seed in 0..20 {
        let course = Course::new(seed, rank(2));
        assert_eq!(course.planets.iter().collect::<HashSet<_>>().len(), 7);
        assert!((0..7).all(|planet| (1..=3).contains(&course.sites_on(planet).count())));
        assert_eq!(course.sites.iter().filter(|site| !site.is_board()).count(), 3);
        assert!((12..=13).contains(&course.sites.len()));
        for site in &course.sites {
            let Content::Board(board, entry) = &site.content else { continue };
            assert!(board.is_plain());
            (boards, puzzles) = (boards + 1, puzzles + usize::from(entry.is_fair()));
            if !entry.is_fair() && site.planet != 3 {
                if site.planet < 3 { &mut near } else { &mut far }.push(entry.bold().home);
            }
        }
    }
    let mean = |chances: &[f64]| chances.iter().sum::<f64>() / chances.len() as f64;
    assert!(mean(&near) > mean(&far) + 0.03 && (0.28..0.36).contains(&(puzzles as f64 / boards as f64)));
}

#[test]
fn later_ranks_bring_new_squares_and_then_take_the_puzzles_away() {
    let any_board = |number, test: fn(&Entry) -> bool| {
        let course = Course::new(1, rank(number));
        course.sites.iter().any(|site| matches!(&site.content, Content::Board(_, entry) if test(entry)))
    };
    assert_eq!([3, 4].map(|number| any_board(number, |entry| !entry.board.is_plain())), [false, true]);
    assert_eq!([5, 6].map(|number| any_board(number, Entry::is_fair)), [true, false]);
}

#[test]
fn survey_race_caves_give_every_haul_within_25_turns_whatever_she_brings() {
    let kits = kits_from(mosca::testing::Gear::ALL);
    for seed in 0..sample(8, 200) as u64 {
        let (course, mut dice) = (Course::new(seed, rank(2)), Dice::new(seed, 0));
        for site in &course.sites {
            let Content::Cave(cave) = &site.content else { continue };
            assert!((3..=6).contains(&cave.rooms.len()) && site.gear().len() == 3);
            let brought: Kit = kits[dice.below(kits.len())];
            let visit = CaveVisit::opening(cave, brought);
            assert_eq!(visit.carried(), brought);
            let gear: Vec<_> = (0..visit.cave.treasures.len())
                .filter(|&index| as_gear(&visit.cave.treasures[index]).is_some())
                .collect();
            for (&one, &other) in
                gear.iter().flat_map(|one| gear.iter().map(move |other| (one, other))).filter(|pair| pair.0 < pair.1)
            {
                if visit.cave.treasures[one].weight + visit.cave.treasures[other].weight <= WEIGHT_LIMIT {
                    let turns = fetch(&visit.cave, &visit.position, &[one, other], 3_000_000).unwrap().len();
                    assert!(turns <= 25, "{turns} turns for {one} and {other} in\n{}", *visit.cave);
                }
            }
        }
    }
}

/// A change here changes every saved race, and every day's.
#[test]
fn a_seed_gives_the_same_race_everywhere() {
    let print = |(seed, rank)| {
        let (mut dice, course) = (Dice::new(seed, 0), start(seed, rank).setup().clone());
        let run = play(start(seed, rank), |run| at_random(run, &mut dice));
        let sites: String = course
            .sites
            .iter()
            .map(|site| match &site.content {
                Content::Board(board, entry) => format!("{}{}", board.text(), entry.daylight),
                Content::Cave(cave) => cave.to_string(),
            })
            .collect();
        (fingerprint(&sites) % 100_000, run.turn(), run.position().day)
    };
    assert_eq!(
        [(1, 1), (2, 2), (3, 3), (u64::MAX, 6)].map(print),
        [(57710, 33, 18), (96505, 14, 4), (56703, 11, 10), (86940, 32, 10)]
    );
}
