//! The four things that the fast solver works out for every position.

use std::sync::atomic::AtomicBool;

use super::{
    graph::Graph,
    sweep::{Measure, converge, moves},
};
use crate::meadow::solve::{
    NEVER,
    chance::{CERTAIN, Parts, as_good_as, mean},
    routes::FlyState,
};

/// The fewest turns that get home whatever is rolled, or [`NEVER`].
pub(super) struct Par;

impl Par {
    pub fn table(graph: &Graph, cancel: &AtomicBool) -> Option<Vec<u32>> {
        let mut table = all_eaten::<Self>(graph);
        converge(graph, &Self, &mut table, 0.0, |_, _| false, cancel)?;
        Some(table)
    }
}

impl Measure for Par {
    type Value = u32;
    /// The worst of the values.
    type Pool = u32;
    const HOME: u32 = 0;
    const EATEN: u32 = NEVER;

    fn choose(&self, _: &FlyState, _: u32, moves: [u32; 4]) -> u32 {
        moves.into_iter().fold(NEVER, u32::min).saturating_add(1)
    }

    fn pool(value: u32) -> u32 {
        value
    }

    fn merge(one: u32, other: u32) -> u32 {
        one.max(other)
    }

    fn blend(worst: u32, _: u32, some_eat: bool) -> u32 {
        if some_eat { NEVER } else { worst }
    }

    fn settle(value: &mut u32, new: u32) -> f32 {
        let changed = *value != new;
        *value = new;
        f32::from(changed)
    }
}

/// Proves where the chance is exactly 1: where Mosca can stay safe for ever with home always possible.
pub(super) struct Proof;

impl Proof {
    // Better values are greater. Each is a bit of its own, so that a set of them fits in a byte.
    const UNSAFE: u8 = 0b001;
    const SAFE_SO_FAR: u8 = 0b010;
    pub const CERTAIN: u8 = 0b100;

    /// Whatever cannot reach home without leaving the safe positions is struck off, until nothing is.
    pub fn table(graph: &Graph, cancel: &AtomicBool) -> Option<Vec<u8>> {
        let mut table = all_eaten::<Self>(graph);
        let mut standing: Vec<_> = landings(graph).map(|(_, at)| at as u32).collect();
        loop {
            standing.iter().for_each(|&at| table[at as usize] = Self::SAFE_SO_FAR);
            converge(graph, &Self, &mut table, 0.0, |_, _| false, cancel)?;
            let before = standing.len();
            standing.retain(|&at| {
                let stands = table[at as usize] == Self::CERTAIN;
                table[at as usize] = if stands { Self::CERTAIN } else { Self::UNSAFE };
                stands
            });
            if standing.len() == before {
                return Some(table);
            }
        }
    }
}

impl Measure for Proof {
    type Value = u8;
    /// The set of the values.
    type Pool = u8;
    const HOME: u8 = Self::CERTAIN;
    const EATEN: u8 = Self::UNSAFE;

    fn choose(&self, _: &FlyState, _: u32, moves: [u8; 4]) -> u8 {
        moves.into_iter().fold(Self::UNSAFE, u8::max)
    }

    fn pool(value: u8) -> u8 {
        value
    }

    fn merge(one: u8, other: u8) -> u8 {
        one | other
    }

    /// A roll is safe if all of its outcomes are. If one also leads home, trying often enough gets there.
    fn blend(pool: u8, _: u32, some_eat: bool) -> u8 {
        let if_safe = if pool & Self::CERTAIN != 0 { Self::CERTAIN } else { Self::SAFE_SO_FAR };
        if some_eat | (pool & Self::UNSAFE != 0) { Self::UNSAFE } else { if_safe }
    }

    /// What has been struck off stays so, and what is safe can only improve.
    fn settle(value: &mut u8, new: u8) -> f32 {
        let old = *value;
        *value = if new.min(old) == Self::UNSAFE { Self::UNSAFE } else { new.max(old) };
        f32::from(*value != old)
    }
}

/// The chance of getting home.
pub(super) struct Chance;

impl Chance {
    /// Sweeps go on until no chance grows by this many parts: one in eight million.
    const CALM: f32 = 128.0;

    pub fn table(graph: &Graph, proof: &[u8], cancel: &AtomicBool) -> Option<Vec<Parts>> {
        let mut table = all_eaten::<Self>(graph);
        landings(graph).filter(|&(_, at)| proof[at] == Proof::CERTAIN).for_each(|(_, at)| table[at] = CERTAIN);
        converge(graph, &Self, &mut table, Self::CALM, |_, _| false, cancel)?;
        Some(table)
    }
}

