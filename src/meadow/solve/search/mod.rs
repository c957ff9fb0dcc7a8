//! Hints for boards too large even to estimate: a look ahead, by iterative deepening until a fixed budget of steps is spent.

mod bearings;

use bevy::platform::collections::HashMap;

use self::bearings::Bearings;
use super::{NEVER, danger_radius, risk::Risk};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Fate, Position, Predator, account::each_outcome},
};

/// How many outcomes of turns one hint may weigh.
const BUDGET: i32 = 90_000;
/// How many turns ahead it looks at most.
const DEEPEST: u32 = 8;
/// Only this many of the nearest predators are followed.
const MOST_FOLLOWED: usize = 5;
/// So are the chameleons that face a square this near.
const NEAR_A_CHAMELEON: u32 = 3;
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
    if position.fate != Fate::Flying {
        return None;
    }
    let bearings = Bearings::find(board, position)?;
    let wasted = wasted_turns(board, position, turn, bearings.headway);
    if wasted > PATIENCE {
        return None;
    }

    // Flyers are not followed. They are a risk on every turn, and so one more reason to hurry.
    let flyers = position.predators.iter().filter(|predator| predator.flies()).count();
    let risk_from_flyers = flyers as f64 / board.tiles().len() as f64;
    let overdue = wasted / HURRY_DOUBLES_AFTER;
    let discount = 1.0 / (1.0 + risk_from_flyers + HURRY * (1.0 + overdue * overdue * overdue));
    LookAhead { board, bearings, discount, budget: BUDGET, known: HashMap::new() }.best_step(position)
}

/// How many of the turns so far have brought Mosca no nearer to winning. A crumb excuses a walk across the board.
fn wasted_turns(board: &Board, position: &Position, turn: u32, headway: u32) -> f64 {
    let headway = headway.min(turn) as usize;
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

/// A position with only the few predators on foot that are nearest to Mosca, and those that bear on her from afar.
fn those_followed(board: &Board, position: &Position) -> Position {
    let walkers = position.predators.iter().filter(|predator| !predator.flies() && !predator.is_still());
    let mut nearest: Vec<_> = walkers.clone().map(|walker| (walker.at.distance(position.fly), walker.at)).collect();
    nearest.sort();
    nearest.truncate(MOST_FOLLOWED);
    let on_a_plate = walkers.map(|walker| walker.at).find(|&at| board.tile(at) == Tile::Plate);
    let ground = position.ground(board).with_gates(true);
    let near = board.squares().filter(|square| square.distance(position.fly) <= NEAR_A_CHAMELEON);
    let chameleons = near.filter(|_| board.features().chameleons).flat_map(|square| ground.chameleons_facing(square));
    let followed: Vec<_> = nearest.into_iter().map(|(_, at)| at).chain(on_a_plate).chain(chameleons).collect();
    keeping(position, |predator| followed.contains(&predator.at))
}

/// One hint's search. A position's worth is its chance of reaching the next goal, discounted for each turn.
struct LookAhead<'a> {
    board: &'a Board,
    bearings: Bearings,
    /// What is left of a position's worth after each turn.
    discount: f64,
    budget: i32,
    /// Worths, by depth and position.
    known: HashMap<(u32, Position), f64>,
}

impl LookAhead<'_> {
    fn best_step(mut self, position: &Position) -> Option<Direction> {
        let followed = those_followed(self.board, position);
        // The true risks cap what the few predators that are followed would let a move seem to be worth.
        let risks = Risk::all(self.board, position);
        let caps = Direction::ALL.map(|way| self.hope(position, way) * (1.0 - risks[way as usize].chance));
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

    /// A position with only the predators that could bear on Mosca at `fly` within some `steps`.
    fn bearing_on(&self, fly: Square, position: &Position, steps: u32) -> Position {
        keeping(position, |predator| {
            let is_near = predator.at.distance(fly) <= danger_radius(predator, steps);
            let could_hide_her =
                self.board.features().chameleons && (predator.at.row == fly.row || predator.at.col == fly.col);
            is_near || predator.is_still() || could_hide_her || self.board.tile(predator.at) == Tile::Plate
        })
    }

    /// What a move would be worth if no predator ever got in the way again.
    fn hope(&self, position: &Position, way: Direction) -> f64 {
        match self.bearings.left_after(self.board, position, way) {
            NEVER => 0.0,
            left => self.discount.powi(left as i32 + 1 - self.bearings.here as i32),
        }
    }

    /// What a move is worth, looking `depth` turns ahead.
    fn weigh(&mut self, position: &Position, way: Direction, depth: u32) -> f64 {
        let flight = position.flight(self.board, way);
        let hope = self.hope(position, way);
        let reaches_goal = self.bearings.left_after(self.board, position, way) == 0;
        // The bearings know nothing of the ground after a push.
        let later_turns = if reaches_goal || flight.pushes(position.ground(self.board)) { 0 } else { depth - 1 };
        let rounds_now = 1 + u32::from(flight.stuck);
        let steps = rounds_now + steps_in(later_turns);
        let near = self.bearing_on(flight.to, position, steps);
        let mut worth = 0.0;
        each_outcome(self.board, &near, way.into(), &mut |after, chance| {
            self.budget -= 1;
            let looks_on = later_turns > 0 && self.budget >= 0;
            worth += match after.fate {
                Fate::Eaten(_) | Fate::Snapped | Fate::Outflown => 0.0,
                Fate::Flying if looks_on => chance * self.discount * self.worth(after, later_turns),
                Fate::Flying | Fate::Home => chance * hope,
            };
        });
        worth
    }

    /// What a position is worth, looking `depth` turns ahead.
    fn worth(&mut self, position: &Position, depth: u32) -> f64 {
        let key = (depth, self.bearing_on(position.fly, position, steps_in(depth)));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut hopes = Direction::ALL.map(|way| (self.hope(position, way), way));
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
