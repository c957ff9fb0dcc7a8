//! The things to paint with.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    frame::Frame,
    input::Intent,
    meadow::{
        board::Tile,
        text::summary,
        view::{angle, portrait},
    },
    ui::{
        Controls, Fill, Focusable, Live, Named, Preferred, Reached, Screen, Tone, Type, Ui, centred, centred_row,
        rest_of_row, scrolls_on_a_phone, shrinking_picture, slab, when_compact, when_narrow, when_sideways,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Brush(Tile::Rock))
        .add_observer(follow_focus)
        .add_systems(Update, (light_brush, hide_scrolled_away).run_if(in_state(Screen::Editor)).in_set(Frame::React));
}

/// The tile that painting puts down.
#[derive(Resource, PartialEq)]
pub(super) struct Brush(pub Tile);

/// The button for a tile.
#[derive(Component)]
struct Swatch(Tile);

/// Takes up this tile, and paints it where the keys aim.
#[derive(Event, Clone)]
pub(super) struct PaintAtCursor(pub Tile);

pub(super) fn spawn(main: &mut Ui) {
    let line = Node { justify_content: JustifyContent::Center, flex_shrink: 0.0, ..default() };
    // Where one row would make them too narrow to read or to hit, there are two.
    let two_rows = when_compact(|node: &mut Node| (node.min_height, node.flex_wrap) = (px(72), FlexWrap::Wrap));
    let low =
        |limit| move |node: &mut Node| (node.max_height, node.margin.bottom, node.row_gap) = (limit, px(-2), px(3));
    let on_a_phone = (scrolls_on_a_phone(), when_sideways(low(vh(24))), when_narrow(low(vh(16.5))));
    main.spawn((Node { min_height: px(52), ..line.clone() }, two_rows, on_a_phone)).with_children(|swatches| {
        for &(tile, ..) in Tile::LEGEND {
            swatches.spawn(swatch(tile)).insert_if(Preferred, || tile == Tile::Rock);
        }
    });
    let about = |brush: &Brush| summary(brush.0);
    // Its height is fixed, so that the board stays still as the words change.
    let two_lines = when_compact(|node: &mut Node| node.height = px(40));
    let words = (rest_of_row(), centred("", Type::Small, Tone::Lilac), Live::of(about));
    main.spawn((Node { height: px(22), ..line }, two_lines)).with_child(words);
}

fn swatch(tile: Tile) -> impl Bundle {
    let face = slab(Node { width: px(48), min_width: px(0), ..centred_row(0.0) }, Tone::Sand);
    let in_a_row = Tile::LEGEND.len().div_ceil(2) as f32;
    let in_two_rows =
        when_compact(move |node: &mut Node| (node.width, node.height) = (percent(98.0 / in_a_row), px(36)));
    let choose = observe(move |_: On<Activate>, mut brush: ResMut<Brush>| brush.0 = tile);
    let paints = Controls::default().on(Intent::Act, PaintAtCursor(tile)).on(Intent::Confirm, PaintAtCursor(tile));
    let art = if tile == Tile::Blank { "meadow/clover" } else { portrait(tile) };
    let turn = if let Tile::Wind(way) = tile { -angle(way) } else { 0.0 };
    let picture = (shrinking_picture(art, 34.0, 24.0), UiTransform::from_rotation(Rot2::radians(turn)));
    (Swatch(tile), Named(tile.label().capital()), face, in_two_rows, Focusable, choose, paints, children![picture])
}

fn follow_focus(reached: On<Reached>, swatches: Query<&Swatch>, mut brush: ResMut<Brush>) {
    if let Ok(swatch) = swatches.get(reached.entity) {
        brush.0 = swatch.0;
    }
}

fn light_brush(brush: Res<Brush>, swatches: Query<(&Swatch, &mut Fill, &mut Node)>) {
    for (swatch, mut fill, mut node) in swatches {
        let is_chosen = swatch.0 == brush.0;
        if fill.set_if_neq(Fill(if is_chosen { Tone::Amber } else { Tone::Sand })) {
            node.top = px(if is_chosen { -6 } else { 0 });
        }
    }
}

/// Bevy does not clip a picture that is turned, so a wind would show outside a palette that scrolls.
fn hide_scrolled_away(
    swatches: Query<&Children, With<Swatch>>,
    mut pictures: Query<(&UiGlobalTransform, Option<&CalculatedClip>, &mut Visibility)>,
) {
    let mut pictures = pictures.iter_many_mut(swatches.iter().flatten());
    while let Some((place, clip, mut visibility)) = pictures.fetch_next() {
        let is_in_view = clip.is_none_or(|clip| clip.clip.contains(place.translation));
        visibility.set_if_neq(if is_in_view { Visibility::Inherited } else { Visibility::Hidden });
    }
}
