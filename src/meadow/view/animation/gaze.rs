//! Draws each chameleon's lines of sight.
//!
//! A watched square is framed like a frog's reach, with arrowheads that point down the line. One that only a
//! predator shields has a row of dots, since the line will be back when that predator moves.

use bevy::{platform::collections::HashSet, prelude::*};

use super::seen::{FromSeen, Seen};
use crate::meadow::{
    board::{Board, Direction, Species, Square},
    rules::{Fate, Position, Predator},
    view::{Grid, InView, ShownBoard, angle, depth, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_gaze.in_set(FromSeen));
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
    old: Query<Entity, With<GazeMark>>,
) {
    let (root, grid, in_view) = &*grid;
    if !seen.is_changed() && !in_view.is_changed() {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).despawn());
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
