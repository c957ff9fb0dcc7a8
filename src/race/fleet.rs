//! The ships that Mosca may fly, the rivals that she may race, and the feats that unlock them.

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use crate::meadow::rules::{Gear, WaspTemper};

/// Which ship she flies. It is saved, so a variant must keep its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum ShipKind {
    /// The first ship.
    #[value(help = say!(cli_help_gnat))]
    #[default]
    Gnat,
    /// It brings a piece of gear, and carries less.
    #[value(help = say!(cli_help_cricket))]
    Cricket,
    /// It carries more, and has fewer hearts.
    #[value(help = say!(cli_help_beetle))]
    Beetle,
    /// It has more hearts, and carries less.
    #[value(help = say!(cli_help_moth))]
    Moth,
}

/// Whom she races. It is saved, so a variant must keep its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum RivalKind {
    /// The first rival.
    #[value(help = say!(cli_help_vesper))]
    #[default]
    Vesper,
    /// It starts in the middle of the map, and stings.
    #[value(help = say!(cli_help_barb))]
    Barb,
    /// It strips each planet that it robs, and is shy.
    #[value(help = say!(cli_help_filch))]
    Filch,
}

/// Something done in a race that counts. It is saved, so a variant must keep its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feat {
    /// She came to a showdown.
    Showdown,
    /// She won.
    Win,
    /// She won above the first rank, with both pockets full and three charms.
    FullBuild,
    /// She won above the second rank without losing a board of the showdown, and with all the hearts that she began with.
    Unscathed,
    /// She won, though the wasp started ahead.
    Comeback,
}

/// The ship and the rival of a race. As a resource, it is the player's choice for the next.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lineup {
    /// Hers.
    pub ship: ShipKind,
    /// The other.
    pub rival: RivalKind,
}

/// A ship or a rival.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrant {
    /// One of hers.
    Ship(ShipKind),
    /// One of the others.
    Rival(RivalKind),
}

impl Entrant {
    /// Every ship, and then every rival.
    pub fn all() -> impl Iterator<Item = Self> {
        ShipKind::ALL.map(Self::Ship).into_iter().chain(RivalKind::ALL.map(Self::Rival))
    }

    /// What unlocks it.
    pub fn feat(self) -> Option<Feat> {
        match self {
            Self::Ship(ship) => {
                [None, Some(Feat::Showdown), Some(Feat::FullBuild), Some(Feat::Comeback)][ship as usize]
            }
            Self::Rival(rival) => [None, Some(Feat::Win), Some(Feat::Unscathed)][rival as usize],
        }
    }
}

impl Lineup {
    /// The same, with this ship or this rival.
    pub fn with(self, entrant: Entrant) -> Self {
        match entrant {
            Entrant::Ship(ship) => Self { ship, ..self },
            Entrant::Rival(rival) => Self { rival, ..self },
        }
    }

    /// Its ship and its rival.
    pub fn entrants(self) -> [Entrant; 2] {
        [Entrant::Ship(self.ship), Entrant::Rival(self.rival)]
    }
}

impl ShipKind {
    /// Every ship.
    pub const ALL: [Self; 4] = [Self::Gnat, Self::Cricket, Self::Beetle, Self::Moth];

    /// Its hearts, the pounds that her pockets bear, and the piece that it brings.
    pub fn outfit(self) -> (u8, u32, Option<Gear>) {
        match self {
            Self::Gnat => (3, 10, None),
            Self::Cricket => (3, 8, Some(Gear::Clover)),
            Self::Beetle => (2, 14, None),
            Self::Moth => (4, 9, None),
        }
    }
}

impl RivalKind {
    /// Every rival.
    pub const ALL: [Self; 3] = [Self::Vesper, Self::Barb, Self::Filch];

    /// How it flies in the showdown.
    pub fn temper(self) -> WaspTemper {
        [WaspTemper::Polite, WaspTemper::Stinging, WaspTemper::Shy][self as usize]
    }
}
