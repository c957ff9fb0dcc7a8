//! The chances and mean turns of a game with no turn limit, by value iteration.

use smallvec::SmallVec;

use super::{
    explore::explore,
    graph::{GameGraph, WON},
    spread::{Backward, NodesReached},
};
use crate::meadow::{
    board::Board,
    rules::Position,
    solve::{
        Budget, NEVER,
        chance::{CERTAIN, MoveValue, Parts, Settled, as_good_as, mean},
        go_on,
    },
};

/// Sweeps go on until no chance grows by more than this: one in thirty million.
const CALM_CHANCE: Parts = 32;
/// And until no mean changes by more than this many turns.
const CALM_TURNS: f64 = 2e-5;
/// Past this many steps, means only have to be close enough for hints to end the game.
const ENOUGH: u64 = 1_000_000_000;
/// The price of working out a node.
const PRICE: usize = 12;
/// Hints that went round in circles would add a whole turn to some mean in every sweep. This is less.
const NO_CIRCLES: f64 = 0.9;

/// Every position of a game with no turn limit.
pub(in crate::meadow::solve) struct Listed(GameGraph);

/// A game solved by the general solver.
pub(in crate::meadow::solve) struct GeneralSolution {
    graph: GameGraph,
    /// Each node's chance of getting home.
    chances: Vec<Parts>,
    /// Each node's mean turns to the end.
    turns: Vec<f64>,
    /// Each node's most turns to home under the surest play, or [`NEVER`].
    pars: Vec<u32>,
    pub settled: Settled,
}

impl Listed {
    /// All that can follow `opening`, unless that is over `most` positions or the budget runs out.
    pub fn new(board: &Board, opening: &Position, most: usize, budget: &Budget) -> Option<Self> {
        explore(board, opening, most, budget).map(Self)
    }

    /// Solves it as well as the budget allows, unless cancelled.
    pub fn solve(self, budget: &Budget) -> Option<GeneralSolution> {
        let (Self(graph), in_thirds) = (self, || budget.left() / 3);
        let backward = Backward::new(&graph);
        let (hopeful, pars) = (backward.hopeful(), backward.pars());
        let certain = budget.within(in_thirds(), |budget| backward.certain(budget));
        drop(backward);
        let mut chances: Vec<_> = (0..graph.len())
            .map(|node| if certain.as_ref().map_or(node == WON, |certain| certain[node]) { CERTAIN } else { 0 })
            .collect();
        let is_calm = budget.within(2 * in_thirds(), |budget| raise(&graph, &hopeful, &mut chances, budget)).is_some();
        let turns = mean_turns(&graph, &hopeful, &chances, budget);
        let settled = Settled::new(certain.is_some(), is_calm);
        go_on(budget.cancel).map(|()| GeneralSolution { graph, chances, turns, pars, settled })
    }
}

impl GeneralSolution {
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

/// Raises every chance until none grows. News comes from home, so the nearest nodes go first.
fn raise(graph: &GameGraph, hopeful: &NodesReached, chances: &mut [Parts], budget: &Budget) -> Option<()> {
    let in_doubt: Vec<_> = hopeful.nodes.iter().copied().filter(|&node| chances[node as usize] != CERTAIN).collect();
    loop {
        budget.spend(PRICE * in_doubt.len())?;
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
            return Some(());
        }
    }
}

/// The mean turns left when only moves with the best chance are made. A game that can no longer be won
/// counts as over, since it may never end.
fn mean_turns(graph: &GameGraph, hopeful: &NodesReached, chances: &[Parts], budget: &Budget) -> Vec<f64> {
    let under_way = || hopeful.nodes.iter().map(|&node| node as usize).filter(|&node| node != WON);
    let mut turns = vec![0.0; graph.len()];
    // Any first guess will do, and the luckiest way home is a good one.
    under_way().for_each(|node| turns[node] = f64::from(hopeful.turns[node]));
    let at_first = budget.left();
    while budget.spend(PRICE * hopeful.nodes.len()).is_some() {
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
        if greatest_change <= CALM_TURNS || greatest_change < NO_CIRCLES && at_first - budget.left() > ENOUGH {
            break;
        }
    }
    turns
}
