//! One turn on plain positions, with no ECS: rolled once, or with every way that it can go.

use std::sync::Arc;

use crate::{
    meadow::{
        board::{Board, Direction, Square, Tile},
        rules::{Fate, Flight, Position, Predator, Range},
    },
    playthrough::Dice,
};

/// Plays a turn with the very rolls that the rules would make.
pub fn roll(board: &Board, position: &mut Position, way: Direction, dice: &mut Dice) {
    let count = position.predators.len();
    for rank in (0..count).cycle().take(count * fly(board, position, way)) {
        if let Some(to) = dice.pick(destinations(board, &position.predators, rank, position.fly)) {
            prowl(position, rank, to);
        }
        if position.fate != Fate::Flying {
            return;
        }
    }
}

/// Shows `visit` every way that a turn can end, with its chance.
pub fn each_outcome(board: &Board, position: &Position, way: Direction, visit: &mut impl FnMut(&Position, f64)) {
    let mut position = position.clone();
    let moves = fly(board, &mut position, way) * position.predators.len();
    branch(board, &mut position, 0..moves, 1.0, visit);
}

/// The squares that one of `predators` chooses among.
pub(super) fn destinations<'a>(
    board: &'a Board,
    predators: &'a [Predator],
    rank: usize,
    fly: Square,
) -> impl Iterator<Item = Square> + Clone + use<'a> {
    let Predator { kind, at } = predators[rank];
    let (beside, anywhere) = match kind.habits().range {
        Range::Beside(may_go) => (Some(board.neighbours(at).filter(move |&to| may_go(board, at, to, fly))), None),
        Range::Anywhere => (None, Some(board.squares())),
    };
    let free = move |&to: &Square| board.tile(to) != Tile::Rock && predators.iter().all(|other| other.at != to);
    beside.into_iter().flatten().chain(anywhere.into_iter().flatten()).filter(free)
}

/// Takes the turn up to the predators' first round, and returns how many rounds they get.
pub(super) fn fly(board: &Board, position: &mut Position, way: Direction) -> usize {
    let flight = Flight::new(board, position.fly, way);
    position.fly = flight.to;
    if let Ok(crumb) = position.crumbs.binary_search(&flight.to) {
        Arc::make_mut(&mut position.crumbs).remove(crumb);
    }
    if position.wins_on(board, flight.to) {
        position.fate = Fate::Home;
    } else if let Some(rank) = position.predators.iter().position(|predator| predator.eats(flight.to)) {
        position.fate = Fate::Eaten(rank);
    }
    usize::from(position.fate == Fate::Flying) * (1 + usize::from(flight.stuck))
}

fn prowl(position: &mut Position, rank: usize, to: Square) {
    position.predators[rank].at = to;
    position.fate = if position.predators[rank].eats(position.fly) { Fate::Eaten(rank) } else { Fate::Flying };
}

fn branch(
    board: &Board,
    position: &mut Position,
    mut moves: std::ops::Range<usize>,
    chance: f64,
    visit: &mut impl FnMut(&Position, f64),
) {
    let Some(next) = moves.next().filter(|_| position.fate == Fate::Flying) else { return visit(position, chance) };
    let rank = next % position.predators.len();
    let from = position.predators[rank].at;
    let choices: Vec<_> = destinations(board, &position.predators, rank, position.fly).collect();
    for &to in if choices.is_empty() { std::slice::from_ref(&from) } else { &choices } {
        prowl(position, rank, to);
        branch(board, position, moves.clone(), chance / choices.len().max(1) as f64, visit);
    }
    prowl(position, rank, from);
}
