//! The ranks. Each has the twists of those before it, and one more.

use serde::{Deserialize, Serialize};

/// How hard a race is, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rank(u8);

/// How many there are.
const RANKS: u8 = 6;

impl Rank {
    /// Where a new player begins.
    pub const FIRST: Self = Self(1);
    /// That of today's race, and of the terminal's unless another is asked for.
    pub const USUAL: Self = Self(2);

    /// From the first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=RANKS).map(Self)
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
    pub fn name(self) -> String {
        match self.0 {
            1 => say!(race_rank_1),
            2 => say!(race_rank_2),
            3 => say!(race_rank_3),
            4 => say!(race_rank_4),
            5 => say!(race_rank_5),
            _ => say!(race_rank_6),
        }
    }

    /// What sets it apart from the one before.
    pub fn twist(self) -> String {
        match self.0 {
            1 => say!(race_rank_1_twist),
            2 => say!(race_rank_2_twist),
            3 => say!(race_rank_3_twist),
            4 => say!(race_rank_4_twist),
            5 => say!(race_rank_5_twist),
            _ => say!(race_rank_6_twist),
        }
    }
}

impl TryFrom<u8> for Rank {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::all().find(|rank| rank.0 == number).ok_or_else(|| say!(race_no_such_rank, last = RANKS))
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}
