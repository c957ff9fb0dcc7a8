//! The one table of what each key means.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::playthrough::save::Section;

/// What a press means, whichever device it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    /// Move up, or go north.
    Up,
    /// Move down, or go south.
    Down,
    /// Move left, in, or west.
    Left,
    /// Move right, out, or east.
    Right,
    /// Choose what has focus.
    Confirm,
    /// Do the game's own thing here, such as search. In a menu it also chooses.
    Act,
    /// Pause, or go back.
    Back,
    /// Take a turn back.
    Undo,
    /// Take it again.
    Redo,
    /// Start over.
    Restart,
    /// Show the best move.
    Hint,
    /// Show or hide the odds.
    Odds,
    /// Pick the thing before.
    Previous,
    /// Pick the thing after.
    Next,
    /// Go from the editor to playing its board, and back.
    Try,
    /// Fill the screen, or stop.
    FullScreen,
    /// Put the board on the clipboard.
    Copy,
    /// Take a board from the clipboard.
    Paste,
}

impl Intent {
    /// Every intent that can be rebound, with its name and its usual keys.
    pub const TABLE: &[(Self, &'static str, &'static [KeyCode])] = &[
        (Self::Up, "Up", &[KeyCode::ArrowUp, KeyCode::KeyW]),
        (Self::Down, "Down", &[KeyCode::ArrowDown, KeyCode::KeyS]),
        (Self::Left, "Left", &[KeyCode::ArrowLeft, KeyCode::KeyA]),
        (Self::Right, "Right", &[KeyCode::ArrowRight, KeyCode::KeyD]),
        (Self::Confirm, "Choose", &[KeyCode::Enter, KeyCode::NumpadEnter]),
        (Self::Act, "Search, grab", &[KeyCode::Space]),
        (Self::Back, "Menu, back", &[KeyCode::Escape]),
        (Self::Undo, "Undo", &[KeyCode::KeyZ, KeyCode::Backspace]),
        (Self::Redo, "Redo", &[KeyCode::KeyY]),
        (Self::Restart, "Restart", &[KeyCode::KeyR]),
        (Self::Hint, "Hint, repair", &[KeyCode::KeyH]),
        (Self::Odds, "Odds, review", &[KeyCode::KeyO]),
        (Self::Previous, "Previous", &[KeyCode::KeyQ]),
        (Self::Next, "Next", &[KeyCode::KeyE, KeyCode::Tab]),
        (Self::Try, "Try a board", &[KeyCode::KeyT]),
        (Self::FullScreen, "Full screen", &[KeyCode::F11]),
    ];

    /// Whether this is one of the four directions.
    pub fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// What the intent is called where keys are rebound.
    pub fn name(self) -> &'static str {
        Self::TABLE.iter().find(|row| row.0 == self).map_or("", |row| row.1)
    }

    /// What a key means with Control or the logo key held, which is the same in every program.
    pub(super) fn with_command_key(key: KeyCode) -> Option<Self> {
        match key {
            KeyCode::KeyC => Some(Self::Copy),
            KeyCode::KeyV => Some(Self::Paste),
            KeyCode::KeyZ => Some(Self::Undo),
            KeyCode::KeyY => Some(Self::Redo),
            _ => None,
        }
    }
}

/// The keys of each intent. Only those that the player has changed are stored.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Intent, Vec<KeyCode>>);

impl Section for Bindings {
    const NAME: &'static str = "keys";
}

impl Bindings {
    /// The keys that mean `intent`. The first is the one that screens name.
    pub fn keys(&self, intent: Intent) -> &[KeyCode] {
        let usual = || Intent::TABLE.iter().find(|row| row.0 == intent).map_or(&[][..], |row| row.2);
        self.0.get(&intent).map_or_else(usual, Vec::as_slice)
    }

    /// What `key` means.
    pub fn intent(&self, key: KeyCode) -> Option<Intent> {
        Intent::TABLE.iter().map(|row| row.0).find(|&intent| self.keys(intent).contains(&key))
    }

    /// Puts `key` in one of the two slots of `intent`. An intent that had the key gets the slot's
    /// old one in exchange, and is returned.
    ///
    /// Nothing changes, and the other intent is the error, if it would be left with no key.
    pub fn bind(&mut self, intent: Intent, slot: usize, key: KeyCode) -> Result<Option<Intent>, Intent> {
        let mut keys = self.keys(intent).to_vec();
        let old = keys.get(slot).copied();
        let rival = self.intent(key).filter(|&rival| rival != intent);
        if let Some(rival) = rival {
            let swapped = self.keys(rival).iter().filter_map(|&theirs| if theirs == key { old } else { Some(theirs) });
            let swapped: Vec<_> = swapped.collect();
            if swapped.is_empty() {
                return Err(rival);
            }
            self.0.insert(rival, swapped);
        }
        match (keys.iter().position(|&mine| mine == key), old) {
            (Some(at), Some(_)) => keys.swap(at, slot),
            (Some(_), None) => {}
            (None, Some(_)) => keys[slot] = key,
            (None, None) => keys.push(key),
        }
        self.0.insert(intent, keys);
        Ok(rival)
    }
}

/// Whether a key keeps its meaning while a text field has focus.
pub(super) fn leaves_a_text_field(key: KeyCode) -> bool {
    use KeyCode::{ArrowDown, ArrowUp, Enter, Escape, F11, NumpadEnter, Tab};
    matches!(key, ArrowUp | ArrowDown | Enter | NumpadEnter | Escape | Tab | F11)
}
