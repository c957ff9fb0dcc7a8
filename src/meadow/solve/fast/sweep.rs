//! Works out a state's sheet from those that its moves lead to, and sweeps through them all.
//!
//! A cell holds the value of having just landed in a state, with the predators' round still to come. So a move's worth
//! is a single look-up. A large sheet is worked out a **band** at a time: one row of the last predator to move, which fits
//! in the processor's nearest cache, and is left alone unless something that it depends on has changed.

use std::array;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    lanes::{BLOCKED, Chunk, Lanes, WIDTH, all, chunks_mut, is_blocked, lanes, load},
    layout::TableLayout,
    measure::Measure,
    stage::{Setting, Stage, Steps, price_of_a_pass},
    things::Things,
};
use crate::meadow::{
    rules::{Changes, Ground},
    solve::{Budget, threatened_squares},
};

/// The prices of looking at a band, and of starting on it.
const PRICE_OF_A_LOOK: usize = 20;
const PRICE_OF_A_BAND: usize = 60;

/// A board made ready for sweeps.
pub(in crate::meadow::solve) struct Sweeper {
    pub layout: TableLayout,
    /// The stage whose rows are bands, if there are any.
    banding: Option<Stage>,
    /// The others, the last to move first.
    stages: Vec<Stage>,
    /// The price of working out a band.
    price: usize,
    /// The states that Mosca can live in, from the nearest to home, each with the index of its square.
    order: Vec<(u32, u32)>,
}

/// A table that is being worked on.
pub(super) struct Run {
    pub table: Vec<f32>,
    /// By state, and then by band.
    freshness: Vec<Freshness>,
    clock: u64,
    room: Room,
}

/// When a band last changed, and when it was last worked out, by a clock that ticks with each sheet.
#[derive(Clone, Copy)]
struct Freshness {
    changed: u64,
    worked_out: u64,
}

const AT_THE_START: Freshness = Freshness { changed: 1, worked_out: 0 };

/// Room to work out one sheet.
struct Room {
    /// The buffers of the stage that makes bands, and of the others.
    sheet: Vec<f32>,
    band: Vec<f32>,
    spare: Vec<Chunk>,
    /// Those of the stage that makes bands come last.
    steps: Vec<Steps>,
    /// For each band, whether it is to be worked out, and then how much it has changed.
    is_due: Vec<bool>,
    changes: Vec<f32>,
    /// For each, whether one that is due depends on it, and when it last changed in the states that come next.
    is_needed: Vec<bool>,
    news: Vec<u64>,
}

/// What a sheet is worked out from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    /// The same table.
    Own,
    /// The table for a turn later.
    Later(&'a [f32]),
    /// Nothing, since the game stops after the round, with this value.
    Stop(f32),
}

impl Sweeper {
    /// Asks the rules all that the sweeps need to know.
    pub fn new(ground: Ground, layout: TableLayout, budget: &Budget) -> Option<Self> {
        let (board, routes, predators) = (ground.board(), &layout.routes, &layout.predators);
        let is_threatened = threatened_squares(board, &predators.fixed);
        let with_square = |state: u32| (state, board.index(routes.states[state as usize].square) as u32);
        let mut order: Vec<_> = routes.nearest_first().into_iter().map(with_square).collect();
        order.retain(|&(_, square)| !is_threatened[square as usize]);
        let mut is_liveable = vec![false; board.tiles().len()];
        order.iter().for_each(|&(_, square)| is_liveable[square as usize] = true);

        let all = &predators.territories[..];
        let (last, band) = (predators.band(), layout.band);
        let within = &all[..all.len() - usize::from(last.is_some())];
        let widest = within.iter().map(|territory| band / territory.slots()).max().unwrap_or(0);
        let stage = |mover| Stage::new(ground, (within, mover), (band, widest), &is_liveable, budget);
        let stages: Vec<_> = (0..within.len()).rev().map(stage).collect::<Option<_>>()?;
        let banding = match last {
            Some(_) => Some(Stage::new(ground, (all, within.len()), (predators.count, band), &is_liveable, budget)?),
            None => None,
        };
        let passes = 1 + usize::from(banding.is_some()) + layout.things.as_ref().map_or(0, Things::passes);
        let price =
            PRICE_OF_A_BAND + passes * price_of_a_pass(band, band) + stages.iter().map(Stage::price).sum::<usize>();
        Some(Self { layout, banding, stages, price, order })
    }

    /// The price of working out every sheet once.
    pub fn price_of_a_sweep(&self) -> usize {
        self.order.len() * self.layout.bands() * self.price
    }

