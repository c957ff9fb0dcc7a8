//! Odds and hints for boards too large to solve.
//!
//! The method is a rollout policy over a learned value function.
//! The `guide` solves the board for one predator and for two. `practice` corrects what those tables suggest, and
//! the `judge` then knows roughly what any move is worth. A hint looks one turn further, and a chance is the share
//! of games that the judge's moves win. Budgets are in steps, so every machine gives the same answers.

mod guide;
mod judge;
mod play;
mod practice;

use std::{
    array,
    sync::{Arc, atomic::AtomicBool},
};

use self::{
    guide::Guide,
    judge::{Factors, Judge},
    play::{best_of, sample_outcomes, spare_her},
};
use super::{NEVER, danger_radius, go_on, risk::Risk, routes::Routes};
use crate::{
    meadow::{
        board::{Board, Direction},
        rules::{Fate, Position, Predator, account::Account},
    },
    playthrough::Dice,
};

/// The most squares that are not rock, and the most predators, on a board that is estimated.
const MOST_SQUARES: usize = 400;
const MOST_PREDATORS: usize = 12;
/// If squares and sets of crumbs make more states than this, the crumbs are taken in a fixed order.
const MOST_STATES: usize = 4096;
/// What is left of a worth after each turn. Without this, nothing would ever be worth a risk.
const DISCOUNT: f32 = 0.9985;
/// Budgets, in moves of predators: for practice, for the opening chance, and for any other chance.
const PRACTICE: u32 = 10_000_000;
const FIRST_SAMPLE: u32 = 1_000_000;
const SAMPLE: u32 = 70_000;
/// Mosca's part of a turn is as much work as this many moves of predators.
const OWN_WORK: u32 = 2;
/// Each walker past this many adds as much again, since they are also weighed in twos and threes.
const FEW_WALKERS: usize = 3;
/// A hint weighs up to about this many endings of each move.
const ENDINGS: usize = 400;
/// After this many wasted turns she starts to hurry, and after the second nothing else counts.
const PATIENCE: (u32, u32) = (60, 1000);
/// Sampled games never make a chance certain.
const SUREST: f64 = 0.999;

/// See the module's docs.
pub struct Estimate {
    judge: Judge,
    factors: Factors,
    /// The work of one turn, in moves of predators.
    turn_work: u32,
    opening: (Position, f64),
}

impl Estimate {
    /// Studies `board`, unless it is too large even for that, or `cancel` is set meanwhile.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let opening = Position::opening(board);
        let (open, predators) = (opening.ground(board).open_squares().count(), &opening.predators);
        if open > MOST_SQUARES
            || board.tiles().len() > 4 * MOST_SQUARES
            || predators.len() > MOST_PREDATORS
            || !board.is_plain()
        {
            return None;
        }
        let routes =
            Routes::starting_at(board, &opening, MOST_STATES, cancel).or_else(|| Routes::touring(board, cancel));
        let routes = Arc::new(routes?);
        let flyers = predators.iter().filter(|predator| predator.flies()).count();
        let risk_from_flyers = flyers as f32 / (open - predators.len()) as f32;
        let turn_work = OWN_WORK + (predators.len() + (predators.len() - flyers).saturating_sub(FEW_WALKERS)) as u32;

