//! The editor's questions for the solver, as background jobs.

use std::{sync::atomic::AtomicBool, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    meadow::{
        file::WorldFile,
        solve::{
            Odds,
            generate::harden,
            grade::Grade,
            unfair::{Unfair, why_not_fair},
        },
    },
    platform::{Request, clock::deadline},
    playthrough::Difficulty,
};

/// Asks how good a board is.
#[derive(Serialize, Deserialize)]
pub struct Measure(pub WorldFile);

/// All that can be said of a board.
#[derive(Serialize, Deserialize)]
pub enum Measured {
    Exactly(Figures),
    /// It is too large to solve, and has about this chance.
    Roughly(f64),
    NotAtAll,
}

/// In the words of `docs/rules.md`.
#[derive(Serialize, Deserialize)]
pub struct Figures {
    pub chance: f64,
    pub par: Option<u32>,
    pub shortest: Option<u32>,
    pub careful_bot: f64,
    /// Only a fair board has one.
    pub difficulty: Option<Difficulty>,
    pub is_deep: bool,
    /// Why the board is not fair, if it is not.
    pub flaw: Option<Unfair>,
}

impl Request for Measure {
    type Answer = Measured;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Measured {
        let odds = Odds::new(&self.0, cancel);
        let Some(solution) = odds.solution() else {
            return odds.estimate().map_or(Measured::NotAtAll, Measured::Roughly);
        };
        // The thinking bot is slow, so it plays only where it decides whether the board is deep.
        let grade = Grade::without_thinking(&self.0, solution, cancel).and_then(|grade| match grade.deep {
            None => grade.with_thinking(&self.0, solution, cancel),
            Some(_) => Some(grade),
        });
        let Some(Grade { shortest, careful_bot, difficulty, deep, .. }) = grade else {
            return Measured::NotAtAll;
        };
        let (chance, par, flaw) = (solution.opening_chance(), solution.par(), why_not_fair(&self.0, solution, cancel));
        Measured::Exactly(Figures { chance, par, shortest, careful_bot, difficulty, is_deep: deep == Some(true), flaw })
    }
}

/// Asks for the board with one square changed, so that it is harder and still fair.
#[derive(Serialize, Deserialize)]
pub struct Harden {
    pub board: WorldFile,
    pub seed: u64,
}

impl Request for Harden {
    type Answer = Option<WorldFile>;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Option<WorldFile> {
        let is_late = deadline(Duration::from_secs(1));
        WorldFile::parse(&harden(&self.board, self.seed, is_late, cancel)?.to_string()).ok()
    }
}
