//! What the player has shown that they know, so that the guide stops telling them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    input::ByFinger,
    meadow::{
        rules::{Happening, Meadow},
        view::board::shown::Draw,
    },
    save::{SaveApp, Saved, Section},
    session::Played,
};

pub(super) fn plugin(app: &mut App) {
    app.load_section::<Learned>().add_systems(Update, learn.in_set(Draw::Compose));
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
    for happening in played.read().flat_map(Played::happenings) {
        if **by_finger && !learned.touch {
            learned.edit(|learned| learned.touch = true);
        }
        if matches!(happening, Happening::Bumped(_)) && !learned.bump {
            learned.edit(|learned| learned.bump = true);
        }
    }
}
