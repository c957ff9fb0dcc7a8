//! The boards that races are drawn from, in `assets/race/`. A seed picks by line, so no line may change.

mod entry;
pub mod make;

use crate::document::EMBEDDED;
pub use entry::{Entry, Prospect, Style};

/// One file of the pool. Its lines are in order, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// Fair boards.
    Puzzles,
    /// Gambles on which best play is often right to take a risk.
    Gambles,
    /// Shorter gambles, for the first rank.
    MildGambles,
    /// Fair boards with flytraps, chameleons, pebbles or gates.
    StrangePuzzles,
    /// Hard gambles with those.
    StrangeGambles,
}

impl Shelf {
    /// Every shelf.
    pub const ALL: [Self; 5] =
        [Self::Puzzles, Self::Gambles, Self::MildGambles, Self::StrangePuzzles, Self::StrangeGambles];

    /// Its file's name, without the ending.
    pub fn name(self) -> &'static str {
        ["puzzles", "gambles", "mild-gambles", "strange-puzzles", "strange-gambles"][self as usize]
    }

    /// Whether best play always gets home from its boards.
    pub fn is_fair(self) -> bool {
        matches!(self, Self::Puzzles | Self::StrangePuzzles)
    }

    /// Whether its boards have flytraps, chameleons, pebbles or gates.
    pub fn is_strange(self) -> bool {
        matches!(self, Self::StrangePuzzles | Self::StrangeGambles)
    }

    /// Its lines, each of which is an entry.
    pub fn lines(self) -> Vec<&'static str> {
        let file = EMBEDDED.get_file(format!("race/{}.pool", self.name()));
        file.and_then(|file| file.contents_utf8()).unwrap_or_default().lines().collect()
    }
}
