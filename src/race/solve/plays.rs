//! The ways that a board could be played with a kit, put together from what the pool knows of each piece alone.

use smallvec::{SmallVec, smallvec};

use crate::{
    meadow::rules::{Gear, Kit},
    race::pool::{Entry, Prospect, Style},
};

/// Two pieces often get her out of the same trouble, so the second makes only this share of its difference.
const OVERLAP: f64 = 0.8;

/// A way to play a board.
#[derive(Clone, Copy)]
pub(super) struct Play {
    pub home: f64,
    pub eaten: f64,
    /// The chance of using up the piece in each pocket.
    pub spent: [f64; 2],
}

/// Each way worth weighing.
pub(super) fn plays(entry: &Entry, kit: Kit) -> SmallVec<[Play; 5]> {
    let (bold, bare) = (entry.bold(), |Prospect { home, eaten, .. }| Play { home, eaten, spent: [0.0; 2] });
    let mut plays = smallvec![bare(bold)];
    plays.extend(entry.played(Style::Wary).map(bare));

    let helped = |gear: Option<Gear>| entry.played(Style::With(gear?));
    let [left, right] = kit.pockets.map(helped);
    plays.extend(left.map(|left| Play { spent: [left.spent, 0.0], ..bare(left) }));
    plays.extend(right.map(|right| Play { spent: [0.0, right.spent], ..bare(right) }));
    if let (Some(left), Some(right)) = (left, right) {
        let (better, worse) = if left.home > right.home { (left, right) } else { (right, left) };
        let still_failing = 1.0 - OVERLAP * (worse.home - bold.home) / (1.0 - bold.home);
        let (home, eaten) = (1.0 - (1.0 - better.home) * still_failing, better.eaten * still_failing);
        plays.push(Play { home, eaten, spent: [left.spent * OVERLAP, right.spent * OVERLAP] });
    }
    plays
}

impl Play {
    /// Each kit that `kit` could come to, with its chance.
    pub fn kits_after(self, kit: Kit) -> impl Iterator<Item = (Kit, f64)> {
        let fates = |pocket: usize| [(kit.pockets[pocket], 1.0 - self.spent[pocket]), (None, self.spent[pocket])];
        let (lefts, rights) = (fates(0), fates(1));
        let pairs = lefts.into_iter().flat_map(move |left| rights.map(|right| (left, right)));
        let kits = pairs.map(|((left, one), (right, other))| (Kit::of(left.into_iter().chain(right)), one * other));
        kits.filter(|&(_, chance)| chance > 0.0)
    }
}
