//! A star map with forks: planets stand in columns, and lanes join them.

use bevy::prelude::*;

use super::{Chart, Globe, HasLanes, Look, Picked, PlanetNote, Port, Vessel, spawn_frame};
use crate::{
    frame::Frame,
    ui::{
        fit::{scaled, set_in, when_compact, when_small},
        layer::Focusable,
        theme::{Fill, Tone, Type, size},
        widgets::{Clickable, Quiet, Ui, around, bounds, label, picture, pile, rigid, rounded, row, triggers},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stretch_lanes.in_set(Frame::Animate));
}

/// The length and the width of a lane, before it is stretched.
const LANE: Vec2 = Vec2::new(40.0, 3.0);

/// A planet of a [`lane_map`].
pub struct Waypoint<'a> {
    /// Its English name, which names its art.
    pub name: &'a str,
    /// What the player reads it as.
    pub label: String,
    /// Its column, from the left.
    pub depth: u8,
    /// The planets further right that a lane joins it to.
    pub leads_to: &'a [usize],
    /// Art that goes beside its name.
    pub badge: Option<String>,
}

/// Joins two ports.
#[derive(Component)]
struct Lane([usize; 2]);

/// Adds a map of `planets`, which come column by column. `ships` adds each vessel.
pub fn lane_map(page: &mut Ui, planets: &[Waypoint], ships: impl FnOnce(&mut Ui)) {
    let (justify_content, padding) = (JustifyContent::SpaceBetween, UiRect::horizontal(px(size::MARGIN)));
    let chart = Node { min_width: percent(100), justify_content, padding, column_gap: px(24), ..rigid(default()) };
    let closer =
        when_compact(|chart: &mut Node| (chart.padding, chart.column_gap) = (UiRect::horizontal(px(8)), px(16)));
    // The buttons that scroll it stand here.
    let lower = when_small(|chart: &mut Node| chart.padding.top = px(41));
    let numbered: Vec<_> = planets.iter().enumerate().collect();
    spawn_frame(page, |porthole| {
        porthole.spawn((Chart, HasLanes, chart, closer, lower)).with_children(|chart| {
            for lane in
                numbered.iter().flat_map(|&(from, planet)| planet.leads_to.iter().map(move |&to| Lane([from, to])))
            {
                chart.spawn((lane, around(Vec2::ZERO, LANE), Fill(Tone::Haze), Visibility::Hidden, Pickable::IGNORE));
            }
            for abreast in numbered.chunk_by(|one, other| one.1.depth == other.1.depth) {
                let column = Node { justify_content: JustifyContent::SpaceEvenly, ..rigid(pile(2.0)) };
                chart.spawn((column, Pickable::IGNORE)).with_children(|column| {
                    abreast.iter().for_each(|&(index, planet)| spawn_port(column, index, planet));
                });
            }
            ships(chart);
        });
    });
}

fn spawn_port(column: &mut Ui, index: usize, planet: &Waypoint) {
    let button = (Port(index), Clickable, Quiet, Focusable, triggers(Picked(index)));
    column.spawn((button, rounded(16.0, rigid(pile(0.0))))).with_children(|port| {
        let look = Look::in_miniature(planet.name);
        let disc =
            Node { width: px(look.diameter), height: px(look.diameter), margin: UiRect::all(px(2)), ..default() };
        port.spawn((Globe(index), disc, when_compact(scaled(0.5)), Pickable::IGNORE))
            .with_child(look.overlay(look.art.clone()));
        port.spawn((row(3.0), Pickable::IGNORE)).with_children(|line| {
            line.spawn((label(&planet.label, Type::Strong, Tone::Cream), when_compact(set_in(Type::Label))));
            planet
                .badge
                .iter()
                .for_each(|art| _ = line.spawn((picture(art.clone(), 26.0), when_compact(scaled(0.75)))));
        });
        port.spawn((PlanetNote(index), pile(0.0), Pickable::IGNORE));
    });
}

/// A lane runs from one planet to the next, behind all else. Those of the player's planet are lit.
fn stretch_lanes(
    chart: Single<(&ComputedNode, &UiGlobalTransform), With<HasLanes>>,
    globes: Query<(&Globe, &ComputedNode, &UiGlobalTransform)>,
    vessels: Query<&Vessel>,
    lanes: Query<(&Lane, &mut UiTransform, &mut Fill, &mut Visibility)>,
) {
    let place = |wanted| {
        globes
            .iter()
            .find(|globe| globe.0.0 == wanted && !globe.1.is_empty())
            .map(|(_, node, at)| bounds((node, at)).center())
    };
    let here = vessels.iter().find(|vessel| vessel.is_players).map(|vessel| vessel.port);
    for (&Lane(ends), mut transform, mut fill, mut visibility) in lanes {
        let [Some(from), Some(to)] = ends.map(place) else { continue };
        let middle = from.midpoint(to) - bounds(*chart).min;
        transform.set_if_neq(UiTransform {
            translation: Val2::px(middle.x, middle.y),
            rotation: Rot2::radians((to - from).to_angle()),
            scale: vec2(from.distance(to) / LANE.x, 1.0),
        });
        fill.set_if_neq(Fill(if here.is_some_and(|here| ends.contains(&here)) { Tone::Amber } else { Tone::Haze }));
        visibility.set_if_neq(Visibility::Inherited);
    }
}
