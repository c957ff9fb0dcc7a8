//! On a board: a move by the meadow's rules, and then home, a bite or dusk.

use bevy::ecs::prelude::*;

use super::{
    Race,
    day::Calendar,
    roster::{RaceEntities, SiteState},
    turn::{Action, Happening, Refusal},
    visit::{BoardVisit, Departure, Place, Visit},
    visiting::Visiting,
};
use crate::{
    meadow::{
        rules::{Fate, Gear, Kit, Move},
        solve::Reach,
    },
    playthrough::{Dice, Nested, Turn, fingerprint},
};

impl BoardVisit {
    /// Why a move cannot be made, if it cannot.
    fn refusal(&self, chosen: Move) -> Option<Refusal> {
        match chosen.gear()? {
            gear if !self.position.kit.has(gear) => Some(Refusal::NotCarried(gear)),
            gear if !gear.is_aimed() => Some(Refusal::NotAimed(gear)),
            gear => (!self.position.moves(&self.board).contains(&chosen)).then_some(Refusal::Barred(gear)),
        }
    }
}

pub(super) fn play_board(
    mut turn: ResMut<Turn<Race>>,
    visiting: ResMut<Visiting>,
    entities: Res<RaceEntities>,
    sites: Query<&SiteState>,
    mut kit: Single<&mut Kit>,
) {
    let Action::Fly(chosen) = turn.action else { return };
    let Visiting { visit: Some(Visit { site, turns, place: Place::Board(here), .. }), meadow, .. } =
        visiting.into_inner()
    else {
        return;
    };
    if let Some(refusal) = here.refusal(chosen) {
        return turn.refuse(refusal);
    }
    // The rolls depend on nothing that she did elsewhere, and a new visit has new ones.
    let visits = sites.get(entities.sites[*site]).map_or(0, |site| site.visits);
    let dice = Dice::new(fingerprint(&format!("{} site {site} visit {visits}", entities.course.seed)), *turns);
    let mut before = here.position.clone();
    before.kit.in_hand = chosen.gear();
    let (rules, _) = meadow.get_or_insert_with(|| (Nested::new(&here.board), Reach::default()));
    let Ok((after, happenings)) = rules.play(before, dice, chosen.direction(), false);

    if entities.course.vault.is_none() {
        **kit = after.kit;
    }
    here.position = after;
    here.daylight -= 1;
    *turns += 1;
    happenings.into_iter().for_each(|happening| turn.tell(Happening::OnBoard(happening)));
}

/// Only a showdown's board can be left, since every way of losing it costs the same.
pub(super) fn yield_board(
    mut turn: ResMut<Turn<Race>>,
    mut visiting: ResMut<Visiting>,
    mut calendar: ResMut<Calendar>,
) {
    if let (Action::Leave, Some(Visit { place: Place::Board(_), departure: None, .. })) = (turn.action, &visiting.visit)
    {
        visiting.depart(Departure::Outflown, &mut calendar, &mut turn);
    }
}

/// Dusk is judged after the predators have moved.
pub(super) fn end_board(
    mut turn: ResMut<Turn<Race>>,
    mut visiting: ResMut<Visiting>,
    mut calendar: ResMut<Calendar>,
    mut kit: Single<&mut Kit>,
) {
    let Action::Fly(_) = turn.action else { return };
    let Visiting { visit: Some(Visit { place: Place::Board(here), .. }), meadow: Some((_, reach)), .. } =
        &mut *visiting
    else {
        return;
    };
    let departure = match here.position.fate {
        Fate::Flying if reach.turns(&here.board, &here.position) <= here.daylight => return,
        Fate::Flying => Departure::Dusk,
        Fate::Home => Departure::Home,
        Fate::Outflown => Departure::Outflown,
        Fate::Eaten(_) | Fate::Snapped if kit.has(Gear::Thimble) => {
            **kit = kit.without(Gear::Thimble);
            Departure::Spared
        }
        Fate::Eaten(_) | Fate::Snapped => Departure::Eaten,
    };
    visiting.depart(departure, &mut calendar, &mut turn);
}