impl Measure for Chance {
    type Value = Parts;
    /// The sum of the values.
    type Pool = u64;
    const HOME: Parts = CERTAIN;
    const EATEN: Parts = 0;

    fn choose(&self, _: &FlyState, _: u32, moves: [Parts; 4]) -> Parts {
        moves.into_iter().fold(0, Parts::max)
    }

    fn pool(value: Parts) -> u64 {
        value.into()
    }

    fn merge(one: u64, other: u64) -> u64 {
        one + other
    }

    fn blend(sum: u64, options: u32, _: bool) -> Parts {
        mean(sum, options)
    }

    fn settle(value: &mut Parts, new: Parts) -> f32 {
        let old = *value;
        *value = new.max(old);
        // Any chance fits an `i32`, which becomes a float in one instruction.
        let growth = (*value - old) as i32 as f32;
        // The first glimmer of hope must be passed on however small it is, so that only no hope stays 0.
        let is_first_hope = old == 0 && new > 0;
        growth + f32::from(is_first_hope) * Self::CALM
    }
}

/// The mean turns left when only moves with the best chance are made. A game that can no longer be
/// won counts as over, since it may never end.
pub(super) struct MeanTurns<'a> {
    graph: &'a Graph,
    chances: &'a [Parts],
}

impl MeanTurns<'_> {
    /// Sweeps go on until no mean changes by this much.
    const CALM: f32 = 1e-4;
    /// A large mean can wobble in its last bit for ever, so a change by this fraction of it is none.
    const WOBBLE: f32 = 4e-7;
    /// Past this many entries visited, means only have to be close enough for hints to end the game.
    const BUDGET: u64 = 100_000_000;
    /// Past this many, they have to do as they are.
    const HARD_BUDGET: u64 = 60 * Self::BUDGET;
    /// Hints that went round in circles would add a whole turn to some mean in every sweep. This is less.
    const NO_CIRCLES: f32 = 0.9;

    pub fn table(graph: &Graph, chances: &[Parts], cancel: &AtomicBool) -> Option<Vec<f32>> {
        let mut table = all_eaten::<Self>(graph);
        // Any first guess will do, and the shortest way home is a good one.
        for (state, at) in landings(graph).filter(|&(_, at)| chances[at] > 0) {
            table[at] = graph.layout.routes.distances[state] as f32;
        }
        let enough =
            |visited, change| visited > Self::BUDGET && change < Self::NO_CIRCLES || visited > Self::HARD_BUDGET;
        converge(graph, &MeanTurns { graph, chances }, &mut table, Self::CALM, enough, cancel)?;
        Some(table)
    }
}

impl Measure for MeanTurns<'_> {
    type Value = f32;
    /// The sum of the values.
    type Pool = f32;
    const HOME: f32 = 0.0;
    const EATEN: f32 = 0.0;

    #[inline]
    fn choose(&self, state: &FlyState, placement: u32, turns: [f32; 4]) -> f32 {
        let chances = moves::<Chance>(&self.graph.layout, self.chances, state, placement);
        let good_enough = as_good_as(chances.into_iter().fold(0, Parts::max));
        // Which moves are best is unpredictable, so this takes no branch. Floats that are not negative sort as
        // their bits do, and a move that is not among the best has all of its bits set, which sorts last.
        let bits = |way: usize| turns[way].to_bits() | (NEVER * u32::from(chances[way] < good_enough));
        let fewest = bits(0).min(bits(1)).min(bits(2)).min(bits(3));
        if fewest == NEVER { 0.0 } else { f32::from_bits(fewest) + 1.0 }
    }

    fn pool(value: f32) -> f32 {
        value
    }

    fn merge(one: f32, other: f32) -> f32 {
        one + other
    }

    fn blend(sum: f32, options: u32, _: bool) -> f32 {
        sum / options as f32
    }

    fn settle(value: &mut f32, new: f32) -> f32 {
        let change = (*value - new).abs();
        *value = new;
        change - new * Self::WOBBLE
    }
}

/// A table to start from. Landings that are fatal at once are never worked out, and keep this value.
fn all_eaten<M: Measure>(graph: &Graph) -> Vec<M::Value> {
    vec![M::EATEN; graph.layout.routes.states.len() * graph.layout.placements]
}

/// Each landing that comes about and is not fatal at once: Mosca's state, and its place in a table.
fn landings(graph: &Graph) -> impl Iterator<Item = (usize, usize)> {
    let in_state = move |state| {
        let row = state * graph.layout.placements;
        graph.entries(state, 0).iter().map(move |entry| (state, row + entry.placement as usize))
    };
    (0..graph.layout.routes.states.len()).flat_map(in_state)
}
