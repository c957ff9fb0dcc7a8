//! The rules of gRUe, one system a rule.

mod going;
pub mod obstacle;
mod pockets;

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};
pub use pockets::{Pocket, Pockets};
use serde::{Deserialize, Serialize};

use super::file::{Cave, CaveFile, Way};
use crate::playthrough::{Game, Status, Turn};

/// gRUe, as a [`Game`].
#[derive(Clone, Debug, PartialEq)]
pub struct Grue;

impl Game for Grue {
    const NAME: &'static str = "cave";

    type Setup = CaveFile;
    type Action = Action;
    type Position = Position;
    type Happening = Happening;
    type Refusal = Refusal;

    fn rules() -> ScheduleConfigs<ScheduleSystem> {
        (
            obstacle::bar_locked_exit,
            obstacle::bar_unpressed_exit,
            obstacle::bar_frail_exit,
            obstacle::warn_of_the_dark,
            going::go,
            obstacle::grue_eats,
            pockets::grab,
            pockets::drop_treasure,
            going::bring_goals_home,
        )
            .chain()
            .distributive_run_if(Turn::<Self>::allowed)
    }

    fn spawn(cave: &CaveFile, world: &mut World) {
        let opening = Position::opening(cave);
        let explorer = world.spawn(opening.explorer).id();
        let rooms = world.spawn_batch(opening.rooms).collect();
        let treasures = world.spawn_batch(opening.treasures).collect();
        world.insert_resource(CaveEntities { cave: cave.clone(), explorer, rooms, treasures });
        world.insert_resource(GameStatus(opening.status));
    }

    fn position(world: &World) -> Position {
        let entities = world.resource::<CaveEntities>();
        Position {
            explorer: *world.get(entities.explorer).expect("the explorer is never despawned"),
            rooms: entities.rooms.iter().filter_map(|&entity| world.get(entity).copied()).collect(),
            treasures: entities.treasures.iter().filter_map(|&entity| world.get(entity).copied()).collect(),
            status: world.resource::<GameStatus>().0,
        }
    }

    fn restore(world: &mut World, position: &Position) {
        let entities = world.resource::<CaveEntities>().clone();
        world.entity_mut(entities.explorer).insert(position.explorer);
        world.insert_batch(entities.rooms.into_iter().zip(position.rooms.iter().copied()));
        world.insert_batch(entities.treasures.into_iter().zip(position.treasures.iter().copied()));
        world.insert_resource(GameStatus(position.status));
    }

    fn status(position: &Position) -> Status {
        position.status
    }

    fn essence(cave: &CaveFile) -> Option<String> {
        let mut bare = Cave { name: String::new(), explorer: String::new(), ..(**cave).clone() };
        bare.rooms.iter_mut().for_each(|room| room.description.clear());
        bare.treasures.iter_mut().for_each(|item| item.description.clear());
        Some(bare.to_string())
    }
}

/// Whoever walks the cave.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explorer {
    /// Where she is.
    pub room: usize,
    /// What she carries.
    pub pockets: Pockets,
}

/// A treasure as it is now. The cave's file says what it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Treasure {
    /// The room that it lies in, unless it is in a pocket.
    pub room: Option<usize>,
}

/// A room as it is now. The cave's file says what it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Room {
    /// Whether the explorer has been in it.
    pub explored: bool,
}

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// Where she is, and what she carries.
    pub explorer: Explorer,
    /// In the order of the file.
    pub rooms: Vec<Room>,
    /// In the order of the file.
    pub treasures: Vec<Treasure>,
    /// Only the grue makes it [`Status::Lost`].
    pub status: Status,
}

impl Position {
    /// The position before the first turn.
    pub fn opening(cave: &Cave) -> Self {
        let explorer = Explorer { room: cave.start, pockets: Pockets::default() };
        let treasures: Vec<_> = cave.treasures.iter().map(|item| Treasure { room: Some(item.room) }).collect();
        let won = going::is_won(cave, explorer.room, treasures.iter().copied());
        let rooms = (0..cave.rooms.len()).map(|room| Room { explored: room == cave.start }).collect();
        Self { explorer, rooms, treasures, status: if won { Status::Won } else { Status::Playing } }
    }

    /// The treasures that lie in a room.
    pub fn lying_in(&self, room: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.treasures.len()).filter(move |&index| self.treasures[index].room == Some(room))
    }

    /// Whether a treasure is in the start room, carried or dropped.
    pub fn is_home(&self, cave: &Cave, treasure: usize) -> bool {
        self.treasures[treasure].is_home(cave, self.explorer.room)
    }
}

/// What an explorer can do with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Leave by an exit.
    Go(Way),
    /// Pick up the treasure with this place in the file.
    Grab(usize),
    /// Empty a pocket.
    Drop(Pocket),
}

/// One thing that happened during a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// The explorer went this way.
    Went(Way),
    /// She put this treasure in this pocket.
    Grabbed(usize, Pocket),
    /// She left this treasure, from this pocket.
    Dropped(usize, Pocket),
    /// The grue ate her.
    Eaten,
    /// Every goal is in the start room.
    Won,
}

/// Why an action was not a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// No exit lies this way.
    NoExit(Way),
    /// She does not carry the key to this exit.
    Locked(Way),
    /// This exit's plate is not pressed.
    Unpressed(Way),
    /// This exit cannot bear what she carries.
    Frail(Way),
    /// It is dark this way. She is eaten if she insists.
    Dark(Way),
    /// That treasure is not in this room.
    NotHere,
    /// Neither pocket holds lint.
    PocketsFull,
    /// This treasure would take her past the limit.
    TooHeavy(usize),
    /// Picking up lint would change nothing.
    GrabbedLint,
    /// Dropping lint would change nothing.
    DroppedLint,
}

/// The cave being played, and its entities in the order of its file.
#[derive(Resource, Clone)]
struct CaveEntities {
    cave: CaveFile,
    explorer: Entity,
    rooms: Vec<Entity>,
    treasures: Vec<Entity>,
}

#[derive(Resource)]
struct GameStatus(Status);
