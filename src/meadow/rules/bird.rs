//! Birds land anywhere.

use bevy::ecs::prelude::*;

use super::{
    habits::{Habits, Movement},
    predator::Predators,
};

pub(super) const HABITS: Habits = Habits {
    reach: 0,
    movement: Movement::Anywhere,
    mark: |entity| _ = entity.insert(Bird),
    moving: Some(|| fly_birds.into_configs()),
    eating: || birds_eat.into_configs(),
};

#[derive(Component)]
struct Bird;

fn fly_birds(mut birds: Predators<Bird>) {
    birds.prowl(&HABITS);
}

fn birds_eat(mut birds: Predators<Bird>) {
    birds.eat();
}
