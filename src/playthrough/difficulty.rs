//! The grades that generated games come in.

use serde::{Deserialize, Serialize};

/// How hard a fair board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Keep to the safe squares and you should get home
    Easy,
    /// A safe square can be a trap, so look a few moves ahead
    #[default]
    Medium,
    /// A puzzle: the only sure way home is a long way round
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What the player sees it called.
    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }
}
