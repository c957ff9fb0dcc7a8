//! Days in a row.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::prose::count;

/// How many days in a row something has been done.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// Up to today, or up to yesterday while today is still to do.
    pub now: u32,
    /// The longest that there has been.
    pub best: u32,
}

impl Streak {
    /// That of these `days`, as it stands `today`.
    pub fn of(days: impl Iterator<Item = Date>, today: Date) -> Self {
        let (mut streak, mut last) = (Self::default(), None);
        for day in days.filter(|&day| day <= today).collect::<BTreeSet<_>>() {
            streak.now = if last == day.yesterday().ok() { streak.now + 1 } else { 1 };
            streak.best = streak.best.max(streak.now);
            last = Some(day);
        }
        let is_alive = last >= today.yesterday().ok();
        Self { now: if is_alive { streak.now } else { 0 }, ..streak }
    }

    /// As in "3 days in a row (best 9)".
    pub fn in_words(self) -> String {
        let now = if self.now == 0 { "no streak".to_owned() } else { format!("{} in a row", count(self.now, "day")) };
        if self.best > self.now { format!("{now} (best {})", self.best) } else { now }
    }
}
