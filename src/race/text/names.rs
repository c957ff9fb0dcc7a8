//! What charms, planets' rules, ships, rivals and feats are called, and what each does.

use crate::{
    meadow::rules::{Charm, Kit, LocalRule},
    prose::Noun,
    race::{
        build::{Build, Reward},
        fleet::{Entrant, Feat, RivalKind, ShipKind},
        gear::{label_of, weight},
    },
};

/// A name, and a sentence about what has it.
#[derive(Clone)]
pub struct About {
    /// As it stands within a sentence.
    pub name: Noun,
    /// What it does.
    pub summary: String,
}

fn about((name, summary): (Noun, String)) -> About {
    About { name, summary }
}

impl Reward {
    /// What it is.
    pub fn about(self) -> About {
        about(match self {
            Self::Heart => (noun!(race_heart), say!(race_heart_summary)),
            Self::Gear(gear) => (label_of(gear).title, label_of(gear).summary),
            Self::Charm(charm) => (
                charm.label(),
                match charm {
                    Charm::Slippers => say!(race_charm_slippers_summary),
                    Charm::Cloak => say!(race_charm_cloak_summary),
                    Charm::Kite => say!(race_charm_kite_summary),
                    Charm::Balloon => say!(race_charm_balloon_summary),
                    Charm::Hourglass => say!(race_charm_hourglass_summary),
                    Charm::Toffee => say!(race_charm_toffee_summary),
                    Charm::Rooster => say!(race_charm_rooster_summary),
                    Charm::Echo => say!(race_charm_echo_summary),
                    Charm::Twin => say!(race_charm_twin_summary),
                    Charm::Cotton => say!(race_charm_cotton_summary),
                    Charm::Lodestone => say!(race_charm_lodestone_summary),
                    Charm::Lantern => say!(race_charm_lantern_summary),
                    Charm::Stilts => say!(race_charm_stilts_summary),
                },
            ),
        })
    }

    /// Its name, with a piece's weight: "Bell, 4 lb".
    pub fn title(self) -> String {
        match self {
            Self::Gear(gear) => say!(race_gear_title, item = self.about().name, weight = weight(gear)),
            _ => self.about().name.capital(),
        }
    }

    /// Its title, and what it does.
    pub fn describe(self) -> String {
        let (title, summary) = (self.title(), self.about().summary);
        match self {
            Self::Charm(_) => say!(race_charm_and_summary, title, summary),
            _ => say!(race_title_and_summary, title, summary),
        }
    }
}

/// What a planet's rule is.
pub fn about_rule(rule: LocalRule) -> About {
    about(match rule {
        LocalRule::ShortDay => (noun!(race_rule_short_day), say!(race_rule_short_day_summary)),
        LocalRule::Ice => (noun!(race_rule_ice), say!(race_rule_ice_summary)),
        LocalRule::Mute => (noun!(race_rule_mute), say!(race_rule_mute_summary)),
        LocalRule::Gale => (noun!(race_rule_gale), say!(race_rule_gale_summary)),
        LocalRule::Thorns => (noun!(race_rule_thorns), say!(race_rule_thorns_summary)),
        LocalRule::Heavy => (noun!(race_rule_heavy), say!(race_rule_heavy_summary)),
        LocalRule::Round => (noun!(race_rule_round), say!(race_rule_round_summary)),
    })
}

/// "Ice. Spiders cross…"
pub fn describe_rule(rule: LocalRule) -> String {
    let About { name, summary } = about_rule(rule);
    say!(race_title_and_summary, title = name, summary)
}

impl ShipKind {
    /// What it is.
    pub fn about(self) -> About {
        about(match self {
            Self::Gnat => (noun!(race_ship_gnat), say!(race_ship_gnat_summary)),
            Self::Cricket => (noun!(race_ship_cricket), say!(race_ship_cricket_summary)),
            Self::Beetle => (noun!(race_ship_beetle), say!(race_ship_beetle_summary)),
            Self::Moth => (noun!(race_ship_moth), say!(race_ship_moth_summary)),
        })
    }
}

impl RivalKind {
    /// Who it is, and what it does on the map.
    pub fn about(self) -> About {
        about(match self {
            Self::Vesper => (noun!(race_rival_vesper), say!(race_rival_vesper_summary)),
            Self::Barb => (noun!(race_rival_barb), say!(race_rival_barb_summary)),
            Self::Filch => (noun!(race_rival_filch), say!(race_rival_filch_summary)),
        })
    }

    /// What it does in the showdown.
    pub fn in_the_showdown(self) -> String {
        match self {
            Self::Vesper => say!(race_showdown_with_vesper),
            Self::Barb => say!(race_showdown_with_barb),
            Self::Filch => say!(race_showdown_with_filch),
        }
    }
}

impl Entrant {
    /// What it is.
    pub fn about(self) -> About {
        match self {
            Self::Ship(ship) => ship.about(),
            Self::Rival(rival) => rival.about(),
        }
    }

    /// "Ship: Gnat".
    pub fn title(self) -> String {
        let name = self.about().name;
        match self {
            Self::Ship(_) => say!(race_ship_title, name),
            Self::Rival(_) => say!(race_rival_title, name),
        }
    }
}

impl Feat {
    /// What it takes.
    pub fn task(self) -> String {
        match self {
            Self::Showdown => say!(race_feat_showdown),
            Self::Win => say!(race_feat_win),
            Self::FullBuild => say!(race_feat_full_build),
            Self::Unscathed => say!(race_feat_unscathed),
            Self::Comeback => say!(race_feat_comeback),
        }
    }
}

/// Several items as one noun, whose form "the" is "the bell and the kite", or "nothing".
pub fn items_in_words(items: impl IntoIterator<Item = Reward>) -> Noun {
    let names: Vec<_> = items.into_iter().map(|item| item.about().name).collect();
    if names.is_empty() { noun!(race_no_items) } else { Noun::list(names) }
}

/// A kit as one noun, whose form "the" is "the bell and the clover", or "no gear".
pub fn kit_in_words(kit: Kit) -> Noun {
    if kit.is_empty() { noun!(race_no_gear) } else { items_in_words(Build { kit, ..Build::default() }.items()) }
}
