//! Keys and clicks become orders.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::Activate,
};

use super::{
    floor::{Floor, Lying},
    room::draw_room,
    shown::{ActionButton, DrawCave, Explore, MapRoom, ShownCave, Swap},
    swap::{Offer, key_of},
};
use crate::{
    cave::{
        file::Way,
        rules::{Action, Pocket},
    },
    input::Intent,
    ui::{Controls, refuse},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_action)
        .add_observer(walk)
        .add_observer(walk_to)
        .add_observer(empty_pocket)
        .add_observer(keep_exit_shut)
        .add_observer(grab_or_drop)
        .add_systems(Update, focus_on_arrival.after(draw_room).in_set(DrawCave));
}

fn take_action(press: On<Activate>, controls: Query<&ActionButton>, mut commands: Commands) {
    match controls.get(press.entity) {
        Ok(&ActionButton(Action::Drop(pocket))) => commands.trigger(EmptyPocket(pocket)),
        Ok(&ActionButton(action)) => commands.trigger(Explore(action)),
        Err(_) => {}
    }
}

/// The player has chosen this pocket, by its key or by its picture.
#[derive(Event, Clone)]
struct EmptyPocket(Pocket);

/// Drops what the pocket holds, and takes in its place any treasure that is on offer for it.
fn empty_pocket(chosen: On<EmptyPocket>, mut commands: Commands, shown: Res<ShownCave>, offer: Res<Offer>) {
    let drop = Action::Drop(chosen.0);
    match offer.for_pocket(chosen.0, &shown) {
        Some(treasure) => commands.trigger(Swap([drop, Action::Grab(treasure)])),
        None => commands.trigger(Explore(drop)),
    }
}

/// The player wants to grab or drop something, but has picked neither a treasure nor a pocket.
#[derive(Event, Clone)]
struct GrabOrDrop;

/// The key that grabs and drops would otherwise press an exit, as it does any button with focus.
fn keep_exit_shut(added: On<Add, ActionButton>, buttons: Query<&ActionButton>, mut commands: Commands) {
    if let Ok(ActionButton(Action::Go(_))) = buttons.get(added.entity) {
        commands.entity(added.entity).insert(Controls::default().on(Intent::Act, GrabOrDrop));
    }
}

/// Grabs the first treasure on show. On a bare floor it empties a pocket, the right before the left.
fn grab_or_drop(
    _: On<GrabOrDrop>,
    mut commands: Commands,
    shown: Res<ShownCave>,
    floor: Res<Floor>,
    lying: Query<(&ActionButton, &Lying)>,
) {
    let is_right_full = shown.position.explorer.pockets.get(Pocket::Right).is_some();
    let drop = Action::Drop(if is_right_full { Pocket::Right } else { Pocket::Left });
    let grab = floor.first(lying.iter().map(|(button, &lying)| (button.0, lying)));
    commands.trigger(Explore(grab.unwrap_or(drop)));
}

/// The player wants to go this way, or to climb if the room has no such exit.
#[derive(Event, Clone)]
struct Walk {
    level: Way,
    steep: Option<Way>,
}

/// Adds the two pockets and the four directions to a screen's controls.
pub fn exploring(controls: Controls) -> Controls {
    controls
        .on(key_of(Pocket::Left), EmptyPocket(Pocket::Left))
        .on(key_of(Pocket::Right), EmptyPocket(Pocket::Right))
        .on(Intent::Up, Walk { level: Way::North, steep: Some(Way::Up) })
        .on(Intent::Down, Walk { level: Way::South, steep: Some(Way::Down) })
        .on(Intent::Left, Walk { level: Way::West, steep: None })
        .on(Intent::Right, Walk { level: Way::East, steep: None })
}

fn walk(walk: On<Walk>, mut commands: Commands, shown: Res<ShownCave>) {
    let room = &shown.cave.rooms[shown.position.explorer.room];
    let climb = walk.steep.filter(|&steep| room.exit(walk.level).is_none() && room.exit(steep).is_some());
    commands.trigger(Explore(Action::Go(climb.unwrap_or(walk.level))));
}

/// A click on the map takes a shortest way that is open and safe, through rooms that have been explored.
fn walk_to(click: On<Pointer<Press>>, mut commands: Commands, rooms: Query<&MapRoom>, shown: If<Res<ShownCave>>) {
    let (Ok(goal), ShownCave { cave, position, .. }) = (rooms.get(click.entity), &**shown) else { return };
    let (mut ways, mut reached) = (vec![(position.explorer.room, Vec::new())], 0);
    while let Some((room, way)) = ways.get(reached).cloned() {
        if room == goal.0 {
            return way.into_iter().for_each(|step| commands.trigger(Explore(Action::Go(step))));
        }
        let exits = cave.rooms[room].exits.iter().filter(|_| position.rooms[room].explored);
        for exit in exits.filter(|exit| position.arrangement(cave).is_passable(exit)) {
            if ways.iter().all(|known| known.0 != exit.to) {
                ways.push((exit.to, [&way[..], &[exit.way]].concat()));
            }
        }
        reached += 1;
    }
    refuse(&mut commands, say!(cave_no_safe_way));
}

/// In a new room focus goes to its first treasure, or else an exit.
fn focus_on_arrival(
    shown: Res<ShownCave>,
    drawn: Query<(Entity, &ActionButton), Added<ActionButton>>,
    mut focus: ResMut<InputFocus>,
    mut last_room: Local<Option<usize>>,
) {
    let rank = |(entity, control): (Entity, &ActionButton)| match control.0 {
        Action::Grab(treasure) => Some(((0, treasure), entity)),
        Action::Go(way) => Some(((1, way as usize), entity)),
        Action::Drop(_) => None,
    };
    last_room.take_if(|_| shown.is_added());
    let room = shown.position.explorer.room;
    if let Some((_, first)) = drawn.iter().filter_map(rank).min()
        && last_room.replace(room) != Some(room)
    {
        focus.set(first, FocusCause::Navigated);
    }
}
