//! Keys, clicks and pads become one ordered queue, of which each frame takes one press.
//!
//! So no press is merged with another or lost to a slow frame, and a screen is always laid out
//! before it is asked to answer the next.

mod bindings;
mod layout;
mod pad;

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::{InputSystems, keyboard::KeyboardInput},
    input_focus::{InputFocus, InputFocusSystems},
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    text::EditableText,
    window::WindowEvent,
};

use super::{
    pulse::Pulse,
    saved::{SaveApp, Saved},
    scene::{Menu, Screen, is_pending},
};
pub use bindings::{Bindings, Intent};
pub use layout::Layout;
pub use pad::{PadLabel, wake_on_pad_input};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Bindings>()
        .load_section::<Layout>()
        .init_resource::<Queue>()
        .init_resource::<Tap>()
        .init_resource::<Device>()
        // Only text fields take keys directly. Buttons answer to intents, which can be rebound.
        .configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(typing))
        .add_systems(
            PreUpdate,
            (pad::queue_pad_presses, typing.pipe(take_one_press))
                .chain()
                .after(InputSystems)
                .before(PickingSystems::ProcessInput),
        );
}

/// What the player pressed this frame, if anything.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Tap {
    /// What the press means.
    pub intent: Option<Intent>,
    /// The key by its position, then by the letter that it types. See [`Layout::resolve`].
    pub key: Option<[KeyCode; 2]>,
    /// Whether it comes from a key being held down.
    pub repeat: bool,
}

impl Tap {
    /// A fresh press with this meaning.
    pub fn of(intent: Intent) -> Self {
        Self { intent: Some(intent), ..default() }
    }

    /// The meaning, unless the key is only being held.
    pub fn fresh(&self) -> Option<Intent> {
        self.intent.filter(|_| !self.repeat)
    }
}

/// A run condition: this frame has a fresh press of `intent`.
pub fn pressed(intent: Intent) -> impl Fn(Res<Tap>) -> bool + Clone {
    move |press| press.fresh() == Some(intent)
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

/// Input that has arrived and not yet had its frame.
#[derive(Resource, Default)]
pub struct Queue {
    waiting: VecDeque<Input>,
    /// The key whose repeats count: the last one pressed, until the scene changes.
    held: Option<KeyCode>,
    /// Which of Control and the logo key are down.
    commanding: Vec<KeyCode>,
    pointer_cursor: MessageCursor<PointerInput>,
}

impl Queue {
    /// Whether every press so far has had its frame.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn add_key(&mut self, key: &KeyboardInput) {
        use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
        if let ControlLeft | ControlRight | SuperLeft | SuperRight = key.key_code {
            self.commanding.retain(|&code| code != key.key_code);
            self.commanding.extend(key.state.is_pressed().then_some(key.key_code));
        } else if key.state.is_pressed() && (!key.repeat || self.is_empty()) {
            self.waiting.push_back(Input::Key { key: key.clone(), command: !self.commanding.is_empty() });
        }
    }

    /// Merges this frame's keys with its pointer messages, in the order that they happened.
    fn gather<'a>(&mut self, events: impl Iterator<Item = &'a WindowEvent>, pointer: &Messages<PointerInput>) {
        let mut pointer: VecDeque<_> = self.pointer_cursor.read(pointer).cloned().collect();
        for event in events {
            match event {
                WindowEvent::KeyboardInput(key) => self.add_key(key),
                WindowEvent::KeyboardFocusLost(_) => (self.held, self.commanding) = default(),
                WindowEvent::MouseButtonInput(button) if button.state.is_pressed() => {
                    let upto = pointer.iter().position(is_press).map_or(0, |at| at + 1);
                    self.waiting.extend(pointer.drain(..upto).map(Input::Pointer));
                }
                _ => {}
            }
        }
        self.waiting.extend(pointer.into_iter().map(Input::Pointer));
    }
}

enum Input {
    Key { key: KeyboardInput, command: bool },
    Pad(Intent),
    Pointer(PointerInput),
}

fn is_press(input: &PointerInput) -> bool {
    matches!(input.action, PointerAction::Press(_))
}

fn typing(focus: Res<InputFocus>, fields: Query<(), With<EditableText>>) -> bool {
    focus.get().is_some_and(|entity| fields.contains(entity))
}

fn take_one_press(
    In(typing): In<bool>,
    (mut queue, mut press, mut device): (ResMut<Queue>, ResMut<Tap>, ResMut<Device>),
    (mut events, mut pointer): (MessageReader<WindowEvent>, ResMut<Messages<PointerInput>>),
    (bindings, mut layout): (Res<Bindings>, Saved<Layout>),
    (screen, next_screen, next_menu): (Res<State<Screen>>, Res<NextState<Screen>>, Res<NextState<Menu>>),
    (mut pulse, clock): (ResMut<Pulse>, Res<Time<Real>>),
) {
    press.set_if_neq(Tap::default());
    let events: Vec<_> = events.read().collect();
    // What is drawn to fit its place, such as a cave's room, comes a frame after that place is laid out.
    let is_settling = screen.is_changed() || events.iter().any(|event| matches!(event, WindowEvent::WindowResized(_)));
    queue.gather(events.into_iter(), &pointer);
    pointer.clear();
    if !queue.is_empty() {
        pulse.rouse(clock.elapsed_secs());
    }
    if *screen == Screen::Loading || is_pending(&next_screen) || is_pending(&next_menu) {
        queue.held = None;
        return;
    }
    while let Some(input) = queue.waiting.pop_front_if(|_| !is_settling) {
        match input {
            Input::Pointer(input) => {
                let is_press = is_press(&input);
                pointer.write(input);
                if !is_press {
                    continue;
                }
                device.set_if_neq(Device::Mouse);
            }
            Input::Pad(intent) => {
                *press = Tap::of(intent);
                device.set_if_neq(Device::Pad);
            }
            Input::Key { key, .. } if key.repeat && queue.held != Some(key.key_code) => continue,
            Input::Key { key, command } => {
                queue.held = Some(key.key_code);
                Layout::learn(&mut layout, &key);
                let code = Layout::resolve(&key, &bindings);
                let intent = if command { Intent::with_command_key(code) } else { bindings.intent(code) };
                let intent = intent.filter(|_| !typing || bindings::leaves_a_text_field(key.key_code));
                *press = Tap { intent, key: Some([key.key_code, code]), repeat: key.repeat };
                device.set_if_neq(Device::Keys);
            }
        }
        break;
    }
    queue.pointer_cursor.clear(&pointer);
}
