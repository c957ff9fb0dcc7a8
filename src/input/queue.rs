//! Input that has arrived and not yet had its frame.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::keyboard::KeyboardInput,
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    window::WindowEvent,
};

use super::{
    chord::{Modifier, Modifiers},
    intent::Intent,
    keyboard::KeyStyle,
};

/// All input, in the order that it happened.
#[derive(Resource, Default)]
pub struct Queue {
    waiting: VecDeque<Entry>,
    /// The key whose repeats count: the last one pressed, until the scene changes.
    held: Option<KeyCode>,
    modifiers: Modifiers,
    attention: Attention,
    pointer_cursor: MessageCursor<PointerInput>,
}

/// One thing in the [`Queue`].
pub(super) enum Entry {
    Key {
        key: KeyboardInput,
        modifiers: Modifiers,
    },
    Pad(Intent),
    Pointer(PointerInput),
    /// A click on the unfocused window. It counts at this time, unless focus has come by then.
    DoubtfulClick(PointerInput, f32),
    /// What a finger does, in a mouse's terms. Only one that is held `hovers`.
    Finger {
        input: PointerInput,
        hovers: bool,
    },
    Swipe(Intent),
    PointerLeft,
    /// A click that follows this is aimed at the new layout, which this frame makes.
    Resize,
}

impl Queue {
    /// Whether everything so far has had its frame.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Stops the key that is down from repeating.
    pub fn release_held_key(&mut self) {
        self.held = None;
    }

    pub(super) fn push(&mut self, entry: Entry) {
        self.waiting.push_back(entry);
    }

    /// The oldest entry that still counts.
    pub(super) fn pop(&mut self, now: f32) -> Option<Entry> {
        loop {
            let is_due = |entry: &mut Entry| !matches!(*entry, Entry::DoubtfulClick(_, due) if now < due);
            let entry = self.waiting.pop_front_if(is_due)?;
            match &entry {
                Entry::Key { key, .. } if key.repeat && self.held != Some(key.key_code) => continue,
                Entry::Key { key, .. } => self.held = Some(key.key_code),
                _ => {}
            }
            return Some(entry);
        }
    }

    /// Gives a pointer's message back to Bevy's picking, without gathering it again.
    pub(super) fn pass_on(&mut self, input: PointerInput, messages: &mut Messages<PointerInput>) {
        messages.write(input);
        self.pointer_cursor.clear(messages);
    }

    fn add_key(&mut self, key: &KeyboardInput) {
        // Alt and Shift can be bound like any key, but the other two are only ever half of a chord.
        let is_half = matches!(Modifier::of(key), Some(Modifier::Control | Modifier::Logo));
        if key.state.is_pressed() && !is_half && (!key.repeat || self.is_empty()) {
            self.push(Entry::Key { key: key.clone(), modifiers: self.modifiers.clone() });
        }
        self.modifiers.follow(key);
    }

    fn add_click(&mut self, click: PointerInput, now: f32, style: KeyStyle) {
        match self.attention.purpose_of_click(now, style) {
            Purpose::Game => self.push(Entry::Pointer(click)),
            Purpose::Focus => {}
            Purpose::UnknownUntil(due) => self.push(Entry::DoubtfulClick(click, due)),
        }
    }

    fn note_focus(&mut self, is_focused: bool, now: f32) {
        self.attention.note_focus(is_focused, now);
        self.forget_keys();
        let waiting = self.waiting.len();
        self.waiting.retain(|entry| !(is_focused && matches!(entry, Entry::DoubtfulClick(..))));
        if self.waiting.len() < waiting {
            // The click that brought focus has been found, so the next is the game's.
            self.attention.gained = None;
        }
    }

    /// A key that goes up in another window is never heard of.
    fn forget_keys(&mut self) {
        self.release_held_key();
        self.modifiers = Modifiers::default();
    }
}

/// Whether a pointer's message is a button going down.
pub(super) fn is_click(input: &PointerInput) -> bool {
    matches!(input.action, PointerAction::Press(_))
}

/// Merges this frame's keys with its pointer messages, which picking sees only when they are passed on.
pub(super) fn gather(
    mut queue: ResMut<Queue>,
    mut events: MessageReader<WindowEvent>,
    mut messages: ResMut<Messages<PointerInput>>,
    clock: Res<Time<Real>>,
    style: Res<KeyStyle>,
) {
    let now = clock.elapsed_secs();
    let mut pointer: VecDeque<_> = queue.pointer_cursor.read(&messages).cloned().collect();
    messages.clear();
    let mut has_left = false;
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => queue.add_key(key),
            WindowEvent::KeyboardFocusLost(_) => queue.forget_keys(),
            WindowEvent::WindowFocused(focus) => queue.note_focus(focus.focused, now),
            WindowEvent::MouseButtonInput(button) if button.state.is_pressed() => {
                let Some(place) = pointer.iter().position(is_click) else { continue };
                queue.waiting.extend(pointer.drain(..place).map(Entry::Pointer));
                pointer.pop_front().into_iter().for_each(|click| queue.add_click(click, now, *style));
            }
            WindowEvent::CursorMoved(moved) => {
                queue.attention.pointer = Some(moved.position);
                has_left = false;
            }
            WindowEvent::CursorLeft(_) => has_left = true,
            WindowEvent::WindowResized(_) if !matches!(queue.waiting.back(), Some(Entry::Resize)) => {
                queue.push(Entry::Resize);
            }
            _ => {}
        }
    }
    queue.waiting.extend(pointer.into_iter().map(Entry::Pointer));
    queue.waiting.extend(has_left.then_some(Entry::PointerLeft));
}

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
