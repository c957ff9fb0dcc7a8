//! All that the game asks of the machine: storage, other threads, the clock, the clipboard, files, devices and wake-ups.
//!
//! Nothing above this room starts a thread, or touches a file or the wall clock.

mod background;
mod clipboard;
pub mod clock;
pub mod files;
mod folder;
pub mod graphics;
mod halt;
mod job;
mod keymap;
mod picker;
mod reader;
mod speaker;
mod store;
mod wake;
mod watch;
pub mod window;

pub use background::{Background, Call};
use bevy::prelude::*;
pub use clipboard::{ClipboardWriter, Paste, Pasted};
pub use folder::ShowFolder;
pub use halt::{Halt, HaltReason};
pub use job::{Job, Request};
pub use keymap::Keymap;
pub use picker::{AskForFile, FileChosen, NoFileDialog, file_filters};
pub use store::{Store, StoreLock};
pub use wake::Waker;
pub use watch::FileWatch;

/// Adds what the game needs with a window or without one.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        wake::plugin,
        clock::plugin,
        clipboard::plugin,
        picker::plugin,
        halt::plugin,
        speaker::assets_plugin,
    ));
}

/// Adds what only a real window needs.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((graphics::plugin, speaker::plugin, folder::plugin, reader::plugin));
    app.add_systems(Startup, (wake::wake_on_pad_input, clock::wake_at_midnight));
}
