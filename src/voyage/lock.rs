//! Why a place or a board is shut, and how that is said.

use std::fmt;

use bevy::prelude::*;

use super::campaign::Place;
use crate::prose::{count, list};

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
        match self {
            Self::After(planet) => write!(out, "Win {planet}'s artifact first."),
            Self::Home(lacking) => write!(out, "The way home needs {}.", count(*lacking, "more artifact")),
            Self::Moon(Price { stars, held }) => write!(out, "Opens with {stars} stars. You have {held}."),
            Self::Secret { place, price: Price { stars, held }, artifacts } if artifacts.is_empty() => {
                write!(out, "Opens with {stars} stars from {place}. You have {held}.")
            }
            Self::Secret { place, price, artifacts } => {
                let stars = (!price.is_met()).then(|| format!("{} stars from {place}, and ", price.stars));
                let noun = if artifacts.len() == 1 { "artifact" } else { "artifacts" };
                let names = list(artifacts.iter().map(|place| &place.name));
                write!(out, "Opens with {}the {noun} of {names}.", stars.unwrap_or_default())
            }
        }
    }
}
