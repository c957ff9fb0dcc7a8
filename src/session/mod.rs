//! A playthrough in the window: where it came from, its orders, its save and its end.

mod caption;
mod catalog;
mod ending;
mod game;
mod hints;
mod ladder;
mod log;
mod orders;
mod past;
mod saving;
mod stars;
mod start;

use bevy::prelude::*;
pub use caption::{Caption, Onward, Opened, WayBack};
pub use catalog::{BuiltIn, Catalog};
pub use ending::{ResultButtons, result_heading, spawn_stars, win_heading};
pub use game::{ScreenGame, Session, moved};
pub use hints::{HintFree, HintShown};
pub use ladder::{HintLadder, HintStep};
pub use log::Log;
pub use orders::{AskToRestart, DoubleOrder, Order, Played, game_controls};
pub use past::Past;
pub use saving::{LatestGames, Resume};
pub use stars::Stars;
pub use start::{Begin, FixedSeed, SessionStart};

use crate::save::SaveApp;

/// Adds what all games share.
pub fn plugin(app: &mut App) {
    app.add_plugins((catalog::plugin, saving::plugin, orders::plugin, hints::plugin)).load_section::<Stars>();
}

/// Lets the window play the game `G`.
pub fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_plugins((start::plugin::<G>, orders::game_plugin::<G>, saving::game_plugin::<G>, ending::plugin::<G>))
        .add_plugins((hints::game_plugin::<G>, ladder::game_plugin::<G>));
}
