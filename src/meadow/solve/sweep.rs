//! Works a [`Measure`] backward through the graph until it stops changing.
//!
//! A table holds one value for each spot and placement: that of having just landed there, with the
//! predators' round still to come. So a move's worth is a single look-up.

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::{
    graph::{Graph, count_ways},
    routes::{HOME, Spot},
};
use crate::meadow::rules::Predator;

/// With this many nodes to a spot, sharing spots between cores pays.
const WORTH_SHARING: usize = 6000;
/// How many spots are then updated side by side. It is fixed, so that every machine gets the same answer.
const SIDE_BY_SIDE: usize = 4;

/// Something that can be said of every position. Its default value is that of being eaten.
pub(super) trait Measure: Sync {
    type Value: Copy + Default + PartialEq + Send + Sync;
    /// The values of several rolls together. The default is that of none.
    type Pool: Copy + Default;
    /// The value of getting home.
    const HOME: Self::Value;

    /// A position's value, from those of its four moves.
    fn choose(&self, spot: &Spot, placement: u32, moves: [Self::Value; 4]) -> Self::Value;
    fn pool(value: Self::Value) -> Self::Pool;
    fn merge(one: Self::Pool, other: Self::Pool) -> Self::Pool;
    /// The value of a roll among `options`, from the pool of those in which Mosca lives.
    fn blend(pool: Self::Pool, options: u32, some_eat: bool) -> Self::Value;
    /// Puts what has been learnt into `value`, and says how big a change that is.
    fn settle(value: &mut Self::Value, new: Self::Value) -> f32;
}

/// Room to work out one spot: a value for each placement before a stage, and after it.
type Bench<M> = [Vec<<M as Measure>::Value>; 2];

/// The values of a spot's four moves in a table.
#[inline(always)]
pub(super) fn moves<M: Measure>(graph: &Graph, table: &[M::Value], spot: &Spot, placement: u32) -> [M::Value; 4] {
    // Spelt out, because `array::map` is not inlined here, and that costs a sixth of a solve.
    let value =
        |next| if next == HOME { M::HOME } else { table[next as usize * graph.placements + placement as usize] };
    [value(spot.next[0]), value(spot.next[1]), value(spot.next[2]), value(spot.next[3])]
}

/// Sweeps until no value changes by more than `calm`, or `enough` accepts the nodes visited so far
/// and the last sweep's greatest change. It is `None` if cancelled.
pub(super) fn converge<M: Measure>(
    graph: &Graph,
    measure: &M,
    table: &mut [M::Value],
    calm: f32,
    enough: impl Fn(usize, f32) -> bool,
    cancel: &AtomicBool,
) -> Option<()> {
    let spots = &graph.routes.spots;
    // News comes from home, so it travels furthest in one sweep if the nearest spots go first.
    let mut order: Vec<_> = (0..spots.len() as u32).collect();
    order.sort_by_key(|&spot| graph.routes.distances[spot as usize]);
    let width = if graph.size() / spots.len() > WORTH_SHARING { SIDE_BY_SIDE } else { 1 };
    let mut benches = vec![[(); 2].map(|()| vec![M::Value::default(); graph.placements]); width];
    // When each spot last changed, and when it was last worked out.
    let mut stamps = vec![(1_u64, 0_u64); spots.len()];
    let (mut clock, mut visited, mut batch, mut changes) = (1, 0, Vec::new(), Vec::new());
    loop {
        let (mut greatest, mut waiting) = (0.0_f32, order.iter().map(|&spot| spot as usize).peekable());
        while waiting.peek().is_some() {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
            let changed = |next: u32| stamps.get(next as usize).map_or(1, |stamp| stamp.0);
            let is_stale = |&spot: &usize| spots[spot].next.into_iter().any(|next| changed(next) > stamps[spot].1);
            batch.clear();
            batch.extend(waiting.by_ref().filter(is_stale).take(width));
            changes.clear();
            match batch[..] {
                [] => break,
                [spot] => changes.push(update_one(graph, measure, table, spot, &mut benches[0])),
                _ => changes = update_together(graph, measure, table, &batch, &mut benches),
            }
            clock += 2;
            for &(spot, change) in &changes {
                stamps[spot] = (if change > calm { clock + 1 } else { stamps[spot].0 }, clock);
                greatest = greatest.max(change);
                visited += (graph.nodes(spot, 0).len() + 4) * (graph.axes.len() + 1);
            }
        }
        if greatest <= calm || enough(visited, greatest) {
            return Some(());
        }
    }
}

