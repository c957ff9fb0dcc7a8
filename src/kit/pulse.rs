//! Decides when frames are drawn, so that a game left alone costs nothing.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use super::{scene::Screen, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        // The first frame after a sleep must not skip a whole animation.
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(50)))
        .insert_resource(Waker { proxy, rung: default() })
        .init_resource::<Pulse>()
        .add_systems(Last, beat);
}

/// Ambient motion settles this long after the player's last input.
const LIVELY_SECONDS: f32 = 10.0;
/// No animation that answers an action takes longer.
const BUSY_SECONDS: f32 = 1.6;

/// The clock of ambient motion, and the reasons to keep drawing.
#[derive(Resource, Default)]
pub struct Pulse {
    clock: f32,
    liveliness: f32,
    /// On the real clock.
    last_input: f32,
    busy_for: f32,
}

impl Pulse {
    /// Keeps frames coming for long enough to finish any animation.
    pub fn stir(&mut self) {
        self.busy_for = BUSY_SECONDS;
    }

    /// Notes that the player did something at `now` on the real clock.
    pub fn rouse(&mut self, now: f32) {
        self.last_input = now;
        self.stir();
    }

    /// A wave from -1 to 1 that dies away as the game settles.
    pub fn wave(&self, period: f32, phase: f32) -> f32 {
        ((self.clock / period + phase) * std::f32::consts::TAU).sin() * self.liveliness
    }

    /// The seconds of ambient motion so far, or `None` once it has settled.
    pub fn clock(&self) -> Option<f32> {
        (self.liveliness > 0.0).then_some(self.clock)
    }
}

/// Lets another thread ask for a frame.
#[derive(Resource, Clone)]
pub struct Waker {
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
    rung: Arc<AtomicBool>,
}

impl Waker {
    /// Wakes the game if it is asleep.
    pub fn wake(&self) {
        self.rung.store(true, Ordering::Relaxed);
        if let Some(proxy) = &self.proxy {
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn beat(
    mut pulse: ResMut<Pulse>,
    (time, real): (Res<Time>, Res<Time<Real>>),
    (settings, screen, waker): (Res<Settings>, Res<State<Screen>>, Res<Waker>),
    window: Single<&Window>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for event in events.read() {
        match event {
            WindowEvent::RequestRedraw(_) | WindowEvent::MouseMotion(_) | WindowEvent::AppLifecycle(_) => {}
            _ => pulse.rouse(real.elapsed_secs()),
        }
    }
    if waker.rung.swap(false, Ordering::Relaxed) || screen.is_changed() || *screen == Screen::Loading {
        pulse.stir();
    }
    let lively = window.focused && !settings.reduced_motion && real.elapsed_secs() - pulse.last_input < LIVELY_SECONDS;
    let delta = time.delta_secs();
    pulse.liveliness = (pulse.liveliness + if lively { 3.0 } else { -3.0 } * delta).clamp(0.0, 1.0);
    pulse.clock += delta * pulse.liveliness.ceil();
    pulse.busy_for -= delta;
    if lively || pulse.liveliness > 0.0 || pulse.busy_for > 0.0 {
        redraw.write(RequestRedraw);
    }
}
