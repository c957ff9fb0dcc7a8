//! How a board's caller wants it shown.

use bevy::prelude::*;

/// Whoever opens a board may set this. It goes back to its default when the board is left.
#[derive(Resource, Default)]
pub struct BoardStyle {
    /// Where the board lies, if not on plain grass.
    pub scenery: Option<Scenery>,
    /// Whether the odds would give the board away, and so wait to be asked for.
    pub is_puzzle: bool,
}

/// The colours of a board's ground.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
pub struct Lawn {
    /// The light squares, as red, green and blue.
    pub light: [u8; 3],
    /// The dark squares.
    pub dark: [u8; 3],
    /// The border.
    pub rim: [u8; 3],
}

impl Lawn {
    /// Plain grass.
    pub const GRASS: Self = Self { light: [0xc5, 0xe0, 0x9b], dark: [0xb0, 0xd4, 0x86], rim: [0x7f, 0xb0, 0x69] };
    /// Every board's ground in high contrast.
    pub const STARK: Self = Self { light: [0xff, 0xff, 0xff], dark: [0xc4, 0xcc, 0xbc], rim: [0x5a, 0x66, 0x55] };
}

/// How a board looks on a planet other than Earth.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenery {
    /// Names the planet's art, and the details of its ground.
    pub planet: String,
    /// The colours of its ground.
    pub lawn: Lawn,
}
