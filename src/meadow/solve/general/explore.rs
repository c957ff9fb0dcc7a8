//! Builds a [`GameGraph`] by playing every move and every roll through the rules' account.

use std::sync::atomic::AtomicBool;

use bevy::platform::collections::HashMap;
use smallvec::SmallVec;

use super::graph::{GameGraph, Keys, LOST, Lists, OPENING, PositionKey, WON};
use crate::meadow::{
    board::Board,
    rules::{
        Fate, Position,
        account::{Account, TurnProgress},
    },
    solve::{go_on, numbering::Numbering},
};

/// A game with more choices than this is too large.
pub(in crate::meadow::solve) const MOST_CHOICES: usize = 2_000_000;
/// So is one with more links between its nodes. These are most of the memory.
const MOST_LINKS: usize = 30_000_000;
/// So is one whose different lists of predators come to more than this many predators in all.
const MOST_PREDATORS_KEPT: usize = 10_000_000;
/// So is one whose links times its predators come to more than this, since each link copies them all.
const MOST_WORK: usize = 120_000_000;
/// So is one with this many rolls in a turn. Giving up at once keeps the stack shallow.
const MOST_ROLLS_IN_A_TURN: u32 = 64;

/// The graph of all that can follow `opening`, unless the game is over or too large, or `cancel` is set.
pub(super) fn explore(board: &Board, opening: &Position, cancel: &AtomicBool) -> Option<GameGraph> {
    explore_up_to(MOST_CHOICES, board, opening, cancel)
}

/// The same, given up as soon as it has more than `most` positions.
pub(super) fn explore_up_to(most: usize, board: &Board, opening: &Position, cancel: &AtomicBool) -> Option<GameGraph> {
    if opening.fate != Fate::Flying {
        return None;
    }
    let mut found = Found::default();
    found.choice(opening);
    let mut spare = opening.clone();
    // Choices are numbered as they are met, and played out in the same order.
    while found.after_choices.len() < found.positions.len() {
        go_on(cancel)?;
        let position = found.keys.position(*found.positions.get(found.after_choices.len() as u32));
        let mut links = SmallVec::<[Link; 4]>::new();
        for chosen in position.moves(board) {
            spare.clone_from(&position);
            links.push(found.follow(&mut Account::begin(board, &mut spare, chosen), 0)?);
        }
        found.after_choices.push(links);
        if found.positions.len() > most || found.is_too_large(&position) {
            return None;
        }
    }
    Some(found.into_graph(board.clone()))
}

/// A node, before it is known how many choices there are to number ahead of the rolls.
#[derive(Clone, Copy)]
enum Link {
    Won,
    Lost,
    Choice(u32),
    Roll(u32),
}

/// All that has been met so far.
#[derive(Default)]
struct Found {
    keys: Keys,
    positions: Numbering<PositionKey>,
    rolls: HashMap<(PositionKey, TurnProgress), u32>,
    after_choices: Lists<Link>,
    after_rolls: Lists<Link>,
    /// Positions to play rolls out on, so that few need memory of their own.
    spares: Vec<Position>,
}

impl Found {
    fn choice(&mut self, position: &Position) -> Link {
        Link::Choice(self.positions.number(&self.keys.make(position)))
    }

    /// The node that a turn comes to next. A roll is numbered only after all that it leads to.
    fn follow(&mut self, turn: &mut Account, rolls_so_far: u32) -> Option<Link> {
        let Some(destinations) = turn.play_to_next_roll() else {
            return Some(match turn.position().fate {
                Fate::Flying => self.choice(turn.position()),
                Fate::Home => Link::Won,
                Fate::Eaten(_) | Fate::Snapped => Link::Lost,
            });
        };
        let key = (self.keys.make(turn.position()), turn.progress());
        if let Some(&known) = self.rolls.get(&key) {
            return Some(Link::Roll(known));
        }
        if rolls_so_far == MOST_ROLLS_IN_A_TURN || self.is_too_large(turn.position()) {
            return None;
        }
        let mut spare = self.spares.pop().unwrap_or_else(|| turn.position().clone());
        let mut links = SmallVec::<[Link; 4]>::new();
        for to in destinations {
            links.push(self.follow(&mut turn.fork_to(to, &mut spare), rolls_so_far + 1)?);
        }
        self.spares.push(spare);
        let number = self.after_rolls.len() as u32;
        self.after_rolls.push(links);
        self.rolls.insert(key, number);
        Some(Link::Roll(number))
    }

    fn is_too_large(&self, position: &Position) -> bool {
        let links = self.after_choices.total() + self.after_rolls.total();
        self.positions.len() > MOST_CHOICES
            || links > MOST_LINKS
            || links.saturating_mul(position.predators.len()) > MOST_WORK
            || self.keys.predator_lists().saturating_mul(position.predators.len()) > MOST_PREDATORS_KEPT
    }

    fn into_graph(self, board: Board) -> GameGraph {
        let Self { keys, positions, rolls, after_choices, after_rolls, .. } = self;
        drop(rolls);
        let first_roll = (OPENING + positions.len()) as u32;
        let number = |link: &Link| match *link {
            Link::Won => WON as u32,
            Link::Lost => LOST as u32,
            Link::Choice(choice) => OPENING as u32 + choice,
            Link::Roll(roll) => first_roll + roll,
        };
        let mut next = Lists::default();
        // The two ends lead nowhere.
        (0..OPENING).for_each(|_| next.push([]));
        for lists in [after_choices, after_rolls] {
            (0..lists.len()).for_each(|list| next.push(lists.get(list).iter().map(number)));
        }
        GameGraph { board, keys, positions, next }
    }
}
