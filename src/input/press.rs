//! Takes one press from the queue, and says what it means.

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::InputFocus,
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    text::EditableText,
};

use super::{
    bindings::{Bindings, leaves_a_text_field},
    chord::Modifiers,
    intent::Intent,
    keyboard::Keyboard,
    layout::{Layout, code_of, typed_by},
    queue::{Entry, Queue, is_click},
    tail::{Stroke, Tail},
    touch::ByFinger,
};
use crate::{platform::Keymap, save::Saved};

/// The player has pressed a key or a pad's button. One observer hears this, and hands it to one taker.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    /// What the press means, if anything.
    pub intent: Option<Intent>,
    /// The key, unless it came from a pad, a chord or a picture of a key.
    pub key: Option<PressedKey>,
    /// Whether it comes from a key being held down.
    pub repeat: bool,
}

/// The two names that a key goes by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PressedKey {
    /// By its place on the keyboard.
    pub position: KeyCode,
    /// By the letter that it types.
    pub letter: KeyCode,
}

impl KeyPress {
    /// A fresh press with this meaning, and no key.
    pub fn of(intent: Intent) -> Self {
        Self { intent: Some(intent), key: None, repeat: false }
    }

    /// Whether this is a press of the key or the pad's button for `intent`.
    pub fn means(self, intent: Intent) -> bool {
        let borrowed = intent.borrows_button_of().filter(|_| self.key.is_none());
        self.intent.is_some_and(|pressed| pressed == intent.bound_as() || Some(pressed) == borrowed)
    }
}

/// What the player last used, which decides how keys are labelled.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    /// The keyboard.
    #[default]
    Keys,
    /// The mouse.
    Mouse,
    /// A gamepad.
    Pad,
    /// A touchscreen.
    Finger,
}

/// Where the pointer is, in logical pixels, until it leaves the window or a key is pressed.
#[derive(Resource, Default, PartialEq)]
pub struct Hover(pub Option<Vec2>);

/// Whether a text field has focus.
pub fn is_typing(focus: Res<InputFocus>, fields: Query<(), With<EditableText>>) -> bool {
    focus.get().is_some_and(|entity| fields.contains(entity))
}

/// Passes on the pointer's movements up to the next press, and that press unless it is a [`Tail`].
pub(super) fn take_one(
    In(is_typing): In<bool>,
    mut commands: Commands,
    mut queue: ResMut<Queue>,
    mut tail: ResMut<Tail>,
    mut pointer: ResMut<Messages<PointerInput>>,
    mut device: ResMut<Device>,
    mut by_finger: ResMut<ByFinger>,
    mut hover: ResMut<Hover>,
    bindings: Res<Bindings>,
    mut layout: Saved<Layout>,
    keymap: Option<Res<Keymap>>,
    clock: Res<Time<Real>>,
) {
    let now = clock.elapsed_secs();
    while let Some(entry) = queue.pop(now) {
        let (used, press) = match entry {
            Entry::Resize => return,
            Entry::Pointer(input) | Entry::DoubtfulClick(input, _) | Entry::Finger { input, .. }
                if is_click(&input) && tail.swallows(Stroke::Click(input.location.position), now) =>
            {
                continue;
            }
            Entry::PointerLeft => {
                hover.set_if_neq(Hover(None));
                continue;
            }
            Entry::Pointer(input) | Entry::DoubtfulClick(input, _) => {
                if let PointerAction::Move { .. } = input.action {
                    hover.0 = Some(input.location.position);
                }
                let ends_the_frame = is_click(&input);
                queue.pass_on(input, &mut pointer);
                if !ends_the_frame {
                    continue;
                }
                (Device::Mouse, None)
            }
            Entry::Finger { input, hovers } => {
                let ends_the_frame = is_click(&input);
                hover.set_if_neq(Hover(Some(input.location.position).filter(|_| hovers)));
                queue.pass_on(input, &mut pointer);
                if !ends_the_frame {
                    continue;
                }
                (Device::Finger, None)
            }
            Entry::Swipe(intent) => (Device::Finger, Some(KeyPress::of(intent))),
            Entry::Pad(intent) => (Device::Pad, Some(KeyPress::of(intent))),
            Entry::Key { key, modifiers } => {
                let mut seen =
                    keymap.as_deref().and_then(Keymap::read).map_or_else(|| layout.clone(), |rows| Layout::of(&rows));
                if let Some(typed) = typed_by(&key).filter(|_| modifiers.is_empty()) {
                    seen = seen.having_seen(key.key_code, typed);
                }
                adopt(&mut layout, seen);
                let keyboard = Keyboard { layout: &layout, bindings: &bindings };
                hover.set_if_neq(Hover(None));
                (Device::Keys, Some(interpret(&key, &modifiers, keyboard, is_typing)))
            }
        };
        if let Some(press) = press {
            if tail.swallows(Stroke::Key(press.intent), now) {
                queue.release_held_key();
                continue;
            }
            commands.trigger(press);
        }
        device.set_if_neq(used);
        if used != Device::Mouse {
            by_finger.set_if_neq(ByFinger(used == Device::Finger));
        }
        return;
    }
}

/// Asks the window system for the layout, which may have been changed while another window had focus.
pub(super) fn read_layout(keymap: If<Res<Keymap>>, mut layout: Saved<Layout>) {
    if let Some(rows) = keymap.read() {
        adopt(&mut layout, Layout::of(&rows));
    }
}

fn adopt(layout: &mut Saved<Layout>, new: Layout) {
    if **layout != new {
        layout.replace("all", move |layout| layout.clone_from(&new));
    }
}

fn interpret(key: &KeyboardInput, modifiers: &Modifiers, keyboard: Keyboard, is_typing: bool) -> KeyPress {
    let position = key.key_code;
    if modifiers.make_a_chord() {
        // A chord goes by its letter even on a key that moves. With no Latin letter, it goes by position.
        let typed = typed_by(key).or(keyboard.layout.types(position));
        let code = typed.filter(char::is_ascii).map_or(Some(position), code_of);
        let intent = code.and_then(|code| modifiers.meaning_with(code));
        let intent = intent.filter(|&intent| !is_typing || intent == Intent::FullScreen);
        return KeyPress { intent, key: None, repeat: key.repeat };
    }
    let code = keyboard.code_at(position);
    let intent = code.and_then(|code| keyboard.bindings.intent(code)).or(Intent::on_number_pad(position));
    let intent = intent.filter(|_| !is_typing || leaves_a_text_field(position));
    KeyPress { intent, key: Some(PressedKey { position, letter: code.unwrap_or(position) }), repeat: key.repeat }
}
