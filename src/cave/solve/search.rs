//! Finds a shortest solution to a cave by A* search, or proves that there is none.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    hash::BuildHasher,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::platform::{
    collections::{HashTable, hash_table::Entry},
    hash::FixedHasher,
};
use serde::{Deserialize, Serialize};

use super::{
    dead_end::DeadEnd,
    moves::{FAR, Moves, Quest, Step},
};
use crate::{
    cave::{
        file::Cave,
        rules::{Action, Pocket, Pockets, Position},
    },
    playthrough::Status,
};

/// The most steps that a search may take. A step is one position reached, or more in a cave of many treasures.
pub const BUDGET: usize = 3_000_000;
/// So few steps that nobody waits for them.
const GLANCE: usize = 40_000;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Solvability {
    /// No solution is shorter than this one.
    Solved(Vec<Action>),
    /// There is no solution.
    Impossible(DeadEnd),
    /// The budget ran out first.
    Unknown,
}

/// Solves `cave` from `position`.
pub fn solve(cave: &Cave, position: &Position) -> Solvability {
    search(cave, position, Quest::Gather, BUDGET, &AtomicBool::new(false))
}

/// Why `cave` cannot be won from `position`, if that can be proved at a glance.
pub fn glance(cave: &Cave, position: &Position) -> Option<DeadEnd> {
    match search(cave, position, Quest::Gather, GLANCE, &AtomicBool::new(false)) {
        Solvability::Impossible(dead_end) => Some(dead_end),
        Solvability::Solved(_) | Solvability::Unknown => None,
    }
}

/// A shortest way to stand in the start room carrying the `wanted` treasures, if one is found within `budget` steps.
pub fn fetch(cave: &Cave, position: &Position, wanted: &[usize], budget: usize) -> Option<Vec<Action>> {
    let mut cave = cave.clone();
    cave.treasures.iter_mut().enumerate().for_each(|(index, item)| item.is_goal = wanted.contains(&index));
    match search(&cave, position, Quest::Carry, budget, &AtomicBool::new(false)) {
        Solvability::Solved(actions) => Some(actions),
        Solvability::Impossible(_) | Solvability::Unknown => None,
    }
}

pub(super) fn search(
    cave: &Cave,
    position: &Position,
    quest: Quest,
    budget: usize,
    cancel: &AtomicBool,
) -> Solvability {
    if position.status == Status::Lost {
        return Solvability::Impossible(DeadEnd::Eaten);
    }
    if let Some(dead_end) = DeadEnd::on_the_map(cave, position) {
        return Solvability::Impossible(dead_end);
    }
    let moves = Moves::new(cave, position, quest);
    let mut state = moves.state_of(position);
    let mut tree = Tree::new(&state);
    let mut frontier = BinaryHeap::from([(Reverse(moves.least_turns(&state)), 0_u32, Tree::ROOT)]);
    let (mut treasures, mut spent) = (position.treasures.clone(), 0);
    let mut has_been_home = vec![false; cave.treasures.len()];

    // Of equally promising nodes, the one with most turns behind it goes first.
    while let Some((Reverse(estimate), turns, node)) = frontier.pop().filter(|best| best.0.0 < FAR) {
        if estimate == turns {
            return Solvability::Solved(actions(cave, position.explorer.pockets, tree.steps_to(node)));
        }
        state.copy_from_slice(tree.state(node));
        moves.at_home(&state).for_each(|treasure| has_been_home[treasure] = true);
        moves.each_move(&state, &mut treasures, |step, next| {
            spent += 1 + cave.treasures.len() / 16;
            if let Some(child) = tree.grow(node, step, next) {
                frontier.push((Reverse(turns + 1 + moves.least_turns(next)), turns + 1, child));
            }
        });
        if spent > budget || cancel.load(Ordering::Relaxed) {
            return Solvability::Unknown;
        }
    }
    let stranded = (0..cave.treasures.len()).find(|&index| cave.treasures[index].is_goal && !has_been_home[index]);
    Solvability::Impossible(stranded.map_or(DeadEnd::NotAllAtOnce, |goal| DeadEnd::Stranded { goal }))
}

/// The actions for `steps`, with each treasure in the pocket that the rules would give it.
fn actions(cave: &Cave, mut pockets: Pockets, steps: Vec<Step>) -> Vec<Action> {
    let act = |step| match step {
        Step::Go(way) => Some(Action::Go(way)),
        Step::Grab(index) => {
            pockets.set(pockets.admit(cave, index.into()).ok()?, Some(index.into()));
            Some(Action::Grab(index.into()))
        }
        Step::Drop(index) => {
            let pocket = Pocket::BOTH.into_iter().find(|&pocket| pockets.get(pocket) == Some(index.into()))?;
            pockets.set(pocket, None);
            Some(Action::Drop(pocket))
        }
    };
    steps.into_iter().filter_map(act).collect()
}

/// Every state reached so far, and the shortest way known to each.
///
/// They are in a few flat lists, so an abandoned search is freed at once.
struct Tree {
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
