//! How a board's caller wants it shown.

use std::borrow::Cow;

use bevy::prelude::*;
use serde::Deserialize;

use super::art::portrait;
use crate::{
    document::EMBEDDED,
    meadow::board::Tile,
    ui::{Sky, has_art, place_art},
};

/// Whoever opens a board may set this. It goes back to its default when the board is left.
#[derive(Resource, Default)]
pub struct BoardStyle {
    /// Where the board lies.
    pub scenery: Scenery,
    /// Whether the odds would give the board away, and so wait to be asked for.
    pub is_puzzle: bool,
    /// Whether it crowns its place, with a gilt frame, a night of lanterns, a prize over home and a tune of its own.
    pub is_finale: bool,
}

impl BoardStyle {
    /// What hangs behind the board, if it lies in a place.
    pub fn sky(&self) -> Option<Sky> {
        let sky = Sky::over(self.scenery.place.as_ref()?);
        Some(if self.is_finale { sky.on_a_festive_night() } else { sky })
    }
}

/// The colours of a board's ground, each as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lawn {
    /// The light squares.
    pub light: [u8; 3],
    /// The dark squares.
    pub dark: [u8; 3],
    /// The border.
    pub rim: [u8; 3],
    /// What lies under the border.
    pub soil: [u8; 3],
}

impl Lawn {
    /// Plain grass.
    const GRASS: Self =
        Self { light: [197, 224, 155], dark: [176, 212, 134], rim: [127, 176, 105], soil: [110, 74, 58] };
    /// Every board's ground in high contrast.
    pub const STARK: Self = Self { light: [255; 3], dark: [196, 204, 188], rim: [90, 102, 85], soil: [110, 74, 58] };
}

/// The ground, rocks and home of a board. The default is a plain lawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenery {
    /// The place whose pictures it has, if any.
    place: Option<String>,
    /// The colours of its ground.
    pub lawn: Lawn,
}

impl Default for Scenery {
    fn default() -> Self {
        Self { place: None, lawn: Lawn::GRASS }
    }
}

impl Scenery {
    /// How many shapes of rock there are.
    pub const ROCKS: usize = 3;

    /// What `assets/art/place/` holds for the place with this name. One that has no folder there is a plain lawn.
    pub fn of(name: &str) -> Self {
        let file = EMBEDDED.get_file(format!("art/{}.toml", place_art(name, "ground")));
        let lawn = file.and_then(|file| toml::from_slice(file.contents()).ok());
        lawn.map(|lawn| Self { place: Some(name.to_lowercase()), lawn }).unwrap_or_default()
    }

    /// Home, with its door open or shut.
    pub fn home(&self, is_open: bool) -> String {
        self.own_or_plain(if is_open { "home" } else { "home-shut" })
    }

    /// One of its shapes of rock. They come round again after the last.
    pub fn rock(&self, shape: usize) -> String {
        self.own_or_plain(&format!("rock-{}", shape % Self::ROCKS))
    }

    /// The faint things that lie about on a place's blank squares.
    pub fn details(&self) -> Option<[String; 3]> {
        self.place.as_ref().map(|place| [0, 1, 2].map(|detail| place_art(place, &format!("detail-{detail}"))))
    }

    /// What hangs under each square of a place's last row.
    pub fn trim(&self) -> Option<String> {
        self.place.as_ref().map(|place| place_art(place, "trim"))
    }

    /// What a finale is played for.
    pub fn prize(&self) -> String {
        let own = self.place.as_ref().map(|place| format!("artifact/{place}"));
        own.filter(|art| has_art(art)).unwrap_or_else(|| "space/artifact".to_owned())
    }

    /// Its own home or rock in place of a plain lawn's portrait of one, and any other art as it is.
    pub fn dress(&self, art: &'static str) -> Cow<'static, str> {
        match art {
            _ if art == portrait(Tile::Home) => self.home(true).into(),
            _ if art == portrait(Tile::Rock) => self.rock(0).into(),
            _ => art.into(),
        }
    }

    fn own_or_plain(&self, part: &str) -> String {
        self.place.as_ref().map_or_else(|| format!("meadow/{part}"), |place| place_art(place, part))
    }
}
