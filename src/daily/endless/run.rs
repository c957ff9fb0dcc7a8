//! How far the player has come in Endless.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    daily::maker::Pattern,
    platform::fresh_seed,
    playthrough::{Level, Source, Status},
    save::{Progress, Saved, Section},
};

/// This many wins at one level lead to the next.
const WINS_A_LEVEL: u32 = 3;

/// The next board, and the tally so far.
#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    difficulty: Level,
    /// A number, once Endless has been opened.
    seed: String,
    /// The wins since the level last changed.
    wins_here: u32,
    /// All wins.
    pub won: u32,
    /// The wins since she was last eaten.
    pub streak: u32,
    /// The longest streak.
    pub best_streak: u32,
}

impl Section for Run {
    const NAME: &'static str = "endless";
}

impl Progress for Run {
    fn merge(&mut self, theirs: Self) {
        self.won = self.won.max(theirs.won);
        self.streak = self.streak.max(theirs.streak);
        self.best_streak = self.best_streak.max(theirs.best_streak);
        let place = |run: &Self| (run.difficulty, run.wins_here, run.pattern().map(|next| next.seed));
        if place(&theirs) > place(self) {
            (self.difficulty, self.wins_here, self.seed) = (theirs.difficulty, theirs.wins_here, theirs.seed);
        }
    }
}

impl Default for Run {
    fn default() -> Self {
        Self { difficulty: Level::Easy, seed: String::new(), wins_here: 0, won: 0, streak: 0, best_streak: 0 }
    }
}

impl Run {
    /// The next board. The first time, it gets a seed.
    pub fn next_board(run: &mut Saved<Self>) -> Pattern {
        let pattern = run.pattern().unwrap_or_else(|| Pattern { level: run.difficulty, seed: fresh_seed() });
        Self::choose(run, pattern);
        pattern
    }

    /// Makes this the next board.
    pub fn choose(run: &mut Saved<Self>, pattern: Pattern) {
        if run.pattern() != Some(pattern) {
            run.edit(move |run| run.go_to(pattern));
        }
    }

    /// Enters a game from `source` that has been won or lost. Only the next board counts, and only until its first win.
    pub fn enter(&mut self, source: &Source, status: Status, was_won: bool) {
        let Some(Pattern { level, seed }) = self.pattern().filter(|_| self.is_at(source)) else { return };
        match (status, was_won) {
            (Status::Won, false) => self.win(),
            (Status::Won, true) => self.go_to(Pattern { level, seed: seed.wrapping_add(1) }),
            (Status::Lost, false) => self.streak = 0,
            _ => {}
        }
    }

    /// The board that would follow a win of the one from `source`.
    pub fn after(&self, source: &Source) -> Option<Pattern> {
        let mut run = self.clone();
        if run.is_at(source) {
            run.win();
        }
        run.pattern()
    }

    /// The next board, once it has a seed.
    pub fn pattern(&self) -> Option<Pattern> {
        Some(Pattern { level: self.difficulty, seed: self.seed.parse().ok()? })
    }

    /// As in "7 boards won, 2 in a row (best 4)."
    pub fn tally(&self) -> String {
        say!(endless_tally, won = self.won, streak = self.streak, best = self.best_streak)
    }

    /// What the next level is, and how far off.
    pub fn to_next_level(&self) -> String {
        let wins = WINS_A_LEVEL.saturating_sub(self.wins_here).max(1);
        match self.next_level() {
            Some(next) => say!(endless_wins_to_go, wins, level = next.label()),
            None => say!(endless_top_level),
        }
    }

    fn next_level(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| level > self.difficulty)
    }

    fn is_at(&self, source: &Source) -> bool {
        self.pattern().is_some_and(|pattern| pattern.endless() == *source)
    }

    fn win(&mut self) {
        let Some(Pattern { level, seed }) = self.pattern() else { return };
        for tally in [&mut self.won, &mut self.streak, &mut self.wins_here] {
            *tally = tally.saturating_add(1);
        }
        self.best_streak = self.best_streak.max(self.streak);
        let level = self.next_level().filter(|_| self.wins_here >= WINS_A_LEVEL).unwrap_or(level);
        self.go_to(Pattern { level, seed: seed.wrapping_add(1) });
    }

    fn go_to(&mut self, Pattern { level, seed }: Pattern) {
        if level != self.difficulty {
            self.wins_here = 0;
        }
        (self.difficulty, self.seed) = (level, seed.to_string());
    }
}
