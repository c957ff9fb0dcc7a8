//! A gate is a rock while it is shut. Whether it is follows from the position: see `Ground::is_gate_open`.

use bevy::ecs::prelude::*;

use super::{Happening, Meadow, current::CurrentGround, fly::Fly};
use crate::{
    meadow::board::{Square, Tile},
    playthrough::Turn,
};

/// A gate, on this square.
#[derive(Component)]
pub(super) struct Gate(pub Square);

/// Tells of a gate that only the creature that has just `left` it was holding open.
pub(super) fn shut_behind(left: Square, ground: &CurrentGround, turn: &mut Turn<Meadow>) {
    if ground.board.tile(left) == Tile::Gate && !ground.view().is_gate_open(left) {
        turn.tell(Happening::GateShut(left));
    }
}

pub(super) fn shut_gate_behind_mosca(mut turn: ResMut<Turn<Meadow>>, ground: Res<CurrentGround>, fly: Single<&Fly>) {
    shut_behind(fly.flight.from, &ground, &mut turn);
}
