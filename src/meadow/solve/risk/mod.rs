//! A move's chance of being eaten within this turn, on a board of any size.
//!
//! The turn is played through the rules' account, with only the moves that can matter. Every roll is
//! counted if that is affordable, and otherwise the turn is sampled.

mod threats;

use smallvec::{SmallVec, smallvec};

use crate::{
    meadow::{
        board::{Board, Direction, Square},
        rules::{Fate, Move, Position, account::Account},
        solve::danger_radius,
    },
    playthrough::Dice,
};
use threats::{Followed, Threats};

/// Past this many predators' steps, counting gives way to sampling.
const BUDGET: u32 = 200_000;
/// How many turns an estimate is taken from.
const SAMPLES: u32 = 400;
/// An estimate keeps this far from 0 and from 1, since it can prove neither.
const LEAST_DOUBT: f64 = 0.001;

/// A move's chance of being eaten within this turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    /// From 0 to 1. An estimate is never quite either.
    pub chance: f64,
    /// Whether every roll was counted.
    pub exact: bool,
}

impl Risk {
    /// The risks of the four steps.
    pub fn all(board: &Board, position: &Position) -> [Self; 4] {
        Direction::ALL.map(|way| Self::of(board, position, way))
    }

    /// The risk of one move.
    pub fn of(board: &Board, position: &Position, chosen: impl Into<Move>) -> Self {
        let mut landed = position.clone();
        let turn = Account::begin(board, &mut landed, chosen.into());
        if turn.is_over() {
            return Self { chance: f64::from(is_eaten(&turn)), exact: true };
        }
        let (threats, mut nearby) = Threats::find(&turn);
        let mut spare = nearby.clone();
        let turn = turn.continued_on(&mut nearby);
        let mut budget = BUDGET;
        if threats.complete
            && let Some(split) = count(&threats, &threats.moves, &mut turn.fork(&mut spare), &mut budget)
        {
            return Self { chance: split.eaten / (split.eaten + split.lived), exact: true };
        }
        let mut dice = Dice::new(0, 0);
        let eaten: f64 = (0..SAMPLES).map(|_| sample(&threats, &mut turn.fork(&mut spare), &mut dice)).sum();
        Self { chance: (eaten / f64::from(SAMPLES)).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT), exact: false }
    }

    /// Whether the move cannot be fatal this turn.
    pub fn is_none(self) -> bool {
        self.chance == 0.0
    }

    /// Whether the move is certain death.
    pub fn is_certain(self) -> bool {
        self.chance == 1.0
    }
}

/// The chances of the two ways that a turn can go. Both are kept, so that each is 0 only if it cannot happen.
#[derive(Default)]
struct Split {
    eaten: f64,
    lived: f64,
}

/// Counts every roll of `moves`, which are the rest of those followed. It is `None` once `budget` runs out.
fn count(threats: &Threats, moves: &[Followed], turn: &mut Account, budget: &mut u32) -> Option<Split> {
    if is_eaten(turn) {
        return Some(Split { eaten: 1.0, lived: 0.0 });
    }
    if !moves.iter().any(|followed| could_eat(followed, turn)) {
        return Some(Split { eaten: 1.0 - threats.spared, lived: threats.spared });
    }
    let (next, later) = (&moves[0], &moves[1..]);
    let landings = landings(threats, next, turn);
    *budget = budget.checked_sub(landings.len().max(1) as u32)?;
    let Some((&last, others)) = landings.split_last() else { return count(threats, later, turn, budget) };

    let mut total = Split::default();
    let mut follow = |turn: &mut Account, (to, chance): (Square, f64)| {
        turn.move_to(to);
        let split = count(threats, later, turn, budget)?;
        total.eaten += split.eaten * chance;
        total.lived += split.lived * chance;
        Some(())
    };
    // The last landing needs no copy of the position, and often it is the only one.
    if !others.is_empty() {
        let mut spare = turn.position().clone();
        for &landing in others {
            follow(&mut turn.fork(&mut spare), landing)?;
        }
    }
    follow(turn, last)?;
    Some(total)
}

/// Rolls the moves that are followed once, and gives the chance that Mosca is then eaten.
fn sample(threats: &Threats, turn: &mut Account, dice: &mut Dice) -> f64 {
    for followed in &threats.moves {
        let mut roll = dice.fraction();
        for (to, chance) in landings(threats, followed, turn) {
            roll -= chance;
            if roll < 0.0 {
                turn.move_to(to);
                break;
            }
        }
        if is_eaten(turn) {
            return 1.0;
        }
    }
    1.0 - threats.spared
}

/// Brings the turn to a move, leaving everyone before it in place. Gives where it may land, with each chance.
fn landings(threats: &Threats, followed: &Followed, turn: &mut Account) -> SmallVec<[(Square, f64); 4]> {
    while turn.mover().is_some_and(|mover| mover < followed.mover) {
        turn.stay();
    }
    if turn.mover() != Some(followed.mover) {
        // It has left the board.
        return smallvec![];
    }
    if followed.flies {
        return threats.sites.landings(turn);
    }
    let destinations = turn.destinations();
    let chance = 1.0 / destinations.len() as f64;
    destinations.iter().map(|&to| (to, chance)).collect()
}

/// Whether a predator is near enough to eat Mosca with this move and those that it has after it.
#[inline]
fn could_eat(followed: &Followed, turn: &Account) -> bool {
    let Some(predator) = turn.predator(followed.mover.first_rank) else { return false };
    followed.flies || predator.at.distance(turn.position().fly) <= danger_radius(predator, followed.moves_left)
}

#[inline]
fn is_eaten(turn: &Account) -> bool {
    matches!(turn.position().fate, Fate::Eaten(_))
}
