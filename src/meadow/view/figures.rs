//! The sprites that stand for the creatures.

use bevy::prelude::*;

use super::shown::ShownBoard;
use crate::meadow::{
    board::{Direction, Species, Square},
    rules::Happening,
};

/// Spawns those sprites, which everything that moves them must wait for.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SpawnFigures;

/// Mosca's sprite.
#[derive(Component, Default)]
pub struct Mosca {
    pub(super) facing: Option<Direction>,
    pub(super) bumped: bool,
}

/// Her wings.
#[derive(Component)]
pub(super) struct Wings;

/// The one tongue, which belongs to whoever is eating her.
#[derive(Component)]
pub(super) struct Tongue;

/// Stays on the ground under this creature, and goes when it does.
#[derive(Component)]
#[relationship(relationship_target = CastsShadow)]
pub(super) struct Shadow(pub Entity);

/// On a creature that has a [`Shadow`].
#[derive(Component)]
#[relationship_target(relationship = Shadow, linked_spawn)]
pub(super) struct CastsShadow(Entity);

/// A predator's sprite, and its part in the turn on show.
#[derive(Component, Clone, Copy)]
pub(super) struct PredatorSprite {
    pub kind: Species,
    /// Its place in the moving order when the turn began.
    pub first_rank: usize,
    /// Its place now, unless a flytrap has had it.
    pub rank: Option<usize>,
    /// Where the turn leaves it.
    pub at: Square,
}

/// Every predator that began the turn on show, in moving order.
pub(super) fn cast(shown: &ShownBoard) -> Vec<PredatorSprite> {
    let survivors = shown.position.predators.iter().enumerate();
    let mut cast: Vec<_> = survivors.map(|(rank, predator)| (predator.kind, Some(rank), predator.at)).collect();
    for happening in shown.happenings.iter().rev() {
        if let &Happening::Sprung(rank, kind, at) = happening {
            cast.insert(rank, (kind, None, at));
        }
    }
    let part = |(first_rank, (kind, rank, at))| PredatorSprite { kind, first_rank, rank, at };
    cast.into_iter().enumerate().map(part).collect()
}
