//! The days, and the end of the race.

use bevy::ecs::prelude::*;

use super::{
    Race,
    position::Ending,
    roster::Standings,
    turn::{Action, Happening},
};
use crate::playthrough::Turn;

/// Which day it is, and whether there will be another.
#[derive(Resource)]
pub(super) struct Calendar {
    pub day: u32,
    /// Whether this turn has used the day up. It never outlasts the turn.
    pub is_night: bool,
    pub ending: Option<Ending>,
}

/// A run condition.
pub(super) fn day_is_over(calendar: Res<Calendar>) -> bool {
    calendar.is_night
}

pub(super) fn concede(mut turn: ResMut<Turn<Race>>, mut calendar: ResMut<Calendar>) {
    if turn.action == Action::Concede {
        calendar.ending = Some(Ending::Conceded);
        turn.tell(Happening::Ended(Ending::Conceded));
    }
}

/// Ends the race if either ship has won it, or Mosca has no heart left.
pub(super) fn judge(mut turn: ResMut<Turn<Race>>, mut calendar: ResMut<Calendar>, standings: Standings) {
    if let Some(ending) = standings.now().ending().filter(|_| calendar.ending.is_none()) {
        calendar.ending = Some(ending);
        turn.tell(Happening::Ended(ending));
    }
}

/// A run condition.
pub(super) fn race_goes_on(calendar: Res<Calendar>) -> bool {
    calendar.ending.is_none()
}

pub(super) fn dawn(mut calendar: ResMut<Calendar>) {
    calendar.is_night = false;
    calendar.day += u32::from(calendar.ending.is_none());
}
