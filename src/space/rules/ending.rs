//! Who has won.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ARTIFACTS_TO_WIN, Chart, Side, Spaceship};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// This side's ship was destroyed.
    Destroyed(Side),
    /// This side found enough artifacts.
    Found(Side),
}

impl Ending {
    /// How the game ends, if it does, with each side's ship as `ship` gives it.
    pub(super) fn of<'a>(ship: impl Fn(Side) -> Option<&'a Spaceship>) -> Option<Self> {
        [Side::Player, Side::Enemy].into_iter().find_map(|side| match ship(side)? {
            ship if ship.health <= 0.0 => Some(Self::Destroyed(side)),
            ship => (ship.artifacts >= ARTIFACTS_TO_WIN).then_some(Self::Found(side)),
        })
    }

    /// The side that won. In a solo game the enemy's win goes to nobody.
    pub fn winner(self) -> Side {
        match self {
            Self::Found(side) => side,
            Self::Destroyed(Side::Player) => Side::Enemy,
            Self::Destroyed(Side::Enemy) => Side::Player,
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Ended(pub Option<Ending>);

pub(super) fn end_game(chart: Res<Chart>, mut ships: Query<&mut Spaceship>, mut ended: ResMut<Ended>) {
    let entity = |side| if side == Side::Player { Some(chart.player) } else { chart.enemy };
    ended.0 = Ending::of(|side| ships.get(entity(side)?).ok());
    if let Some(mut winner) = ended.0.and_then(|ending| ships.get_mut(entity(ending.winner())?).ok()) {
        winner.wins = winner.wins.saturating_add(1);
    }
}
