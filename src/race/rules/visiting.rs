//! The visit that is under way, and what its end brings.

use bevy::ecs::prelude::*;

use super::{
    Race, RaceEntities,
    day::Calendar,
    position::{Hearts, Mosca, Ship, SiteState},
    turn::Happening,
    visit::{Departure, Scene, Visit},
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

pub(super) fn take_artifact(visiting: Res<Visiting>, mut ship: Single<&mut Ship, With<Mosca>>) {
    ship.artifacts += u8::from(visiting.departure() == Some(Departure::Home));
}

pub(super) fn lose_heart(visiting: Res<Visiting>, mut hearts: Single<&mut Hearts>) {
    hearts.0 -= u8::from(matches!(visiting.departure(), Some(Departure::Eaten | Departure::Grue)));
}

/// A board stays until it is won. A cave goes, however its visit ends.
pub(super) fn close_site(visiting: Res<Visiting>, entities: Res<RaceEntities>, mut sites: Query<&mut SiteState>) {
    let is_done = |visit: &&Visit| visit.scene() == Scene::Cave || visit.departure == Some(Departure::Home);
    if let Some(visit) = visiting.visit.as_ref().filter(is_done)
        && let Ok(mut site) = sites.get_mut(entities.sites[visit.site])
    {
        site.is_open = false;
    }
}
