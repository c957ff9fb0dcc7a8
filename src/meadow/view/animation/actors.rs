//! Mosca and the predators as sprites: their poses, moods and meals.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    figures::{Mosca, PredatorSprite, Shadow, Tongue, Wings},
    flytraps::gulped,
    timeline::{FACING_SECONDS, Route, Timeline, advance},
};
use crate::{
    frame::Frame,
    meadow::{
        board::{Direction, Species, Tile},
        rules::Fate,
        view::{Grid, ShownBoard, art_of, depth, heading_of, point},
    },
    ui::{Ambience, Picture},
};

pub(super) fn plugin(app: &mut App) {
    let pose = (pose_mosca, (pose_predators, cast_shadows).chain(), stretch_tongue).after(advance);
    app.add_systems(Update, pose.run_if(resource_exists::<ShownBoard>).in_set(PoseFigures).in_set(Frame::Animate));
}

/// Gives each creature its picture and its place.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PoseFigures;

/// The seconds that a predator takes to reach Mosca, and then to swallow her.
pub const STRIKE: (f32, f32) = (0.12, 0.24);

/// Where a predator stands in a square that it shares, and its size there.
const ASIDE: (Vec2, f32) = (Vec2::new(0.19, 0.18), 0.66);

/// How far a predator has swallowed Mosca, from 0 to 1, and where the mouth is.
fn meal(shown: &ShownBoard, timeline: &Timeline) -> Option<(f32, Vec2)> {
    let Fate::Eaten(rank) = shown.position.fate else { return None };
    // A wasp only stings.
    (shown.position.predators[rank].kind != Species::Wasp).then_some(())?;
    let swallowed = ((timeline.since_finale() - STRIKE.0) / STRIKE.1).clamp(0.0, 1.0);
    Some((swallowed, point(shown.position.predators[rank].at) + Vec2::Y * 0.06))
}

fn pose_mosca(
    shown: Res<ShownBoard>,
    timeline: Res<Timeline>,
    ambience: Res<Ambience>,
    grid: Single<&Grid>,
    mosca: Single<(&Mosca, &Route, &mut Transform, &mut Sprite, &mut Picture), Without<Wings>>,
    wings: Single<&mut Picture, With<Wings>>,
) {
    let (mosca, route, mut transform, mut sprite, mut picture) = mosca.into_inner();
    let position = &shown.position;
    let rested = timeline.since_finale();
    let near_danger = || {
        let squares = shown.board.neighbours(position.fly).chain([position.fly]);
        let ground = position.ground(&shown.board);
        squares.into_iter().any(|square| {
            position.threat_to(&shown.board, square).is_some()
                || ground.tile(square) == Tile::Flytrap
                || !ground.is_barred(square) && ground.chameleon_watching(square).is_some()
        })
    };
    let art = match (position.fate, mosca.facing.filter(|_| rested < FACING_SECONDS)) {
        (Fate::Home, _) if rested >= 0.0 => "mosca/cheer",
        (fate, _) if fate.is_lost() && rested >= 0.0 => "mosca/dizzy",
        (_, Some(_)) if mosca.bumped => "mosca/squint",
        (_, Some(Direction::Up)) => "mosca/up",
        (_, Some(Direction::Left | Direction::Right)) => "mosca/side",
        _ if near_danger() => "mosca/fret",
        _ if ambience.clock().is_some_and(|clock| clock % 3.4 > 3.25) => "mosca/blink",
        _ => "mosca/down",
    };
    Picture::show(&mut picture, art);
    sprite.flip_x = art == "mosca/side" && mosca.facing == Some(Direction::Left);
    let beat = ambience.clock().map_or(1, |clock| (clock * 28.0) as usize % 4);
    Picture::show(&mut wings.into_inner(), ["mosca/wings-0", "mosca/wings-1", "mosca/wings-2", "mosca/wings-1"][beat]);

    let cheering = position.fate == Fate::Home && rested >= 0.0;
    let lift =
        if cheering { 0.3 + 0.14 * ambience.wave(0.9, 0.0).abs() } else { 0.04 + 0.03 * ambience.wave(1.3, 0.0) };
    let (swallowed, mouth) = match position.fate {
        Fate::Snapped => (gulped(&timeline, position.fly), point(position.fly)),
        _ => meal(&shown, &timeline).unwrap_or_default(),
    };
    // She stretches along a flight, and squashes against whatever stops it.
    let effort = route.progress.map_or(0.0, |t| (t * PI).sin()) * if mosca.bumped { -0.25 } else { 0.14 };
    let along = mosca.facing.map_or(Vec2::splat(0.5), |way| heading_of(way).abs());
    let scale = (Vec2::ONE + (along * 2.0 - 1.0) * effort) * (1.0 - swallowed.powi(3));
    *transform =
        grid.place((route.at - Vec2::Y * lift).lerp(mouth, swallowed), depth::MOSCA).with_scale(scale.extend(1.0));
}

