//! The four things that the solver works out for every position.

use std::sync::atomic::AtomicBool;

use super::{
    graph::Graph,
    routes::{NEVER, Spot},
    sweep::{Measure, converge, moves},
};

/// The fewest turns that get home whatever is rolled. A value is one more than that, or 0 for never.
pub(super) struct Par;

impl Par {
    pub fn table(graph: &Graph, cancel: &AtomicBool) -> Option<Vec<u32>> {
        let mut table = blank(graph);
        converge(graph, &Self, &mut table, 0.0, |_, _| false, cancel).map(|()| table)
    }
}

impl Measure for Par {
    type Value = u32;
    type Pool = u32;
    const HOME: u32 = 1;

    fn choose(&self, _: &Spot, _: u32, moves: [u32; 4]) -> u32 {
        moves.into_iter().map(Self::pool).fold(NEVER, u32::min).saturating_add(1).wrapping_add(1)
    }

    fn pool(value: u32) -> u32 {
        value.wrapping_sub(1)
    }

    fn merge(one: u32, other: u32) -> u32 {
        one.max(other)
    }

    fn blend(worst: u32, _: u32, some_eat: bool) -> u32 {
        if some_eat { 0 } else { worst.wrapping_add(1) }
    }

    fn settle(value: &mut u32, new: u32) -> f32 {
        f32::from(std::mem::replace(value, new) != new)
    }
}

/// Proves where the chance is exactly 1: where Mosca can stay safe for ever with home always possible.
pub(super) struct Proof;

impl Proof {
    const UNSAFE: u8 = 0;
    const SAFE_SO_FAR: u8 = 1;
    pub const CERTAIN: u8 = 2;

    /// Whatever cannot reach home without leaving the safe positions is struck off, until nothing is.
    pub fn table(graph: &Graph, cancel: &AtomicBool) -> Option<Vec<u8>> {
        let mut table = blank(graph);
        let mut standing: Vec<_> = landings(graph).map(|(_, at)| at as u32).collect();
        loop {
            standing.iter().for_each(|&at| table[at as usize] = Self::SAFE_SO_FAR);
            converge(graph, &Self, &mut table, 0.0, |_, _| false, cancel)?;
            let before = standing.len();
            standing.retain(|&at| {
                table[at as usize] &= Self::CERTAIN;
                table[at as usize] == Self::CERTAIN
            });
            if standing.len() == before {
                return Some(table);
            }
        }
    }
}

impl Measure for Proof {
    type Value = u8;
    /// A bit for each value that is present.
    type Pool = u8;
    const HOME: u8 = Self::CERTAIN;

    fn choose(&self, _: &Spot, _: u32, moves: [u8; 4]) -> u8 {
        moves.into_iter().fold(0, u8::max)
    }

    fn pool(value: u8) -> u8 {
        value + 1 + (value >> 1)
    }

    fn merge(one: u8, other: u8) -> u8 {
        one | other
    }

    fn blend(pool: u8, _: u32, some_eat: bool) -> u8 {
        u8::from(!some_eat & (pool & 1 == 0)) * (Self::SAFE_SO_FAR + (pool >> 2))
    }

    fn settle(value: &mut u8, new: u8) -> f32 {
        let new = if new.min(*value) == Self::UNSAFE { Self::UNSAFE } else { new.max(*value) };
        f32::from(std::mem::replace(value, new) != new)
    }
}

/// The chance of getting home, in whole parts of [`Chance::ONE`].
///
/// Rounding is always down, except never to 0. So 1 means certain, 0 means impossible, and pacing
/// can never come to look better than it is.
pub(super) struct Chance;

impl Chance {
    pub const ONE: u32 = 1 << 30;
    /// Chances closer than two in a million count as equal.
    const TIE: u32 = 1 << 11;
    /// Sweeps go on until no chance grows by this many parts: one in eight million.
    const CALM: f32 = 128.0;

    pub fn table(graph: &Graph, proof: &[u8], cancel: &AtomicBool) -> Option<Vec<u32>> {
        let mut table = blank(graph);
        landings(graph).filter(|&(_, at)| proof[at] == Proof::CERTAIN).for_each(|(_, at)| table[at] = Self::ONE);
        converge(graph, &Self, &mut table, Self::CALM, |_, _| false, cancel).map(|()| table)
    }

