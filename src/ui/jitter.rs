//! Chance for decoration.

use bevy::prelude::*;

use crate::{platform::fresh_seed, playthrough::Dice};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Jitter(Dice::new(fresh_seed(), 0)));
}

/// Chance for decoration. It never touches a game's dice.
#[derive(Resource)]
pub struct Jitter(Dice);

impl Jitter {
    /// Any number from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.0.fraction() as f32)
    }
}
