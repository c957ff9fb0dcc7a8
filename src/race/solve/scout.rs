//! The exact chances of a board, before she lands on it.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::{
    meadow::{
        rules::{Gear, Kit},
        solve::{Outlook, TimedSolution},
    },
    platform::Request,
    race::{
        course::{Content, Course},
        rules::BoardVisit,
    },
};

/// Asks how a site's board would go under best play, with no gear and with a kit.
#[derive(Serialize, Deserialize)]
pub struct Scout {
    /// The race.
    pub course: Course,
    /// The site's place in the layout.
    pub site: usize,
    /// What she carries.
    pub kit: Kit,
}

/// How a board would go.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Scouted {
    /// With lint in her pockets.
    pub bare: Outlook,
    /// With the kit, unless that is empty. A bite that a thimble takes counts as dusk.
    pub geared: Option<Outlook>,
}

impl Request for Scout {
    type Answer = Option<Scouted>;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Option<Scouted> {
        let Content::Board(board, entry) = &self.course.sites[self.site].content else { return None };
        let outlook = |kit| {
            let BoardVisit { position, daylight, .. } = BoardVisit::opening(board, entry.daylight, kit);
            let outlook = TimedSolution::new(board, &position, daylight, cancel)?.outlook(&position, daylight)?;
            Some(as_it_ends(outlook, kit))
        };
        let geared = if self.kit.is_empty() { None } else { Some(outlook(self.kit)?) };
        Some(Scouted { bare: outlook(Kit::default())?, geared })
    }
}

/// With a thimble, a bite ends a board as dusk would.
pub(super) fn as_it_ends(outlook: Outlook, kit: Kit) -> Outlook {
    if kit.has(Gear::Thimble) { Outlook { eaten: 0.0, ..outlook } } else { outlook }
}
