//! The pure account of a turn, and the room that the rules leave for predators that go and squares that change.

use bevy::ecs::world::World;
use mosca::testing::*;
use proptest::prelude::*;

use super::{any_world, played};
use crate::support::*;

#[test]
fn a_position_is_saved_as_it_was_released() {
    let released = r#"{"fly":[0,0],"predators":[{"kind":"frog","at":[0,3]}],"crumbs":[[0,1]],"fate":"flying"}"#;
    let position = Position::opening(&world("s*hf"));
    assert_eq!(serde_json::to_string(&position).unwrap(), released);
    assert_eq!(serde_json::from_str::<Position>(released).unwrap(), position);
}

#[test]
fn the_ground_says_what_a_square_holds_now() {
    let board = world("s**h#a");
    let now = |moves| {
        let play = played(&board, moves, 0);
        board.squares().map(|square| play.position().ground(&board).tile(square).symbol()).collect::<String>()
    };
    assert_eq!([now(""), now("r"), now("rr")], [".**h#.", "..*h#.", "...h#."]);
}

#[test]
fn a_position_lists_its_moves_until_the_game_is_over() {
    let board = world("sh");
    assert_eq!(Position::opening(&board).moves(&board)[..], Direction::ALL.map(Move::Step));
    assert!(played(&board, "r", 0).position().moves(&board).is_empty());
}

#[test]
fn a_predator_can_leave_in_the_middle_of_a_turn() {
    let board = world("sw..aaah");
    let mut position = Position::opening(&board);
    let mut turn = Account::begin(&board, &mut position, Direction::Right.into());
    let mut movers = Vec::new();
    while let Some(Mover { round, first_rank }) = turn.mover() {
        movers.push((round, first_rank));
        if first_rank == 1 {
            turn.remove_mover();
        } else {
            turn.move_to(turn.destinations()[0]);
        }
    }
    assert_eq!(movers, [(1, 0), (1, 1), (1, 2), (2, 0), (2, 2)]);
    assert_eq!([0, 1, 2].map(|rank| turn.predator(rank).map(|spider| spider.at.col)), [Some(2), None, Some(4)]);
    assert_eq!(draw(&board, &position), ".Ma.a..h");
}

#[test]
fn whoever_eats_after_another_has_left_is_named_by_its_new_rank() {
    let board = world("f.#hsa");
    let mut position = Position::opening(&board);
    let mut turn = Account::begin(&board, &mut position, Direction::Up.into());
    turn.remove_mover();
    turn.move_to(turn.destinations()[0]);
    assert!(turn.is_over());
    assert_eq!((position.fate, position.predators[0].kind), (Fate::Eaten(0), Species::Spider));
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_world_can_lose_predators_and_get_them_back(board in any_world("...ffab#", 4), masks: [u16; 4]) {
        let (mut world, opening) = (World::new(), Position::opening(&board));
        Meadow::spawn(&board, &mut world);
        let entities = |world: &mut World| world.query::<()>().iter(world).count();
        let besides_predators = entities(&mut world) - opening.predators.len();
        for mask in masks {
            let kept = opening.predators.iter().enumerate().filter(|(rank, _)| mask >> rank & 1 == 1);
            let position = opening.with_predators(kept.map(|(_, &predator)| predator).collect());
            Meadow::restore(&mut world, &position);
            prop_assert_eq!(entities(&mut world), besides_predators + position.predators.len());
            prop_assert_eq!(Meadow::position(&world), position);
        }
    }

    #[test]
    fn the_systems_end_a_turn_in_one_of_its_outcomes(board in any_world("..........fab#~%w>*", 3), letter in "[udlr]", seed: u64) {
        let after = played(&board, &letter, seed).position().clone();
        let chosen = way(letter.chars().next().unwrap()).into();
        let (mut total, mut of_this_one) = (0.0, 0.0);
        account::each_outcome(&board, &Position::opening(&board), chosen, &mut |outcome, chance| {
            total += chance;
            of_this_one += chance * f64::from(*outcome == after);
        });
        prop_assert!(of_this_one > 0.0 && (total - 1.0).abs() < 1e-9);
    }
}
