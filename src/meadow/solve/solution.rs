//! A board solved exactly: the chance and the best move in every position that can come about.

use std::sync::atomic::AtomicBool;

use smallvec::SmallVec;

use super::{
    MOST_STATES,
    chance::{MoveValue, as_good_as, fraction},
    fast::{self, FastSolution, FastSolver},
    general::{GeneralSolution, MOST_CHOICES},
    routes::Routes,
};
use crate::meadow::{
    board::{Board, Direction, Tile},
    rules::{Fate, Move, Position},
};

/// Mean turns closer than this count as equal.
const TIE: f32 = 0.002;

/// The general solver finds that a board is too large only by trying, which takes seconds. It is not given one with
/// more predators that move than this, nor one with any and more squares than this that are not rock.
const MOST_MOVERS: usize = 12;
const MOST_SQUARES_WITH_A_MOVER: usize = 1600;

/// Among things, few of a table's positions may be able to come about. Up to this many, it is quicker to list them.
const FEW_POSITIONS: usize = 30_000;

/// See the module's docs. The words are those of `docs/rules.md`.
pub struct Solution {
    opening: Position,
    tables: Tables,
}

/// What one solver or the other has worked out.
enum Tables {
    Fast(FastSolution),
    General(Box<GeneralSolution>, Routes),
}

impl Solution {
    /// Solves `board`, unless it is too large or `cancel` is set meanwhile.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let opening = Position::opening(board);
        let may_be_listed = !board.is_plain() && is_worth_trying(board, &opening);
        let listed = |most| may_be_listed.then(|| Self::listing(board, &opening, most, cancel))?;
        listed(FEW_POSITIONS).or_else(|| Self::fast(board, cancel)).or_else(|| listed(MOST_CHOICES))
    }

    /// Solves `board` with the fast solver, unless it is too large, not modelled, or cancelled.
    pub fn fast(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        // From inside the pool, handing out each batch wakes no thread.
        let solved = fast::models(board).then(|| rayon::scope(|_| FastSolver::new(board, cancel)?.solve(cancel)))??;
        Some(Self { opening: Position::opening(board), tables: Tables::Fast(solved) })
    }

    /// Solves `board` to the end, unless it is too large.
    pub fn of(board: &Board) -> Option<Self> {
        Self::new(board, &AtomicBool::new(false))
    }

    /// Solves `board` from any position with the general solver, unless it is too large or cancelled.
    pub fn general(board: &Board, opening: &Position, cancel: &AtomicBool) -> Option<Self> {
        Self::listing(board, opening, MOST_CHOICES, cancel)
    }

    fn listing(board: &Board, opening: &Position, most: usize, cancel: &AtomicBool) -> Option<Self> {
        let solved = Box::new(GeneralSolution::new(board, opening, most, cancel)?);
        let routes = Routes::starting_at(board, opening, MOST_STATES, cancel)?;
        Some(Self { opening: opening.clone(), tables: Tables::General(solved, routes) })
    }

    /// The chance of getting home after each step. Only certainty gives 1, and only no hope gives 0.
    pub fn chances(&self, position: &Position) -> [f64; 4] {
        let move_values = self.move_values(position);
        let after = |way: Direction| move_values.iter().find(|move_value| move_value.chosen == way.into());
        Direction::ALL.map(|way| after(way).map_or(0.0, |move_value| fraction(move_value.chance)))
    }

    /// The chance of getting home under best play.
    pub fn chance(&self, position: &Position) -> f64 {
        match position.fate {
            Fate::Flying => {
                self.move_values(position).iter().map(|move_value| move_value.chance).max().map_or(0.0, fraction)
            }
            Fate::Home => 1.0,
            Fate::Eaten(_) | Fate::Snapped => 0.0,
        }
    }

    /// The best move after `turn` turns, unless the game is over or cannot be won. It keeps within par if any can.
    pub fn best_move(&self, position: &Position, turn: u32) -> Option<Move> {
        let mut move_values = self.move_values(position);
        let par = self.par();
        let keeps_par =
            |move_value: &MoveValue| move_value.most_turns.zip(par).is_some_and(|(left, par)| turn + left < par);
        if move_values.iter().any(keeps_par) {
            move_values.retain(|move_value| keeps_par(move_value));
        }
        soonest_of_the_best(&move_values).filter(|_| position.fate == Fate::Flying).map(|best| best.chosen)
    }

    /// The way that the best move goes.
    pub fn hint(&self, position: &Position, turn: u32) -> Option<Direction> {
        self.best_move(position, turn).map(Move::direction)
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
        self.move_values(&self.opening).iter().filter_map(|move_value| move_value.most_turns).min().map(|left| left + 1)
    }

    /// On a fair board, the mean turns of the fastest play that keeps the chance at 1.
    pub fn pace(&self) -> Option<f64> {
        soonest_of_the_best(&self.move_values(&self.opening))
            .filter(|_| self.is_fair())
            .map(|best| f64::from(best.turns) + 1.0)
    }

    /// The ways home, were there no predators.
    pub fn routes(&self) -> &Routes {
        match &self.tables {
            Tables::Fast(solved) => solved.routes(),
            Tables::General(_, routes) => routes,
        }
    }

    /// What is known of each move. Of a position that cannot come about, nothing is.
    fn move_values(&self, position: &Position) -> SmallVec<[MoveValue; 4]> {
        match &self.tables {
            Tables::Fast(solved) => solved.move_values(position).map(SmallVec::from).unwrap_or_default(),
            Tables::General(solved, _) => solved.move_values(position),
        }
    }
}

fn is_worth_trying(board: &Board, opening: &Position) -> bool {
    let movers = opening.predators.iter().filter(|predator| predator.can_ever_move(opening.ground(board))).count();
    let squares = board.tiles().iter().filter(|&&tile| tile != Tile::Rock).count();
    movers == 0 || movers <= MOST_MOVERS && squares <= MOST_SQUARES_WITH_A_MOVER
}

/// Of the moves with the best chance, the first that ends the game soonest on average.
fn soonest_of_the_best(move_values: &[MoveValue]) -> Option<MoveValue> {
    let good_enough = as_good_as(move_values.iter().map(|move_value| move_value.chance).max()?);
    let mut candidates = move_values.iter().filter(|move_value| move_value.chance >= good_enough);
    let fewest = candidates.clone().map(|move_value| move_value.turns).reduce(f32::min)?;
    candidates.find(|move_value| move_value.turns <= fewest + TIE).copied()
}
