//! Mosca's gear and charms together, and how a reward changes them.

use serde::{Deserialize, Serialize};

use super::gear::weight_of;
use crate::{
    cave::file::Weight,
    meadow::rules::{Charm, Charms, Gear, Kit},
};

/// The most charms that she may hold.
pub const MOST_CHARMS: usize = 3;
/// The most hearts that she may have.
pub const MOST_HEARTS: u8 = 4;
/// What the balloon adds to the weight limit.
const BALLOON: Weight = Weight::of(4);

/// The gear that rewards and caves offer.
pub const OFFERED_GEAR: [Gear; 10] = [
    Gear::Sugar,
    Gear::Bell,
    Gear::Clover,
    Gear::Skate,
    Gear::Hoop,
    Gear::Mirror,
    Gear::Jar,
    Gear::Decoy,
    Gear::Fan,
    Gear::Pepper,
];

/// Something to be won. It is saved as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reward {
    /// One more heart.
    Heart,
    /// A piece of gear.
    #[serde(untagged)]
    Gear(Gear),
    /// A charm.
    #[serde(untagged)]
    Charm(Charm),
}

impl Reward {
    /// What stands for it in commands and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Heart => "heart",
            Self::Gear(gear) => gear.id(),
            Self::Charm(charm) => charm.id(),
        }
    }
}

/// All that she carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Build {
    /// Her gear.
    pub kit: Kit,
    /// Her charms.
    pub charms: Charms,
}

impl Build {
    /// Its gear, and then its charms.
    pub fn items(self) -> impl Iterator<Item = Reward> + Clone {
        self.kit.pieces().map(Reward::Gear).chain(self.charms.iter().map(Reward::Charm))
    }

    /// The build of only one thing.
    pub fn of(item: Reward) -> Self {
        Self::default().and(item)
    }

    /// The same build, whichever pocket each piece is in.
    pub fn sorted(self) -> Self {
        let [left, right] = self.kit.pockets;
        Self { kit: Kit::of(left.min(right).into_iter().chain(left.max(right))), ..self }
    }

    /// What her pockets may weigh, in a ship that has this `limit`.
    pub fn weight_limit(self, limit: Weight) -> Weight {
        if self.charms.has(Charm::Balloon) { limit + BALLOON } else { limit }
    }

    /// Each build that taking `item` could make. Where there is a choice of what to give up for it, each says which.
    ///
    /// There is none for a charm that she has, nor for a piece that is too heavy by itself.
    pub fn ways_to_take(self, item: Reward, limit: Weight) -> Vec<(Option<Reward>, Self)> {
        let fits = |build: &Self| weight_of(build.kit) <= build.weight_limit(limit);
        let (is_like_it, has_room): (fn(&Reward) -> bool, _) = match item {
            Reward::Heart => return vec![(None, self)],
            Reward::Charm(charm) if self.charms.has(charm) => return Vec::new(),
            Reward::Charm(_) => (|held| matches!(held, Reward::Charm(_)), self.charms.iter().count() < MOST_CHARMS),
            Reward::Gear(_) => (|held| matches!(held, Reward::Gear(_)), self.kit.pockets.contains(&None)),
        };
        if has_room && fits(&self.and(item)) {
            return vec![(None, self.and(item))];
        }
        let swaps = self.items().filter(is_like_it).map(|held| (Some(held), self.without(held).and(item)));
        let mut ways: Vec<_> = swaps.filter(|(_, build)| fits(build)).collect();
        ways.dedup_by_key(|way| way.0);
        match ways[..] {
            [] => [Self { kit: Kit::default(), ..self }.and(item)]
                .into_iter()
                .filter(fits)
                .map(|only| (None, only))
                .collect(),
            [(_, only)] => vec![(None, only)],
            _ => ways,
        }
    }

    /// What it has that another lacks.
    pub fn beyond(self, other: Self) -> Vec<Reward> {
        other.items().fold(self, Self::without).items().collect()
    }

    fn and(mut self, item: Reward) -> Self {
        match item {
            Reward::Heart => {}
            Reward::Gear(gear) => self
                .kit
                .pockets
                .iter_mut()
                .filter(|pocket| pocket.is_none())
                .take(1)
                .for_each(|pocket| *pocket = Some(gear)),
            Reward::Charm(charm) => self.charms = self.charms.with(charm),
        }
        self
    }

    fn without(self, item: Reward) -> Self {
        match item {
            Reward::Heart => self,
            Reward::Gear(gear) => Self { kit: self.kit.without(gear), ..self },
            Reward::Charm(charm) => Self { charms: self.charms.without(charm), ..self },
        }
    }
}
