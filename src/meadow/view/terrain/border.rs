//! Draws the slab that a board lies on: its rim, the soil under that, and a finale's gilding.

use bevy::prelude::*;

use super::ground::rgb;
use crate::{
    meadow::view::{BORDER, Draw, Grid, ShownBoard, depth},
    ui::{Tone, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_border.in_set(Draw::Fill));
}

/// How far the soil shows under the rim, in squares.
const SOIL: f32 = BORDER * 1.1;

fn draw_border(mut commands: Commands, shown: Res<ShownBoard>, grid: Single<(Entity, &Grid), Added<Grid>>) {
    let (root, grid) = *grid;
    let field = Rect::new(-0.5, -0.5, shown.board.cols() as f32 - 0.5, shown.board.rows() as f32 - 0.5);
    let line = (grid.side * 0.035).round().clamp(2.0, 4.0) / grid.side;
    let top = field.inflate(BORDER);
    let soil = Rect { max: top.max + Vec2::Y * SOIL, ..top };
    let plum = Tone::Plum.color(false);
    let rim = if shown.is_finale { Tone::Amber.color(false) } else { rgb(grid.lawn.rim) };
    let layers = [(soil, plum), (soil.inflate(-line), rgb(grid.lawn.soil)), (top, plum), (top.inflate(-line), rim)];
    commands.entity(root).with_children(|board| {
        // Each layer is four bars and four discs: filling it would paint the whole board once more.
        for (layer, (area, color)) in layers.into_iter().enumerate() {
            let depth = depth::BORDER + layer as f32 * 0.1;
            let radius = BORDER * 1.7 - (top.min.x - area.min.x).abs();
            for (corner, next) in sides(area.inflate(-radius)) {
                let thickness = (next - corner).normalize_or_zero().perp() * radius;
                board.spawn(block(grid, Rect::from_corners(corner - thickness, next + thickness), color, depth));
                board
                    .spawn(grid.sprite("fx/dot", radius * 2.0, grid.place(corner, depth)))
                    .insert(Sprite { color, ..default() });
            }
        }
        board.spawn(block(grid, field, rgb(grid.lawn.dark), depth::BORDER + 0.5));
        if let Some(trim) = shown.scenery.trim() {
            for col in 0..shown.board.cols() {
                let place = grid.place(vec2(col as f32, top.max.y + SOIL / 2.0), depth::BORDER + 0.15);
                board.spawn(grid.sprite(trim.clone(), 1.0, place));
            }
        }
        if shown.is_finale {
            gild(board, grid, field);
        }
    });
}

/// Sets a stud in the rim at the end of every line between squares, and a boss at each corner.
fn gild(board: &mut Ui, grid: &Grid, field: Rect) {
    for (corner, next) in sides(field) {
        let along = (next - corner).normalize_or_zero();
        let outward = -along.perp() * BORDER * 0.42;
        for line in 1..corner.distance(next).round() as usize {
            let place = grid.place(corner + along * line as f32 + outward, depth::GILDING);
            board.spawn(grid.sprite("finale/stud", 0.44, place.with_rotation(Quat::from_rotation_z(along.to_angle()))));
        }
        let place = grid.place(corner + outward - along * outward.length(), depth::GILDING);
        board.spawn(grid.sprite("finale/boss", 0.46, place));
    }
}

/// The two ends of each side, clockwise on the screen.
fn sides(area: Rect) -> [(Vec2, Vec2); 4] {
    let corners = [area.min, vec2(area.max.x, area.min.y), area.max, vec2(area.min.x, area.max.y)];
    std::array::from_fn(|side| (corners[side], corners[(side + 1) % 4]))
}

fn block(grid: &Grid, area: Rect, color: Color, depth: f32) -> impl Bundle {
    (Sprite::from_color(color, area.size() * grid.side), grid.place(area.center(), depth))
}
