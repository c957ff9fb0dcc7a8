//! The grades that generated games come in.

use serde::{Deserialize, Serialize};

/// How hard a fair board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Care is enough, at least four times in five
    Easy,
    /// Care is often not enough
    #[default]
    Medium,
    /// A puzzle: the sure way is well out of the way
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
