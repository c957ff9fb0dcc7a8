//! Says why a board is not fair: what is cut off, or the rolls that best play cannot escape.

use std::sync::atomic::AtomicBool;

use super::{
    search::{Rolls, Trap, best_try, shortest},
    words::step_between,
};
use crate::{
    meadow::{
        board::{Board, Square, Tile},
        rules::{Fate, Position, Predator},
        solve::{Routes, Solution},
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
    let turns = shortest(board, solution, &from, way, Rolls::All, cancel)?;
    tell(&Trap { from, way, turns }, solution.opening_chance() > 0.0)
}

fn what_is_cut_off(board: &Board, routes: &Routes) -> String {
    let mut is_reached = vec![false; board.tiles().len()];
    routes.states.iter().for_each(|state| is_reached[board.index(state.square)] = true);
    match board.find(Tile::Crumb).find(|&crumb| !is_reached[board.index(crumb)]) {
        Some(Square { row, col }) => format!("She cannot land on the crumb at row {row}, column {col}."),
        None if board.tiles().contains(&Tile::Crumb) => "No route takes every crumb and then reaches home.".to_owned(),
        None => "Rocks or wind cut her off from home.".to_owned(),
    }
}

/// Tells a game that ends with her being eaten.
fn tell(trap: &Trap, had_a_chance: bool) -> Option<String> {
    let (first, end) = (trap.turns.len().saturating_sub(MOST_NAMED), trap.turns.len());
    let last = trap.position(end);
    let Fate::Eaten(rank) = last.fate else { return None };
    let hers = trap.turns[first..].iter().map(|turn| turn.way.name().to_owned());
    let squares: Vec<_> =
        (first..=end).filter_map(|turns| Some(trap.position(turns).predators.get(rank)?.at)).collect();
    let its = prose::join(", ", squares.windows(2).map(|pair| step_between(pair[0], pair[1])));
    let Predator { kind, .. } = last.predators[rank];
    let deed = match its.is_empty() {
        true => "eats her".to_owned(),
        false if kind.habits().flies() => "can land on her".to_owned(),
        false => format!("can go {its}, and eat her"),
    };
    let play = if had_a_chance { "Best play" } else { "No way is safe. The shortest" };
    let earlier = if first > 0 { "… " } else { "" };
    Some(format!("{play} goes {earlier}{}. The {} {deed}.", prose::join(", ", hers), kind.name()))
}
