//! What a player makes, keeps and is sent: the board editor, My worlds, sets, replays and the clipboard.

mod blurb;
mod browsing;
mod canvas;
mod clipboard;
mod details;
mod draft;
mod editor;
mod entry;
pub mod jobs;
mod keep;
pub mod library;
mod palette;
mod replay;
mod sets;
mod verdict;
mod worlds;

use bevy::prelude::*;
pub use blurb::Blurb;
pub use clipboard::{CopyBoard, spawn_link_button};
pub use draft::{Draft, Edit};
pub use keep::keep_button;

use crate::{platform::Store, save::SaveApp};

/// Adds all of it.
pub fn plugin(app: &mut App) {
    let library = library::Library::new(app.world().resource::<Store>().clone());
    // The library reads the order afresh each time. It is loaded here so that any damage to it is mended and told.
    app.load_section::<library::Arrangement>()
        .insert_resource(library)
        .add_plugins((draft::plugin, editor::plugin, canvas::plugin, palette::plugin, details::plugin, verdict::plugin))
        .add_plugins((worlds::plugin, entry::plugin, keep::plugin))
        .add_plugins((sets::plugin, replay::plugin, clipboard::plugin));
}
