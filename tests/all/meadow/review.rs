//! The review, which tells skill from luck.

use mosca::testing::*;
use proptest::prelude::*;

use super::odds::{SMALL, few_predators, solved};
use crate::support::*;

#[test]
fn a_review_names_the_gamble_and_the_safe_move() {
    let board = world("...hs ..... ..... ....f .....");
    let gamble = |seed| {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        play.apply(Command::Act(Direction::Down));
        Some(play).filter(|play| play.status() == Status::Lost)
    };
    let review = Review::new(&(0..).find_map(gamble).unwrap(), Some(&solved(&board)));
    assert_eq!(
        (review.summary().as_str(), review.last_certain()),
        ("Move 1 was a 33% gamble; going left was safe.", Some(0))
    );
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn opening_chance_plus_luck_minus_what_was_given_away_is_the_result(
        board in few_predators(SMALL, 5, 2), moves in "[udlr]{40}", seed: u64, exact: bool,
    ) {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        moves.chars().for_each(|letter| _ = play.apply(Command::Act(way(letter))));
        prop_assume!(play.status() != Status::Playing);
        let review = Review::new(&play, exact.then(|| solved(&board)).as_ref());
        let result = f64::from(play.status() == Status::Won);
        prop_assert!((review.opening + review.luck() - review.given_away() - result).abs() < 1e-9);
        prop_assert!(review.moves.iter().all(|judged| judged.given_away() >= 0.0));
    }
}
