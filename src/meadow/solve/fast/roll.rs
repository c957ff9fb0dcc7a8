//! What a predator's roll is worth, from the values of its options.

use fearless_simd::{i32x8, prelude::*};

use super::{
    lanes::{Lanes, blockage},
    measure::Measure,
};

/// Eight rolls, each among some options.
#[derive(Clone, Copy)]
pub(super) struct Roll<S: Simd> {
    pub pool: Lanes<S>,
    pub options: i32x8<S>,
}

impl<S: Simd> Roll<S> {
    /// With one option, or none where that is blocked.
    #[inline(always)]
    pub fn among(values: Lanes<S>) -> Self {
        Self { pool: values, options: blockage(values) + 1 }
    }

    #[inline(always)]
    pub fn and<M: Measure>(self, other: Self) -> Self {
        Self { pool: pool::<M, S>(self.pool, other.pool), options: self.options + other.options }
    }

    /// The values before the rolls. With no option the mover stays, and has its `own`.
    #[inline(always)]
    pub fn value<M: Measure>(self, own: Lanes<S>) -> Lanes<S> {
        self.or_staying(if M::IS_A_MEAN { self.pool / self.options.to_float::<Lanes<S>>() } else { self.pool }, own)
    }

    /// The same with two options at most, which saves a division.
    #[inline(always)]
    pub fn value_of_two<M: Measure>(self, own: Lanes<S>) -> Lanes<S> {
        self.or_staying(
            if M::IS_A_MEAN { self.options.simd_gt(1).select(self.pool * 0.5, self.pool) } else { self.pool },
            own,
        )
    }

    #[inline(always)]
    fn or_staying(self, value: Lanes<S>, own: Lanes<S>) -> Lanes<S> {
        ((self.options - 1) | own.bitcast::<i32x8<S>>()).simd_lt(0).select(own, value)
    }
}

/// Two outcomes of a roll as one.
#[inline(always)]
pub(super) fn pool<M: Measure, S: Simd>(one: Lanes<S>, other: Lanes<S>) -> Lanes<S> {
    if M::IS_A_MEAN { one + other } else { one.max(other) }
}
