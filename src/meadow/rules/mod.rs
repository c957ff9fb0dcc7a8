//! The rules of Fly Away Home.
//!
//! Each rule is a pure function, and `order.rs` says in which order a turn applies them. Two things are
//! built from those: the systems that play the game, and the [`account`] that the solvers ask.

pub mod account;
mod bird;
mod chameleon;
mod changes;
mod charm;
mod current;
mod flight;
mod flip;
mod fly;
mod flytrap;
mod frog;
mod gate;
mod gear;
mod ground;
mod habits;
mod happening;
mod order;
mod pebble;
mod plate;
mod pockets;
mod position;
mod predator;
mod roster;
mod spider;
mod twists;
mod wasp;

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};

use super::{
    board::{Direction, Species, Square, Tile},
    file::WorldFile,
};
use crate::playthrough::{Game, Status};
pub use changes::Changes;
pub use charm::{Charm, Charms};
use current::CurrentGround;
pub use flight::{Flight, Move};
pub use flip::Flip;
use fly::Chosen;
use fly::{Fly, Stuck};
use flytrap::Flytrap;
use gate::Gate;
pub use gear::{Gear, Kit};
pub use ground::Ground;
pub use habits::Habits;
pub use happening::Happening;
use order::{Phase, TURN};
use pebble::Pebble;
pub use pebble::Push;
use plate::Plate;
pub use position::{Fate, Position, Predator};
use roster::Roster;
pub use twists::{LocalRule, Spells, Twists, WaspTemper};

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
        whole_turn()
    }

    fn spawn(board: &WorldFile, world: &mut World) {
        let opening = Position::opening(board);
        world.insert_resource(CurrentGround::new(board.clone()));
        world.init_resource::<Stuck>();
        world.insert_resource(Chosen(Direction::Up.into()));
        let fly = world.spawn((Fly::before_takeoff(opening.fly), At(opening.fly))).id();
        roster::open(world, fly);
        lay(world, Tile::Plate, Plate);
        lay(world, Tile::Gate, Gate);
        lay_what_changes(world);
        Self::restore(world, &opening);
    }

    fn position(world: &World) -> Position {
        let roster = world.resource::<Roster>();
        let at = |entity| world.get::<At>(entity).expect("whoever is on the roster is on the board").0;
        Position {
            fly: at(roster.fly),
            predators: roster.predators.iter().map(|&(kind, entity)| Predator { kind, at: at(entity) }).collect(),
            crumbs: world.resource::<CurrentGround>().crumbs.clone(),
            changes: world.resource::<CurrentGround>().changes.clone(),
            kit: world.get(roster.fly).copied().unwrap_or_default(),
            twists: world.resource::<CurrentGround>().twists,
            fate: *world.resource::<Fate>(),
        }
    }

    fn restore(world: &mut World, position: &Position) {
        let fly = world.resource::<Roster>().fly;
        world.entity_mut(fly).insert((At(position.fly), position.kit));
        world.insert_resource(position.fate);
        roster::restore(world, &position.predators);

        let mut ground = world.resource_mut::<CurrentGround>();
        let is_pressed = position.ground(&ground.board).is_any_plate_pressed();
        let (has_changed, gates_move) = (ground.changes != position.changes, ground.is_any_plate_pressed != is_pressed);
        ground.crumbs = position.crumbs.clone();
        ground.changes = position.changes.clone();
        ground.twists = position.twists;
        ground.is_any_plate_pressed = is_pressed;
        ground.place_fly(position.fly);
        if has_changed || gates_move {
            ground.refresh_all();
        }
        if has_changed {
            lay_what_changes(world);
        }
    }

    fn status(position: &Position) -> Status {
        match position.fate {
            Fate::Flying => Status::Playing,
            Fate::Home => Status::Won,
            Fate::Eaten(_) | Fate::Snapped | Fate::Outflown => Status::Lost,
        }
    }

    fn essence(board: &WorldFile) -> Option<String> {
        Some(board.grid().join(" "))
    }
}

