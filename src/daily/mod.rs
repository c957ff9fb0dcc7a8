//! The ways to play generated boards: today's, and Endless.

mod calendar;
mod endless;
mod leisure;
mod maker;

use bevy::prelude::*;
pub use calendar::pattern_of;
pub use leisure::{Settled, window_plugin};
pub use maker::{BoardMaker, Pattern};

/// Adds both screens.
pub fn plugin(app: &mut App) {
    app.add_plugins((maker::plugin, calendar::plugin, endless::plugin, leisure::plugin));
}
