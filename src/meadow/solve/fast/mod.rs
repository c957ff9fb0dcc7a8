//! The fast solver: a special case that keeps its values in dense tables, and hashes nothing.
//!
//! A position is a fly state (Mosca's half) and a placement (the predators' half). That fits boards on which
//! no predator leaves, no square changes but by a crumb being taken, and Mosca has only her four steps.

mod explore;
mod graph;
mod layout;
mod measures;
mod sweep;

use std::{array, sync::atomic::AtomicBool};

use super::{
    NEVER,
    chance::{Parts, Prospect},
    routes::Routes,
};
use crate::meadow::{
    board::{Board, Direction, Tile},
    rules::Position,
};
use graph::Graph;
use layout::TableLayout;
use measures::{Chance, MeanTurns, Par, Proof};
use sweep::{Measure, moves};

/// Whether this solver can be trusted with a board. A tile that is not listed sends it to the general one.
pub(super) fn models(board: &Board) -> bool {
    use Tile::*;
    let is_modelled =
        |tile| matches!(tile, Blank | Start | Home | Rock | Water | Bramble | Web | Wind(_) | Crumb | Lair(_));
    board.tiles().iter().copied().all(is_modelled)
}

/// A board that has been explored, so that one cheap question can be asked before the dear ones.
pub(super) struct FastSolver {
    graph: Graph,
    opening: Position,
}

/// A board solved by the fast solver.
pub(super) struct FastSolution {
    pub par: Option<u32>,
    layout: TableLayout,
    chances: Vec<Parts>,
    turns: Vec<f32>,
}

impl FastSolver {
    /// Explores a board that it [`models`], unless that has too many positions or the work is cancelled.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let opening = Position::opening(board);
        let graph = explore::explore(board, TableLayout::new(board, &opening, cancel)?, &opening, cancel)?;
        Some(Self { graph, opening })
    }

    /// The fewest turns that get home whatever is rolled.
    pub fn par(&self, cancel: &AtomicBool) -> Option<u32> {
        let left = look_up::<Par>(&self.graph.layout, &Par::table(&self.graph, cancel)?, &self.opening)?;
        left.into_iter().min().filter(|&left| left != NEVER).map(|left| left + 1)
    }

    /// Works everything out, unless cancelled.
    pub fn solve(self, cancel: &AtomicBool) -> Option<FastSolution> {
        let proof = Proof::table(&self.graph, cancel)?;
        let fair = look_up::<Proof>(&self.graph.layout, &proof, &self.opening)?.contains(&Proof::CERTAIN);
        let par = if fair { self.par(cancel) } else { None };
        let chances = Chance::table(&self.graph, &proof, cancel)?;
        drop(proof);
        let turns = MeanTurns::table(&self.graph, &chances, cancel)?;
        Some(FastSolution { par, layout: self.graph.layout, chances, turns })
    }
}

impl FastSolution {
    pub fn routes(&self) -> &Routes {
        &self.layout.routes
    }

    /// What is known of each step in a position, if it has a place in the tables.
    pub fn prospects(&self, position: &Position) -> Option<[Prospect; 4]> {
        let (state, placement) = (self.routes().state(position)?, self.layout.placement(position)?);
        let chances = moves::<Chance>(&self.layout, &self.chances, state, placement);
        let turns = moves::<MeanTurns>(&self.layout, &self.turns, state, placement);
        Some(array::from_fn(|way| Prospect {
            chosen: Direction::ALL[way].into(),
            chance: chances[way],
            turns: turns[way],
        }))
    }
}

fn look_up<M: Measure>(layout: &TableLayout, table: &[M::Value], position: &Position) -> Option<[M::Value; 4]> {
    Some(moves::<M>(layout, table, layout.routes.state(position)?, layout.placement(position)?))
}
