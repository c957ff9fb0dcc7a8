//! Which picture stands for each thing in a race.

use crate::{
    meadow::rules::LocalRule,
    race::{
        build::Reward,
        course::Pay,
        fleet::{Entrant, RivalKind, ShipKind},
    },
};

impl Reward {
    /// Its picture.
    pub fn art(self) -> String {
        match self {
            Self::Heart => "race/heart".to_owned(),
            Self::Gear(gear) => format!("treasure/{}", gear.id()),
            Self::Charm(charm) => format!("race/charm-{}", charm.id()),
        }
    }
}

impl Pay {
    pub(super) fn art(&self, is_vault_open: bool) -> &'static str {
        match self {
            Self::Artifact => "space/artifact",
            Self::Rewards(1, _) => "race/gift",
            Self::Rewards(..) => "race/gifts",
            Self::Haul => "race/cave",
            Self::Showdown if is_vault_open => "race/vault-open",
            Self::Showdown => "race/vault",
        }
    }
}

impl Entrant {
    /// That of its ship.
    pub(super) fn art(self) -> &'static str {
        match self {
            Self::Ship(ShipKind::Gnat) => "space/ship",
            Self::Ship(ShipKind::Cricket) => "race/ship-cricket",
            Self::Ship(ShipKind::Beetle) => "race/ship-beetle",
            Self::Ship(ShipKind::Moth) => "race/ship-moth",
            Self::Rival(RivalKind::Vesper) => "space/enemy",
            Self::Rival(RivalKind::Barb) => "race/rival-barb",
            Self::Rival(RivalKind::Filch) => "race/rival-filch",
        }
    }
}

impl RivalKind {
    pub(super) fn portrait(self) -> &'static str {
        match self {
            Self::Vesper => "race/pilot-vesper",
            Self::Barb => "race/pilot-barb",
            Self::Filch => "race/pilot-filch",
        }
    }
}

pub(super) fn art_of_rule(rule: LocalRule) -> String {
    format!("race/rule-{}", rule.id())
}
