//! Works a [`Measure`] backward through the graph until it stops changing.
//!
//! A table holds one value for each of Mosca's states and each placement: that of having just landed
//! there, with the predators' round still to come. So a move's worth is a single look-up.

use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use super::{graph::Graph, layout::TableLayout};
use crate::meadow::{
    rules::Predator,
    solve::{
        go_on,
        routes::{FlyState, HOME},
    },
};

/// With this many entries to a state, sharing states between cores pays.
const WORTH_SHARING: usize = 6000;
/// How many states are then updated side by side. It is fixed, so that every machine gets the same answer.
const SIDE_BY_SIDE: usize = 4;
/// Starting on a stage is as much work as this many entries.
const STAGE_OVERHEAD: usize = 4;

/// Something that can be said of every position.
pub(super) trait Measure: Sync {
    type Value: Copy + PartialEq + Send + Sync;
    /// The values of several rolls together. The default is that of none.
    type Pool: Copy + Default;
    /// The value of getting home.
    const HOME: Self::Value;
    /// The value of being eaten.
    const EATEN: Self::Value;

    /// A position's value, from those of its four moves.
    fn choose(&self, state: &FlyState, placement: u32, moves: [Self::Value; 4]) -> Self::Value;
    /// The pool of one value.
    fn pool(value: Self::Value) -> Self::Pool;
    /// Two pools as one.
    fn merge(one: Self::Pool, other: Self::Pool) -> Self::Pool;
    /// The value of a roll among `options`, from the pool of those in which Mosca lives.
    fn blend(pool: Self::Pool, options: u32, some_eat: bool) -> Self::Value;
    /// Puts what has been learnt into `value`, and says how big a change that is.
    fn settle(value: &mut Self::Value, new: Self::Value) -> f32;
}

/// Room to work out one state: a value for each placement before a stage, and after it.
#[derive(Clone)]
struct Scratch<V> {
    before: Vec<V>,
    after: Vec<V>,
}

/// When a state's values last changed, and when they were last worked out, by a clock that ticks with each batch.
#[derive(Clone, Copy)]
struct Freshness {
    changed: u64,
    worked_out: u64,
}

/// The values of a state's four moves in a table.
#[inline(always)]
pub(super) fn moves<M: Measure>(
    layout: &TableLayout,
    table: &[M::Value],
    state: &FlyState,
    placement: u32,
) -> [M::Value; 4] {
    // Spelt out, because `array::map` is not inlined here, and that costs a sixth of a solve.
    let value =
        |next| if next == HOME { M::HOME } else { table[next as usize * layout.placements + placement as usize] };
    [value(state.next[0]), value(state.next[1]), value(state.next[2]), value(state.next[3])]
}

/// Sweeps until no value changes by more than `calm`, or `enough` accepts the entries visited so far
/// and the last sweep's greatest change. It is `None` if cancelled.
pub(super) fn converge<M: Measure>(
    graph: &Graph,
    measure: &M,
    table: &mut [M::Value],
    calm: f32,
    enough: impl Fn(u64, f32) -> bool,
    cancel: &AtomicBool,
) -> Option<()> {
    const AT_THE_START: u64 = 1;
    let TableLayout { routes, placements, .. } = &graph.layout;
    // News comes from home, so it travels furthest in one sweep if the nearest states go first.
    go_on(cancel)?;
    let order = routes.nearest_first();
    go_on(cancel)?;
    let width = if graph.entries.len() / order.len() > WORTH_SHARING { SIDE_BY_SIDE } else { 1 };
    let mut scratches =
        vec![Scratch { before: vec![M::EATEN; *placements], after: vec![M::EATEN; *placements] }; width];
    let mut freshness = vec![Freshness { changed: AT_THE_START, worked_out: 0 }; order.len()];
    let (mut clock, mut visited) = (AT_THE_START, 0);
    let (mut batch, mut changes) = (Vec::new(), Vec::new());
    loop {
        let mut greatest = 0.0_f32;
        let mut waiting = order.iter().map(|&state| state as usize);
        loop {
            go_on(cancel)?;
            let changed = |next: u32| if next == HOME { AT_THE_START } else { freshness[next as usize].changed };
            let is_stale = |&state: &usize| {
                routes.states[state].next.into_iter().any(|next| changed(next) > freshness[state].worked_out)
            };
            batch.clear();
            batch.extend(waiting.by_ref().filter(is_stale).take(width));
            changes.clear();
            match batch[..] {
                [] => break,
                [state] => changes.push(update_one(graph, measure, table, state, &mut scratches[0])),
                _ => changes = update_together(graph, measure, table, &batch, &mut scratches),
            }
            // A batch changes the table after reading it, so its changes come a tick later.
            clock += 2;
            for &(state, change) in &changes {
                freshness[state].worked_out = clock;
                if change > calm {
                    freshness[state].changed = clock + 1;
                }
                greatest = greatest.max(change);
                visited += ((graph.entries(state, 0).len() + STAGE_OVERHEAD) * graph.layout.stages()) as u64;
            }
        }
        if greatest <= calm || enough(visited, greatest) {
            return Some(());
        }
    }
}