/// How far a predator at this point has stepped aside, from 0 to 1, so as not to hide what the player must see.
fn deference(shown: &ShownBoard, at: Vec2) -> f32 {
    let is_landmark = |&square: &_| {
        matches!(shown.board.tile(square), Tile::Home | Tile::Bramble | Tile::Web | Tile::Wind(_))
            || shown.position.crumbs.contains(&square)
    };
    shown.square_at(at).filter(is_landmark).map_or(0.0, |square| (1.0 - 2.0 * point(square).distance(at)).max(0.0))
}

fn pose_predators(
    shown: Res<ShownBoard>,
    timeline: Res<Timeline>,
    ambience: Res<Ambience>,
    grid: Single<&Grid>,
    predators: Query<(&PredatorSprite, Ref<Route>, &mut Transform, &mut Picture, &mut Visibility)>,
) {
    let eye = point(shown.eye.unwrap_or(shown.position.fly));
    let swallowed = meal(&shown, &timeline).map(|meal| meal.0).filter(|_| timeline.since_finale() >= 0.0);
    for (figure, route, mut transform, mut picture, mut visibility) in predators {
        let left = if figure.rank.is_some() { 1.0 } else { 1.0 - gulped(&timeline, figure.at) };
        visibility.set_if_neq(if left > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
        let is_eating = figure.rank.is_some_and(|rank| shown.position.fate == Fate::Eaten(rank));
        // Far from Mosca on a huge board, nobody sees a predator breathe.
        if grid.follows && !route.is_changed() && route.at.distance_squared(eye) > 900.0 {
            continue;
        }
        let art_of = art_of(figure.kind);
        let phase = figure.first_rank as f32 * 0.37;
        let art = match swallowed.filter(|_| is_eating) {
            Some(1.0) => art_of.full,
            Some(_) => art_of.lashing.unwrap_or(art_of.moving),
            None if route.progress.is_some() => art_of.moving,
            None if figure.kind == Species::Wasp && shown.position.fate.is_lost() => art_of.full,
            None if route.is_poised() || ambience.wave(4.3, phase) > 0.985 => art_of.fidget,
            None => art_of.rest,
        };
        Picture::show(&mut picture, art);
        let height = route.progress.map_or(0.0, |t| (t * PI).sin()) * art_of.leap;
        let breath = 0.018 * ambience.wave(1.9, phase);
        let aside = deference(&shown, route.at);
        let at = route.at + ASIDE.0 * aside - Vec2::Y * (height + breath * 0.36);
        let scale = vec2(1.0 - breath, 1.0 + breath) * 1.0.lerp(ASIDE.1, aside) * left;
        transform.set_if_neq(grid.place(at, depth::PREDATOR + height).with_scale(scale.extend(1.0)));
    }
}

fn stretch_tongue(
    shown: Res<ShownBoard>,
    timeline: Res<Timeline>,
    grid: Single<&Grid>,
    tongue: Single<(&mut Transform, &mut Visibility), With<Tongue>>,
) {
    let (mut transform, mut visibility) = tongue.into_inner();
    let lashing = meal(&shown, &timeline).filter(|meal| meal.0 < 1.0 && timeline.since_finale() >= 0.0);
    visibility.set_if_neq(if lashing.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    if let Some((swallowed, mouth)) = lashing {
        let extent = (timeline.since_finale() / STRIKE.0).min(1.0) - swallowed;
        let line = (point(shown.position.fly) - mouth) * extent;
        *transform = grid
            .place(mouth + line / 2.0, depth::TONGUE)
            .with_rotation(Quat::from_rotation_z(-line.to_angle()))
            .with_scale((vec2(line.length(), 0.12) * grid.side).extend(1.0));
    }
}

fn cast_shadows(
    grid: Single<&Grid>,
    creatures: Query<(&Route, &Visibility), (Or<(Changed<Route>, Changed<Visibility>)>, Without<Shadow>)>,
    shadows: Query<(&Shadow, &mut Transform, &mut Visibility)>,
) {
    for (shadow, mut transform, mut visibility) in shadows {
        if let Ok((route, &creature)) = creatures.get(shadow.0) {
            *transform = grid.place(route.at + Vec2::Y * 0.02, depth::SHADOW);
            visibility.set_if_neq(creature);
        }
    }
}
