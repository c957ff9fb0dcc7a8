//! Moving from planet to planet.

use bevy::ecs::{prelude::*, system::SystemParam};

use super::{Action, Chart, Deed, Helm, Refusal, Space, Spaceship};
use crate::playthrough::Turn;

/// The ship at the helm, and all that it needs to fly.
#[derive(SystemParam)]
pub(super) struct Pilot<'w, 's> {
    helm: Res<'w, Helm>,
    chart: Res<'w, Chart>,
    ships: Query<'w, 's, &'static mut Spaceship>,
    turn: ResMut<'w, Turn<Space>>,
}

impl Pilot<'_, '_> {
    /// Flies to the planet that `course` gives for the one that the ship is at.
    fn fly(&mut self, course: impl FnOnce(usize) -> Result<usize, Refusal>) {
        let Ok(mut ship) = self.ships.get_mut(self.helm.ship) else { return };
        let charted = |to| if to < self.chart.planets.len() { Ok(to) } else { Err(Refusal::Outermost) };
        match course(ship.planet).and_then(charted) {
            Ok(to) => {
                ship.planet = to;
                self.turn.tell((self.helm.side, Deed::Moved(to)));
            }
            Err(refusal) => self.helm.balk(&mut self.turn, refusal),
        }
    }
}

pub(super) fn move_in(mut pilot: Pilot) {
    if pilot.helm.action == Some(Action::MoveIn) {
        pilot.fly(|from| from.checked_sub(1).ok_or(Refusal::Innermost));
    }
}

pub(super) fn move_out(mut pilot: Pilot) {
    if pilot.helm.action == Some(Action::MoveOut) {
        pilot.fly(|from| Ok(from + 1));
    }
}

pub(super) fn move_to_planet(mut pilot: Pilot) {
    let Some(Action::MoveTo(target)) = pilot.helm.action else { return };
    let distance_counts = pilot.chart.expedition.is_some();
    pilot.fly(|from| match target {
        _ if target == from => Err(Refusal::AlreadyThere),
        _ if distance_counts => Ok(target.clamp(from.saturating_sub(1), from + 1)),
        _ => Ok(target),
    });
}
