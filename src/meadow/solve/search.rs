//! Hints for boards too large even to estimate: a look ahead, deepened until a fixed budget of steps is spent.

use std::sync::atomic::AtomicBool;

use bevy::platform::collections::HashMap;

use super::{NEVER, danger_radius, risk::Risk, routes::distances_over};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Fate, Flight, Position, Predator, account::each_outcome},
};

/// How many outcomes of turns one hint may weigh.
const BUDGET: i32 = 90_000;
/// How many turns ahead it looks at most.
const DEEPEST: u32 = 8;
/// Only this many of the nearest predators are followed.
const MOST_FOLLOWED: usize = 5;
/// The risk that is worth running to save one turn, at first.
const HURRY: f64 = 0.001;
/// After this many wasted turns the hurry has doubled. It grows with their cube.
const HURRY_DOUBLES_AFTER: f64 = 30.0;
/// After this many wasted turns the search admits that it sees no way.
const PATIENCE: f64 = 1000.0;
/// Worths within this fraction of each other count as equal.
const TIE: f64 = 1e-9;

/// The move that looks best, if any leads anywhere. The more of `turn` has been wasted, the more risk
/// it will run, so that it never paces for ever.
pub fn search(board: &Board, position: &Position, turn: u32) -> Option<Direction> {
    let ground = position.ground(board);
    let is_goal = |to: Square| ground.tile(to) == Tile::Crumb || ground.wins_on(to);
    let mut distances = distances_over(ground, is_goal, &AtomicBool::new(false))?;
    let here = distances[board.index(position.fly)];
    if here == NEVER || position.fate != Fate::Flying {
        return None;
    }
    let wasted = wasted_turns(board, position, turn, &distances);
    if wasted > PATIENCE {
        return None;
    }
    board.squares().filter(|&square| is_goal(square)).for_each(|goal| distances[board.index(goal)] = 0);

    // Flyers are not followed. They are a risk on every turn, and so one more reason to hurry.
    let flyers = position.predators.iter().filter(|predator| predator.flies()).count();
    let risk_from_flyers = flyers as f64 / board.tiles().len() as f64;
    let overdue = wasted / HURRY_DOUBLES_AFTER;
    let discount = 1.0 / (1.0 + risk_from_flyers + HURRY * (1.0 + overdue * overdue * overdue));
    LookAhead { board, distances, here, discount, budget: BUDGET, known: HashMap::new() }.best_step(position)
}

/// How many of the turns so far have brought Mosca no nearer to winning. A crumb excuses a walk across the board.
fn wasted_turns(board: &Board, position: &Position, turn: u32, distances: &[u32]) -> f64 {
    let [from_start, from_here] = [board.start(), position.fly].map(|square| distances[board.index(square)]);
    let headway = from_start.saturating_sub(from_here).min(turn) as usize;
    let crumbs_taken = board.find(Tile::Crumb).count() - position.crumbs.len();
    let needed = headway + crumbs_taken * (board.rows() + board.cols());
    (f64::from(turn) - needed as f64).max(0.0)
}

/// A position with only those of its predators that pass a test.
fn keeping(position: &Position, test: impl Fn(Predator) -> bool) -> Position {
    let mut kept = position.clone();
    kept.predators.retain(|&predator| test(predator));
    kept
}

/// A position with only the few predators on foot that are nearest to Mosca.
fn nearest_walkers(position: &Position) -> Position {
    let walkers = position.predators.iter().filter(|predator| !predator.flies());
    let mut nearest: Vec<_> = walkers.map(|walker| (walker.at.distance(position.fly), walker.at)).collect();
    nearest.sort();
    nearest.truncate(MOST_FOLLOWED);
    keeping(position, |predator| nearest.iter().any(|&(_, at)| at == predator.at))
}

/// One hint's search. A position's worth is its chance of reaching the next goal, discounted for each turn.
struct LookAhead<'a> {
    board: &'a Board,
    /// From each square to the next crumb, or to home.
    distances: Vec<u32>,
    /// That distance from where the hint was asked for.
    here: u32,
    /// What is left of a position's worth after each turn.
    discount: f64,
    budget: i32,
    /// Worths, by depth and position.
    known: HashMap<(u32, Position), f64>,
}

impl LookAhead<'_> {
    fn best_step(mut self, position: &Position) -> Option<Direction> {
        let followed = nearest_walkers(position);
        // The true risks cap what the few predators that are followed would let a move seem to be worth.
        let risks = Risk::all(self.board, position);
        let caps = Direction::ALL.map(|way| self.hope(self.flight(position, way)) * (1.0 - risks[way as usize].chance));
        let mut worths = caps;
        for depth in 2..=DEEPEST {
            let deeper = Direction::ALL.map(|way| self.weigh(&followed, way, depth).min(caps[way as usize]));
            if self.budget < 0 || deeper.iter().all(|&worth| worth == 0.0) {
                break;
            }
            worths = deeper;
        }
        let best = worths.into_iter().fold(0.0, f64::max);
        Direction::ALL.into_iter().find(|&way| best > 0.0 && worths[way as usize] >= best * (1.0 - TIE))
    }

    fn flight(&self, position: &Position, way: Direction) -> Flight {
        Flight::over(position.ground(self.board), position.fly, way.into())
    }

    /// What a flight would be worth if no predator ever got in the way again.
    fn hope(&self, flight: Flight) -> f64 {
        match self.distances[self.board.index(flight.to)] {
            NEVER => 0.0,
            left => self.discount.powi(left as i32 + 1 - self.here as i32),
        }
    }

    /// What a move is worth, looking `depth` turns ahead.
    fn weigh(&mut self, position: &Position, way: Direction, depth: u32) -> f64 {
        let flight = self.flight(position, way);
        let hope = self.hope(flight);
        let reaches_goal = self.distances[self.board.index(flight.to)] == 0;
        let later_turns = if reaches_goal { 0 } else { depth - 1 };
        let rounds_now = 1 + u32::from(flight.stuck);
        let steps = rounds_now + steps_in(later_turns);
        let near = keeping(position, |predator| predator.at.distance(flight.to) <= danger_radius(predator, steps));
        let mut worth = 0.0;
        each_outcome(self.board, &near, way.into(), &mut |after, chance| {
            self.budget -= 1;
            let looks_on = later_turns > 0 && self.budget >= 0;
            worth += match after.fate {
                Fate::Eaten(_) => 0.0,
                Fate::Flying if looks_on => chance * self.discount * self.worth(after, later_turns),
                Fate::Flying | Fate::Home => chance * hope,
            };
        });
        worth
    }

    /// What a position is worth, looking `depth` turns ahead.
    fn worth(&mut self, position: &Position, depth: u32) -> f64 {
        let is_near =
            |predator: Predator| predator.at.distance(position.fly) <= danger_radius(predator, steps_in(depth));
        let key = (depth, keeping(position, is_near));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut hopes = Direction::ALL.map(|way| (self.hope(self.flight(position, way)), way));
        hopes.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        let (_, near) = &key;
        let mut best = 0.0_f64;
        for (hope, way) in hopes {
            // A move is never worth more than its hope, so most need no weighing.
            if hope > best * (1.0 + TIE) {
                best = best.max(self.weigh(near, way, depth));
            }
        }
        self.known.insert(key, best);
        best
    }
}

/// How many steps Mosca and one predator take between them in some turns, wind and webs aside.
fn steps_in(turns: u32) -> u32 {
    2 * turns
}
