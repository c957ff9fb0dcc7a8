//! Builds a [`GameGraph`] by playing every move and every roll through the rules' account.

use std::mem::replace;

use bevy::platform::collections::HashMap;
use smallvec::SmallVec;

use super::graph::{Depth, GameGraph, Keys, LOST, Lists, OPENING, PositionKey, WON};
use crate::meadow::{
    board::Board,
    rules::{
        Fate, Position,
        account::{Account, TurnProgress},
    },
    solve::{Budget, numbering::Numbering},
};

/// A game with more choices than this is too large.
pub(in crate::meadow::solve) const MOST_CHOICES: usize = 2_000_000;
/// So is one with more links between its nodes. These are most of the memory.
const MOST_LINKS: usize = 30_000_000;
/// So is one with this many rolls in a turn. Giving up at once keeps the stack shallow.
const MOST_ROLLS_IN_A_TURN: u32 = 64;

/// The most steps that any exact answer is waited for.
pub(in crate::meadow::solve) const PATIENCE: u64 = 20_000_000_000;
/// The price of a link, and of each predator, crumb or change that it copies.
const PRICE_OF_A_LINK: usize = 200;
const PRICE_OF_A_DETAIL: usize = 15;
/// The price of keeping a list of predators, and of keeping the rest of a position. They are mostly for the memory.
const PRICE_OF_A_LIST: usize = 600;
const PRICE_OF_A_REST: usize = 2000;

/// The graph of all that can follow `opening`, unless the game is over, has over `most` positions, or outruns the budget.
pub(super) fn explore(board: &Board, opening: &Position, most: usize, budget: &Budget) -> Option<GameGraph> {
    explore_while(board, opening, most, budget, |_, _, _| true)
}

/// The same, but a position has no moves unless it `goes_on`, given its key and the fewest turns that lead to it.
pub(super) fn explore_while(
    board: &Board,
    opening: &Position,
    most: usize,
    budget: &Budget,
    mut goes_on: impl FnMut(&Keys, PositionKey, u32) -> bool,
) -> Option<GameGraph> {
    if opening.fate != Fate::Flying {
        return None;
    }
    let mut found = Found::default();
    found.choice(opening);
    let mut spare = opening.clone();
    // Choices are numbered as they are met, and played out in the same order.
    while found.after_choices.len() < found.positions.len() {
        let number = found.after_choices.len();
        if found.depths.last().is_none_or(|last| last.choices == number) {
            found.depths.push(Depth { choices: found.positions.len(), rolls: 0 });
        }
        let (key, mut links) = (*found.positions.get(number as u32), SmallVec::<[Link; 8]>::new());
        if goes_on(&found.keys, key, found.depths.len() as u32 - 1) {
            let position = found.keys.position(key);
            for chosen in position.moves(board) {
                spare.clone_from(&position);
                links.push(found.follow(&mut Account::begin(board, &mut spare, chosen), 0, budget)?);
            }
        }
        found.depths.last_mut()?.rolls = found.after_rolls.len();
        found.after_choices.push(links);
        if found.positions.len() > most {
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
    depths: Vec<Depth>,
    /// How many lists and rests have been paid for.
    paid_for: [usize; 2],
    /// Positions to play rolls out on, so that few need memory of their own.
    spares: Vec<Position>,
}

impl Found {
    fn choice(&mut self, position: &Position) -> Link {
        Link::Choice(self.positions.number(&self.keys.make(position)))
    }

    /// The node that a turn comes to next. A roll is numbered only after all that it leads to.
    fn follow(&mut self, turn: &mut Account, rolls_so_far: u32, budget: &Budget) -> Option<Link> {
        let (position, [lists, rests]) = (turn.position(), self.keys.counts());
        let details = position.predators.len() + position.crumbs.len() / 4 + position.changes.squares().count();
        let [old_lists, old_rests] = replace(&mut self.paid_for, [lists, rests]);
        let keeping = (lists - old_lists) * PRICE_OF_A_LIST + (rests - old_rests) * PRICE_OF_A_REST;
        budget.spend(PRICE_OF_A_LINK + details * PRICE_OF_A_DETAIL + keeping)?;
        let Some(destinations) = turn.play_to_next_roll() else {
            return Some(match turn.position().fate {
                Fate::Flying => self.choice(turn.position()),
                Fate::Home => Link::Won,
                Fate::Eaten(_) | Fate::Snapped | Fate::Outflown => Link::Lost,
            });
        };
        let key = (self.keys.make(turn.position()), turn.progress());
        if let Some(&known) = self.rolls.get(&key) {
            return Some(Link::Roll(known));
        }
        if rolls_so_far == MOST_ROLLS_IN_A_TURN || self.after_choices.total() + self.after_rolls.total() > MOST_LINKS {
            return None;
        }
        let mut spare = self.spares.pop().unwrap_or_else(|| turn.position().clone());
        let mut links = SmallVec::<[Link; 4]>::new();
        for to in destinations {
            links.push(self.follow(&mut turn.fork_to(to, &mut spare), rolls_so_far + 1, budget)?);
        }
        self.spares.push(spare);
        let number = self.after_rolls.len() as u32;
        self.after_rolls.push(links);
        self.rolls.insert(key, number);
        Some(Link::Roll(number))
    }

    fn into_graph(self, board: Board) -> GameGraph {
        let Self { keys, positions, rolls, after_choices, after_rolls, depths, .. } = self;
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
        GameGraph { board, keys, positions, next, depths }
    }
}
