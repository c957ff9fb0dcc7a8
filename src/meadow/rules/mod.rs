//! The rules of Fly Away Home, one system a rule.

mod bird;
mod fly;
mod frog;
mod predator;
mod spider;

use std::sync::Arc;

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};
use serde::{Deserialize, Serialize};

use super::{
    board::{Board, Direction, Species, Square, Tile},
    file::WorldFile,
};
use crate::playthrough::{Game, Status};
pub use fly::Flight;
use fly::{Crumbs, Fly, Stuck};
pub use predator::{Habits, Range};
use predator::{Roster, Vacancies};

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

    fn rules() -> ScheduleConfigs<ScheduleSystem> {
        let any_eats = (frog::frogs_eat, spider::spiders_eat, bird::birds_eat);
        let round = || {
            (
                frog::hop_frogs,
                frog::frogs_eat,
                spider::stalk_spiders,
                spider::spiders_eat,
                bird::fly_birds,
                bird::birds_eat,
            )
                .chain()
                .distributive_run_if(undecided)
        };
        (
            (fly::move_fly, fly::blow_fly, fly::take_crumb, fly::reach_home).chain(),
            any_eats.chain().distributive_run_if(undecided),
            round(),
            fly::stick_in_web.run_if(undecided),
            round().run_if(|stuck: Res<Stuck>| stuck.0),
        )
            .chain()
    }

    fn spawn(board: &WorldFile, world: &mut World) {
        let opening = Position::opening(board);
        let fly = world.spawn((Fly::default(), At(opening.fly))).id();
        let predators = opening.predators.iter().map(|predator| {
            let mut entity = world.spawn(At(predator.at));
            (predator.kind.habits().mark)(&mut entity);
            (predator.kind, entity.id())
        });
        let roster = Roster { fly, predators: predators.collect() };
        world.insert_resource(roster);
        world.insert_resource(Vacancies::new(board));
        world.insert_resource(Ground(board.clone()));
        world.insert_resource(Crumbs(opening.crumbs));
        world.init_resource::<Fate>();
        world.init_resource::<Stuck>();
    }

    fn position(world: &World) -> Position {
        let roster = world.resource::<Roster>();
        let at = |entity| world.get::<At>(entity).expect("creatures never leave the board").0;
        Position {
            fly: at(roster.fly),
            predators: roster.predators.iter().map(|&(kind, entity)| Predator { kind, at: at(entity) }).collect(),
            crumbs: world.resource::<Crumbs>().0.clone(),
            fate: *world.resource::<Fate>(),
        }
    }

    fn restore(world: &mut World, position: &Position) {
        let before = Self::position(world);
        let board = world.resource::<Ground>().0.clone();
        let mut vacancies = world.resource_mut::<Vacancies>();
        before.predators.iter().for_each(|predator| vacancies.set(&board, predator.at, true));
        position.predators.iter().for_each(|predator| vacancies.set(&board, predator.at, false));

        let roster = world.resource::<Roster>().clone();
        world.entity_mut(roster.fly).insert(At(position.fly));
        for (&(_, entity), predator) in roster.predators.iter().zip(&position.predators) {
            world.entity_mut(entity).insert(At(predator.at));
        }
        world.insert_resource(Crumbs(position.crumbs.clone()));
        world.insert_resource(position.fate);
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

/// Where everything is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// Mosca's square.
    pub fly: Square,
    /// In moving order.
    pub predators: Vec<Predator>,
    /// Those not yet taken, in reading order.
    pub crumbs: Arc<Vec<Square>>,
    /// Whether the game has ended, and how.
    pub fate: Fate,
}

impl Position {
    /// The position before the first move.
    pub fn opening(board: &Board) -> Self {
        Self {
            fly: board.start(),
            predators: board.predators().into_iter().map(|(kind, at)| Predator { kind, at }).collect(),
            crumbs: Arc::new(board.find(Tile::Crumb).collect()),
            fate: Fate::Flying,
        }
    }

    /// The first predator that could eat Mosca on `square` without moving.
    pub fn threat_to(&self, square: Square) -> Option<&Predator> {
        self.predators.iter().find(|predator| predator.eats(square))
    }

    /// Whether a move that ends on `square` wins.
    pub fn wins_on(&self, board: &Board, square: Square) -> bool {
        fly::is_home(board, square, self.crumbs.len())
    }
}

/// One predator in a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Predator {
    /// What it is.
    pub kind: Species,
    /// Where it is.
    pub at: Square,
}

impl Predator {
    /// Whether it could eat Mosca on `square` without moving.
    pub fn eats(self, square: Square) -> bool {
        (self.kind.habits().eats)(self.at, square)
    }

    /// Whether one move can take it anywhere on the board.
    pub fn flies(self) -> bool {
        matches!(self.kind.habits().range, Range::Anywhere)
    }
}

/// What has become of Mosca.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// Nothing yet.
    #[default]
    Flying,
    /// She has won.
    Home,
    /// The predator with this place in the moving order ate her.
    Eaten(usize),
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

/// The square that a creature is on.
#[derive(Component, Clone, Copy)]
struct At(Square);

/// The board being played.
#[derive(Resource, bevy::prelude::Deref)]
struct Ground(WorldFile);

fn undecided(fate: Res<Fate>) -> bool {
    *fate == Fate::Flying
}