        // From inside the pool, handing out each batch wakes no thread.
        let guide = rayon::scope(|_| Guide::new(board, &routes, DISCOUNT * (1.0 - risk_from_flyers).max(0.5), cancel))?;
        let judge = Judge::new(board, routes, guide);
        let turns = if judge.routes.shortest().is_some() { PRACTICE / turn_work } else { 0 };
        let factors = practice::practise(&judge, turns, cancel)?;
        let estimate = Self { judge, factors, turn_work, opening: (opening.clone(), 0.0) };
        let half = |seed| estimate.win_rate(&opening, FIRST_SAMPLE / 2, seed, cancel);
        let (first, second) = rayon::join(|| half(0), || half(1));
        Some(Self { opening: (opening.clone(), (first? + second?) / 2.0), ..estimate })
    }

    /// The chance before the first move, as sampled. It is never 1, which would call the board fair.
    pub fn opening_chance(&self) -> f64 {
        self.opening.1
    }

    /// The chance of getting home. It is 1 only once she is there, or one move will take her.
    pub fn chance(&self, position: &Position) -> f64 {
        match position.fate {
            Fate::Flying if Direction::ALL.into_iter().any(|way| self.wins_at_once(position, way)) => 1.0,
            Fate::Flying if *position == self.opening.0 => self.opening_chance(),
            Fate::Flying => self.win_rate(position, SAMPLE, 0, &AtomicBool::new(false)).unwrap_or_default(),
            fate => f64::from(fate == Fate::Home),
        }
    }

    /// The chance after each step: the position's own for the best, and for the others less as they are worth less.
    pub fn chances(&self, position: &Position) -> [f64; 4] {
        let (chance, worths) = (self.chance(position), self.look_ahead(position));
        let (_, best) = best_of(worths);
        Direction::ALL.map(|way| match worths[way as usize] {
            _ if self.wins_at_once(position, way) => 1.0,
            worth if best > 0.0 => (chance * f64::from(worth / best)).min(SUREST),
            _ => 0.0,
        })
    }

    fn wins_at_once(&self, position: &Position, way: Direction) -> bool {
        let board = &self.judge.board;
        position.fate == Fate::Flying && position.wins_on(board, position.flight(board, way).to)
    }

    /// The move that looks best after `turn` turns, if any leads anywhere.
    pub fn hint(&self, position: &Position, turn: u32) -> Option<Direction> {
        let headway = self.judge.routes.shortest()?.saturating_sub(self.judge.routes.left(position)?);
        (position.fate == Fate::Flying)
            .then(|| self.choose(position, self.look_ahead(position), turn.saturating_sub(headway)))?
    }

    /// The judge's own move, which is far quicker than a hint and nearly as good.
    pub(super) fn quick_hint(&self, position: &Position) -> Option<Direction> {
        let weighed = (position.fate == Fate::Flying).then(|| self.judge.weigh(&self.factors, position))??;
        self.choose(position, weighed.worths(), 0)
    }

    /// The best move by `worths`. The more turns are `wasted`, the less is left of a move that goes no nearer home.
    fn choose(&self, position: &Position, mut worths: [f32; 4], wasted: u32) -> Option<Direction> {
        if wasted > PATIENCE.0 {
            let left = self.judge.routes.left_after(position);
            let least = left.into_iter().min().filter(|&least| least != NEVER)?;
            let haste = (wasted.min(PATIENCE.1) - PATIENCE.0) as f32 / (PATIENCE.1 - PATIENCE.0) as f32;
            // It sets in gently, since on some boards best play waits a long time for a frog.
            let kept = 1.0 - haste * haste * haste;
            worths = array::from_fn(|way| if left[way] == least { worths[way] } else { worths[way] * kept });
        }
        let (way, worth) = best_of(worths);
        (worth > 0.0).then_some(way)
    }

    /// What each move is worth: its true risk, and the mean worth of the positions that Mosca may live to see.
    fn look_ahead(&self, position: &Position) -> [f32; 4] {
        let board = &self.judge.board;
        let branches = |predator: Predator| {
            let is_near = predator.at.distance(position.fly) <= danger_radius(predator, 4);
            !predator.flies() && (is_near || predator.chases(position.ground(board)))
        };
        let worth_of = |after: &Position| match after.fate {
            Fate::Home => 1.0,
            _ => self.judge.weigh(&self.factors, after).map_or(0.0, |weighed| best_of(weighed.worths()).1 * DISCOUNT),
        };
        Direction::ALL.map(|way| {
            // Every move meets the same rolls, so that luck hardly comes into choosing between them.
            let (mut dice, mut endings, mut lived, mut worth) = (Dice::new(0, 0), 0, 0.0, 0.0);
            while endings < ENDINGS / 4 {
                let mut after = position.clone();
                let mut turn = Account::begin(board, &mut after, way.into());
                sample_outcomes(&mut turn, &branches, (1.0, ENDINGS), &mut dice, &mut |after, chance| {
                    endings += 1;
                    if !matches!(after.fate, Fate::Eaten(_)) {
                        lived += chance;
                        worth += chance * worth_of(after);
                    }
                });
            }
            let survival = 1.0 - Risk::of(board, position, way).chance as f32;
            if lived > 0.0 { survival * worth / lived } else { 0.0 }
        })
    }

    /// The share of games from `start` that the judge's moves win, in about this much `work`.
    fn win_rate(&self, start: &Position, work: u32, seed: u64, cancel: &AtomicBool) -> Option<f64> {
        let routes = &self.judge.routes;
        let Some(route) = routes.left(start) else { return Some(0.0) };
        let (mut dice, mut position) = (Dice::new(seed, 0), start.clone());
        let (mut games, mut won, mut turns) = (0, 0.0, 0);
        while turns < work / self.turn_work {
            go_on(cancel)?;
            position.clone_from(start);
            let (mut survival, began) = (1.0, turns);
            while position.fate == Fate::Flying {
                let wasted = (turns - began).saturating_sub(route);
                let weighed = self.judge.weigh(&self.factors, &position);
                turns += 1;
                let Some(way) = weighed.and_then(|weighed| self.choose(&position, weighed.worths(), wasted)) else {
                    break;
                };
                survival *= spare_her(&self.judge, &mut position, way, &mut dice);
            }
            games += 1;
            won += f64::from(survival) * f64::from(position.fate == Fate::Home);
        }
        Some((won / f64::from(games)).min(SUREST))
    }
}
