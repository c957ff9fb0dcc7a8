//! Spiders walk straight at Mosca, and never round anything.

use bevy::ecs::prelude::*;

use super::predator::{Habits, Pack, Range};
use crate::meadow::board::{Board, Square, Tile};

pub(super) const HABITS: Habits = Habits {
    range: Range::Beside(may_go),
    eats: |spider, fly| spider == fly,
    summary: "A spider steps toward Mosca, and never walks round anything.",
    mark: |entity| _ = entity.insert(Spider),
};

#[derive(Component)]
pub(super) struct Spider;

fn may_go(board: &Board, from: Square, to: Square, fly: Square) -> bool {
    !matches!(board.tile(to), Tile::Rock | Tile::Water) && to.distance(fly) < from.distance(fly)
}

pub(super) fn stalk_spiders(mut spiders: Pack<Spider>) {
    spiders.prowl(&HABITS);
}

pub(super) fn spiders_eat(mut spiders: Pack<Spider>) {
    spiders.eat(&HABITS);
}
