//! Tells a click that was meant for the game from one that only brings its window forward.

use super::keyboard::KeyStyle;
use bevy::prelude::*;

/// A desktop reports a click and the focus that it gives within this many seconds, in either order.
const TOGETHER: f32 = 0.3;
/// A pointer that has moved this many logical pixels since focus came is being aimed.
const AIMING: f32 = 4.0;

/// What is known of the window's focus, and of the pointer.
#[derive(Default)]
pub(super) struct Attention {
    is_unfocused: bool,
    pointer: Option<Vec2>,
    /// When focus came and where the pointer was, until the next click.
    gained: Option<(f32, Option<Vec2>)>,
}

/// What a click was for.
pub(super) enum Purpose {
    Game,
    Focus,
    /// It is for focus if that comes by this time.
    UnknownUntil(f32),
}

impl Attention {
    pub fn note_focus(&mut self, is_focused: bool, now: f32) {
        self.gained = (is_focused && self.is_unfocused).then_some((now, self.pointer));
        self.is_unfocused = !is_focused;
    }

    /// The click that brought focus has been found, so the next is the game's.
    pub fn forget_gain(&mut self) {
        self.gained = None;
    }

    pub fn note_pointer(&mut self, position: Vec2) {
        self.pointer = Some(position);
    }

    /// Judges a click that has just come.
    pub fn purpose_of_click(&mut self, now: f32, style: KeyStyle) -> Purpose {
        if self.is_unfocused {
            return Purpose::UnknownUntil(now + TOGETHER);
        }
        let Some((_, then)) = self.gained.take().filter(|&(when, _)| now - when < TOGETHER) else {
            return Purpose::Game;
        };
        // A Mac does not tell a window behind others where the pointer is.
        let has_rested = then.zip(self.pointer).is_some_and(|(then, now)| then.distance(now) < AIMING);
        if has_rested || style == KeyStyle::Mac { Purpose::Focus } else { Purpose::Game }
    }
}
