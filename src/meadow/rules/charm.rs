//! Charms. Each bends one rule for Mosca, and the rule that it bends asks for it.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use crate::prose::Noun;

/// A charm. It is saved, so a variant must keep its name and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Charm {
    /// What would hold her stills the predators instead.
    Slippers,
    /// Spiders keep out of brambles, and so do tongues.
    Cloak,
    /// When wind or ice carries her, the predators miss their round.
    Kite,
    /// Her pockets bear more. Only a race has a weight limit.
    Balloon,
    /// More daylight. Only a race has any.
    Hourglass,
    /// Frogs have no tongues.
    Toffee,
    /// The predators miss their first round.
    Rooster,
    /// The bell, the pepper and the decoy last a round longer.
    Echo,
    /// The first light piece that she uses is not used up.
    Twin,
    /// After the clover or the skate, the predators miss their round.
    Cotton,
    /// Spiders move only while she is near.
    Lodestone,
    /// A move that ends beside home, on a free square, takes her in.
    Lantern,
    /// A step at a rock takes her over it, and the predators move twice.
    Stilts,
}

impl Charm {
    /// Every charm.
    pub const ALL: [Self; 13] = [
        Self::Slippers,
        Self::Cloak,
        Self::Kite,
        Self::Balloon,
        Self::Hourglass,
        Self::Toffee,
        Self::Rooster,
        Self::Echo,
        Self::Twin,
        Self::Cotton,
        Self::Lodestone,
        Self::Lantern,
        Self::Stilts,
    ];

    /// What stands for it in commands, JSON and the name of its picture.
    pub fn id(self) -> &'static str {
        match self {
            Self::Slippers => "slippers",
            Self::Cloak => "cloak",
            Self::Kite => "kite",
            Self::Balloon => "balloon",
            Self::Hourglass => "hourglass",
            Self::Toffee => "toffee",
            Self::Rooster => "rooster",
            Self::Echo => "echo",
            Self::Twin => "twin",
            Self::Cotton => "cotton",
            Self::Lodestone => "lodestone",
            Self::Lantern => "lantern",
            Self::Stilts => "stilts",
        }
    }

    /// What it is called.
    pub fn label(self) -> Noun {
        match self {
            Self::Slippers => noun!(charm_slippers),
            Self::Cloak => noun!(charm_cloak),
            Self::Kite => noun!(charm_kite),
            Self::Balloon => noun!(charm_balloon),
            Self::Hourglass => noun!(charm_hourglass),
            Self::Toffee => noun!(charm_toffee),
            Self::Rooster => noun!(charm_rooster),
            Self::Echo => noun!(charm_echo),
            Self::Twin => noun!(charm_twin),
            Self::Cotton => noun!(charm_cotton),
            Self::Lodestone => noun!(charm_lodestone),
            Self::Lantern => noun!(charm_lantern),
            Self::Stilts => noun!(charm_stilts),
        }
    }
}

/// A set of charms. It is saved as a list.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Charm>", into = "Vec<Charm>")]
pub struct Charms(u16);

impl Charms {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether it has this one.
    #[inline]
    pub fn has(self, charm: Charm) -> bool {
        self.0 >> charm as u16 & 1 == 1
    }

    /// The same set and one more.
    pub fn with(self, charm: Charm) -> Self {
        Self(self.0 | 1 << charm as u16)
    }

    /// The same set less one.
    pub fn without(self, charm: Charm) -> Self {
        Self(self.0 & !(1 << charm as u16))
    }

    /// Its charms, in order.
    pub fn iter(self) -> impl Iterator<Item = Charm> + Clone {
        Charm::ALL.into_iter().filter(move |&charm| self.has(charm))
    }
}

impl From<Vec<Charm>> for Charms {
    fn from(charms: Vec<Charm>) -> Self {
        charms.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Charms> for Vec<Charm> {
    fn from(charms: Charms) -> Self {
        charms.iter().collect()
    }
}
