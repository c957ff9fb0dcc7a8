//! The questions that need no arithmetic, answered by spreading backward from the ends of the game.

use std::collections::VecDeque;

use super::graph::{GameGraph, Lists, WON};
use crate::meadow::solve::{Budget, NEVER};

/// The price of following a link backward.
const PRICE: usize = 15;

/// A graph that can be walked backward.
pub(super) struct Backward<'a> {
    graph: &'a GameGraph,
    /// The nodes that lead to each.
    before: Lists<u32>,
}

/// The nodes that a spread has reached.
pub(super) struct NodesReached {
    /// Nearest first.
    pub nodes: Vec<u32>,
    /// For every node, how many of Mosca's moves away it is, or [`NEVER`].
    pub turns: Vec<u32>,
}

/// When a spread takes in a node: once how many of those that it leads to are in.
enum Needs {
    Any,
    All,
    /// It stays out regardless.
    Barred,
}

impl<'a> Backward<'a> {
    pub fn new(graph: &'a GameGraph) -> Self {
        Self { graph, before: graph.next.reversed() }
    }

    /// The nodes from which some moves and some rolls get home.
    pub fn hopeful(&self) -> NodesReached {
        self.spread([WON], |_| Needs::Any)
    }

    /// For each node, the fewest turns that get home whatever is rolled, or [`NEVER`].
    pub fn pars(&self) -> Vec<u32> {
        self.spread([WON], |node| if self.graph.is_roll(node) { Needs::All } else { Needs::Any }).turns
    }

    /// Proves where the chance is exactly 1: where Mosca can stay safe for ever with home always possible.
    ///
    /// Whatever cannot reach home through the nodes still standing is struck off, and so is whatever may be
    /// forced into that, until nothing more is. It is `None` if the budget runs out.
    pub fn certain(&self, budget: &Budget) -> Option<Vec<bool>> {
        let mut standing = vec![true; self.graph.len()];
        loop {
            budget.spend(2 * PRICE * self.before.total())?;
            let homeward = self.spread([WON], |node| if standing[node] { Needs::Any } else { Needs::Barred });
            if homeward.nodes.len() == standing.iter().filter(|&&stands| stands).count() {
                return Some(standing);
            }
            let cut_off = (0..self.graph.len()).filter(|&node| homeward.turns[node] == NEVER);
            let at_risk = self.spread(cut_off, |node| if self.graph.is_roll(node) { Needs::Any } else { Needs::All });
            at_risk.nodes.into_iter().for_each(|node| standing[node as usize] = false);
        }
    }

    fn spread(&self, seeds: impl IntoIterator<Item = usize>, needs: impl Fn(usize) -> Needs) -> NodesReached {
        let count = |node| match needs(node) {
            Needs::Any => 1,
            Needs::All => self.graph.after(node).len() as u32,
            Needs::Barred => u32::MAX,
        };
        let mut still_needed: Vec<_> = (0..self.graph.len()).map(count).collect();
        let mut reached = NodesReached { nodes: Vec::new(), turns: vec![NEVER; self.graph.len()] };
        let mut queue: VecDeque<_> = seeds.into_iter().map(|seed| seed as u32).collect();
        queue.iter().for_each(|&seed| reached.turns[seed as usize] = 0);
        while let Some(node) = queue.pop_front() {
            reached.nodes.push(node);
            let turns = reached.turns[node as usize];
            for &earlier in self.before.get(node as usize) {
                let index = earlier as usize;
                if reached.turns[index] != NEVER {
                    continue;
                }
                still_needed[index] -= 1;
                if still_needed[index] > 0 {
                    continue;
                }
                // A roll takes no turn, so it goes to the front, and the queue stays in order of turns.
                if self.graph.is_roll(index) {
                    reached.turns[index] = turns;
                    queue.push_front(earlier);
                } else {
                    reached.turns[index] = turns + 1;
                    queue.push_back(earlier);
                }
            }
        }
        reached
    }
}
