//! One game in the save.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Section;
use crate::playthrough::{Game, Playthrough, Record, Setup, Source, as_text, id_of};

/// A game that can be taken up again. Each has a file of its own, so a turn costs the same however many there are.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedGame<G: Game> {
    /// Its file's name, without the folder or the ending.
    #[serde(skip)]
    pub(super) slot: String,
    /// When it was last played, in milliseconds since 1970. Only the order matters.
    pub played: u64,
    /// The player's date when it was begun, if that is known.
    #[serde(default, with = "as_text::optional", skip_serializing_if = "Option::is_none")]
    pub begun: Option<Date>,
    /// Once it is over, the id that its result is entered under. A finished game with none has been entered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// Where it came from.
    pub source: Source,
    /// The game itself.
    pub game: Record<G>,
}

impl<G: Game> Section for Option<SavedGame<G>> {
    const NAME: &'static str = G::NAME;
}

impl<G: Game> SavedGame<G> {
    /// `play` as it stands. It has no place in the save until a [`Claim`](super::Claim) gives it one.
    pub fn of(play: &Playthrough<G>, source: &Source, begun: Option<Date>) -> Self {
        let (slot, source) = (String::new(), source.clone());
        let saved = Self { slot, played: 0, begun, result: None, source, game: Record::of(play) };
        Self { result: saved.game.is_over().then(|| saved.result_id()), ..saved }
    }

    /// An attempt with no undo has one result, however it is played. Any other has one for each way of ending it.
    pub(super) fn result_id(&self) -> String {
        let Self { game, source, .. } = self;
        if G::UNDOABLE { id_of(&(&game.setup, source, game.history_id())) } else { id_of(&(&game.setup, game.luck())) }
    }

    /// Whether this is a game of `setup` that was come to in the same kind of way. A generated board or a day's race is known by its
    /// source alone, so a game of one outlasts any change to the generator.
    pub fn is(&self, setup: &G::Setup, source: &Source) -> bool {
        let is_generated = matches!(source, Source::Daily { .. } | Source::DailyRace { .. } | Source::Endless { .. });
        is_generated && self.source == *source
            || std::mem::discriminant(&self.source) == std::mem::discriminant(source) && self.game.setup == *setup
    }

    /// Whether this is a game of the same file, from before that was changed.
    pub(super) fn is_outdated_by(&self, setup: &G::Setup, source: &Source) -> bool {
        source.has_versions() && self.source == *source && self.game.setup.file() != setup.file()
    }
}

/// Two copies of Mosca give the same game the same slot.
pub(super) fn slot_for<G: Game>(setup: &G::Setup, source: &Source) -> String {
    format!("{}-{}", G::NAME, id_of(&(setup, source)))
}
