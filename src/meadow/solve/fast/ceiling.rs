//! Upper bounds on the chances, by optimistic value iteration: they are guessed, and then proved.
//!
//! If one more turn would raise no value in a table, no number of turns can, so the table is above every true chance.
//! A guess is raised wherever it fails that test. Rounding up makes that end, even where Mosca could wait for ever.

use fearless_simd::prelude::*;

use super::{
    lanes::Lanes,
    measure::{Measure, greatest},
    measures::Chance,
    sweep::Sweeper,
};
use crate::meadow::solve::Budget;

/// See the module's docs.
pub(super) struct Ceiling;

impl Ceiling {
    /// Every bound is a whole number of this many parts of 1.
    const PARTS: f32 = 524_288.0;

    /// The bounds that a `guess` leads to, unless the budget runs out first.
    pub fn table(sweeper: &Sweeper, guess: Vec<f32>, budget: &Budget) -> Option<Vec<f32>> {
        sweeper.settle(&Self, guess, budget)
    }

    /// Turns the chances as they were a sweep `before` into a guess: as they are `now`, with this many `times` the rise.
    pub fn guess(before: &mut [f32], now: &[f32], times: f32) {
        for (cell, &now) in before.iter_mut().zip(now) {
            *cell = ((now + (now - *cell) * times).min(1.0) * Self::PARTS).ceil().copysign(now) / Self::PARTS;
        }
    }
}

impl Measure for Ceiling {
    const HOME: f32 = Chance::HOME;
    const EATEN: f32 = Chance::EATEN;

    #[inline(always)]
    fn choose<S: Simd>(&self, bounds: &[Lanes<S>], _: &[Lanes<S>]) -> Lanes<S> {
        greatest(bounds)
    }

    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        let value = ((new * Self::PARTS).ceil() * (1.0 / Self::PARTS)).max(old);
        (value, value - old)
    }
}
