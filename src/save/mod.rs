//! The save: `save.json`, in which each feature owns a named section, and a file for each game.
//!
//! A change is a function, not a value. It is applied to the save as it is on disk, under a lock,
//! so that two copies of the game never undo each other's progress.

mod claim;
mod file;
mod finished;
mod games;
mod migrate;
mod opened;
mod progress;
mod resources;
mod salvage;
mod saved_game;
mod sections;
pub mod transfer;
mod trouble;
mod writer;

pub use claim::Claim;
pub use finished::Finished;
pub use games::{MOST_KEPT, SavedGames};
pub use opened::Save;
pub use progress::{Book, Progress, Sheet, merge_entries};
pub use resources::{GamesRead, SaveApp, Saved, Troubles, plugin, read_again, read_games, read_progress};
pub use saved_game::SavedGame;
pub use sections::Sections;
use serde::{Serialize, de::DeserializeOwned};
pub use trouble::Trouble;
pub use writer::SaveWriter;

/// A part of the save that one feature owns.
pub trait Section: Serialize + DeserializeOwned + Default + Send + Sync + 'static {
    /// Its key in the file.
    const NAME: &'static str;
}
