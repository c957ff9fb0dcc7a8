//! How far the player has come, and what that opens.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::campaign::{Campaign, Planet};
use crate::{
    cave::file::Cave,
    document::{Document, Format},
    meadow::board::Board,
    playthrough::Source,
    prose::count,
    save::{Saved, Section},
    session::{BuiltIn, Catalog, HintFree, Stars},
};

/// This many of a planet's boards win its artifact.
pub const BOARDS_FOR_AN_ARTIFACT: usize = 3;
/// This many artifacts open the way home.
pub const ARTIFACTS_FOR_HOME: usize = 5;

/// Where the ship is, and what has been told. Stars are in [`Stars`].
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The name of the ship's planet. It is empty before the first flight.
    pub at: String,
    told: BTreeSet<String>,
}

impl Section for Bookmark {
    const NAME: &'static str = "voyage";
}

impl Bookmark {
    /// Whether this part of the story has not been told before. From now on, it has.
    pub fn first_telling(bookmark: &mut Saved<Self>, part: String) -> bool {
        let is_new = !bookmark.has_told(&part);
        if is_new {
            bookmark.edit(move |bookmark| _ = bookmark.told.insert(part.clone()));
        }
        is_new
    }

    /// Whether this part of the story has been told.
    pub fn has_told(&self, part: &str) -> bool {
        self.told.contains(part)
    }
}

/// A board or a cave, and how the player has done on it.
pub struct Challenge<T: Format> {
    /// What its stars and its saved game go by.
    pub source: Source,
    /// What is played.
    pub file: Document<T>,
    /// None until it has been won.
    pub stars: u8,
    /// Whether it has been won without a hint.
    pub is_hint_free: bool,
}

/// One planet as the player finds it now.
pub struct Destination {
    /// What the campaign says about it.
    pub planet: Planet,
    /// In order.
    pub boards: Vec<Challenge<Board>>,
    /// Its side trip.
    pub cave: Option<Challenge<Cave>>,
    /// Whether the Voyage ends here.
    pub is_home: bool,
    /// Why it cannot be landed on yet, if it cannot.
    pub why_closed: Option<String>,
}

impl Destination {
    /// How many of its boards have been won.
    pub fn boards_won(&self) -> usize {
        self.boards.iter().filter(|board| board.stars > 0).count()
    }

    /// Whether the game from `source` is one of its boards, or its cave.
    pub fn holds(&self, source: &Source) -> bool {
        self.board_number(source).is_some() || self.cave.as_ref().is_some_and(|cave| cave.source == *source)
    }

    /// The place among its boards of the one from `source`.
    pub fn board_number(&self, source: &Source) -> Option<usize> {
        self.boards.iter().position(|board| board.source == *source)
    }

    /// Whether enough of its boards have been won.
    pub fn is_finished(&self) -> bool {
        self.boards_won() >= BOARDS_FOR_AN_ARTIFACT
    }

    /// The stars earned here, and those that there are.
    pub fn stars(&self) -> (usize, usize) {
        (self.boards.iter().map(|board| usize::from(board.stars)).sum(), self.boards.len() * 3)
    }
}

/// How many artifacts have been won.
pub fn artifacts(places: &[Destination]) -> usize {
    places.iter().filter(|place| place.is_finished() && !place.is_home).count()
}

/// The campaign's content, with the player's stars.
#[derive(SystemParam)]
pub struct Progress<'w> {
    campaigns: Catalog<'w, Campaign>,
    boards: Catalog<'w, Board>,
    caves: Catalog<'w, Cave>,
    best_stars: Res<'w, Stars>,
    marks: Res<'w, HintFree>,
}

impl Progress<'_> {
    /// The campaign's file.
    pub fn campaign(&self) -> Document<Campaign> {
        self.campaigns.under("voyage").remove(0).file
    }

    /// Every planet, from the sun outward.
    pub fn places(&self) -> Vec<Destination> {
        let campaign = self.campaign();
        let place = |planet: &Planet| {
            let name = planet.name.to_lowercase();
            let folder = format!("voyage/{name}");
            let board = |entry: BuiltIn<Board>| {
                self.challenge(Source::VoyageBoard { planet: name.clone(), name: entry.name }, entry.file)
            };
            let cave = |entry: BuiltIn<Cave>| {
                self.challenge(Source::VoyageCave { planet: name.clone(), name: entry.name }, entry.file)
            };
            let (boards, cave) =
                (self.boards.under(&folder).into_iter().map(board), self.caves.under(&folder).pop().map(cave));
            Destination {
                planet: planet.clone(),
                boards: boards.collect(),
                cave,
                is_home: planet.name == campaign.home,
                why_closed: None,
            }
        };
        let mut places: Vec<_> = campaign.planets.iter().map(place).collect();
        let unfinished = campaign
            .first
            .iter()
            .position(|name| places.iter().any(|place| place.planet.name == *name && !place.is_finished()));
        let lacking = ARTIFACTS_FOR_HOME.saturating_sub(artifacts(&places));
        for place in &mut places {
            place.why_closed = match unfinished {
                _ if place.is_home && lacking > 0 => {
                    Some(format!("The way home needs {}.", count(lacking, "more artifact")))
                }
                Some(next) if !campaign.first[..=next].contains(&place.planet.name) => {
                    Some(format!("Win {}'s artifact first.", campaign.first[next]))
                }
                _ => None,
            };
        }
        places
    }

    fn challenge<T: Format>(&self, source: Source, file: Document<T>) -> Challenge<T> {
        Challenge { stars: self.best_stars.of(&source), is_hint_free: self.marks.has(&source), source, file }
    }
}

/// The place of the ship's planet among `places`.
pub fn ship_at(places: &[Destination], bookmark: &Bookmark) -> usize {
    places.iter().position(|place| place.planet.name == bookmark.at).unwrap_or(0)
}
