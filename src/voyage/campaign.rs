//! The campaign's own file: the planets in order, and the story.

use bevy::reflect::TypePath;
use serde::Deserialize;

use crate::document::{Format, Problem, Problems};

/// What `assets/voyage/voyage.campaign.toml` holds.
#[derive(Debug, Deserialize, TypePath)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// The planets that must be finished, in order, before any other opens.
    pub first: Vec<String>,
    /// The planet that the Voyage ends on.
    pub home: String,
    /// Told before the first planet.
    pub opening: Vec<Page>,
    /// Told after the last.
    pub ending: Vec<Page>,
    /// From the sun outward.
    #[serde(rename = "planet")]
    pub planets: Vec<Planet>,
}

/// One picture and its words.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    /// Wide art.
    pub art: String,
    /// Square art, laid large over the right of the picture.
    pub subject: Option<String>,
    /// A sentence or two.
    pub words: String,
}

/// One planet. Its boards and its cave are the files in the folder with its name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Planet {
    /// As on the star map.
    pub name: String,
    /// The one idea that its boards turn on, in a word.
    pub idea: String,
    /// The art for that idea.
    pub emblem: String,
    /// What it is about, and which earlier ideas it leans on.
    pub brief: String,
    /// Told on the first landing.
    pub greeting: String,
    /// Told when its artifact is won.
    pub farewell: String,
    /// What its cave yields, if it has one.
    pub keepsake: Option<Keepsake>,
}

/// Something for the ship's shelf.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keepsake {
    /// What it is called.
    pub name: String,
    /// Its picture.
    pub art: String,
}

impl Format for Campaign {
    const EXTENSION: &'static str = "campaign.toml";

    fn parse(text: &str) -> Result<Self, Problems> {
        toml::from_str(text)
            .map_err(|error| Problem::at_byte(text, error.span().map_or(0, |span| span.start), error.message()).into())
    }
}
