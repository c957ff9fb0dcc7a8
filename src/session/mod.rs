//! A playthrough in the window: where it came from, its orders, its save and its end.

mod caption;
mod catalog;
mod ending;
mod game;
mod hints;
mod ladder;
mod orders;
mod past;
mod replays;
mod saving;
mod sharing;
mod stars;
mod start;
mod watch;

use bevy::prelude::*;
pub use caption::{Caption, Onward, Opened, WayBack};
pub use catalog::Catalog;
pub use ending::{ResultButtons, result_heading, spawn_stars, win_heading};
pub use game::{Log, ScreenGame, Session, moved};
pub use hints::{AskForHint, HintFree, HintShown, OpenHints};
pub use ladder::{HintLadder, HintStep};
pub use orders::{AskToRestart, DoubleOrder, Order, Played, game_controls};
pub use past::Past;
pub use replays::{Rematch, Watch, show_rematch};
pub use saving::{ENDED_ELSEWHERE, LatestGames, PLAYED_ON_ELSEWHERE, Resume, news_of_dropped};
pub use sharing::{CopyResult, Share};
pub use stars::Stars;
pub use start::{Begin, FixedSeed, PICKED_UP, SessionStart, begin_as_read, seal_if_counted};
pub use watch::{Commentary, needs_commentary};

use crate::save::SaveApp;

/// Adds what all games share.
pub fn plugin(app: &mut App) {
    app.add_plugins((catalog::plugin, saving::plugin, orders::plugin, hints::plugin, sharing::plugin, watch::plugin))
        .load_progress::<Stars>();
}

/// Lets the window play the game `G`.
pub fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.add_plugins((start::plugin::<G>, orders::game_plugin::<G>, saving::game_plugin::<G>, ending::plugin::<G>))
        .add_plugins((hints::game_plugin::<G>, ladder::game_plugin::<G>, sharing::game_plugin::<G>))
        .add_plugins((replays::game_plugin::<G>, watch::game_plugin::<G>));
}