impl Species {
    /// How this kind of predator moves and eats.
    pub fn habits(self) -> &'static Habits {
        match self {
            Self::Frog => &frog::HABITS,
            Self::Spider => &spider::HABITS,
            Self::Bird => &bird::HABITS,
            Self::Wasp => &wasp::HABITS,
            Self::Chameleon => &chameleon::HABITS,
        }
    }
}

/// Makes the world's pebbles and flytraps be those that the ground has now.
fn lay_what_changes(world: &mut World) {
    lay(world, Tile::Pebble, Pebble);
    lay(world, Tile::Flytrap, Flytrap);
}

/// Puts a `thing` on each square that now holds `tile`, in place of any that there were.
fn lay<T: Component>(world: &mut World, tile: Tile, thing: fn(Square) -> T) {
    let ground = world.resource::<CurrentGround>().view();
    if ground.board().is_plain() {
        return;
    }
    let things: Vec<_> = ground.find(tile).map(thing).collect();
    let old: Vec<_> = world.query_filtered::<Entity, With<T>>().iter(world).collect();
    old.into_iter().for_each(|entity| _ = world.despawn(entity));
    things.into_iter().for_each(|thing| _ = world.spawn(thing));
}

/// Some systems, ready to be put in a schedule.
type Systems = ScheduleConfigs<ScheduleSystem>;

/// The square that a creature is on.
#[derive(Component, Clone, Copy)]
struct At(Square);

/// Every system of a turn, in one chain and in the order of [`TURN`].
fn whole_turn() -> Systems {
    (one_after_another(TURN.map(systems_of)), flytrap::wither_flytraps).chain()
}

fn systems_of(phase: Phase) -> Systems {
    match phase {
        Phase::Gear => pockets::use_gear.into_configs(),
        Phase::Push => (pebble::push_pebble.run_if(pockets::uses_no_gear), plate::weigh_plates).chain(),
        Phase::Takeoff => (fly::move_fly, gate::shut_gate_behind_mosca).chain(),
        Phase::Handle => (pockets::handle_creature, plate::weigh_plates).chain().run_if(not(pockets::uses_no_gear)),
        Phase::Wind => fly::blow_fly.into_configs(),
        Phase::Web => fly::stick_in_web.into_configs(),
        Phase::Crumb => fly::take_crumb.into_configs(),
        Phase::Home => fly::reach_home.into_configs(),
        Phase::Flytrap => flytrap::snap_at_mosca.into_configs(),
        Phase::Bite => kind_by_kind(|kind| (kind.habits().eating)()),
        Phase::Cast => pockets::cast_spells.run_if(undecided),
        Phase::Round => round().run_if(pockets::predators_may_move),
        Phase::WebRound => (fly::struggle_in_web.run_if(undecided), round())
            .chain()
            .run_if(held_by_web.and_then(pockets::predators_may_move)),
        Phase::Wane => pockets::wane_spells.run_if(undecided),
    }
}

fn round() -> Systems {
    kind_by_kind(|kind| {
        one_after_another(kind.habits().moving.into_iter().chain([kind.habits().eating]).map(|systems| systems()))
    })
}

/// Each kind's systems, in moving order, for as long as the game goes on.
fn kind_by_kind(systems: impl Fn(Species) -> Systems) -> Systems {
    one_after_another(Species::ALL.map(systems)).distributive_run_if(undecided)
}

fn one_after_another(systems: impl IntoIterator<Item = Systems>) -> Systems {
    systems.into_iter().reduce(|earlier, later| (earlier, later).chain()).expect("there is at least one system")
}

fn undecided(fate: Res<Fate>) -> bool {
    *fate == Fate::Flying
}

fn held_by_web(stuck: Res<Stuck>) -> bool {
    stuck.0
}
