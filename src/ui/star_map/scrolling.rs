//! Scrolls a map that is wider than the window: by wheel, by buttons, and after the player's ship.

use bevy::{
    input::mouse::MouseScrollUnit,
    prelude::*,
    ui_widgets::{Activate, ScrollArea, observe},
};

use super::{Chart, HasLanes, Port, vessels::Vessel};
use crate::{
    frame::Frame,
    ui::{
        animation::Animation,
        fit::display_if,
        theme::Tone,
        widgets::{Ui, bounds, growing, icon, row, slab},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_wheel).add_systems(Update, (follow_ship, glide, show_pagers).chain().in_set(Frame::Animate));
}

/// The part of the map that is on show.
#[derive(Component, Default)]
struct Porthole {
    /// The scroll position that it is gliding to.
    goal: Option<f32>,
    /// The planet that it last brought into view, and how wide it was then.
    shown: Option<(usize, f32)>,
}

/// A button that scrolls a page: 1 outward, or -1 inward.
#[derive(Component)]
struct Pager(f32);

pub(super) fn porthole() -> impl Bundle {
    let overflow = Overflow { x: OverflowAxis::Scroll, y: OverflowAxis::Visible };
    (Porthole::default(), Node { overflow, ..growing(default()) }, ScrollArea)
}

pub(super) fn spawn_pagers(frame: &mut Ui) {
    for way in [-1.0, 1.0] {
        let (left, right) = if way < 0.0 { (px(8), Val::Auto) } else { (Val::Auto, px(8)) };
        let face = Node {
            position_type: PositionType::Absolute,
            left,
            right,
            top: px(0),
            padding: UiRect::axes(px(12), px(4)),
            display: Display::None,
            ..row(0.0)
        };
        let page = move |_: On<Activate>, porthole: Single<(&mut Porthole, &ComputedNode, &ScrollPosition)>| {
            let (mut porthole, node, scroll) = porthole.into_inner();
            porthole.goal = Some(porthole.goal.unwrap_or(scroll.x) + way * width(node) * 0.8);
        };
        let arrow = (icon("icon/arrow", 22.0, Tone::Plum), UiTransform::from_scale(vec2(way, 1.0)));
        frame.spawn((Pager(way), slab(face, Tone::Cream), observe(page), children![arrow]));
    }
}

fn width(node: &ComputedNode) -> f32 {
    node.size().x * node.inverse_scale_factor
}

/// Bevy scrolls sideways only for a sideways wheel, and most mice have none.
fn turn_wheel(wheel: On<Pointer<Scroll>>, mut portholes: Query<(&mut Porthole, &ScrollPosition)>) {
    if let Some((mut porthole, scroll)) = portholes.get_mut(wheel.entity).ok().filter(|_| wheel.y != 0.0) {
        let step = if wheel.unit == MouseScrollUnit::Line { 120.0 } else { 1.0 };
        porthole.goal = Some(porthole.goal.unwrap_or(scroll.x) - wheel.y * step);
    }
}

fn follow_ship(
    porthole: Single<(&mut Porthole, &ComputedNode, &UiGlobalTransform)>,
    chart: Single<(&ComputedNode, &UiGlobalTransform), With<Chart>>,
    lanes: Query<(), With<HasLanes>>,
    vessels: Query<&Vessel>,
    ports: Query<(&Port, &ComputedNode, &UiGlobalTransform)>,
) {
    let (mut porthole, node, transform) = porthole.into_inner();
    let view = bounds((node, transform));
    let ship = vessels.iter().find(|vessel| vessel.is_players).map(|vessel| vessel.port);
    let wanted = ship.map(|ship| (ship, width(node)));
    if view.is_empty() || porthole.shown == wanted {
        return;
    }
    porthole.shown = wanted;
    let Some((_, node, transform)) = ports.iter().find(|port| Some(port.0.0) == ship) else { return };
    let planet = bounds((node, transform)).center().x;
    if !lanes.is_empty() {
        // What matters there is what lies ahead.
        porthole.goal = Some(bounds((node, transform)).min.x - bounds(*chart).min.x - 40.0);
    } else if (planet - view.center().x).abs() > view.half_size().x - 150.0 {
        porthole.goal = Some(planet - bounds(*chart).min.x - view.half_size().x);
    }
}

fn glide(
    mut animation: Animation,
    porthole: Single<(&mut Porthole, &ComputedNode, &mut ScrollPosition)>,
    chart: Single<&ComputedNode, With<Chart>>,
) {
    let (mut porthole, node, mut scroll) = porthole.into_inner();
    let Some(goal) = porthole.goal.map(|goal| goal.min(width(&chart) - width(node)).max(0.0)) else { return };
    scroll.x = animation.ease(scroll.x, goal, 12.0, 1.0);
    porthole.goal = Some(goal).filter(|&goal| goal != scroll.x);
}

fn show_pagers(
    porthole: Single<(&ComputedNode, &ScrollPosition), With<Porthole>>,
    chart: Single<&ComputedNode, With<Chart>>,
    pagers: Query<(&Pager, &mut Node)>,
) {
    let (node, scroll) = *porthole;
    for (pager, button) in pagers {
        let hidden = if pager.0 < 0.0 { scroll.x } else { width(&chart) - width(node) - scroll.x };
        display_if(button, hidden > 4.0);
    }
}
