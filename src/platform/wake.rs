//! The window sleeps between frames. These are the things that wake it, other than the player's keys and mouse.

use std::time::Duration;

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let waker = Waker(app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(waker.clone()).add_systems(Render, wake_for_pipelines.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep }).insert_resource(waker);
}

/// A stick within this much of its middle is only trembling.
const TREMBLE: f32 = 0.35;
/// Bevy has heard of a pad's event at most this long after the listener has.
const PAD_LAG: Duration = Duration::from_millis(50);

/// Lets another thread ask for a frame.
#[derive(Resource, Clone, Default)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    /// Wakes the game if it is asleep.
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

/// Whatever needs a pipeline that is still compiling is left out of the frame, so another must follow.
fn wake_for_pipelines(pipelines: Res<PipelineCache>, waker: Res<Waker>, mut was_waiting: Local<bool>) {
    let is_waiting = pipelines.waiting_pipelines().next().is_some();
    if is_waiting || *was_waiting {
        waker.wake();
    }
    *was_waiting = is_waiting;
}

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
