//! Weights, held exactly.

use std::{fmt, iter::Sum, ops::Add};

use fluent_bundle::FluentValue;

use crate::prose::Argument;

/// Whole thousandths of a pound, so that 0.1 + 0.2 is exactly 0.3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(u64);

impl Weight {
    /// What lint and dirt weigh.
    pub const ZERO: Self = Self(0);

    /// This many whole pounds.
    pub const fn of(pounds: u32) -> Self {
        Self(pounds as u64 * 1000)
    }

    /// The weight of this many pounds, or what is wrong with it as the value of `key`.
    pub(super) fn from_pounds(pounds: f64, key: &str) -> Result<Self, String> {
        let thousandths = (pounds * 1000.0).round();
        match pounds {
            ..0.0 => Err(say!(cave_file_weight_negative, key)),
            // Dividing back gives the very same float only if three decimals were enough.
            0.0..=1e9 if thousandths / 1000.0 == pounds => Ok(Self(thousandths as u64)),
            0.0..=1e9 => Err(say!(cave_file_weight_too_fine, key)),
            _ => Err(say!(cave_file_weight_too_large, key)),
        }
    }

    /// The weight in pounds.
    pub fn pounds(self) -> f64 {
        self.0 as f64 / 1000.0
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&say!(cave_weight, pounds = self.pounds()))
    }
}

impl Argument for Weight {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Add::add)
    }
}
