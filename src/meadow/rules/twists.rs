//! All that a race adds to the rules of a board: charms, a planet's rule, the wasp, and gear that is still at work.

use serde::{Deserialize, Serialize};

use super::charm::{Charm, Charms};
use crate::meadow::board::Square;

/// How the rules are bent in a position. Outside a race they never are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Twists {
    /// Those that she holds.
    pub charms: Charms,
    /// The rule of the planet.
    pub rule: Option<LocalRule>,
    /// How the wasp flies, if the board has one.
    pub wasp: Option<WaspTemper>,
    /// What wears off.
    pub spells: Spells,
}

/// A planet's own rule. It is saved, so a variant must keep its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LocalRule {
    /// Less daylight. Only a race has any.
    ShortDay,
    /// Spiders cross water, and a step onto it slides her on a square.
    Ice,
    /// Frogs have no tongues.
    Mute,
    /// Wind carries her two squares.
    Gale,
    /// Brambles hold her as webs do.
    Thorns,
    /// Heavy gear stays in the ship. Only a race has a ship.
    Heavy,
    /// A step off one edge brings her on at the other.
    Round,
}

/// How a wasp deals with Mosca.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WaspTemper {
    /// It waits while she is in its way.
    Polite,
    /// It stings her if she is in its way.
    Stinging,
    /// It will not fly to a square beside her.
    Shy,
}

/// The turns that each thing still lasts, counting the one under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spells {
    /// No predator moves.
    pub stilled: u8,
    /// Spiders walk away from her.
    pub peppered: u8,
    /// Spiders make for this square.
    pub decoy: Option<(Square, u8)>,
    /// The wasp stays where it is.
    pub wasp_waits: u8,
}

impl Twists {
    /// The usual rules.
    pub const NONE: Self = Self { charms: Charms::NONE, rule: None, wasp: None, spells: Spells::NONE };

    /// Whether the rules are the usual ones.
    #[inline]
    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    /// Whether she holds a charm.
    #[inline]
    pub fn has(&self, charm: Charm) -> bool {
        self.charms.has(charm)
    }

    /// Whether this is the planet's rule.
    #[inline]
    pub fn is(&self, rule: LocalRule) -> bool {
        self.rule == Some(rule)
    }
}

impl Spells {
    /// Nothing is at work.
    pub const NONE: Self = Self { stilled: 0, peppered: 0, decoy: None, wasp_waits: 0 };

    pub(super) fn still(&mut self, turns: u8) {
        self.stilled = self.stilled.max(turns);
    }

    /// A turn has passed.
    #[inline]
    pub(super) fn wane(&mut self) {
        for turns in [&mut self.stilled, &mut self.peppered, &mut self.wasp_waits] {
            *turns = turns.saturating_sub(1);
        }
        self.decoy = self.decoy.filter(|&(_, turns)| turns > 1).map(|(at, turns)| (at, turns - 1));
    }
}

impl LocalRule {
    /// Every rule.
    pub const ALL: [Self; 7] =
        [Self::ShortDay, Self::Ice, Self::Mute, Self::Gale, Self::Thorns, Self::Heavy, Self::Round];

    /// What stands for it in the pool, JSON and the name of its picture.
    pub fn id(self) -> &'static str {
        ["short-day", "ice", "mute", "gale", "thorns", "heavy", "round"][self as usize]
    }
}
