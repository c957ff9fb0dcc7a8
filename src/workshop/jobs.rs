//! The editor's questions for the solver, as background jobs.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::{
    meadow::{
        file::WorldFile,
        solve::{Solution, generate::harden, grade::Grade, trap::why_not_fair},
    },
    platform::Request,
    playthrough::Difficulty,
};

/// Asks for a board's figures. It has none if it is too large to solve.
#[derive(Serialize, Deserialize)]
pub(super) struct Measure(pub WorldFile);

/// In the words of `docs/rules.md`.
#[derive(Serialize, Deserialize)]
pub(super) struct Figures {
    pub chance: f64,
    pub par: Option<u32>,
    pub shortest: Option<u32>,
    pub careful_bot: f64,
    /// Only a fair board has one.
    pub difficulty: Option<Difficulty>,
    /// Why the board is not fair, if it is not.
    pub flaw: Option<String>,
}

impl Request for Measure {
    type Answer = Option<Figures>;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Option<Figures> {
        let solution = Solution::new(&self.0, cancel)?;
        let Grade { shortest, careful_bot, difficulty, .. } = Grade::unless(&self.0, &solution, cancel)?;
        let flaw = why_not_fair(&self.0, &solution, cancel);
        Some(Figures {
            chance: solution.opening_chance(),
            par: solution.par(),
            shortest,
            careful_bot,
            difficulty,
            flaw,
        })
    }
}

/// Asks for the board with one square changed, so that it is harder and still fair.
#[derive(Serialize, Deserialize)]
pub(super) struct Harden {
    pub board: WorldFile,
    pub seed: u64,
}

impl Request for Harden {
    type Answer = Option<WorldFile>;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Option<WorldFile> {
        WorldFile::parse(&harden(&self.board, self.seed, cancel)?.to_string()).ok()
    }
}
