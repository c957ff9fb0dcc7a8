//! Two pockets and a weight limit: grabbing and dropping.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, CaveEntities, Explorer, Grue, Happening, Refusal, Treasure};
use crate::{
    cave::file::{Cave, Item, Weight},
    playthrough::Turn,
};

/// One of the explorer's two pockets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pocket {
    /// Filled first.
    Left,
    /// Filled second.
    Right,
}

impl Pocket {
    /// In the order that they are filled.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// What stands for it in commands.
    pub fn id(self) -> &'static str {
        ["left", "right"][self as usize]
    }
}

/// The treasure in each pocket, by its place in the file. `None` is lint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pockets([Option<usize>; 2]);

impl Pockets {
    /// What one pocket holds.
    pub fn get(self, pocket: Pocket) -> Option<usize> {
        self.0[pocket as usize]
    }

    /// Changes what one pocket holds.
    pub fn set(&mut self, pocket: Pocket, treasure: Option<usize>) {
        self.0[pocket as usize] = treasure;
    }

    /// All that is carried but lint.
    pub fn items(self, cave: &Cave) -> impl Iterator<Item = &Item> {
        self.0.into_iter().flatten().map(|treasure| &cave.treasures[treasure])
    }

    /// Both pockets together.
    pub fn weight(self, cave: &Cave) -> Weight {
        self.items(cave).map(|item| item.weight).sum()
    }

    /// The pocket that a treasure would go into.
    pub fn admit(self, cave: &Cave, treasure: usize) -> Result<Pocket, Refusal> {
        let pocket = Pocket::BOTH.into_iter().find(|&pocket| self.get(pocket).is_none()).ok_or(Refusal::PocketsFull)?;
        match &cave.treasures[treasure] {
            item if item.name.is_lint() => Err(Refusal::GrabbedLint),
            item if self.weight(cave) + item.weight > cave.weight_limit => Err(Refusal::TooHeavy(treasure)),
            _ => Ok(pocket),
        }
    }

    /// Whether a treasure could be grabbed once `pocket` has been emptied.
    pub fn would_admit_without(mut self, pocket: Pocket, cave: &Cave, treasure: usize) -> bool {
        self.set(pocket, None);
        self.admit(cave, treasure).is_ok()
    }
}

pub(super) fn grab(
    mut turn: ResMut<Turn<Grue>>,
    entities: Res<CaveEntities>,
    mut explorer: Single<&mut Explorer>,
    mut treasures: Query<&mut Treasure>,
) {
    let Action::Grab(index) = turn.action else { return };
    let treasure = entities.treasures.get(index).and_then(|&entity| treasures.get_mut(entity).ok());
    let Some(mut treasure) = treasure.filter(|treasure| treasure.room == Some(explorer.room)) else {
        return turn.refuse(Refusal::NotHere);
    };
    match explorer.pockets.admit(&entities.cave, index) {
        Ok(pocket) => {
            treasure.room = None;
            explorer.pockets.set(pocket, Some(index));
            turn.tell(Happening::Grabbed(index, pocket));
        }
        Err(refusal) => turn.refuse(refusal),
    }
}

pub(super) fn drop_treasure(
    mut turn: ResMut<Turn<Grue>>,
    entities: Res<CaveEntities>,
    mut explorer: Single<&mut Explorer>,
    mut treasures: Query<&mut Treasure>,
) {
    let Action::Drop(pocket) = turn.action else { return };
    let Some(index) = explorer.pockets.get(pocket) else { return turn.refuse(Refusal::DroppedLint) };
    if let Ok(mut treasure) = treasures.get_mut(entities.treasures[index]) {
        treasure.room = Some(explorer.room);
    }
    explorer.pockets.set(pocket, None);
    turn.tell(Happening::Dropped(index, pocket));
}
