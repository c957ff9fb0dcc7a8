//! The sprites that stand for the creatures.

use bevy::prelude::*;

use crate::meadow::{
    board::{Direction, Species, Square},
    rules::Happening,
    view::ShownBoard,
};

/// Spawns those sprites, which everything that moves them must wait for.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpawnFigures;

/// Mosca's sprite.
#[derive(Component, Default)]
pub struct Mosca {
    /// The way that she last went, once she has moved.
    pub facing: Option<Direction>,
    /// Whether that was a bump.
    pub bumped: bool,
}

/// Her wings.
#[derive(Component)]
pub struct Wings;

/// The one tongue, which belongs to whoever is eating her.
#[derive(Component)]
pub struct Tongue;

/// Stays on the ground under this creature, and goes when it does.
#[derive(Component)]
#[relationship(relationship_target = CastsShadow)]
pub struct Shadow(pub Entity);

/// On a creature that has a [`Shadow`].
#[derive(Component)]
#[relationship_target(relationship = Shadow, linked_spawn)]
pub struct CastsShadow(Entity);

/// A predator's sprite, and its part in the turn on show.
#[derive(Component, Clone, Copy)]
pub struct PredatorSprite {
    pub kind: Species,
    /// Its place in the moving order when the turn began.
    pub first_rank: usize,
    /// Its place now, unless a flytrap or the jar has had it.
    pub rank: Option<usize>,
    /// Where the turn leaves it.
    pub at: Square,
}

/// Every predator that began the turn on show, in moving order.
pub fn predator_sprites(shown: &ShownBoard) -> Vec<PredatorSprite> {
    let survivors = shown.position.predators.iter().enumerate();
    let mut predators: Vec<_> = survivors.map(|(rank, predator)| (predator.kind, Some(rank), predator.at)).collect();
    for happening in shown.happenings.iter().rev() {
        if let &Happening::Sprung(rank, kind, at) | &Happening::Caught(rank, kind, at) = happening {
            predators.insert(rank, (kind, None, at));
        }
    }
    let part = |(first_rank, (kind, rank, at))| PredatorSprite { kind, first_rank, rank, at };
    predators.into_iter().enumerate().map(part).collect()
}
