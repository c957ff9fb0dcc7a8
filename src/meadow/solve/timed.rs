//! The chances of a game with a turn limit, from whichever solver suits it.

use std::sync::{Arc, atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    Budget,
    chance::{Endings, Parts, fraction, ties_with},
    fast::FastTimed,
    general::{GeneralTimed, TimedGame},
};
use crate::meadow::{
    board::Board,
    rules::{Fate, Gear, Move, Position, Predator},
};

/// A game is too large if its positions times its turns come to more than this. Each takes eight bytes.
const MOST_ANSWERS: usize = 30_000_000;

/// A game solved for every number of turns left, up to a limit.
///
/// Best play seeks the best chance of home, and among equal chances the least of being eaten. Time runs
/// out once the predators have moved and home is out of [`Reach`](super::Reach).
pub struct TimedSolution {
    tables: Tables,
    limit: u32,
}

enum Tables {
    Fast(Box<FastTimed>),
    General(GeneralTimed),
}

/// How a game with a turn limit ends under best play. What is left of 1 is the chance that time runs out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// The chance of getting home in time. Only certainty gives 1, and only no hope gives 0.
    pub home: f64,
    /// The chance of being eaten first.
    pub eaten: f64,
}

impl Outlook {
    /// The chance that time runs out.
    pub fn dusk(self) -> f64 {
        // Rounding must not show as a chance.
        Some(1.0 - self.home - self.eaten).filter(|&rest| rest > 1e-5).unwrap_or(0.0)
    }
}

impl TimedSolution {
    /// Solves `board` for a game that has `limit` turns left at `opening`, unless that is too large or cancelled.
    pub fn new(board: &Board, opening: &Position, limit: u32, cancel: &AtomicBool) -> Option<Self> {
        // Chasers alone come to few of the placements that a table has room for.
        let wanders = |predator: &Predator| !predator.chases(opening.ground(board));
        // Tables know only the usual rules, and gear that leaves the predators where they are.
        let is_usual =
            opening.twists.is_none() && opening.kit.aimed().all(|gear| gear.is_a_leap() || gear == Gear::Bell);
        let fast = (is_usual && opening.predators.iter().any(wanders))
            .then(|| Self::fast(board, opening, limit, cancel))
            .flatten();
        fast.or_else(|| Self::of(Arc::new(TimedGame::new(board, opening, limit, cancel)?), limit, cancel))
    }

    /// The same, with the fast solver.
    pub fn fast(board: &Board, opening: &Position, limit: u32, cancel: &AtomicBool) -> Option<Self> {
        let solved =
            FastTimed::new(board, opening, limit, MOST_ANSWERS / limit.max(1) as usize, &Budget::endless(cancel))?;
        Some(Self { tables: Tables::Fast(Box::new(solved)), limit })
    }

    /// The same for a `game` that has been listed, with the general solver.
    pub fn of(game: Arc<TimedGame>, limit: u32, cancel: &AtomicBool) -> Option<Self> {
        let fits = game.positions().saturating_mul(limit as usize) <= MOST_ANSWERS;
        let solved = fits.then(|| GeneralTimed::new(game, limit, cancel))??;
        Some(Self { tables: Tables::General(solved), limit })
    }

    /// How a position ends with this many turns left. It may be `None` unless she could be there with so many.
    pub fn outlook(&self, position: &Position, turns_left: u32) -> Option<Outlook> {
        let outlook = match position.fate {
            Fate::Flying => {
                let moves = self.moves(position, turns_left)?;
                Endings::chosen(moves.iter().map(|&(_, place)| self.after_move(place, turns_left))).into()
            }
            fate => Outlook { home: f64::from(fate == Fate::Home), eaten: f64::from(fate.is_lost()) },
        };
        (turns_left <= self.limit).then_some(outlook)
    }

    /// How it ends after each of its moves, which takes one of the turns left.
    pub fn outlooks(&self, position: &Position, turns_left: u32) -> Vec<(Move, Outlook)> {
        let outlook = |(chosen, place)| (chosen, self.after_move(place, turns_left).into());
        self.moves(position, turns_left).into_iter().flatten().map(outlook).collect()
    }

    /// The best move, unless the game or its time is over. With no hope of home, it is the safest.
    pub fn best_move(&self, position: &Position, turns_left: u32) -> Option<Move> {
        let mut moves = self.moves(position, turns_left)?;
        self.keep_best_for_home(&mut moves, turns_left);
        let eaten = |place| self.after_move(place, turns_left).eaten;
        let least_eaten = moves.iter().map(|&(_, place)| eaten(place)).min()?;
        moves.retain(|&mut (_, place)| eaten(place) == least_eaten);
        // Of equal moves, those that would do best with less time do not dawdle.
        for fewer_turns in (1..turns_left).rev() {
            self.keep_best_for_home(&mut moves, fewer_turns);
        }
        moves.first().map(|&(chosen, _)| chosen)
    }

    /// Each move with its place in the tables. Once time has run out there are none.
    fn moves(&self, position: &Position, turns_left: u32) -> Option<SmallVec<[(Move, usize); 4]>> {
        let (needs, moves) = match &self.tables {
            _ if position.fate != Fate::Flying || turns_left > self.limit => None,
            Tables::Fast(solved) => solved.moves(position),
            Tables::General(solved) => solved.moves(position, turns_left),
        }?;
        Some(if needs <= turns_left { moves } else { SmallVec::new() })
    }

    fn keep_best_for_home(&self, moves: &mut SmallVec<[(Move, usize); 4]>, turns_left: u32) {
        let home = |place| self.after_move(place, turns_left).home;
        let best = moves.iter().map(|&(_, place)| home(place)).fold(0, Parts::max);
        moves.retain(|&mut (_, place)| ties_with(home(place), best));
    }

    /// The endings of the place that a move has led to. It takes one of the turns left.
    fn after_move(&self, place: usize, turns_left: u32) -> Endings {
        match &self.tables {
            Tables::Fast(solved) => solved.endings(place, turns_left - 1),
            Tables::General(solved) => solved.endings(place, turns_left - 1),
        }
    }
}

impl From<Endings> for Outlook {
    fn from(endings: Endings) -> Self {
        Self { home: fraction(endings.home), eaten: fraction(endings.eaten) }
    }
}
