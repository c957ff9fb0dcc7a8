//! The ranks. Each has the twists of those before it, and one more.

use serde::{Deserialize, Serialize};

/// How hard a race is, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rank(u8);

/// Each rank's name and twist.
const RANKS: [(&str, &str); 6] = [
    ("Cadet", "A gentle rival, and mild gambles."),
    ("Pilot", "The usual rival, and real gambles."),
    ("Captain", "A keener rival."),
    ("Ranger", "Harder boards, with stranger things on them."),
    ("Daredevil", "Only two hearts."),
    ("Ace", "No board is sure."),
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

    /// The rival's chance of taking an artifact, on a night when it tries.
    pub fn rival_chance(self) -> f64 {
        match self.0 {
            1 => 0.35,
            2 => 0.47,
            3 => 0.55,
            // The later twists are slight by themselves, so the rival grows a little keener with them.
            4 => 0.59,
            _ => 0.64,
        }
    }

    /// Whether boards are harder, and some have flytraps, chameleons, pebbles or gates.
    pub fn has_strange_boards(self) -> bool {
        self.0 >= 4
    }

    /// Whether some boards are fair puzzles.
    pub fn has_puzzles(self) -> bool {
        self.0 < 6
    }

    /// The hearts that Mosca starts with.
    pub fn hearts(self) -> u8 {
        if self.0 >= 5 { 2 } else { 3 }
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
