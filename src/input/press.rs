//! Takes one press from the queue, and says what it means.

use bevy::{
    input_focus::InputFocus,
    picking::pointer::{PointerAction, PointerInput},
    prelude::*,
    text::EditableText,
};

use super::{
    bindings::{Bindings, leaves_a_text_field},
    intent::Intent,
    layout::Layout,
    queue::{Entry, Queue, is_click},
};
use crate::save::Saved;

/// The player has pressed a key or a pad's button. One observer hears this, and hands it to one taker.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    /// What the press means, if anything.
    pub intent: Option<Intent>,
    /// The key, unless it came from a pad or from a picture of a key.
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
}

/// Where the pointer is, in logical pixels, until it leaves the window or a key is pressed.
#[derive(Resource, Default, PartialEq)]
pub struct Hover(pub Option<Vec2>);

/// Whether a text field has focus.
pub(super) fn is_typing(focus: Res<InputFocus>, fields: Query<(), With<EditableText>>) -> bool {
    focus.get().is_some_and(|entity| fields.contains(entity))
}

/// Passes on the pointer's movements up to the next press, and that press.
pub(super) fn take_one(
    In(is_typing): In<bool>,
    mut commands: Commands,
    mut queue: ResMut<Queue>,
    mut pointer: ResMut<Messages<PointerInput>>,
    mut device: ResMut<Device>,
    mut hover: ResMut<Hover>,
    bindings: Res<Bindings>,
    mut layout: Saved<Layout>,
) {
    while let Some(entry) = queue.pop() {
        let used = match entry {
            Entry::Resize => return,
            Entry::PointerLeft => {
                hover.set_if_neq(Hover(None));
                continue;
            }
            Entry::Pointer(input) => {
                if let PointerAction::Move { .. } = input.action {
                    hover.0 = Some(input.location.position);
                }
                let ends_the_frame = is_click(&input);
                queue.pass_on(input, &mut pointer);
                if !ends_the_frame {
                    continue;
                }
                Device::Mouse
            }
            Entry::Pad(intent) => {
                commands.trigger(KeyPress::of(intent));
                Device::Pad
            }
            Entry::Key { key, with_command } => {
                Layout::learn(&mut layout, &key);
                let (position, letter) = (key.key_code, Layout::resolve(&key, &bindings));
                let intent = if with_command { Intent::with_command_key(letter) } else { bindings.intent(letter) };
                let intent = intent.filter(|_| !is_typing || leaves_a_text_field(position));
                commands.trigger(KeyPress { intent, key: Some(PressedKey { position, letter }), repeat: key.repeat });
                hover.set_if_neq(Hover(None));
                Device::Keys
            }
        };
        device.set_if_neq(used);
        return;
    }
}
