//! One study of a board: what practice has taught from some position on, and the chances and hints that follow.

use std::{
    array,
    sync::{Arc, atomic::AtomicBool},
};

use super::{
    SUREST,
    guide::{Guide, MOST_CELLS},
    haunts::Haunts,
    judge::{DISCOUNT, Factors, Judge},
    play::{best_of, sample_outcomes, spare_her},
    practice::{Exercise, Pupil, practise},
    scope,
};
use crate::{
    meadow::{
        board::{Board, Direction},
        rules::{Fate, Position, Predator, account::Account},
        solve::{NEVER, danger_radius, go_on, risk::Risk, routes::NOWHERE},
    },
    playthrough::Dice,
};

/// Budgets, in moves of predators: for practice, for the opening chance, and for any other chance.
const PRACTICE: u32 = 10_000_000;
const FIRST_SAMPLE: u32 = 1_000_000;
const SAMPLE: u32 = 70_000;
/// Mosca's part of a turn is as much work as this many moves of predators.
const OWN_WORK: u32 = 2;
/// Among flytraps, pebbles and the like all is half as much again, and this much more.
const WORK_AMONG_THINGS: u32 = 4;
/// So many crumbs add one.
const CRUMBS_TO_A_MOVE: usize = 12;
/// Each walker past this many adds as much again, since they are also weighed in twos and threes.
const FEW_WALKERS: usize = 3;
/// A hint weighs up to about this many endings of each move.
const ENDINGS: usize = 400;
/// After this many wasted turns she starts to hurry, and after the second nothing else counts.
const PATIENCE: (u32, u32) = (60, 1000);

/// See the module's docs.
pub(super) struct Study {
    judge: Judge,
    factors: Factors,
    /// The work of one turn, in moves of predators.
    turn_work: u32,
    opening: (Position, f64),
}

impl Study {
    /// Studies what can follow `opening`, with this many times the `haste`, unless cancelled.
    pub fn new(board: &Board, opening: &Position, haste: u32, cancel: &AtomicBool) -> Option<Self> {
        let (open, predators) = (opening.ground(board).with_gates(true).open_squares().count(), &opening.predators);
        let flyers = predators.iter().filter(|predator| predator.flies()).count();
        let walkers = predators.iter().filter(|predator| !predator.flies() && !predator.is_still()).count();
        // There may be a table for each kind of pair.
        let room = MOST_CELLS / haste as usize / open.pow(walkers.min(2) as u32) / 2;
        let routes = Arc::new(scope::routes(board, opening, room, haste, cancel)?);
        let risk_from_flyers = flyers as f32 / (open - flyers - walkers) as f32;
        let turn_work = OWN_WORK + (predators.len() + walkers.saturating_sub(FEW_WALKERS)) as u32;
        let turn_work = if board.is_plain() { turn_work } else { turn_work * 3 / 2 + WORK_AMONG_THINGS };
        let turn_work = turn_work + (opening.crumbs.len() / CRUMBS_TO_A_MOVE) as u32;

        let guide = Guide::new((board, opening), &routes, DISCOUNT * (1.0 - risk_from_flyers).max(0.5), haste, cancel)?;
        let mut judge = Judge::new(board, opening, routes, guide);
        let turns = if judge.routes.shortest().is_some() { PRACTICE / haste / turn_work } else { 0 };
        let placements =
            Haunts::placements(board, opening, &judge.routes, judge.chasers).filter(|_| haste == 1 && turns > 0);
        let exercise = Exercise { judge: &judge, opening, placements: placements.as_ref() };
        let Pupil { factors, visits } = practise(exercise, turns / if placements.is_some() { 2 } else { 1 }, cancel)?;
        judge.haunts =
            placements.and_then(|placements| Haunts::new((board, opening), &judge.routes, placements, visits, cancel));
        let study = Self { judge, factors, turn_work, opening: (opening.clone(), 0.0) };
        let half = |seed| study.win_rate(opening, FIRST_SAMPLE / haste / 2, seed, cancel);
        let (first, second) = rayon::join(|| half(0), || half(1));
        Some(Self { opening: (opening.clone(), (first? + second?) / 2.0), ..study })
    }

    /// Whether it covers a position.
    pub fn knows(&self, position: &Position) -> bool {
        self.judge.routes.number_of(position).is_some()
    }

    /// Whether it covers where a step leads.
    pub fn foresees(&self, position: &Position, way: Direction) -> bool {
        self.judge.landing(position, way).is_some_and(|(state, _)| state != NOWHERE)
    }

    pub fn opening_chance(&self) -> f64 {
        self.opening.1
    }

    pub fn chance(&self, position: &Position) -> f64 {
        let sample = || self.win_rate(position, SAMPLE, 0, &AtomicBool::new(false)).unwrap_or_default();
        if *position == self.opening.0 { self.opening_chance() } else { sample() }
    }

    pub fn hint(&self, position: &Position, turn: u32) -> Option<Direction> {
        let headway = self.judge.routes.shortest()?.saturating_sub(self.judge.routes.left(position)?);
        self.choose(position, self.look_ahead(position), turn.saturating_sub(headway))
    }

    pub fn quick_hint(&self, position: &Position) -> Option<Direction> {
        self.choose(position, self.judge.weigh(&self.factors, position)?.worths(), 0)
    }

    /// The best move by `worths`. The more turns are `wasted`, the less is left of a move that goes no nearer home.
    fn choose(&self, position: &Position, mut worths: [f32; 4], wasted: u32) -> Option<Direction> {
        // Pressing on does not open a gate.
        if wasted > 2 * PATIENCE.1 {
            return None;
        }
        if wasted > PATIENCE.0 && !self.judge.is_alone(position) {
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
    pub fn look_ahead(&self, position: &Position) -> [f32; 4] {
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
                    if !after.fate.is_lost() {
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
