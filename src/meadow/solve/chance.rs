//! Chances as whole numbers, which is how both exact solvers report them.
//!
//! Rounding is always down, except never to 0. So [`CERTAIN`] means certain, 0 means impossible, and
//! pacing can never come to look better than it is.

use crate::meadow::rules::Move;

/// A chance, in whole parts of [`CERTAIN`].
pub(super) type Parts = u32;

/// The chance of what is sure to happen.
pub(super) const CERTAIN: Parts = 1 << 30;
/// Chances closer than two in a million count as equal.
pub(super) const TIE: Parts = 1 << 11;
/// Small chances must also be within this fraction of each other.
pub(super) const TIE_FRACTION: Parts = 4096;

/// What a solver knows of one move.
#[derive(Clone, Copy)]
pub(super) struct MoveValue {
    pub chosen: Move,
    /// Of getting home.
    pub chance: Parts,
    /// The mean turns after this one, if only moves with the best chance follow.
    pub turns: f32,
    /// The fewest turns after this one that get home whatever is rolled, if the board is fair and any do.
    pub most_turns: Option<u32>,
}

/// How far a solver got within its budget.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Settled {
    /// Every chance may be too low.
    Nothing,
    /// It is proved which are 1, and the par is known. The others were still rising.
    Certainties,
    Everything,
}

impl Settled {
    pub fn new(is_proved: bool, have_chances_settled: bool) -> Self {
        match (is_proved, have_chances_settled) {
            (false, _) => Self::Nothing,
            (true, false) => Self::Certainties,
            (true, true) => Self::Everything,
        }
    }
}

/// A chance from 0 to 1.
pub(super) fn fraction(parts: Parts) -> f64 {
    f64::from(parts) / f64::from(CERTAIN)
}

/// The chance before a roll among `options` equally likely things, whose chances add up to `sum`.
#[inline]
pub(super) fn mean(sum: u64, options: u32) -> Parts {
    let mean = sum / u64::from(options);
    let least = u64::from(sum > 0);
    mean.max(least) as Parts
}

/// The least chance that counts as equal to `best`. Nothing else equals certainty, and 0 is never good enough.
#[inline]
pub(super) fn as_good_as(best: Parts) -> Parts {
    let slack = if best == CERTAIN { 0 } else { (best / TIE_FRACTION).min(TIE) };
    (best - slack).max(1)
}

/// Whether a chance of home counts as the `best` there is. With no hope, all do.
pub(super) fn ties_with(home: Parts, best: Parts) -> bool {
    best == 0 || home >= as_good_as(best)
}

/// How a game with a turn limit ends. What is left is the chance that time runs out.
#[derive(Clone, Copy, Default)]
pub(super) struct Endings {
    pub home: Parts,
    pub eaten: Parts,
}

impl Endings {
    /// Before a roll among these.
    pub fn rolled(options: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = options.len() as u32;
        let (mut home, mut eaten) = (0, 0);
        for option in options {
            home += u64::from(option.home);
            eaten += u64::from(option.eaten);
        }
        Self { home: mean(home, count), eaten: mean(eaten, count) }
    }

    /// Before the best choice among these. With none, time has run out.
    pub fn chosen(options: impl Iterator<Item = Self> + Clone) -> Self {
        let home = options.clone().map(|option| option.home).fold(0, Parts::max);
        let best_for_home = options.filter(|option| ties_with(option.home, home));
        Self { home, eaten: best_for_home.map(|option| option.eaten).min().unwrap_or(0) }
    }
}
