//! Finds a way to the next crumb, or else home, through whatever pebbles are in it, by A* with no predators.

use std::{cmp::Reverse, collections::BinaryHeap, iter::successors, sync::atomic::AtomicBool};

use super::{Budget, NEVER, numbering::Numbering, routes::distances_by};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{
        Fate, Flight, Ground, Position,
        account::{Account, fly_unhindered},
    },
};

/// The price of meeting a position.
pub(super) const PRICE: usize = 900;

/// The steps that a search has found, each with the position after it.
pub(super) struct Way {
    pub steps: Vec<(Direction, Position)>,
    /// If not, it ends as near to the goal as the search got.
    pub reaches_goal: bool,
}

/// Whether a square is the next crumb or home.
pub(super) fn is_goal(ground: Ground, square: Square) -> bool {
    ground.tile(square) == Tile::Crumb || ground.wins_on(square)
}

/// From each square, the fewest steps to a goal if every gate were open and any pebble gave way.
pub(super) fn least_distances(ground: Ground) -> Option<Vec<u32>> {
    let past_everything = |from, way| {
        let pebble = ground.board().beside(from, way).filter(|&next| ground.tile(next) == Tile::Pebble);
        Some(pebble.unwrap_or_else(|| Flight::over(ground.with_gates(true), from, way.into()).to))
    };
    distances_by(ground.board(), past_everything, |to| is_goal(ground, to), &AtomicBool::new(false))
}

impl Way {
    /// The shortest from `start` that needs no predator's help. `least` never overstates a square's distance.
    pub fn unaided(board: &Board, start: &Position, least: &[u32], budget: &Budget) -> Option<Self> {
        let step = |after: &mut Position, way: Direction| {
            Account::begin(board, after, way.into());
            let is_unseen = || after.ground(board).chameleon_watching(after.fly).is_none();
            after.fate == Fate::Home || after.fate == Fate::Flying && is_unseen()
        };
        Self::search(board, start, least, &step, budget)
    }

    /// The shortest if she is let through every gate, and past every flytrap and chameleon.
    pub fn unhindered(board: &Board, start: &Position, least: &[u32], budget: &Budget) -> Option<Self> {
        let step = |after: &mut Position, way: Direction| {
            fly_unhindered(board, after, way.into());
            true
        };
        Self::search(board, start, least, &step, budget)
    }

    /// `step` makes a move, and says whether she lives through it.
    fn search(
        board: &Board,
        start: &Position,
        least: &[u32],
        step: &dyn Fn(&mut Position, Direction) -> bool,
        budget: &Budget,
    ) -> Option<Self> {
        let mut met = Numbering::default();
        met.number(start);
        // For each position, the turns that lead to it, and the last of them.
        let mut came_by: Vec<(u32, Option<(u32, Direction)>)> = vec![(0, None)];
        // By the least that the whole way could take, and then the least that is left of it.
        let mut waiting = BinaryHeap::from([Reverse((0, 0, 0))]);
        let (mut nearest, mut reaches_goal) = ((least[board.index(start.fly)], 0), false);
        'search: while budget.left() > 0 {
            let Reverse((.., number)) = waiting.pop()?;
            for way in Direction::ALL {
                let mut after = met.get(number).clone();
                if !step(&mut after, way) {
                    continue;
                }
                reaches_goal = is_goal(start.ground(board), after.fly);
                let (turns, left) = (came_by[number as usize].0 + 1, least[board.index(after.fly)]);
                if left == NEVER && !reaches_goal || met.number(&after) < came_by.len() as u32 {
                    continue;
                }
                if reaches_goal || left < nearest.0 {
                    nearest = (left, came_by.len() as u32);
                }
                waiting.push(Reverse((turns.saturating_add(left), left, came_by.len() as u32)));
                came_by.push((turns, Some((number, way))));
                if reaches_goal || budget.spend(PRICE).is_none() {
                    break 'search;
                }
            }
        }
        let numbers = successors(Some(nearest.1), |&number| Some(came_by[number as usize].1?.0));
        let mut steps: Vec<_> =
            numbers.filter_map(|number| Some((came_by[number as usize].1?.1, met.get(number).clone()))).collect();
        steps.reverse();
        (!steps.is_empty()).then_some(Self { steps, reaches_goal })
    }
}
