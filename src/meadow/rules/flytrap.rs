//! A flytrap eats the first creature to end a move on it, and is then blank ground.

use bevy::ecs::prelude::*;

use super::{Happening, Meadow, changes::Changes, current::CurrentGround, ground::Ground, position::Fate};
use crate::{
    meadow::board::{Board, Square, Tile},
    playthrough::Turn,
};

/// A flytrap that has not yet eaten, on this square.
#[derive(Component)]
pub(super) struct Flytrap(pub Square);

/// Whether a flytrap eats whoever ends a move on a square.
#[inline]
pub(super) fn snaps_on(ground: Ground, square: Square) -> bool {
    ground.board().features().flytraps && ground.tile(square) == Tile::Flytrap
}

/// The flytrap on a square has had its predator.
pub(super) fn spring(board: &Board, changes: &mut Changes, square: Square) {
    changes.clear(board, square);
}

/// One that eats Mosca stays, with her inside, since the game is over.
pub(super) fn snap_at_mosca(mut turn: ResMut<Turn<Meadow>>, mut fate: ResMut<Fate>, ground: Res<CurrentGround>) {
    if snaps_on(ground.view(), ground.fly()) {
        *fate = Fate::Snapped;
        turn.tell(Happening::Snapped(ground.fly()));
    }
}

/// Takes away those that have had a predator or a pebble.
pub(super) fn wither_flytraps(mut commands: Commands, ground: Res<CurrentGround>, flytraps: Query<(Entity, &Flytrap)>) {
    for (entity, _) in flytraps.iter().filter(|(_, flytrap)| !snaps_on(ground.view(), flytrap.0)) {
        commands.entity(entity).despawn();
    }
}
