//! Why a place or a board is shut, and how that is said.

use std::fmt;

use bevy::prelude::*;

use super::campaign::Place;
use crate::{prose::Noun, space::text::place_name};

/// A number of stars that opens something.
#[derive(Clone, Copy)]
pub struct Price {
    /// How many it takes.
    pub stars: usize,
    /// How many that count toward it have been earned.
    pub held: usize,
}

impl Price {
    /// Whether enough have been earned. They are not spent.
    pub fn is_met(self) -> bool {
        self.held >= self.stars
    }
}

/// What a place or a board is waiting for.
#[derive(Clone)]
pub enum Lock {
    /// The artifact of the planet with this name, which comes first.
    After(String),
    /// This many more artifacts.
    Home(usize),
    /// Stars from anywhere.
    Moon(Price),
    /// Stars from its own place, or artifacts, or both.
    Secret {
        /// The name of its place.
        place: String,
        /// In that place's stars.
        price: Price,
        /// The places whose artifacts are still lacking.
        artifacts: Vec<Place>,
    },
}

impl fmt::Display for Lock {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::After(planet) => say!(voyage_lock_after, place = place_name(planet)),
            Self::Home(artifacts) => say!(voyage_lock_home, artifacts),
            Self::Moon(Price { stars, held }) => say!(voyage_lock_moon, stars, held),
            Self::Secret { place, price, artifacts } => {
                let (place, Price { stars, held }) = (place_name(place), price);
                let moons = Noun::list(artifacts.iter().map(Place::shown_name));
                match artifacts.len() {
                    0 => say!(voyage_lock_stars, stars, place, held),
                    count if price.is_met() => say!(voyage_lock_artifacts, count, moons),
                    count => say!(voyage_lock_stars_and_artifacts, stars, place, count, moons),
                }
            }
        })
    }
}
