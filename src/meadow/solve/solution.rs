//! A board solved exactly: the chance and the best move in every position that can come about.

use std::sync::atomic::AtomicBool;

use super::{
    graph::Graph,
    measures::{Chance, Par, Proof, Turns},
    routes::{NEVER, Routes},
    sweep::{Measure, moves},
};
use crate::meadow::{
    board::{Board, Direction},
    rules::{Fate, Position},
};

/// Mean turns closer than this count as equal.
const TIE: f32 = 0.002;

/// See the module's docs. The words are those of `docs/rules.md`.
pub struct Solution {
    graph: Graph,
    opening: Position,
    par: Option<u32>,
    chances: Vec<u32>,
    turns: Vec<f32>,
}

/// A board's graph, for asking one cheap question before the dear ones.
pub(super) struct Survey {
    graph: Graph,
    opening: Position,
}

impl Survey {
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        Some(Self { graph: Graph::new(board, cancel)?, opening: Position::opening(board) })
    }

    pub fn routes(&self) -> &Routes {
        &self.graph.routes
    }

    pub fn par(&self, cancel: &AtomicBool) -> Option<u32> {
        let moves = look_up::<Par>(&self.graph, &Par::table(&self.graph, cancel)?, &self.opening);
        moves.map(Par::pool).into_iter().min().filter(|&left| left != NEVER).map(|left| left + 1)
    }

    pub fn solve(self, cancel: &AtomicBool) -> Option<Solution> {
        let proof = Proof::table(&self.graph, cancel)?;
        let fair = look_up::<Proof>(&self.graph, &proof, &self.opening).contains(&Proof::CERTAIN);
        let par = fair.then(|| self.par(cancel)).flatten();
        let chances = Chance::table(&self.graph, &proof, cancel)?;
        drop(proof);
        let turns = Turns::table(&self.graph, &chances, cancel)?;
        Some(Solution { graph: self.graph.without_nodes(), opening: self.opening, par, chances, turns })
    }
}

impl Solution {
    /// Solves `board`, unless it is too large or `cancel` is set meanwhile.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        // From inside the pool, handing out each batch wakes no thread.
        rayon::scope(|_| Survey::new(board, cancel)?.solve(cancel))
    }

    /// Solves `board` to the end, unless it is too large.
    pub fn of(board: &Board) -> Option<Self> {
        Self::new(board, &AtomicBool::new(false))
    }

    /// The chance of getting home after each move. Only certainty gives 1, and only no hope gives 0.
    pub fn chances(&self, position: &Position) -> [f64; 4] {
        look_up::<Chance>(&self.graph, &self.chances, position).map(|parts| f64::from(parts) / f64::from(Chance::ONE))
    }

    /// The chance of getting home under best play.
    pub fn chance(&self, position: &Position) -> f64 {
        match position.fate {
            Fate::Flying => self.chances(position).into_iter().fold(0.0, f64::max),
            Fate::Home => 1.0,
            Fate::Eaten(_) => 0.0,
        }
    }

    /// The best move, unless the game is over or cannot be won.
    pub fn hint(&self, position: &Position) -> Option<Direction> {
        self.best(position).filter(|_| position.fate == Fate::Flying).map(|best| best.0)
    }

    /// The chance before the first move.
    pub fn opening_chance(&self) -> f64 {
        self.chance(&self.opening)
    }

    /// Whether the chance is exactly 1, by proof.
    pub fn is_fair(&self) -> bool {
        self.opening_chance() == 1.0
    }

    /// The fewest turns that get home whatever is rolled.
    pub fn par(&self) -> Option<u32> {
        self.par
    }

    /// On a fair board, the mean turns of the fastest play that keeps the chance at 1.
    pub fn pace(&self) -> Option<f64> {
        self.best(&self.opening).filter(|_| self.is_fair()).map(|best| f64::from(best.1) + 1.0)
    }

    /// The ways home, were there no predators.
    pub fn routes(&self) -> &Routes {
        &self.graph.routes
    }

    fn best(&self, position: &Position) -> Option<(Direction, f32)> {
        let best = Chance::best(look_up::<Chance>(&self.graph, &self.chances, position));
        let turns = look_up::<Turns>(&self.graph, &self.turns, position);
        let mut candidates = Direction::ALL.into_iter().zip(turns).filter(|&(way, _)| best[way as usize]);
        let fewest = candidates.clone().map(|(_, turns)| turns).reduce(f32::min)?;
        candidates.find(|&(_, turns)| turns <= fewest + TIE)
    }
}

fn look_up<M: Measure>(graph: &Graph, table: &[M::Value], position: &Position) -> [M::Value; 4] {
    let known = graph.routes.spot(position).zip(graph.placement(position));
    known.map(|(spot, placement)| moves::<M>(graph, table, spot, placement)).unwrap_or_default()
}
