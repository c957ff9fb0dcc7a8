//! Finds a shortest solution to a cave by A* search, or proves that there is none.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    sync::atomic::{AtomicBool, Ordering},
};

use serde::{Deserialize, Serialize};

use super::{
    dead_end::DeadEnd,
    moves::{FAR, Moves, Quest, Step},
    tree::Tree,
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
