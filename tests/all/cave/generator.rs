//! Generated caves.

use mosca::testing::{Difficulty, Format, Launch, Screen, Source, cave::*, fingerprint};

use crate::support::{headless::Player, *};

#[test]
fn survey_caves_from_the_generator_can_be_won_and_grow_longer() {
    for (difficulty, pars) in Difficulty::ALL.into_iter().zip([7..=12, 14..=22, 25..=36]) {
        for seed in 0..sample(5, 200) as u64 {
            let cave = Cave::parse(&generate(difficulty, seed).to_string()).unwrap();
            let Solvability::Solved(actions) = solve(&cave, &Position::opening(&cave)) else { panic!("{cave}") };
            assert!(pars.contains(&actions.len()) && (3..=6).contains(&cave.rooms.len()), "{cave}");
            assert_eq!(Par::found(&Par::seek_quickly(&cave)), Some(Par(actions.len() as u32)), "{cave}");
        }
    }
}

#[test]
fn a_cave_reads_back_as_it_is_written() {
    for path in built_in_caves() {
        let cave = load::<Cave>(path);
        assert_eq!(Cave::parse(&cave.to_string()).unwrap(), *cave);
    }
}

#[test]
fn the_command_prints_the_same_cave_for_the_same_seed() {
    let sandbox = Sandbox::new();
    let printed = |level: &str| {
        fingerprint(&sandbox.run(&format!("generate --cave --seed 3 --difficulty {level}"), "").out) % 100_000
    };
    assert_eq!(["easy", "medium", "hard"].map(printed), [46127, 15435, 43966]);
    assert_eq!(
        ["--difficulty expert", "--day 2027-01-01"]
            .map(|more| sandbox.run(&format!("generate --cave {more}"), "").code),
        [2; 2]
    );
}

#[test]
fn the_list_digs_a_cave_which_has_a_par_and_leads_to_the_next() {
    let sandbox = Sandbox::new();
    let mut player = Player::launch(&sandbox, Launch { seed: Some(3), ..Default::default() });
    player.click("gRUe");
    player.click("Easy");
    player.until("the cave", |player| player.screen() == Screen::Cave);
    player.until_shown("Par 8");
    player.win_cave();
    player.click("Next cave");
    let next = Source::GeneratedCave { difficulty: Difficulty::Easy, seed: 4 };
    player.until("the next cave", |player| player.app.world().get_resource() == Some(&next));
}
