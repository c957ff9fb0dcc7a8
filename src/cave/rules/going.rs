//! Going from room to room, and bringing the goals home.

use bevy::ecs::prelude::*;

use super::{Action, Explorer, Grue, Happening, Refusal, Room, Standing, Survey, Treasure};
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
    survey: Res<Survey>,
    mut explorer: Single<&mut Explorer>,
    mut rooms: Query<&mut Room>,
) {
    let Action::Go(way) = turn.action else { return };
    let Some(exit) = survey.cave.rooms[explorer.room].exit(way) else { return turn.refuse(Refusal::NoExit(way)) };
    explorer.room = exit.to;
    if let Ok(mut room) = rooms.get_mut(survey.rooms[exit.to]) {
        room.explored = true;
    }
    turn.tell(Happening::Went(way));
}

pub(super) fn bring_goals_home(
    mut turn: ResMut<Turn<Grue>>,
    mut standing: ResMut<Standing>,
    survey: Res<Survey>,
    explorer: Single<&Explorer>,
    treasures: Query<&Treasure>,
) {
    if standing.0 == Status::Playing
        && is_won(&survey.cave, explorer.room, treasures.iter_many(&survey.treasures).copied())
    {
        standing.0 = Status::Won;
        turn.tell(Happening::Won);
    }
}
