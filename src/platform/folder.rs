//! Shows a folder in the system's file manager.

use std::path::PathBuf;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_folder);
}

/// Asks for this folder to be shown. It is made if it is not there yet.
#[derive(Event, Clone)]
pub struct ShowFolder(pub PathBuf);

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
