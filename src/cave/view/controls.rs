//! Keys and clicks become orders.

use crate::{
    cave::{
        file::Way,
        rules::{Action, Grue},
    },
    kit::prelude::*,
    playthrough::Command,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_spot).add_systems(Update, walk.run_if(in_front(Screen::Cave)).in_set(Frame::Input));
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
