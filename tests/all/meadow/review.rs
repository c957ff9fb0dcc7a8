//! The review, which tells skill from luck.

use mosca::testing::*;
use proptest::prelude::*;

use super::odds::{SMALL, few_predators, solved};
use crate::support::*;

fn review_by(play: &Playthrough<Meadow>, odds: Odds) -> Review<Meadow> {
    Review::of_last(play.turn(), play, &mut odds.into())
}

#[test]
fn a_review_names_the_gamble_and_the_safe_move() {
    let board = world("...hs ..... ..... ....f .....");
    let gamble = |seed| {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        play.apply(Command::Act(Direction::Down));
        Some(play).filter(|play| play.status() == Status::Lost)
    };
    let review = review_by(&(0..).find_map(gamble).unwrap(), solved(&board).into());
    assert_eq!(
        (review.summary(Help::default(), Who::You).as_str(), review.last_certain()),
        ("Move 1 (down) was a 33% gamble; going left was safe.", Some(0))
    );
}

/// The opening chance, what the moves gave away and what the rolls gave, for the first seed that ends so.
fn parts(rows: &str, moves: &str, status: Status) -> [f64; 3] {
    let board = world(rows);
    let played = |seed| {
        let mut play = Playthrough::<Meadow>::new(board.clone(), seed);
        moves.chars().for_each(|letter| _ = play.apply(Command::Act(way(letter))));
        Some(play).filter(|play| play.status() == status)
    };
    let review = review_by(&(0..100).find_map(played).unwrap(), solved(&board).into());
    [review.opening(), review.given_away(), review.luck()]
}

#[test]
fn each_part_of_a_review_is_as_worked_out_by_hand() {
    // Left wins at once. Down lands where one of the frog's three hops eats her, and after the others she can go back.
    const NEEDLESS: &str = "...hs ..... ..... ....f .....";
    // The bird has four squares to land on. She needs two moves, so it has one try at her.
    const BIRD: &str = "s.h.b";
    let cases = [
        (NEEDLESS, "l", Status::Won, [1.0, 0.0, 0.0]),
        (NEEDLESS, "d", Status::Lost, [1.0, 1.0 / 3.0, -2.0 / 3.0]),
        (NEEDLESS, "dul", Status::Won, [1.0, 1.0 / 3.0, 1.0 / 3.0]),
        (BIRD, "rr", Status::Won, [0.75, 0.0, 0.25]),
        (BIRD, "r", Status::Lost, [0.75, 0.0, -0.75]),
        // Flying into a spider is nobody's luck.
        ("hsa", "r", Status::Lost, [1.0, 1.0, 0.0]),
    ];
    for (rows, moves, status, expected) in cases {
        let found = parts(rows, moves, status);
        assert!(found.iter().zip(expected).all(|(one, other)| (one - other).abs() < 1e-6), "{rows} {moves}: {found:?}");
    }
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
        let review = review_by(&play, if exact { solved(&board).into() } else { Odds::Unknown });
        let result = f64::from(play.status() == Status::Won);
        prop_assert!((review.opening() + review.luck() - review.given_away() - result).abs() < 1e-9);
        prop_assert!(review.turns.iter().all(|judged| judged.given_away() >= 0.0));
    }

    /// `z` undoes, `y` redoes and `n` starts anew. Runs of one move carry the game past its snapshots.
    #[test]
    fn a_worker_that_has_followed_a_game_judges_it_as_a_new_one_does(
        commands in prop::collection::vec(("[udlrzzyn]", 1..40_usize), 12), seed: u64,
    ) {
        let mut play = Playthrough::<Meadow>::new(world("s..#f. .h.#.. ...#.."), seed);
        let (mut followed, never) = (None, std::sync::atomic::AtomicBool::new(false));
        for (letter, times) in commands {
            let command = match letter.as_str() {
                "z" => Command::Undo,
                "y" => Command::Redo,
                "n" => Command::Restart,
                step => Command::Act(way(step.chars().next().unwrap())),
            };
            (0..times).for_each(|_| _ = play.apply(command.clone()));
            let last = play.turn().min(times as u32);
            let question = Question::Judge(last, Default::default());
            let inquiry = Inquiry { game: Record::of(&play), turn: play.turn() - last, question };
            let Answer::Judge(review, _) = inquiry.work(&mut followed, &never) else { panic!("another answer") };
            let (copy, solver) = followed.as_mut().unwrap();
            prop_assert_eq!(copy.position(), play.position());
            prop_assert_eq!(review, Review::of_last(last, &play, solver));
        }
    }
}
