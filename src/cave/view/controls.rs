//! Keys and clicks become orders.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::Activate,
};

use super::{action_button::ActionButton, room::draw_room};
use crate::{
    cave::{
        file::Way,
        rules::{Action, Grue},
    },
    frame::Frame,
    input::Intent,
    session::{Order, Session},
    ui::{Controls, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_action)
        .add_observer(walk)
        .add_systems(Update, focus_on_arrival.after(draw_room).run_if(in_state(Screen::Cave)).in_set(Frame::React));
}

fn take_action(press: On<Activate>, controls: Query<&ActionButton>, mut commands: Commands) {
    if let Ok(control) = controls.get(press.entity) {
        commands.trigger(Order::<Grue>::act(control.0));
    }
}

/// The player wants to go this way, or to climb if the room has no such exit.
#[derive(Event, Clone)]
struct Walk {
    level: Way,
    steep: Option<Way>,
}

/// Adds the four directions to a screen's controls.
pub(super) fn walking(controls: Controls) -> Controls {
    controls
        .on(Intent::Up, Walk { level: Way::North, steep: Some(Way::Up) })
        .on(Intent::Down, Walk { level: Way::South, steep: Some(Way::Down) })
        .on(Intent::Left, Walk { level: Way::West, steep: None })
        .on(Intent::Right, Walk { level: Way::East, steep: None })
}

fn walk(walk: On<Walk>, mut commands: Commands, session: Res<Session<Grue>>) {
    let room = &session.setup().rooms[session.position().explorer.room];
    let climb = walk.steep.filter(|&steep| room.exit(walk.level).is_none() && room.exit(steep).is_some());
    commands.trigger(Order::<Grue>::act(Action::Go(climb.unwrap_or(walk.level))));
}

/// In a new room focus goes to its first treasure, or else an exit, so that Space never drops by surprise.
fn focus_on_arrival(
    session: Res<Session<Grue>>,
    drawn: Query<(Entity, &ActionButton), Added<ActionButton>>,
    mut focus: ResMut<InputFocus>,
    mut last_room: Local<Option<usize>>,
) {
    let rank = |(entity, control): (Entity, &ActionButton)| match control.0 {
        Action::Grab(treasure) => Some(((0, treasure), entity)),
        Action::Go(way) => Some(((1, way as usize), entity)),
        Action::Drop(_) => None,
    };
    last_room.take_if(|_| session.is_added());
    let room = session.position().explorer.room;
    if let Some((_, first)) = drawn.iter().filter_map(rank).min()
        && last_room.replace(room) != Some(room)
    {
        focus.set(first, FocusCause::Navigated);
    }
}
