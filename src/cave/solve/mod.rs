//! Solutions, hints, reviews and new caves.

mod dead_end;
pub mod generate;
mod idea;
mod moves;
mod notes;
mod par;
pub mod review;
mod search;
mod tree;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{file::CaveFile, rules::Position};
use crate::platform::Request;
pub use dead_end::{Barrier, DeadEnd, Lack};
pub use idea::{Idea, Lesson};
use moves::Quest;
pub use par::Par;
use search::search;
pub use search::{BUDGET, Solvability, fetch, glance, solve};

/// [`solve`], as a background job.
#[derive(Serialize, Deserialize)]
pub struct SolveCave {
    /// The cave.
    pub cave: CaveFile,
    /// Where to start.
    pub position: Position,
}

impl Request for SolveCave {
    type Answer = Solvability;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Solvability {
        search(&self.cave, &self.position, Quest::Gather, BUDGET, cancel)
    }
}
