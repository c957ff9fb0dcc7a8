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
    /// Every intent that can be rebound, with its usual keys.
    pub const TABLE: &[(Self, &'static [KeyCode])] = &[
        (Self::Up, &[KeyCode::ArrowUp, KeyCode::KeyW]),
        (Self::Down, &[KeyCode::ArrowDown, KeyCode::KeyS]),
        (Self::Left, &[KeyCode::ArrowLeft, KeyCode::KeyA]),
        (Self::Right, &[KeyCode::ArrowRight, KeyCode::KeyD]),
        (Self::Confirm, &[KeyCode::Enter, KeyCode::NumpadEnter]),
        (Self::Act, &[KeyCode::Space]),
        (Self::Back, &[KeyCode::Escape]),
        (Self::Undo, &[KeyCode::KeyZ, KeyCode::Backspace]),
        (Self::Redo, &[KeyCode::KeyY]),
        (Self::Restart, &[KeyCode::KeyR]),
        (Self::Hint, &[KeyCode::KeyH]),
        (Self::Repair, &[KeyCode::KeyF]),
        (Self::LeftPocket, &[KeyCode::Digit1]),
        (Self::RightPocket, &[KeyCode::Digit2]),
        (Self::Odds, &[KeyCode::KeyO]),
        (Self::Previous, &[KeyCode::KeyQ]),
        (Self::Next, &[KeyCode::KeyE, KeyCode::Tab]),
        (Self::Try, &[KeyCode::KeyT]),
        (Self::FullScreen, &[KeyCode::F11]),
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
    pub fn name(self) -> String {
        match self {
            Self::Up => say!(intent_up),
            Self::Down => say!(intent_down),
            Self::Left => say!(intent_left),
            Self::Right => say!(intent_right),
            Self::Confirm => say!(intent_confirm),
            Self::Act => say!(intent_act),
            Self::Back => say!(intent_back),
            Self::Undo => say!(intent_undo),
            Self::Redo => say!(intent_redo),
            Self::Restart => say!(intent_restart),
            Self::Hint | Self::Harden => say!(intent_hint),
            Self::Repair => say!(intent_repair),
            Self::LeftPocket => say!(intent_left_pocket),
            Self::RightPocket => say!(intent_right_pocket),
            Self::Odds | Self::Review | Self::Leave => say!(intent_odds),
            Self::Previous => say!(intent_previous),
            Self::Next => say!(intent_next),
            Self::Try => say!(intent_try),
            Self::FullScreen => say!(intent_full_screen),
            Self::Copy | Self::Paste | Self::Keep => String::new(),
        }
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
