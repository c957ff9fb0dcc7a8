//! Keys, clicks and pads become moves. A move that is certain death takes a second press.

use bevy::prelude::*;

use super::{
    aids::Aids,
    camera::{BoardArea, BoardCamera, Grid},
    directions::{STEERING, point},
    shown::Draw,
};
use crate::{
    meadow::{board::Direction, rules::Meadow, solve::Risk},
    playthrough::{Playthrough, Status},
    session::{Log, Order, Session, moved},
    ui::{Controls, Screen, Sound, in_front},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Warned>()
        .add_observer(click_to_move.run_if(in_front(Screen::Meadow)))
        .add_observer(steer)
        .add_observer(keep_going)
        .add_systems(Update, forget_warning.run_if(moved::<Meadow>).in_set(Draw::Compose));
}

/// A held key stops this many squares short of any predator's reach.
const CLEARANCE: u32 = 2;

/// The player wants to fly this way.
#[derive(Event, Clone)]
struct Steer(Direction);

/// The key for this way is still down.
#[derive(Event, Clone)]
struct KeepGoing(Direction);

/// Adds the four directions to a screen's controls.
pub(super) fn steering(controls: Controls) -> Controls {
    let add = |controls: Controls, (intent, way)| controls.on(intent, Steer(way)).on_repeat(intent, KeepGoing(way));
    STEERING.into_iter().fold(controls, add)
}

/// The fatal move that has had its first press.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Warned(pub Option<Direction>);

/// The move that a click on `target` asks for: toward it, or a bump if it is Mosca herself.
pub(super) fn aim(play: &Playthrough<Meadow>, target: Vec2) -> Option<Direction> {
    let fly = play.position().fly;
    let offset = target - point(fly);
    if offset.abs().max_element() < 0.5 {
        return Direction::ALL.into_iter().find(|&way| play.position().flight(play.setup(), way).bumped);
    }
    Some(match (offset.x.abs() > offset.y.abs(), offset.x < 0.0, offset.y < 0.0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    })
}

fn click_to_move(
    click: On<Pointer<Press>>,
    areas: Query<(), With<BoardArea>>,
    camera: Single<&BoardCamera>,
    ui_scale: Res<UiScale>,
    session: Res<Session<Meadow>>,
    mut commands: Commands,
) {
    let target = camera.under(click.pointer_location.position, &ui_scale).filter(|_| areas.contains(click.entity));
    let way = target.filter(|_| click.button == PointerButton::Primary).and_then(|target| aim(&session, target));
    if let Some(way) = way {
        commands.trigger(Steer(way));
    }
}

fn steer(
    steer: On<Steer>,
    mut commands: Commands,
    session: Res<Session<Meadow>>,
    aids: Res<Aids>,
    log: Option<Res<Log>>,
    mut warned: ResMut<Warned>,
) {
    let way = steer.0;
    let is_guarded = aids.guard && log.is_none() && session.status() == Status::Playing;
    if is_guarded && warned.0 != Some(way) && Risk::of(session.setup(), session.position(), way).is_certain() {
        warned.0 = Some(way);
        commands.trigger(Sound("sound/warn"));
    } else {
        commands.trigger(Order::<Meadow>::act(way));
    }
}

/// Holding a key is for crossing a large board, and it stops well short of trouble.
fn keep_going(held: On<KeepGoing>, mut commands: Commands, session: Res<Session<Meadow>>, grid: Single<&Grid>) {
    let position = session.position();
    let flight = position.flight(session.setup(), held.0);
    let is_clear = position
        .predators
        .iter()
        .all(|predator| predator.at.distance(flight.to) > predator.kind.habits().reach.max(1) + CLEARANCE);
    let is_plain_sailing = !flight.bumped && !flight.pushes(position.ground(session.setup())) && is_clear;
    // A flytrap or a chameleon needs no predator near her.
    let is_safe = || session.setup().is_plain() || Risk::of(session.setup(), position, held.0).is_none();
    if session.status() == Status::Playing && grid.follows && is_plain_sailing && is_safe() {
        commands.trigger(Steer(held.0));
    }
}

fn forget_warning(mut warned: ResMut<Warned>) {
    warned.set_if_neq(Warned(None));
}
