//! In the review, marks the move that was made and, if that was a mistake, the better one.

use bevy::prelude::*;

use super::{
    camera::Grid,
    depth,
    marks::{cursor, frame_of, pointer},
    review::OpenReview,
    shown::{Draw, ShownBoard, is_steered},
};
use crate::{
    meadow::{
        board::Direction,
        rules::{Meadow, Move},
    },
    session::Past,
    ui::{Fonts, Ink, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_choices.run_if(is_steered).in_set(Draw::Fill));
}

/// The size of a tag, in logical pixels.
const TAG: Vec2 = vec2(54.0, 20.0);

/// A move that was made from the position on show, and a better one. Set it together with the [`ShownBoard`].
#[derive(Resource, Clone, Copy)]
pub struct Compared {
    /// What the player did.
    pub made: Move,
    /// What would have been better, if anything.
    pub better: Option<Move>,
}

#[derive(Component)]
struct ChoiceMark;

fn mark_choices(
    mut commands: Commands,
    shown: Res<ShownBoard>,
    review: Option<Res<OpenReview>>,
    past: Option<Res<Past<Meadow>>>,
    compared: Option<Res<Compared>>,
    fonts: Res<Fonts>,
    grid: Single<(Entity, Ref<Grid>)>,
    old: Query<Entity, With<ChoiceMark>>,
) {
    let (root, grid) = &*grid;
    if !shown.is_changed() && !grid.is_added() {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).try_despawn());
    let from_review = || {
        let judged = *review?.moves.get(past?.turn() as usize)?;
        let better = judged.best.or_else(|| shown.way_to_wait()).filter(|_| judged.is_mistake());
        Some(Compared { made: judged.way.into(), better: better.map(Move::Step) })
    };
    let Some(Compared { made, better }) = compared.as_deref().copied().or_else(from_review) else { return };
    let about_to_make = |chosen: Move| {
        let mut shown = shown.clone();
        shown.position.kit.in_hand = chosen.gear();
        (shown, chosen.direction())
    };
    let tag = |shown: &ShownBoard, way, words: &str, face: Tone, ink: Tone| {
        let font = TextFont { font: fonts.round.clone().into(), font_size: FontSize::Px(15.0), ..default() };
        let words = (Text2d::new(words), font, Ink(ink), Transform::from_xyz(0.0, 0.0, 0.1));
        let place = grid.place(place_for_tag(shown, grid, way), depth::CUE + 0.5);
        (ChoiceMark, Sprite::sized(TAG), Ink(face), place, children![words])
    };
    commands.entity(*root).with_children(|marks| {
        let (shown, way) = about_to_make(made);
        marks.spawn((ChoiceMark, cursor(&shown, grid, way)));
        marks.spawn(tag(&shown, way, "Yours", Tone::Plum, Tone::Cream));
        if let Some((shown, way)) = better.map(about_to_make) {
            pointer(&shown, grid, way).into_iter().for_each(|layer| _ = marks.spawn((ChoiceMark, layer)));
            marks.spawn(tag(&shown, way, "Better", Tone::Amber, Tone::Plum));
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
