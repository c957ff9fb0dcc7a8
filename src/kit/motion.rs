//! Small movements that any node can make, and particles.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    Frame,
    pulse::Pulse,
    settings::Settings,
    theme::{Ink, Tone, seconds},
    widgets::picture,
};
use crate::playthrough::{Dice, fresh_seed};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Whim(Dice::new(fresh_seed(), 0)))
        .add_observer(burst)
        .add_systems(Update, (nudge, drift, fly_particles).in_set(Frame::Animate));
}

/// Chance for decoration. It never touches a game's dice.
#[derive(Resource)]
pub struct Whim(Dice);

impl Whim {
    /// Any number from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.0.fraction() as f32)
    }
}

/// A brief movement of a node. Inserting it again starts it again.
#[derive(Component, Clone, Copy)]
pub struct Nudge {
    kind: NudgeKind,
    elapsed: f32,
}

#[derive(Clone, Copy)]
enum NudgeKind {
    Pop,
    Shake,
    Enter,
    Stamp,
    Bulge,
    Slide(Vec2),
}

impl Nudge {
    /// Swells and shrinks back.
    pub const POP: Self = Self { kind: NudgeKind::Pop, elapsed: 0.0 };
    /// Shakes from side to side.
    pub const SHAKE: Self = Self { kind: NudgeKind::Shake, elapsed: 0.0 };
    /// Strains at its seams.
    pub const BULGE: Self = Self { kind: NudgeKind::Bulge, elapsed: 0.0 };
    /// Rises into its place.
    pub const ENTER: Self = Self { kind: NudgeKind::Enter, elapsed: 0.0 };

    /// Comes to its place from this many interface pixels away.
    pub fn slide(from: Vec2) -> Self {
        Self { kind: NudgeKind::Slide(from), elapsed: 0.0 }
    }

    /// Grows out of nothing, after `delay` seconds.
    pub fn stamp(delay: f32) -> Self {
        Self { kind: NudgeKind::Stamp, elapsed: -delay }
    }
}

/// Floats up and down by this many pixels while the game is lively.
#[derive(Component)]
pub struct Drift(pub f32);

/// Scatters small pictures from a point.
#[derive(Event, Clone, Copy)]
pub struct Burst {
    /// In interface pixels from the window's top left.
    pub at: Vec2,
    /// The picture.
    pub art: &'static str,
    /// How many.
    pub count: u8,
    /// How far they fly, in interface pixels. Their size follows from it.
    pub reach: f32,
    /// Tints to take in turn, for white art.
    pub tones: &'static [Tone],
}

impl Burst {
    /// Something good was found.
    pub fn sparkles(at: Vec2, reach: f32) -> Self {
        Self { at, art: "fx/sparkle", count: 8, reach, tones: &[] }
    }

    /// Something was struck.
    pub fn dust(at: Vec2, reach: f32) -> Self {
        Self { at, art: "fx/puff", count: 5, reach, tones: &[Tone::Cream] }
    }

    /// The player has won.
    pub fn confetti(at: Vec2, reach: f32) -> Self {
        Self { at, art: "fx/confetti", count: 28, reach, tones: &[Tone::Amber, Tone::Rose, Tone::Focus, Tone::Cream] }
    }
}

#[derive(Component)]
struct Particle {
    travel: Vec2,
    spin: f32,
    age: f32,
}

fn nudge(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    nudged: Query<(Entity, &mut Nudge, &mut UiTransform)>,
) {
    for (entity, mut nudge, mut transform) in nudged {
        nudge.elapsed += time.delta_secs();
        let length = match nudge.kind {
            NudgeKind::Pop | NudgeKind::Enter => seconds::POP,
            NudgeKind::Shake | NudgeKind::Stamp | NudgeKind::Bulge => seconds::SHAKE,
            NudgeKind::Slide(_) => seconds::JOURNEY,
        };
        *transform = UiTransform::IDENTITY;
        let t = if settings.reduced_motion { 1.0 } else { (nudge.elapsed / length).clamp(0.0, 1.0) };
        match nudge.kind {
            NudgeKind::Pop => transform.scale = Vec2::splat(1.0 + 0.07 * (t * PI).sin()),
            NudgeKind::Bulge => transform.scale = Vec2::ONE + vec2(0.3, 0.1) * (t * TAU).sin().abs() * (1.0 - t * 0.5),
            NudgeKind::Shake => transform.translation.x = px(10.0 * (t * TAU * 3.0).sin() * (1.0 - t)),
            NudgeKind::Enter => transform.translation.y = px(22.0 * (1.0 - EaseFunction::CubicOut.sample_clamped(t))),
            NudgeKind::Slide(from) => {
                let left = from * (1.0 - EaseFunction::CubicOut.sample_clamped(t));
                transform.translation = Val2::px(left.x, left.y);
            }
            NudgeKind::Stamp => transform.scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(t).max(0.001)),
        }
        if t == 1.0 {
            commands.entity(entity).try_remove::<Nudge>();
        }
    }
}

fn drift(pulse: Res<Pulse>, drifting: Query<(Entity, &Drift, &mut UiTransform)>) {
    for (entity, drift, mut transform) in drifting {
        transform.translation.y = px(drift.0 * pulse.wave(2.6, entity.index_u32() as f32 * 0.37));
    }
}

fn burst(burst: On<Burst>, mut commands: Commands, settings: Res<Settings>, mut whim: ResMut<Whim>) {
    if settings.reduced_motion {
        return;
    }
    let width = (burst.reach * 0.4).clamp(14.0, 30.0).round();
    let corner = burst.at - width / 2.0;
    for index in 0..burst.count {
        let angle = (f32::from(index) + whim.between(0.0, 1.0)) / f32::from(burst.count) * TAU;
        let travel = Vec2::from_angle(angle) * burst.reach * whim.between(0.45, 1.0);
        let mut particle = commands.spawn((
            Particle { travel, spin: whim.between(-5.0, 5.0), age: 0.0 },
            picture(burst.art, width),
            GlobalZIndex(20),
        ));
        particle.insert(super::widgets::pinned(corner, Vec2::splat(width)));
        if let Some(&tone) = burst.tones.iter().cycle().nth(index.into()) {
            particle.insert(Ink(tone));
        }
    }
}

fn fly_particles(mut commands: Commands, time: Res<Time>, particles: Query<(Entity, &mut Particle, &mut UiTransform)>) {
    for (entity, mut particle, mut transform) in particles {
        particle.age += time.delta_secs() / seconds::PARTICLE;
        let t = particle.age;
        if t >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let fall = Vec2::Y * particle.travel.length() * 0.35 * t * t;
        let offset = particle.travel * EaseFunction::CubicOut.sample_clamped(t) + fall;
        transform.translation = Val2::px(offset.x, offset.y);
        transform.rotation = Rot2::radians(particle.spin * t);
        transform.scale = Vec2::splat(1.0 - t.powi(3));
    }
}
