//! Frogs hop at random and eat beside themselves.

use bevy::ecs::prelude::*;

use super::{
    ground::Ground,
    habits::{Habits, Movement},
    predator::Predators,
};
use crate::meadow::board::{Square, Tile};

pub(super) const HABITS: Habits = Habits {
    reach: 1,
    movement: Movement::Beside(may_go),
    mark: |entity| _ = entity.insert(Frog),
    moving: Some(|| hop_frogs.into_configs()),
    eating: || frogs_eat.into_configs(),
};

#[derive(Component)]
struct Frog;

fn may_go(ground: Ground, _from: Square, to: Square, _fly: Square) -> bool {
    ground.tile(to) != Tile::Bramble
}

fn hop_frogs(mut frogs: Predators<Frog>) {
    frogs.prowl(&HABITS);
}

fn frogs_eat(mut frogs: Predators<Frog>) {
    frogs.eat();
}
