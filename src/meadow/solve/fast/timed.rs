//! A game with a turn limit, by backward induction over dense tables: two for each number of turns left.

use fearless_simd::prelude::*;
use smallvec::SmallVec;

use super::{
    FastSolver, TableLayout,
    lanes::Lanes,
    measure::{Measure, least_of_the_best},
    measures::{Chance, Par},
    parts,
    sweep::Source,
};
use crate::meadow::{
    board::Board,
    rules::{Move, Position},
    solve::{
        Budget, Reach,
        chance::{CERTAIN, Endings},
    },
};

/// See the module's docs.
pub(in crate::meadow::solve) struct FastTimed {
    layout: TableLayout,
    /// By state: the fewest turns left with which the game goes on.
    needs: Vec<u32>,
    /// Only these can tell certainty from what rounds to it.
    pars: Vec<f32>,
    /// By the turns left once she has landed: her chance of home, and of being eaten.
    tables: Vec<[Vec<f32>; 2]>,
}

/// The least chance of being eaten, among the moves with the best of these chances of home.
struct Eaten<'a>(&'a [f32]);

impl Measure for Eaten<'_> {
    const HOME: f32 = 0.0;
    const EATEN: f32 = 1.0;

    #[inline(always)]
    fn chances(&self) -> Option<&[f32]> {
        Some(self.0)
    }

    #[inline(always)]
    fn choose<S: Simd>(&self, eaten: &[Lanes<S>], chances: &[Lanes<S>]) -> Lanes<S> {
        least_of_the_best(eaten, chances)
    }
}

impl FastTimed {
    /// Solves all that can follow `opening` for up to `limit` turns, unless that is over `most` positions.
    pub fn new(board: &Board, opening: &Position, limit: u32, most: usize, budget: &Budget) -> Option<Self> {
        let sweeper = FastSolver::new(board, opening, most, budget)?.sweeper;
        let (routes, mut reach) = (&sweeper.layout.routes, Reach::default());
        let mut needs = vec![0; routes.states.len()];
        routes.positions(opening).for_each(|(state, position)| needs[state] = reach.turns(board, &position));
        let mut tables = Vec::<[Vec<f32>; 2]>::new();
        for turns_left in 0..limit {
            budget.spend(2 * sweeper.price_of_a_sweep())?;
            let source = |which: usize, state: usize| match tables.last() {
                Some(later) if needs[state] <= turns_left => Source::Later(&later[which]),
                _ => Source::Stop(0.0),
            };
            let eaten = sweeper.layer(&Eaten(tables.last().map_or(&[], |[home, _]| home)), |state| source(1, state));
            tables.push([sweeper.layer(&Chance, |state| source(0, state)), eaten]);
        }
        Some(Self { pars: Par::table(&sweeper, budget)?, layout: sweeper.layout, needs, tables })
    }

    /// The fewest turns left with which a position goes on, and each of its moves with its cell.
    pub fn moves(&self, position: &Position) -> Option<(u32, SmallVec<[(Move, usize); 4]>)> {
        Some((self.needs[self.layout.routes.number_of(position)? as usize], self.layout.moves(position)))
    }

    /// The endings of a cell, with this many turns left after the move that led there.
    pub fn endings(&self, cell: usize, turns_left: u32) -> Endings {
        let [home, eaten] = &self.tables[turns_left as usize];
        match self.pars[cell] <= turns_left as f32 {
            true => Endings { home: CERTAIN, eaten: 0 },
            false => Endings { home: parts(home[cell]), eaten: parts(eaten[cell]).max(u32::from(eaten[cell] > 0.0)) },
        }
    }
}