/// Brings a state's values up to date, and gives the state with its greatest change.
fn update_one<M: Measure>(
    graph: &Graph,
    measure: &M,
    table: &mut [M::Value],
    state: usize,
    scratch: &mut Scratch<M::Value>,
) -> (usize, f32) {
    work_out(graph, measure, table, state, scratch);
    let placements = graph.layout.placements;
    (state, settle::<M>(graph, state, &mut table[state * placements..][..placements], &scratch.before))
}

/// Does the same for several states side by side, each from the table as it was before any of them.
fn update_together<M: Measure>(
    graph: &Graph,
    measure: &M,
    table: &mut [M::Value],
    batch: &[usize],
    scratches: &mut [Scratch<M::Value>],
) -> Vec<(usize, f32)> {
    scratches.par_iter_mut().zip(batch).for_each(|(scratch, &state)| work_out(graph, measure, table, state, scratch));
    let settle_if_worked = |(state, row)| {
        let scratch = &scratches[batch.iter().position(|&worked| worked == state)?];
        Some((state, settle::<M>(graph, state, row, &scratch.before)))
    };
    table.par_chunks_mut(graph.layout.placements).enumerate().filter_map(settle_if_worked).collect()
}

/// Moves `new` values into a state's `row` of the table, and gives the greatest change.
fn settle<M: Measure>(graph: &Graph, state: usize, row: &mut [M::Value], new: &[M::Value]) -> f32 {
    let mut greatest = 0.0;
    for entry in graph.entries(state, 0) {
        let change = M::settle(&mut row[entry.placement as usize], new[entry.placement as usize]);
        // `f32::max` is slower, since it must look out for NaN.
        greatest = if change > greatest { change } else { greatest };
    }
    greatest
}

/// Takes one state's round backward, and leaves its new values in `scratch.before`.
fn work_out<M: Measure>(
    graph: &Graph,
    measure: &M,
    table: &[M::Value],
    number: usize,
    scratch: &mut Scratch<M::Value>,
) {
    let layout = &graph.layout;
    let state = &layout.routes.states[number];
    for entry in graph.entries(number, layout.territories.len()) {
        let moves = moves::<M>(layout, table, state, entry.placement);
        // In a web she has no choice: every "move" leads to the second round.
        scratch.before[entry.placement as usize] =
            if state.stuck { moves[0] } else { measure.choose(state, entry.placement, moves) };
    }
    for (stage, territory) in layout.territories.iter().enumerate().rev() {
        std::mem::swap(&mut scratch.before, &mut scratch.after);
        let before = scratch.before.as_mut_slice();
        let (after, steps) = (&scratch.after[..before.len()], territory.steps.as_slice());
        if territory.predator.flies() {
            take_off::<M>(graph, number, stage, before, after);
            continue;
        }
        for entry in graph.entries(number, stage) {
            let steps = &steps[usize::from(entry.slot)];
            if entry.options == 0 {
                before[entry.placement as usize] = after[entry.placement as usize];
                continue;
            }
            let (mut pool, mut ways) = (M::Pool::default(), entry.harmless);
            while let Some(way) = ways.pop() {
                pool = M::merge(pool, M::pool(after[entry.placement.wrapping_add_signed(steps[way]) as usize]));
            }
            let some_eat = entry.harmless.len() < entry.options;
            before[entry.placement as usize] = M::blend(pool, entry.options.into(), some_eat);
        }
    }
}

/// A flyer's stage. Its options are every perch but its own, so all the placements that differ only in its
/// perch are worked out together: each from a pool of the perches before its own, and one of those after.
fn take_off<M: Measure>(graph: &Graph, state: usize, stage: usize, before: &mut [M::Value], after: &[M::Value]) {
    let layout = &graph.layout;
    let (territory, fly) = (&layout.territories[stage], layout.routes.states[state].square);
    let with = |pool, placement: u32| M::merge(pool, M::pool(after[placement as usize]));
    let mut done = vec![false; layout.placements];
    for entry in graph.entries(state, stage) {
        let in_first_slot = (entry.placement - u32::from(entry.slot) * territory.stride) as usize;
        if done[in_first_slot] {
            continue;
        }
        done[in_first_slot] = true;

        let mut perches: Vec<_> = layout.perches(stage, entry.placement).collect();
        let all = perches.len();
        perches.retain(|&(at, _)| !Predator { at, ..territory.predator }.eats(fly));
        let (options, some_eat) = (all as u32 - 1, perches.len() < all);
        let mut earlier = vec![M::Pool::default()];
        for (index, &(_, placement)) in perches.iter().enumerate() {
            earlier.push(with(earlier[index], placement));
        }
        let mut later = M::Pool::default();
        for (index, &(_, placement)) in perches.iter().enumerate().rev() {
            before[placement as usize] = M::blend(M::merge(earlier[index], later), options, some_eat);
            later = with(later, placement);
        }
    }
}
