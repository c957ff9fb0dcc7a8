//! A board solved exactly: the chance and the best move in every position that can come about.

use std::sync::atomic::AtomicBool;

use smallvec::SmallVec;

use super::{
    Budget, MOST_STATES,
    chance::{MoveValue, Settled, as_good_as, fraction},
    fast::{FastSolution, FastSolver, MOST_POSITIONS, Placements, Underway},
    general::{GeneralSolution, Listed, MOST_CHOICES, PATIENCE},
    routes::Routes,
    thinker::Forecast,
};
use crate::meadow::{
    board::{Board, Direction, Tile},
    rules::{Fate, Move, Position},
};

/// Mean turns closer than this count as equal.
const TIE: f32 = 0.002;

/// The general solver finds that a board is too large only by trying, which is slow. It is not given one with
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
    Fast(Box<FastSolution>),
    General(Box<GeneralSolution>, Box<Routes>),
}

/// A board that one solver or the other has taken on.
pub(super) enum Attempt {
    Underway(Box<Underway>, Position),
    Listed(Box<Listed>, Box<Routes>, Position),
}

impl Attempt {
    /// Finds the solver that suits `board`, unless neither can lay it out in this many `steps`.
    pub fn on(board: &Board, steps: u64, budget: &Budget) -> Option<Self> {
        let (opening, at_the_end) = (Position::opening(board), budget.left().saturating_sub(steps));
        let steps_left = || budget.left().saturating_sub(at_the_end);
        let may_be_listed = is_worth_listing(board, &opening);
        let listed = |most, steps| {
            may_be_listed.then(|| budget.within(steps, |budget| Self::listed(board, &opening, most, budget)))?
        };
        let few = (!board.is_plain()).then(|| listed(FEW_POSITIONS, steps / 4)).flatten();
        few.or_else(|| {
            let solver =
                budget.within(steps_left(), |budget| FastSolver::new(board, &opening, MOST_POSITIONS, budget))?;
            Some(Self::Underway(Box::new(solver.begin(budget)), opening.clone()))
        })
        .or_else(|| (!has_many_wanderings(board, &opening)).then(|| listed(MOST_CHOICES, steps_left()))?)
    }

    fn listed(board: &Board, opening: &Position, most: usize, budget: &Budget) -> Option<Self> {
        let listed = Box::new(Listed::new(board, opening, most, budget)?);
        Some(Self::Listed(listed, Box::new(Routes::starting_at(board, opening, MOST_STATES, budget)?), opening.clone()))
    }

    /// Solves it as well as the budget allows, unless cancelled.
    pub fn finish(self, budget: &Budget) -> Option<Solution> {
        Some(match self {
            Self::Underway(underway, opening) => {
                Solution { opening, tables: Tables::Fast(Box::new(underway.finish(budget)?)) }
            }
            Self::Listed(listed, routes, opening) => {
                Solution { opening, tables: Tables::General(Box::new(listed.solve(budget)?), routes) }
            }
        })
    }
}

impl Solution {
    /// Solves `board` with all the patience that there is, unless it is too large or `cancel` is set meanwhile.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let budget = Budget::new(PATIENCE, cancel);
        let solution = Attempt::on(board, PATIENCE / 2, &budget)?.finish(&budget)?;
        (solution.settled() == Settled::Everything).then_some(solution)
    }

    /// Solves `board` to the end, unless it is too large.
    pub fn of(board: &Board) -> Option<Self> {
        Self::new(board, &AtomicBool::new(false))
    }

    /// Solves `board` from any position with the fast solver, unless that is over `most` positions or it is cancelled.
    pub fn fast(board: &Board, opening: &Position, most: usize, cancel: &AtomicBool) -> Option<Self> {
        let budget = Budget::endless(cancel);
        let underway = FastSolver::new(board, opening, most, &budget)?.begin(&budget);
        Attempt::Underway(Box::new(underway), opening.clone()).finish(&budget)
    }

    /// Solves `board` from any position with the general solver, unless it is too large or cancelled.
    pub fn general(board: &Board, opening: &Position, cancel: &AtomicBool) -> Option<Self> {
        Attempt::listed(board, opening, MOST_CHOICES, &Budget::new(PATIENCE, cancel))?.finish(&Budget::endless(cancel))
    }

    pub(super) fn settled(&self) -> Settled {
        match &self.tables {
            Tables::Fast(solved) => solved.settled,
            Tables::General(solved, _) => solved.settled,
        }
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
            Fate::Eaten(_) | Fate::Snapped | Fate::Outflown => 0.0,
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

    /// What the thinking bot sees in any position, if the tables can tell sooner than it can.
    pub(super) fn forecasts(&self) -> Option<impl Fn(&Position) -> [Forecast; 4]> {
        if let Tables::Fast(solved) = &self.tables { solved.forecasts() } else { None }
    }

    /// What is known of each move. Of a position that cannot come about, nothing is.
    fn move_values(&self, position: &Position) -> SmallVec<[MoveValue; 4]> {
        match &self.tables {
            Tables::Fast(solved) => solved.move_values(position),
            Tables::General(solved, _) => solved.move_values(position),
        }
    }
}

fn is_worth_listing(board: &Board, opening: &Position) -> bool {
    let ground = opening.ground(board);
    let movers: Vec<_> = opening.predators.iter().filter(|predator| predator.can_ever_move(ground)).collect();
    let squares = board.tiles().iter().filter(|&&tile| tile != Tile::Rock).count();
    // On plain ground, only chasers keep to few of the squares that they could come to.
    let may_be_few = !board.is_plain() || movers.iter().all(|mover| mover.chases(ground));
    may_be_few && (movers.is_empty() || movers.len() <= MOST_MOVERS && squares <= MOST_SQUARES_WITH_A_MOVER)
}

/// Whether the predators that do not chase could come to more positions than there is room to list.
fn has_many_wanderings(board: &Board, opening: &Position) -> bool {
    let ground = opening.ground(board);
    let wanderers: Vec<_> = opening.predators.iter().copied().filter(|predator| !predator.chases(ground)).collect();
    Placements::new(ground, &wanderers, 2 * MOST_CHOICES / ground.open_squares().count()).is_none()
}

/// Of the moves with the best chance, the first that ends the game soonest on average.
fn soonest_of_the_best(move_values: &[MoveValue]) -> Option<MoveValue> {
    let good_enough = as_good_as(move_values.iter().map(|move_value| move_value.chance).max()?);
    let mut candidates = move_values.iter().filter(|move_value| move_value.chance >= good_enough);
    let fewest = candidates.clone().map(|move_value| move_value.turns).reduce(f32::min)?;
    candidates.find(|move_value| move_value.turns <= fewest + TIE).copied()
}
