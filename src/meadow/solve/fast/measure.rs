//! What a sweep needs to know of the thing that it works out, and the usual ways to choose a move.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, all};
use crate::meadow::solve::chance::{CERTAIN, TIE, TIE_FRACTION};

/// Something that can be said of every position, as a number that is not below 0.
pub(super) trait Measure {
    /// The value of getting home.
    const HOME: f32;
    /// The value of being eaten.
    const EATEN: f32;
    /// Whether a roll has the mean value of its outcomes. If not, it has the greatest.
    const IS_A_MEAN: bool = true;
    /// If she may pass a shut gate, a flytrap or a chameleon as though she had help, the share of a value that this leaves.
    const WISH: Option<f32> = None;

    /// The table of chances, if her choice depends on it.
    #[inline(always)]
    fn chances(&self) -> Option<&[f32]> {
        None
    }

    /// The values of eight positions, from the `values` and the `chances` of their moves.
    fn choose<S: Simd>(&self, values: &[Lanes<S>], chances: &[Lanes<S>]) -> Lanes<S>;

    /// What to keep of an old value and a new one, and how big a change that is.
    #[inline(always)]
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
        (new, old.simd_eq(new).select(all(old.simd, 0.0), all(old.simd, 1.0)))
    }
}

#[inline(always)]
pub(super) fn greatest<S: Simd>(moves: &[Lanes<S>]) -> Lanes<S> {
    let mut greatest = moves[0];
    for &value in &moves[1..] {
        greatest = greatest.max(value);
    }
    greatest
}

/// The least of the `values` whose moves have as good a chance as any. This is `as_good_as`, eight at a time.
#[inline(always)]
pub(super) fn least_of_the_best<S: Simd>(values: &[Lanes<S>], chances: &[Lanes<S>]) -> Lanes<S> {
    let best = greatest(chances);
    let slack = (best * (1.0 / TIE_FRACTION as f32)).min(TIE as f32 / CERTAIN as f32);
    let (good_enough, mut least) = (best.simd_eq(1.0).select(best, best - slack), all(best.simd, f32::INFINITY));
    for (&value, chance) in values.iter().zip(chances) {
        least = chance.simd_lt(good_enough).select(least, least.min(value));
    }
    least
}
