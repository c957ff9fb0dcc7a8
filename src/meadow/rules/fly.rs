//! Mosca's systems: her move, the wind, webs, crumbs and home.

use bevy::ecs::prelude::*;

use super::{
    At, Happening, Meadow,
    current::CurrentGround,
    flight::{Flight, Move},
    gear::{Gear, Kit},
    ground::take_crumb_from,
    position::Fate,
};
use crate::{meadow::board::Square, playthrough::Turn};

/// This turn's move, with any gear that it uses.
#[derive(Resource)]
pub(super) struct Chosen(pub Move);

/// Mosca.
#[derive(Component)]
pub(super) struct Fly {
    /// This turn's, as far as it has gone.
    pub flight: Flight,
}

impl Fly {
    pub fn before_takeoff(at: Square) -> Self {
        Self { flight: Flight::before_takeoff(at) }
    }
}

/// Whether a web holds Mosca this turn.
#[derive(Resource, Default)]
pub(super) struct Stuck(pub bool);

pub(super) fn move_fly(
    mut turn: ResMut<Turn<Meadow>>,
    mut ground: ResMut<CurrentGround>,
    chosen: Res<Chosen>,
    mosca: Single<(&mut Fly, &mut At)>,
) {
    let (mut fly, mut at) = mosca.into_inner();
    let direction = turn.action;
    *fly = Fly::before_takeoff(at.0);
    fly.flight.take_off(ground.view(), chosen.0);
    let flight = fly.flight;
    at.0 = flight.to;
    ground.place_fly(at.0);
    turn.tell(if flight.bumped { Happening::Bumped(direction) } else { Happening::Flew(direction, flight.to) });
}

pub(super) fn blow_fly(
    mut turn: ResMut<Turn<Meadow>>,
    mut ground: ResMut<CurrentGround>,
    chosen: Res<Chosen>,
    mosca: Single<(&mut Fly, &mut At)>,
) {
    let (mut fly, mut at) = mosca.into_inner();
    fly.flight.drift(ground.view(), chosen.0, |happening| turn.tell(happening));
    at.0 = fly.flight.to;
    ground.place_fly(at.0);
}

pub(super) fn stick_in_web(
    mut turn: ResMut<Turn<Meadow>>,
    mut stuck: ResMut<Stuck>,
    ground: Res<CurrentGround>,
    chosen: Res<Chosen>,
    mosca: Single<(&mut Fly, &Kit)>,
) {
    let (mut fly, kit) = mosca.into_inner();
    fly.flight.touch_web(ground.view());
    stuck.0 = fly.flight.stuck && !kit.slips_webs(chosen.0);
    if fly.flight.stuck && kit.has(Gear::Oil) {
        turn.tell(Happening::Slipped);
    }
}

pub(super) fn take_crumb(
    mut turn: ResMut<Turn<Meadow>>,
    mut ground: ResMut<CurrentGround>,
    at: Single<&At, With<Fly>>,
) {
    if take_crumb_from(&mut ground.crumbs, at.0) {
        turn.tell(Happening::TookCrumb(at.0));
    }
}

pub(super) fn reach_home(
    mut turn: ResMut<Turn<Meadow>>,
    mut fate: ResMut<Fate>,
    ground: Res<CurrentGround>,
    at: Single<&At, With<Fly>>,
) {
    if ground.view().wins_on(at.0) {
        *fate = Fate::Home;
        turn.tell(Happening::GotHome);
    }
}

pub(super) fn struggle_in_web(mut turn: ResMut<Turn<Meadow>>) {
    turn.tell(Happening::Stuck);
}
