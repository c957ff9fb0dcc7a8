//! A playthrough in the window: where it came from, its orders, its save and its end.

mod advice;
mod analysis;
mod caption;
mod catalog;
mod ending;
mod game;
mod helm;
mod hints;
mod orders;
mod past;
mod replays;
mod review;
mod saving;
mod sharing;
mod stars;
mod start;
mod watch;

pub use advice::{Hints, ShownHint};
pub use analysis::{Analysis, TrapFound};
use bevy::prelude::*;
pub use caption::{Caption, Onward, Opened, WayBack};
pub use catalog::Catalog;
pub use ending::{ResultButtons, ResultCard, StarLabel, result_heading, spawn_stars, spawn_summary, win_heading};
pub use game::{Log, ScreenGame, Session, moved};
pub use helm::{Bound, Flown, TakeTheHelm, helm_plugin};
pub use hints::{AskForHint, HintFree, OpenHints};
pub use orders::{Answered, DoubleOrder, Order, Played, game_controls};
pub use past::{Past, Shown, shown_changed};
pub use replays::{Rematch, Watch, show_rematch};
pub use review::{
    OnShow, OpenReview, ReviewCard, game_dialog, review_plugin, spawn_account, spawn_graph, spawn_totals,
};
pub use saving::{LatestGames, Resume, news_of_dropped};
pub use sharing::{CopyResult, Share};
pub use stars::Stars;
pub use start::{Begin, FixedSeed, SessionStart, begin_as_read, seal_if_counted, show_game};

use crate::save::SaveApp;

/// Adds what all games share.
pub fn plugin(app: &mut App) {
    app.add_plugins((catalog::plugin, saving::plugin, orders::plugin, hints::plugin, sharing::plugin, watch::plugin))
        .load_progress::<Stars>();
}

/// Lets the window play the game `G`.
pub fn game_plugin<G: ResultCard>(app: &mut App) {
    app.add_plugins((start::plugin::<G>, orders::game_plugin::<G>, saving::game_plugin::<G>, ending::plugin::<G>))
        .add_plugins((
            hints::game_plugin::<G>,
            advice::game_plugin::<G>,
            analysis::game_plugin::<G>,
            sharing::game_plugin::<G>,
        ))
        .add_plugins((replays::game_plugin::<G>, watch::game_plugin::<G>));
}
