//! Keyboards that are not QWERTY: movement goes by position, and the rest by the letter on the key.

use std::collections::BTreeMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::{bindings::Bindings, intent::Intent};
use crate::{
    document::shorten,
    save::{Saved, Section},
};

/// The letter keys, by what they type on a QWERTY keyboard.
const LETTERS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// What each key has been seen to type, where that is not its name. The window system does not say.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Layout(BTreeMap<String, String>);

impl Section for Layout {
    const NAME: &'static str = "layout";
}

impl Layout {
    /// What is printed on the key that [`Layout::resolve`] turns into `code`.
    pub fn label(&self, code: KeyCode, bindings: &Bindings) -> String {
        let name = name(code);
        let typed = self.0.get(&name);
        let by_letter = LETTERS.contains(&code) && !moves(code, bindings);
        // The letter may sit on a movement key, as Z does on AZERTY. The two keys have changed places.
        let usurper = LETTERS.iter().find(|&&key| moves(key, bindings) && self.0.get(&self::name(key)) == Some(&name));
        match (typed, usurper) {
            (Some(typed), None) if by_letter && typed.is_ascii() => name,
            (Some(typed), _) => typed.clone(),
            (None, Some(&usurper)) => self::name(usurper),
            (None, None) => name,
        }
    }

    /// The code to look up for a press: its letter's, unless either that or its own moves Mosca.
    pub(super) fn resolve(key: &KeyboardInput, bindings: &Bindings) -> KeyCode {
        let letter = typed(key).and_then(|typed| LETTERS.into_iter().find(|&code| name(code) == typed));
        letter.filter(|&letter| !moves(letter, bindings) && !moves(key.key_code, bindings)).unwrap_or(key.key_code)
    }

    pub(super) fn learn(layout: &mut Saved<Self>, key: &KeyboardInput) {
        let (Some(typed), name) = (typed(key), name(key.key_code)) else { return };
        let is_digit = name.bytes().any(|byte| byte.is_ascii_digit());
        if !is_digit && *layout.0.get(&name).unwrap_or(&name) != typed {
            layout.edit(move |layout| _ = layout.0.insert(name.clone(), typed.clone()));
        }
    }
}

fn typed(key: &KeyboardInput) -> Option<String> {
    let Key::Character(text) = &key.logical_key else { return None };
    Some(shorten(&text.to_uppercase(), 3))
}

fn moves(code: KeyCode, bindings: &Bindings) -> bool {
    bindings.intent(code).is_some_and(Intent::is_direction)
}

fn name(code: KeyCode) -> String {
    match code {
        KeyCode::Escape => "Esc".to_owned(),
        KeyCode::Unidentified(_) => "Other".to_owned(),
        code => {
            let name = format!("{code:?}").replace("Numpad", "Num ");
            ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name).to_owned()
        }
    }
}
