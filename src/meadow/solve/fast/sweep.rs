//! Value iteration: works a [`Measure`] backward from home until it stops changing.
//!
//! A cell holds the value of having just landed in a state, with the predators' round still to come. So a
//! move's worth is a single look-up.

use std::sync::atomic::AtomicBool;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::{
    Forked, Measure, TableLayout,
    lanes::{WIDTH, all, load, store},
    stage::{Ladder, Setting, Stage},
    things::Things,
};
use crate::meadow::{
    rules::Ground,
    solve::{
        go_on,
        routes::{FlyState, HOME},
        threatened_squares,
    },
};

/// With this many placements, sharing sheets between cores pays.
const WORTH_SHARING: usize = 20_000;
/// How many sheets are then renewed side by side. It is fixed, so that every machine gets the same answer.
const SIDE_BY_SIDE: usize = 2;
/// Starting on a sheet is as much work as this many cells.
const SHEET_OVERHEAD: usize = 32;

/// A board made ready for sweeps.
pub(in crate::meadow::solve) struct Sweeper {
    pub layout: TableLayout,
    /// In moving order.
    stages: Vec<Stage>,
    /// The states that Mosca can live in, from the nearest to home, each with the index of its square.
    order: Vec<(u32, u32)>,
    /// A sheet of 0, with NaN for the placements that cannot be.
    blank: Vec<f32>,
}

/// How a run of sweeps is going.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// How many cells have been worked out.
    pub work: u64,
    /// The greatest change in the last sweep.
    pub change: f32,
}

/// Room to work out one sheet: its values before a stage, and after it.
#[derive(Clone)]
struct Scratch {
    before: Vec<f32>,
    after: Vec<f32>,
    ladder: Ladder,
}

/// When a sheet last changed, and when it was last worked out, by a clock that ticks with each batch.
#[derive(Clone, Copy)]
struct Freshness {
    changed: u64,
    worked_out: u64,
}

impl Sweeper {
    /// Asks the rules all that the sweeps need to know, unless cancelled.
    pub fn new(ground: Ground, layout: TableLayout, cancel: &AtomicBool) -> Option<Self> {
        let (board, routes) = (ground.board(), &layout.routes);
        let is_threatened = threatened_squares(board, &layout.predators.fixed);
        let with_square = |state: u32| (state, board.index(routes.states[state as usize].square) as u32);
        let mut order: Vec<_> = routes.nearest_first().into_iter().map(with_square).collect();
        go_on(cancel)?;
        order.retain(|&(_, square)| !is_threatened[square as usize]);
        let mut is_liveable = vec![false; board.tiles().len()];
        order.iter().for_each(|&(_, square)| is_liveable[square as usize] = true);

        let territories = &layout.predators.territories;
        let stage = |mover| Stage::new(ground, territories, mover, &is_liveable, cancel);
        let stages = (0..territories.len()).map(stage).collect::<Option<_>>()?;
        let blank = layout.predators.are_possible().into_iter().map(|is| if is { 0.0 } else { f32::NAN }).collect();
        Some(Self { layout, stages, order, blank })
    }

    /// A table to start from, with a `guess` for each state that she can live in.
    pub(super) fn table<M: Measure>(&self, guess: impl Fn(usize) -> f32, cancel: &AtomicBool) -> Option<Vec<f32>> {
        let mut values = vec![M::EATEN; self.layout.routes.states.len()];
        self.order.iter().for_each(|&(state, _)| values[state as usize] = guess(state as usize));
        let mut table = Vec::with_capacity((values.len() + 1) * self.blank.len() + WIDTH);
        for (state, value) in values.into_iter().chain([M::HOME]).enumerate() {
            go_on(cancel)?;
            table.extend(self.blank.iter().map(|blank| blank + value));
            if let Some(things) = &self.layout.things
                && let Some(here) = things.surroundings.get(state)
            {
                overwrite(&mut table[state * self.blank.len()..], things.mask(here.barred), f32::NAN);
            }
        }
        table.extend([f32::NAN; WIDTH]);
        Some(table)
    }

