//! Mosca and the predators as sprites: their poses, moods and meals.

use std::f32::consts::PI;

use super::{
    Diorama, Draw,
    choreography::{Route, Timeline, advance, heading_of},
    costume::costume,
    depth,
    lens::{Turf, point},
};
use crate::{
    kit::prelude::*,
    meadow::{
        board::{Direction, Species},
        rules::Fate,
    },
};

pub(super) fn plugin(app: &mut App) {
    let pose = (pose_mosca, pose_prowlers, stretch_tongue, cast_shadows).after(advance);
    app.add_systems(Update, (cast.in_set(Draw::Fill), pose.run_if(resource_exists::<Diorama>).in_set(Frame::Animate)));
}

/// The seconds that a predator takes to reach Mosca, and then to swallow her.
pub(super) const STRIKE: (f32, f32) = (0.12, 0.24);

/// Mosca's sprite.
#[derive(Component, Default)]
pub struct Mosca {
    pub(super) facing: Option<Direction>,
    pub(super) bumped: bool,
}

/// A predator's sprite.
#[derive(Component)]
pub(super) struct Prowler {
    /// Its place in the moving order.
    pub rank: usize,
    kind: Species,
}

#[derive(Component)]
struct Wings;

#[derive(Component)]
struct Tongue;

/// Stays on the ground under this creature.
#[derive(Component)]
struct Shadow(Entity);

#[derive(Component)]
pub(super) struct Cast;

/// Spawns the creatures for a new turf, or when a board with others takes the last one's place.
pub(super) fn cast(
    mut commands: Commands,
    diorama: Res<Diorama>,
    turf: Single<(Entity, Ref<Turf>)>,
    old: Query<Entity, With<Cast>>,
    mut kinds: Local<Vec<Species>>,
) {
    let (root, turf) = &*turf;
    let wanted = diorama.position.predators.iter().map(|predator| predator.kind);
    if !turf.is_added() && (!diorama.is_changed() || wanted.clone().eq(kinds.iter().copied())) {
        return;
    }
    *kinds = wanted.collect();
    old.iter().for_each(|cast| commands.entity(cast).try_despawn());
    let here = Transform::default();
    commands.spawn((Cast, here, Visibility::default(), ChildOf(*root))).with_children(|cast| {
        let wings = (Wings, turf.sprite("mosca/wings-0", 1.0, Transform::from_xyz(0.0, 0.0, -0.1)));
        let route = Route::new(point(diorama.position.fly));
        let mosca = cast.spawn((Mosca::default(), route, turf.sprite("mosca/down", 1.0, here), children![wings])).id();
        cast.spawn((Shadow(mosca), turf.sprite("meadow/shadow", 0.8, here)));
        for (rank, predator) in diorama.position.predators.iter().enumerate() {
            let sprite = turf.sprite(costume(predator.kind).rest, 0.96, here);
            let prowler =
                cast.spawn((Prowler { rank, kind: predator.kind }, Route::new(point(predator.at)), sprite)).id();
            cast.spawn((Shadow(prowler), turf.sprite("meadow/shadow", 1.0, here)));
        }
        cast.spawn((Tongue, Sprite::from_color(Tone::Rose.color(false), Vec2::ONE), Visibility::Hidden));
    });
}

/// How far Mosca has been swallowed, from 0 to 1, and where the mouth is.
fn meal(diorama: &Diorama, timeline: &Timeline) -> Option<(f32, Vec2)> {
    let Fate::Eaten(rank) = diorama.position.fate else { return None };
    let swallowed = ((timeline.since_finale() - STRIKE.0) / STRIKE.1).clamp(0.0, 1.0);
    Some((swallowed, point(diorama.position.predators[rank].at) + Vec2::Y * 0.06))
}

