//! Keys, clicks and pads become moves. A move that is certain death takes a second press.

use bevy::prelude::*;

use super::aids::Aids;
use crate::{
    meadow::{
        board::Direction,
        rules::Fate,
        solve::Risk,
        view::{BoardArea, BoardCamera, Draw, FollowPointer, Grid, STEERING, ShownBoard, is_steered, point},
    },
    session::{AskForHint, Log},
    ui::{Controls, Menu, Sound, reset},
};

pub(super) fn plugin(app: &mut App) {
    let forget_warning = reset::<Warned>.run_if(resource_exists_and_changed::<ShownBoard>);
    app.init_resource::<Warned>()
        .add_observer(click_to_move.run_if(is_steered.and_then(in_state(Menu::None))))
        .add_observer(steer)
        .add_observer(keep_going)
        // The warning would hide the hint.
        .add_observer(|_: On<AskForHint>, mut warned: ResMut<Warned>| warned.0 = None)
        .add_systems(Update, forget_warning.before(FollowPointer).in_set(Draw::Frame));
}

/// A held key stops this many squares short of any predator's reach.
const CLEARANCE: u32 = 2;

/// The player wants to fly this way.
#[derive(Event, Clone)]
struct Steer(Direction);

/// The player means it. Whichever game the board belongs to makes the move.
#[derive(Event, Clone)]
pub struct TakeOff(pub Direction);

/// The key for this way is still down.
#[derive(Event, Clone)]
struct KeepGoing(Direction);

/// Adds the four directions to a screen's controls.
pub fn steering(controls: Controls) -> Controls {
    let add = |controls: Controls, (intent, way)| controls.on(intent, Steer(way)).on_repeat(intent, KeepGoing(way));
    STEERING.into_iter().fold(controls, add)
}

/// The fatal move that has had its first press.
#[derive(Resource, Default, PartialEq)]
pub struct Warned(pub Option<Direction>);

/// The move that a click on `target` asks for: toward it, or a bump if it is Mosca herself.
///
/// With gear in hand, it is the move that lands on that square.
pub fn aim(shown: &ShownBoard, target: Vec2) -> Option<Direction> {
    let ShownBoard { board, position, .. } = shown;
    if position.kit.in_hand.is_some() {
        let flights = Direction::ALL.map(|way| (way, position.flight(board, way)));
        let aimed = flights.into_iter().find(|(_, flight)| !flight.bumped && point(flight.to) == target.round());
        return aimed.map(|(way, _)| way);
    }
    let offset = target - point(position.fly);
    if offset.abs().max_element() < 0.5 {
        return shown.way_to_wait();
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
    shown: Res<ShownBoard>,
    mut commands: Commands,
) {
    let target = camera.under(click.pointer_location.position, &ui_scale).filter(|_| areas.contains(click.entity));
    let way = target.filter(|_| click.button == PointerButton::Primary).and_then(|target| aim(&shown, target));
    if let Some(way) = way {
        commands.trigger(Steer(way));
    }
}

fn steer(
    steer: On<Steer>,
    mut commands: Commands,
    shown: Res<ShownBoard>,
    aids: Res<Aids>,
    log: Option<Res<Log>>,
    mut warned: ResMut<Warned>,
) {
    let way = steer.0;
    let is_guarded = aids.guard && log.is_none() && shown.position.fate == Fate::Flying && shown.is_offered(way);
    if is_guarded && warned.0 != Some(way) && Risk::of(&shown.board, &shown.position, way).is_certain() {
        warned.0 = Some(way);
        commands.trigger(Sound("sound/warn"));
    } else {
        commands.trigger(TakeOff(way));
    }
}

/// Holding a key is for crossing a large board, and it stops well short of trouble.
fn keep_going(held: On<KeepGoing>, mut commands: Commands, shown: Res<ShownBoard>, grid: Single<&Grid>) {
    let position = &shown.position;
    let flight = position.flight(&shown.board, held.0);
    let is_clear = position
        .predators
        .iter()
        .all(|predator| predator.at.distance(flight.to) > predator.kind.habits().reach.max(1) + CLEARANCE);
    let is_plain_sailing = !flight.bumped && !flight.pushes(position.ground(&shown.board)) && is_clear;
    // A flytrap or a chameleon needs no predator near her.
    let is_safe = || shown.board.is_plain() || Risk::of(&shown.board, position, held.0).is_none();
    if position.fate == Fate::Flying && grid.follows && is_plain_sailing && is_safe() {
        commands.trigger(Steer(held.0));
    }
}
