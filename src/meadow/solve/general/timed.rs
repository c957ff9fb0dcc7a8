//! A game with a turn limit, by backward induction over its graph.
//!
//! The turns left are no part of a position. The one graph is passed over once for each of them.

use std::sync::{Arc, atomic::AtomicBool};

use bevy::platform::collections::HashMap;
use smallvec::SmallVec;

use super::{
    explore::{MOST_CHOICES, PATIENCE, explore_while},
    graph::{GameGraph, LOST, OPENING, WON},
};
use crate::meadow::{
    board::Board,
    rules::{Move, Position},
    solve::{
        Budget, NEVER,
        chance::{CERTAIN, Endings},
        go_on,
        reach::Reach,
    },
};

/// Every position of a game that has a turn limit. Time runs out once the predators have moved and home is out of [`Reach`].
pub struct TimedGame {
    pub(super) graph: GameGraph,
    /// By node as far as the last choice: the fewest turns left with which the game goes on.
    pub(super) needs: Vec<u32>,
    /// The turns that there are at the opening.
    pub(super) limit: u32,
}

/// A [`TimedGame`], solved.
pub(in crate::meadow::solve) struct GeneralTimed {
    game: Arc<TimedGame>,
    /// By turns left, and then by node as far as the last choice.
    endings: Vec<Vec<Endings>>,
}

impl TimedGame {
    /// Lists all that can follow `opening` with `limit` turns left, unless that is too much or the work is cancelled.
    pub fn new(board: &Board, opening: &Position, limit: u32, cancel: &AtomicBool) -> Option<Self> {
        Self::of_at_most(MOST_CHOICES, board, opening, limit, cancel)
    }

    /// The same, unless it has over `most` positions.
    pub fn of_at_most(most: usize, board: &Board, opening: &Position, limit: u32, cancel: &AtomicBool) -> Option<Self> {
        let (mut reach, mut needs, mut by_rest) = (Reach::default(), vec![0; OPENING], HashMap::new());
        let graph = explore_while(board, opening, most, &Budget::new(PATIENCE, cancel), |keys, key, turns| {
            let need = *by_rest.entry(key.rest).or_insert_with(|| reach.turns(board, &keys.position(key)));
            let goes_on = need.saturating_add(turns) <= limit;
            needs.push(if goes_on { need } else { NEVER });
            goes_on
        })?;
        Some(Self { graph, needs, limit })
    }

    /// How many positions it has.
    pub fn positions(&self) -> usize {
        self.graph.choices().len()
    }
}

impl GeneralTimed {
    /// Solves `game` for up to `limit` turns, unless cancelled.
    pub fn new(game: Arc<TimedGame>, limit: u32, cancel: &AtomicBool) -> Option<Self> {
        let (TimedGame { graph, needs, .. }, kept) = (&*game, game.needs.len());
        let mut now = vec![Endings::default(); graph.len()];
        now[WON].home = CERTAIN;
        now[LOST].eaten = CERTAIN;
        let mut endings = vec![now[..kept].to_vec()];
        for turns_left in 1..limit {
            go_on(cancel)?;
            let (choices, rolls) = graph.within(game.limit - turns_left);
            for roll in rolls {
                now[roll] = Endings::rolled(graph.after(roll).map(|next| now[next]));
            }
            let mut a_turn_earlier = now[..kept].to_vec();
            for choice in choices.filter(|&choice| needs[choice] <= turns_left) {
                a_turn_earlier[choice] = Endings::chosen(graph.after(choice).map(|next| now[next]));
            }
            now[..kept].copy_from_slice(&a_turn_earlier);
            endings.push(a_turn_earlier);
        }
        Some(Self { game, endings })
    }

    /// The fewest turns left with which a position goes on, and each of its moves with its node.
    ///
    /// It is `None` unless she could be there with so many turns left.
    pub fn moves(&self, position: &Position, turns_left: u32) -> Option<(u32, SmallVec<[(Move, usize); 4]>)> {
        let TimedGame { graph, needs, limit } = &*self.game;
        let node = graph.node_of(position).filter(|node| graph.within(limit - turns_left).0.contains(node))?;
        Some((needs[node], graph.moves(position)))
    }

    /// The endings of a node, with this many turns left after the move that led there. Those of rolls are not kept.
    pub fn endings(&self, node: usize, turns_left: u32) -> Endings {
        if self.game.graph.is_roll(node) {
            Endings::rolled(self.game.graph.after(node).map(|next| self.endings(next, turns_left)))
        } else {
            self.endings[turns_left as usize][node]
        }
    }
}