    /// A table to start from, with a `guess` for each state that she can live in.
    pub(super) fn table<M: Measure>(&self, guess: impl Fn(usize) -> f32) -> Vec<f32> {
        let mut values = vec![M::EATEN; self.layout.routes.states.len()];
        self.order.iter().for_each(|&(state, _)| values[state as usize] = guess(state as usize));
        self.layout.table::<M>(&values)
    }

    /// Begins work on a table.
    pub(super) fn run(&self, table: Vec<f32>) -> Run {
        let freshness = vec![AT_THE_START; self.layout.routes.states.len() * self.layout.bands()];
        Run { table, freshness, clock: AT_THE_START.changed, room: self.room() }
    }

    fn room(&self) -> Room {
        let (bands, room) = (self.layout.bands(), self.stages.iter().map(Stage::room).max().unwrap_or(0));
        let widest = self.stages.iter().map(|stage| stage.width).max().unwrap_or(0);
        Room {
            sheet: vec![BLOCKED; self.banding.as_ref().map_or(0, Stage::room)],
            band: vec![BLOCKED; room.max(self.layout.band + 2 * WIDTH + widest)],
            spare: Vec::new(),
            steps: vec![Steps::default(); self.stages.len() + 1],
            is_due: vec![true; bands],
            changes: vec![0.0; bands],
            is_needed: vec![true; bands],
            news: vec![0; bands],
        }
    }

    /// Works out each band that depends on a change of more than `calm`, and gives the greatest change.
    pub(super) fn sweep<M: Measure>(&self, measure: &M, run: &mut Run, calm: f32, budget: &Budget) -> Option<f32> {
        let (Run { table, freshness, clock, room }, bands, mut greatest) = (run, self.layout.bands(), 0.0_f32);
        // News comes from home, so it travels furthest in one sweep if the nearest states go first.
        for &(state, square) in &self.order {
            let (state, square) = (state as usize, square as usize);
            room.news.fill(AT_THE_START.changed);
            self.layout.each_next(state, |next| {
                let theirs = &freshness[next * bands..][..bands];
                room.news.iter_mut().zip(theirs).for_each(|(news, band)| *news = band.changed.max(*news));
            });
            let own = &mut freshness[state * bands..][..bands];
            let mut due = 0;
            for (band, is_due) in room.is_due.iter_mut().enumerate() {
                *is_due = false;
                if self.layout.has(state, band) {
                    self.each_source(square, band, |source| *is_due |= room.news[source] > own[band].worked_out);
                }
                due += usize::from(*is_due);
            }
            budget.spend(bands * PRICE_OF_A_LOOK + due * self.price)?;
            if due == 0 {
                continue;
            }
            self.renew(measure, Source::Own, table, (state, square), room);
            // A sheet is changed after it is read, so its changes come a tick later.
            *clock += 2;
            for band in (0..bands).filter(|&band| room.is_due[band]) {
                let change = room.changes[band];
                own[band].worked_out = *clock;
                if change > calm {
                    own[band].changed = *clock + 1;
                }
                greatest = greatest.max(change);
            }
        }
        Some(greatest)
    }

    /// Sweeps until nothing changes.
    pub(super) fn settle<M: Measure>(&self, measure: &M, table: Vec<f32>, budget: &Budget) -> Option<Vec<f32>> {
        let mut run = self.run(table);
        while self.sweep(measure, &mut run, 0.0, budget)? > 0.0 {}
        Some(run.table)
    }

