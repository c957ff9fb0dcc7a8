//! Looks for the pushes that open a way to the next goal, for a fixed number of steps.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::platform::collections::HashSet;

use crate::meadow::{
    board::{Board, Direction, Square},
    rules::{Fate, Ground, Position, account::Account},
    solve::NEVER,
};

/// How many positions the search may meet.
const BUDGET: usize = 20_000;

/// The move to make for: a plan's first push or, if it has none, its last step.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    pub from: Square,
    pub way: Direction,
    /// Whether the plan goes all the way. If not, it ends as near to the goal as the search got.
    pub reaches_goal: bool,
}

/// A position that the search has met.
struct Node {
    position: Position,
    turns: u32,
    lead: Option<Lead>,
}

/// The lead of the shortest plan from `start`, which has no predators. `least` never overstates a square's distance.
pub(super) fn plan_pushes(
    board: &Board,
    start: &Position,
    least: &[u32],
    is_goal: impl Fn(Ground, Square) -> bool,
) -> Option<Lead> {
    if !board.features().pebbles {
        return None;
    }
    let mut nodes = vec![Node { position: start.clone(), turns: 0, lead: None }];
    let mut met = HashSet::from([start.clone()]);
    // By the least that the whole plan could take, and then the least that is left of it.
    let mut waiting = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut nearest = (least[board.index(start.fly)], None);
    while let Some(Reverse((.., number))) = waiting.pop().filter(|_| nodes.len() < BUDGET) {
        for way in Direction::ALL {
            let Node { position: before, turns, lead } = &nodes[number];
            let Some(after) = safe_step(board, before, way) else { continue };
            let has_pushed = before.changes != start.changes;
            let lead = lead.filter(|_| has_pushed).unwrap_or(Lead { from: before.fly, way, reaches_goal: false });
            if is_goal(start.ground(board), after.fly) {
                return Some(Lead { reaches_goal: true, ..lead });
            }
            let (turns, left) = (turns + 1, least[board.index(after.fly)]);
            if left == NEVER || !met.insert(after.clone()) {
                continue;
            }
            if left < nearest.0 {
                nearest = (left, Some(lead));
            }
            waiting.push(Reverse((turns + left, left, nodes.len())));
            nodes.push(Node { position: after, turns, lead: Some(lead) });
        }
    }
    // Had the search run dry, there would be no plan at all.
    nearest.1.filter(|_| nodes.len() >= BUDGET)
}

/// The position after a step, unless a flytrap or a chameleon would eat her.
fn safe_step(board: &Board, before: &Position, way: Direction) -> Option<Position> {
    let mut after = before.clone();
    Account::begin(board, &mut after, way.into());
    let is_unseen = || after.ground(board).chameleon_watching(after.fly).is_none();
    (after.fate == Fate::Home || after.fate == Fate::Flying && is_unseen()).then_some(after)
}
