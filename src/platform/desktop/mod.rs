//! The platform on Linux, Windows and macOS.

#[cfg(feature = "dev")]
mod assets;
mod background;
mod clipboard;
pub mod files;
pub mod graphics;
mod job;
mod keymap;
mod pads;
mod picker;
mod reader;
mod speaker;
mod store;
mod watch;
pub mod window;

use std::{
    hash::{BuildHasher, RandomState},
    io,
};

use bevy::{app::PluginGroupBuilder, prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin};

use super::events::{Abilities, ShowFolder};

pub use background::Background;
pub use clipboard::ClipboardWriter;
pub use job::Job;
pub use keymap::Keymap;
pub use store::{Store, StoreLock};
pub use watch::FileWatch;

/// What a desktop can do.
pub const CAN: Abilities = Abilities { quit: true, show_folders: true, follow_links: false, use_threads: true };

/// Introduces a game that came as text.
pub fn pasted_caption() -> String {
    say!(caption_clipboard)
}

/// The languages that the player reads, the best first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, picker::plugin)).add_observer(window::outlive_screen);
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((graphics::plugin, speaker::plugin, reader::plugin))
        .add_observer(picker::show_folder)
        .add_systems(Startup, pads::wake_on_pad_input);
    #[cfg(feature = "dev")]
    app.add_plugins(assets::plugin);
}

/// Fits Bevy's plugins to this machine.
pub fn adapt(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    // Drawing a frame while the next is made would show every move one frame late.
    engine.disable::<PipelinedRenderingPlugin>()
}

/// A seed that nobody chose. It is short, so that a player can copy it by hand.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Whether the game is played by finger from the start. A desktop cannot tell, so it must be told.
pub fn has_touchscreen() -> bool {
    std::env::var_os("MOSCA_TOUCH").is_some()
}

/// Whether the keyboard has Cmd where others have Ctrl.
pub fn is_a_mac() -> bool {
    cfg!(target_os = "macos")
}

/// Asks for a field's words in a way that brings up a keyboard, if a finger on the field does not.
pub fn type_with_fingers(_name: &str, _words: &str) -> Option<String> {
    None
}

/// An address that opens the game with this text. Only a page has one.
pub fn link_to(_text: &str) -> Option<String> {
    None
}

/// Gives the player their progress to take away, and says where it is.
pub fn hand_over(commands: &mut Commands, store: &Store, name: &str, text: &str) -> io::Result<String> {
    store.write(name, text.as_bytes())?;
    commands.trigger(ShowFolder(store.path("")));
    Ok(say!(transfer_in_file, path = store.path(name).display().to_string()))
}

/// The time where the player is.
pub fn local_time() -> jiff::Zoned {
    jiff::Zoned::now()
}
