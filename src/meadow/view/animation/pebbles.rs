//! A pebble rolls, and sinks in water or is gulped by a flytrap.

use std::f32::consts::TAU;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    flytraps::gulped,
    timeline::{Route, Timeline, advance},
};
use crate::{
    frame::Frame,
    meadow::{
        board::{Square, Tile},
        rules::Happening,
        view::{Draw, Grid, InView, ShownBoard, depth, heading_of, point},
    },
    ui::Picture,
};

pub(super) fn plugin(app: &mut App) {
    let roll = roll_pebbles.after(advance).run_if(resource_exists::<ShownBoard>);
    app.add_systems(Update, (lay_pebbles.in_set(Draw::Fill), roll.in_set(Frame::Animate)));
}

/// The seconds that a pebble takes to go under. The water is there until it has.
pub const SINK_SECONDS: f32 = 0.2;

/// The sprite of the pebble that lies on this square, or is on its way there.
#[derive(Component)]
struct PebbleSprite(Square);

/// The square that a pebble is pushed to in the turn on show, and the point that it comes from.
fn push(shown: &ShownBoard) -> Option<(Square, Vec2)> {
    shown.happenings.iter().find_map(|happening| match *happening {
        Happening::Pushed(way, to) => Some((to, point(to) - heading_of(way))),
        _ => None,
    })
}

/// Keeps a sprite for each pebble in view, and for one that this turn is the end of.
fn lay_pebbles(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    grid: Single<(Entity, &Grid, Ref<InView>)>,
    pebbles: Query<(Entity, &PebbleSprite, &mut Route)>,
) {
    let (root, grid, in_view) = &*grid;
    if !shown.is_changed() && !in_view.is_changed() {
        return;
    }
    let (ground, push) = (shown.position.ground(&shown.board), push(&shown));
    let lying = in_view.squares().filter(|&square| ground.tile(square) == Tile::Pebble);
    let mut bare: HashSet<_> = lying.chain(push.map(|(to, _)| to)).collect();
    let mut vacated = Vec::new();
    for (entity, &PebbleSprite(square), mut route) in pebbles {
        if !bare.remove(&square) {
            vacated.push(square);
            commands.entity(entity).despawn();
        } else if shown.is_changed() {
            *route = Route::between(route.at, point(square));
        }
    }
    for square in bare {
        let pushed_from = push.filter(|&(to, _)| to == square).map(|(_, from)| from);
        let undone_from = vacated.iter().find(|left| left.distance(square) == 1).copied().map(point);
        let from = pushed_from.or(undone_from).filter(|_| shown.is_changed()).unwrap_or(point(square));
        let sprite = grid.sprite("meadow/pebble", 1.0, Transform::default());
        commands.spawn((PebbleSprite(square), Route::between(from, point(square)), sprite, ChildOf(*root)));
    }
}

fn roll_pebbles(
    shown: Res<ShownBoard>,
    timeline: Res<Timeline>,
    grid: Single<&Grid>,
    pebbles: Query<(&PebbleSprite, &Route, &mut Transform, &mut Picture, &mut Visibility)>,
) {
    for (&PebbleSprite(square), route, mut transform, mut picture, mut visibility) in pebbles {
        let gone = match timeline.since_meal(square) {
            Some(since) if shown.board.tile(square) == Tile::Water => (since / SINK_SECONDS).clamp(0.0, 1.0),
            Some(_) => gulped(&timeline, square),
            None => 0.0,
        };
        visibility.set_if_neq(if gone < 1.0 { Visibility::Inherited } else { Visibility::Hidden });
        let is_at_rest = route.has_arrived() && gone == 0.0;
        Picture::show(&mut picture, if is_at_rest { "meadow/pebble" } else { "meadow/pebble-roll" });
        // It turns once in each square, and so always comes to rest upright.
        let turn = Quat::from_rotation_z((point(square) - route.at).element_sum() * TAU);
        transform
            .set_if_neq(grid.place(route.at, depth::PEBBLE).with_rotation(turn).with_scale(Vec3::splat(1.0 - gone)));
    }
}
