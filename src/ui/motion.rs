//! Small movements that any node can make.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{ambience::Ambience, animation::Animation, theme::seconds};
use crate::frame::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (nudge, drift).in_set(Frame::Animate));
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

fn nudge(mut commands: Commands, mut animation: Animation, nudged: Query<(Entity, &mut Nudge, &mut UiTransform)>) {
    for (entity, mut nudge, mut transform) in nudged {
        nudge.elapsed += animation.step();
        let length = match nudge.kind {
            NudgeKind::Pop | NudgeKind::Enter => seconds::POP,
            NudgeKind::Shake | NudgeKind::Stamp | NudgeKind::Bulge => seconds::SHAKE,
            NudgeKind::Slide(_) => seconds::JOURNEY,
        };
        *transform = UiTransform::IDENTITY;
        let t = if animation.is_reduced() { 1.0 } else { (nudge.elapsed / length).clamp(0.0, 1.0) };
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

fn drift(ambience: Res<Ambience>, drifting: Query<(Entity, &Drift, &mut UiTransform)>) {
    for (entity, drift, mut transform) in drifting {
        transform.translation.y = px(drift.0 * ambience.wave(2.6, entity.index_u32() as f32 * 0.37));
    }
}