    /// Sweeps until no value changes by more than `calm`, or there has been `enough`. It is `None` if cancelled.
    pub(super) fn converge<M: Measure>(
        &self,
        measure: &M,
        table: &mut [f32],
        calm: f32,
        mut enough: impl FnMut(Progress) -> bool,
        cancel: &AtomicBool,
    ) -> Option<()> {
        const AT_THE_START: u64 = 1;
        let (states, placements) = (&self.layout.routes.states, self.blank.len());
        let width = if placements > WORTH_SHARING { SIDE_BY_SIDE } else { 1 };
        let sheet = vec![f32::NAN; placements + WIDTH];
        let mut scratches = vec![Scratch { before: sheet.clone(), after: sheet, ladder: Ladder::default() }; width];
        let mut freshness = vec![Freshness { changed: AT_THE_START, worked_out: 0 }; states.len()];
        let (mut clock, mut work) = (AT_THE_START, 0);
        let (mut batch, mut changes) = (Vec::new(), Vec::new());
        loop {
            let mut greatest = 0.0_f32;
            // News comes from home, so it travels furthest in one sweep if the nearest states go first.
            let mut waiting = self.order.iter().map(|&(state, square)| (state as usize, square as usize));
            loop {
                go_on(cancel)?;
                let changed = |next: u32| if next == HOME { AT_THE_START } else { freshness[next as usize].changed };
                let is_stale = |&(state, _): &(usize, usize)| {
                    let is_newer = |next: u32| changed(next) > freshness[state].worked_out;
                    match &self.layout.things {
                        None => states[state].next.into_iter().any(is_newer),
                        Some(things) => things.surroundings[state]
                            .forks
                            .iter()
                            .any(|it| is_newer(it.usual) || is_newer(it.otherwise)),
                    }
                };
                batch.clear();
                batch.extend(waiting.by_ref().filter(is_stale).take(width));
                if batch.is_empty() {
                    break;
                }
                self.renew(measure, table, &batch, &mut scratches, &mut changes);
                // A batch changes the table after reading it, so its changes come a tick later.
                clock += 2;
                for &(state, change) in &changes {
                    freshness[state].worked_out = clock;
                    if change > calm {
                        freshness[state].changed = clock + 1;
                    }
                    greatest = greatest.max(change);
                    work += (placements + SHEET_OVERHEAD) as u64;
                }
            }
            if greatest <= calm || enough(Progress { work, change: greatest }) {
                return Some(());
            }
        }
    }

    /// Renews a batch of sheets, each from the table as it was before any of them, and lists how much each changed.
    fn renew<M: Measure>(
        &self,
        measure: &M,
        table: &mut [f32],
        batch: &[(usize, usize)],
        scratches: &mut [Scratch],
        changes: &mut Vec<(usize, f32)>,
    ) {
        let (level, placements) = (Level::new(), self.blank.len());
        let work_out = |table: &[f32], scratch: &mut Scratch, (state, square)| {
            dispatch!(level, simd => self.work_out(simd, measure, table, state, square, scratch));
        };
        let settle = |sheet: &mut [f32], scratch: &Scratch| dispatch!(level, simd => settle::<M, _>(simd, sheet, &scratch.before));
        changes.clear();
        if let [(state, square)] = *batch {
            work_out(table, &mut scratches[0], (state, square));
            return changes.push((state, settle(&mut table[state * placements..][..placements], &scratches[0])));
        }
        scratches.par_iter_mut().zip(batch).for_each(|(scratch, &job)| work_out(table, scratch, job));
        let with_scratch =
            |(state, sheet)| Some((state, sheet, &scratches[batch.iter().position(|job| job.0 == state)?]));
        let worked: Vec<_> = table.chunks_mut(placements).enumerate().filter_map(with_scratch).collect();
        changes.par_extend(worked.into_par_iter().map(|(state, sheet, scratch)| (state, settle(sheet, scratch))));
    }

