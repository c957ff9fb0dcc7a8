//! The fast solver: value iteration over dense tables, which hashes nothing.
//!
//! A position is a fly state (Mosca's half) and a placement (the predators' half). Crumbs, pebbles and gear belong to
//! hers, and flytraps that have eaten to theirs.

mod cases;
mod ceiling;
mod choice;
mod lanes;
mod layout;
mod measure;
mod measures;
mod placements;
mod roll;
mod stage;
mod sweep;
mod things;
mod thinking;
mod timed;

use std::sync::Arc;

use smallvec::SmallVec;

use self::{
    ceiling::Ceiling,
    measures::{Chance, MeanTurns, Par, Proof, Rise},
};
pub(super) use self::{
    layout::TableLayout, measures::Discounted, placements::Placements, sweep::Sweeper, timed::FastTimed,
};
use super::{
    Budget, MOST_STATES,
    chance::{CERTAIN, MoveValue, Parts, Settled},
    go_on,
    routes::Routes,
};
use crate::meadow::{
    board::Board,
    rules::{Move, Position},
};

/// The most positions that it takes: 8 by 8 with three predators.
pub(super) const MOST_POSITIONS: usize = 1 << 24;

/// A board made ready, so that one cheap question can be asked before the dear ones.
pub(super) struct FastSolver {
    sweeper: Sweeper,
    /// Each first move, and its cell.
    opening: SmallVec<[(Move, usize); 4]>,
}

/// A board whose chances are on their way up.
pub(super) struct Underway {
    solver: FastSolver,
    /// Only a fair board needs these.
    pars: Option<Vec<f32>>,
    chances: Rise,
    /// Whether the budget sufficed for the proof and the par.
    is_proved: bool,
}

/// A board solved by the fast solver.
pub(super) struct FastSolution {
    sweeper: Sweeper,
    chances: Vec<f32>,
    turns: Vec<f32>,
    pars: Option<Vec<f32>>,
    pub settled: Settled,
}

/// What is proved of a first move.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub chosen: Move,
    /// Moves with the same cell come to the same thing.
    pub cell: usize,
    /// Its chance is between these.
    pub chance: [Parts; 2],
    /// See [`MoveValue::most_turns`].
    pub most_turns: Option<u32>,
}

impl FastSolver {
    /// Lays out all that can follow `opening`, unless that is over `most` positions or the budget runs out.
    pub fn new(board: &Board, opening: &Position, most: usize, budget: &Budget) -> Option<Self> {
        let cleared = Placements::clearing(board, opening);
        let ground = cleared.ground(board).with_gates(true);
        let predators = Placements::new(ground, &opening.predators, most / ground.open_squares().count())?;
        let routes = Routes::starting_at(board, opening, MOST_STATES.min(most / predators.count), budget)?;
        // A web or a bell gives a square another sheet, and there is a little room for those.
        if routes.states.len() * predators.count > most + most / 5 {
            return None;
        }
        let layout = TableLayout::new(board, opening, Arc::new(routes), predators, budget)?;
        Some(Self { opening: layout.moves(opening), sweeper: Sweeper::new(ground, layout, budget)? })
    }

    /// The fewest turns that get home whatever is rolled.
    pub fn par(&self, budget: &Budget) -> Option<u32> {
        let pars = Par::table(&self.sweeper, budget)?;
        self.opening.iter().filter_map(|&(_, cell)| whole_turns(pars[cell])).min().map(|left| left + 1)
    }

    /// Proves where she is sure to get home. Those are the chances that would be slowest to rise.
    pub fn begin(self, budget: &Budget) -> Underway {
        let proof = budget.within(budget.left() / 2, |budget| Proof::table(&self.sweeper, budget));
        let is_fair = proof.as_ref().is_some_and(|proof| self.opening.iter().any(|&(_, cell)| proof[cell] == 1.0));
        let pars = is_fair.then(|| budget.within(budget.left() / 3 * 2, |budget| Par::table(&self.sweeper, budget)));
        let is_proved = proof.is_some() && pars.as_ref().is_none_or(Option::is_some);
        let chances = Rise::from(&self.sweeper, proof.unwrap_or_else(|| self.sweeper.table::<Chance>(|_| 0.0)));
        Underway { solver: self, pars: pars.flatten(), chances, is_proved }
    }
}

