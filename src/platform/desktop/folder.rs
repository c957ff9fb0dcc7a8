//! Shows a folder in the system's file manager.

use bevy::prelude::*;

use crate::platform::events::ShowFolder;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_folder);
}

fn show_folder(wish: On<ShowFolder>) {
    let folder = wish.0.clone();
    // Some openers do not return until the file manager is closed.
    std::thread::spawn(move || {
        _ = std::fs::create_dir_all(&folder);
        if let Err(error) = opener::open(&folder) {
            warn!("cannot show the folder: {error}");
        }
    });
}
