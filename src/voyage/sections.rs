//! The Voyage's parts of the save. Its stars are kept with all others.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::campaign::Place;
use crate::save::{Progress, Saved, Section};

/// Where the ship is, and what has been told.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The name of the ship's place. It is empty before the first flight.
    pub at: String,
    told: BTreeSet<String>,
}

impl Section for Bookmark {
    const NAME: &'static str = "voyage";
}

impl Progress for Bookmark {
    fn merge(&mut self, theirs: Self) {
        self.told.extend(theirs.told);
        if self.at.is_empty() {
            self.at = theirs.at;
        }
    }
}

impl Bookmark {
    /// Brings the ship to `place`.
    pub fn moor(bookmark: &mut Saved<Self>, place: &Place) {
        let name = place.name.clone();
        if bookmark.at != name {
            bookmark.replace("at", move |bookmark| bookmark.at.clone_from(&name));
        }
    }

    /// Whether this part of the story has not been told before. From now on, it has.
    pub fn first_telling(bookmark: &mut Saved<Self>, part: String) -> bool {
        let is_new = !bookmark.has_told(&part);
        if is_new {
            bookmark.edit(move |bookmark| _ = bookmark.told.insert(part.clone()));
        }
        is_new
    }

    /// Does [`Bookmark::first_telling`] for the opening.
    pub fn opening_is_due(bookmark: &mut Saved<Self>) -> bool {
        Self::first_telling(bookmark, "opening".to_owned())
    }

    /// The same for the second ending, once that has been `earned`.
    pub fn second_ending_is_due(bookmark: &mut Saved<Self>, earned: &Earned) -> bool {
        earned.has_second_ending() && Self::first_telling(bookmark, "second ending".to_owned())
    }

    /// Whether this part of the story has been told.
    pub fn has_told(&self, part: &str) -> bool {
        self.told.contains(part)
    }
}

/// What stars have won. It only grows, so no change to the boards or their prices takes anything away.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Earned {
    /// The keys of the places whose artifacts are aboard.
    pub artifacts: BTreeSet<String>,
    /// The keys of the places that were shut and have opened.
    pub places: BTreeSet<String>,
    /// The star keys of the secret boards that have opened.
    pub secrets: BTreeSet<String>,
    /// Whether she has gone home.
    pub home: bool,
    /// Whether every board and cave has been won.
    pub everything: bool,
}

impl Section for Earned {
    const NAME: &'static str = "earned";
}

impl Progress for Earned {
    fn merge(&mut self, theirs: Self) {
        self.artifacts.extend(theirs.artifacts);
        self.places.extend(theirs.places);
        self.secrets.extend(theirs.secrets);
        self.home |= theirs.home;
        self.everything |= theirs.everything;
    }
}

impl Earned {
    /// Records whatever of `won` is new.
    pub fn keep(earned: &mut Saved<Self>, won: &Self) {
        let news = won.beyond(earned);
        if news != Self::default() {
            earned.edit(move |earned| earned.merge(news.clone()));
        }
    }

    /// Whether the second ending can be seen. It never comes before the first.
    pub fn has_second_ending(&self) -> bool {
        self.home && self.everything
    }

    /// All that this holds and `other` does not.
    pub fn beyond(&self, other: &Self) -> Self {
        Self {
            artifacts: &self.artifacts - &other.artifacts,
            places: &self.places - &other.places,
            secrets: &self.secrets - &other.secrets,
            home: self.home && !other.home,
            everything: self.everything && !other.everything,
        }
    }
}
