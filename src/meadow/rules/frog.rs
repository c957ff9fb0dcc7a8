//! Frogs hop at random and eat beside themselves.

use bevy::ecs::prelude::*;

use super::predator::{Habits, Pack, Range};
use crate::meadow::board::{Board, Square, Tile};

pub(super) const HABITS: Habits = Habits {
    range: Range::Beside(may_go),
    eats,
    summary: "A frog hops at random, and eats on its own square and the four beside it.",
    mark: |entity| _ = entity.insert(Frog),
};

#[derive(Component)]
pub(super) struct Frog;

fn may_go(board: &Board, _from: Square, to: Square, _fly: Square) -> bool {
    !matches!(board.tile(to), Tile::Rock | Tile::Bramble)
}

fn eats(frog: Square, fly: Square) -> bool {
    frog.distance(fly) <= 1
}

pub(super) fn hop_frogs(mut frogs: Pack<Frog>) {
    frogs.prowl(&HABITS);
}

pub(super) fn frogs_eat(mut frogs: Pack<Frog>) {
    frogs.eat(&HABITS);
}
