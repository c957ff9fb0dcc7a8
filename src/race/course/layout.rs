//! Seven planets in a line, their sites, and the rival's way among them.

use serde::{Deserialize, Serialize};

use crate::{
    cave::file::Cave,
    meadow::{file::WorldFile, rules::Gear},
    race::{gear::as_gear, pool::Entry},
};

/// How many planets there are. Mosca starts at the first, and the rival at the last.
pub const PLANETS: usize = 7;

/// The planets and their sites.
#[derive(Debug)]
pub struct Layout {
    /// Their names, from the sun.
    pub planets: Vec<&'static str>,
    /// Planet by planet.
    pub sites: Vec<Site>,
}

/// Somewhere to land.
#[derive(Debug)]
pub struct Site {
    /// Its planet's place from the sun.
    pub planet: usize,
    /// What is there.
    pub content: Content,
}

/// What a site is.
#[derive(Debug)]
pub enum Content {
    /// A board with an artifact, and what the pool knows of it.
    Board(WorldFile, Entry),
    /// A cave with three pieces of gear.
    Cave(Cave),
}

/// A set of sites, by their places in the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sites(u16);

/// What the rival does after a day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RivalAct {
    /// It tries for the artifact of this site.
    Search(usize),
    /// It flies one planet, toward this one.
    Fly(usize),
}

impl Layout {
    /// The sites of one planet.
    pub fn sites_on(&self, planet: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.sites.len()).filter(move |&site| self.sites[site].planet == planet)
    }

    /// The number by which a site is known on its planet, from 1.
    pub fn number_of(&self, site: usize) -> usize {
        self.sites_on(self.sites[site].planet).take_while(|&other| other <= site).count()
    }

    /// The name of a site's planet.
    pub fn planet_of(&self, site: usize) -> &'static str {
        self.planets[self.sites[site].planet]
    }

    /// Those of the `open` sites that are boards.
    pub fn boards(&self, open: Sites) -> impl Iterator<Item = usize> + Clone {
        open.iter().filter(|&site| self.sites[site].is_board())
    }

    /// What the rival does on this planet: it takes the boards there in order, and then makes for the nearest.
    ///
    /// Of two that are as near, it prefers the one toward Mosca's end. Somebody has won before none is left.
    pub fn rival_act(&self, planet: usize, open: Sites) -> Option<RivalAct> {
        let site = self.boards(open).min_by_key(|&site| self.sites[site].planet.abs_diff(planet))?;
        Some(if self.sites[site].planet == planet {
            RivalAct::Search(site)
        } else {
            RivalAct::Fly(self.sites[site].planet)
        })
    }
}

impl Site {
    /// Whether it is a board.
    pub fn is_board(&self) -> bool {
        matches!(self.content, Content::Board(..))
    }

    /// The gear that it holds, which is none unless it is a cave.
    pub fn gear(&self) -> Vec<Gear> {
        match &self.content {
            Content::Board(..) => Vec::new(),
            Content::Cave(cave) => cave.treasures.iter().filter_map(as_gear).collect(),
        }
    }
}

impl Sites {
    /// Whether it has this one.
    pub fn has(self, site: usize) -> bool {
        site < u16::BITS as usize && self.0 >> site & 1 == 1
    }

    /// The same set less one.
    pub fn without(self, site: usize) -> Self {
        Self(self.0 & !(1 << site))
    }

    /// Its sites, in order.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..u16::BITS as usize).filter(move |&site| self.has(site))
    }
}

impl FromIterator<usize> for Sites {
    fn from_iter<I: IntoIterator<Item = usize>>(sites: I) -> Self {
        Self(sites.into_iter().fold(0, |bits, site| bits | 1 << site))
    }
}
