//! Finds the rolls that best play cannot escape. Budgets are in steps, so every machine finds the same one.

use std::{collections::VecDeque, sync::atomic::AtomicBool};

use bevy::platform::collections::HashSet;
use serde::{Deserialize, Serialize};

use crate::{
    meadow::{
        board::{Board, Direction},
        rules::{
            Fate, Position, Predator,
            account::{Account, each_outcome, roll},
        },
        solve::{Estimate, Odds, Risk, Solution, danger_radius, go_on},
    },
    playthrough::Dice,
};

/// On a solved board, the search looks at this many positions at most.
const MOST_TRIED: usize = 50_000;
/// Rounding can make a roll look this much better than it is.
const ROUNDING: f64 = 1e-6;
/// On an estimated board it follows this many turns at most.
const MOST_FOLLOWED: u32 = 16;
/// Each of those is rolled this many times, and so many of its different endings are weighed.
const ROLLED: usize = 96;
const MOST_WEIGHED: usize = 12;
/// Endings differ if they do in a predator that could meet Mosca within this many steps.
const NEAR: u32 = 4;
/// A line that she lives through is a trap if it leaves no more than this share of her chance.
const DIRE: f64 = 0.75;

/// A game that could follow a move: she plays her best from then on, and the rolls go against her.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    /// Where the move was made.
    pub from: Position,
    /// The move.
    pub way: Direction,
    /// Its turn and those after it. There are none if no trap was found.
    pub turns: Vec<TrapTurn>,
    /// Whether other rolls might have spared her.
    pub needs_bad_rolls: bool,
}

/// One turn of a [`Trap`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrapTurn {
    /// Mosca's move.
    pub way: Direction,
    /// Where the rolls leave things.
    pub after: Position,
    /// Her chance from there.
    pub chance: f64,
}

impl Trap {
    /// Looks for the rolls that punish the move `way`, which was made in `from` after `turn` others.
    pub fn after(board: &Board, odds: &Odds, from: Position, way: Direction, turn: u32, cancel: &AtomicBool) -> Self {
        let turns = match odds {
            Odds::Exact(solution) | Odds::Unsettled(solution) => {
                shortest(board, solution, &from, way, Rolls::Unkind, cancel)
            }
            Odds::Estimated(estimate) => worst(board, estimate, &from, way, turn, cancel),
            Odds::Unknown => None,
        };
        let is_doomed = odds.solution().is_some_and(|solution| solution.chances(&from)[way as usize] == 0.0);
        let trap = Self { from, way, turns: turns.unwrap_or_default(), needs_bad_rolls: false };
        Self { needs_bad_rolls: !is_doomed && trap.has_a_roll(board), ..trap }
    }

    /// Whether a predator has a choice in any of its turns.
    fn has_a_roll(&self, board: &Board) -> bool {
        self.turns.iter().enumerate().any(|(made, turn)| {
            Account::begin(board, &mut self.position(made).clone(), turn.way.into()).play_to_next_roll().is_some()
        })
    }

    /// Where things are after this many of its turns.
    pub fn position(&self, turns: usize) -> &Position {
        turns.checked_sub(1).map_or(&self.from, |last| &self.turns[last].after)
    }
}

/// Which rolls a search follows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rolls {
    All,
    /// Those that do not raise her chance, worst first.
    Unkind,
}

/// The best move. With no chance left there is none, so she makes a dash for it.
pub(super) fn best_try(solution: &Solution, position: &Position) -> Option<Direction> {
    let left = solution.routes().left_after(position);
    solution.hint(position, 0).or(Direction::ALL.into_iter().min_by_key(|&way| left[way as usize]))
}

