//! Says why a board is not fair: what is cut off, or the rolls that best play cannot escape.

use std::sync::atomic::AtomicBool;

use super::{
    search::{Rolls, Trap, best_try, shortest},
    words::step_between,
};
use crate::{
    meadow::{
        board::{Board, Square, Tile},
        rules::{Fate, Position},
        solve::{Routes, Solution, go_on},
    },
    prose,
};

/// Of a longer game, only this many of the last moves are named.
const MOST_NAMED: usize = 4;

/// Why the board is not fair, in a sentence. A fair board has no reason, and a very long trap is not found.
pub fn why_not_fair(board: &Board, solution: &Solution, cancel: &AtomicBool) -> Option<String> {
    if solution.is_fair() {
        return None;
    }
    if solution.routes().shortest().is_none() {
        return Some(what_is_cut_off(board, solution.routes()));
    }
    let from = Position::opening(board);
    let way = best_try(solution, &from)?;
    let Some(turns) = shortest(board, solution, &from, way, Rolls::All, cancel) else {
        return go_on(cancel).and_then(|()| what_shuts_her_in(board, solution));
    };
    let needs_bad_rolls = solution.opening_chance() > 0.0;
    tell(&Trap { from, way, turns, needs_bad_rolls })
}

fn what_is_cut_off(board: &Board, routes: &Routes) -> String {
    let mut is_reached = vec![false; board.tiles().len()];
    routes.states.iter().for_each(|state| is_reached[board.index(state.square)] = true);
    match board.find(Tile::Crumb).find(|&crumb| !is_reached[board.index(crumb)]) {
        Some(Square { row, col }) => format!("She cannot land on the crumb at row {row}, column {col}."),
        None if board.tiles().contains(&Tile::Crumb) => "No route takes every crumb and then reaches home.".to_owned(),
        None if board.features().gates => "No route reaches home, even with every gate open.".to_owned(),
        None if !board.is_plain() => "No route reaches home, even with nothing to eat her.".to_owned(),
        None => "Rocks or wind cut her off from home.".to_owned(),
    }
}

/// Why she may never get home, on a board where best play is never eaten.
fn what_shuts_her_in(board: &Board, solution: &Solution) -> Option<String> {
    match solution.opening_chance() {
        _ if board.is_plain() => None,
        0.0 if board.features().gates => Some("Nothing that she can do gets her through the gates.".to_owned()),
        0.0 => Some("Nothing that she can do clears the way home.".to_owned()),
        _ => Some("The rolls can leave her alive, with no way home.".to_owned()),
    }
}

/// Tells a game that ends with her being eaten.
fn tell(trap: &Trap) -> Option<String> {
    let (first, end) = (trap.turns.len().saturating_sub(MOST_NAMED), trap.turns.len());
    let last = trap.position(end);
    let hers = prose::join(", ", trap.turns[first..].iter().map(|turn| turn.way.label().to_owned()));
    let deed = match last.fate {
        Fate::Eaten(rank) => deed_of(rank, (first..=end).map(|turns| trap.position(turns)), last),
        _ => "eats her".to_owned(),
    };
    let play = if trap.needs_bad_rolls { "Best play" } else { "No way is safe. The shortest" };
    let earlier = if first > 0 { format!("on for {}, and then ", prose::count(first, "turn")) } else { String::new() };
    Some(format!("{play} goes {earlier}{hers}. The {} {deed}.", last.eater()?.name()))
}

/// What the predator that has this rank in the `last` of some positions does through them.
fn deed_of<'a>(rank: usize, positions: impl Iterator<Item = &'a Position>, last: &Position) -> String {
    // Before another left, the rank may have been somebody else's.
    let since_any_left = positions.filter(|position| position.predators.len() == last.predators.len());
    let squares: Vec<_> = since_any_left.map(|position| position.predators[rank].at).collect();
    match prose::join(", ", squares.windows(2).map(|pair| step_between(pair[0], pair[1]))) {
        its if its.is_empty() => "eats her".to_owned(),
        _ if last.predators[rank].flies() => "can land on her".to_owned(),
        its => format!("can go {its}, and eat her"),
    }
}
