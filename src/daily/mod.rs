//! The ways to play generated boards: today's, and Endless.

mod ahead;
mod calendar;
mod diary;
mod endless;
mod maker;
mod results;

pub use ahead::{Settled, window_plugin};
use bevy::prelude::*;
pub use calendar::pattern_of;
pub use diary::{Days, Diary};
pub use endless::{PlayEndless, Run};
pub use maker::{BoardMaker, Pattern};

/// Adds both screens.
pub fn plugin(app: &mut App) {
    app.add_plugins((maker::plugin, calendar::plugin, results::plugin, endless::plugin, ahead::plugin));
}
