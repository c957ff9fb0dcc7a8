//! The states that a search has reached, in a few flat lists. An abandoned search is freed at once.

use std::hash::BuildHasher;

use bevy::platform::{
    collections::{HashTable, hash_table::Entry},
    hash::FixedHasher,
};

use super::moves::Step;

/// Every state reached so far, and the shortest way known to each.
pub(super) struct Tree {
    /// Every node's state, end to end.
    states: Vec<u8>,
    /// The length of one state.
    width: usize,
    nodes: Vec<Node>,
    /// For each state, its hash and the node that reaches it soonest. With the hash here, growing reads no state.
    soonest: HashTable<(u32, u32)>,
}

struct Node {
    turns: u32,
    came_by: Option<(u32, Step)>,
}

impl Tree {
    /// The node that the search starts from.
    pub const ROOT: u32 = 0;

    pub fn new(first: &[u8]) -> Self {
        let (mut soonest, hash) = (HashTable::new(), hash_of(first));
        soonest.insert_unique(widen(hash), (hash, Self::ROOT), |entry| widen(entry.0));
        Self { states: first.to_vec(), width: first.len(), nodes: vec![Node { turns: 0, came_by: None }], soonest }
    }

    pub fn state(&self, node: u32) -> &[u8] {
        &self.states[node as usize * self.width..][..self.width]
    }

    /// Adds a node for the `state` that `step` leads to, unless it has been reached as soon already.
    pub fn grow(&mut self, parent: u32, step: Step, state: &[u8]) -> Option<u32> {
        let (hash, child, turns) = (hash_of(state), self.nodes.len() as u32, self.nodes[parent as usize].turns + 1);
        let is_same =
            |&(other, node): &(u32, u32)| other == hash && self.states[node as usize * self.width..].starts_with(state);
        match self.soonest.entry(widen(hash), is_same, |entry| widen(entry.0)) {
            Entry::Occupied(known) if self.nodes[known.get().1 as usize].turns <= turns => return None,
            entry => entry.insert((hash, child)),
        };
        self.states.extend_from_slice(state);
        self.nodes.push(Node { turns, came_by: Some((parent, step)) });
        Some(child)
    }

    /// The way from the root to `node`.
    pub fn steps_to(&self, node: u32) -> Vec<Step> {
        let came_by = |node: u32| self.nodes[node as usize].came_by;
        let trail = std::iter::successors(came_by(node), |&(parent, _)| came_by(parent));
        let mut steps: Vec<_> = trail.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }
}

fn hash_of(state: &[u8]) -> u32 {
    FixedHasher.hash_one(state) as u32
}

/// The table reads both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
