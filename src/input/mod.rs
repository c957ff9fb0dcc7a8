//! Keys, clicks, touches and pads become one ordered queue, of which each frame takes one entry.
//!
//! So no press is merged with another or lost to a slow frame, and a screen is always laid out
//! before it is asked to answer the next. A key or a pad's button comes out as a [`KeyPress`], and
//! a click goes to Bevy's picking.

mod bindings;
mod chord;
mod intent;
mod keyboard;
mod layout;
mod pad;
mod press;
mod queue;
mod tail;
mod touch;

use bevy::{
    input::InputSystems,
    input_focus::InputFocusSystems,
    picking::{PickingSystems, input::PointerInputSettings},
    prelude::*,
};
pub use bindings::Bindings;
pub use intent::Intent;
pub use keyboard::{KeyLabels, KeyStyle};
use layout::Layout;
pub use layout::key_label;
pub use pad::PadLabel;
pub use press::{Device, Hover, KeyPress, PressedKey, is_typing};
pub use queue::Queue;
pub use tail::{Arrival, Tail};
pub use touch::{ByFinger, HeldNode, Holds, Strokes};

use crate::{
    platform::{Keymap, has_touchscreen},
    save::SaveApp,
};

/// Adds the queue, and the keys' bindings.
pub fn plugin(app: &mut App) {
    if let Some(keymap) = app.is_plugin_added::<bevy::winit::WinitPlugin>().then(Keymap::connect).flatten() {
        app.insert_resource(keymap);
    }
    app.load_section::<Bindings>()
        .load_section::<Layout>()
        .init_resource::<Queue>()
        .init_resource::<Tail>()
        .init_resource::<KeyStyle>()
        .add_systems(First, press::read_layout.run_if(run_once.or_eager(on_message::<bevy::window::WindowFocused>)))
        .init_resource::<Device>()
        .init_resource::<Hover>()
        .init_resource::<HeldNode>()
        .insert_resource(ByFinger(has_touchscreen()))
        .insert_resource(PointerInputSettings { is_touch_enabled: false, is_mouse_enabled: true })
        // Only text fields take keys directly. Buttons answer to intents, which can be rebound.
        .configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(press::is_typing))
        .add_systems(
            PreUpdate,
            (
                pad::queue_pad_presses,
                queue::gather,
                touch::queue_touches,
                press::is_typing.pipe(press::take_one).in_set(TakeInput),
            )
                .chain()
                .after(InputSystems)
                .before(PickingSystems::ProcessInput),
        );
}

/// Takes the frame's entry from the queue. Input waits there for as long as this set does not run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TakeInput;
