//! Wakes the game as each day begins.

use bevy::prelude::*;

use super::{
    Background,
    clock::{Clock, until_tomorrow},
    wake::Waker,
    work::Call,
};

#[derive(Resource)]
struct MidnightAlarm {
    _thread: Background,
}

pub(super) fn wake_at_midnight(mut commands: Commands, clock: Res<Clock>, waker: Res<Waker>) {
    let (now, waker) = (clock.0, waker.clone());
    let thread = Background::start(move |call| {
        if matches!(call, Call::Timeout) {
            waker.wake();
        }
        until_tomorrow(&now())
    });
    // The first call sets the alarm.
    thread.ask();
    commands.insert_resource(MidnightAlarm { _thread: thread });
}
