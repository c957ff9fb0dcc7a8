//! What each of a position's moves seems to be worth: the guide's idea, corrected by practice.
//!
//! The correction is a product of factors. Each belongs to Mosca's state and the squares of a few walkers, and is
//! found by hashing those.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{guide::Guide, tune};
use crate::{
    meadow::{
        board::Board,
        rules::Position,
        solve::routes::{HOME, Routes},
    },
    playthrough::Dice,
};

/// Only this many of the walkers are weighed in pairs.
const IN_FOCUS: usize = 5;
/// The factors are a table with this many places.
const FACTORS: usize = 1 << 21;

/// See the module's docs.
pub(super) struct Judgement {
    pub board: Board,
    pub routes: Arc<Routes>,
    guide: Guide,
    /// A random number for each walker on each square. Walkers of one kind have the same ones.
    keys: Vec<Vec<u32>>,
    factors: Vec<(f32, f32)>,
}

/// One position's moves, weighed.
pub(super) struct Weighed {
    /// Where the factors of each group of walkers begin. That of a state is its number further on.
    groups: SmallVec<[u32; 32]>,
    pub landings: [Landing; 4],
}

/// Where a move leads, and what that seems to be worth.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    /// The number of Mosca's state.
    pub state: u32,
    pub worth: f32,
    /// The guide's idea of the worth, unless that is beyond doubt.
    guided: Option<(f32, f32)>,
}

impl Judgement {
    /// The judgement of one who has never played.
    pub fn new(board: &Board, routes: Arc<Routes>, guide: Guide) -> Self {
        let predators = board.predators();
        let keys = |rank: usize| {
            let mut dice = Dice::new(predators[rank].0 as u64, 0);
            board.squares().map(|_| dice.below(FACTORS) as u32).collect()
        };
        let keys = guide.walkers.iter().map(|walker| keys(walker.rank)).collect();
        Self { board: board.clone(), routes, guide, keys, factors: vec![(1.0, 0.0); FACTORS] }
    }

    /// Weighs the four moves of a position, unless Mosca could never be in it.
    pub fn weigh(&self, position: &Position) -> Option<Weighed> {
        let next = self.routes.state(position)?.next;
        let walkers = self.guide.walkers.iter().map(|walker| position.predators[walker.rank]);
        let squares: SmallVec<[usize; 10]> = walkers.clone().map(|walker| self.board.index(walker.at)).collect();
        let mut focus: SmallVec<[usize; 10]> = (0..squares.len()).collect();
        if focus.len() > IN_FOCUS {
            let gaps: SmallVec<[u32; 10]> = walkers.clone().map(|walker| walker.at.distance(position.fly) * if walker.kind == crate::meadow::board::Species::Spider {1} else {3}).collect();
            focus.sort_by_key(|&walker| gaps[walker]);
            focus.truncate(IN_FOCUS);
        }
        let key = |walker: usize| self.keys[walker][squares[walker]];
        let mut groups = SmallVec::from_slice(&[0]);
        groups.extend((0..squares.len()).map(key));
        for (count, &one) in focus.iter().enumerate() {
            groups.extend(focus[..count].iter().map(|&other| key(one) + key(other)));
        }
        if tune().triples > 0.0 {
        for (count, &one) in focus.iter().enumerate().take(4) {
            for (c2, &two) in focus[..count].iter().enumerate() {
            groups.extend(focus[..c2].iter().map(|&other| key(one) + key(two) + key(other)));
        }} }

        let columns = self.guide.columns(&squares, &focus);
        let landing = |state: u32| {
            if state == HOME {
                return Landing { state, worth: 1.0, guided: None };
            }
            let is_eaten = position.threat_to(self.routes.states[state as usize].square).is_some();
            let guided = (!is_eaten).then(|| self.guide.worth(&columns, state as usize)).filter(|guided| guided.1 > 0.0);
            Landing { state, worth: guided.map_or(0.0, |guided| cap(self.corrected(guided.0, &groups, state), guided.1)), guided }
        };
        let landings = [landing(next[0]), landing(next[1]), landing(next[2]), landing(next[3])];
        Some(Weighed { groups, landings })
    }

    /// Moves the worth of one landing this `share` of the way to what it turned out to be.
    pub fn learn(&mut self, weighed: &Weighed, way: usize, outcome: f32, share: f32) {
        let Landing { state, guided: Some((guided, most)), .. } = weighed.landings[way] else { return };
        let worth = self.corrected(guided, &weighed.groups, state);
        let error = share / weighed.groups.len() as f32 * (outcome - worth.min(2.0)) / (worth.min(1.0) * tune().rel + 1.0 - tune().rel);
        for &group in &weighed.groups {
            let (factor, seen) = &mut self.factors[place(group, state)];
            *factor *= 1.0 + error / (1.0 + *seen * tune().x).sqrt();
            *seen += 1.0;
        }
    }

    fn corrected(&self, guided: f32, groups: &[u32], state: u32) -> f32 {
        groups.iter().fold(guided, |worth, &group| worth * self.factors[place(group, state)].0)
    }
}

fn cap(worth: f32, most: f32) -> f32 {
    let w = if tune().cap > 0.0 { worth.min(most) } else { worth };
    w + (most - w) * tune().mix
}

impl Weighed {
    /// The first of the best moves.
    pub fn best(&self) -> usize {
        (1..4).fold(0, |best, way| if self.landings[way].worth > self.landings[best].worth { way } else { best })
    }
}

fn place(group: u32, state: u32) -> usize {
    (group + state) as usize % FACTORS
}
