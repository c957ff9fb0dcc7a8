//! A flytrap snaps shut on its meal, and then wilts away unless that was Mosca.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::timeline::{MEAL_SECONDS, Timeline, advance};
use crate::{
    frame::Frame,
    meadow::{
        board::{Square, Tile},
        rules::Fate,
        view::{Grid, ShownBoard, depth},
    },
    ui::{Ambience, Picture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pose_flytraps.after(advance).run_if(resource_exists::<ShownBoard>).in_set(Frame::Animate));
}

/// Seconds into a meal at which the jaws meet.
pub const SNAP: f32 = 0.08;
/// At which it has swallowed.
const FULL: f32 = 0.24;
/// At which it begins to wilt.
pub const WILT: f32 = 0.44;
/// The tint of one that has wilted.
const WITHERED: Color = Color::srgba(0.7, 0.5, 0.3, 0.0);

#[derive(Component)]
struct FlytrapSprite(Square);

/// The flytrap that a square began with, as a part of that square.
pub fn flytrap(grid: &Grid, square: Square) -> impl Bundle {
    (FlytrapSprite(square), grid.sprite("meadow/flytrap", 1.0, Transform::default()))
}

/// How far into the flytrap on a square its victim has gone, from 0 to 1.
pub fn gulped(timeline: &Timeline, square: Square) -> f32 {
    timeline.since_meal(square).map_or(1.0, |since| (since / SNAP).clamp(0.0, 1.0))
}

/// How far a meal that is `since` seconds old is through the stage between two moments, from 0 to 1.
fn stage(since: f32, from: f32, to: f32) -> f32 {
    ((since - from) / (to - from)).clamp(0.0, 1.0)
}

fn pose_flytraps(
    shown: Res<ShownBoard>,
    timeline: Res<Timeline>,
    ambience: Res<Ambience>,
    flytraps: Query<(&FlytrapSprite, &mut Transform, &mut Sprite, &mut Picture, &mut Visibility)>,
) {
    let position = &shown.position;
    for (&FlytrapSprite(square), mut transform, mut sprite, mut picture, mut visibility) in flytraps {
        let is_gone = position.ground(&shown.board).tile(square) != Tile::Flytrap;
        let has_eaten = is_gone || position.fate == Fate::Snapped && position.fly == square;
        // A meal that is not in this turn is long past, or yet to come.
        let since = timeline.since_meal(square).unwrap_or(if has_eaten { MEAL_SECONDS } else { -1.0 });
        let wilted = if is_gone { stage(since, WILT, MEAL_SECONDS) } else { 0.0 };
        visibility.set_if_neq(if wilted < 1.0 { Visibility::Inherited } else { Visibility::Hidden });

        let (art, depth) = match since {
            ..SNAP => ("meadow/flytrap", depth::PROP),
            ..FULL => ("meadow/flytrap-snap", depth::JAWS),
            _ => ("meadow/flytrap-full", depth::PROP),
        };
        Picture::show(&mut picture, art);
        let lunge = 0.22 * (stage(since, 0.0, FULL) * PI).sin();
        let breath = 0.02 * ambience.wave(1.7, f32::from(square.row) + f32::from(square.col) * 0.37);
        let scale = vec2(1.0 - wilted * 0.4, 1.0 + breath - wilted * 0.75) * (1.0 + lunge);
        let pose = Transform::from_xyz(0.0, 0.0, depth).with_rotation(Quat::from_rotation_z(wilted * -0.5));
        transform.set_if_neq(pose.with_scale(scale.extend(1.0)));
        sprite.color = Color::WHITE.mix(&WITHERED, wilted);
    }
}
