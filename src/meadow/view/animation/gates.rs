//! A plate sinks under a predator or a pebble, and a gate swings open and shut.

use bevy::prelude::*;

use super::seen::{FromSeen, Seen};
use crate::{
    meadow::{
        board::Square,
        view::{Grid, MOVE_SECONDS, ShownBoard, depth},
    },
    ui::{Animation, Picture, Sound},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (press_plates, (work_gates, swing_gates).chain()).in_set(FromSeen));
}

const PLATE_UP: &str = "meadow/plate";
const PLATE_DOWN: &str = "meadow/plate-down";

#[derive(Component)]
struct PlateSprite(Square);

/// The plate on a square, as a part of that square.
pub fn plate(grid: &Grid, square: Square) -> impl Bundle {
    (PlateSprite(square), grid.sprite(PLATE_UP, 1.0, Transform::from_xyz(0.0, 0.0, depth::PLATE)))
}

fn press_plates(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    seen: Res<Seen>,
    plates: Query<(Ref<PlateSprite>, &mut Picture)>,
) {
    let Some(position) = &seen.0 else { return };
    let mut has_one_sunk = false;
    for (plate, mut picture) in plates.into_iter().filter(|(plate, _)| seen.is_changed() || plate.is_added()) {
        let is_pressed = position.ground(&shown.board).is_pressed(plate.0);
        has_one_sunk |= is_pressed && picture.art == PLATE_UP && !plate.is_added();
        Picture::show(&mut picture, if is_pressed { PLATE_DOWN } else { PLATE_UP });
    }
    if has_one_sunk && !shown.happenings.is_empty() {
        commands.trigger(Sound("sound/plate"));
    }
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
