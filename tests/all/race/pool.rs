//! The pool's boards, and the courses that are drawn from it.

use std::collections::HashSet;

use mosca::testing::{Dice, Replay, fingerprint, race::*};
use serde_json::json;

use super::players::*;
use crate::support::{project, sample};

fn challenges(shelf: Shelf) -> impl Iterator<Item = Challenge> {
    shelf.challenges().into_iter().map(|line| Challenge::parse(line).unwrap())
}

#[test]
fn every_board_of_the_pool_is_different_and_only_the_vaults_have_a_wasp() {
    let mut grids = HashSet::new();
    for shelf in Shelf::ALL {
        for challenge in challenges(shelf) {
            assert!(
                challenge.wasp.is_some() == (shelf == Shelf::Vault) && grids.insert(challenge.board.grid()),
                "{challenge}"
            );
        }
    }
    assert!(grids.len() >= 5000);
}

#[test]
fn survey_race_pool_is_proved_again() {
    for shelf in Shelf::ALL {
        let file = std::fs::read_to_string(project(&format!("assets/race/{}.pool", shelf.name()))).unwrap();
        for (challenge, line) in challenges(shelf).zip(file.lines()).step_by(sample(500, 1)) {
            assert_eq!(prove(&challenge, shelf).as_deref(), Some(line));
            assert!(yields_to_thought(&challenge, shelf), "{challenge}");
        }
    }
}

#[test]
fn a_mirror_image_has_the_same_chances() {
    let (mut images, terms) = (0, Terms { duel: Some((RivalKind::Vesper.temper(), 0)), ..Terms::default() });
    for challenge in Shelf::ALL.into_iter().flat_map(|shelf| challenges(shelf).step_by(100)) {
        for image in challenge.mirror_images() {
            assert!(
                (image.outlook(terms, &false.into()).unwrap().home - Promise::of(&challenge).bare).abs() < 6e-4,
                "{image}"
            );
            images += 1;
        }
    }
    assert!(images > 70);
}

#[test]
fn a_course_has_forks_and_is_hopeless_at_the_far_end_with_empty_pockets() {
    let (mut near, mut far, mut rules) = (Vec::new(), Vec::new(), HashSet::new());
    for seed in 0..20 {
        let course = Course::new(seed, rank(2), Lineup::default());
        let names: HashSet<_> = course.planets.iter().map(|planet| planet.name).collect();
        assert!(names.len() == course.planets.len() && (10..=12).contains(&names.len()));
        assert!(course.planets.iter().filter(|planet| planet.leads_to.len() == 2).count() >= 3);
        rules.extend((0..names.len()).filter_map(|planet| course.rule_on(planet)));
        for (site, promise) in course.sites.iter().filter_map(|site| Some((site, site.promise()?))) {
            if course.depth(site.planet) <= 1 { &mut near } else { &mut far }.push(promise.bare);
        }
    }
    let mean = |chances: &[f64]| chances.iter().sum::<f64>() / chances.len() as f64;
    assert!(mean(&near) > 0.7 && mean(&far) < 0.2 && rules.len() == 7);
}

#[test]
fn survey_race_courses_can_all_be_saved_and_read_back() {
    for seed in 0..sample(120, 5000) {
        let lineup = Lineup { ship: ShipKind::ALL[seed % 4], rival: RivalKind::ALL[seed % 3] };
        let course = Course::new(seed as u64, rank(1 + (seed / 12 % 6) as u8), lineup);
        assert_eq!(serde_json::from_value::<Course>(json!(course)).unwrap(), course);
    }
}

#[test]
fn a_course_that_no_race_could_be_run_on_is_refused() {
    assert!(start_altered(1, |_| {}).is_ok());
    let crowded = format!("{}/sh...... 9", ["ffffffff"; 3].join("/"));
    let forgeries = [
        ("/outfit/0", json!(0)),
        ("/rival/0", json!(99)),
        ("/rival/1", json!(0)),
        ("/planets", json!([])),
        ("/planets/0/0", json!("../sky")),
        ("/planets/0/1", json!([0])),
        ("/planets/0/1", json!([])),
        ("/planets/0/2/2", json!(crowded)),
        ("/planets/0/2/2", json!("s.h/... 9999")),
        ("/planets/0/2/0/1", json!(3)),
    ];
    for (place, value) in forgeries {
        assert!(start_altered(1, |chart| *chart.pointer_mut(place).unwrap() = value).is_err(), "{place}");
    }
}

#[test]
fn a_whole_race_is_a_replay_of_under_2000_characters() {
    for seed in 0..4 {
        let line = Replay::of(&hints_until(start(seed, 2), |_| false)).line().unwrap();
        assert!(line.len() < 2000, "{} characters", line.len());
    }
}

/// A change here changes every day's race.
#[test]
fn a_seed_gives_the_same_race_everywhere() {
    let print = |(seed, rank)| {
        let mut dice = Dice::new(seed, 0);
        let run = play(start(seed, rank), |run| at_random(run, &mut dice));
        (fingerprint(&json!(run.setup()).to_string()) % 100_000, run.turn(), run.position().day)
    };
    assert_eq!(
        [(1, 1), (2, 2), (3, 3), (u64::MAX, 6)].map(print),
        [(58112, 9, 3), (81909, 18, 5), (30999, 28, 15), (94055, 9, 4)]
    );
}

/// A change here changes races that were saved as their seeds.
#[test]
fn a_released_seed_gives_the_race_that_it_did() {
    let print = |(seed, rank)| {
        let mut dice = Dice::new(seed, 0);
        let run = play(start_released(seed, rank), |run| at_random(run, &mut dice));
        let text = |content: &Content| match content {
            Content::Board(challenge) => format!("{}{}", challenge.board.text(), challenge.daylight),
            Content::Cave(cave) => cave.to_string(),
        };
        (
            fingerprint(&String::from_iter(run.setup().sites.iter().map(|site| text(&site.content)))) % 100_000,
            run.turn(),
            run.position().day,
        )
    };
    assert_eq!(
        [(1, 1), (2, 2), (3, 3), (u64::MAX, 6)].map(print),
        [(70304, 33, 18), (28892, 14, 4), (27527, 11, 10), (89882, 32, 10)]
    );
}
