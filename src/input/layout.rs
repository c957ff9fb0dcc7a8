//! What each key types: from the window system where it will say, and otherwise from the keys that are pressed.

use std::collections::BTreeMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use crate::save::Section;

/// The three rows of letters, in reading order.
#[rustfmt::skip]
pub(super) const POSITIONS: [KeyCode; 33] = {
    use KeyCode::*;
    [
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ]
};

/// What those keys type on the layout that key codes are named after.
const QWERTY: &str = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./";
/// The same for QWERTY, QWERTZ, AZERTY, Dvorak, Colemak and Russian. One press usually tells them apart.
const COMMON_LAYOUTS: [&str; 6] = [
    QWERTY,
    "QWERTZUIOPÜ+ASDFGHJKLÖÄYXCVBNM,.-",
    "AZERTYUIOP^$QSDFGHJKLMÙWXCVBN,;:!",
    "',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ",
    "QWFPGJLUY;[]ARSTDHNEIO'ZXCVBKM,./",
    "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ.",
];

/// What each key types, by its name, where that is not what it does on QWERTY.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout(BTreeMap<String, String>);

impl Section for Layout {
    const NAME: &'static str = "layout";
}

impl Layout {
    /// The layout whose three rows of letters type these characters.
    pub(super) fn of(rows: &str) -> Self {
        let mut layout = Self::default();
        POSITIONS.into_iter().zip(rows.chars()).for_each(|(position, typed)| layout.set(position, capital_of(typed)));
        layout
    }

    /// What the key at `position` types, as a capital, if it types anything.
    pub(super) fn types(&self, position: KeyCode) -> Option<char> {
        self.0.get(&key_name(position)).and_then(|typed| typed.chars().next()).or_else(|| on_qwerty(position))
    }

    /// The likeliest layout, now that the key at `position` has typed this.
    pub(super) fn having_seen(&self, position: KeyCode, typed: char) -> Self {
        if self.types(position) == Some(typed) {
            return self.clone();
        }
        let agreement = |other: &Self| POSITIONS.into_iter().filter(|&key| other.types(key) == self.types(key)).count();
        let fitting = COMMON_LAYOUTS.map(Self::of).into_iter().filter(|other| other.types(position) == Some(typed));
        // Of equals, `max_by_key` takes the last, and the commonest layouts come first.
        fitting.rev().max_by_key(agreement).unwrap_or_else(|| {
            let is_latin_again = typed.is_ascii_alphabetic() && self.types(position).is_some_and(|was| !was.is_ascii());
            let mut layout = if is_latin_again { Self::default() } else { self.clone() };
            layout.0.retain(|_, elsewhere| !elsewhere.starts_with(typed));
            layout.set(position, typed);
            layout
        })
    }

    /// Whether this has been told what the key at `position` types.
    pub(super) fn knows(&self, position: KeyCode) -> bool {
        self.0.contains_key(&key_name(position))
    }

    fn set(&mut self, position: KeyCode, typed: char) {
        match on_qwerty(position) == Some(typed) {
            true => self.0.remove(&key_name(position)),
            false => self.0.insert(key_name(position), typed.to_string()),
        };
    }
}

/// What a press types, as a capital. Digits are left out, because their keys are known by number everywhere.
pub(super) fn typed_by(key: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &key.logical_key else { return None };
    let name = key_name(key.key_code);
    let is_numbered = name.starts_with("Num ") || name.starts_with(|c: char| c.is_ascii_digit());
    text.chars().next().filter(|_| !is_numbered).map(capital_of)
}

/// What the key at `position` types on QWERTY.
pub(super) fn on_qwerty(position: KeyCode) -> Option<char> {
    QWERTY.chars().nth(POSITIONS.iter().position(|&known| known == position)?)
}

/// The code that is named after a Latin letter.
pub(super) fn code_of(letter: char) -> Option<KeyCode> {
    QWERTY.find(letter).filter(|_| letter.is_ascii_alphabetic()).map(|place| POSITIONS[place])
}

/// What a key is called on QWERTY.
pub(super) fn key_name(code: KeyCode) -> String {
    match code {
        KeyCode::Escape => "Esc".to_owned(),
        KeyCode::Unidentified(_) => "Other".to_owned(),
        code => {
            let name = format!("{code:?}").replace("Numpad", "Num ");
            ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name).to_owned()
        }
    }
}

/// A letter such as ß, whose capital is two letters, stays as it is.
fn capital_of(letter: char) -> char {
    let mut capital = letter.to_uppercase();
    if capital.len() == 1 { capital.next().unwrap_or(letter) } else { letter }
}

/// What the player reads for a key or a pad's button of this name.
pub fn key_label(name: &str) -> String {
    match name {
        "Esc" => say!(key_esc),
        "Enter" => say!(key_enter),
        "Space" => say!(key_space),
        "Backspace" => say!(key_backspace),
        "Tab" => say!(key_tab),
        "Up" => say!(key_up),
        "Down" => say!(key_down),
        "Left" => say!(key_left),
        "Right" => say!(key_right),
        "Return" => say!(key_return),
        "Delete" => say!(key_delete),
        "Ctrl" => say!(key_ctrl),
        "Other" => say!(key_other),
        "Num Enter" => say!(key_number_enter),
        _ => name.to_owned(),
    }
}