    /// Which moves have the best chance. None has, where there is no chance at all.
    #[inline]
    pub fn best(moves: [u32; 4]) -> [bool; 4] {
        let best = moves.into_iter().fold(0, u32::max);
        let least = if best == Self::ONE { best } else { best - (best >> 12).min(Self::TIE) };
        std::array::from_fn(|way| moves[way] >= least.max(1))
    }
}

impl Measure for Chance {
    type Value = u32;
    type Pool = u64;
    const HOME: u32 = Self::ONE;

    fn choose(&self, _: &Spot, _: u32, moves: [u32; 4]) -> u32 {
        moves.into_iter().fold(0, u32::max)
    }

    fn pool(value: u32) -> u64 {
        value.into()
    }

    fn merge(one: u64, other: u64) -> u64 {
        one + other
    }

    fn blend(sum: u64, options: u32, _: bool) -> u32 {
        // 2³³ over the divisor, rounded up, divides exactly and is much quicker.
        const INVERSES: [u64; 5] = [0, 1 << 33, 1 << 32, (1_u64 << 33).div_ceil(3), 1 << 31];
        let mean =
            INVERSES.get(options as usize).map_or_else(|| sum / u64::from(options), |inverse| (sum * inverse) >> 33);
        mean.max(sum.min(1)) as u32
    }

    fn settle(value: &mut u32, new: u32) -> f32 {
        let old = std::mem::replace(value, new.max(*value));
        (*value - old) as i32 as f32 + f32::from(old == 0 && new > 0) * Self::CALM
    }
}

/// The mean turns left when only moves with the best chance are made. A game that can no longer be
/// won counts as over, since it may never end.
pub(super) struct Turns<'a> {
    graph: &'a Graph,
    chances: &'a [u32],
}

impl Turns<'_> {
    /// Sweeps go on until no mean changes by this much.
    const CALM: f32 = 1e-4;
    /// Past this many nodes visited, means only have to be close enough for hints to end the game.
    const BUDGET: usize = 100_000_000;

    pub fn table(graph: &Graph, chances: &[u32], cancel: &AtomicBool) -> Option<Vec<f32>> {
        let mut table = blank(graph);
        // Any first guess will do, and the shortest way home is a good one.
        for (spot, at) in landings(graph).filter(|&(_, at)| chances[at] > 0) {
            table[at] = graph.routes.distances[spot] as f32;
        }
        // Hints that went round in circles would add a whole turn to some mean in every sweep.
        let enough = |visited, change| visited > Self::BUDGET && change < 0.9 || visited > Self::BUDGET * 60;
        converge(graph, &Turns { graph, chances }, &mut table, Self::CALM, enough, cancel).map(|()| table)
    }
}

impl Measure for Turns<'_> {
    type Value = f32;
    type Pool = f32;
    const HOME: f32 = 0.0;

    #[inline]
    fn choose(&self, spot: &Spot, placement: u32, turns: [f32; 4]) -> f32 {
        let best = Chance::best(moves::<Chance>(self.graph, self.chances, spot, placement));
        // Floats that are not negative sort as their bits do, and bits compare without a branch.
        let fewest =
            (0..4).map(|way| turns[way].to_bits() | u32::from(best[way]).wrapping_sub(1)).fold(NEVER, u32::min);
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
        // A large mean can wobble in its last bit for ever.
        (std::mem::replace(value, new) - new).abs() - new * 4e-7
    }
}

fn blank<T: Copy + Default>(graph: &Graph) -> Vec<T> {
    vec![T::default(); graph.routes.spots.len() * graph.placements]
}

/// Each landing that comes about and is not fatal at once: its spot, and its place in a table.
fn landings(graph: &Graph) -> impl Iterator<Item = (usize, usize)> {
    let of = move |spot| {
        graph.nodes(spot, 0).iter().map(move |node| (spot, spot * graph.placements + node.placement as usize))
    };
    (0..graph.routes.spots.len()).flat_map(of)
}
