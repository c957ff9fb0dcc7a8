//! The things that the fast solver works out for every position.

use fearless_simd::prelude::*;

use super::{
    lanes::{Lanes, all, change_each},
    measure::{Measure, greatest, least_of_the_best},
    sweep::{Run, Sweeper},
};
use crate::meadow::solve::{Budget, NEVER, chance::CERTAIN};

/// The fewest turns that get home whatever is rolled, or infinity.
pub(super) struct Par;

impl Par {
    pub fn table(sweeper: &Sweeper, budget: &Budget) -> Option<Vec<f32>> {
        sweeper.settle(&Self, sweeper.table::<Self>(|_| Self::EATEN), budget)
    }
}

impl Measure for Par {
    const HOME: f32 = 0.0;
    const EATEN: f32 = f32::INFINITY;
    const IS_A_MEAN: bool = false;

    #[inline(always)]
    fn choose<S: Simd>(&self, pars: &[Lanes<S>], _: &[Lanes<S>]) -> Lanes<S> {
        let mut least = pars[0];
        for &par in &pars[1..] {
            least = least.min(par);
        }
        least + 1.0
    }
}

/// Proves where the chance is exactly 1: where Mosca can stay safe for ever with home always possible.
///
/// A roll is safe if all of its outcomes are, and if one also leads home, trying often enough gets there.
/// These three values are in such an order that the greatest of a roll's says just that.
pub(super) struct Proof;

impl Proof {
    const SAFE_SO_FAR: f32 = 1.0;
    const HOMEWARD: f32 = 2.0;
    const UNSAFE: f32 = 3.0;

    /// A table with 1 wherever the chance is, and 0 in every other position.
    ///
    /// Whatever cannot reach home without leaving the safe positions is struck off, until nothing is.
    pub fn table(sweeper: &Sweeper, budget: &Budget) -> Option<Vec<f32>> {
        let mut table = sweeper.table::<Self>(|_| Self::SAFE_SO_FAR);
        let before_home = sweeper.layout.routes.states.len() * sweeper.layout.predators.count;
        let count = |table: &[f32], value| table[..before_home].iter().filter(|&&cell| cell == value).count();
        loop {
            let struck_off = count(&table, Self::UNSAFE);
            table = sweeper.settle(&Self, table, budget)?;
            if count(&table, Self::SAFE_SO_FAR) == 0 && count(&table, Self::UNSAFE) == struck_off {
                change_each(&mut table, |cell| f32::from(cell == Self::HOMEWARD));
                return Some(table);
            }
            // What leads home has to show that again, and the rest is struck off.
            change_each(&mut table[..before_home], |cell| {
                if cell == Self::HOMEWARD { Self::SAFE_SO_FAR } else { Self::UNSAFE }
            });
        }
    }
}

impl Measure for Proof {
    const HOME: f32 = Self::HOMEWARD;
    const EATEN: f32 = Self::UNSAFE;
    const IS_A_MEAN: bool = false;

    #[inline(always)]
    fn choose<S: Simd>(&self, moves: &[Lanes<S>], _: &[Lanes<S>]) -> Lanes<S> {
        let mut best = moves[0];
        for &value in &moves[1..] {
            let homeward = all(value.simd, Self::HOMEWARD);
            best = (best.simd_eq(homeward) | value.simd_eq(homeward)).select(homeward, best.min(value));
        }
        best
    }

    /// What has been struck off stays so, and what is safe can only improve.
    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        (old.max(new), (new - old).max(0.0))
    }
}

/// The chance of getting home. Its values only rise, so each is a lower bound.
pub(super) struct Chance;

impl Chance {
    /// Only what has been proved may be 1, and only no hope may be 0.
    const BOUNDS: (f32, f32) = (1.0 / CERTAIN as f32, 1.0_f32.next_down());
}

impl Measure for Chance {
    const HOME: f32 = 1.0;
    const EATEN: f32 = 0.0;

    #[inline(always)]
    fn choose<S: Simd>(&self, chances: &[Lanes<S>], _: &[Lanes<S>]) -> Lanes<S> {
        greatest(chances)
    }

    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        let has_hope = new.simd_gt(0.0);
        let value = has_hope.select(new.max(Self::BOUNDS.0).min(Self::BOUNDS.1).max(old), old);
        // The first glimmer of hope must be passed on however small it is, so that only no hope stays 0.
        (value, (has_hope & old.simd_eq(0.0)).select(all(old.simd, 1.0), value - old))
    }
}

