//! What a press can mean, and the usual keys for each meaning.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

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
    /// On an Expedition, mend the hull.
    Repair,
    /// In a cave, empty the left pocket, or swap what is in it.
    LeftPocket,
    /// The same for the right pocket.
    RightPocket,
    /// In the editor, make the board harder.
    Harden,
    /// Show or hide the odds.
    Odds,
    /// Go through a finished game.
    Review,
    /// In a race, leave the cave.
    Leave,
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
    /// Put what was pasted or opened in My worlds.
    Keep,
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
        (Self::Hint, "Hint", &[KeyCode::KeyH]),
        (Self::Repair, "Repair", &[KeyCode::KeyF]),
        (Self::LeftPocket, "Left pocket", &[KeyCode::Digit1]),
        (Self::RightPocket, "Right pocket", &[KeyCode::Digit2]),
        (Self::Odds, "Odds, review", &[KeyCode::KeyO]),
        (Self::Previous, "Previous", &[KeyCode::KeyQ]),
        (Self::Next, "Next", &[KeyCode::KeyE, KeyCode::Tab]),
        (Self::Try, "Try a board", &[KeyCode::KeyT]),
        (Self::FullScreen, "Full screen", &[KeyCode::F11]),
    ];

    /// The intent whose keys and buttons this one has. Intents that share them are never on one screen.
    pub fn bound_as(self) -> Self {
        match self {
            Self::Harden => Self::Hint,
            Self::Review | Self::Leave => Self::Odds,
            _ => self,
        }
    }

    /// The intent whose pad button this one borrows, though it has keys of its own. They are never on one screen.
    pub(super) fn borrows_button_of(self) -> Option<Self> {
        (self == Self::RightPocket).then_some(Self::Repair)
    }

    /// Whether this is one of the four directions.
    pub fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// What the intent is called where keys are rebound.
    pub fn name(self) -> &'static str {
        Self::TABLE.iter().find(|row| row.0 == self).map_or("", |row| row.1)
    }

    /// What a key of the number pad means if it has been given nothing else, with Num Lock or without.
    pub(super) fn on_number_pad(key: KeyCode) -> Option<Self> {
        match key {
            KeyCode::Numpad8 => Some(Self::Up),
            KeyCode::Numpad2 => Some(Self::Down),
            KeyCode::Numpad4 => Some(Self::Left),
            KeyCode::Numpad6 => Some(Self::Right),
            _ => None,
        }
    }
}
