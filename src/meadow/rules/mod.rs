//! The rules of Fly Away Home.
//!
//! Each rule is a pure function, and `order.rs` says in which order a turn applies them. Two things are
//! built from those: the systems that play the game, and the [`account`] that the solvers ask.

pub mod account;
mod bird;
mod flight;
mod fly;
mod frog;
mod ground;
mod habits;
mod order;
mod position;
mod predator;
mod roster;
mod schedule;
mod spider;

use std::sync::Arc;

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};

use super::{
    board::{Direction, Species, Square},
    file::WorldFile,
};
use crate::playthrough::{Game, Status};
pub use flight::{Flight, Move};
use fly::{Fly, Stuck};
pub use ground::Ground;
pub use habits::Habits;
pub use position::{Fate, Position, Predator};
use roster::Roster;

/// Fly Away Home, as a [`Game`].
#[derive(Clone, Debug, PartialEq)]
pub struct Meadow;

impl Game for Meadow {
    const NAME: &'static str = "meadow";

    type Setup = WorldFile;
    type Action = Direction;
    type Position = Position;
    type Happening = Happening;
    /// Every move is a turn, even into a rock.
    type Refusal = std::convert::Infallible;

    fn rules() -> Systems {
        schedule::whole_turn()
    }

    fn spawn(board: &WorldFile, world: &mut World) {
        let opening = Position::opening(board);
        world.insert_resource(CurrentGround { board: board.clone(), crumbs: opening.crumbs.clone() });
        world.init_resource::<Stuck>();
        let fly = world.spawn((Fly(Flight::before_takeoff(opening.fly)), At(opening.fly))).id();
        roster::open(world, fly);
        Self::restore(world, &opening);
    }

    fn position(world: &World) -> Position {
        let roster = world.resource::<Roster>();
        let at = |entity| world.get::<At>(entity).expect("whoever is on the roster is on the board").0;
        Position {
            fly: at(roster.fly),
            predators: roster.predators.iter().map(|&(kind, entity)| Predator { kind, at: at(entity) }).collect(),
            crumbs: world.resource::<CurrentGround>().crumbs.clone(),
            fate: *world.resource::<Fate>(),
        }
    }

    fn restore(world: &mut World, position: &Position) {
        let fly = world.resource::<Roster>().fly;
        world.entity_mut(fly).insert(At(position.fly));
        world.resource_mut::<CurrentGround>().crumbs = position.crumbs.clone();
        world.insert_resource(position.fate);
        roster::restore(world, &position.predators);
    }

    fn status(position: &Position) -> Status {
        match position.fate {
            Fate::Flying => Status::Playing,
            Fate::Home => Status::Won,
            Fate::Eaten(_) => Status::Lost,
        }
    }
}

impl Species {
    /// How this kind of predator moves and eats.
    pub fn habits(self) -> &'static Habits {
        match self {
            Self::Frog => &frog::HABITS,
            Self::Spider => &spider::HABITS,
            Self::Bird => &bird::HABITS,
        }
    }
}

/// One thing that happened during a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// Mosca flew one square, to this one.
    Flew(Direction, Square),
    /// She met an edge or a rock, and stayed.
    Bumped(Direction),
    /// The wind carried her to this square.
    Blown(Direction, Square),
    /// She took the crumb on this square.
    TookCrumb(Square),
    /// A web held her, so the predators take a second round.
    Stuck,
    /// The predator with this place in the moving order went to this square.
    Prowled(usize, Square),
    /// She won.
    GotHome,
    /// The predator with this place in the moving order ate her.
    Eaten(usize),
}

/// Some systems, ready to be put in a schedule.
type Systems = ScheduleConfigs<ScheduleSystem>;

/// The square that a creature is on.
#[derive(Component, Clone, Copy)]
struct At(Square);

/// The board being played, and all that play has changed on it.
#[derive(Resource)]
struct CurrentGround {
    board: WorldFile,
    /// Those not yet taken, in reading order.
    crumbs: Arc<Vec<Square>>,
}

impl CurrentGround {
    fn view(&self) -> Ground<'_> {
        Ground::new(&self.board, &self.crumbs)
    }
}