/// Follows `first` and then her best tries, breadth first, until she is eaten or cut off from home.
pub(super) fn shortest(
    board: &Board,
    solution: &Solution,
    from: &Position,
    first: Direction,
    rolls: Rolls,
    cancel: &AtomicBool,
) -> Option<Vec<TrapTurn>> {
    // Each turn that has been tried, after the place of the one before it.
    let mut tried: Vec<(Option<usize>, TrapTurn)> = Vec::new();
    let (mut seen, mut waiting) = (HashSet::new(), VecDeque::from([None]));
    while let Some(place) = waiting.pop_front().filter(|_| tried.len() < MOST_TRIED) {
        go_on(cancel)?;
        let position = place.map_or(from, |place: usize| &tried[place].1.after).clone();
        let is_cut_off = || rolls == Rolls::Unkind && solution.routes().left(&position).is_none();
        match position.fate {
            Fate::Home => continue,
            Fate::Flying if !is_cut_off() => {}
            Fate::Flying | Fate::Eaten(_) | Fate::Snapped | Fate::Outflown => {
                return Some(line_to(place, &tried));
            }
        }
        let way = if place.is_none() { first } else { best_try(solution, &position)? };
        let mut endings = Vec::new();
        each_outcome(board, &position, way.into(), &mut |after, _| {
            if !seen.contains(after) {
                endings.push(TrapTurn { way, after: after.clone(), chance: solution.chance(after) });
            }
        });
        if rolls == Rolls::Unkind {
            let expected = solution.chances(&position)[way as usize];
            endings.retain(|ending| ending.chance <= expected + ROUNDING);
            endings.sort_by(|one, other| one.chance.total_cmp(&other.chance));
        }
        for ending in endings.into_iter().filter(|ending| seen.insert(ending.after.clone())) {
            waiting.push_back(Some(tried.len()));
            tried.push((place, ending));
        }
    }
    // She may be shut in for good with nothing to eat her, though her routes count every gate as open.
    let hopeless = tried.iter().position(|(_, turn)| turn.chance == 0.0);
    hopeless.filter(|_| rolls == Rolls::Unkind && !board.is_plain()).map(|place| line_to(Some(place), &tried))
}

/// The turns that lead to the one at `place` among those `tried`.
fn line_to(place: Option<usize>, tried: &[(Option<usize>, TrapTurn)]) -> Vec<TrapTurn> {
    let places = std::iter::successors(place, |&place| tried[place].0);
    let mut line: Vec<_> = places.map(|place| tried[place].1.clone()).collect();
    line.reverse();
    line
}

/// Follows `first` and then the hints, taking the worst of a sample of rolls each turn, as far as her lowest ebb.
fn worst(
    board: &Board,
    estimate: &Estimate,
    from: &Position,
    first: Direction,
    turn: u32,
    cancel: &AtomicBool,
) -> Option<Vec<TrapTurn>> {
    let (mut line, mut dice) = (Vec::<TrapTurn>::new(), Dice::new(0, 0));
    for turn in turn..turn + MOST_FOLLOWED {
        go_on(cancel)?;
        let position = line.last().map_or(from, |last| &last.after);
        if position.fate != Fate::Flying {
            break;
        }
        let way = if line.is_empty() { Some(first) } else { estimate.hint(position, turn) };
        let Some(way) = way.or_else(|| least_risk(board, position)) else { break };
        let endings = sample_endings(board, position, way, &mut dice).into_iter();
        let fresh = endings.filter(|after| line.iter().all(|earlier| earlier.after != *after));
        let weighed = fresh.map(|after| TrapTurn { way, chance: estimate.chance(&after), after });
        let Some(ending) = weighed.min_by(|one, other| one.chance.total_cmp(&other.chance)) else { break };
        line.push(ending);
    }
    if line.last().is_some_and(|last| last.after.fate.is_lost()) {
        return Some(line);
    }
    let (lowest, ebb) = line.iter().enumerate().min_by(|one, other| one.1.chance.total_cmp(&other.1.chance))?;
    (ebb.chance <= estimate.chance(from) * DIRE).then(|| line[..=lowest].to_vec())
}

/// The move with the least risk, for when an estimate sees no hope and so has no hint.
fn least_risk(board: &Board, position: &Position) -> Option<Direction> {
    let risks = Risk::all(board, position).map(|risk| risk.chance);
    Direction::ALL.into_iter().min_by(|&one, &other| risks[one as usize].total_cmp(&risks[other as usize]))
}

/// Some different ways that a turn can end. If she is eaten in any, that is the only one.
fn sample_endings(board: &Board, position: &Position, way: Direction, dice: &mut Dice) -> Vec<Position> {
    let (mut endings, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..ROLLED {
        let mut after = position.clone();
        roll(board, &mut after, way.into(), dice);
        if after.fate.is_lost() {
            return vec![after];
        }
        let is_near = |predator: &Predator| predator.at.distance(after.fly) <= danger_radius(*predator, NEAR);
        if endings.len() < MOST_WEIGHED && seen.insert(Vec::from_iter(after.predators.iter().copied().filter(is_near)))
        {
            endings.push(after);
        }
    }
    endings
}
