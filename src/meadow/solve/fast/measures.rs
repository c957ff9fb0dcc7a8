//! The things that the fast solver works out for every position.

use std::sync::atomic::AtomicBool;

use fearless_simd::prelude::*;

use super::{
    Measure, Moves,
    lanes::{Lanes, all},
    sweep::{Progress, Sweeper},
};
use crate::meadow::solve::{
    NEVER,
    chance::{CERTAIN, TIE, TIE_FRACTION},
};

#[inline(always)]
fn greatest<S: Simd>([up, down, left, right]: [Lanes<S>; 4]) -> Lanes<S> {
    up.max(down).max(left.max(right))
}

#[inline(always)]
fn least<S: Simd>([up, down, left, right]: [Lanes<S>; 4]) -> Lanes<S> {
    up.min(down).min(left.min(right))
}

/// A value, with a change of 1 if it is not the old one.
#[inline(always)]
fn replacing<S: Simd>(old: Lanes<S>, value: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
    (value, old.simd_eq(value).select(all(old.simd, 0.0), all(old.simd, 1.0)))
}

/// The fewest turns that get home whatever is rolled, or infinity.
pub(super) struct Par;

impl Par {
    pub fn table(sweeper: &Sweeper, cancel: &AtomicBool) -> Option<Vec<f32>> {
        let mut table = sweeper.table::<Self>(|_| Self::EATEN, cancel)?;
        sweeper.converge(&Self, &mut table, 0.0, |_| false, cancel)?;
        Some(table)
    }
}

impl Measure for Par {
    const HOME: f32 = 0.0;
    const EATEN: f32 = f32::INFINITY;

    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, table: &[f32], moves: impl Moves) -> Lanes<S> {
        least(moves.load(simd, table)) + 1.0
    }

    #[inline(always)]
    fn pool<S: Simd>(one: Lanes<S>, other: Lanes<S>) -> Lanes<S> {
        one.max(other)
    }

    #[inline(always)]
    fn blend<S: Simd>(worst: Lanes<S>, _: Lanes<S>) -> Lanes<S> {
        worst
    }

    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        replacing(old, new)
    }
}

/// Proves where the chance is exactly 1: where Mosca can stay safe for ever with home always possible.
///
/// A roll is safe if all of its outcomes are, and if one also leads home, trying often enough gets there.
/// These three values are chosen so that the sign of their sum says just that.
pub(super) struct Proof;

impl Proof {
    const UNSAFE: f32 = f32::NEG_INFINITY;
    const SAFE_SO_FAR: f32 = 0.0;
    const HOMEWARD: f32 = 1.0;

    /// A table with 1 wherever the chance is, and 0 in every other position.
    ///
    /// Whatever cannot reach home without leaving the safe positions is struck off, until nothing is.
    pub fn table(sweeper: &Sweeper, cancel: &AtomicBool) -> Option<Vec<f32>> {
        let mut table = sweeper.table::<Self>(|_| Self::SAFE_SO_FAR, cancel)?;
        let before_home = sweeper.layout.routes.states.len() * sweeper.layout.predators.count;
        let standing = |table: &[f32]| table[..before_home].iter().filter(|&&cell| cell > Self::UNSAFE).count();
        loop {
            let at_first = standing(&table);
            sweeper.converge(&Self, &mut table, 0.0, |_| false, cancel)?;
            // Each value goes down a step: what leads home has to show that again, and the rest is struck off.
            change_each(&mut table[..before_home], |cell| {
                if cell == Self::SAFE_SO_FAR { Self::UNSAFE } else { cell - Self::HOMEWARD }
            });
            if standing(&table) == at_first {
                change_each(
                    &mut table[..before_home],
                    |cell| if cell == Self::UNSAFE { 0.0 } else { cell + Self::HOMEWARD },
                );
                return Some(table);
            }
        }
    }
}

fn change_each(cells: &mut [f32], change: impl Fn(f32) -> f32) {
    cells.iter_mut().for_each(|cell| *cell = change(*cell));
}

impl Measure for Proof {
    const HOME: f32 = Self::HOMEWARD;
    const EATEN: f32 = Self::UNSAFE;

    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, table: &[f32], moves: impl Moves) -> Lanes<S> {
        greatest(moves.load(simd, table))
    }

    #[inline(always)]
    fn blend<S: Simd>(sum: Lanes<S>, _: Lanes<S>) -> Lanes<S> {
        sum
    }

    /// What has been struck off stays so, and what is safe can only improve.
    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        let (worse, better) = (old.min(new), old.max(new).min(Self::HOMEWARD));
        replacing(old, worse.simd_eq(Self::UNSAFE).select(worse, better))
    }
}

/// The chance of getting home.
pub(super) struct Chance;

