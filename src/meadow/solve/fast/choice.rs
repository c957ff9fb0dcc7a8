//! Mosca's part of a turn, taken back for many placements at once: her choice of move, and the peril where she lands.

use fearless_simd::prelude::*;

use super::{
    lanes::{BLOCKED, Chunk, Lanes, WIDTH, all, chunks, is_blocked, lanes, load, load_mask},
    layout::TableLayout,
    measure::Measure,
    things::{Fork, MOST_FORKS, Things},
};

impl TableLayout {
    /// Takes back Mosca's move in a state, for the placements from the `first` on.
    #[inline(always)]
    pub(super) fn choose<M: Measure, S: Simd>(
        &self,
        simd: S,
        measure: &M,
        table: &[f32],
        (state, first): (usize, usize),
        chosen: &mut [Chunk],
    ) {
        let (count, chances) = (chosen.len(), measure.chances().unwrap_or(table));
        let blank = chunks(&self.blank, first, count);
        let barred = self.barred(state).map(|barred| &barred[first..]);
        if let Some(things) = self.things.as_ref().filter(|things| !things.surroundings[state].is_unhindered) {
            let forks = &things.surroundings[state].forks;
            let (mut values, mut keys) = ([all(simd, 0.0); MOST_FORKS], [all(simd, 0.0); MOST_FORKS]);
            for (index, (chosen, blank)) in chosen.iter_mut().zip(blank).enumerate() {
                for (place, fork) in forks.iter().enumerate() {
                    values[place] = self.follow::<M, S>(simd, things, fork, table, first + index * WIDTH);
                    if measure.chances().is_some() {
                        keys[place] = self.follow::<M, S>(simd, things, fork, chances, first + index * WIDTH);
                    }
                }
                let best = measure.choose(&values[..forks.len()], &keys[..forks.len()]);
                *chosen = unless_blocked(best, blank, barred, index);
            }
            return;
        }
        let sheets = self.routes.states[state].next.map(|next| self.cell(next, first));
        let (values, keys) = (rows(table, sheets, count), rows(chances, sheets, count));
        // On plain ground any state's band is blocked alike, and one that is being read anyway costs less.
        let is_alike = self.things.is_none() && self.has_cells(self.routes.states[state].next[0], first);
        let blank = if is_alike { values[0] } else { blank };
        for index in 0..count {
            let best = measure.choose(&column(simd, values, index), &column(simd, keys, index));
            chosen[index] = unless_blocked(best, &blank[index], barred, index);
        }
    }

    /// What `table` has where a move leads, for the eight placements from the `first` on.
    #[inline(always)]
    fn follow<M: Measure, S: Simd>(
        &self,
        simd: S,
        things: &Things,
        fork: &Fork,
        table: &[f32],
        first: usize,
    ) -> Lanes<S> {
        let mut values = load(simd, table, self.cell(fork.usual, first));
        for &(mask, next) in &fork.others {
            values =
                load_mask(simd, things.mask(mask), first).select(load(simd, table, self.cell(next, first)), values);
        }
        match (M::WISH, fork.wished) {
            (Some(wish), Some(next)) => values.max(load(simd, table, self.cell(next, first)) * wish),
            _ => values,
        }
    }

    /// Lets chameleons and flytraps eat her in a state's `cells`, which are those from the `first` placement on.
    #[inline(always)]
    pub(super) fn imperil<M: Measure>(&self, (state, first): (usize, usize), cells: &mut [f32]) {
        let Some(things) = &self.things else { return };
        let Some(perilous) = things.surroundings[state].perilous else { return };
        for (cell, &is_perilous) in cells.iter_mut().zip(&things.mask(perilous)[first..]) {
            let eaten = M::WISH.map_or(M::EATEN, |wish| *cell * wish);
            *cell = if is_perilous && cell.is_sign_positive() { eaten } else { *cell };
        }
    }
}

/// `values` as the chunk with this `index`, but for its placements that are blocked in `blank` or are `barred`.
#[inline(always)]
fn unless_blocked<S: Simd>(values: Lanes<S>, blank: &Chunk, barred: Option<&[bool]>, index: usize) -> Chunk {
    let (simd, mut cannot_be) = (values.simd, is_blocked(lanes(values.simd, blank)));
    if let Some(barred) = barred {
        cannot_be |= load_mask(simd, barred, index * WIDTH);
    }
    cannot_be.select(all(simd, BLOCKED), values).to_array()
}

#[inline(always)]
fn rows(table: &[f32], [up, down, left, right]: [usize; 4], count: usize) -> [&[Chunk]; 4] {
    [chunks(table, up, count), chunks(table, down, count), chunks(table, left, count), chunks(table, right, count)]
}

#[inline(always)]
fn column<S: Simd>(simd: S, [up, down, left, right]: [&[Chunk]; 4], index: usize) -> [Lanes<S>; 4] {
    [lanes(simd, &up[index]), lanes(simd, &down[index]), lanes(simd, &left[index]), lanes(simd, &right[index])]
}
