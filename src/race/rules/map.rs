//! On the map: flying along a lane, and landing.

use bevy::ecs::prelude::*;

use super::{
    Race,
    day::Calendar,
    position::{ARTIFACTS_TO_OPEN, Ship, Showdown, Standing},
    roster::Standings,
    turn::{Action, Happening, Refusal},
    visit::{BoardVisit, CaveVisit, Place, Scene, Visit},
    visiting::Visiting,
};
use crate::{
    playthrough::Turn,
    race::{
        build::Build,
        challenge::Terms,
        course::{Content, Layout, Pay},
    },
};

/// What an artifact is worth in the showdown.
const TURNS_AN_ARTIFACT: i8 = 2;

/// By how many turns she would start ahead, with these artifacts and this many days `late`.
pub fn lead_with(layout: &Layout, hers: u8, theirs: u8, late: u8) -> i8 {
    (hers as i8 - theirs as i8) * TURNS_AN_ARTIFACT - (late + layout.head_start) as i8
}

impl Standing {
    /// Whether either ship has opened the vault.
    pub fn is_vault_open(&self) -> bool {
        self.mosca.artifacts.max(self.rival.artifacts) >= ARTIFACTS_TO_OPEN
    }

    /// Whether a site pays an artifact, and she has all that lie outside the vault.
    pub fn has_no_room_for(&self, layout: &Layout, site: usize) -> bool {
        layout.sites[site].pay == Pay::Artifact && layout.vault.is_some() && self.mosca.artifacts == ARTIFACTS_TO_OPEN
    }

    /// By how many turns she would start ahead of the wasp.
    pub fn lead(&self, layout: &Layout) -> i8 {
        lead_with(layout, self.mosca.artifacts, self.rival.artifacts, self.showdown.late)
    }

    /// What she would bring to a site's board.
    pub fn terms(&self, layout: &Layout, site: usize) -> Terms {
        self.terms_with(layout, site, self.build())
    }

    /// The same, if she had another build.
    pub fn terms_with(&self, layout: &Layout, site: usize, build: Build) -> Terms {
        let duel = (layout.sites[site].pay == Pay::Showdown).then(|| (layout.lineup.rival.temper(), self.lead(layout)));
        Terms { build, duel }
    }

    /// The open boards of her planet and of every deeper one, the nearest first.
    pub fn boards_ahead(&self, layout: &Layout) -> Vec<usize> {
        let (here, planet_of) = (self.mosca.planet, |site: usize| layout.sites[site].planet);
        let is_ahead = |&site: &usize| planet_of(site) == here || layout.depth(planet_of(site)) > layout.depth(here);
        self.open.iter().filter(is_ahead).filter(|&site| layout.sites[site].board().is_some()).collect()
    }

    /// The planet that an action flies her to, or why it cannot. It is `None` if the action is no flight.
    pub fn flight(&self, layout: &Layout, action: Action) -> Option<Result<usize, Refusal>> {
        let (here, mut lanes) = (self.mosca.planet, layout.neighbours(self.mosca.planet));
        let next = match action {
            Action::MoveIn => lanes.find(|&next| next < here),
            Action::MoveOut => lanes.find(|&next| next > here),
            Action::MoveTo(planet) => lanes.find(|&next| next == planet),
            _ => return None,
        };
        Some(if self.showdown.is_begun { Err(Refusal::InShowdown) } else { next.ok_or(Refusal::NoPlanet) })
    }

    /// Why she cannot land on a site, if she cannot.
    pub fn refusal_to_land(&self, layout: &Layout, site: usize) -> Option<Refusal> {
        let mut here = layout.sites_on(self.mosca.planet).filter(|&site| self.open.has(site));
        match layout.sites.get(site).filter(|site| site.planet == self.mosca.planet).map(|site| &site.pay) {
            None => Some(Refusal::NotHere),
            _ if !self.open.has(site) => Some(Refusal::Gone),
            Some(Pay::Showdown) if !self.is_vault_open() => Some(Refusal::VaultShut),
            Some(Pay::Showdown) if here.next() != Some(site) => Some(Refusal::InShowdown),
            Some(_) if self.has_no_room_for(layout, site) => Some(Refusal::HoldFull),
            Some(_) => None,
        }
    }

    /// Every landing and flight that would be a turn. A flight is named by its planet only at a fork.
    pub fn voyages(&self, layout: &Layout) -> Vec<Action> {
        let landings = layout.sites_on(self.mosca.planet).filter(|&site| self.refusal_to_land(layout, site).is_none());
        let lanes = layout.neighbours(self.mosca.planet).filter(|_| !self.showdown.is_begun);
        lanes.map(|next| self.flight_to(layout, next)).chain(landings.map(Action::Land)).collect()
    }

    /// The plainest action that flies her along the lane to a planet.
    pub fn flight_to(&self, layout: &Layout, planet: usize) -> Action {
        let here = self.mosca.planet;
        match layout.neighbours(here).filter(|&next| (next < here) == (planet < here)).count() {
            1 if planet < here => Action::MoveIn,
            1 => Action::MoveOut,
            _ => Action::MoveTo(planet),
        }
    }
}

pub(super) fn refuse_what_belongs_elsewhere(
    mut turn: ResMut<Turn<Race>>,
    visiting: Res<Visiting>,
    standings: Standings,
) {
    let visit = visiting.visit.as_ref().filter(|visit| visit.departure.is_none());
    let here = visit.map_or(standings.now().scene(), Visit::scene);
    let can_be_left = here == Scene::Reward || here == Scene::Board && standings.now().showdown.is_begun;
    if let Some(scene) =
        turn.action.scene().filter(|&scene| scene != here && !(turn.action == Action::Leave && can_be_left))
    {
        turn.refuse(Refusal::Elsewhere(scene));
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut turn: ResMut<Turn<Race>>,
    mut visiting: ResMut<Visiting>,
    mut calendar: ResMut<Calendar>,
    standings: Standings,
) {
    let standing = standings.now();
    match standing.flight(&standings.entities.course, turn.action) {
        None => {}
        Some(Err(refusal)) => turn.refuse(refusal),
        Some(Ok(planet)) => {
            commands.entity(standings.entities.mosca).insert(Ship { planet, ..standing.mosca });
            *visiting = Visiting::default();
            calendar.is_night = true;
            turn.tell(Happening::Flew(planet));
        }
    }
}

pub(super) fn land(
    mut commands: Commands,
    mut turn: ResMut<Turn<Race>>,
    mut visiting: ResMut<Visiting>,
    standings: Standings,
) {
    let Action::Land(site) = turn.action else { return };
    let (course, standing) = (&standings.entities.course, standings.now());
    if let Some(refusal) = standing.refusal_to_land(course, site) {
        return turn.refuse(refusal);
    }
    standings.change_site(&mut commands, site, |state| state.visits += 1);
    commands.insert_resource(Showdown { is_begun: course.sites[site].pay == Pay::Showdown, ..standing.showdown });
    let place = match &course.sites[site].content {
        Content::Board(board) => Place::Board(BoardVisit::opening(board, standing.terms(course, site))),
        Content::Cave(cave) => Place::Cave(CaveVisit::opening(course, cave, standing.build())),
    };
    *visiting = Visiting::at(Some(Visit { site, turns: 0, brought: standing.kit, place, departure: None }));
    turn.tell(Happening::Landed(site));
}

/// A visit that has ended is kept only until the next turn, even one that takes no day.
pub(super) fn forget_last_visit(mut visiting: ResMut<Visiting>, calendar: Res<Calendar>) {
    visiting.visit.take_if(|visit| visit.departure.is_some() && !calendar.is_night);
}
