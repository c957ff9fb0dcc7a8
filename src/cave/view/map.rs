//! The map of what has been explored. A click on a room walks there.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    pictures::picture_of,
    shown::{DrawCave, MapRoom, ShownCave},
};
use crate::{
    cave::{
        file::{Cave, Exit, Way},
        rules::Position,
    },
    ui::{Edge, Fill, Fit, Tone, Type, around, growing, image, label, line, panel, picture, refill, rounded},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ringed>().add_systems(Update, draw_map.in_set(DrawCave));
}

/// The least and the greatest distance between neighbouring rooms, in interface pixels.
const SPACING: (f32, f32) = (42.0, 76.0);
/// The least on a phone, whose map is small.
const SMALL_SPACING: f32 = 26.0;

/// The room that a hint points to. It is on the map even if no explored exit leads there.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Ringed(pub Option<usize>);

/// The size that the map was last drawn at.
#[derive(Component, Default)]
pub(super) struct Map(Vec2);

pub(super) fn panel_for_map() -> impl Bundle {
    let inside = Node { overflow: Overflow::clip(), ..growing(default()) };
    (
        panel(Node { padding: UiRect::all(px(4)), ..growing(default()) }, Tone::Slate),
        children![(Map::default(), inside)],
    )
}

/// A place on a grid for each room that exits lead to. Stairs run diagonally.
fn lay_out(cave: &Cave) -> Vec<Option<IVec2>> {
    let mut places = vec![None; cave.rooms.len()];
    places[cave.start] = Some(IVec2::ZERO);
    let mut unplaced = VecDeque::from([(cave.start, IVec2::ZERO)]);
    while let Some((room, at)) = unplaced.pop_front() {
        for exit in &cave.rooms[room].exits {
            let step = match exit.way {
                Way::North => ivec2(0, -1),
                Way::South => ivec2(0, 1),
                Way::East => ivec2(1, 0),
                Way::West => ivec2(-1, 0),
                Way::Up => ivec2(-1, -1),
                Way::Down => ivec2(1, 1),
            };
            if places[exit.to].is_none() {
                places[exit.to] = (1..).map(|stride| at + step * stride).find(|&place| !places.contains(&Some(place)));
                unplaced.extend(places[exit.to].map(|place| (exit.to, place)));
            }
        }
    }
    places
}

fn obstacle_art(cave: &Cave, position: &Position, exit: &Exit) -> Option<&'static str> {
    let gate = if position.arrangement(cave).is_unpressed(exit) { "cave/plate-up" } else { "cave/plate-down" };
    exit.locked.as_ref().map(|_| "cave/lock").or(exit.plate.map(|_| gate)).or(exit.frail.map(|_| "cave/frail"))
}

/// The head of an arrow from a point, where it meets a room.
fn arrowhead(from: Vec2, room: Rect) -> impl Bundle {
    let heading = (room.center() - from).normalize_or(Vec2::X);
    let wall = room.center() - heading * (room.half_size() / heading.abs()).min_element();
    let turned = UiTransform::from_rotation(Rot2::radians(heading.to_angle()));
    (around(wall - heading * 2.0, Vec2::splat(20.0)), image("cave/one-way", 20.0), turned)
}

pub(super) fn draw_map(
    mut commands: Commands,
    shown: Res<ShownCave>,
    ringed: Res<Ringed>,
    fit: Res<Fit>,
    map: Single<(Entity, &mut Map, &ComputedNode)>,
) {
    let (entity, mut map, node) = map.into_inner();
    let room = node.size() * node.inverse_scale_factor;
    if std::mem::replace(&mut map.0, room) == room && !shown.is_changed() && !ringed.is_changed() {
        return;
    }
    let (cave, position) = (&*shown.cave, &shown.position);
    let explored = (0..cave.rooms.len()).filter(|&index| position.rooms[index].explored);
    let passages: Vec<_> =
        explored.flat_map(|from| cave.rooms[from].exits.iter().map(move |exit| (from, exit))).collect();
    let known = |&index: &usize| {
        position.rooms[index].explored
            || ringed.0 == Some(index)
            || passages.iter().any(|passage| passage.1.to == index)
    };
    let grid = lay_out(cave);
    let cell = |index: usize| grid[index].unwrap_or_default().as_vec2();
    let extent = (0..cave.rooms.len()).filter(known).fold(Rect::EMPTY, |extent, index| extent.union_point(cell(index)));
    let least = if fit.is_a_phone() { SMALL_SPACING } else { SPACING.0 };
    let spacing = (room / (extent.size() + 1.0)).clamp(Vec2::splat(least), Vec2::splat(SPACING.1));
    let slack = (extent.half_size() + 0.5 - room / spacing / 2.0).max(Vec2::ZERO);
    let middle =
        cell(ringed.0.unwrap_or(position.explorer.room)).clamp(extent.center() - slack, extent.center() + slack);
    let place = |index| room / 2.0 + (cell(index) - middle) * spacing;
    let chamber = spacing * vec2(0.66, 0.64);

    refill(&mut commands, entity, |map| {
        passages.iter().for_each(|&(from, exit)| _ = map.spawn(line(place(from), place(exit.to), 5.0, Tone::Haze)));
        for index in (0..cave.rooms.len()).filter(known) {
            let (is_here, is_explored) = (index == position.explorer.room, position.rooms[index].explored);
            let node = Node {
                border: UiRect::all(px(2)),
                justify_content: JustifyContent::Center,
                align_items: AlignItems::Center,
                ..rounded(if index == cave.start { 30.0 } else { 8.0 }, around(place(index), chamber))
            };
            let (fill, edge) = if is_explored { (Tone::Cream, Tone::Plum) } else { (Tone::Night, Tone::Haze) };
            map.spawn((MapRoom(index), node, Fill(if is_here { Tone::Amber } else { fill }), Edge(edge)))
                .with_children(|inside| {
                    let lying = position.lying_in(index).take(3);
                    let width = (chamber.x / (lying.clone().count() as f32).max(1.5)).min(chamber.y - 4.0).floor();
                    match (is_here, is_explored) {
                        (true, _) => _ = inside.spawn(picture("cave/miner", chamber.min_element().floor())),
                        (_, true) => lying
                            .for_each(|item| _ = inside.spawn(picture(picture_of(&cave.treasures[item].name), width))),
                        _ => _ = inside.spawn(label("?", Type::Label, Tone::Lilac)),
                    }
                });
        }
        for &(from, exit) in &passages {
            if cave.rooms[exit.to].exits.iter().all(|back| back.to != from) {
                map.spawn(arrowhead(place(from), Rect::from_center_size(place(exit.to), chamber)));
            }
            let dark = cave.rooms[exit.to].dark.then_some("cave/dark");
            if let Some(art) = obstacle_art(cave, position, exit).or(dark) {
                map.spawn((around(place(from).midpoint(place(exit.to)), Vec2::splat(20.0)), image(art, 20.0)));
            }
        }
        if let Some(index) = ringed.0 {
            let width = chamber.length().round();
            map.spawn((around(place(index), Vec2::splat(width)), image("fx/place", width)));
        }
    });
}
