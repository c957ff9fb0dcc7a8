//! In the review, marks the move that was made and, if that was a mistake, the better one.

use bevy::prelude::*;

use super::marks::{cursor, disc_of, frame_of, pointer};
use crate::{
    meadow::{
        board::Direction,
        rules::{Meadow, Move},
        view::{BoardCamera, Draw, Grid, ShownBoard, depth, heading_of, is_steered, point},
    },
    session::{Analysis, Past},
    ui::{Fonts, Ink, Menu, Tone},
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
    menu: Res<State<Menu>>,
    analysis: Option<Res<Analysis<Meadow>>>,
    past: Option<Res<Past<Meadow>>>,
    compared: Option<Res<Compared>>,
    fonts: Res<Fonts>,
    grid: Single<(Entity, Ref<Grid>, &BoardCamera)>,
    old: Query<Entity, With<ChoiceMark>>,
) {
    let (root, grid, camera) = &*grid;
    if !shown.is_changed() && !grid.is_added() {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).try_despawn());
    let from_review = || {
        let review = analysis.as_ref().filter(|_| *menu == Menu::Review)?.review()?;
        let judged = review.turns.get(past?.turn() as usize)?;
        let better = judged.best.or_else(|| shown.way_to_wait()).filter(|_| judged.is_mistake());
        Some(Compared { made: judged.action.into(), better: better.map(Move::Step) })
    };
    let Some(Compared { made, better }) = compared.as_deref().copied().or_else(from_review) else { return };
    let about_to_make = |chosen: Move| {
        let mut shown = shown.clone();
        shown.position.kit.in_hand = chosen.gear();
        (shown, chosen.direction())
    };
    let (made, better) = (about_to_make(made), better.map(about_to_make));
    let square = |(middle, span): (Vec2, f32)| Rect::from_center_size(middle, Vec2::splat(span));
    let fly = square((point(shown.position.fly), 0.94));
    let mut kept_clear = vec![fly, square(frame_of(&made.0, made.1))];
    kept_clear.extend(better.iter().flat_map(|(shown, way)| [frame_of(shown, *way), disc_of(shown, *way)].map(square)));
    let predators: Vec<_> = shown.position.predators.iter().map(|predator| square((point(predator.at), 0.8))).collect();
    let mut tag = |(shown, way): &(ShownBoard, Direction), words: String, face: Tone, ink: Tone| {
        let covers = |things: &[Rect], tag: Rect| things.iter().any(|thing| !thing.intersect(tag).is_empty());
        let faults = |&tag: &Rect| (covers(&kept_clear, tag), !camera.shows(tag), covers(&predators, tag));
        let places = places_round(square(frame_of(shown, *way)), *way, TAG / grid.side);
        let place = places.min_by_key(faults).unwrap_or(fly);
        kept_clear.push(place);
        let font = TextFont { font: fonts.round.clone().into(), font_size: FontSize::Px(15.0), ..default() };
        let words = (Text2d::new(words), font, Ink(ink), Transform::from_xyz(0.0, 0.0, 0.1));
        (ChoiceMark, Sprite::sized(TAG), Ink(face), grid.place(place.center(), depth::CUE + 0.5), children![words])
    };
    commands.entity(*root).with_children(|marks| {
        marks.spawn((ChoiceMark, cursor(&made.0, grid, made.1)));
        marks.spawn(tag(&made, say!(board_tag_yours), Tone::Plum, Tone::Cream));
        if let Some(better) = &better {
            pointer(&better.0, grid, better.1).into_iter().for_each(|layer| _ = marks.spawn((ChoiceMark, layer)));
            marks.spawn(tag(better, say!(board_tag_better), Tone::Amber, Tone::Plum));
        }
    });
}

/// Where a tag of this `size` could be, just outside the `frame` of a move that goes this `way`. The nearest come first.
fn places_round(frame: Rect, way: Direction, size: Vec2) -> impl Iterator<Item = Rect> {
    let ahead = heading_of(way);
    let sides = [if way == Direction::Up { ahead } else { Vec2::Y }, Vec2::NEG_Y, ahead, Vec2::X, Vec2::NEG_X];
    // A tag may slide along a side until their ends meet.
    let (reach, slide) = ((frame.size() + size) / 2.0 + 0.02, (frame.size() - size).abs() / 2.0);
    let places = move |(along, gap): (f32, f32)| {
        sides
            .map(|side| Rect::from_center_size(frame.center() + side * (reach + gap) + side.yx() * slide * along, size))
    };
    [(0.0, 0.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 0.25)].into_iter().flat_map(places)
}
