//! Lines, bars, graphs, rows of stars and the mark of a win without hints.

use bevy::prelude::*;

use super::basics::{Named, Ui, absolute, image, label, picture, pinned, rigid, rounded, row};
use crate::{
    frame::Frame,
    ui::{
        animation::Animation,
        theme::{Fill, Tone, Type},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_gauges.in_set(Frame::Animate));
}

/// The art of the mark of a win without hints.
pub const HINT_FREE_MARK: &str = "icon/no-hints";

/// On a node whose width eases to this share of its parent's.
#[derive(Component)]
pub struct Gauge(pub f32);

/// A straight line with round ends, between two points of its parent.
pub fn line(from: Vec2, to: Vec2, width: f32, tone: Tone) -> impl Bundle {
    let size = vec2(from.distance(to) + width, width);
    let node = Node { border_radius: BorderRadius::MAX, ..pinned(from.midpoint(to) - size / 2.0, size) };
    (node, UiTransform::from_rotation(Rot2::radians((to - from).to_angle())), Fill(tone), Pickable::IGNORE)
}

/// A box of this size with its middle at a point of its parent.
pub fn around(middle: Vec2, size: Vec2) -> Node {
    pinned(middle - size / 2.0, size)
}

/// `of` stars, of which the first `earned` are gold.
pub fn stars(earned: u8, of: u8, width: f32) -> impl Bundle {
    let star = move |place| picture(if place < earned { "icon/star" } else { "icon/star-empty" }, width);
    (
        Node { height: px(width), flex_shrink: 0.0, ..row(2.0) },
        Named(if of == 0 { String::new() } else { say!(star_count, count = earned) }),
        Pickable::IGNORE,
        Children::spawn(SpawnIter((0..of).map(star))),
    )
}

/// [`stars`], and after them the mark of a win without hints if there has been one.
pub fn honours(earned: u8, of: u8, is_hint_free: bool, width: f32) -> impl Bundle {
    let mark = is_hint_free.then(|| (picture(HINT_FREE_MARK, width), name_of_mark()));
    (
        Node { flex_shrink: 0.0, ..row(width / 8.0) },
        Pickable::IGNORE,
        Children::spawn((Spawn(stars(earned, of, width)), SpawnIter(mark.into_iter()))),
    )
}

/// The mark of a win without hints, pinned to the top right corner of something that has no room for [`honours`].
pub fn corner_mark(width: f32) -> impl Bundle {
    let (side, overhang) = (px(width), px(-width / 3.0));
    let node = Node { top: overhang, right: overhang, width: side, height: side, ..absolute() };
    (node, image(HINT_FREE_MARK, width), name_of_mark())
}

fn name_of_mark() -> Named {
    Named(say!(result_hint_free))
}

fn fill_gauges(mut animation: Animation, gauges: Query<(&Gauge, &mut Node)>) {
    for (gauge, node) in gauges {
        let target = gauge.0 * 100.0;
        let width = if let Val::Percent(width) = node.width { animation.ease(width, target, 9.0, 0.1) } else { target };
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent(width));
    }
}

/// Adds a graph of chances, with a dot on the point at `cursor`. Each point says whether a mistake led to it.
///
/// The width is shared among `least` steps, if there are fewer.
pub fn chance_graph(
    ui: &mut Ui,
    size: Vec2,
    points: &[(f64, bool)],
    least: usize,
    cursor: usize,
    note: Option<String>,
) {
    let steps = (points.len() - 1).max(least) as f32;
    let point = |place: usize| vec2(place as f32 / steps, 1.0 - points[place].0 as f32) * (size - 20.0) + 10.0;
    let field = Node { width: px(size.x), height: px(size.y), ..rounded(10.0, rigid(default())) };
    ui.spawn((field, Fill(Tone::Sand))).with_children(|field| {
        field.spawn(line(vec2(10.0, size.y / 2.0), vec2(size.x - 10.0, size.y / 2.0), 1.0, Tone::Cream));
        (1..points.len()).for_each(|place| _ = field.spawn(line(point(place - 1), point(place), 3.0, Tone::Focus)));
        for place in (1..points.len()).filter(|&place| points[place].1) {
            field.spawn((around(point(place - 1).midpoint(point(place)), Vec2::splat(20.0)), image("fx/risk", 20.0)));
        }
        if let Some(note) = note {
            // In the corner that the line begins furthest from.
            let top = if point(0).y < size.y / 2.0 { size.y - 22.0 } else { 2.0 };
            field.spawn((pinned(vec2(8.0, top), vec2(90.0, 20.0)), label(note, Type::Small, Tone::Muted)));
        }
        let dot = Node { border_radius: BorderRadius::MAX, ..around(point(cursor), Vec2::splat(10.0)) };
        field.spawn((dot, Fill(Tone::Plum)));
    });
}
