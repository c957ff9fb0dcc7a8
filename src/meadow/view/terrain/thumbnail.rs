//! A small picture of a board, for lists.

use bevy::prelude::*;

use super::ground::rgb;
use crate::{
    meadow::{
        board::{Board, Species, Square, Tile},
        view::{Scenery, angle, point, portrait},
    },
    ui::{Ui, centred_row, image, pinned},
};

/// Of a larger board, only this many rows and columns round the start are shown.
const MOST_SQUARES: usize = 14;

/// Adds a picture of `board` that fits a box of this size.
pub fn thumbnail(ui: &mut Ui, board: &Board, scenery: &Scenery, room: Vec2) {
    thumbnail_with_wasp(ui, board, scenery, room, None);
}

/// The same, with a wasp on a blank square.
pub fn thumbnail_with_wasp(ui: &mut Ui, board: &Board, scenery: &Scenery, room: Vec2, wasp: Option<Square>) {
    let lawn = scenery.lawn;
    let whole = vec2(board.cols() as f32, board.rows() as f32);
    let shown = whole.min(Vec2::splat(MOST_SQUARES as f32));
    let first = (point(board.start()) - (shown / 2.0).floor()).clamp(Vec2::ZERO, whole - shown);
    let side = ((room - 10.0) / shown).min_element().min(34.0).floor();
    let cell = |square: Square| pinned((point(square) - first) * side, Vec2::splat(side));
    let is_shown = |&square: &Square| Rect::from_corners(first, first + shown - 1.0).contains(point(square));

    let frame = Node { width: px(room.x), height: px(room.y), ..centred_row(0.0) };
    let size = shown * side + 10.0;
    let (border, border_radius) = (UiRect::all(px(5)), BorderRadius::all(px(9)));
    let field = Node { width: px(size.x), height: px(size.y), border, border_radius, ..default() };
    ui.spawn((frame, Pickable::IGNORE)).with_children(|frame| {
        let colours = (BackgroundColor(rgb(lawn.dark)), BorderColor::all(rgb(lawn.rim)));
        frame.spawn((field, colours, Pickable::IGNORE)).with_children(|field| {
            for square in board.squares().filter(is_shown).filter(|square| square.row % 2 == square.col % 2) {
                field.spawn((cell(square), BackgroundColor(rgb(lawn.light)), Pickable::IGNORE));
            }
            for square in board.squares().filter(is_shown) {
                let (art, turn) = match board.tile(square) {
                    _ if wasp == Some(square) => (portrait(Tile::Lair(Species::Wasp)).into(), 0.0),
                    Tile::Blank => continue,
                    Tile::Start => ("mosca/portrait".into(), 0.0),
                    Tile::Water => ("meadow/pond-open".into(), 0.0),
                    Tile::Wind(way) => ("meadow/wind".into(), -angle(way)),
                    Tile::Rock => (scenery.rock(board.index(square)).into(), 0.0),
                    tile => (scenery.dress(portrait(tile)), 0.0),
                };
                field.spawn((cell(square), image(art, side), UiTransform::from_rotation(Rot2::radians(turn))));
            }
        });
    });
}
