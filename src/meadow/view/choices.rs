//! In the review, marks the move that was made and, if that was a mistake, the better one.

use bevy::prelude::*;

use super::{
    camera::Grid,
    depth,
    marks::{cursor, frame_of, pointer},
    review::OpenReview,
    shown::{Draw, ShownBoard},
};
use crate::{
    meadow::{board::Direction, rules::Meadow},
    session::Past,
    ui::{Fonts, Ink, Screen, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_choices.run_if(in_state(Screen::Meadow)).in_set(Draw::Fill));
}

/// The size of a tag, in logical pixels.
const TAG: Vec2 = vec2(54.0, 20.0);

#[derive(Component)]
struct ChoiceMark;

fn mark_choices(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    review: Option<Res<OpenReview>>,
    past: Option<Res<Past<Meadow>>>,
    fonts: Res<Fonts>,
    grid: Single<(Entity, Ref<Grid>)>,
    old: Query<Entity, With<ChoiceMark>>,
) {
    let (root, grid) = &*grid;
    if !shown.is_changed() && !grid.is_added() {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).try_despawn());
    let Some(judged) = review.zip(past).and_then(|(review, past)| review.moves.get(past.turn() as usize).copied())
    else {
        return;
    };
    let tag = |way, words: &str, face: Tone, ink: Tone| {
        let font = TextFont { font: fonts.round.clone().into(), font_size: FontSize::Px(15.0), ..default() };
        let words = (Text2d::new(words), font, Ink(ink), Transform::from_xyz(0.0, 0.0, 0.1));
        let place = grid.place(place_for_tag(&shown, grid, way), depth::CUE + 0.5);
        (ChoiceMark, Sprite::sized(TAG), Ink(face), place, children![words])
    };
    let any_bump = || Direction::ALL.into_iter().find(|&way| shown.position.flight(&shown.board, way).bumped);
    commands.entity(*root).with_children(|marks| {
        marks.spawn((ChoiceMark, cursor(&shown, grid, judged.way)));
        marks.spawn(tag(judged.way, "Yours", Tone::Plum, Tone::Cream));
        if let Some(better) = judged.best.or_else(any_bump).filter(|_| judged.is_mistake()) {
            pointer(&shown, grid, better).into_iter().for_each(|layer| _ = marks.spawn((ChoiceMark, layer)));
            marks.spawn(tag(better, "Better", Tone::Amber, Tone::Plum));
        }
    });
}

/// Just outside a move's frame, clear of Mosca and of the board's rim.
fn place_for_tag(shown: &ShownBoard, grid: &Grid, way: Direction) -> Vec2 {
    let (middle, span) = frame_of(shown, way);
    let (fly, reach) = (shown.position.fly, (TAG / grid.side + span) / 2.0);
    let is_a_bump = shown.position.flight(&shown.board, way).bumped;
    middle
        + match way {
            Direction::Up | Direction::Down if is_a_bump && fly.col == 0 => vec2(reach.x + 0.2, 0.0),
            Direction::Up | Direction::Down if is_a_bump => vec2(-reach.x, 0.0),
            Direction::Up => vec2(0.0, -span / 2.0),
            Direction::Left | Direction::Right if is_a_bump => vec2(0.0, reach.y),
            Direction::Down | Direction::Left | Direction::Right => vec2(0.0, span / 2.0),
        }
}
