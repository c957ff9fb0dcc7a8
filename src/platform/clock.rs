//! The date, the time, and seeds that nobody chose.

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use bevy::prelude::*;
use jiff::{Timestamp, Zoned, civil::Date};

use super::{
    background::{Background, Call},
    wake::Waker,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock(Zoned::now)).insert_resource(Today(today())).add_systems(First, turn_the_day);
}

/// Tells the time where the player is.
#[derive(Resource)]
pub struct Clock(pub fn() -> Zoned);

/// The date where the player is. It changes in the first frame of a new day.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Today(pub Date);

/// Wakes the game as each day begins.
#[derive(Resource)]
struct MidnightAlarm {
    _thread: Background<()>,
}

fn turn_the_day(clock: Res<Clock>, mut today: ResMut<Today>) {
    today.set_if_neq(Today(clock.0().date()));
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
    thread.send(());
    commands.insert_resource(MidnightAlarm { _thread: thread });
}

fn until_tomorrow(now: &Zoned) -> Option<Duration> {
    now.duration_until(&now.tomorrow().ok()?.start_of_day().ok()?).try_into().ok()
}

/// The date where the player is, for a program with no window.
pub fn today() -> Date {
    Zoned::now().date()
}

/// Milliseconds since the start of 1970.
pub fn now_in_milliseconds() -> u64 {
    Timestamp::now().as_millisecond().try_into().unwrap_or(0)
}

/// A seed that nobody chose. It is short, so that a player can copy it by hand.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
