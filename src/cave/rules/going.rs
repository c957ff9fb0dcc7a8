//! Going from room to room, and bringing the goals home.

use bevy::ecs::prelude::*;

use super::{Action, CaveEntities, Explorer, GameStatus, Grue, Happening, Refusal, Room, Treasure};
use crate::{
    cave::file::Cave,
    playthrough::{Status, Turn},
};

impl Treasure {
    /// Whether it is in the start room, carried or dropped, with the explorer in `explorer_room`.
    pub fn is_home(self, cave: &Cave, explorer_room: usize) -> bool {
        self.room.unwrap_or(explorer_room) == cave.start
    }
}

pub(super) fn is_won(cave: &Cave, explorer_room: usize, treasures: impl Iterator<Item = Treasure>) -> bool {
    cave.treasures.iter().zip(treasures).all(|(item, treasure)| !item.is_goal || treasure.is_home(cave, explorer_room))
}

pub(super) fn go(
    mut turn: ResMut<Turn<Grue>>,
    entities: Res<CaveEntities>,
    mut explorer: Single<&mut Explorer>,
    mut rooms: Query<&mut Room>,
) {
    let Action::Go(way) = turn.action else { return };
    let Some(exit) = entities.cave.rooms[explorer.room].exit(way) else { return turn.refuse(Refusal::NoExit(way)) };
    explorer.room = exit.to;
    if let Ok(mut room) = rooms.get_mut(entities.rooms[exit.to]) {
        room.explored = true;
    }
    turn.tell(Happening::Went(way));
}

pub(super) fn bring_goals_home(
    mut turn: ResMut<Turn<Grue>>,
    mut status: ResMut<GameStatus>,
    entities: Res<CaveEntities>,
    explorer: Single<&Explorer>,
    treasures: Query<&Treasure>,
) {
    if status.0 == Status::Playing
        && is_won(&entities.cave, explorer.room, treasures.iter_many(&entities.treasures).copied())
    {
        status.0 = Status::Won;
        turn.tell(Happening::Won);
    }
}
