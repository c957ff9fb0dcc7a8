//! Whose words a cave has, and the ids that the game's own are translated by.

use std::sync::OnceLock;

/// Whose words a cave has. It is worked out when they are first read, and afresh for a copy, which may be changed.
#[derive(Debug, Default)]
pub struct Authorship(pub OnceLock<Author>);

/// Who wrote a cave.
#[derive(Clone, Copy, Debug)]
pub enum Author {
    /// It comes with the game.
    BuiltIn,
    /// Every room is the stock's, word for word.
    Generator,
    /// Anyone else.
    Player,
}

impl Clone for Authorship {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Authorship {
    /// It follows from the rest of the cave.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// `room_fair_shares_dums_room`, from "room", "Fair shares" and "Dum's room".
pub fn message_id(parts: &[&str]) -> String {
    let text = parts.join(" ").to_lowercase().replace('\'', "");
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}
