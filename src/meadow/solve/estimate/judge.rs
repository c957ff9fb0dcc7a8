//! What each of a position's moves seems to be worth: the guide's idea, corrected by practice.
//!
//! The correction is a product of factors. Each belongs to Mosca's state and the squares of a **group** of at most
//! three walkers, and is found by hashing those.

use std::{array, sync::Arc};

use smallvec::SmallVec;

use super::{
    guide::{Guide, Walker},
    haunts::Haunts,
};
use crate::{
    meadow::{
        board::{Board, Direction, Species, Tile},
        rules::{Position, account::Account},
        solve::routes::{HOME, NOWHERE, Routes},
    },
    playthrough::Dice,
};

/// What is left of a worth after each turn. Without this, nothing would ever be worth a risk.
pub(super) const DISCOUNT: f32 = 0.9985;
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
    /// How many walkers go only toward Mosca.
    pub chasers: usize,
    /// They are solved after practice.
    pub haunts: Option<Haunts>,
    guide: Guide,
    /// A random number for each kind of predator on each square.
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
    pub fn new(board: &Board, opening: &Position, routes: Arc<Routes>, guide: Guide) -> Self {
        let keys = |kind: Species| {
            let mut dice = Dice::new(kind as u64, 0);
            board.squares().map(|_| dice.below(FACTORS) as u32).collect()
        };
        let movers = opening.predators.iter().filter(|predator| !predator.is_still()).count();
        let vacant = opening.ground(board).open_squares().count() - movers;
        let chasers = guide.walkers(board, opening).iter().filter(|walker| walker.chases).count();
        Self {
            board: board.clone(),
            routes,
            vacant,
            chasers,
            haunts: None,
            guide,
            keys: Species::ALL.into_iter().map(keys).collect(),
        }
    }

    /// Weighs the four moves of a position, unless it is not among her routes.
    pub fn weigh(&self, factors: &Factors, position: &Position) -> Option<Weighed> {
        let (next, walkers) = (self.routes.state(position)?.next, self.guide.walkers(&self.board, position));
        let is_alone = self.is_alone(position);
        let focus = focus(&walkers, position);
        let (groups, columns) = (self.groups(&walkers, &focus), self.guide.columns(&walkers, &focus));
        let landing = |way: Direction| {
            let (state, lives) = self.landing_by(position, way, next[way as usize]);
            if state >= NOWHERE {
                return Landing { state, worth: f32::from(state == HOME), guided: None };
            }
            let guided = lives.then(|| self.guide.worth(&columns, state as usize)).filter(|&worth| worth > 0.0);
            if is_alone {
                return Landing { state, worth: guided.unwrap_or(0.0), guided: None };
            }
            Landing { state, worth: guided.map_or(0.0, |guided| factors.correct(guided, &groups, state)), guided }
        };
        let mut landings = array::from_fn(|way| landing(Direction::ALL[way]));
        if let Some(haunts) = &self.haunts {
            let worths = haunts.improve(position, landings.map(|landing| landing.worth));
            landings.iter_mut().zip(worths).for_each(|(landing, worth)| landing.worth = worth);
        }
        Some(Weighed { groups, landings })
    }

    /// Whether flytraps have left no predator that moves. The guide is then exact, and a correction could only mislead.
    pub fn is_alone(&self, position: &Position) -> bool {
        !self.board.is_plain() && position.predators.iter().all(|predator| predator.is_still())
    }

    /// The state that a step lands her in, and whether she lives until the predators move.
    pub fn landing(&self, position: &Position, way: Direction) -> Option<(u32, bool)> {
        Some(self.landing_by(position, way, self.routes.state(position)?.next[way as usize]))
    }

    /// The same, given where her routes say that it leads.
    #[inline]
    fn landing_by(&self, position: &Position, way: Direction, routed: u32) -> (u32, bool) {
        let (board, ground) = (&self.board, position.ground(&self.board));
        let to = self.routes.states.get(routed as usize).map(|state| state.square);
        let is_in_doubt = |to| {
            matches!(ground.tile(to), Tile::Pebble | Tile::Gate | Tile::Flytrap)
                || ground.with_gates(true).chameleons_facing(to).next().is_some()
        };
        if routed == HOME || board.is_plain() || !to.is_none_or(is_in_doubt) {
            return (routed, to.is_none_or(|to| position.threat_to(&self.board, to).is_none()));
        }
        let mut after = position.clone();
        let rounds = Account::begin(board, &mut after, way.into()).rounds();
        (self.routes.landing(&after, rounds).unwrap_or(NOWHERE), !after.fate.is_lost())
    }

    /// Nobody, each walker, and the twos and threes of those in focus.
    fn groups(&self, walkers: &[Walker], focus: &[usize]) -> SmallVec<[Group; 28]> {
        let with = |group: Group, walker: usize| {
            let Walker { predator, chases, square, .. } = walkers[walker];
            Group { key: group.key + self.keys[predator.kind as usize][square], chases: group.chases | chases }
        };
        let nobody = Group::default();
        let mut groups = SmallVec::from_slice(&[nobody]);
        groups.extend((0..walkers.len()).map(|walker| with(nobody, walker)));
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

/// The places of the walkers that matter most.
fn focus(walkers: &[Walker], position: &Position) -> SmallVec<[usize; 12]> {
    let mut focus: SmallVec<_> = (0..walkers.len()).collect();
    if focus.len() >= IN_FOCUS {
        let gap = |place: usize| walkers[place].predator.at.distance(position.fly);
        focus.sort_by_key(|&place| gap(place) * if walkers[place].chases { 1 } else { AIMLESSNESS });
        focus.truncate(IN_FOCUS);
    }
    focus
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
