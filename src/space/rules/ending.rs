//! Who has won.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Chart, Side, Spaceship};

/// This many artifacts win the game.
pub const ARTIFACTS_TO_WIN: u8 = 5;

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
    use Ending::*;
    use Side::*;
    let entity = |side| if side == Player { Some(chart.player) } else { chart.enemy };
    let holds = |&ending: &Ending| {
        let (Destroyed(side) | Found(side)) = ending;
        entity(side).and_then(|entity| ships.get(entity).ok()).is_some_and(|ship| match ending {
            Destroyed(_) => ship.health <= 0.0,
            Found(_) => ship.artifacts >= ARTIFACTS_TO_WIN,
        })
    };
    ended.0 = [Destroyed(Player), Found(Player), Destroyed(Enemy), Found(Enemy)].into_iter().find(holds);
    if let Some(mut winner) = ended.0.and_then(|ending| ships.get_mut(entity(ending.winner())?).ok()) {
        winner.wins = winner.wins.saturating_add(1);
    }
}