/// The chances on their way up.
pub(super) struct Rise {
    pub run: Run,
    /// The greatest change in the sweep before last, and in the last.
    changes: [f32; 2],
    /// How many steps the sweeps have taken.
    pub spent: u64,
}

impl Rise {
    /// Sweeps go on until no chance grows by this much: one in eight million.
    const CALM: (f32, f32) = (1.2e-7, 1e-6);
    /// Past this many steps the second will do. They then also stop once all that is still to come looks less than this.
    const ENOUGH: (u64, f32) = (150_000_000, 1.2e-4);

    /// Begins with a table of lower bounds.
    pub fn from(sweeper: &Sweeper, table: Vec<f32>) -> Self {
        Self { run: sweeper.run(table), changes: [1.0; 2], spent: 0 }
    }

    pub fn sweep(&mut self, sweeper: &Sweeper, budget: &Budget) -> Option<()> {
        let left = budget.left();
        let calm = self.calm();
        self.changes = [self.changes[1], sweeper.sweep(&Chance, &mut self.run, calm, budget)?];
        self.spent += left - budget.left();
        Some(())
    }

    fn calm(&self) -> f32 {
        if self.spent > Self::ENOUGH.0 { Self::CALM.1 } else { Self::CALM.0 }
    }

    /// How many times its last change a chance may still grow by. Changes shrink by about the same ratio in every sweep.
    pub fn still_to_come(&self) -> f32 {
        let [before, last] = self.changes;
        if last < before && before < 1.0 { before / (before - last) } else { f32::INFINITY }
    }

    pub fn is_over(&self) -> bool {
        let last = self.changes[1];
        last <= self.calm() || self.spent > Self::ENOUGH.0 && last * self.still_to_come() < Self::ENOUGH.1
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
    /// Past this many steps, means only have to be close enough for hints to end the game.
    const ENOUGH: u64 = 200_000_000;
    /// Hints that went round in circles would add a whole turn to some mean in every sweep. This is less.
    const NO_CIRCLES: f32 = 0.9;

    /// The table, as good as the budget allows.
    pub fn table(sweeper: &Sweeper, chances: &[f32], budget: &Budget) -> Vec<f32> {
        // Any first guess will do, and the shortest way home is a good one.
        let distances = &sweeper.layout.routes.distances;
        let guess = |state: usize| if distances[state] == NEVER { 0.0 } else { distances[state] as f32 };
        let (mut run, at_first) = (sweeper.run(sweeper.table::<Self>(guess)), budget.left());
        let will_do =
            |change| change <= Self::CALM || change < Self::NO_CIRCLES && at_first - budget.left() > Self::ENOUGH;
        while sweeper.sweep(&MeanTurns { chances }, &mut run, Self::CALM, budget).is_some_and(|change| !will_do(change))
        {
        }
        run.table
    }
}

impl Measure for MeanTurns<'_> {
    const HOME: f32 = 0.0;
    const EATEN: f32 = 0.0;

    #[inline(always)]
    fn chances(&self) -> Option<&[f32]> {
        Some(self.chances)
    }

    #[inline(always)]
    fn choose<S: Simd>(&self, turns: &[Lanes<S>], chances: &[Lanes<S>]) -> Lanes<S> {
        let best = greatest(chances);
        best.simd_eq(0.0).select(all(best.simd, 0.0), least_of_the_best(turns, chances) + 1.0)
    }

    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        (new, (new - old).abs() - new * Self::WOBBLE)
    }
}

/// The chance of getting home, with a price on time.
///
/// It is a guide for games with more predators than its table has, so it counts a little on their help.
pub(in crate::meadow::solve) struct Discounted {
    /// The share of it that is left after each round.
    pub kept: f32,
    /// Sweeps stop once no value grows by this share of itself.
    pub calm: f32,
}

impl Discounted {
    /// The table, as good as the budget allows.
    pub fn table(&self, sweeper: &Sweeper, budget: &Budget) -> Vec<f32> {
        let mut run = sweeper.run(sweeper.table::<Self>(|_| 0.0));
        while sweeper.sweep(self, &mut run, self.calm, budget).is_some_and(|change| change > self.calm) {}
        run.table
    }
}

impl Measure for Discounted {
    const HOME: f32 = Chance::HOME;
    const EATEN: f32 = Chance::EATEN;
    const WISH: Option<f32> = Some(0.1);

    #[inline(always)]
    fn choose<S: Simd>(&self, values: &[Lanes<S>], _: &[Lanes<S>]) -> Lanes<S> {
        greatest(values) * self.kept
    }

    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        let (value, _) = Chance::settle(old, new);
        (value, (value - old) / value.max(Chance::BOUNDS.0))
    }
}
