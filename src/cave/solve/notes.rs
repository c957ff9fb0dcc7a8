//! What is written about each built-in cave, in `assets/ideas/caves.toml`.

use serde::Deserialize;

use crate::{
    cave::file::Cave,
    document::{FromAssets, built_in_notes},
};

static ALL: FromAssets<Vec<(Cave, Notes)>> = FromAssets::new(|| built_in_notes("ideas/caves.toml"));

/// A cave's par, and what its idea turns on. The idea fits for as long as the solution has this deed still to do.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Notes {
    pub par: u32,
    pub room: String,
    pub deed: Deed,
    pub treasure: String,
}

/// What can be done with a treasure.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Deed {
    Grab,
    Drop,
}

impl Notes {
    /// Those on `cave`, if it is a built-in one.
    pub fn on(cave: &Cave) -> Option<&'static Self> {
        ALL.iter().find(|(known, _)| known == cave).map(|(_, notes)| notes)
    }
}
