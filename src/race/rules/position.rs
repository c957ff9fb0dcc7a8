//! How a race stands: as components, and as plain data.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::visit::{BoardVisit, CaveVisit, Place, Scene, Visit};
use crate::{
    meadow::rules::Kit,
    race::course::{Course, PLANETS, Sites},
};

/// The first to have this many artifacts wins.
pub const ARTIFACTS_TO_WIN: u8 = 5;

/// Mosca's ship. It also has [`Hearts`] and a [`Kit`].
#[derive(Component)]
pub(super) struct Mosca;

/// The other ship.
#[derive(Component)]
pub(super) struct Rival;

/// Either ship.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ship {
    /// Its planet's place from the sun.
    pub planet: usize,
    /// How many it has.
    pub artifacts: u8,
}

impl Ship {
    /// This ship after a day's flight toward a planet.
    pub fn flown_toward(self, target: usize) -> Self {
        Self { planet: if target < self.planet { self.planet - 1 } else { self.planet + 1 }, ..self }
    }
}

/// The hearts that Mosca has left.
#[derive(Component, Clone, Copy)]
pub(super) struct Hearts(pub u8);

/// A site as it is now. The course says what it is.
#[derive(Component, Clone, Copy)]
pub(super) struct SiteState {
    pub is_open: bool,
    /// How often she has landed on it.
    pub visits: u32,
}

/// All that bears on who will win, once no visit is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Standing {
    /// Her ship.
    pub mosca: Ship,
    /// Those that she has left.
    pub hearts: u8,
    /// Her gear. In a cave, it is what she brought.
    pub kit: Kit,
    /// The other ship.
    pub rival: Ship,
    /// The sites that are not gone.
    pub open: Sites,
}

/// How a race stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// From 1.
    pub day: u32,
    /// The ships, the hearts, the gear and the sites.
    pub standing: Standing,
    /// How often she has landed on each site.
    pub visits: Vec<u32>,
    /// The visit that is under way, or that the last turn ended.
    pub visit: Option<Visit>,
    /// How the race ended, if it has.
    pub ending: Option<Ending>,
}

/// How a race ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Mosca has five artifacts.
    Won,
    /// The rival has.
    Outrun,
    /// She has no heart left.
    OutOfHearts,
    /// She gave up.
    Conceded,
}

impl Ending {
    /// The ending that these ships and hearts make, if any.
    pub fn of(mosca: Ship, hearts: u8, rival: Ship) -> Option<Self> {
        match (mosca.artifacts, hearts, rival.artifacts) {
            (ARTIFACTS_TO_WIN.., _, _) => Some(Self::Won),
            (_, 0, _) => Some(Self::OutOfHearts),
            (_, _, ARTIFACTS_TO_WIN..) => Some(Self::Outrun),
            _ => None,
        }
    }
}

impl Position {
    /// The position before the first day.
    pub fn opening(course: &Course) -> Self {
        let standing = Standing {
            mosca: Ship { planet: 0, artifacts: 0 },
            hearts: course.rank.hearts(),
            kit: Kit::default(),
            rival: Ship { planet: PLANETS - 1, artifacts: 0 },
            open: (0..course.sites.len()).collect(),
        };
        Self { day: 1, standing, visits: vec![0; course.sites.len()], visit: None, ending: None }
    }

    /// The visit that is under way.
    pub fn present_visit(&self) -> Option<&Visit> {
        self.visit.as_ref().filter(|visit| visit.departure.is_none())
    }

    /// The board that she is on.
    pub fn board(&self) -> Option<&BoardVisit> {
        if let Place::Board(board) = &self.present_visit()?.place { Some(board) } else { None }
    }

    /// The cave that she is in.
    pub fn cave(&self) -> Option<&CaveVisit> {
        if let Place::Cave(cave) = &self.present_visit()?.place { Some(cave) } else { None }
    }

    /// Where she is.
    pub fn scene(&self) -> Scene {
        self.present_visit().map_or(Scene::Map, Visit::scene)
    }
}
