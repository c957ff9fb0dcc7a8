//! The chances and mean turns of a game with no turn limit, by value iteration.

use crate::meadow::solve::NEVER;
use std::sync::atomic::{AtomicBool, Ordering};

use smallvec::SmallVec;

use super::{
    explore::explore_up_to,
    graph::{GameGraph, WON},
    spread::{Backward, NodesReached},
};
use crate::meadow::{
    board::Board,
    rules::Position,
    solve::chance::{CERTAIN, MoveValue, Parts, as_good_as, mean},
};

/// Sweeps go on until no chance grows by more than this: one in thirty million.
const CALM_CHANCE: Parts = 32;
/// And until no mean changes by more than this many turns.
const CALM_TURNS: f64 = 2e-5;
/// Past this many nodes visited, means only have to be close enough for hints to end the game.
const BUDGET: u64 = 200_000_000;
/// Past this many, they have to do as they are.
const HARD_BUDGET: u64 = 30 * BUDGET;
/// Hints that went round in circles would add a whole turn to some mean in every sweep. This is less.
const NO_CIRCLES: f64 = 0.9;

/// A game solved by the general solver.
pub(in crate::meadow::solve) struct GeneralSolution {
    graph: GameGraph,
    /// Each node's chance of getting home.
    chances: Vec<Parts>,
    /// Each node's mean turns to the end.
    turns: Vec<f64>,
    /// Each node's most turns to home under the surest play, or [`NEVER`].
    pars: Vec<u32>,
}

impl GeneralSolution {
    /// Solves all that can follow `opening`, unless that is over `most` positions or `cancel` is set meanwhile.
    pub fn new(board: &Board, opening: &Position, most: usize, cancel: &AtomicBool) -> Option<Self> {
        let graph = explore_up_to(most, board, opening, cancel)?;
        let backward = Backward::new(&graph);
        let (hopeful, certain, pars) = (backward.hopeful(), backward.certain(cancel)?, backward.pars());
        drop(backward);
        let chances = chances(&graph, &hopeful, &certain, cancel)?;
        let turns = mean_turns(&graph, &hopeful, &chances, cancel)?;
        Some(Self { graph, chances, turns, pars })
    }

    /// What is known of each move in a position.
    pub fn move_values(&self, position: &Position) -> SmallVec<[MoveValue; 4]> {
        let move_value = |(chosen, node)| MoveValue {
            chosen,
            chance: self.chances[node],
            turns: self.turns[node] as f32,
            most_turns: Some(self.pars[node]).filter(|&turns| turns != NEVER),
        };
        self.graph.moves(position).into_iter().map(move_value).collect()
    }
}

/// Raises every chance from 0 until none grows. News comes from home, so the nearest nodes go first.
fn chances(graph: &GameGraph, hopeful: &NodesReached, certain: &[bool], cancel: &AtomicBool) -> Option<Vec<Parts>> {
    let mut chances: Vec<_> = certain.iter().map(|&certain| if certain { CERTAIN } else { 0 }).collect();
    let in_doubt: Vec<_> = hopeful.nodes.iter().copied().filter(|&node| !certain[node as usize]).collect();
    while !cancel.load(Ordering::Relaxed) {
        let mut greatest_growth = 0;
        for node in in_doubt.iter().map(|&node| node as usize) {
            let after = graph.after(node).map(|next| chances[next]);
            let chance = if graph.is_roll(node) {
                let options = after.len() as u32;
                mean(after.map(u64::from).sum(), options)
            } else {
                after.fold(0, Parts::max)
            };
            greatest_growth = greatest_growth.max(chance - chances[node]);
            chances[node] = chance;
        }
        if greatest_growth <= CALM_CHANCE {
            return Some(chances);
        }
    }
    None
}

/// The mean turns left when only moves with the best chance are made. A game that can no longer be won
/// counts as over, since it may never end.
fn mean_turns(graph: &GameGraph, hopeful: &NodesReached, chances: &[Parts], cancel: &AtomicBool) -> Option<Vec<f64>> {
    let under_way = || hopeful.nodes.iter().map(|&node| node as usize).filter(|&node| node != WON);
    let mut turns = vec![0.0; graph.len()];
    // Any first guess will do, and the luckiest way home is a good one.
    under_way().for_each(|node| turns[node] = f64::from(hopeful.turns[node]));
    let mut visited = 0;
    while !cancel.load(Ordering::Relaxed) {
        let mut greatest_change = 0.0_f64;
        for node in under_way() {
            let after = graph.after(node);
            let left = if graph.is_roll(node) {
                let options = after.len() as f64;
                after.map(|next| turns[next]).sum::<f64>() / options
            } else {
                let good_enough = as_good_as(chances[node]);
                let best_moves = after.filter(|&next| chances[next] >= good_enough);
                1.0 + best_moves.map(|next| turns[next]).fold(f64::INFINITY, f64::min)
            };
            greatest_change = greatest_change.max((left - turns[node]).abs());
            turns[node] = left;
        }
        visited += hopeful.nodes.len() as u64;
        let will_do = visited > BUDGET && greatest_change < NO_CIRCLES || visited > HARD_BUDGET;
        if greatest_change <= CALM_TURNS || will_do {
            return Some(turns);
        }
    }
    None
}
