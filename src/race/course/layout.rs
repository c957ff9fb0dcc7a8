//! The planets, the lanes between them, and their sites.

use std::sync::{Mutex, OnceLock, atomic::AtomicBool};

use bevy::platform::collections::HashMap;
use serde::{Deserialize, Serialize};

use crate::{
    cave::file::{Cave, Weight},
    meadow::{
        rules::{Gear, Kit, LocalRule},
        solve::Outlook,
    },
    prose::Noun,
    race::{
        build::Reward,
        challenge::{Challenge, Terms},
        fleet::Lineup,
        gear::as_gear,
        pool::Promise,
    },
    space::text::place_name,
};

/// A course, laid out.
#[derive(Debug)]
pub struct Layout {
    /// From Mosca's end.
    pub planets: Vec<Planet>,
    /// Planet by planet.
    pub sites: Vec<Site>,
    /// Her ship and her rival.
    pub lineup: Lineup,
    /// Those that she starts with.
    pub hearts: u8,
    /// What her pockets bear, without a charm.
    pub weight_limit: Weight,
    /// The gear that she starts with.
    pub kit: Kit,
    /// The planet that the rival starts on.
    pub rival_start: usize,
    /// Its chance of taking an artifact, on a night when it tries.
    pub rival_chance: f64,
    /// The turns that its wasp starts ahead, whatever the score.
    pub head_start: u8,
    /// The planet of the showdown. With none, five artifacts win, gear is spent for good, and caves have no limit.
    pub vault: Option<usize>,
    /// The days of flight between each two planets.
    pub(super) distances: Vec<Vec<u8>>,
}

/// A planet.
#[derive(Debug)]
pub struct Planet {
    /// Its English name, which is typed for it and names its art.
    pub name: &'static str,
    /// The later planets that a lane joins it to. Lanes run both ways.
    pub leads_to: Vec<usize>,
}

/// Somewhere to land.
#[derive(Debug)]
pub struct Site {
    /// Its planet's place in the layout.
    pub planet: usize,
    /// What is there.
    pub content: Content,
    /// What it is worth.
    pub pay: Pay,
    promise: OnceLock<Promise>,
    /// The exact chances that have been worked out.
    outlooks: Mutex<HashMap<Terms, Outlook>>,
}

/// What a site is.
#[derive(Debug)]
pub enum Content {
    /// A board.
    Board(Challenge),
    /// A cave with three pieces of gear.
    Cave(Cave),
}

/// What a site pays.
#[derive(Debug, PartialEq)]
pub enum Pay {
    /// An artifact.
    Artifact,
    /// This many of these.
    Rewards(u8, Vec<Reward>),
    /// Whatever gear she carries out.
    Haul,
    /// One of the two wins that take the vault.
    Showdown,
}

/// A set of sites, by their places in the layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sites(u32);

impl Layout {
    /// One with these planets and sites, the first ship and rival, and no vault.
    pub(super) fn of(planets: Vec<Planet>, sites: Vec<Site>) -> Self {
        let count = planets.len();
        let are_joined = |one: usize, other: usize| planets[one.min(other)].leads_to.contains(&one.max(other));
        let lane = |one, other| {
            if are_joined(one, other) {
                1
            } else if one == other {
                0
            } else {
                count as u8
            }
        };
        let mut distances: Vec<Vec<u8>> =
            (0..count).map(|one| (0..count).map(|other| lane(one, other)).collect()).collect();
        // By Floyd and Warshall.
        for (via, one, other) in
            (0..count.pow(3)).map(|step| (step / count / count, step / count % count, step % count))
        {
            distances[one][other] = distances[one][other].min(distances[one][via] + distances[via][other]);
        }
        let (lineup, kit, weight_limit) = (Lineup::default(), Kit::default(), Weight::of(10));
        let (hearts, rival_start, rival_chance, head_start, vault) = (3, count - 1, 0.0, 0, None);
        Self {
            planets,
            sites,
            lineup,
            hearts,
            weight_limit,
            kit,
            rival_start,
            rival_chance,
            head_start,
            vault,
            distances,
        }
    }

