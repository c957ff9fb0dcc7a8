//! The help that the player wants on a board, and the tips that they have outgrown.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    input::ByFinger,
    meadow::{
        rules::{Happening, Meadow},
        view::Draw,
    },
    save::{SaveApp, Saved, Section},
    session::Played,
};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Aids>();
    app.load_section::<Learned>().add_systems(Update, learn.in_set(Draw::Compose));
}

/// The settings that only boards and races use.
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
    /// Whether a race shows the chance of winning it while it is played.
    pub race_odds: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self { guard: true, foresight: true, odds: true, odds_in_puzzles: false, race_odds: false }
    }
}

impl Section for Aids {
    const NAME: &'static str = "aids";
}

/// The tips that are no longer needed.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learned {
    /// That a bump waits a turn.
    pub bump: bool,
    /// How to fly by touch.
    pub touch: bool,
}

impl Section for Learned {
    const NAME: &'static str = "learned";
}

fn learn(mut played: MessageReader<Played<Meadow>>, by_finger: Res<ByFinger>, mut learned: Saved<Learned>) {
    for happening in played.read().flat_map(|played| played.happenings()) {
        if **by_finger && !learned.touch {
            learned.edit(|learned| learned.touch = true);
        }
        if matches!(happening, Happening::Bumped(_)) && !learned.bump {
            learned.edit(|learned| learned.bump = true);
        }
    }
}
