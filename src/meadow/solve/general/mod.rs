//! The general solver. It knows nothing of the rules but their account, so it solves whatever they allow.
//!
//! It plays every move and every roll from an opening position, and numbers what it meets by hashing.
//! All of its answers then come from that graph alone, by value iteration or by backward induction.

mod explore;
mod graph;
mod spread;
mod timed;
mod untimed;
mod wager;

use std::sync::atomic::AtomicBool;

use crate::meadow::{
    board::Board,
    rules::Position,
    solve::{Budget, NEVER},
};
use explore::explore;
pub(super) use explore::{MOST_CHOICES, PATIENCE};
use graph::{GameGraph, OPENING, WON};
use spread::Backward;
pub(super) use timed::GeneralTimed;
pub use timed::TimedGame;
pub(super) use untimed::{GeneralSolution, Listed};
pub use wager::{Stakes, Wager};

/// How surely Mosca can get home: all that a search for boards needs at every step, with none of the arithmetic.
#[derive(Clone, Copy)]
pub(super) enum Certainty {
    /// No rolls get her there.
    Hopeless,
    /// Some do, but no number of turns is sure to be enough.
    NoPar,
    /// This many turns are enough, whatever is rolled. If the rolls are the worst, she spends `waits` going nowhere.
    Par { turns: u32, waits: u32 },
}

/// The certainty of a board, unless it has more than `most` positions or the work is cancelled.
pub(super) fn certainty(board: &Board, most: usize, cancel: &AtomicBool) -> Option<Certainty> {
    let graph = explore(board, &Position::opening(board), most, &Budget::new(PATIENCE, cancel))?;
    if !graph.choices().any(|node| graph.after(node).any(|next| next == WON)) {
        return Some(Certainty::Hopeless);
    }
    let pars = Backward::new(&graph).pars();
    Some(match pars[OPENING] {
        NEVER => Certainty::NoPar,
        turns => Certainty::Par { turns, waits: waits(&graph, &pars) },
    })
}

/// How often she stays on her square in a game at par, against the worst rolls, when she moves on wherever she may.
fn waits(graph: &GameGraph, pars: &[u32]) -> u32 {
    let after_worst_rolls = |mut node| {
        while graph.is_roll(node) {
            node = graph.after(node).max_by_key(|&next| pars[next]).unwrap_or(WON);
        }
        node
    };
    let (mut node, mut waits) = (OPENING, 0);
    while node != WON {
        let is_a_wait = |next| next != WON && graph.position(next).fly == graph.position(node).fly;
        let on_par = graph.after(node).filter(|&next| pars[next] == pars[node] - 1).map(after_worst_rolls);
        let next = on_par.min_by_key(|&next| is_a_wait(next)).unwrap_or(WON);
        waits += u32::from(is_a_wait(next));
        node = next;
    }
    waits
}
