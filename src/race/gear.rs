//! What each piece of gear weighs and says, and what it is in a cave.

use crate::{
    cave::file::{Item, Name, Weight},
    meadow::rules::{Gear, Kit},
    prose::Noun,
};

/// All that a player is told about a piece.
pub struct Label {
    /// Its name in full.
    pub title: Noun,
    /// What it weighs.
    pub weight: Weight,
    /// What it does.
    pub summary: String,
}

/// The label of a piece, in the player's language. Rules and solvers want only its [`weight`].
pub fn label_of(gear: Gear) -> Label {
    let (title, summary) = match gear {
        Gear::Sugar => (noun!(race_gear_sugar), say!(race_gear_sugar_summary)),
        Gear::Bell => (gear.label(), say!(race_gear_bell_summary)),
        Gear::Clover => (gear.label(), say!(race_gear_clover_summary)),
        Gear::Skate => (noun!(race_gear_skate), say!(race_gear_skate_summary)),
        Gear::Hoop => (gear.label(), say!(race_gear_hoop_summary)),
        Gear::Mirror => (gear.label(), say!(race_gear_mirror_summary)),
        Gear::Jar => (noun!(race_gear_jar), say!(race_gear_jar_summary)),
        Gear::Decoy => (gear.label(), say!(race_gear_decoy_summary)),
        Gear::Fan => (gear.label(), say!(race_gear_fan_summary)),
        Gear::Pepper => (noun!(race_gear_pepper), say!(race_gear_pepper_summary)),
        Gear::Oil => (noun!(race_gear_oil), say!(race_gear_oil_summary)),
        Gear::Firefly => (gear.label(), say!(race_gear_firefly_summary)),
        Gear::Thimble => (gear.label(), say!(race_gear_thimble_summary)),
    };
    Label { title, weight: weight(gear), summary }
}

/// What a piece weighs. It looks up no message, since solvers ask often.
pub fn weight(gear: Gear) -> Weight {
    Weight::of(match gear {
        Gear::Oil => 2,
        Gear::Clover | Gear::Fan => 3,
        Gear::Bell | Gear::Skate | Gear::Firefly => 4,
        Gear::Decoy => 5,
        Gear::Sugar | Gear::Mirror | Gear::Pepper => 6,
        Gear::Hoop => 7,
        Gear::Jar | Gear::Thimble => 8,
    })
}

/// What a kit weighs.
pub fn weight_of(kit: Kit) -> Weight {
    kit.pieces().map(weight).sum()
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

/// A piece as a treasure, lying in a cave's first room. It is the same in every language: its words are found by its name.
pub fn as_treasure(gear: Gear) -> Item {
    let (name, description) = (Name::new(treasure_name(gear)), String::new());
    Item { name, description, weight: weight(gear), light: gear == Gear::Firefly, is_goal: true, room: 0 }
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
