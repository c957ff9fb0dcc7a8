//! Moving from planet to planet.

use bevy::ecs::prelude::*;

use super::{Action, Chart, Deed, Helm, Refusal, Space, Spaceship};
use crate::playthrough::Turn;

impl Action {
    /// Where this takes a ship that is at `from`, among this many planets. `None` if it is no flight.
    pub fn destination(self, from: usize, planets: usize, is_expedition: bool) -> Option<Result<usize, Refusal>> {
        let to = match self {
            Self::MoveIn => from.checked_sub(1).ok_or(Refusal::Innermost),
            Self::MoveOut => Ok(from + 1),
            Self::MoveTo(target) if target == from => Err(Refusal::AlreadyThere),
            Self::MoveTo(target) if is_expedition => Ok(target.clamp(from.saturating_sub(1), from + 1)),
            Self::MoveTo(target) => Ok(target),
            Self::Search | Self::Repair => return None,
        };
        Some(to.and_then(|to| if to < planets { Ok(to) } else { Err(Refusal::Outermost) }))
    }
}

pub(super) fn fly(helm: Res<Helm>, chart: Res<Chart>, mut ships: Query<&mut Spaceship>, mut turn: ResMut<Turn<Space>>) {
    let Some((action, mut ship)) = helm.action.zip(ships.get_mut(helm.ship).ok()) else { return };
    match action.destination(ship.planet, chart.planets.len(), chart.expedition.is_some()) {
        Some(Ok(to)) => {
            ship.planet = to;
            turn.tell((helm.side, Deed::Moved(to)));
        }
        Some(Err(refusal)) => helm.balk(&mut turn, refusal),
        None => {}
    }
}
