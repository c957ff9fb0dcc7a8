//! Directions and squares as the screen has them.

use bevy::prelude::*;

use crate::{
    input::Intent,
    meadow::board::{Direction, Square},
};

/// The intent that stands for each direction.
pub const STEERING: [(Intent, Direction); 4] = [
    (Intent::Up, Direction::Up),
    (Intent::Down, Direction::Down),
    (Intent::Left, Direction::Left),
    (Intent::Right, Direction::Right),
];

/// A square as a point: columns across, rows down.
pub fn point(square: Square) -> Vec2 {
    vec2(square.col.into(), square.row.into())
}

/// One square this way: across, and down.
pub fn heading_of(direction: Direction) -> Vec2 {
    let (down, right) = direction.offset();
    vec2(right.into(), down.into())
}

/// How far art that points right must be turned to point this way.
pub fn angle(direction: Direction) -> f32 {
    let (down, right) = direction.offset();
    vec2(right.into(), (-down).into()).to_angle()
}
