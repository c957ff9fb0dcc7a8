//! The help that the player wants on a board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::save::{SaveApp, Section};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Aids>();
}

/// The settings that only boards use.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    /// Whether a move that is certain death takes a second press.
    pub guard: bool,
    /// Whether a move that is picked or pointed at shows where the predators could go.
    pub foresight: bool,
    /// Whether the odds panel shows.
    pub odds: bool,
    /// The same for puzzles, which it would give away.
    pub odds_in_puzzles: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self { guard: true, foresight: true, odds: true, odds_in_puzzles: false }
    }
}

impl Section for Aids {
    const NAME: &'static str = "aids";
}
