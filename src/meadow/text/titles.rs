//! The titles and tips of the game's own boards, in the player's language. A player's own words are left alone.

use crate::{
    meadow::{board::Board, solve::generate::mood_and_name},
    prose::{self, Language, Noun},
};

impl Board {
    /// Its title, translated if it is that of this built-in board or of a generated one.
    pub fn shown_title(&self) -> Option<String> {
        let title = self.title.as_deref()?;
        let built_in = || prose::lookup(&self.built_in().filter(|(_, known)| known.title == self.title)?.0);
        Some(translated(title, || built_in().or_else(|| generated_title(self))))
    }

    /// Its tip, translated if it is that of this built-in board.
    pub fn shown_tip(&self) -> Option<String> {
        let built_in = || prose::attribute(&self.built_in().filter(|(_, known)| known.tip == self.tip)?.0, "tip");
        Some(translated(self.tip.as_deref()?, built_in))
    }

    /// The same board, with its title and tip as they are shown.
    pub fn as_shown(&self) -> Self {
        let mut board = self.clone();
        (board.title, board.tip) = (self.shown_title(), self.shown_tip());
        board
    }
}

/// English needs no search, and so no built-in board is read for it.
fn translated(english: &str, translation: impl FnOnce() -> Option<String>) -> String {
    (Language::spoken() != Language::English).then(translation).flatten().unwrap_or_else(|| english.to_owned())
}

/// The translation of a title that the generator makes, such as "Misty Pond".
fn generated_title(board: &Board) -> Option<String> {
    let noun = |list: &str, word: &str| Noun::of(&format!("board_{list}_{}", word.to_lowercase().replace(' ', "_")));
    let (mood, name) = mood_and_name(board)?;
    Some(prose::message("board_generated_title", &[("mood", &noun("mood", mood)), ("name", &noun("scene", name))]))
}
