//! How far the player has come, and what that opens.

use std::collections::BTreeSet;

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::campaign::{Campaign, Stop};
use crate::{
    cave::file::Cave,
    document::{Document, Format},
    kit::{
        catalog::{Catalog, Entry},
        prelude::*,
    },
    meadow::board::Board,
    playthrough::save::Section,
    prose::count,
};

/// This many of a planet's boards win its artifact.
pub const BOARDS_FOR_AN_ARTIFACT: usize = 3;
/// This many artifacts open the way home.
pub const ARTIFACTS_FOR_HOME: usize = 5;

/// The name under which a win in a built-in cave is kept, however the player came to it.
pub fn cave_key(entry: &str) -> String {
    format!("cave/{entry}")
}

/// Where the ship is, and what has been told. Stars are in [`Trophies`].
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
pub struct Trial<T: Format> {
    /// Its name in [`Trophies`].
    pub key: String,
    /// What is played.
    pub file: Document<T>,
    /// None until it has been won.
    pub stars: u8,
}

/// One planet as the player finds it now.
pub struct Leg {
    /// What the campaign says about it.
    pub stop: Stop,
    /// In order.
    pub boards: Vec<Trial<Board>>,
    /// Its side trip.
    pub cave: Option<Trial<Cave>>,
    /// Whether the Voyage ends here.
    pub is_home: bool,
    /// Why it cannot be landed on yet, if it cannot.
    pub bar: Option<String>,
}

impl Leg {
    /// How many of its boards have been won.
    pub fn boards_won(&self) -> usize {
        self.boards.iter().filter(|board| board.stars > 0).count()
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
pub fn artifacts(legs: &[Leg]) -> usize {
    legs.iter().filter(|leg| leg.is_finished() && !leg.is_home).count()
}

/// The campaign's content, with the player's stars.
#[derive(SystemParam)]
pub struct Atlas<'w> {
    campaigns: Catalog<'w, Campaign>,
    boards: Catalog<'w, Board>,
    caves: Catalog<'w, Cave>,
    trophies: Res<'w, Trophies>,
}

impl Atlas<'_> {
    /// The campaign's file.
    pub fn campaign(&self) -> Document<Campaign> {
        self.campaigns.under("voyage").remove(0).file
    }

    /// Every planet, from the sun outward.
    pub fn legs(&self) -> Vec<Leg> {
        let campaign = self.campaign();
        let leg = |stop: &Stop| {
            let folder = format!("voyage/{}", stop.name.to_lowercase());
            let boards = self
                .boards
                .under(&folder)
                .into_iter()
                .map(|entry| self.trial(format!("{folder}/{}", entry.key), entry));
            let cave = self.caves.under(&folder).pop().map(|entry| self.trial(cave_key(&entry.key), entry));
            Leg { stop: stop.clone(), boards: boards.collect(), cave, is_home: stop.name == campaign.home, bar: None }
        };
        let mut legs: Vec<_> = campaign.planets.iter().map(leg).collect();
        let unfinished =
            campaign.first.iter().position(|name| legs.iter().any(|leg| leg.stop.name == *name && !leg.is_finished()));
        let lacking = ARTIFACTS_FOR_HOME.saturating_sub(artifacts(&legs));
        for leg in &mut legs {
            leg.bar = match unfinished {
                _ if leg.is_home && lacking > 0 => {
                    Some(format!("The way home needs {}.", count(lacking, "more artifact")))
                }
                Some(next) if !campaign.first[..=next].contains(&leg.stop.name) => {
                    Some(format!("Win {}'s artifact first.", campaign.first[next]))
                }
                _ => None,
            };
        }
        legs
    }

    fn trial<T: Format>(&self, key: String, entry: Entry<T>) -> Trial<T> {
        Trial { stars: self.trophies.stars(&key), key, file: entry.file }
    }
}

/// The place of the ship's planet among `legs`.
pub fn ship_at(legs: &[Leg], bookmark: &Bookmark) -> usize {
    legs.iter().position(|leg| leg.stop.name == bookmark.at).unwrap_or(0)
}
