//! On the map: flying to the next planet, and landing.

use bevy::ecs::prelude::*;

use super::{
    Race, RaceEntities,
    day::Calendar,
    position::{Mosca, Ship, SiteState},
    turn::{Action, Happening, Refusal},
    visit::{BoardVisit, CaveVisit, Place, Scene, Visit},
    visiting::Visiting,
};
use crate::{
    meadow::rules::Kit,
    playthrough::Turn,
    race::course::{Content, PLANETS},
};

pub(super) fn refuse_what_belongs_elsewhere(mut turn: ResMut<Turn<Race>>, visiting: Res<Visiting>) {
    let here = visiting.visit.as_ref().filter(|visit| visit.departure.is_none()).map_or(Scene::Map, Visit::scene);
    if let Some(scene) = turn.action.scene().filter(|&scene| scene != here) {
        turn.refuse(Refusal::Elsewhere(scene));
    }
}

pub(super) fn fly(
    mut turn: ResMut<Turn<Race>>,
    mut visiting: ResMut<Visiting>,
    mut calendar: ResMut<Calendar>,
    mut ship: Single<&mut Ship, With<Mosca>>,
) {
    let next = match turn.action {
        Action::MoveIn => ship.planet.checked_sub(1),
        Action::MoveOut => Some(ship.planet + 1).filter(|&next| next < PLANETS),
        _ => return,
    };
    let Some(next) = next else { return turn.refuse(Refusal::NoPlanet) };
    ship.planet = next;
    *visiting = Visiting::default();
    calendar.is_night = true;
    turn.tell(Happening::Flew(next));
}

pub(super) fn land(
    mut turn: ResMut<Turn<Race>>,
    mut visiting: ResMut<Visiting>,
    entities: Res<RaceEntities>,
    mosca: Single<(&Ship, &Kit), With<Mosca>>,
    mut states: Query<&mut SiteState>,
) {
    let (Action::Land(index), (ship, &kit)) = (turn.action, *mosca) else { return };
    let Some(site) = entities.course.sites.get(index).filter(|site| site.planet == ship.planet) else {
        return turn.refuse(Refusal::NotHere);
    };
    let Some(mut state) = states.get_mut(entities.sites[index]).ok().filter(|state| state.is_open) else {
        return turn.refuse(Refusal::Gone);
    };
    state.visits += 1;
    let place = match &site.content {
        Content::Board(board, entry) => Place::Board(BoardVisit::opening(board, entry.daylight, kit)),
        Content::Cave(cave) => Place::Cave(CaveVisit::opening(cave, kit)),
    };
    *visiting = Visiting::at(Some(Visit { site: index, turns: 0, brought: kit, place, departure: None }));
    turn.tell(Happening::Landed(index));
}

/// A visit that has ended is kept only until the next turn, even one that gives the race up.
pub(super) fn forget_last_visit(turn: Res<Turn<Race>>, mut visiting: ResMut<Visiting>) {
    visiting.visit.take_if(|visit| turn.action == Action::Concede && visit.departure.is_some());
}
