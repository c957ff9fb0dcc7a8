//! The rules of the space game, one system a rule.

mod account;
mod ending;
mod enemy;
mod planet;
mod search;
mod spaceship;

use bevy::ecs::{prelude::*, schedule::ScheduleConfigs, system::ScheduleSystem};
pub use ending::Ending;
pub use enemy::{Temper, plan};
pub use planet::Planet;
pub use search::Ledger;
use serde::{Deserialize, Serialize};
pub use spaceship::{ARTIFACTS_TO_WIN, Spaceship};

use super::file::{Ship, SystemFile};
use crate::playthrough::{Game, Setup, Status, Turn};

/// The space game, as a [`Game`].
#[derive(Clone, Debug, PartialEq)]
pub struct Space;

impl Game for Space {
    const NAME: &'static str = "space";
    const UNDOABLE: bool = false;

    type Setup = Mission;
    type Action = Action;
    type Position = Position;
    type Happening = (Side, Deed);
    type Refusal = Refusal;

    fn rules() -> ScheduleConfigs<ScheduleSystem> {
        // Both ships obey the same systems, each in its turn at the helm.
        let obey = || (spaceship::fly, search::search, search::take_damage, search::repair).chain();
        let answer = (enemy::take_enemy_turn, obey(), ending::end_game).chain();
        (take_player_turn, obey(), answer.run_if(Turn::<Self>::allowed)).chain()
    }

    fn spawn(mission: &Mission, world: &mut World) {
        let listings = mission.system.planets.iter();
        let planets: Vec<_> = listings
            .map(|listing| world.spawn(Planet { chance: listing.chance, damage: listing.damage }).id())
            .collect();
        let mut launch = |ship: &Ship, planet| {
            world
                .spawn(Spaceship {
                    health: ship.health,
                    max_health: ship.health,
                    artifacts: 0,
                    wins: ship.wins,
                    planet,
                })
                .id()
        };
        let player = launch(&mission.player, 0);
        let enemy = mission.enemy.as_ref().map(|enemy| launch(enemy, planets.len() - 1));
        world.insert_resource(Chart { planets, player, enemy, expedition: mission.expedition });
        world.insert_resource(Helm { side: Side::Player, ship: player, action: None });
        world.init_resource::<Ledger>();
        world.init_resource::<ending::Ended>();
    }

    fn position(world: &World) -> Position {
        let chart = world.resource::<Chart>();
        let ship = |entity| *world.get::<Spaceship>(entity).expect("ships are never despawned");
        Position {
            player: ship(chart.player),
            enemy: chart.enemy.map(ship),
            planets: chart.planets.iter().filter_map(|&entity| world.get(entity).copied()).collect(),
            ledger: *world.resource::<Ledger>(),
            ending: world.resource::<ending::Ended>().0,
        }
    }

    fn restore(world: &mut World, position: &Position) {
        let chart = world.resource::<Chart>().clone();
        world.insert_batch([(chart.player, position.player)].into_iter().chain(chart.enemy.zip(position.enemy)));
        world.insert_batch(chart.planets.into_iter().zip(position.planets.iter().copied()));
        world.insert_resource(position.ledger);
        world.insert_resource(ending::Ended(position.ending));
    }

    fn status(position: &Position) -> Status {
        position
            .ending
            .map_or(Status::Playing, |ending| if ending.winner() == Side::Player { Status::Won } else { Status::Lost })
    }

    fn carry_over(abandoned: &Position, opening: &mut Position) {
        opening.player.wins = abandoned.player.wins;
        if let (Some(enemy), Some(before)) = (&mut opening.enemy, abandoned.enemy) {
            enemy.wins = before.wins;
        }
    }
}

/// All that is chosen before a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    /// Where it is played.
    pub system: SystemFile,
    /// The player's ship.
    pub player: Ship,
    /// The enemy's, unless the game is solo.
    pub enemy: Option<Ship>,
    /// Makes the game an Expedition, in which any enemy has this temper.
    pub expedition: Option<Temper>,
}

impl Setup for Mission {
    fn file(&self) -> &str {
        self.system.text()
    }

    fn is_sound(&self) -> bool {
        self.player.is_sound() && self.enemy.as_ref().is_none_or(Ship::is_sound)
    }
}

impl Mission {
    /// One side's ship.
    pub fn ship(&self, side: Side) -> &Ship {
        self.enemy.as_ref().filter(|_| side == Side::Enemy).unwrap_or(&self.player)
    }

    /// Its name, as saves and JSON have it.
    pub fn name(&self, side: Side) -> &str {
        &self.ship(side).name
    }

    /// The name of a planet, as its file has it.
    pub fn planet(&self, index: usize) -> &str {
        self.system.planets.get(index).map_or("nowhere", |planet| &planet.name)
    }
}

/// Whose ship.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The player's.
    Player,
    /// The enemy's.
    Enemy,
}

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The player's ship.
    pub player: Spaceship,
    /// The enemy's, unless the game is solo.
    pub enemy: Option<Spaceship>,
    /// From the sun outward.
    pub planets: Vec<Planet>,
    /// The player's searches so far.
    pub ledger: Ledger,
    /// How the game ended, if it has.
    pub ending: Option<Ending>,
}

impl Position {
    /// One side's ship.
    pub fn ship(&self, side: Side) -> Option<&Spaceship> {
        if side == Side::Player { Some(&self.player) } else { self.enemy.as_ref() }
    }

    /// The planet that the player is at.
    pub fn here(&self) -> Planet {
        self.planets[self.player.planet]
    }
}

/// What a ship can do with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// One planet toward the sun.
    MoveIn,
    /// One planet away from it.
    MoveOut,
    /// To this planet, or on an Expedition one planet toward it.
    MoveTo(usize),
    /// Look for an artifact, and take the damage.
    Search,
    /// On an Expedition, restore full health.
    Repair,
}

/// One thing that a ship did, or that befell it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// It flew to this planet.
    Moved(usize),
    /// It searched, and found an artifact or did not.
    Searched(bool),
    /// It lost this much health.
    Damaged(f64),
    /// It is whole again.
    Repaired,
    /// It did nothing.
    Rested,
    /// It spent its turn on something that could not be done.
    Wasted(Refusal),
}

/// Why an action cannot be done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// No planet is closer in.
    Innermost,
    /// No planet is farther out.
    Outermost,
    /// The ship is at that planet.
    AlreadyThere,
    /// This is no place for a repair.
    NoHarbour,
}

/// Every planet and ship, in an order that does not depend on the ECS.
#[derive(Resource, Clone)]
struct Chart {
    planets: Vec<Entity>,
    player: Entity,
    enemy: Option<Entity>,
    expedition: Option<Temper>,
}

/// The ship whose turn it is, and what it is to do.
#[derive(Resource)]
struct Helm {
    side: Side,
    ship: Entity,
    action: Option<Action>,
}

impl Helm {
    /// The player is refused at no cost, but the enemy's turn is wasted.
    fn balk(&self, turn: &mut Turn<Space>, refusal: Refusal) {
        match self.side {
            Side::Player => turn.refuse(refusal),
            Side::Enemy => turn.tell((self.side, Deed::Wasted(refusal))),
        }
    }
}

fn take_player_turn(turn: Res<Turn<Space>>, chart: Res<Chart>, mut helm: ResMut<Helm>) {
    *helm = Helm { side: Side::Player, ship: chart.player, action: Some(turn.action) };
}
