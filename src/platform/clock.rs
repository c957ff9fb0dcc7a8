//! The date and the time.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use jiff::{Timestamp, Zoned, civil::Date};

use super::{Background, machine::local_time, wake::Waker, work::Call};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock(local_time)).insert_resource(Today(today())).add_systems(First, turn_the_day);
}

/// Tells the time where the player is.
#[derive(Resource)]
pub struct Clock(pub fn() -> Zoned);

/// The date where the player is. It changes in the first frame of a new day.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Today(pub Date);

fn turn_the_day(clock: Res<Clock>, mut today: ResMut<Today>) {
    today.set_if_neq(Today(clock.0().date()));
}

/// The time until the next day begins.
fn until_tomorrow(now: &Zoned) -> Option<Duration> {
    now.duration_until(&now.tomorrow().ok()?.start_of_day().ok()?).try_into().ok()
}

/// The date where the player is, for a program with no window.
pub fn today() -> Date {
    local_time().date()
}

/// Milliseconds since the start of 1970.
pub fn now_in_milliseconds() -> u64 {
    Timestamp::now().as_millisecond().try_into().unwrap_or(0)
}

/// Something to ask whether this `span` has gone by since now.
pub fn deadline(span: Duration) -> impl Fn() -> bool {
    let began = Instant::now();
    move || began.elapsed() > span
}

#[derive(Resource)]
struct MidnightAlarm {
    _thread: Background,
}

/// Wakes the game as each day begins.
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
