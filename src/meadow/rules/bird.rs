//! Birds land anywhere.

use bevy::ecs::prelude::*;

use super::predator::{Habits, Pack, Range};

pub(super) const HABITS: Habits = Habits {
    range: Range::Anywhere,
    eats: |bird, fly| bird == fly,
    summary: "A bird can land on any square, Mosca's too. Hurry!",
    mark: |entity| _ = entity.insert(Bird),
};

#[derive(Component)]
pub(super) struct Bird;

pub(super) fn fly_birds(mut birds: Pack<Bird>) {
    birds.prowl(&HABITS);
}

pub(super) fn birds_eat(mut birds: Pack<Bird>) {
    birds.eat(&HABITS);
}
