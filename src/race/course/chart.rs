//! A course as it is saved and replayed. Most of it is lists, which keeps a replay short.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    hollow::Hollow,
    layout::{Content, Layout, Pay, Planet, Site},
};
use crate::{
    cave::file::Weight,
    meadow::rules::{Gear, Kit},
    race::{
        build::{MOST_HEARTS, Reward},
        challenge::Challenge,
        fleet::Lineup,
    },
};

/// Every name that a planet may have, from the sun. The last is the vault's.
pub(super) const NAMES: [&str; 14] = [
    "Mercury", "Venus", "Earth", "Mars", "Phobos", "Jupiter", "Io", "Saturn", "Titan", "Uranus", "Neptune", "Pluto",
    "Charon", "Vault",
];
/// The most sites on one planet, and the most offers at one site.
const MOST_OF_EACH: usize = 3;
/// The most planets that are equally far from her start.
const MOST_ABREAST: usize = 2;

/// See the module's docs.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct Chart {
    pub lineup: Lineup,
    /// Her hearts, the pounds that her pockets bear, and the piece that she brings.
    pub outfit: (u8, u32, Option<Gear>),
    /// The rival's first planet, its chance in percent, and the turns that its wasp starts ahead.
    pub rival: (usize, u8, u8),
    /// From her end. Each has its name, the later planets that it leads to, and its sites. The last is the vault.
    pub planets: Vec<(String, Vec<usize>, Vec<Stop>)>,
}

/// One site.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Stop {
    /// A board that pays an artifact, or one of the vault's.
    Board(Challenge),
    /// A board that pays this many of these rewards.
    Gift(Challenge, u8, Vec<Reward>),
    Cave(Hollow),
}

impl Chart {
    pub fn lay_out(&self) -> Layout {
        let (vault, mut sites) = (self.planets.len() - 1, Vec::new());
        for (planet, (.., stops)) in self.planets.iter().enumerate() {
            sites.extend(stops.iter().map(|stop| {
                let (content, pay) = match stop {
                    Stop::Board(board) if planet == vault => (Content::Board(board.clone()), Pay::Showdown),
                    Stop::Board(board) => (Content::Board(board.clone()), Pay::Artifact),
                    Stop::Gift(board, picks, offers) => {
                        (Content::Board(board.clone()), Pay::Rewards(*picks, offers.clone()))
                    }
                    Stop::Cave(hollow) => (Content::Cave(hollow.dig()), Pay::Haul),
                };
                Site::new(planet, content, pay)
            }));
        }
        let planet = |(name, leads_to, _): &(String, Vec<usize>, _)| Planet {
            name: NAMES.into_iter().find(|known| known == name).unwrap_or_default(),
            leads_to: leads_to.clone(),
        };
        let ((hearts, pounds, gear), (rival_start, chance, head_start)) = (self.outfit, self.rival);
        Layout {
            lineup: self.lineup,
            hearts,
            weight_limit: Weight::of(pounds),
            kit: Kit::of(gear),
            rival_start,
            rival_chance: f64::from(chance) / 100.0,
            head_start,
            vault: Some(vault),
            ..Layout::of(self.planets.iter().map(planet).collect(), sites)
        }
    }

    /// Whether a race can be run on it, and be sure to end. It may come from anybody's replay.
    fn is_sound(&self) -> bool {
        let ((hearts, pounds, _), (start, chance, head_start), count) = (self.outfit, self.rival, self.planets.len());
        let is_a_planet = |(place, (name, leads_to, stops)): (usize, &(String, Vec<usize>, Vec<Stop>))| {
            let is_vault = place + 1 == count;
            let suits = |stop: &Stop| match stop {
                Stop::Board(board) => board.wasp.is_some() == is_vault,
                Stop::Gift(board, picks, offers) => {
                    !is_vault
                        && board.wasp.is_none()
                        && (1..offers.len()).contains(&(*picks).into())
                        && offers.len() <= MOST_OF_EACH
                }
                Stop::Cave(_) => !is_vault,
            };
            let is_reached = place == 0 || self.planets.iter().any(|other| other.1.contains(&place));
            let leads_on =
                leads_to.len() <= MOST_ABREAST && leads_to.iter().all(|next| (place + 1..count).contains(next));
            let has_its_sites = if is_vault {
                stops.len() == MOST_OF_EACH
            } else {
                stops.len() <= MOST_OF_EACH && !leads_to.is_empty()
            };
            NAMES.contains(&name.as_str()) && is_reached && leads_on && has_its_sites && stops.iter().all(suits)
        };
        let stops = || self.planets.iter().flat_map(|planet| &planet.2);
        let artifacts = stops().filter(|stop| matches!(stop, Stop::Board(board) if board.wasp.is_none())).count();
        (1..=MOST_HEARTS).contains(&hearts)
            && (7..=20).contains(&pounds)
            && (10..=100).contains(&chance)
            && head_start <= 4
            && start < count
            && count <= NAMES.len()
            && stops().count() <= u32::BITS as usize
            && artifacts >= 8
            && self.planets.iter().enumerate().all(is_a_planet)
    }
}

impl Serialize for Chart {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Chart {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Some(Self::deserialize(deserializer)?)
            .filter(Self::is_sound)
            .ok_or_else(|| D::Error::custom("no race can be run on this course"))
    }
}
