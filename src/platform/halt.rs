//! Closes the game when it cannot go on, and keeps the reason for whoever started it.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HaltReason>().add_observer(halt);
}

/// Closes the game as Quit does, so that the save is written. The player is then told these words.
#[derive(Event, Clone)]
pub struct Halt(pub String);

/// The words of the first [`Halt`]. A clone outlives the app.
#[derive(Resource, Clone, Default)]
pub struct HaltReason(Arc<OnceLock<String>>);

impl HaltReason {
    /// The words, if the game has halted.
    pub fn get(&self) -> Option<&str> {
        self.0.get().map(String::as_str)
    }
}

fn halt(halt: On<Halt>, reason: Res<HaltReason>, mut exit: MessageWriter<AppExit>) {
    reason.0.get_or_init(|| halt.0.clone());
    exit.write(AppExit::error());
}
