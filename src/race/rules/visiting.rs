//! The visit that is under way.

use bevy::ecs::prelude::*;

use super::{
    Race,
    day::Calendar,
    turn::Happening,
    visit::{Departure, Visit},
};
use crate::{
    cave::rules::Grue,
    meadow::{rules::Meadow, solve::Reach},
    playthrough::{Nested, Turn},
};

/// The visit, and the rules of its game once they have been needed.
#[derive(Resource, Default)]
pub(super) struct Visiting {
    pub visit: Option<Visit>,
    pub meadow: Option<(Nested<Meadow>, Reach)>,
    pub grue: Option<Nested<Grue>>,
}

impl Visiting {
    pub fn at(visit: Option<Visit>) -> Self {
        Self { visit, ..Self::default() }
    }

    /// Ends the visit, and with it the day.
    pub fn depart(&mut self, departure: Departure, calendar: &mut Calendar, turn: &mut Turn<Race>) {
        self.visit.iter_mut().for_each(|visit| visit.departure = Some(departure));
        calendar.is_night = true;
        turn.tell(Happening::Departed(departure));
    }

    fn departure(&self) -> Option<Departure> {
        self.visit.as_ref()?.departure
    }
}

/// A run condition. A day's flight forgets the last visit, and so only a visit's end has both.
pub(super) fn visit_has_just_ended(visiting: Res<Visiting>, calendar: Res<Calendar>) -> bool {
    calendar.is_night && visiting.departure().is_some()
}
