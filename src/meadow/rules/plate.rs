//! While a predator or a pebble is on any plate, every gate is open.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Happening, Meadow, current::CurrentGround, gate::Gate};
use crate::{meadow::board::Square, playthrough::Turn};

/// A plate, on this square.
#[derive(Component)]
pub(super) struct Plate(pub Square);

/// The plates, and the gates that they work.
#[derive(SystemParam)]
pub(super) struct Plates<'w, 's> {
    plates: Query<'w, 's, &'static Plate>,
    gates: Query<'w, 's, &'static Gate>,
}

impl Plates<'_, '_> {
    /// Opens or shuts the gates, after something has come onto a plate or left one. Says whether they moved.
    pub fn weigh(&self, ground: &mut CurrentGround, turn: &mut Turn<Meadow>) -> bool {
        let is_pressed = self.plates.iter().any(|plate| ground.view().is_pressed(plate.0));
        let was_pressed = std::mem::replace(&mut ground.is_any_plate_pressed, is_pressed);
        let gates_move = is_pressed != was_pressed && !self.gates.is_empty();
        if gates_move {
            self.gates.iter().for_each(|gate| ground.refresh(gate.0));
            turn.tell(if is_pressed { Happening::GatesOpened } else { Happening::GatesShut });
        }
        gates_move
    }
}

pub(super) fn weigh_plates(plates: Plates, mut ground: ResMut<CurrentGround>, mut turn: ResMut<Turn<Meadow>>) {
    plates.weigh(&mut ground, &mut turn);
}
