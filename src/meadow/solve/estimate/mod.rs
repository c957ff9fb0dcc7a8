//! Odds and hints for boards too large to solve.
//!
//! The method is a rollout policy over a learned value function.
//! The `guide` solves the board for one predator and for two. `practice` corrects what those tables suggest, and
//! the `judge` then knows roughly what any move is worth. With few predators, `haunts` solves the board
//! wherever practice went. A hint looks one turn further, and a chance is the share
//! of games that the judge's moves win. Budgets are in steps, so every machine gives the same answers.

mod guide;
mod haunts;
mod judge;
mod play;
mod practice;
mod scope;
mod study;

use std::sync::{Arc, Mutex, atomic::AtomicBool};

use self::study::Study;
use super::risk::Risk;
use crate::{
    meadow::{
        board::{Board, Direction, Tile},
        rules::{Fate, Position, account::roll},
    },
    playthrough::Dice,
};

/// The most squares that are not rock, and the most predators, on a board that is estimated.
const MOST_SQUARES: usize = 400;
const MOST_PREDATORS: usize = 12;
/// A study of a position that the first did not foresee has this many times less of everything.
const HASTE: u32 = 8;
/// No estimate calls a chance certain.
pub(super) const SUREST: f64 = 0.999;

/// See the module's docs.
pub struct Estimate {
    board: Board,
    first: Arc<Study>,
    /// Among many pebbles a study follows one way of pushing them. This is the last that was made for another.
    latest: Mutex<Option<Arc<Study>>>,
}

impl Estimate {
    /// Whether a board is small enough to have one.
    pub fn takes(board: &Board) -> bool {
        let squares = board.tiles().iter().filter(|&&tile| tile != Tile::Rock).count();
        squares <= MOST_SQUARES && board.tiles().len() <= 4 * MOST_SQUARES && board.predators().len() <= MOST_PREDATORS
    }

    /// Studies a board that it [`takes`](Self::takes), unless `cancel` is set meanwhile.
    pub fn new(board: &Board, cancel: &AtomicBool) -> Option<Self> {
        let first = Self::takes(board).then(|| Study::new(board, &Position::opening(board), 1, cancel))??;
        Some(Self { board: board.clone(), first: Arc::new(first), latest: Mutex::default() })
    }

    /// The chance before the first move, as sampled. It is never 1, which would call the board fair.
    pub fn opening_chance(&self) -> f64 {
        self.first.opening_chance()
    }

    /// The chance of getting home. It is 1 only once she is there, or one move will take her.
    pub fn chance(&self, position: &Position) -> f64 {
        match position.fate {
            Fate::Flying if Direction::ALL.into_iter().any(|way| self.wins_at_once(position, way)) => 1.0,
            Fate::Flying => self.study_of(position).map_or(0.0, |study| study.chance(position)),
            fate => f64::from(fate == Fate::Home),
        }
    }

    /// The chance after each step: the position's own for the best, and for the others less as they are worth less.
    ///
    /// A push that no study has followed gets 0, unless it is the step that was `taken`.
    pub fn chances(&self, position: &Position, taken: Option<Direction>) -> [f64; 4] {
        let Some(study) = self.study_of(position) else { return [0.0; 4] };
        let (chance, worths) = (self.chance(position), study.look_ahead(position));
        let best = worths.into_iter().fold(0.0, f32::max);
        Direction::ALL.map(|way| match worths[way as usize] {
            _ if self.wins_at_once(position, way) => 1.0,
            _ if taken == Some(way) && !study.foresees(position, way) => self.chance_after(position, way),
            worth if best > 0.0 => (chance * f64::from(worth / best)).min(SUREST),
            _ => 0.0,
        })
    }

    /// The chance after a step, by its risk and one way of living through it.
    fn chance_after(&self, position: &Position, way: Direction) -> f64 {
        const TRIES: u64 = 64;
        let ending = |seed| {
            let mut after = position.clone();
            roll(&self.board, &mut after, way.into(), &mut Dice::new(seed, 0));
            (!after.fate.is_lost()).then_some(after)
        };
        let survival = 1.0 - Risk::of(&self.board, position, way).chance;
        (0..TRIES).find_map(ending).map_or(0.0, |after| (survival * self.chance(&after)).min(SUREST))
    }

    fn wins_at_once(&self, position: &Position, way: Direction) -> bool {
        position.fate == Fate::Flying && position.wins_on(&self.board, position.flight(&self.board, way).to)
    }

    /// The move that looks best after `turn` turns, if any leads anywhere.
    pub fn hint(&self, position: &Position, turn: u32) -> Option<Direction> {
        self.study_of(position)?.hint(position, turn)
    }

    /// The judge's own move, which is far quicker than a hint and nearly as good.
    pub(super) fn quick_hint(&self, position: &Position) -> Option<Direction> {
        self.known_study_of(position)?.quick_hint(position)
    }

    /// A study that knows a position in which the game goes on. One is made if need be.
    fn study_of(&self, position: &Position) -> Option<Arc<Study>> {
        self.known_study_of(position).or_else(|| {
            let study = (position.fate == Fate::Flying)
                .then(|| Study::new(&self.board, position, HASTE, &AtomicBool::new(false)))??;
            Some(self.latest.lock().ok()?.insert(Arc::new(study)).clone())
        })
    }

    fn known_study_of(&self, position: &Position) -> Option<Arc<Study>> {
        let knows = |study: &Arc<Study>| position.fate == Fate::Flying && study.knows(position);
        Some(self.first.clone()).filter(knows).or_else(|| self.latest.lock().ok()?.clone().filter(knows))
    }
}
