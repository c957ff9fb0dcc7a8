//! One game in the save.

use serde::{Deserialize, Serialize};

use super::Section;
use crate::playthrough::{Game, Record, Setup, Source};

/// A game that can be taken up again. Each has a file of its own, so a turn costs the same however many there are.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedGame<G: Game> {
    /// Its file's name, without the folder or the ending.
    #[serde(skip)]
    pub(super) slot: String,
    /// When it was last played, in milliseconds since 1970. Only the order matters.
    pub played: u64,
    /// Where it came from.
    pub source: Source,
    /// The game itself.
    pub game: Record<G>,
}

impl<G: Game> Section for Option<SavedGame<G>> {
    const NAME: &'static str = G::NAME;
}

impl<G: Game> SavedGame<G> {
    /// Whether this is a game of `setup` that was come to in the same kind of way.
    pub(super) fn is(&self, setup: &G::Setup, source: &Source) -> bool {
        std::mem::discriminant(&self.source) == std::mem::discriminant(source) && self.game.setup == *setup
    }

    /// Whether this is a game of the same file, from before that was changed.
    pub(super) fn is_outdated_by(&self, setup: &G::Setup, source: &Source) -> bool {
        source.has_versions() && self.source == *source && self.game.setup.file() != setup.file()
    }
}
