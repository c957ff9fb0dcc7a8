//! Input that has arrived and not yet had its frame.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::keyboard::KeyboardInput,
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    window::WindowEvent,
};

use super::intent::Intent;

/// All input, in the order that it happened.
#[derive(Resource, Default)]
pub struct Queue {
    waiting: VecDeque<Entry>,
    /// The key whose repeats count: the last one pressed, until the scene changes.
    held: Option<KeyCode>,
    /// Which of Control and the logo key are down.
    command_keys: Vec<KeyCode>,
    pointer_cursor: MessageCursor<PointerInput>,
}

/// One thing in the [`Queue`].
pub(super) enum Entry {
    Key {
        key: KeyboardInput,
        with_command: bool,
    },
    Pad(Intent),
    Pointer(PointerInput),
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
    pub(super) fn pop(&mut self) -> Option<Entry> {
        loop {
            let entry = self.waiting.pop_front()?;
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
        use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
        if let ControlLeft | ControlRight | SuperLeft | SuperRight = key.key_code {
            self.command_keys.retain(|&code| code != key.key_code);
            self.command_keys.extend(key.state.is_pressed().then_some(key.key_code));
        } else if key.state.is_pressed() && (!key.repeat || self.is_empty()) {
            self.push(Entry::Key { key: key.clone(), with_command: !self.command_keys.is_empty() });
        }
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
) {
    let mut pointer: VecDeque<_> = queue.pointer_cursor.read(&messages).cloned().collect();
    messages.clear();
    let mut has_left = false;
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => queue.add_key(key),
            WindowEvent::KeyboardFocusLost(_) => {
                queue.release_held_key();
                queue.command_keys.clear();
            }
            WindowEvent::MouseButtonInput(button) if button.state.is_pressed() => {
                let through_click = pointer.iter().position(is_click).map_or(0, |at| at + 1);
                queue.waiting.extend(pointer.drain(..through_click).map(Entry::Pointer));
            }
            WindowEvent::CursorMoved(_) => has_left = false,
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
