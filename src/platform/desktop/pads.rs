//! Wakes the game for a pad.

use std::time::Duration;

use bevy::prelude::*;

use crate::platform::wake::Waker;

/// A stick within this much of its middle is only trembling.
const TREMBLE: f32 = 0.35;
/// Bevy has heard of a pad's event at most this long after the listener has.
const PAD_LAG: Duration = Duration::from_millis(50);

/// Listens to pads on a thread of its own, since Bevy does not while it sleeps.
pub(super) fn wake_on_pad_input(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        let mut follow_up = None;
        loop {
            match pads.next_event_blocking(follow_up).map(|event| event.event) {
                Some(gilrs::EventType::AxisChanged(_, tilt, _)) if tilt.abs() < TREMBLE => {}
                Some(_) => {
                    waker.wake();
                    follow_up = Some(PAD_LAG);
                }
                None if follow_up.take().is_some() => waker.wake(),
                // Some backends return at once with nothing.
                None => std::thread::sleep(PAD_LAG),
            }
        }
    });
}
