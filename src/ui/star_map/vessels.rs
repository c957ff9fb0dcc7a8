//! Ships on the map: where they hover, how they fly, and the dotted line to where they might go.

use std::f32::consts::PI;

use bevy::{input_focus::InputFocus, prelude::*};

use super::{Chart, Globe, HasLanes, Port};
use crate::{
    frame::Frame,
    ui::{
        ambience::Ambience,
        animation::Animation,
        fit::Fit,
        theme::{Fill, Tone, seconds},
        widgets::{Ui, around, bounds, image},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fly_vessels, dot_course).chain().in_set(Frame::Animate));
}

const WIDTH: f32 = 84.0;
const DOTS: usize = 24;

/// A ship on the map. Change its `port`, and it flies there.
#[derive(Component)]
pub struct Vessel {
    /// The planet that it is at, or flying to.
    pub port: usize,
    /// A planet that it is on its way to, a hop at a time.
    pub course: Option<usize>,
    /// Whether the map follows it.
    pub is_players: bool,
}

/// A vessel's latest flight, in the chart's own pixels.
#[derive(Component, Default)]
struct Track {
    port: Option<usize>,
    from: Vec2,
    at: Vec2,
    /// From 0 to 1.
    flown: f32,
    faces_sun: bool,
}

#[derive(Component)]
struct Flame;

#[derive(Component)]
struct Dot(usize);

/// Adds a ship at a planet. `marker` goes beside its [`Vessel`] and its `Picture`.
pub fn vessel(chart: &mut Ui, art: &'static str, port: usize, is_players: bool, marker: impl Bundle) {
    for dot in (0..DOTS).filter(|_| is_players) {
        let node = Node { border_radius: BorderRadius::MAX, ..around(Vec2::ZERO, Vec2::splat(6.0)) };
        chart.spawn((Dot(dot), node, Fill(Tone::Amber), Visibility::Hidden, Pickable::IGNORE));
    }
    let flame = (Flame, around(vec2(-0.08, 0.5) * WIDTH, Vec2::splat(WIDTH * 0.5)), image("space/flame", WIDTH * 0.5));
    let track = Track { faces_sun: !is_players, ..default() };
    let hull = (around(Vec2::ZERO, Vec2::splat(WIDTH)), image(art, WIDTH), Visibility::Hidden);
    chart.spawn((Vessel { port, course: None, is_players }, track, hull, marker, children![flame]));
}

#[derive(bevy::ecs::system::SystemParam)]
struct Moorings<'w, 's> {
    chart: Single<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Chart>>,
    globes: Query<'w, 's, (&'static Globe, &'static ComputedNode, &'static UiGlobalTransform)>,
    lanes: Query<'w, 's, (), With<HasLanes>>,
    fit: Res<'w, Fit>,
}

impl Moorings<'_, '_> {
    /// The size of a ship, as a share of its usual size.
    fn scale(&self) -> f32 {
        match () {
            () if !self.lanes.is_empty() => self.fit.pick(0.72, 0.48),
            () if self.fit.is_a_phone() => 0.54,
            () => self.fit.pick(1.0, 0.72),
        }
    }

    /// The point by a planet where a ship hovers, once the map has been laid out.
    fn berth(&self, port: usize, is_players: bool, is_shared: bool) -> Option<Vec2> {
        let (_, node, transform) = self.globes.iter().find(|globe| globe.0.0 == port && !globe.1.is_empty())?;
        let (globe, side) = (bounds((node, transform)), if is_players { -1.0 } else { 1.0 });
        let offset = match self.lanes.is_empty() {
            true => {
                vec2(if is_shared { 35.0 * side } else { 0.0 }, -24.0) * self.scale() - Vec2::Y * globe.half_size().y
            }
            false => Vec2::X * side * (globe.half_size().x + WIDTH * 0.45 * self.scale()),
        };
        Some(globe.center() + offset - bounds(*self.chart).min)
    }
}

fn arc(from: Vec2, to: Vec2, t: f32) -> Vec2 {
    from.lerp(to, t) - Vec2::Y * (t * PI).sin() * ((to.x - from.x).abs() * 0.16).min(56.0)
}

fn fly_vessels(
    mut animation: Animation,
    ambience: Res<Ambience>,
    moorings: Moorings,
    fleet: Query<&Vessel>,
    vessels: Query<(&Vessel, &mut Track, &mut UiTransform, &mut Visibility, &Children)>,
    mut flames: Query<&mut UiTransform, (With<Flame>, Without<Vessel>)>,
) {
    for (vessel, mut track, mut transform, mut visibility, children) in vessels {
        let is_shared = fleet.iter().filter(|other| other.port == vessel.port).count() > 1;
        let Some(to) = moorings.berth(vessel.port, vessel.is_players, is_shared) else { continue };
        match track.port.replace(vessel.port) {
            None => track.flown = 1.0,
            Some(last) if last != vessel.port => {
                (track.from, track.flown, track.faces_sun) = (track.at, 0.0, to.x < track.at.x - 1.0)
            }
            Some(_) => {}
        }
        if track.flown < 1.0 {
            let flown = track.flown + animation.step() / seconds::JOURNEY;
            track.flown = if animation.is_reduced() { 1.0 } else { flown.min(1.0) };
        }
        track.at = arc(track.from, to, EaseFunction::QuadraticOut.sample_clamped(track.flown));
        let facing = if track.faces_sun { -1.0 } else { 1.0 };
        let phase = if vessel.is_players { 0.0 } else { 0.4 };
        *transform = UiTransform {
            translation: Val2::px(track.at.x, track.at.y + 3.0 * ambience.wave(2.2, phase)),
            rotation: Rot2::radians(facing * (-0.3 * (track.flown * 2.0 * PI).sin() - 0.08)),
            scale: vec2(facing, 1.0) * moorings.scale(),
        };
        visibility.set_if_neq(Visibility::Inherited);
        let mut flames = flames.iter_many_mut(children);
        while let Some(mut flame) = flames.fetch_next() {
            flame.scale = Vec2::splat((track.flown * PI).sin().max(0.001) * 1.2);
        }
    }
}

fn dot_course(
    moorings: Moorings,
    focus: Res<InputFocus>,
    ports: Query<&Port>,
    vessels: Query<(&Vessel, &Track)>,
    dots: Query<(&Dot, &mut UiTransform, &mut Visibility)>,
) {
    let Some((vessel, track)) = vessels.iter().find(|vessel| vessel.0.is_players) else { return };
    let target = vessel.course.or_else(|| Some(ports.get(focus.get()?).ok()?.0));
    let to = target
        .filter(|&target| target != vessel.port && moorings.lanes.is_empty())
        .and_then(|target| moorings.berth(target, true, false));
    for (dot, mut transform, mut visibility) in dots {
        let place = to.and_then(|to| {
            let count = (track.at.distance(to) / 17.0).clamp(1.0, DOTS as f32).floor();
            let at = arc(track.at, to + Vec2::Y * 12.0, (dot.0 + 1) as f32 / count);
            ((dot.0 as f32) < count && at.distance(track.at) > WIDTH * 0.55).then_some(at)
        });
        visibility.set_if_neq(if place.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some(at) = place {
            transform.set_if_neq(UiTransform::from_translation(Val2::px(at.x, at.y)));
        }
    }
}
