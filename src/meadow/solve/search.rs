//! Hints for boards too large to solve: a look ahead, deepened until a fixed budget of steps is spent.

use bevy::platform::collections::HashMap;

use super::{
    Risk,
    routes::{HOME, NEVER, distances},
    step::each_outcome,
};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Fate, Flight, Position},
};

/// How many outcomes of turns one hint may weigh.
const BUDGET: isize = 90_000;
/// How many turns ahead it looks at most.
const DEEPEST: u32 = 8;
/// Only this many of the nearest predators are followed.
const MOST_FOLLOWED: usize = 5;
/// The risk that is worth running to save one turn, at first.
const HURRY: f64 = 0.001;
/// After this many wasted turns the search admits that it sees no way.
const PATIENCE: f64 = 1000.0;

/// The move that looks best, if any leads anywhere. The more of `turn` has been wasted, the more risk
/// it will run, so that it never paces for ever.
pub fn search(board: &Board, position: &Position, turn: u32) -> Option<Direction> {
    let is_goal = |to: Square| position.crumbs.binary_search(&to).is_ok() || position.wins_on(board, to);
    let leads_to = |from, way| Some(Flight::new(board, from, way).to).filter(|&to| !is_goal(to));
    let next =
        |index| Direction::ALL.map(|way| leads_to(board.square(index), way).map_or(HOME, |to| board.index(to) as u32));
    let mut distances = distances(board.tiles().len(), next);
    let here =
        Some(distances[board.index(position.fly)]).filter(|&here| here != NEVER && position.fate == Fate::Flying)?;
    let crumbs_taken = board.find(Tile::Crumb).count() - position.crumbs.len();
    let needed = distances[board.index(board.start())].saturating_sub(here).min(turn) as usize
        + crumbs_taken * (board.rows() + board.cols());
    let wasted = (f64::from(turn) - needed as f64).max(0.0);
    if wasted > PATIENCE {
        return None;
    }
    board.squares().filter(|&square| is_goal(square)).for_each(|goal| distances[board.index(goal)] = 0);

    let mut near = position.clone();
    near.predators.retain(|predator| !predator.flies());
    let bird_risk = (position.predators.len() - near.predators.len()) as f64 / board.tiles().len() as f64;
    let mut gaps: Vec<_> =
        near.predators.iter().map(|predator| (predator.at.distance(near.fly), predator.at)).collect();
    gaps.sort();
    gaps.truncate(MOST_FOLLOWED);
    near.predators.retain(|predator| gaps.iter().any(|gap| gap.1 == predator.at));

    let overdue = wasted / 30.0;
    let discount = 1.0 / (1.0 + bird_risk + HURRY * (1.0 + overdue * overdue * overdue));
    let mut search = Search { board, distances, here, discount, budget: BUDGET, known: HashMap::new() };
    // The true risks cap what the few predators that are followed would let a move seem to be worth.
    let risks = Risk::all(board, position);
    let mut worths = Direction::ALL.map(|way| search.hope(position.fly, way) * (1.0 - risks[way as usize].chance));
    let caps = worths;
    for depth in 2..=DEEPEST {
        let deeper = Direction::ALL.map(|way| search.weigh(&near, way, depth).min(caps[way as usize]));
        if search.budget < 0 || deeper.iter().all(|&worth| worth == 0.0) {
            break;
        }
        worths = deeper;
    }
    let best = worths.into_iter().fold(0.0, f64::max);
    Direction::ALL.into_iter().find(|&way| best > 0.0 && worths[way as usize] >= best * (1.0 - 1e-9))
}

struct Search<'a> {
    board: &'a Board,
    /// From each square to the next crumb, or to home.
    distances: Vec<u32>,
    here: u32,
    /// What is left of a position's worth after each turn.
    discount: f64,
    budget: isize,
    known: HashMap<(u32, Position), f64>,
}

impl Search<'_> {
    /// What a move would be worth if no predator ever got in the way again.
    fn hope(&self, from: Square, way: Direction) -> f64 {
        match self.distances[self.board.index(Flight::new(self.board, from, way).to)] {
            NEVER => 0.0,
            left => self.discount.powi(left as i32 + 1 - self.here as i32),
        }
    }

    /// What a move is worth, looking `depth` turns ahead.
    fn weigh(&mut self, position: &Position, way: Direction, depth: u32) -> f64 {
        let (hope, flight) = (self.hope(position.fly, way), Flight::new(self.board, position.fly, way));
        let last = depth == 1 || self.distances[self.board.index(flight.to)] == 0;
        let mut near = position.clone();
        let reach = if last { 2 } else { 2 * depth } + u32::from(flight.stuck);
        near.predators.retain(|predator| predator.at.distance(flight.to) <= reach);
        let mut worth = 0.0;
        each_outcome(self.board, &near, way, &mut |after, chance| {
            self.budget -= 1;
            worth += match after.fate {
                Fate::Eaten(_) => 0.0,
                Fate::Flying if !last && self.budget >= 0 => chance * self.discount * self.worth(after, depth - 1),
                Fate::Flying | Fate::Home => chance * hope,
            };
        });
        worth
    }

    fn worth(&mut self, position: &Position, depth: u32) -> f64 {
        let mut near = position.clone();
        near.predators.retain(|predator| predator.at.distance(position.fly) <= 2 * depth + 1);
        let key = (depth, near);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut hopes = Direction::ALL.map(|way| (self.hope(position.fly, way), way));
        hopes.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut best = 0.0_f64;
        for (hope, way) in hopes {
            if hope > best * (1.0 + 1e-9) {
                best = best.max(self.weigh(&key.1, way, depth));
            }
        }
        self.known.insert(key, best);
        best
    }
}
