//! Bursts of small pictures: sparkles, dust and confetti.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    ambience::Jitter,
    animation::Animation,
    settings::Settings,
    theme::{Ink, Tone, seconds},
    widgets::{picture, pinned},
};
use crate::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(burst).add_systems(Update, fly_particles.in_set(Frame::Animate));
}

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

    /// Something fell into water.
    pub fn splash(at: Vec2, reach: f32) -> Self {
        Self { at, art: "fx/dot", count: 7, reach, tones: &[Tone::Focus, Tone::Cream] }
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

fn burst(burst: On<Burst>, mut commands: Commands, settings: Res<Settings>, mut jitter: ResMut<Jitter>) {
    if settings.reduced_motion {
        return;
    }
    let width = (burst.reach * 0.4).clamp(14.0, 30.0).round();
    let corner = burst.at - width / 2.0;
    for index in 0..burst.count {
        let angle = (f32::from(index) + jitter.between(0.0, 1.0)) / f32::from(burst.count) * TAU;
        let travel = Vec2::from_angle(angle) * burst.reach * jitter.between(0.45, 1.0);
        let mut particle = commands.spawn((
            Particle { travel, spin: jitter.between(-5.0, 5.0), age: 0.0 },
            picture(burst.art, width),
            GlobalZIndex(20),
        ));
        particle.insert(pinned(corner, Vec2::splat(width)));
        if let Some(&tone) = burst.tones.iter().cycle().nth(index.into()) {
            particle.insert(Ink(tone));
        }
    }
}

fn fly_particles(
    mut commands: Commands,
    mut animation: Animation,
    particles: Query<(Entity, &mut Particle, &mut UiTransform)>,
) {
    for (entity, mut particle, mut transform) in particles {
        particle.age += animation.step() / seconds::PARTICLE;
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
