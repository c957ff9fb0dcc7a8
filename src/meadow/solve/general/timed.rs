//! The chances of a game with a turn limit, by backward induction from the last turn.
//!
//! The turns left are no part of a position. The one graph is passed over once for each of them.

use std::sync::{Arc, atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    explore::explore,
    graph::{GameGraph, LOST, WON},
};
use crate::meadow::{
    board::Board,
    rules::{Fate, Move, Position},
    solve::{
        chance::{CERTAIN, Parts, as_good_as, fraction, mean},
        go_on,
        reach::Reach,
    },
};

/// A game is too large if its positions times its turns come to more than this. Each takes eight bytes.
const MOST_ANSWERS: usize = 40_000_000;

/// A game solved for every number of turns left, up to a limit.
///
/// Best play seeks the best chance of home, and among equal chances the least of being eaten. Time runs
/// out once the predators have moved and home is out of [`Reach`].
pub struct TimedSolution {
    pub(super) graph: Arc<GameGraph>,
    /// By node as far as the last choice: the fewest turns left with which the game goes on.
    pub(super) needs: Vec<u32>,
    /// By turns left, and then by node as far as the last choice.
    endings: Vec<Vec<Endings>>,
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

/// An [`Outlook`] as it is kept.
#[derive(Clone, Copy, Default)]
struct Endings {
    home: Parts,
    eaten: Parts,
}

impl TimedSolution {
    /// Solves `board` from any position, for up to `limit` turns, unless that is too large or cancelled.
    pub fn new(board: &Board, opening: &Position, limit: u32, cancel: &AtomicBool) -> Option<Self> {
        let graph = explore(board, opening, cancel)?;
        let kept = graph.choices().end;
        if kept.saturating_mul(limit as usize) > MOST_ANSWERS {
            return None;
        }
        let (mut reach, mut needs) = (Reach::default(), vec![0; kept]);
        graph.choices().for_each(|choice| needs[choice] = reach.turns(board, &graph.position(choice)));
        let mut now = vec![Endings::default(); graph.len()];
        now[WON].home = CERTAIN;
        now[LOST].eaten = CERTAIN;
        let mut endings = vec![now[..kept].to_vec()];
        for turns_left in 1..=limit {
            go_on(cancel)?;
            for roll in graph.rolls() {
                now[roll] = Endings::rolled(graph.after(roll).map(|next| now[next]));
            }
            let mut a_turn_earlier = now[..kept].to_vec();
            for choice in graph.choices().filter(|&choice| needs[choice] <= turns_left) {
                a_turn_earlier[choice] = Endings::chosen(graph.after(choice).map(|next| now[next]));
            }
            now[..kept].copy_from_slice(&a_turn_earlier);
            endings.push(a_turn_earlier);
        }
        Some(Self { graph: Arc::new(graph), needs, endings })
    }

    /// How many positions the game has.
    pub fn positions(&self) -> usize {
        self.graph.choices().len()
    }

    /// How a position ends with this many turns left. It is `None` past the limit, or if it cannot come about.
    pub fn outlook(&self, position: &Position, turns_left: u32) -> Option<Outlook> {
        let node = match position.fate {
            Fate::Flying => self.graph.node_of(position)?,
            Fate::Home => WON,
            Fate::Eaten(_) | Fate::Snapped => LOST,
        };
        Some(self.endings.get(turns_left as usize)?[node].into())
    }

    /// How it ends after each of its moves, which takes one of the turns left.
    pub fn outlooks(&self, position: &Position, turns_left: u32) -> Vec<(Move, Outlook)> {
        let outlook = |(chosen, node)| (chosen, self.after_move(node, turns_left).into());
        self.moves(position, turns_left).into_iter().map(outlook).collect()
    }

    /// The best move, unless the game or its time is over. With no hope of home, it is the safest.
    pub fn best_move(&self, position: &Position, turns_left: u32) -> Option<Move> {
        let mut moves = self.moves(position, turns_left);
        self.keep_best_for_home(&mut moves, turns_left);
        let eaten = |node| self.after_move(node, turns_left).eaten;
        let least_eaten = moves.iter().map(|&(_, node)| eaten(node)).min()?;
        moves.retain(|&mut (_, node)| eaten(node) == least_eaten);
        // Of equal moves, those that would do best with less time do not dawdle.
        for fewer_turns in (1..turns_left).rev() {
            self.keep_best_for_home(&mut moves, fewer_turns);
        }
        moves.first().map(|&(chosen, _)| chosen)
    }

    fn moves(&self, position: &Position, turns_left: u32) -> SmallVec<[(Move, usize); 4]> {
        let is_known = (1..self.endings.len()).contains(&(turns_left as usize));
        let goes_on = self.graph.node_of(position).is_some_and(|node| self.needs[node] <= turns_left);
        if is_known && goes_on { self.graph.moves(position) } else { SmallVec::new() }
    }

    fn keep_best_for_home(&self, moves: &mut SmallVec<[(Move, usize); 4]>, turns_left: u32) {
        let home = |node| self.after_move(node, turns_left).home;
        let best = moves.iter().map(|&(_, node)| home(node)).fold(0, Parts::max);
        moves.retain(|&mut (_, node)| ties_with(home(node), best));
    }

    /// The endings of a node that a move has led to. Those of rolls are not kept, and are worked out again.
    fn after_move(&self, node: usize, turns_left: u32) -> Endings {
        if self.graph.is_roll(node) {
            Endings::rolled(self.graph.after(node).map(|next| self.after_move(next, turns_left)))
        } else {
            self.endings[turns_left as usize - 1][node]
        }
    }
}

impl Endings {
    /// Before a roll among these.
    fn rolled(options: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = options.len() as u32;
        let (mut home, mut eaten) = (0, 0);
        for option in options {
            home += u64::from(option.home);
            eaten += u64::from(option.eaten);
        }
        Self { home: mean(home, count), eaten: mean(eaten, count) }
    }

    /// Before the best choice among these.
    fn chosen(options: impl Iterator<Item = Self> + Clone) -> Self {
        let home = options.clone().map(|option| option.home).fold(0, Parts::max);
        let best_for_home = options.filter(|option| ties_with(option.home, home));
        Self { home, eaten: best_for_home.map(|option| option.eaten).fold(CERTAIN, Parts::min) }
    }
}

impl From<Endings> for Outlook {
    fn from(endings: Endings) -> Self {
        Self { home: fraction(endings.home), eaten: fraction(endings.eaten) }
    }
}

/// Whether a chance of home counts as the `best` there is. With no hope, all do.
fn ties_with(home: Parts, best: Parts) -> bool {
    best == 0 || home >= as_good_as(best)
}
