//! The sprites that stand for the creatures.

use bevy::prelude::*;

use crate::meadow::board::{Direction, Species};

/// Spawns those sprites, which everything that moves them must wait for.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SpawnFigures;

/// Mosca's sprite.
#[derive(Component, Default)]
pub struct Mosca {
    pub(super) facing: Option<Direction>,
    pub(super) bumped: bool,
}

/// A predator's sprite.
#[derive(Component)]
pub(super) struct PredatorSprite {
    /// Its place in the moving order.
    pub rank: usize,
    pub kind: Species,
}
