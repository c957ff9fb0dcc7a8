//! The rival's act, which follows each of Mosca's days.

use bevy::ecs::prelude::*;

use super::{
    Race,
    day::Calendar,
    position::{ARTIFACTS_TO_OPEN, GRACE_DAYS, Ship, Standing},
    roster::Standings,
    turn::Happening,
};
use crate::{
    playthrough::{Dice, Turn, fingerprint},
    race::{
        course::{Layout, Pay},
        fleet::RivalKind,
    },
};

/// What the rival does after a day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RivalAct {
    /// It tries for the artifact of this site.
    Search(usize),
    /// It flies to this planet.
    Fly(usize),
    /// It waits at the vault, where she has this many days left to come.
    Wait(u8),
}

impl Standing {
    /// What the rival does next: it takes the artifacts of its planet in order, and then makes for the nearest.
    ///
    /// Of two that are as near, it prefers the one toward Mosca's end. In the showdown it does nothing.
    pub fn rival_act(&self, layout: &Layout) -> Option<RivalAct> {
        if self.showdown.is_begun || self.showdown.days_left.is_some() {
            return self.showdown.days_left.filter(|_| !self.showdown.is_begun).map(RivalAct::Wait);
        }
        let (here, artifacts) =
            (self.rival.planet, self.open.iter().filter(|&site| layout.sites[site].pay == Pay::Artifact));
        let site = artifacts.min_by_key(|&site| layout.distance(here, layout.sites[site].planet))?;
        Some(layout.toward(here, layout.sites[site].planet).map_or(RivalAct::Search(site), RivalAct::Fly))
    }

    /// The standing once that act has come off. A search may not, and then changes nothing.
    pub fn after_rival(mut self, layout: &Layout, act: RivalAct) -> Self {
        match act {
            RivalAct::Fly(planet) => self.rival.planet = planet,
            RivalAct::Search(site) => {
                let is_stripped = |&other: &usize| {
                    layout.lineup.rival == RivalKind::Filch && layout.sites[other].pay != Pay::Artifact
                };
                let gone = layout.sites_on(self.rival.planet).filter(is_stripped).chain([site]);
                self.open = gone.fold(self.open, |open, site| open.without(site));
                self.rival.artifacts += 1;
                if let Some(vault) = layout.vault.filter(|_| self.rival.artifacts == ARTIFACTS_TO_OPEN) {
                    (self.rival.planet, self.showdown.days_left) = (vault, Some(GRACE_DAYS));
                }
            }
            RivalAct::Wait(days @ 2..) => self.showdown.days_left = Some(days - 1),
            RivalAct::Wait(_) => {
                (self.showdown.days_left, self.showdown.is_begun) = (Some(0), true);
                self.showdown.late = layout.distance(self.mosca.planet, self.rival.planet);
                self.mosca = Ship { planet: self.rival.planet, ..self.mosca };
            }
        }
        self
    }
}

pub(super) fn rival_acts(
    mut commands: Commands,
    mut turn: ResMut<Turn<Race>>,
    calendar: Res<Calendar>,
    standings: Standings,
) {
    let (entities, before) = (&standings.entities, standings.now());
    let course = &entities.course;
    // Each night has its own roll, so that everyone who plays a seed meets the same luck.
    let mut dice = Dice::new(fingerprint(&format!("{} rival", course.seed)), calendar.day);
    let act = match before.rival_act(course) {
        None => return,
        Some(RivalAct::Search(site)) if dice.fraction() >= course.rival_chance => {
            return turn.tell(Happening::RivalMissed(site));
        }
        Some(act) => act,
    };
    let after = before.after_rival(course, act);
    commands.entity(entities.rival).insert(after.rival);
    commands.entity(entities.mosca).insert(after.mosca);
    commands.insert_resource(after.showdown);
    for site in before.open.iter().filter(|&site| !after.open.has(site)) {
        standings.change_site(&mut commands, site, |state| state.is_open = false);
    }
    match act {
        RivalAct::Fly(planet) => turn.tell(Happening::RivalFlew(planet)),
        RivalAct::Search(site) => turn.tell(Happening::RivalTook(site)),
        RivalAct::Wait(_) if after.showdown.is_begun => turn.tell(Happening::DrawnIn),
        RivalAct::Wait(_) => {}
    }
    if before.showdown.days_left.is_none() && after.showdown.days_left.is_some() {
        turn.tell(Happening::RivalAtVault);
    }
}
