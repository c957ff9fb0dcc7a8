//! Work is counted in steps and never by the clock, so that every machine gives the same answer.
//!
//! Each piece of work has a price, which makes a step about a nanosecond of one core.
//! `scripts/survey slowest` checks them.

use std::{cell::Cell, sync::atomic::AtomicBool};

use super::go_on;

/// The steps that some work may still take, and the flag that cancels it.
pub(super) struct Budget<'a> {
    left: Cell<u64>,
    /// Once this is set, nothing more can be spent.
    pub cancel: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// One of this many steps.
    pub fn new(steps: u64, cancel: &'a AtomicBool) -> Self {
        Self { left: Cell::new(steps), cancel }
    }

    /// One that only `cancel` can end.
    pub fn endless(cancel: &'a AtomicBool) -> Self {
        Self::new(u64::MAX, cancel)
    }

    /// How many steps are left.
    pub fn left(&self) -> u64 {
        self.left.get()
    }

    /// Pays for work. It is `None` once that is more than was left, or the work is cancelled.
    #[inline]
    pub fn spend(&self, steps: usize) -> Option<()> {
        let left = self.left().checked_sub(steps as u64);
        self.left.set(left.unwrap_or(0));
        left.and(go_on(self.cancel))
    }

    /// Lets `work` have at most this many of the steps.
    pub fn within<T>(&self, steps: u64, work: impl FnOnce(&Self) -> T) -> T {
        let held_back = self.left().saturating_sub(steps);
        self.left.set(self.left() - held_back);
        let done = work(self);
        self.left.set(self.left() + held_back);
        done
    }
}
