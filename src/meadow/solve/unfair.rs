//! Finds why a board is not fair: what is cut off, or the rolls that best play cannot escape.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{
    Routes, Solution, go_on,
    trap::{Rolls, Trap, best_try, shortest},
};
use crate::meadow::{
    board::{Board, Square, Tile},
    rules::Position,
};

/// Why a board is not fair.
#[derive(Serialize, Deserialize)]
pub enum Unfair {
    /// She cannot land on this crumb.
    CrumbCutOff(Square),
    /// She can land on each crumb, but no route takes them all home.
    NoRoundOfCrumbs,
    /// No route would reach home if the gates were open.
    NoRouteThroughGates,
    /// None would if nothing ate her.
    NoRouteUnharmed,
    /// None does, on a plain board.
    HomeCutOff,
    /// A route passes the gates, and she never can.
    GatesStayShut,
    /// She can never clear a route.
    WayStaysBlocked,
    /// The rolls can strand her.
    Stranding,
    /// This game ends with her being eaten.
    Eaten(Box<Trap>),
}

/// A fair board has no reason, and a very long trap is not found.
pub fn why_not_fair(board: &Board, solution: &Solution, cancel: &AtomicBool) -> Option<Unfair> {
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
    turns.last()?.after.fate.is_lost().then(|| Unfair::Eaten(Box::new(Trap { from, way, turns, needs_bad_rolls })))
}

fn what_is_cut_off(board: &Board, routes: &Routes) -> Unfair {
    let mut is_reached = vec![false; board.tiles().len()];
    routes.states.iter().for_each(|state| is_reached[board.index(state.square)] = true);
    match board.find(Tile::Crumb).find(|&crumb| !is_reached[board.index(crumb)]) {
        Some(crumb) => Unfair::CrumbCutOff(crumb),
        None if board.tiles().contains(&Tile::Crumb) => Unfair::NoRoundOfCrumbs,
        None if board.features().gates => Unfair::NoRouteThroughGates,
        None if !board.is_plain() => Unfair::NoRouteUnharmed,
        None => Unfair::HomeCutOff,
    }
}

/// Why she may never get home, on a board where best play is never eaten.
fn what_shuts_her_in(board: &Board, solution: &Solution) -> Option<Unfair> {
    match solution.opening_chance() {
        _ if board.is_plain() => None,
        0.0 if board.features().gates => Some(Unfair::GatesStayShut),
        0.0 => Some(Unfair::WayStaysBlocked),
        _ => Some(Unfair::Stranding),
    }
}
