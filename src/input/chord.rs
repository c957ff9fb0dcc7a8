//! Keys that are pressed with Ctrl, Cmd or Alt. Such a key is never the plain key.

use super::intent::Intent;
use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

/// A key that changes what the others mean.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Modifier {
    Control,
    /// Cmd, or the Windows key.
    Logo,
    Alt,
    Shift,
}

impl Modifier {
    /// What a key is, by what the layout makes of it or else by its place. Caps Lock can be made Control.
    pub fn of(key: &KeyboardInput) -> Option<Self> {
        use KeyCode::*;
        match (&key.logical_key, key.key_code) {
            (Key::Control, _) => Some(Self::Control),
            (Key::Super | Key::Meta, _) => Some(Self::Logo),
            (Key::Alt | Key::AltGraph, _) => Some(Self::Alt),
            (_, ControlLeft | ControlRight) => Some(Self::Control),
            (_, SuperLeft | SuperRight) => Some(Self::Logo),
            (_, AltLeft | AltRight) => Some(Self::Alt),
            (_, ShiftLeft | ShiftRight) => Some(Self::Shift),
            _ => None,
        }
    }
}

/// The modifiers that are down, each with its key.
#[derive(Clone, Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Modifier)>);

impl Modifiers {
    /// Notes a key going down or up.
    pub fn follow(&mut self, key: &KeyboardInput) {
        self.0.retain(|&(code, _)| code != key.key_code);
        self.0.extend(Modifier::of(key).filter(|_| key.state.is_pressed()).map(|modifier| (key.key_code, modifier)));
    }

    /// Whether none is down, so that a key types what is printed on it.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether they make a chord. Shift alone does not.
    pub fn make_a_chord(&self) -> bool {
        self.0.iter().any(|&(_, modifier)| modifier != Modifier::Shift)
    }

    /// What a chord with this key means, which is the same in every program.
    pub fn meaning_with(&self, key: KeyCode) -> Option<Intent> {
        let [control, logo, alt, shift] = [Modifier::Control, Modifier::Logo, Modifier::Alt, Modifier::Shift]
            .map(|wanted| self.0.iter().any(|&(_, modifier)| modifier == wanted));
        match key {
            KeyCode::Enter | KeyCode::NumpadEnter if alt && !control && !logo => Some(Intent::FullScreen),
            _ if alt => None,
            KeyCode::KeyF if control && logo => Some(Intent::FullScreen),
            KeyCode::KeyC => Some(Intent::Copy),
            KeyCode::KeyV => Some(Intent::Paste),
            KeyCode::KeyS => Some(Intent::Keep),
            KeyCode::KeyZ if shift => Some(Intent::Redo),
            KeyCode::KeyZ => Some(Intent::Undo),
            KeyCode::KeyY => Some(Intent::Redo),
            _ => None,
        }
    }
}
