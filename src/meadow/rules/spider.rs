//! Spiders walk straight at Mosca, and never round anything.

use bevy::ecs::prelude::*;

use super::{
    charm::Charm,
    ground::Ground,
    habits::{Habits, Movement},
    predator::Predators,
    twists::LocalRule,
};
use crate::meadow::board::{Square, Tile};

pub(super) const HABITS: Habits = Habits {
    reach: 0,
    movement: Movement::Beside(may_go),
    mark: |entity| _ = entity.insert(Spider),
    moving: Some(|| stalk_spiders.into_configs()),
    eating: || spiders_eat.into_configs(),
};

/// With the lodestone, a spider that is farther from Mosca than this stays where it is.
const LODESTONE_RANGE: u32 = 2;

#[derive(Component)]
struct Spider;

fn may_go(ground: Ground, from: Square, to: Square, fly: Square) -> bool {
    let twists = ground.twists();
    let prey = twists.spells.decoy.map_or(fly, |(decoy, _)| decoy);
    let has_ground = |to| (ground.tile(to) != Tile::Water || twists.is(LocalRule::Ice)) && !ground.is_cloaked(to);
    let is_drawn = match twists.spells.peppered {
        0 => to.distance(prey) < from.distance(prey),
        // It backs away along a line that it would have come by.
        _ => {
            (to.row.cmp(&from.row) == from.row.cmp(&fly.row) && to.row != from.row)
                || (to.col.cmp(&from.col) == from.col.cmp(&fly.col) && to.col != from.col)
        }
    };
    is_drawn && has_ground(to) && !(twists.has(Charm::Lodestone) && from.distance(fly) > LODESTONE_RANGE)
}

fn stalk_spiders(mut spiders: Predators<Spider>) {
    spiders.prowl(&HABITS);
}

fn spiders_eat(mut spiders: Predators<Spider>) {
    spiders.eat();
}
