//! What charms, planets' rules, ships, rivals and feats are called, and what each does.

use crate::{
    meadow::rules::{Charm, Kit, LocalRule},
    prose::{self, capital},
    race::{
        build::{Build, Reward},
        fleet::{Entrant, Feat, RivalKind, ShipKind},
        gear::label_of,
    },
};

/// A name, and a sentence about what has it.
#[derive(Clone, Copy)]
pub struct About {
    /// As it stands within a sentence.
    pub name: &'static str,
    /// What it does.
    pub summary: &'static str,
}

fn about((name, summary): (&'static str, &'static str)) -> About {
    About { name, summary }
}

impl Reward {
    /// What it is.
    pub fn about(self) -> About {
        about(match self {
            Self::Heart => ("heart", "One more heart, up to four."),
            Self::Gear(gear) => (label_of(gear).title, label_of(gear).summary),
            Self::Charm(charm) => (
                charm.label(),
                match charm {
                    Charm::Slippers => "Land on a web, and the predators miss their round.",
                    Charm::Cloak => "No spider or tongue gets into a bramble.",
                    Charm::Kite => "When wind or ice carries her, predators miss their round.",
                    Charm::Balloon => "Her pockets bear 4 lb more.",
                    Charm::Hourglass => "Three more turns of daylight.",
                    Charm::Toffee => "Frogs have no tongues, and must land on her.",
                    Charm::Rooster => "The predators miss their first round.",
                    Charm::Echo => "Bell, pepper and decoy last a round longer.",
                    Charm::Twin => "One piece of 4 lb or less works twice a board.",
                    Charm::Cotton => "After clover or skate, the predators miss their round.",
                    Charm::Lodestone => "Spiders move only within 2 squares of her.",
                    Charm::Lantern => "Land beside an open home, and she is in.",
                    Charm::Stilts => "Step over a rock, and predators move twice.",
                },
            ),
        })
    }

    /// Its name, with a piece's weight: "Bell, 4 lb".
    pub fn title(self) -> String {
        match self {
            Self::Gear(gear) => format!("{}, {}", capital(self.about().name), label_of(gear).weight),
            _ => capital(self.about().name),
        }
    }

    /// Its title, and what it does.
    pub fn describe(self) -> String {
        let kind = if matches!(self, Self::Charm(_)) { ", a charm" } else { "" };
        format!("{}{kind}. {}", self.title(), self.about().summary)
    }
}

/// What a planet's rule is.
pub fn about_rule(rule: LocalRule) -> About {
    about(match rule {
        LocalRule::ShortDay => ("Short day", "Dusk comes two turns sooner."),
        LocalRule::Ice => ("Ice", "Spiders cross water, and she slides over it."),
        LocalRule::Mute => ("Mute frogs", "Frogs have no tongues."),
        LocalRule::Gale => ("Gale", "Wind carries her two squares."),
        LocalRule::Thorns => ("Thorns", "Brambles hold her as webs do."),
        LocalRule::Heavy => ("Heavy", "Gear of 6 lb or more stays in the ship."),
        LocalRule::Round => ("Round world", "A step off one edge comes on at the other."),
    })
}

/// "Ice: spiders cross…"
pub fn describe_rule(rule: LocalRule) -> String {
    format!("{}. {}", about_rule(rule).name, about_rule(rule).summary)
}

impl ShipKind {
    /// What it is.
    pub fn about(self) -> About {
        about(match self {
            Self::Gnat => ("Gnat", "Three hearts, and 10 lb."),
            Self::Cricket => ("Cricket", "Starts with the clover, but bears 8 lb."),
            Self::Beetle => ("Beetle", "Bears 14 lb, but has two hearts."),
            Self::Moth => ("Moth", "Four hearts, but bears 9 lb."),
        })
    }
}

impl RivalKind {
    /// Who it is, and what it does on the map.
    pub fn about(self) -> About {
        about(match self {
            Self::Vesper => ("Vesper", "Starts at the vault, and takes the nearest artifact."),
            Self::Barb => ("Barb", "Starts mid-map, and works toward you. Stings."),
            Self::Filch => ("Filch", "Takes a planet's rewards with its artifact. Shy."),
        })
    }

    /// What it does in the showdown.
    pub fn in_the_showdown(self) -> &'static str {
        match self {
            Self::Vesper => "Vesper flies a shortest way home, and waits if anyone is in the way.",
            Self::Barb => "Barb flies a shortest way home, and stings Mosca if she is in the way.",
            Self::Filch => "Filch flies a shortest way home, but never to a square beside Mosca.",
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
        format!("{}: {}", if let Self::Ship(_) = self { "Ship" } else { "Rival" }, self.about().name)
    }
}

impl Feat {
    /// What it takes.
    pub fn task(self) -> &'static str {
        match self {
            Self::Showdown => "Reach a showdown.",
            Self::Win => "Win a race.",
            Self::FullBuild => "Win at rank 2 or more, with a full build.",
            Self::Unscathed => "Win 2–0 on full hearts, at rank 3 or more.",
            Self::Comeback => "Win when the wasp starts ahead.",
        }
    }
}

/// "the bell and the kite", or "nothing".
pub fn items_in_words(items: impl IntoIterator<Item = Reward>) -> String {
    let list = prose::list(items.into_iter().map(|item| format!("the {}", item.about().name)));
    if list.is_empty() { "nothing".to_owned() } else { list }
}

/// "the bell and the clover", or "no gear".
pub fn kit_in_words(kit: Kit) -> String {
    if kit.is_empty() { "no gear".to_owned() } else { items_in_words(Build { kit, ..Build::default() }.items()) }
}
