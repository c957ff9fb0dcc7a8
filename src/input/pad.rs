//! Gamepads.

use bevy::{
    input::gamepad::{GamepadAxisChangedEvent, GamepadButtonStateChangedEvent},
    prelude::*,
};

use super::{
    intent::Intent,
    queue::{Entry, Queue},
};

/// How a pad's button is shown.
#[derive(Clone, Copy)]
pub enum PadLabel {
    /// By a picture. Face buttons have different letters on different pads.
    Art(&'static str),
    /// By name.
    Name(&'static str),
}

const BUTTONS: &[(GamepadButton, Intent, PadLabel)] = &[
    (GamepadButton::DPadUp, Intent::Up, PadLabel::Art("icon/dpad")),
    (GamepadButton::DPadDown, Intent::Down, PadLabel::Art("icon/dpad")),
    (GamepadButton::DPadLeft, Intent::Left, PadLabel::Name("Left")),
    (GamepadButton::DPadRight, Intent::Right, PadLabel::Name("Right")),
    (GamepadButton::South, Intent::Confirm, PadLabel::Art("icon/pad-south")),
    (GamepadButton::East, Intent::Back, PadLabel::Art("icon/pad-east")),
    (GamepadButton::Start, Intent::Back, PadLabel::Name("Start")),
    (GamepadButton::West, Intent::Undo, PadLabel::Art("icon/pad-west")),
    (GamepadButton::North, Intent::Hint, PadLabel::Art("icon/pad-north")),
    (GamepadButton::Select, Intent::Restart, PadLabel::Name("Select")),
    (GamepadButton::LeftTrigger, Intent::Previous, PadLabel::Name("LB")),
    (GamepadButton::RightTrigger, Intent::Next, PadLabel::Name("RB")),
    (GamepadButton::LeftTrigger2, Intent::Odds, PadLabel::Name("LT")),
    (GamepadButton::RightTrigger2, Intent::Redo, PadLabel::Name("RT")),
    (GamepadButton::LeftThumb, Intent::LeftPocket, PadLabel::Name("LS")),
    (GamepadButton::RightThumb, Intent::Repair, PadLabel::Name("RS")),
];

/// A stick counts once past the first tilt, and again only after coming back within the second.
const TILT: (f32, f32) = (0.65, 0.35);

impl PadLabel {
    /// The button that means `intent`. A pad acts with the button that confirms.
    pub fn of(intent: Intent) -> Option<Self> {
        let intent = if intent == Intent::Act { Intent::Confirm } else { intent.bound_as() };
        let intent = intent.borrows_button_of().unwrap_or(intent);
        BUTTONS.iter().find(|row| row.1 == intent).map(|row| row.2)
    }
}

pub(super) fn queue_pad_presses(
    mut queue: ResMut<Queue>,
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut axes: MessageReader<GamepadAxisChangedEvent>,
    mut tilted: Local<Option<GamepadAxis>>,
    window: Single<&Window>,
) {
    // Every program hears a pad, whichever one the player is using it for.
    let mut press = |intent| {
        if window.focused {
            queue.push(Entry::Pad(intent));
        }
    };
    let presses = buttons.read().filter(|change| change.state.is_pressed());
    let intents = presses.filter_map(|change| BUTTONS.iter().find(|row| row.0 == change.button));
    intents.for_each(|row| press(row.1));

    for change in axes.read() {
        let (less, more) = match change.axis {
            GamepadAxis::LeftStickX => (Intent::Left, Intent::Right),
            GamepadAxis::LeftStickY => (Intent::Down, Intent::Up),
            _ => continue,
        };
        if tilted.is_none() && change.value.abs() > TILT.0 {
            *tilted = Some(change.axis);
            press(if change.value < 0.0 { less } else { more });
        } else if *tilted == Some(change.axis) && change.value.abs() < TILT.1 {
            *tilted = None;
        }
    }
}