/// Brings a spot's values up to date, and gives the spot with its greatest change.
fn update_one<M: Measure>(
    graph: &Graph,
    measure: &M,
    table: &mut [M::Value],
    spot: usize,
    bench: &mut Bench<M>,
) -> (usize, f32) {
    work_out(graph, measure, table, spot, bench);
    (spot, settle::<M>(graph, spot, &mut table[spot * graph.placements..][..graph.placements], bench))
}

/// Does the same for several spots side by side, each from the table as it was before any of them.
fn update_together<M: Measure>(
    graph: &Graph,
    measure: &M,
    table: &mut [M::Value],
    batch: &[usize],
    benches: &mut [Bench<M>],
) -> Vec<(usize, f32)> {
    benches.par_iter_mut().zip(batch).for_each(|(bench, &spot)| work_out(graph, measure, table, spot, bench));
    let settle_if_worked = |(spot, values)| {
        let bench = &benches[batch.iter().position(|&worked| worked == spot)?];
        Some((spot, settle::<M>(graph, spot, values, bench)))
    };
    table.par_chunks_mut(graph.placements).enumerate().filter_map(settle_if_worked).collect()
}

/// Moves what has been worked out into a spot's `values`, and gives the greatest change.
fn settle<M: Measure>(graph: &Graph, spot: usize, values: &mut [M::Value], [new, _]: &Bench<M>) -> f32 {
    let placements = graph.nodes(spot, 0).iter().map(|node| node.placement as usize);
    placements.map(|at| M::settle(&mut values[at], new[at])).fold(0.0, |a, b| if b > a { b } else { a })
}

/// Takes one spot's round backward, and leaves its new values in the first half of `bench`.
fn work_out<M: Measure>(graph: &Graph, measure: &M, table: &[M::Value], number: usize, bench: &mut Bench<M>) {
    let spot = &graph.routes.spots[number];
    for node in graph.nodes(number, graph.axes.len()) {
        let moves = moves::<M>(graph, table, spot, node.placement);
        bench[0][node.placement as usize] =
            if spot.stuck { moves[0] } else { measure.choose(spot, node.placement, moves) };
    }
    for (stage, axis) in graph.axes.iter().enumerate().rev() {
        bench.swap(0, 1);
        let [before, after] = bench.each_mut().map(Vec::as_mut_slice);
        let (after, steps) = (&after[..before.len()], axis.steps.as_slice());
        if axis.predator.flies() {
            take_off::<M>(graph, number, stage, before, after);
            continue;
        }
        for node in graph.nodes(number, stage) {
            let steps = &steps[usize::from(node.slot)];
            if node.options == 0 {
                before[node.placement as usize] = after[node.placement as usize];
                continue;
            }
            let (mut pool, mut ways) = (M::Pool::default(), node.harmless);
            while ways != 0 {
                let step = steps[ways.trailing_zeros() as usize % 4];
                pool = M::merge(pool, M::pool(after[node.placement.wrapping_add(step) as usize]));
                ways &= ways - 1;
            }
            before[node.placement as usize] =
                M::blend(pool, node.options.into(), count_ways(node.harmless) < node.options);
        }
    }
}

/// A bird's stage. Its options are every perch but its own, so a whole line is pooled from both ends at once.
fn take_off<M: Measure>(graph: &Graph, spot: usize, stage: usize, before: &mut [M::Value], after: &[M::Value]) {
    let (axis, fly) = (&graph.axes[stage], graph.routes.spots[spot].square);
    let mut done = vec![false; graph.placements];
    for node in graph.nodes(spot, stage) {
        if std::mem::replace(&mut done[(node.placement - u32::from(node.slot) * axis.stride) as usize], true) {
            continue;
        }
        let mut perches: Vec<_> = graph.perches(stage, node.placement).collect();
        let options = perches.len() - 1;
        perches.retain(|&(at, _)| !Predator { at, ..axis.predator }.eats(fly));
        let pool = |pool, at: u32| M::merge(pool, M::pool(after[at as usize]));
        let mut earlier = vec![M::Pool::default()];
        perches.iter().enumerate().for_each(|(index, &(_, at))| earlier.push(pool(earlier[index], at)));
        let mut later = M::Pool::default();
        for (index, &(_, at)) in perches.iter().enumerate().rev() {
            before[at as usize] = M::blend(M::merge(earlier[index], later), options as u32, perches.len() <= options);
            later = pool(later, at);
        }
    }
}
