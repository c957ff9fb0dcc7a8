//! The ranks. Each has the twists of those before it, and one more.

use serde::{Deserialize, Serialize};

/// How hard a race is, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rank(u8);

/// Each rank's name and twist.
const RANKS: [(&str, &str); 6] = [
    ("Cadet", "A slow rival, and mild boards."),
    ("Pilot", "The usual rival, and the usual boards."),
    ("Captain", "A keener rival."),
    ("Ranger", "Boards get harder sooner."),
    ("Daredevil", "One heart fewer."),
    ("Ace", "The wasp starts a turn further ahead."),
];

impl Rank {
    /// Where a new player begins.
    pub const FIRST: Self = Self(1);
    /// That of today's race, and of the terminal's unless another is asked for.
    pub const USUAL: Self = Self(2);

    /// From the first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=RANKS.len() as u8).map(Self)
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The one that a win at this opens.
    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// What it is called.
    pub fn name(self) -> &'static str {
        RANKS[usize::from(self.0) - 1].0
    }

    /// What sets it apart from the one before.
    pub fn twist(self) -> &'static str {
        RANKS[usize::from(self.0) - 1].1
    }
}

impl TryFrom<u8> for Rank {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::all().find(|rank| rank.0 == number).ok_or_else(|| format!("a rank is from 1 to {}", RANKS.len()))
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}