    /// Takes back Mosca's next move and then the round before it, and leaves the new sheet in `scratch.before`.
    #[inline(always)]
    fn work_out<M: Measure, S: Simd>(
        &self,
        simd: S,
        measure: &M,
        table: &[f32],
        state: usize,
        square: usize,
        scratch: &mut Scratch,
    ) {
        let (layout, FlyState { stuck, next, .. }) = (&self.layout, &self.layout.routes.states[state]);
        let [up, down, left, right] = next.map(|next| layout.sheet(next));
        if *stuck {
            // In a web she has no choice: every "move" leads to the second round.
            scratch.before.copy_from_slice(&table[up..][..self.blank.len() + WIDTH]);
        } else if let Some(things) = &layout.things {
            self.choose_among_things(simd, measure, table, things, state, &mut scratch.before);
        } else {
            for first in (0..self.blank.len()).step_by(WIDTH) {
                let cells = [up + first, down + first, left + first, right + first];
                store(measure.choose(simd, table, cells), &mut scratch.before, first);
            }
        }

        // A chameleon strikes as she lands, and again once the round is over.
        let here = layout.things.as_ref().map(|things| (things, &things.surroundings[state]));
        let perilous = here.and_then(|(things, here)| Some(things.mask(here.perilous?)));
        let setting = Setting { fly: square, are_gates_held: here.is_some_and(|(_, here)| here.are_gates_held) };
        perilous.iter().for_each(|perilous| overwrite(&mut scratch.before, perilous, M::EATEN));
        for stage in self.stages.iter().rev() {
            std::mem::swap(&mut scratch.before, &mut scratch.after);
            stage.take_back::<M, S>(simd, setting, &scratch.after, &mut scratch.before, &mut scratch.ladder);
        }
        perilous.iter().for_each(|perilous| overwrite(&mut scratch.before, perilous, M::EATEN));
    }

    /// Takes back a move of Mosca's that may depend on where the predators are, or may move a pebble.
    #[inline(always)]
    fn choose_among_things<M: Measure, S: Simd>(
        &self,
        simd: S,
        measure: &M,
        table: &[f32],
        things: &Things,
        state: usize,
        chosen: &mut [f32],
    ) {
        let forks = things.surroundings[state].forks.map(|fork| {
            let swayed = (fork.usual != fork.otherwise).then(|| &things.mask(fork.swayed)[..]);
            (self.layout.sheet(fork.usual), swayed, self.layout.sheet(fork.otherwise))
        });
        let own = self.layout.sheet(state as u32);
        for first in (0..self.blank.len()).step_by(WIDTH) {
            // A push makes room for a predator where there is none yet.
            let (old, new) =
                (load(simd, table, own + first), measure.choose(simd, table, Forked { forks: &forks, first }));
            store(old.is_nan().select(old, new), chosen, first);
        }
    }
}

/// Puts `value` in each cell that `mask` marks, unless its placement cannot be.
#[inline(always)]
fn overwrite(sheet: &mut [f32], mask: &[bool], value: f32) {
    for (cell, &is_marked) in sheet.iter_mut().zip(mask) {
        *cell = if is_marked && !cell.is_nan() { value } else { *cell };
    }
}

/// Puts what has been learnt into a sheet, and gives the greatest change.
#[inline(always)]
fn settle<M: Measure, S: Simd>(simd: S, sheet: &mut [f32], new: &[f32]) -> f32 {
    let (whole, rest) = sheet.as_chunks_mut::<WIDTH>();
    let mut last = [f32::NAN; WIDTH];
    last[..rest.len()].copy_from_slice(rest);
    let mut greatest = all(simd, 0.0);
    for (index, cells) in whole.iter_mut().chain([&mut last]).enumerate() {
        let old = load(simd, cells, 0);
        let (value, change) = M::settle(old, load(simd, new, index * WIDTH));
        let is_possible = !old.is_nan();
        store(is_possible.select(value, old), cells, 0);
        greatest = (is_possible & change.simd_gt(greatest)).select(change, greatest);
    }
    let spare = rest.len();
    rest.copy_from_slice(&last[..spare]);
    greatest.reduce_max()
}