    /// A table that is worked out just once, given the `source` of each state.
    pub(super) fn layer<'a, M: Measure>(&self, measure: &M, source: impl Fn(usize) -> Source<'a>) -> Vec<f32> {
        let (mut table, mut room) = (self.table::<M>(|_| 0.0), self.room());
        // A web's first round is worked out from its second.
        for is_stuck in [false, true] {
            for (state, square) in self.order.iter().map(|&(state, square)| (state as usize, square as usize)) {
                if self.layout.routes.states[state].is_stuck() == is_stuck {
                    self.renew(measure, source(state), &mut table, (state, square), &mut room);
                }
            }
        }
        table
    }

    #[inline]
    fn each_source(&self, square: usize, band: usize, mut visit: impl FnMut(usize)) {
        match &self.banding {
            Some(stage) => stage.each_source(square, band, visit),
            None => visit(band),
        }
    }

    /// Works out those bands of a state's sheet that are due. In a new [`Room`], that is all of them.
    fn renew<M: Measure>(
        &self,
        measure: &M,
        source: Source,
        table: &mut [f32],
        (state, square): (usize, usize),
        room: &mut Room,
    ) {
        static UNCHANGED: Changes = Changes::NONE;
        let here = self.layout.things.as_ref().map(|things| &things.surroundings[state]);
        let setting = Setting {
            fly: square,
            changes: here.map_or(&UNCHANGED, |here| &here.changes),
            are_gates_held: here.is_some_and(|here| here.are_gates_held),
            is_still: self.layout.routes.states[state].rounds == 0,
        };
        for (stage, steps) in self.stages.iter().chain(&self.banding).zip(&mut room.steps) {
            stage.plan(setting, steps);
        }
        room.is_needed.fill(false);
        for band in (0..self.layout.bands()).filter(|&band| room.is_due[band]) {
            self.each_source(square, band, |source| room.is_needed[source] = true);
        }
        dispatch!(Level::new(), simd => self.work_out(simd, measure, source, table, (state, setting), room));
    }

    /// Takes back Mosca's next move and then the round before it.
    #[inline(always)]
    fn work_out<M: Measure, S: Simd>(
        &self,
        simd: S,
        measure: &M,
        source: Source,
        table: &mut [f32],
        (state, setting): (usize, Setting),
        room: &mut Room,
    ) {
        let (layout, count) = (&self.layout, self.layout.band.div_ceil(WIDTH));
        let (own, next) = (|first| layout.cell(state as u32, first), &layout.routes.states[state]);
        let chosen = if self.banding.is_some() { &mut room.sheet } else { &mut room.band };
        for first in (0..layout.bands()).filter(|&band| room.is_needed[band]).map(|band| band * layout.band) {
            match source {
                // In a web she has no choice: every "move" leads to the second round.
                _ if next.is_stuck() => layout.copy(table, (next.next[0], first), &mut chosen[first..]),
                Source::Own => layout.choose(simd, measure, table, (state, first), chunks_mut(chosen, first, count)),
                Source::Later(later) => {
                    layout.choose(simd, measure, later, (state, first), chunks_mut(chosen, first, count))
                }
                Source::Stop(value) => layout.fill((state as u32, first), value, &mut chosen[first..][..layout.band]),
            }
            // A chameleon strikes as she lands, and again once the round is over.
            layout.imperil::<M>((state, first), &mut chosen[first..][..layout.band]);
        }
        if let Some(stage) = &self.banding {
            stage.prepare::<M, S>(simd, setting, &mut room.sheet);
        }
        for band in (0..layout.bands()).filter(|&band| room.is_due[band]) {
            let (first, mut setting) = (band * layout.band, setting);
            if let Some(stage) = &self.banding {
                let (steps, before) = (&room.steps[self.stages.len()], chunks_mut(&mut room.band, 0, count));
                stage.take_back_row::<M, S>(simd, (steps, band), &room.sheet, before.iter_mut());
                setting.are_gates_held |= stage.presses[band];
            }
            for (stage, steps) in self.stages.iter().zip(&room.steps) {
                stage.take_back::<M, S>(simd, (setting, steps), &mut room.band, &mut room.spare);
            }
            layout.imperil::<M>((state, first), &mut room.band[..layout.band]);
            room.changes[band] = learn::<M, S>(simd, &mut table[own(first)..][..layout.band], &room.band);
        }
    }
}

/// Puts `new` values into a band, and gives the greatest change.
#[inline(always)]
fn learn<M: Measure, S: Simd>(simd: S, band: &mut [f32], new: &[f32]) -> f32 {
    let (whole, rest) = band.as_chunks_mut::<WIDTH>();
    let mut last = array::from_fn(|lane| rest.get(lane).copied().unwrap_or(BLOCKED));
    let mut greatest = learn_chunk::<M, S>(&mut last, load(simd, new, whole.len() * WIDTH));
    for (cells, new) in whole.iter_mut().zip(new.as_chunks().0) {
        greatest = greatest.max(learn_chunk::<M, S>(cells, lanes(simd, new)));
    }
    rest.iter_mut().zip(last).for_each(|(cell, value)| *cell = value);
    greatest.reduce_max()
}

#[inline(always)]
fn learn_chunk<M: Measure, S: Simd>(cells: &mut Chunk, new: Lanes<S>) -> Lanes<S> {
    let old = lanes(new.simd, cells);
    let (value, change) = M::settle(old, new);
    // To keep an old value would be a masked store, which some processors are very slow at.
    *cells = is_blocked(old).select(all(new.simd, BLOCKED), value).to_array();
    is_blocked(old).select(all(new.simd, 0.0), change)
}
