//! The motion that nothing asks for, such as breathing and twinkling. It settles when the player does.
//!
//! Decoration draws its chance from here too.

use bevy::{prelude::*, window::WindowEvent};

use super::animation::Animation;
use crate::{platform::fresh_seed, playthrough::Dice};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ambience>().add_systems(Last, advance);
    app.insert_resource(Jitter(Dice::new(fresh_seed(), 0)));
}

/// Ambient motion settles this long after the player's last input.
const LIVELY_SECONDS: f32 = 10.0;
/// How much liveliness is gained or lost in a second.
const FADE_RATE: f32 = 3.0;

/// The clock of ambient motion.
#[derive(Resource, Default)]
pub struct Ambience {
    clock: f32,
    /// From 0, when all is still, to 1.
    liveliness: f32,
    /// On the real clock.
    last_input: f32,
}

impl Ambience {
    /// Notes that the player has just done something.
    pub(super) fn rouse(&mut self, real: &Time<Real>) {
        self.last_input = real.elapsed_secs();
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

fn advance(
    mut ambience: ResMut<Ambience>,
    mut animation: Animation,
    real: Res<Time<Real>>,
    window: Single<&Window>,
    mut events: MessageReader<WindowEvent>,
) {
    use WindowEvent::{AppLifecycle, MouseMotion, RequestRedraw};
    if events.read().filter(|event| !matches!(event, RequestRedraw(_) | MouseMotion(_) | AppLifecycle(_))).count() > 0 {
        ambience.rouse(&real);
    }
    let is_recent = real.elapsed_secs() - ambience.last_input < LIVELY_SECONDS;
    let is_lively = is_recent && window.focused && !animation.is_reduced();
    if is_lively || ambience.liveliness > 0.0 {
        let seconds = animation.step();
        let change = if is_lively { FADE_RATE } else { -FADE_RATE } * seconds;
        ambience.liveliness = (ambience.liveliness + change).clamp(0.0, 1.0);
        ambience.clock += seconds;
    }
}

/// Chance for decoration. It never touches a game's dice.
#[derive(Resource)]
pub struct Jitter(Dice);

impl Jitter {
    /// Any number from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.0.fraction() as f32)
    }
}
