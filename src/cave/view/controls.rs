//! Keys and clicks become orders.

use bevy::input_focus::{FocusCause, InputFocus};

use super::room::draw_room;
use crate::{
    cave::{
        file::Way,
        rules::{Action, Grue},
    },
    kit::prelude::*,
    playthrough::Command,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_spot)
        .add_systems(Update, walk.run_if(in_front(Screen::Cave)).in_set(Frame::Input))
        .add_systems(Update, focus_on_arrival.after(draw_room).run_if(in_state(Screen::Cave)).in_set(Frame::React));
}

/// An exit, a treasure or a pocket: a button for the action that it stands for.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Clickable, Focusable)]
pub struct Spot(pub Action);

fn use_spot(press: On<Activate>, spots: Query<&Spot>, mut orders: MessageWriter<Order<Grue>>) {
    if let Ok(spot) = spots.get(press.entity) {
        orders.write(Order(Command::Act(spot.0)));
    }
}

/// Up and down also climb, in a room with no way north or south.
fn walk(tap: Res<Tap>, session: Res<Session<Grue>>, mut orders: MessageWriter<Order<Grue>>) {
    let room = &session.setup().rooms[session.position().explorer.room];
    let either = |level, steep| if room.exit(level).is_none() && room.exit(steep).is_some() { steep } else { level };
    let way = match tap.fresh() {
        Some(Intent::Up) => either(Way::North, Way::Up),
        Some(Intent::Down) => either(Way::South, Way::Down),
        Some(Intent::Left) => Way::West,
        Some(Intent::Right) => Way::East,
        _ => return,
    };
    orders.write(Order(Command::Act(Action::Go(way))));
}

/// In a new room focus goes to its first treasure, or else an exit, so that Space never drops by surprise.
fn focus_on_arrival(
    session: Res<Session<Grue>>,
    drawn: Query<(Entity, &Spot), Added<Spot>>,
    mut focus: ResMut<InputFocus>,
    mut last_room: Local<Option<usize>>,
) {
    let rank = |(entity, spot): (Entity, &Spot)| match spot.0 {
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
