//! Spiders walk straight at Mosca, and never round anything.

use bevy::ecs::prelude::*;

use super::{
    ground::Ground,
    habits::{Habits, Movement},
    predator::Predators,
};
use crate::meadow::board::{Square, Tile};

pub(super) const HABITS: Habits = Habits {
    reach: 0,
    movement: Movement::Beside(may_go),
    mark: |entity| _ = entity.insert(Spider),
    moving: Some(|| stalk_spiders.into_configs()),
    eating: || spiders_eat.into_configs(),
};

#[derive(Component)]
struct Spider;

fn may_go(ground: Ground, from: Square, to: Square, fly: Square) -> bool {
    to.distance(fly) < from.distance(fly) && ground.tile(to) != Tile::Water
}

fn stalk_spiders(mut spiders: Predators<Spider>) {
    spiders.prowl(&HABITS);
}

fn spiders_eat(mut spiders: Predators<Spider>) {
    spiders.eat(&HABITS);
}
