//! What the game can ask a desktop or a browser to do for the player, and what comes back.

use std::path::PathBuf;

use bevy::prelude::*;

/// What only some machines can do.
pub struct Abilities {
    /// Whether the game can close its own window.
    pub quit: bool,
    /// Whether its files are in a folder that the player can open.
    pub show_folders: bool,
    /// Whether it can be opened by a link.
    pub follow_links: bool,
    /// Whether a task can run while a frame waits for it.
    pub use_threads: bool,
}

/// The game has loaded, and is showing its first screen.
#[derive(Event, Clone)]
pub struct Ready;

/// Asks for the clipboard's text, which comes as [`Pasted`], unless [`PasteFailed`] does.
#[derive(Event, Clone)]
pub struct Paste;

/// The clipboard's text, or a link's. It is empty if there was none.
#[derive(Event, Clone)]
pub struct Pasted(pub String);

/// The clipboard could not be read, for this reason.
#[derive(Event, Clone)]
pub struct PasteFailed(pub String);

/// Asks for the system's dialog for choosing a file.
#[derive(Event, Clone)]
pub struct AskForFile;

/// The player has chosen this file, in the dialog or by dropping it.
#[derive(Event, Clone)]
pub struct FileChosen(pub PathBuf);

/// The dialog was asked for, and this desktop has none.
#[derive(Event, Clone)]
pub struct NoFileDialog;

/// Asks for this folder to be shown. It is made if it is not there yet.
#[derive(Event, Clone)]
pub struct ShowFolder(pub PathBuf);

/// The kinds of file that the dialog offers on this system, each with its endings.
pub fn file_filters(system: &str) -> Vec<(String, &'static [&'static str])> {
    match system {
        // Its dialog has no choice of filter and takes `*` for an ending, so any filter would grey files out.
        "macos" => Vec::new(),
        _ => vec![(say!(machine_mosca_files), &["txt", "toml", "csv", "json"]), (say!(machine_all_files), &["*"])],
    }
}
