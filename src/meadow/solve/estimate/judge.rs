//! What each of a position's moves seems to be worth: the guide's idea, corrected by practice.
//!
//! The correction is a product of factors. Each belongs to Mosca's state and the squares of a **group** of at most
//! three walkers, and is found by hashing those.

use std::{array, sync::Arc};

use smallvec::SmallVec;

use super::guide::Guide;
use crate::{
    meadow::{
        board::{Board, Direction},
        rules::{Ground, Position},
        solve::routes::{HOME, Routes},
    },
    playthrough::Dice,
};

/// Only this many of the nearest walkers are weighed in pairs, and one fewer in threes.
const IN_FOCUS: usize = 5;
/// A walker that does not chase counts as this many times as far off.
const AIMLESSNESS: u32 = 3;
/// The guide is nearly right about walkers that do not chase, so their factors learn at this share of the rate.
const AIMLESS_RATE: f32 = 0.15;
/// The factors are a table with this many places.
const FACTORS: usize = 1 << 20;

/// All that practice does not change.
pub(super) struct Judge {
    pub board: Board,
    pub routes: Arc<Routes>,
    /// How many squares have neither a rock nor a predator.
    pub vacant: usize,
    guide: Guide,
    /// A random number for each walker on each square. Walkers of one kind have the same ones.
    keys: Vec<Vec<u32>>,
}

/// What practice has taught.
#[derive(Clone)]
pub(super) struct Factors(Vec<f32>);

/// One position's moves, weighed.
pub(super) struct Weighed {
    groups: SmallVec<[Group; 28]>,
    /// By direction.
    pub landings: [Landing; 4],
}

/// A few walkers on their squares.
#[derive(Clone, Copy, Default)]
struct Group {
    /// Where its factors begin. That of a state is its number further on.
    key: u32,
    chases: bool,
}

/// Where a move leads, and what that seems to be worth.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    /// The number of Mosca's state.
    pub state: u32,
    pub worth: f32,
    /// The guide's idea of the worth, unless that is beyond doubt.
    guided: Option<f32>,
}

impl Judge {
    pub fn new(board: &Board, routes: Arc<Routes>, guide: Guide) -> Self {
        let predators = board.predators();
        let keys = |rank: usize| {
            let mut dice = Dice::new(predators[rank].0 as u64, 0);
            board.squares().map(|_| dice.below(FACTORS) as u32).collect()
        };
        let keys = guide.walkers.iter().map(|walker| keys(walker.rank)).collect();
        let vacant = Ground::bare(board).open_squares().count() - predators.len();
        Self { board: board.clone(), routes, vacant, guide, keys }
    }

    /// How many walkers go only toward Mosca.
    pub fn chasers(&self) -> usize {
        self.guide.walkers.iter().filter(|walker| walker.chases).count()
    }

    /// Weighs the four moves of a position, unless Mosca could never be in it.
    pub fn weigh(&self, factors: &Factors, position: &Position) -> Option<Weighed> {
        let next = self.routes.state(position)?.next;
        let walkers = &self.guide.walkers;
        let squares: SmallVec<[usize; 12]> =
            walkers.iter().map(|walker| self.board.index(position.predators[walker.rank].at)).collect();
        let focus = self.focus(position);
        let (groups, columns) = (self.groups(&squares, &focus), self.guide.columns(&squares, &focus));
        let landing = |state: u32| {
            if state == HOME {
                return Landing { state, worth: 1.0, guided: None };
            }
            let is_eaten = position.threat_to(self.routes.states[state as usize].square).is_some();
            let guided = (!is_eaten).then(|| self.guide.worth(&columns, state as usize)).filter(|&worth| worth > 0.0);
            Landing { state, worth: guided.map_or(0.0, |guided| factors.correct(guided, &groups, state)), guided }
        };
        let landings = array::from_fn(|way| landing(next[way]));
        Some(Weighed { groups, landings })
    }

    /// The walkers that matter most.
    fn focus(&self, position: &Position) -> SmallVec<[usize; 12]> {
        let walkers = &self.guide.walkers;
        let mut focus: SmallVec<_> = (0..walkers.len()).collect();
        if focus.len() >= IN_FOCUS {
            let gap = |place: usize| position.predators[walkers[place].rank].at.distance(position.fly);
            focus.sort_by_key(|&place| gap(place) * if walkers[place].chases { 1 } else { AIMLESSNESS });
            focus.truncate(IN_FOCUS);
        }
        focus
    }

    /// Nobody, each walker, and the twos and threes of those in focus.
    fn groups(&self, squares: &[usize], focus: &[usize]) -> SmallVec<[Group; 28]> {
        let with = |group: Group, walker: usize| Group {
            key: group.key + self.keys[walker][squares[walker]],
            chases: group.chases | self.guide.walkers[walker].chases,
        };
        let nobody = Group::default();
        let mut groups = SmallVec::from_slice(&[nobody]);
        groups.extend((0..squares.len()).map(|walker| with(nobody, walker)));
        for first in 0..focus.len() {
            for second in 0..first {
                let two = with(with(nobody, focus[first]), focus[second]);
                groups.push(two);
                if first + 1 < IN_FOCUS {
                    groups.extend(focus[..second].iter().map(|&third| with(two, third)));
                }
            }
        }
        groups
    }
}

impl Factors {
    /// Those of one who has never played.
    pub fn new() -> Self {
        Self(vec![1.0; FACTORS])
    }

    /// Moves the worth of one move about this `share` of the way to what it turned out to be.
    pub fn learn(&mut self, weighed: &Weighed, way: Direction, outcome: f32, share: f32) {
        let Landing { state, guided: Some(guided), .. } = weighed.landings[way as usize] else { return };
        // An outcome may rest on another worth. Unbounded, two that are too high could drive each other up for ever.
        let error = outcome.min(1.0) - self.correct(guided, &weighed.groups, state).min(2.0);
        let step = error * share / weighed.groups.len() as f32;
        for group in &weighed.groups {
            self.0[group.place(state)] *= 1.0 + if group.chases { step } else { step * AIMLESS_RATE };
        }
    }

    /// Gives both the mean of what the two have learnt.
    pub fn share_with(&mut self, other: &mut Self) {
        for (mine, theirs) in self.0.iter_mut().zip(&mut other.0) {
            *mine = (*mine + *theirs) / 2.0;
            *theirs = *mine;
        }
    }

    fn correct(&self, guided: f32, groups: &[Group], state: u32) -> f32 {
        groups.iter().fold(guided, |worth, group| worth * self.0[group.place(state)])
    }
}

impl Group {
    fn place(self, state: u32) -> usize {
        (self.key + state) as usize % FACTORS
    }
}

impl Weighed {
    /// What each move seems to be worth.
    pub fn worths(&self) -> [f32; 4] {
        self.landings.map(|landing| landing.worth)
    }
}
