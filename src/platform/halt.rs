//! Closes the game when it cannot go on, and keeps the reason for whoever started it.

use std::sync::{Arc, OnceLock};

use bevy::{
    prelude::*,
    render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HaltReason>().add_observer(halt);
}

pub(super) fn window_plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(halt_on_error));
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

/// What the player is told when drawing fails in this way.
pub fn drawing_failure(kind: ErrorType) -> String {
    let cause = match kind {
        ErrorType::DeviceLost => say!(machine_halt_lost),
        ErrorType::OutOfMemory => say!(machine_halt_memory),
        ErrorType::Validation | ErrorType::Internal => say!(machine_halt_refused),
    };
    format!("{cause}\n{}", say!(machine_halt_saved))
}

/// Bevy can make a new device, but its sprites would go on using the old one's buffers and pictures.
fn halt_on_error(error: &RenderError, game: &mut World, _renderer: &mut World) -> RenderErrorPolicy {
    game.trigger(Halt(drawing_failure(error.ty)));
    RenderErrorPolicy::StopRendering
}