impl Underway {
    /// Of what is left of a budget, the chances leave this many steps for the mean turns.
    const FOR_THE_TURNS: u64 = 500_000_000;
    /// A board whose sweeps are cheaper than this is solved as soon as bounded.
    const WORTH_BOUNDING: usize = 1_000_000;
    /// Bounds are tried once the first moves look this close to their chances.
    const CLOSE: f32 = 2.5e-4;
    /// They are guessed this many times as far above as the chances look likely to rise.
    const MARGIN: f32 = 2.0;

    /// Bounds on each first move, unless the whole solution would come as soon. It does not change that solution.
    pub fn bounds(&mut self, budget: &Budget) -> Option<Vec<Bounds>> {
        let FastSolver { sweeper, opening } = &self.solver;
        if !self.is_proved || sweeper.price_of_a_sweep() < Self::WORTH_BOUNDING {
            return None;
        }
        let opening = opening.clone();
        let firsts = |table: &[f32]| Vec::from_iter(opening.iter().map(|&(_, cell)| table[cell]));
        let ceilings = match self.pars {
            // On a fair board, a move that is not proved certain is not.
            Some(_) => firsts(&self.chances.run.table).into_iter().map(|low| low.max(1.0_f32.next_down())).collect(),
            None => {
                let (mut last, mut rise) = (firsts(&self.chances.run.table), f32::INFINITY);
                while rise.max(f32::EPSILON) * self.chances.still_to_come() >= Self::CLOSE {
                    self.raise(budget)?;
                    let before = std::mem::replace(&mut last, firsts(&self.chances.run.table));
                    rise = last.iter().zip(before).map(|(now, before)| now - before).fold(0.0, f32::max);
                }
                let (mut guess, times) = (self.chances.run.table.clone(), self.chances.still_to_come());
                self.raise(budget)?;
                Ceiling::guess(&mut guess, &self.chances.run.table, times * Self::MARGIN);
                let apart = Budget::new(self.chances.spent * 2 / 3, budget.cancel);
                firsts(&Ceiling::table(&self.solver.sweeper, guess, &apart)?)
            }
        };
        let bounds = |(&(chosen, cell), ceiling): (&(Move, usize), f32)| Bounds {
            chosen,
            cell,
            chance: [self.chances.run.table[cell], ceiling].map(parts),
            most_turns: self.pars.as_ref().and_then(|pars| whole_turns(pars[cell])),
        };
        Some(opening.iter().zip(ceilings).map(bounds).collect())
    }

    /// One more sweep of the chances, unless they have settled or have had their share of the budget.
    fn raise(&mut self, budget: &Budget) -> Option<()> {
        let can_go_on = !self.chances.is_over() && budget.left() > Self::FOR_THE_TURNS;
        can_go_on.then(|| self.chances.sweep(&self.solver.sweeper, budget))?
    }

    /// Works out the rest, unless cancelled.
    pub fn finish(mut self, budget: &Budget) -> Option<FastSolution> {
        while self.raise(budget).is_some() {}
        go_on(budget.cancel)?;
        let (settled, sweeper) = (Settled::new(self.is_proved, self.chances.is_over()), self.solver.sweeper);
        let chances = self.chances.run.table;
        let turns = MeanTurns::table(&sweeper, &chances, budget);
        go_on(budget.cancel).map(|()| FastSolution { sweeper, chances, turns, pars: self.pars, settled })
    }
}

impl FastSolution {
    pub fn routes(&self) -> &Routes {
        &self.sweeper.layout.routes
    }

    /// What is known of each move in a position.
    pub fn move_values(&self, position: &Position) -> SmallVec<[MoveValue; 4]> {
        let move_value = |(chosen, cell): (Move, usize)| MoveValue {
            chosen,
            chance: parts(self.chances[cell]),
            turns: self.turns[cell],
            most_turns: self.pars.as_ref().and_then(|pars| whole_turns(pars[cell])),
        };
        self.sweeper.layout.moves(position).into_iter().map(move_value).collect()
    }
}

fn parts(chance: f32) -> Parts {
    (chance * CERTAIN as f32) as Parts
}

fn whole_turns(par: f32) -> Option<u32> {
    par.is_finite().then_some(par as u32)
}
