//! A plate sinks under a predator or a pebble.

use bevy::prelude::*;

use super::seen::{FromSeen, Seen};
use crate::{
    meadow::{
        board::Square,
        view::{Grid, ShownBoard, depth},
    },
    ui::{Picture, Sound},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, press_plates.in_set(FromSeen));
}

const UP: &str = "meadow/plate";
const DOWN: &str = "meadow/plate-down";

#[derive(Component)]
struct PlateSprite(Square);

/// The plate on a square, as a part of that square.
pub fn plate(grid: &Grid, square: Square) -> impl Bundle {
    (PlateSprite(square), grid.sprite(UP, 1.0, Transform::from_xyz(0.0, 0.0, depth::PLATE)))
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
        has_one_sunk |= is_pressed && picture.art == UP && !plate.is_added();
        Picture::show(&mut picture, if is_pressed { DOWN } else { UP });
    }
    if has_one_sunk && !shown.happenings.is_empty() {
        commands.trigger(Sound("sound/plate"));
    }
}
