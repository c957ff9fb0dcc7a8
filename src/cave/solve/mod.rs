//! Solutions and pars, hints, reviews and new caves.

mod dead_end;
pub mod generate;
mod idea;
mod moves;
mod notes;
pub mod review;
mod search;

use std::sync::atomic::AtomicBool;

use super::{file::Cave, rules::Position};
pub use dead_end::{Barrier, DeadEnd, Lack};
pub use idea::{Idea, Lesson};
use moves::Quest;
use notes::Notes;
use search::search;
pub use search::{Solvability, fetch, glance, solve};

/// A search of this many steps takes a few milliseconds.
const QUICK_BUDGET: usize = 60_000;

/// The turns of a shortest solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par(pub u32);

impl Par {
    /// That of a built-in cave. It is written down so that a list of caves need solve none, and a test proves it.
    pub fn of(cave: &Cave) -> Option<Self> {
        Notes::on(cave).map(|notes| Self(notes.par))
    }

    /// That of a cave whose opening has this `solvability`, if it can be won.
    pub fn found(solvability: &Solvability) -> Option<Self> {
        if let Solvability::Solved(actions) = solvability { Some(Self(actions.len() as u32)) } else { None }
    }

    /// That which is written down, or else that of the cave's `opening`, if that has been solved.
    pub fn known(cave: &Cave, opening: Option<&Solvability>) -> Option<Self> {
        Self::of(cave).or_else(|| Self::found(opening?))
    }

    /// What a search of a few milliseconds makes of a cave. It solves every generated one.
    pub fn seek_quickly(cave: &Cave) -> Solvability {
        search(cave, &Position::opening(cave), Quest::Gather, QUICK_BUDGET, &AtomicBool::new(false))
    }

    /// The most turns that earn the second star: par, and half as many again.
    pub fn near(self) -> u32 {
        self.0 + self.0.div_ceil(2)
    }

    /// The stars that a win in this many turns earns.
    pub fn stars(self, turns: u32) -> u8 {
        1 + u8::from(turns <= self.near()) + u8::from(turns <= self.0)
    }
}
