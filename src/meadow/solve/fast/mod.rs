//! The fast solver: value iteration over dense tables, which hashes nothing.
//!
//! A position is a fly state (Mosca's half) and a placement (the predators' half). Crumbs and pebbles belong to
//! hers, and flytraps that have eaten to theirs. She has only her four steps.

mod lanes;
mod measures;
mod placements;
mod stage;
mod sweep;
mod things;

use std::{
    array,
    sync::{Arc, atomic::AtomicBool},
};

use fearless_simd::prelude::*;

use self::measures::{Chance, MeanTurns, Par, Proof};
pub(super) use self::{measures::Discounted, placements::Placements, sweep::Sweeper};
use super::{
    MOST_STATES,
    chance::{CERTAIN, MoveValue, Parts},
    routes::{HOME, Routes},
};
use crate::meadow::{
    board::{Board, Direction, Tile},
    rules::Position,
};
use lanes::{Lanes, load, load_mask};
use things::Things;

/// The most positions that it takes: 8 by 8 with three predators.
const MOST_POSITIONS: usize = 1 << 24;
/// A web has a second sheet, and with those a table may have this many cells.
const MOST_CELLS: usize = 20_000_000;

/// Whether this solver can be trusted with a board.
///
/// A flytrap that could swallow a pebble would belong to both halves of a position, and a bird has no steps for a gate to bar.
pub(super) fn models(board: &Board) -> bool {
    let (features, has_a_bird) = (board.features(), board.predators().iter().any(|(kind, _)| kind.habits().flies()));
    !(features.flytraps && features.pebbles || features.gates && has_a_bird)
}

/// A table has a **sheet** for each of Mosca's states and one for home, and a sheet has a cell for each placement.
pub(super) struct TableLayout {
    pub routes: Arc<Routes>,
    pub predators: Placements,
    /// A plain board has none.
    things: Option<Things>,
}

impl TableLayout {
    /// That of a plain board.
    pub fn plain(routes: Arc<Routes>, predators: Placements) -> Self {
        Self { routes, predators, things: None }
    }

    /// The first cell of a state's sheet.
    #[inline]
    pub fn sheet(&self, state: u32) -> usize {
        self.predators.count * if state == HOME { self.routes.states.len() } else { state as usize }
    }

    /// The cell that each step from a position leads to.
    fn cells_after(&self, position: &Position) -> Option<[usize; 4]> {
        let (state, placement) = (self.routes.number_of(position)? as usize, self.predators.of(position)?);
        let next = self.things.as_ref().map_or(self.routes.states[state].next, |things| {
            let forks = things.surroundings[state].forks;
            forks.map(|fork| if things.mask(fork.swayed)[placement] { fork.otherwise } else { fork.usual })
        });
        Some(next.map(|next| self.sheet(next) + placement))
    }
}

/// A board made ready, so that one cheap question can be asked before the dear ones.
pub(super) struct FastSolver {
    sweeper: Sweeper,
    /// The cells of the four first moves.
    opening: [usize; 4],
}

/// A board solved by the fast solver.
pub(super) struct FastSolution {
    layout: TableLayout,
    chances: Vec<f32>,
    turns: Vec<f32>,
    /// Only a fair board needs these.
    pars: Option<Vec<f32>>,
}

impl FastSolver {
    /// Lays out a board that it [`models`], unless that has too many positions or the work is cancelled.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let opening = Position::opening(board);
        // Predators are given every square that could ever be theirs.
        let mut cleared = opening.with_predators(Vec::new());
        if board.features().pebbles {
            board.find(Tile::Pebble).chain(board.find(Tile::Water)).for_each(|at| cleared.changes.clear(board, at));
        }
        let ground = cleared.ground(board).with_gates(true);
        let predators = Placements::new(ground, &opening.predators, MOST_POSITIONS / ground.open_squares().count())?;
        let routes = Routes::starting_at(board, &opening, MOST_STATES.min(MOST_POSITIONS / predators.count), cancel)?;
        if routes.states.len() * predators.count > MOST_CELLS {
            return None;
        }
        let things = if board.is_plain() { None } else { Some(Things::new(board, &routes, &predators, cancel)?) };
        let layout = TableLayout { routes: Arc::new(routes), predators, things };
        Some(Self { opening: layout.cells_after(&opening)?, sweeper: Sweeper::new(ground, layout, cancel)? })
    }

    /// The fewest turns that get home whatever is rolled.
    pub fn par(&self, cancel: &AtomicBool) -> Option<u32> {
        let pars = Par::table(&self.sweeper, cancel)?;
        self.opening.into_iter().filter_map(|cell| whole_turns(pars[cell])).min().map(|left| left + 1)
    }

    /// Works everything out, unless cancelled.
    pub fn solve(self, cancel: &AtomicBool) -> Option<FastSolution> {
        let proof = Proof::table(&self.sweeper, cancel)?;
        let is_fair = self.opening.iter().any(|&cell| proof[cell] == 1.0);
        let pars = if is_fair { Some(Par::table(&self.sweeper, cancel)?) } else { None };
        let chances = Chance::table(&self.sweeper, proof, cancel)?;
        let turns = MeanTurns::table(&self.sweeper, &chances, cancel)?;
        Some(FastSolution { layout: self.sweeper.layout, chances, turns, pars })
    }
}

