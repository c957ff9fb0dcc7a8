//! Daylight: a row of suns that go out, and a sky that darkens with them.

use bevy::prelude::*;

use super::shown::{Show, Shown, showing};
use crate::{
    meadow::solve::Reach,
    prose::count,
    race::rules::{Departure, Place, Scene},
    ui::{Fill, Fit, Nudge, Sky, Tone, Type, label, picture, refill, row, when_small},
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>.or_eager(resource_changed::<Fit>);
    app.add_systems(Update, show_daylight.run_if(is_stale).run_if(showing(Scene::Board)).in_set(Show::Fill));
}

#[derive(Component)]
struct Gauge;

pub(super) fn gauge() -> impl Bundle {
    let (padding, border_radius) = (UiRect::axes(px(10), px(3)), BorderRadius::all(px(12)));
    (
        Gauge,
        Node { align_self: AlignSelf::Start, flex_shrink: 0.0, padding, border_radius, ..row(8.0) },
        when_small(|gauge: &mut Node| (gauge.flex_wrap, gauge.row_gap) = (FlexWrap::Wrap, px(0))),
        Fill(Tone::Scrim),
    )
}

fn show_daylight(
    mut commands: Commands,
    shown: Res<Shown>,
    fit: Res<Fit>,
    mut sky: ResMut<Sky>,
    gauge: Single<Entity, With<Gauge>>,
) {
    let Some((visit, Place::Board(here))) = shown.visit().map(|visit| (visit, &visit.place)) else { return };
    let whole = here.daylight + visit.turns;
    let spare = here.daylight.checked_sub(Reach::default().turns(&here.board, &here.position));
    sky.lateness = if visit.departure == Some(Departure::Dusk) { 1.0 } else { visit.turns as f32 / whole as f32 };
    let words = match spare.filter(|_| visit.departure.is_none()) {
        None => format!("{} left", count(here.daylight, "turn")),
        Some(0) => format!("{} left, none to spare", count(here.daylight, "turn")),
        Some(_) if visit.turns == 0 && *fit == Fit::Roomy => format!("Get home within {}", count(whole, "turn")),
        Some(spare) => format!("{} left, {spare} to spare", count(here.daylight, "turn")),
    };
    let room = if fit.is_a_phone() { 170.0 } else { fit.pick(400.0, 250.0) };
    let width = (room / whole as f32).min(26.0).floor();
    refill(&mut commands, *gauge, |gauge| {
        gauge.spawn(row(0.0)).with_children(|suns| {
            for place in 0..whole {
                let mut sun =
                    suns.spawn(picture(if place < here.daylight { "race/sun" } else { "race/sun-out" }, width));
                sun.insert_if(Nudge::POP, || place == here.daylight);
            }
        });
        gauge.spawn(label(
            words,
            Type::Label,
            if spare.is_some_and(|spare| spare > 1) { Tone::Cream } else { Tone::Rose },
        ));
    });
}