    /// The days of flight between two planets.
    pub fn distance(&self, one: usize, other: usize) -> u8 {
        self.distances[one][other]
    }

    /// How far out a planet is from her start.
    pub fn depth(&self, planet: usize) -> u8 {
        self.distance(0, planet)
    }

    /// The planets that are a day from one.
    pub fn neighbours(&self, planet: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.planets.len()).filter(move |&other| self.distance(planet, other) == 1)
    }

    /// The first planet on a shortest way from one to another. Of two ways, it takes the outer.
    pub fn toward(&self, from: usize, to: usize) -> Option<usize> {
        let steps = self.neighbours(from).filter(|&next| self.distance(next, to) < self.distance(from, to));
        steps.min_by_key(|&next| next < from)
    }

    /// The sites of one planet.
    pub fn sites_on(&self, planet: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.sites.len()).filter(move |&site| self.sites[site].planet == planet)
    }

    /// The number by which a site is known on its planet, from 1.
    pub fn number_of(&self, site: usize) -> usize {
        self.sites_on(self.sites[site].planet).take_while(|&other| other <= site).count()
    }

    /// What a player reads for a planet. Its own `name` is English, for commands, JSON and art.
    pub fn planet_name(&self, planet: usize) -> Noun {
        match self.planets[planet].name {
            "Vault" => noun!(race_planet_vault),
            name => place_name(name),
        }
    }

    /// What a player reads for a site's planet.
    pub fn planet_name_of(&self, site: usize) -> Noun {
        self.planet_name(self.sites[site].planet)
    }

    /// The English name of a site's planet, for JSON and art.
    pub fn planet_of(&self, site: usize) -> &'static str {
        self.planets[self.sites[site].planet].name
    }

    /// A planet's own rule.
    pub fn rule_on(&self, planet: usize) -> Option<LocalRule> {
        self.sites_on(planet).find_map(|site| self.sites[site].board()?.rule)
    }
}

impl Site {
    pub(super) fn new(planet: usize, content: Content, pay: Pay) -> Self {
        Self { planet, content, pay, promise: OnceLock::new(), outlooks: Mutex::default() }
    }

    /// Its board, unless it is a cave.
    pub fn board(&self) -> Option<&Challenge> {
        if let Content::Board(board) = &self.content { Some(board) } else { None }
    }

    /// The rewards that it offers, or the gear in its cave.
    pub fn offers(&self) -> Vec<Reward> {
        match &self.pay {
            Pay::Rewards(_, offers) => offers.clone(),
            _ => self.gear().into_iter().map(Reward::Gear).collect(),
        }
    }

    /// The gear that it holds, which is none unless it is a cave.
    pub fn gear(&self) -> Vec<Gear> {
        match &self.content {
            Content::Board(_) => Vec::new(),
            Content::Cave(cave) => cave.treasures.iter().filter_map(as_gear).collect(),
        }
    }

    /// What the pool knows of its board.
    pub fn promise(&self) -> Option<&Promise> {
        self.board().map(|board| self.promise.get_or_init(|| Promise::of(board)))
    }

    /// The exact chances of its board under best play for home. The first call for any terms solves it.
    pub fn outlook(&self, terms: Terms, cancel: &AtomicBool) -> Option<Outlook> {
        let known = self.outlooks.lock().ok()?.get(&terms).copied();
        let outlook = known.or_else(|| self.board()?.outlook(terms, cancel))?;
        self.outlooks.lock().ok()?.insert(terms, outlook);
        Some(outlook)
    }
}

impl Sites {
    /// Whether it has this one.
    pub fn has(self, site: usize) -> bool {
        site < u32::BITS as usize && self.0 >> site & 1 == 1
    }

    /// The same set less one.
    pub fn without(self, site: usize) -> Self {
        Self(self.0 & !(1 << site))
    }

    /// Those that are in either.
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those that are in both.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Its sites, in order.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..u32::BITS as usize).filter(move |&site| self.has(site))
    }
}

impl FromIterator<usize> for Sites {
    fn from_iter<I: IntoIterator<Item = usize>>(sites: I) -> Self {
        Self(sites.into_iter().fold(0, |bits, site| bits | 1 << site))
    }
}
