//! A gate swings open and shut.

use bevy::prelude::*;

use super::seen::{FromSeen, Seen};
use crate::{
    meadow::{
        board::Square,
        view::{Grid, MOVE_SECONDS, ShownBoard, depth},
    },
    ui::{Animation, Picture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (work_gates, swing_gates).chain().in_set(FromSeen));
}

#[derive(Component)]
struct GateSprite {
    square: Square,
    is_open: bool,
    /// The seconds until it has swung all the way.
    swing: f32,
}

/// The gate on a square, as a part of that square.
pub fn gate(grid: &Grid, square: Square) -> impl Bundle {
    let sprite = grid.sprite("meadow/gate", 1.0, Transform::from_xyz(0.0, 0.0, depth::PROP));
    (GateSprite { square, is_open: false, swing: 0.0 }, sprite)
}

fn work_gates(shown: Res<ShownBoard>, seen: Res<Seen>, gates: Query<&mut GateSprite>) {
    let Some(position) = &seen.0 else { return };
    for mut gate in gates.into_iter().filter(|gate| seen.is_changed() || gate.is_added()) {
        let is_open = position.ground(&shown.board).is_gate_open(gate.square);
        // One that has only now come into view has been so all along.
        if is_open != gate.is_open && !gate.is_added() {
            gate.swing = MOVE_SECONDS;
        }
        gate.is_open = is_open;
    }
}

fn swing_gates(mut animation: Animation, gates: Query<(&mut GateSprite, &mut Picture)>) {
    for (mut gate, mut picture) in gates {
        if gate.swing > 0.0 {
            gate.swing -= if animation.is_reduced() { MOVE_SECONDS } else { animation.step() };
        }
        let art = match gate.is_open {
            _ if gate.swing > 0.0 => "meadow/gate-half",
            true => "meadow/gate-open",
            false => "meadow/gate",
        };
        Picture::show(&mut picture, art);
    }
}
