//! Which key does what on this keyboard, and what is printed on it.
//!
//! Movement goes by a key's position, and the rest by the letter that it types. Where those clash, as Z does
//! on AZERTY, movement wins and the letter's action goes to a spare key.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    bindings::Bindings,
    intent::Intent,
    layout::{Layout, POSITIONS, code_of, key_label, key_name, on_qwerty},
};
use crate::{document::printable, platform::is_a_mac};

/// Whose conventions the keyboard follows.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum KeyStyle {
    /// Those of Windows and Linux.
    Pc,
    /// Cmd for Ctrl, and no F11.
    Mac,
}

impl Default for KeyStyle {
    fn default() -> Self {
        if is_a_mac() { Self::Mac } else { Self::Pc }
    }
}

/// The player's bindings, on the layout in use.
#[derive(Clone, Copy)]
pub(super) struct Keyboard<'a> {
    pub layout: &'a Layout,
    pub bindings: &'a Bindings,
}

impl Keyboard<'_> {
    /// The code to look up in the bindings for the key at `position`. A key whose own code has gone elsewhere has none.
    pub fn code_at(self, position: KeyCode) -> Option<KeyCode> {
        if self.moves(position) {
            return Some(position);
        }
        let letter = self.layout.types(position).and_then(code_of);
        let is_here = |&code: &KeyCode| self.goes_by_letter(code) && self.position_of(code) == position;
        let bound =
            letter.filter(|&letter| self.goes_by_letter(letter)).or_else(|| POSITIONS.into_iter().find(is_here));
        let unbound = letter.filter(|&letter| !self.moves(letter));
        bound.or(unbound).or(Some(position).filter(|&own| !self.goes_by_letter(own)))
    }

    /// Where the key is that gives `code`.
    fn position_of(self, code: KeyCode) -> KeyCode {
        if !self.goes_by_letter(code) {
            return code;
        }
        let typing_it = POSITIONS.into_iter().filter(|&key| self.layout.types(key) == on_qwerty(code));
        if let Some(position) = typing_it.max_by_key(|&key| self.layout.knows(key)).filter(|&key| !self.moves(key)) {
            return position;
        }
        // Its place on QWERTY is next best. If the letter there has an action too, that letter's place is free.
        let taker =
            |&key: &KeyCode| self.layout.types(key).and_then(code_of).filter(|&other| self.goes_by_letter(other));
        std::iter::successors(Some(code), taker).take(POSITIONS.len()).last().unwrap_or(code)
    }

    /// Whether `code` is a letter with an action that is not movement.
    fn goes_by_letter(self, code: KeyCode) -> bool {
        let is_letter = on_qwerty(code).is_some_and(|typed| typed.is_ascii_alphabetic());
        is_letter && self.bindings.intent(code).is_some_and(|intent| !intent.is_direction())
    }

    fn moves(self, code: KeyCode) -> bool {
        self.bindings.intent(code).is_some_and(Intent::is_direction)
    }
}

/// Says what is printed on keys.
#[derive(SystemParam)]
pub struct KeyLabels<'w> {
    layout: Res<'w, Layout>,
    bindings: Res<'w, Bindings>,
    style: Res<'w, KeyStyle>,
}

impl KeyLabels<'_> {
    /// The first key for `intent`.
    pub fn first(&self, intent: Intent) -> String {
        let command = if *self.style == KeyStyle::Mac { "Cmd" } else { "Ctrl" };
        let command = key_label(command);
        match intent {
            Intent::Copy => format!("{command}+C"),
            Intent::Keep => format!("{command}+S"),
            Intent::Paste => format!("{command}+V"),
            _ => self.in_slot(intent, 0),
        }
    }

    /// Whether the first key for each direction is its arrow.
    pub fn are_moves_on_arrows(&self) -> bool {
        let firsts = [Intent::Up, Intent::Left, Intent::Down, Intent::Right].map(|way| self.bindings.keys(way).first());
        firsts == [&KeyCode::ArrowUp, &KeyCode::ArrowLeft, &KeyCode::ArrowDown, &KeyCode::ArrowRight].map(Some)
    }

    /// The key in one of the two slots of `intent`. It is empty if the slot is.
    pub fn in_slot(&self, intent: Intent, slot: usize) -> String {
        let Some(&code) = self.bindings.keys(intent).get(slot) else { return String::new() };
        let position = Keyboard { layout: &self.layout, bindings: &self.bindings }.position_of(code);
        match (*self.style, position) {
            (KeyStyle::Mac, KeyCode::F11) if intent == Intent::FullScreen => "Ctrl+Cmd+F".to_owned(),
            (KeyStyle::Mac, KeyCode::Enter) => key_label("Return"),
            (KeyStyle::Mac, KeyCode::Backspace) => key_label("Delete"),
            _ => self
                .layout
                .types(position)
                .map_or_else(|| key_label(&key_name(position)), |typed| printable(&typed.to_string())),
        }
    }

    /// Whether any label may be different since this system last ran.
    pub fn are_changed(&self) -> bool {
        self.layout.is_changed() || self.bindings.is_changed() || self.style.is_changed()
    }
}
