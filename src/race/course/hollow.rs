//! A race's cave: four rooms in a line, three pieces of gear, and too little time for them all.
//!
//! One piece lies on one side of the first room. Two lie on the other, and the farther is behind an obstacle.

use serde::{Deserialize, Serialize};

use crate::{
    cave::{
        file::{Cave, Exit, Item, Way, Weight},
        solve::generate::STOCK,
    },
    meadow::rules::Gear,
    playthrough::Dice,
    race::gear::as_treasure,
};

/// She leaves a cave after this many turns, wherever she is.
pub const CAVE_TURNS: u32 = 9;

/// The rooms, as they are numbered.
const MOUTH: usize = 0;
const NOOK: usize = 1;
const HALL: usize = 2;
const DEPTHS: usize = 3;

/// A cave as it is saved: its obstacle, the seed of its words and ways, and its gear from the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hollow(pub Obstacle, pub u16, pub [Gear; 3]);

/// What guards the last room. It is saved, so a variant must keep its name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Obstacle {
    /// Its key takes a pocket.
    Lock,
    /// So does a light.
    Dark,
    /// The way bears its piece, and nothing more.
    Frail,
}

impl Hollow {
    pub fn dig(&self) -> Cave {
        let (Self(obstacle, seed, gear), weight_limit) = (*self, Weight::ZERO);
        let mut dice = Dice::new(seed.into(), 0);
        let (name, rooms) = STOCK.setting(4, &mut dice);
        let lying = gear.into_iter().zip([NOOK, HALL, DEPTHS]);
        let treasures = lying.map(|(gear, room)| Item { room, ..as_treasure(gear) }).collect();
        let mut cave = Cave {
            name,
            explorer: "Mosca".to_owned(),
            weight_limit,
            start: MOUTH,
            rooms,
            treasures,
            authorship: Default::default(),
        };

        let (inward, deeper) = ([Way::East, Way::West][dice.below(2)], [Way::North, Way::South][dice.below(2)]);
        let (mut locked, mut frail) = (None, None);
        match obstacle {
            Obstacle::Lock => {
                cave.treasures.push(STOCK.key(HALL, &mut dice));
                locked = cave.treasures.last().map(|key| key.name.clone());
            }
            Obstacle::Dark => {
                cave.treasures.push(STOCK.light(HALL, &mut dice));
                cave.rooms[DEPTHS].dark = true;
            }
            Obstacle::Frail => frail = Some(as_treasure(gear[2]).weight),
        }
        for (from, way, to) in [(MOUTH, inward.opposite(), NOOK), (MOUTH, inward, HALL), (HALL, deeper, DEPTHS)] {
            let (locked, frail) = (locked.take_if(|_| to == DEPTHS), frail.filter(|_| to == DEPTHS));
            cave.rooms[from].exits.push(Exit { way, to, locked, frail, plate: None });
            cave.rooms[to].exits.push(Exit { way: way.opposite(), to: from, locked: None, frail, plate: None });
        }
        cave
    }
}
