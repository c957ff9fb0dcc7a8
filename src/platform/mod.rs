//! All that the game asks of the machine: storage, other threads, the clock, the clipboard, files, devices and wake-ups.
//!
//! Nothing above this room starts a thread, or touches a file or the wall clock. `desktop` and `web` offer the same
//! items, and this page lists them. Whatever differs between the two is in one of those.

pub mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod events;
mod halt;
pub mod tab;
mod wake;
#[cfg(target_family = "wasm")]
mod web;
mod work;

use std::path::Path;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop as machine;
pub use events::{AskForFile, FileChosen, NoFileDialog, Paste, PasteFailed, Pasted, Ready, ShowFolder, file_filters};
pub use halt::{Halt, HaltReason, drawing_failure};
pub use machine::{
    Background, CAN, ClipboardWriter, FileWatch, Job, Keymap, Store, StoreLock, adapt, files, fresh_seed, graphics,
    hand_over, has_touchscreen, is_a_mac, link_to, locales, pasted_caption, type_with_fingers, window,
};
#[cfg(target_family = "wasm")]
pub use machine::{LaunchOptions, start};
pub use wake::Waker;
#[cfg(target_family = "wasm")]
use web as machine;
pub use work::{Call, Request, Service};

use crate::document::{MAX_BYTES, Problem, Problems, decode};

/// Adds what the game needs with a window or without one.
pub fn plugin(app: &mut App) {
    app.add_plugins((wake::plugin, clock::plugin, halt::plugin, machine::plugin))
        // Sounds are loaded whether or not they can be heard.
        .init_asset::<AudioSource>()
        .init_asset_loader::<bevy::audio::AudioLoader>();
}

/// Adds what only a real window needs.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((halt::window_plugin, machine::window_plugin)).add_systems(Startup, clock::wake_at_midnight);
}

/// Reads a file as text, never holding much more than [`MAX_BYTES`] of it.
pub fn read_text(path: &Path) -> Result<String, Problems> {
    let bytes = files::read_start(path, MAX_BYTES + 1);
    decode(&bytes.map_err(|error| Problem::whole(say!(machine_unreadable, error)))?)
}
