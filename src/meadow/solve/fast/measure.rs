//! What the sweeps need to know of whatever they work out.

use fearless_simd::Simd;

use super::lanes::Lanes;

/// Something that can be said of every position.
pub(super) trait Measure: Sync {
    /// The value of getting home.
    const HOME: f32;
    /// The value of being eaten.
    const EATEN: f32;

    /// The values of eight positions, from those of their four moves, which begin at `cells`. NaN must stay NaN.
    fn choose<S: Simd>(&self, simd: S, table: &[f32], cells: [usize; 4]) -> Lanes<S>;

    /// Two outcomes of a roll as one. 0 must add nothing.
    #[inline(always)]
    fn pool<S: Simd>(one: Lanes<S>, other: Lanes<S>) -> Lanes<S> {
        one + other
    }

    /// The value of a roll, from the pool of its `options`.
    #[inline(always)]
    fn blend<S: Simd>(pool: Lanes<S>, options: Lanes<S>) -> Lanes<S> {
        pool / options
    }

    /// What to keep of an old value and a new one, and how big a change that is.
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>);
}