impl Chance {
    /// Sweeps go on until no chance grows by this much: one in eight million.
    const CALM: f32 = 1.2e-7;
    /// Only what has been proved may be 1, and only no hope may be 0.
    const BOUNDS: (f32, f32) = (1.0 / CERTAIN as f32, 1.0_f32.next_down());
    /// Past this many cells, sweeps also stop once all that is still to come looks less than the second.
    const BUDGET: (u64, f32) = (50_000_000, 1.2e-4);

    /// Raises the table of a [`Proof`] to the chances.
    pub fn table(sweeper: &Sweeper, mut table: Vec<f32>, cancel: &AtomicBool) -> Option<Vec<f32>> {
        let mut last_change = 0.0;
        let is_close = |Progress { work, change }| {
            // Changes shrink by about the same ratio in every sweep, so the rest of them are a geometric series.
            let ratio = change / std::mem::replace(&mut last_change, change);
            work > Self::BUDGET.0 && ratio < 1.0 && change / (1.0 - ratio) < Self::BUDGET.1
        };
        sweeper.converge(&Self, &mut table, Self::CALM, is_close, cancel)?;
        Some(table)
    }
}

impl Measure for Chance {
    const HOME: f32 = 1.0;
    const EATEN: f32 = 0.0;

    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, table: &[f32], moves: impl Moves) -> Lanes<S> {
        greatest(moves.load(simd, table))
    }

    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        let has_hope = new.simd_gt(0.0);
        let value = has_hope.select(new.max(Self::BOUNDS.0).min(Self::BOUNDS.1).max(old), old);
        // The first glimmer of hope must be passed on however small it is, so that only no hope stays 0.
        (value, (has_hope & old.simd_eq(0.0)).select(all(old.simd, 1.0), value - old))
    }
}

/// The mean turns left when only moves with the best chance are made. A game that can no longer be
/// won counts as over, since it may never end.
pub(super) struct MeanTurns<'a> {
    chances: &'a [f32],
}

impl MeanTurns<'_> {
    /// Sweeps go on until no mean changes by this much.
    const CALM: f32 = 1e-4;
    /// A large mean can wobble in its last bit for ever, so a change by this fraction of it is none.
    const WOBBLE: f32 = 4e-7;
    /// Past this many cells, means only have to be close enough for hints to end the game.
    const BUDGET: u64 = 100_000_000;
    /// Past this many, they have to do as they are.
    const HARD_BUDGET: u64 = 60 * Self::BUDGET;
    /// Hints that went round in circles would add a whole turn to some mean in every sweep. This is less.
    const NO_CIRCLES: f32 = 0.9;

    pub fn table(sweeper: &Sweeper, chances: &[f32], cancel: &AtomicBool) -> Option<Vec<f32>> {
        // Any first guess will do, and the shortest way home is a good one.
        let distances = &sweeper.layout.routes.distances;
        let mut table = sweeper
            .table::<Self>(|state| if distances[state] == NEVER { 0.0 } else { distances[state] as f32 }, cancel)?;
        let enough =
            |Progress { work, change }| work > Self::BUDGET && change < Self::NO_CIRCLES || work > Self::HARD_BUDGET;
        sweeper.converge(&MeanTurns { chances }, &mut table, Self::CALM, enough, cancel)?;
        Some(table)
    }
}

impl Measure for MeanTurns<'_> {
    const HOME: f32 = 0.0;
    const EATEN: f32 = 0.0;

    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, table: &[f32], moves: impl Moves) -> Lanes<S> {
        let (chances, mut turns) = (moves.load(simd, self.chances), moves.load(simd, table));
        let best = greatest(chances);
        // This is `as_good_as`, eight at a time.
        let slack = (best / TIE_FRACTION as f32).min(TIE as f32 / CERTAIN as f32);
        let good_enough = best.simd_eq(1.0).select(best, best - slack);
        for way in 0..4 {
            turns[way] = chances[way].simd_lt(good_enough).select(all(simd, f32::INFINITY), turns[way]);
        }
        best.simd_eq(0.0).select(best, least(turns) + 1.0)
    }

    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        (new, (new - old).abs() - new * Self::WOBBLE)
    }
}

/// The chance of getting home, of which only this share is left after each round.
pub(in crate::meadow::solve) struct Discounted(pub f32);

impl Discounted {
    /// It is a guide and not an answer, so sweeps stop once no value grows by this much.
    const CALM: f32 = 2e-3;

    /// The table after at most about `budget` cells of work.
    pub fn table(&self, sweeper: &Sweeper, budget: u64, cancel: &AtomicBool) -> Option<Vec<f32>> {
        let mut table = sweeper.table::<Self>(|_| 0.0, cancel)?;
        sweeper.converge(self, &mut table, Self::CALM, |progress| progress.work > budget, cancel)?;
        Some(table)
    }
}

impl Measure for Discounted {
    const HOME: f32 = Chance::HOME;
    const EATEN: f32 = Chance::EATEN;

    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, table: &[f32], moves: impl Moves) -> Lanes<S> {
        greatest(moves.load(simd, table)) * self.0
    }

    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        Chance::settle(old, new)
    }
}