impl FastSolution {
    pub fn routes(&self) -> &Routes {
        &self.layout.routes
    }

    /// What is known of each step in a position, if it has a place in the tables.
    pub fn move_values(&self, position: &Position) -> Option<[MoveValue; 4]> {
        let cells = self.layout.cells_after(position)?;
        Some(array::from_fn(|way| MoveValue {
            chosen: Direction::ALL[way].into(),
            chance: (self.chances[cells[way]] * CERTAIN as f32) as Parts,
            turns: self.turns[cells[way]],
            most_turns: self.pars.as_ref().and_then(|pars| whole_turns(pars[cells[way]])),
        }))
    }
}

fn whole_turns(par: f32) -> Option<u32> {
    par.is_finite().then_some(par as u32)
}

/// Something that can be said of every position.
trait Measure: Sync {
    /// The value of getting home.
    const HOME: f32;
    /// The value of being eaten.
    const EATEN: f32;

    /// The values of eight positions, from those of their four `moves`. NaN must stay NaN.
    fn choose<S: Simd>(&self, simd: S, table: &[f32], moves: impl Moves) -> Lanes<S>;

    /// Two outcomes of a roll as one. 0 must add nothing.
    #[inline(always)]
    fn pool<S: Simd>(one: Lanes<S>, other: Lanes<S>) -> Lanes<S> {
        one + other
    }

    /// The value of a roll, from the pool of its `options`.
    #[inline(always)]
    fn blend<S: Simd>(pool: Lanes<S>, options: Lanes<S>) -> Lanes<S> {
        pool / options
    }

    /// What to keep of an old value and a new one, and how big a change that is.
    fn settle<S: Simd>(old: Lanes<S>, new: Lanes<S>) -> (Lanes<S>, Lanes<S>);
}

/// Where the four moves of eight positions lead.
trait Moves: Copy {
    /// What `table` has there.
    fn load<S: Simd>(self, simd: S, table: &[f32]) -> [Lanes<S>; 4];
}

/// Each to the eight cells that begin here.
impl Moves for [usize; 4] {
    #[inline(always)]
    fn load<S: Simd>(self, simd: S, table: &[f32]) -> [Lanes<S>; 4] {
        let [up, down, left, right] = self;
        [load(simd, table, up), load(simd, table, down), load(simd, table, left), load(simd, table, right)]
    }
}

/// Each to its usual sheet or, where its mask is set, to another.
#[derive(Clone, Copy)]
struct Forked<'a> {
    forks: &'a [(usize, Option<&'a [bool]>, usize); 4],
    /// The first of the eight placements.
    first: usize,
}

impl Moves for Forked<'_> {
    #[inline(always)]
    fn load<S: Simd>(self, simd: S, table: &[f32]) -> [Lanes<S>; 4] {
        let mut moves = [Lanes::splat(simd, 0.0); 4];
        for (lanes, &(usual, swayed, otherwise)) in moves.iter_mut().zip(self.forks) {
            *lanes = load(simd, table, usual + self.first);
            if let Some(swayed) = swayed {
                let is_swayed = load_mask(simd, swayed, self.first).simd_gt(0.0);
                *lanes = is_swayed.select(load(simd, table, otherwise + self.first), *lanes);
            }
        }
        moves
    }
}
