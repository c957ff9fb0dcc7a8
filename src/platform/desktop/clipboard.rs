//! Text on the system's clipboard.

use bevy::{
    clipboard::{Clipboard, ClipboardRead},
    ecs::system::SystemParam,
    prelude::*,
    window::RequestRedraw,
};

use crate::{
    frame::Frame,
    platform::errands::{Paste, Pasted},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_reading)
        .add_systems(Update, await_text.run_if(resource_exists::<Reading>).in_set(Frame::Receive));
}

/// Puts text on the clipboard.
#[derive(SystemParam)]
pub struct ClipboardWriter<'w>(ResMut<'w, Clipboard>);

impl ClipboardWriter<'_> {
    /// Replaces what is there.
    pub fn write(&mut self, text: String) -> Result<(), impl std::fmt::Display + use<>> {
        self.0.set_text(text)
    }
}

#[derive(Resource)]
struct Reading(ClipboardRead);

fn start_reading(_: On<Paste>, mut commands: Commands, mut clipboard: ResMut<Clipboard>) {
    commands.insert_resource(Reading(clipboard.fetch_text()));
}

fn await_text(mut commands: Commands, mut reading: ResMut<Reading>, mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
    if let Some(text) = reading.0.poll_result() {
        commands.remove_resource::<Reading>();
        commands.trigger(Pasted(text.unwrap_or_default()));
    }
}
