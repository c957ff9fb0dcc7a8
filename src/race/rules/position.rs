//! How a race stands: as components, and as plain data.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::visit::{BoardVisit, CaveVisit, Place, Scene, Visit};
use crate::{
    meadow::rules::{Charms, Kit},
    race::{
        build::Build,
        course::{Course, Sites},
    },
};

/// The vault opens when either ship has this many artifacts. On a course with no vault, one more wins.
pub const ARTIFACTS_TO_OPEN: u8 = 4;
/// The days that she has to get to the vault, once the rival is there.
pub const GRACE_DAYS: u8 = 3;
/// The boards that win the showdown.
pub const BOARDS_TO_WIN: u8 = 2;

/// Either ship.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ship {
    /// Its planet's place in the layout.
    pub planet: usize,
    /// How many it has.
    pub artifacts: u8,
}

/// How things stand at the vault.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Showdown {
    /// Once the rival is there, the days that she has left to come.
    pub days_left: Option<u8>,
    /// Whether she can no longer leave.
    pub is_begun: bool,
    /// The flights that she was short when those days ran out. The wasp starts a turn ahead for each.
    pub late: u8,
    /// The boards that she has won there.
    pub won: u8,
    /// Those that she has lost.
    pub lost: u8,
}

/// Rewards that wait to be chosen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Prize {
    /// The site that offers them.
    pub site: usize,
    /// Which of them she has taken, if she may take two.
    pub taken: Option<usize>,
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
    /// Her charms.
    #[serde(default)]
    pub charms: Charms,
    /// The other ship.
    pub rival: Ship,
    /// The sites that are not gone.
    pub open: Sites,
    /// What she has won, and has yet to choose from.
    #[serde(default)]
    pub prize: Option<Prize>,
    /// How things stand at the vault.
    #[serde(default)]
    pub showdown: Showdown,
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
    /// Mosca has the last artifact.
    Won,
    /// The rival has.
    Outrun,
    /// She has no heart left.
    OutOfHearts,
    /// She gave up.
    Conceded,
}

impl Standing {
    /// Her gear and charms.
    pub fn build(&self) -> Build {
        Build { kit: self.kit, charms: self.charms }
    }

    /// Where she is while no visit is under way.
    pub fn scene(&self) -> Scene {
        if self.prize.is_some() { Scene::Reward } else { Scene::Map }
    }

    /// The ending that it makes, if any.
    pub fn ending(&self) -> Option<Ending> {
        match () {
            () if self.mosca.artifacts > ARTIFACTS_TO_OPEN || self.showdown.won == BOARDS_TO_WIN => Some(Ending::Won),
            () if self.rival.artifacts > ARTIFACTS_TO_OPEN && self.hearts > 0 => Some(Ending::Outrun),
            () if self.showdown.lost == BOARDS_TO_WIN => Some(Ending::Outrun),
            () => (self.hearts == 0).then_some(Ending::OutOfHearts),
        }
    }
}

impl Position {
    /// The position before the first day.
    pub fn opening(course: &Course) -> Self {
        let standing = Standing {
            mosca: Ship { planet: 0, artifacts: 0 },
            hearts: course.hearts,
            kit: course.kit,
            charms: Charms::NONE,
            rival: Ship { planet: course.rival_start, artifacts: 0 },
            open: (0..course.sites.len()).collect(),
            prize: None,
            showdown: Showdown::default(),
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
        self.present_visit().map_or(self.standing.scene(), Visit::scene)
    }
}
