//! What the end of a visit brings, and the choice of a reward.

use bevy::ecs::prelude::*;

use super::{
    Race,
    position::{ARTIFACTS_TO_OPEN, Prize, Standing},
    roster::{Hearts, Standings, Winnings},
    turn::{Action, Happening, Refusal},
    visit::Departure,
    visiting::Visiting,
};
use crate::{
    playthrough::Turn,
    race::{
        build::{Build, MOST_HEARTS, Reward},
        course::{Layout, Pay},
    },
};

impl Standing {
    /// The standing once a visit to a site has ended, and before the night.
    pub fn after_visit(mut self, layout: &Layout, site: usize, departure: Departure) -> Self {
        let (pay, is_home) = (&layout.sites[site].pay, departure == Departure::Home);
        match pay {
            Pay::Artifact => self.mosca.artifacts += u8::from(is_home),
            Pay::Rewards(..) => self.prize = is_home.then_some(Prize { site, taken: None }),
            Pay::Showdown if is_home => self.showdown.won += 1,
            Pay::Showdown => self.showdown.lost += 1,
            Pay::Haul => {}
        }
        self.showdown.is_begun = *pay == Pay::Showdown;
        self.hearts -=
            u8::from(matches!(departure, Departure::Eaten | Departure::Grue) || self.showdown.is_begun && !is_home);
        // A board of the map stays until it is won. Any other site goes, however its visit ends.
        if is_home || matches!(pay, Pay::Haul | Pay::Showdown) {
            self.open = self.open.without(site);
        }
        self
    }

    /// The offers that are still to be had, each with its place.
    pub fn offers(&self, layout: &Layout) -> Vec<(usize, Reward)> {
        let Some(Prize { site, taken }) = self.prize else { return Vec::new() };
        layout.sites[site].offers().into_iter().enumerate().filter(|&(place, _)| taken != Some(place)).collect()
    }

    /// Each way to take an offer, with the standing that it makes.
    pub fn takings(&self, layout: &Layout) -> Vec<(Action, Self)> {
        let offers =
            self.offers(layout).into_iter().filter(|&(_, offer)| offer != Reward::Heart || self.hearts < MOST_HEARTS);
        let ways = |(place, offer)| {
            let ways = self.build().ways_to_take(offer, layout.weight_limit).into_iter();
            ways.map(move |(instead_of, build)| {
                (Action::Take(place, instead_of), self.after_taking(layout, place, build))
            })
        };
        offers.flat_map(ways).collect()
    }

    /// The standing once she has taken the offer with this place, which makes this build.
    fn after_taking(self, layout: &Layout, place: usize, Build { kit, charms }: Build) -> Self {
        let hearts = self.hearts + u8::from(self.offers(layout).contains(&(place, Reward::Heart)));
        let has_another =
            |prize: &Prize| prize.taken.is_none() && matches!(layout.sites[prize.site].pay, Pay::Rewards(2.., _));
        let prize = self.prize.filter(has_another).map(|prize| Prize { taken: Some(place), ..prize });
        Self { kit, charms, hearts, prize, ..self }
    }
}

pub(super) fn pay_for_visit(
    mut commands: Commands,
    mut turn: ResMut<Turn<Race>>,
    visiting: Res<Visiting>,
    standings: Standings,
) {
    let Some((site, departure)) = visiting.visit.as_ref().and_then(|visit| Some((visit.site, visit.departure?))) else {
        return;
    };
    let (course, before) = (&standings.entities.course, standings.now());
    let after = before.after_visit(course, site, departure);
    commands.entity(standings.entities.mosca).insert((after.mosca, Hearts(after.hearts), Winnings(after.prize)));
    commands.insert_resource(after.showdown);
    if !after.open.has(site) {
        standings.change_site(&mut commands, site, |state| state.is_open = false);
    }
    if course.vault.is_some() && !before.is_vault_open() && after.mosca.artifacts == ARTIFACTS_TO_OPEN {
        turn.tell(Happening::VaultOpened);
    }
}

pub(super) fn take_reward(mut commands: Commands, mut turn: ResMut<Turn<Race>>, standings: Standings) {
    let Action::Take(place, instead_of) = turn.action else { return };
    let (course, before) = (&standings.entities.course, standings.now());
    let Some((_, offer)) = before.offers(course).into_iter().find(|offer| offer.0 == place) else {
        return turn.refuse(Refusal::NoOffer);
    };
    let takings = before.takings(course);
    let Some(&(_, after)) = takings.iter().find(|taking| taking.0 == Action::Take(place, instead_of)) else {
        let has_a_way = takings.iter().any(|taking| matches!(taking.0, Action::Take(own, _) if own == place));
        return turn.refuse(if has_a_way { Refusal::InsteadOfWhat(place) } else { Refusal::NoRoom(offer) });
    };
    commands.entity(standings.entities.mosca).insert((
        after.kit,
        after.charms,
        Hearts(after.hearts),
        Winnings(after.prize),
    ));
    turn.tell(Happening::Took(offer));
    before.build().beyond(after.build()).into_iter().for_each(|item| turn.tell(Happening::GaveUp(item)));
}

pub(super) fn leave_reward(mut turn: ResMut<Turn<Race>>, mut winnings: Single<&mut Winnings>) {
    if turn.action == Action::Leave && winnings.0.take().is_some() {
        turn.tell(Happening::Passed);
    }
}
