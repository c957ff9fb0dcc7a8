//! What a planet looks like, from its name and its neighbours.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{playthrough::fingerprint, ui::widgets::image};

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
/// The diameter of a moon.
const MOON: f32 = 34.0;
/// How many pictures there are for other planets.
const OTHERS: usize = 12;
/// Those of them that show lava or a storm.
const MENACING: [usize; 2] = [0, 9];
/// A planet's picture is this much wider than its disc, to leave room for rings.
const PICTURE: f32 = 150.0 / 96.0;

/// A planet's picture and size.
#[derive(Clone)]
pub struct Look {
    /// Its art.
    pub art: String,
    /// Of its disc on the map, in interface pixels.
    pub diameter: f32,
}

impl Look {
    /// The look of the planet called `name`, in any letter case.
    pub fn of(name: &str) -> Self {
        Self::choose(name, false, &mut [0; OTHERS])
    }

    /// The look of one of the moons that have a portrait.
    pub(super) fn of_moon(name: &str) -> Self {
        Self { art: format!("space/{}", name.to_lowercase()), diameter: MOON }
    }

    /// The look of a planet or a moon that has a portrait, on a map where all must be small.
    pub(super) fn in_miniature(name: &str) -> Self {
        let known = KNOWN.iter().find(|known| known.0.eq_ignore_ascii_case(name));
        Self { diameter: known.map_or(44.0, |known| 34.0 + known.1 / 5.0).round(), ..Self::of_moon(name) }
    }

    /// The looks of a system's planets, each given by its name and whether it is harmless.
    ///
    /// No picture comes again while another would do, and a harmless planet never looks dangerous.
    pub fn of_each(planets: &[(&str, bool)]) -> Vec<Self> {
        let mut uses = [0; OTHERS];
        // Harmless planets have less choice, so they choose first.
        let mut order: Vec<_> = planets.iter().enumerate().collect();
        order.sort_by_key(|&(_, &(_, is_harmless))| !is_harmless);
        let choose = |(place, &(name, is_harmless))| (place, Self::choose(name, is_harmless, &mut uses));
        order.into_iter().map(choose).collect::<BTreeMap<usize, _>>().into_values().collect()
    }

    /// Its portrait, or else the picture that is least used, starting from the one that its name gives.
    fn choose(name: &str, is_harmless: bool, uses: &mut [u32; OTHERS]) -> Self {
        let name = name.to_lowercase();
        if let Some(&(_, diameter)) = KNOWN.iter().find(|known| known.0 == name) {
            return Self { art: format!("space/{name}"), diameter };
        }
        let number = fingerprint(&name) >> 16;
        let (first, size) = ((number % OTHERS as u64) as usize, number / OTHERS as u64 % 5);
        let choices = (first..OTHERS).chain(0..first).filter(|picture| !(is_harmless && MENACING.contains(picture)));
        let picture = choices.min_by_key(|&picture| uses[picture]).unwrap_or(first);
        uses[picture] += 1;
        Self { art: format!("space/world-{picture}"), diameter: 50.0 + size as f32 * 8.0 }
    }

    /// The room to leave under the disc, which is more where rings stand upright.
    pub fn clearance(&self) -> f32 {
        if self.art == "space/uranus" { 16.0 } else { 2.0 }
    }

    /// `art`, laid exactly over the disc that is its parent.
    pub fn overlay(&self, art: String) -> impl Bundle + use<> {
        let (inset, span) = (percent(50.0 - 50.0 * PICTURE), percent(100.0 * PICTURE));
        let position_type = PositionType::Absolute;
        let node = Node { position_type, left: inset, top: inset, width: span, height: span, ..default() };
        (node, image(art, (self.diameter * PICTURE).round()))
    }
}
