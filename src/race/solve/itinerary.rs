//! What the rival will do from now on, if Mosca takes nothing that it is after.

use crate::race::{
    course::{Layout, Sites},
    rules::{RivalAct, Standing},
};

/// The rival's acts in order, to the end of the race or to the night when the vault draws her in.
pub(super) struct Itinerary(pub Vec<Leg>);

/// One act.
#[derive(PartialEq)]
pub(super) struct Leg {
    act: RivalAct,
    /// The chance that it comes off in one night.
    pub chance: f32,
    /// The rival's artifacts until it does.
    pub artifacts: u8,
    /// The sites that it takes.
    pub takes: Sites,
}

impl Itinerary {
    pub fn of(layout: &Layout, mut standing: Standing) -> Self {
        let mut legs = Vec::new();
        while let Some(act) = standing.rival_act(layout).filter(|_| standing.ending().is_none()) {
            let after = standing.after_rival(layout, act);
            let chance = if let RivalAct::Search(_) = act { layout.rival_chance as f32 } else { 1.0 };
            let takes = standing.open.iter().filter(|&site| !after.open.has(site)).collect();
            legs.push(Leg { act, chance, artifacts: standing.rival.artifacts, takes });
            standing = after;
        }
        Self(legs)
    }

    /// How many of its legs are behind a rival that has `rest` left, if that is how this one ends.
    pub fn progress_of(&self, rest: &Self) -> Option<usize> {
        self.0.ends_with(&rest.0).then(|| self.0.len() - rest.0.len())
    }

    /// The sites that the first so many legs take.
    pub fn taken_in(&self, legs: usize) -> Sites {
        self.0[..legs].iter().fold(Sites::default(), |taken, leg| taken.or(leg.takes))
    }
}