fn pose_mosca(
    (diorama, timeline, pulse): (Res<Diorama>, Res<Timeline>, Res<Pulse>),
    turf: Single<&Turf>,
    mosca: Single<(&Mosca, &Route, &mut Transform, &mut Sprite, &mut Picture), Without<Wings>>,
    wings: Single<&mut Picture, With<Wings>>,
) {
    let (mosca, route, mut transform, mut sprite, mut picture) = mosca.into_inner();
    let position = &diorama.position;
    let rested = timeline.since_finale();
    let near_danger = || {
        let squares = diorama.board.neighbours(position.fly).chain([position.fly]);
        squares.into_iter().any(|square| position.threat_to(square).is_some())
    };
    let art = match (position.fate, mosca.facing.filter(|_| rested < 0.45)) {
        (Fate::Home, _) if rested >= 0.0 => "mosca/cheer",
        (Fate::Eaten(_), _) if rested >= 0.0 => "mosca/dizzy",
        (_, Some(_)) if mosca.bumped => "mosca/squint",
        (_, Some(Direction::Up)) => "mosca/up",
        (_, Some(Direction::Left | Direction::Right)) => "mosca/side",
        _ if near_danger() => "mosca/fret",
        _ if pulse.clock().is_some_and(|clock| clock % 3.4 > 3.25) => "mosca/blink",
        _ => "mosca/down",
    };
    Picture::show(&mut picture, art);
    sprite.flip_x = art == "mosca/side" && mosca.facing == Some(Direction::Left);
    let beat = pulse.clock().map_or(1, |clock| (clock * 28.0) as usize % 4);
    Picture::show(&mut wings.into_inner(), ["mosca/wings-0", "mosca/wings-1", "mosca/wings-2", "mosca/wings-1"][beat]);

    let cheering = position.fate == Fate::Home && rested >= 0.0;
    let lift = if cheering { 0.3 + 0.14 * pulse.wave(0.9, 0.0).abs() } else { 0.04 + 0.03 * pulse.wave(1.3, 0.0) };
    let (swallowed, mouth) = meal(&diorama, &timeline).unwrap_or_default();
    // She stretches along a flight, and squashes against whatever stops it.
    let effort = route.progress.map_or(0.0, |t| (t * PI).sin()) * if mosca.bumped { -0.25 } else { 0.14 };
    let along = mosca.facing.map_or(Vec2::splat(0.5), |way| heading_of(way).abs());
    let scale = (Vec2::ONE + (along * 2.0 - 1.0) * effort) * (1.0 - swallowed.powi(3));
    *transform =
        turf.place((route.at - Vec2::Y * lift).lerp(mouth, swallowed), depth::MOSCA).with_scale(scale.extend(1.0));
}

fn pose_prowlers(
    (diorama, timeline, pulse): (Res<Diorama>, Res<Timeline>, Res<Pulse>),
    turf: Single<&Turf>,
    prowlers: Query<(&Prowler, Ref<Route>, &mut Transform, &mut Picture)>,
) {
    let fly = point(diorama.position.fly);
    let swallowed = meal(&diorama, &timeline).map(|meal| meal.0).filter(|_| timeline.since_finale() >= 0.0);
    for (prowler, route, mut transform, mut picture) in prowlers {
        // Far from Mosca on a huge board, nobody sees a predator breathe.
        if turf.follows && !route.is_changed() && route.at.distance_squared(fly) > 900.0 {
            continue;
        }
        let costume = costume(prowler.kind);
        let phase = prowler.rank as f32 * 0.37;
        let art = match swallowed.filter(|_| diorama.position.fate == Fate::Eaten(prowler.rank)) {
            Some(1.0) => costume.full,
            Some(_) => costume.lashing.unwrap_or(costume.moving),
            None if route.progress.is_some() => costume.moving,
            None if route.is_poised() || pulse.wave(4.3, phase) > 0.985 => costume.fidget,
            None => costume.rest,
        };
        Picture::show(&mut picture, art);
        let height = route.progress.map_or(0.0, |t| (t * PI).sin()) * costume.leap;
        let breath = 0.018 * pulse.wave(1.9, phase);
        let place = turf.place(route.at - Vec2::Y * (height + breath * 0.36), depth::PREDATOR + height);
        transform.set_if_neq(place.with_scale(vec3(1.0 - breath, 1.0 + breath, 1.0)));
    }
}

fn stretch_tongue(
    (diorama, timeline): (Res<Diorama>, Res<Timeline>),
    turf: Single<&Turf>,
    tongue: Single<(&mut Transform, &mut Visibility), With<Tongue>>,
) {
    let (mut transform, mut visibility) = tongue.into_inner();
    let lashing = meal(&diorama, &timeline).filter(|meal| meal.0 < 1.0 && timeline.since_finale() >= 0.0);
    visibility.set_if_neq(if lashing.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    if let Some((swallowed, mouth)) = lashing {
        let extent = (timeline.since_finale() / STRIKE.0).min(1.0) - swallowed;
        let line = (point(diorama.position.fly) - mouth) * extent;
        *transform = turf
            .place(mouth + line / 2.0, depth::TONGUE)
            .with_rotation(Quat::from_rotation_z(-line.to_angle()))
            .with_scale((vec2(line.length(), 0.12) * turf.side).extend(1.0));
    }
}

fn cast_shadows(turf: Single<&Turf>, routes: Query<&Route, Changed<Route>>, shadows: Query<(&Shadow, &mut Transform)>) {
    for (shadow, mut transform) in shadows {
        if let Ok(route) = routes.get(shadow.0) {
            *transform = turf.place(route.at + Vec2::Y * 0.02, depth::SHADOW);
        }
    }
}
