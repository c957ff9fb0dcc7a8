//! What each piece of gear weighs and says, and what it is in a cave.

use crate::{
    cave::file::{Item, Name, Weight},
    meadow::rules::{Gear, Kit},
};

/// All that a player is told about a piece.
pub struct Label {
    /// Its name in full.
    pub title: &'static str,
    /// What it weighs.
    pub weight: Weight,
    /// What it does.
    pub summary: &'static str,
}

/// The label of a piece.
pub fn label_of(gear: Gear) -> Label {
    let (title, pounds, summary) = match gear {
        Gear::Sugar => ("sugar lump", 6, "Leap two squares in a line, over anything."),
        Gear::Bell => ("bell", 4, "A step, and the predators miss their round."),
        Gear::Clover => ("clover", 3, "A diagonal leap."),
        Gear::Skate => ("roller skate", 4, "Roll down a clear line to its end."),
        Gear::Hoop => ("hoop", 7, "Off one edge, and on at the other."),
        Gear::Mirror => ("mirror", 6, "Swap with a creature up to 3 clear squares off."),
        Gear::Jar => ("jam jar", 8, "Pounce on a creature up to 2 clear squares off."),
        Gear::Decoy => ("decoy", 5, "A step. Spiders go where she was, for 3 rounds."),
        Gear::Fan => ("fan", 3, "A step that blows a creature ahead far back."),
        Gear::Pepper => ("pepper pot", 6, "A step, and spiders flee for 2 rounds."),
        Gear::Oil => ("oil can", 2, "Webs do not hold her."),
        Gear::Firefly => ("firefly", 4, "Three more turns of daylight."),
        Gear::Thimble => ("thimble", 8, "A bite ends the board, but costs no heart."),
    };
    Label { title, weight: Weight::of(pounds), summary }
}

/// What a kit weighs.
pub fn weight_of(kit: Kit) -> Weight {
    kit.pieces().map(|gear| label_of(gear).weight).sum()
}

/// What a piece is known by in a cave, and so what is typed for it there.
pub fn treasure_name(gear: Gear) -> &'static str {
    match gear {
        Gear::Sugar => "sugar lump",
        Gear::Skate => "roller skate",
        Gear::Oil => "oil can",
        Gear::Jar => "jam jar",
        Gear::Pepper => "pepper pot",
        _ => gear.id(),
    }
}

/// A piece as a treasure, lying in a cave's first room.
pub fn as_treasure(gear: Gear) -> Item {
    let Label { weight, summary, .. } = label_of(gear);
    let (name, description) = (Name::new(treasure_name(gear)), summary.to_owned());
    Item { name, description, weight, light: gear == Gear::Firefly, is_goal: true, room: 0 }
}

/// The piece that a treasure is, if it is one.
pub fn as_gear(item: &Item) -> Option<Gear> {
    Gear::ALL.into_iter().find(|&gear| item.name.key() == treasure_name(gear))
}

/// Every kit that can be made of these pieces within the `limit`, the empty one too, each once and in sorted order.
pub fn kits_from(pieces: impl IntoIterator<Item = Gear>, limit: Weight) -> Vec<Kit> {
    let mut pieces: Vec<_> = pieces.into_iter().collect();
    pieces.sort();
    let mut kits = vec![Kit::default()];
    for (place, &first) in pieces.iter().enumerate() {
        let pairs = pieces[place + 1..].iter().map(|&second| Kit::of([first, second]));
        for kit in pairs.chain([Kit::of([first])]).filter(|&kit| weight_of(kit) <= limit) {
            if !kits.contains(&kit) {
                kits.push(kit);
            }
        }
    }
    kits
}
