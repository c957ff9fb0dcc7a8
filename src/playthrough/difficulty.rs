//! What a generated game is asked to be, and what any fair board is graded.

use serde::{Deserialize, Serialize};

use crate::prose::capital;

/// How hard a board to generate. It is saved, so a variant must keep its name, and it seeds the search, so its place too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Keep to the safe squares and you should get home.
    #[value(help = say!(cli_help_easy))]
    Easy,
    /// A safe square can be a trap, so look a few moves ahead.
    #[value(help = say!(cli_help_medium))]
    #[default]
    Medium,
    /// A puzzle: the only sure way home is a long way round.
    #[value(help = say!(cli_help_hard))]
    Hard,
    /// A deep puzzle, with flytraps, chameleons, pebbles or gates.
    #[value(help = say!(cli_help_expert))]
    Expert,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// What stands for it in the key of a star.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// What the player reads it as, within a sentence.
    pub fn in_words(self) -> String {
        if self == Self::Expert { say!(play_expert) } else { self.difficulty().in_words() }
    }

    /// The same, standing alone.
    pub fn label(self) -> String {
        capital(&self.in_words())
    }

    /// What its boards are graded.
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Easy => Difficulty::Easy,
            Self::Medium => Difficulty::Medium,
            Self::Hard | Self::Expert => Difficulty::Hard,
        }
    }
}

/// How hard a fair board is graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// The careful bot nearly always wins.
    Easy,
    /// Neither easy nor a puzzle.
    Medium,
    /// A puzzle, deep or not.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What the player reads it as, within a sentence.
    pub fn in_words(self) -> String {
        match self {
            Self::Easy => say!(play_easy),
            Self::Medium => say!(play_medium),
            Self::Hard => say!(play_hard),
        }
    }

    /// The same, standing alone.
    pub fn label(self) -> String {
        capital(&self.in_words())
    }
}
