//! Finds the frogs and spiders that are only scenery.

use std::collections::VecDeque;

use bevy::platform::collections::HashSet;

use crate::meadow::{
    board::{Board, Square},
    rules::{Fate, Position, account::Account},
};

/// Whether each predator of a kind that moves does so in some game.
///
/// One may be walled in, or boxed in by another, or never be drawn a step by any square that Mosca can live to reach.
/// So this plays every move and every roll until all have moved, which suits only a small board.
pub fn every_predator_can_move(board: &Board) -> bool {
    let opening = Position::opening(board);
    let movers = opening.predators.iter().filter(|predator| !predator.is_still());
    let mut search = Search { unmoved: movers.map(|predator| predator.at).collect(), ..Search::default() };
    search.meet(&opening);
    while !search.unmoved.is_empty() {
        let Some(position) = search.waiting.pop_front() else { return false };
        for chosen in position.moves(board) {
            search.play_out(&mut Account::begin(board, &mut position.clone(), chosen));
        }
    }
    true
}

#[derive(Default)]
struct Search {
    /// The first squares of the predators that have not yet been seen to move.
    unmoved: Vec<Square>,
    met: HashSet<Position>,
    /// Those that are met and not yet played from.
    waiting: VecDeque<Position>,
}

impl Search {
    fn meet(&mut self, position: &Position) {
        if position.fate == Fate::Flying && self.met.insert(position.clone()) {
            self.waiting.push_back(position.clone());
        }
    }

    /// Follows a turn to each of its ends.
    fn play_out(&mut self, turn: &mut Account) {
        let Some(mover) = turn.moving() else { return self.meet(turn.position()) };
        let destinations = turn.destinations();
        if destinations.is_empty() {
            turn.stay();
            return self.play_out(turn);
        }
        self.unmoved.retain(|&square| square != mover.at);
        let mut spare = turn.position().clone();
        for to in destinations {
            let mut fork = turn.fork(&mut spare);
            fork.move_to(to);
            self.play_out(&mut fork);
        }
    }
}
