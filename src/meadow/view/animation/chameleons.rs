//! A chameleon turns to face Mosca, its eyes follow her, and its lines of sight are drawn.
//!
//! A watched square is framed like a frog's reach, with arrowheads that point down the line. One that only a
//! predator shields has a row of dots, since the line will be back when that predator moves.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    actors::PoseFigures,
    figures::Mosca,
    seen::{FromSeen, Seen},
    timeline::Route,
};
use crate::{
    frame::Frame,
    meadow::{
        board::{Board, Direction, Species, Square},
        rules::{Fate, Position, Predator},
        view::{Grid, InView, ShownBoard, angle, art_of, depth, point},
    },
    ui::{Picture, despawn_all},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch_mosca.after(PoseFigures).in_set(Frame::Animate));
    app.add_systems(Update, draw_gaze.in_set(FromSeen));
}

#[derive(Component)]
struct ChameleonSprite;

/// Lies over an eye of the picture. This is where, in squares, while the chameleon faces right.
#[derive(Component)]
struct Eye(Vec2);

/// Makes a predator's sprite a chameleon's.
pub fn eyes(grid: &Grid) -> impl Bundle {
    let eye = |at, span| (Eye(at), grid.sprite("meadow/chameleon-eye", span, Transform::default()));
    (ChameleonSprite, children![eye(vec2(0.182, -0.144), 0.288), eye(vec2(0.35, -0.24), 0.18)])
}

fn watch_mosca(
    grid: Single<&Grid>,
    mosca: Single<Ref<Route>, With<Mosca>>,
    chameleons: Query<(Ref<Route>, Ref<Picture>, &mut Sprite, &Children), With<ChameleonSprite>>,
    mut eyes: Query<(&Eye, &mut Transform, &mut Visibility)>,
) {
    for (route, picture, mut sprite, children) in chameleons {
        if !(mosca.is_changed() || route.is_changed() || picture.is_changed()) {
            continue;
        }
        let toward = mosca.at - route.at;
        // In her column it stays as it was.
        if toward.x.abs() > 0.5 {
            sprite.flip_x = toward.x < 0.0;
        }
        let mirror = vec2(if sprite.flip_x { -1.0 } else { 1.0 }, 1.0);
        let is_watching = picture.art == art_of(Species::Chameleon).rest;
        let mut eyes = eyes.iter_many_mut(children);
        while let Some((eye, mut transform, mut visibility)) = eyes.fetch_next() {
            visibility.set_if_neq(if is_watching { Visibility::Inherited } else { Visibility::Hidden });
            *transform = grid.place(eye.0 * mirror, 0.01).with_rotation(Quat::from_rotation_z(-toward.to_angle()));
        }
    }
}

#[derive(Component)]
struct GazeMark;

/// One square of a line of sight.
struct Stretch {
    square: Square,
    way: Direction,
    is_watched: bool,
}

/// All that is in view of every chameleon's lines, wherever the chameleon is.
fn stretches(board: &Board, position: &Position, in_view: &InView) -> Vec<Stretch> {
    // In a crowd, most predators are on no line that passes through the view.
    let crosses_view = |predator: &Predator| Direction::ALL.iter().any(|&way| in_view.is_crossed(predator.at, way));
    let near = position.with_predators(position.predators.iter().copied().filter(crosses_view).collect());
    let ground = match position.ground(board).is_any_plate_pressed() {
        true => near.ground(board).with_gates(true),
        false => near.ground(board),
    };
    let mut stretches = Vec::new();
    for chameleon in near.predators.iter().filter(|predator| predator.kind == Species::Chameleon) {
        for way in Direction::ALL.into_iter().filter(|&way| in_view.is_crossed(chameleon.at, way)) {
            let watched = ground.gaze_along(chameleon.at, way).count();
            let line = ground.open_line(chameleon.at, way).enumerate();
            let matters = |&(_, square): &_| in_view.contains(square) && !ground.wins_on(square);
            let stretch = |(step, square)| Stretch { square, way, is_watched: step < watched };
            stretches.extend(line.filter(matters).map(stretch));
        }
    }
    stretches
}

fn draw_gaze(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    seen: Res<Seen>,
    grid: Single<(Entity, &Grid, Ref<InView>)>,
) {
    let (root, grid, in_view) = &*grid;
    if !seen.is_changed() && !in_view.is_changed() {
        return;
    }
    despawn_all::<GazeMark>(&mut commands);
    let Some(position) = seen.0.as_ref().filter(|position| position.fate != Fate::Home) else { return };
    let stretches = stretches(&shown.board, position, in_view);
    let watched: HashSet<_> = stretches.iter().filter(|part| part.is_watched).map(|part| part.square).collect();
    commands.entity(*root).with_children(|marks| {
        for &square in &watched {
            marks.spawn((GazeMark, grid.sprite("meadow/reach", 1.0, grid.place(point(square), depth::REACH))));
        }
        for Stretch { square, way, is_watched } in stretches {
            let art = match is_watched {
                true => "meadow/gaze",
                false if watched.contains(&square) => continue,
                false => "meadow/gaze-shielded",
            };
            let place = grid.place(point(square), depth::GAZE).with_rotation(Quat::from_rotation_z(angle(way)));
            marks.spawn((GazeMark, grid.sprite(art, 1.0, place)));
        }
    });
}
