//! What a planet looks like, from its name alone.

use bevy::prelude::*;

use crate::{
    playthrough::fingerprint,
    ui::widgets::{around, image},
};

/// The planets that have a portrait, and their diameters.
const KNOWN: [(&str, f32); 9] = [
    ("mercury", 46.0),
    ("venus", 62.0),
    ("earth", 66.0),
    ("mars", 54.0),
    ("jupiter", 104.0),
    ("saturn", 84.0),
    ("uranus", 74.0),
    ("neptune", 72.0),
    ("pluto", 38.0),
];
/// How many pictures there are for other planets.
const OTHERS: u64 = 12;
/// A planet's picture is this much wider than its disc, to leave room for rings.
const PICTURE: f32 = 150.0 / 96.0;

/// A planet's picture and size.
pub struct Look {
    /// Its art.
    pub art: String,
    /// Of its disc on the map, in interface pixels.
    pub diameter: f32,
}

impl Look {
    /// The look of the planet called `name`, in any letter case.
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let number = fingerprint(&name) >> 16;
        match KNOWN.iter().find(|known| known.0 == name) {
            Some(&(_, diameter)) => Self { art: format!("space/{name}"), diameter },
            None => Self {
                art: format!("space/world-{}", number % OTHERS),
                diameter: 50.0 + (number / OTHERS % 5) as f32 * 8.0,
            },
        }
    }

    /// The room to leave under the disc, which is more where rings stand upright.
    pub fn clearance(&self) -> f32 {
        if self.art == "space/uranus" { 16.0 } else { 2.0 }
    }

    /// `art`, laid exactly over the disc that is its parent.
    pub fn overlay(&self, art: String) -> impl Bundle + use<> {
        let width = (self.diameter * PICTURE).round();
        (around(Vec2::splat(self.diameter / 2.0), Vec2::splat(width)), image(art, width))
    }
}
