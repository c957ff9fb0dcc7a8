//! The board solved with all of its predators, but only where good play goes.
//!
//! A spider keeps close behind Mosca or stays where she has led it, so few of a table's bands are ever come to. Those
//! that practice came to most are solved, and leaving them counts as a loss.

use std::{
    array,
    cmp::Reverse,
    sync::{Arc, atomic::AtomicBool},
};

use bevy::platform::collections::HashMap;

use crate::meadow::{
    board::Board,
    rules::Position,
    solve::{
        Budget,
        fast::{Discounted, Placements, Sweeper, TableLayout},
        routes::Routes,
    },
};

/// The table has at most this many cells, and this many steps. Among things, the rest of an estimate leaves it less.
const ON_PLAIN_GROUND: (usize, u64) = (18_000_000, 2_200_000_000);
const AMONG_THINGS: (usize, u64) = (12_000_000, 1_400_000_000);
/// With more cells than this in a band, it would have room for too few.
const WIDEST: usize = 30_000;
/// It does not choose among more than this many.
const MOST_BANDS: usize = 400_000;
/// It must also have room for this share of the visits.
const LEAST_SHARE: f64 = 0.9;

/// With nothing left to luck in learning, she can afford more patience than the judge has.
const MEASURE: Discounted = Discounted { kept: 0.9995, calm: 5e-4 };
/// Where it is sure of less than this share of what she has learnt to expect, she is at its edge.
const AT_THE_EDGE: f32 = 0.75;

/// How often Mosca has landed in each band, which is given by its state and its number.
pub(super) type Visits = HashMap<(u32, usize), u32>;

/// See the module's docs.
pub(super) struct Haunts {
    layout: TableLayout,
    cells: Vec<f32>,
    has_an_edge: bool,
}

impl Haunts {
    /// The placements of a game from `opening`, if its haunts may be worth solving.
    pub fn placements(board: &Board, opening: &Position, routes: &Routes, chasers: usize) -> Option<Placements> {
        let cleared = Placements::clearing(board, opening);
        let placements =
            Placements::new(cleared.ground(board).with_gates(true), &opening.predators, WIDEST * board.tiles().len())?;
        // With no chaser, she comes to every band of the states that she comes to.
        let may_fit = chasers > 0 || placements.count <= AMONG_THINGS.0 / board.tiles().len();
        let band = placements.band().filter(|&band| band <= WIDEST)?;
        (may_fit && routes.states.len() * (placements.count / band) <= MOST_BANDS).then_some(placements)
    }

    /// Solves those of the `predators`' bands that have had most `visits`, unless that leaves out too many.
    pub fn new(
        (board, opening): (&Board, &Position),
        routes: &Arc<Routes>,
        predators: Placements,
        visits: Visits,
        cancel: &AtomicBool,
    ) -> Option<Self> {
        let (most_cells, steps) = if board.is_plain() { ON_PLAIN_GROUND } else { AMONG_THINGS };
        let budget = Budget::new(steps, cancel);
        let band = predators.band()?;
        let ranked = rank(&visits, routes.states.len() as u32, predators.count / band);
        let kept = &ranked[..ranked.len().min(most_cells / band)];
        let kept_visits: u32 = kept.iter().filter_map(|band| visits.get(band)).sum();
        if f64::from(kept_visits) < f64::from(visits.values().sum::<u32>()) * LEAST_SHARE {
            return None;
        }
        let lay_out = |budget: &Budget| TableLayout::new(board, opening, routes.clone(), predators, budget);
        let layout = budget.within(steps / 4, lay_out)?.keeping(kept.iter().copied());
        let sweeper =
            Sweeper::new(Placements::clearing(board, opening).ground(board).with_gates(true), layout, &budget)?;
        let cells = MEASURE.table(&sweeper, &budget);
        Some(Self { layout: sweeper.layout, cells, has_an_edge: kept.len() < ranked.len() })
    }

    /// What each step is sure to be worth or, at the edge, what has been `learnt` if that is more.
    pub fn improve(&self, position: &Position, learnt: [f32; 4]) -> [f32; 4] {
        let moves = self.layout.moves(position);
        let sure = array::from_fn(|way| moves.get(way).map_or(0.0, |&(_, cell)| self.cells[cell]));
        let best = |worths: [f32; 4]| worths.into_iter().fold(0.0, f32::max);
        let is_at_the_edge = self.has_an_edge && best(sure) < best(learnt) * AT_THE_EDGE;
        if is_at_the_edge { array::from_fn(|way| sure[way].max(learnt[way])) } else { sure }
    }
}

/// Each of the `bands` of all `states`, the most visited first. Of equals, those of the most visited states come first.
fn rank(visits: &Visits, states: u32, bands: usize) -> Vec<(u32, usize)> {
    let count = |band: (u32, usize)| visits.get(&band).copied().unwrap_or(0);
    let in_all: Vec<u32> = (0..states).map(|state| (0..bands).map(|band| count((state, band))).sum()).collect();
    let mut ranked: Vec<_> = (0..states).flat_map(|state| (0..bands).map(move |band| (state, band))).collect();
    ranked.sort_by_cached_key(|&(state, band)| Reverse((count((state, band)), in_all[state as usize])));
    ranked
}
