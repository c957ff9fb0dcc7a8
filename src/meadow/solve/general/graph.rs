//! A whole game as numbered nodes, each with a list of those that can come next.
//!
//! At a **choice**, Mosca is to move, and each of her moves leads to a node. At a **roll**, she has landed
//! and one predator is to move; each node that it leads to is equally likely. One predator at a time
//! keeps the lists short: three frogs make three rolls of four, and not one of sixty-four.

use std::ops::Range;

use smallvec::SmallVec;

use crate::meadow::{
    board::Board,
    rules::{Move, Position, Predator},
    solve::numbering::Numbering,
};

/// The node for every game that has been won.
pub(super) const WON: usize = 0;
/// The node for every game that has been lost.
pub(super) const LOST: usize = 1;
/// The node for the opening position, which is the first choice.
pub(super) const OPENING: usize = 2;

/// See the module's docs. The two ends come first, then the choices, and then the rolls.
///
/// A roll never leads to a later roll, so one pass in order works a whole round backward.
pub(super) struct GameGraph {
    pub board: Board,
    pub keys: Keys,
    /// The position of each choice, counting from [`OPENING`].
    pub positions: Numbering<PositionKey>,
    /// What each node leads to. A choice's list is in the order of its position's moves.
    pub next: Lists<u32>,
    /// For each number of turns from the opening, how much of the graph those can come to.
    pub depths: Vec<Depth>,
}

/// The first so many choices, and the first so many rolls, which are all that their moves lead to.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    pub choices: usize,
    pub rolls: usize,
}

impl GameGraph {
    /// How many nodes there are.
    pub fn len(&self) -> usize {
        self.next.len()
    }

    pub fn choices(&self) -> Range<usize> {
        OPENING..OPENING + self.positions.len()
    }

    pub fn rolls(&self) -> Range<usize> {
        self.choices().end..self.len()
    }

    /// The choices that at most this many turns can lead to, and the rolls that follow their moves.
    pub fn within(&self, turns: u32) -> (Range<usize>, Range<usize>) {
        let Depth { choices, rolls } = self.depths[(turns as usize).min(self.depths.len() - 1)];
        (OPENING..OPENING + choices, self.rolls().start..self.rolls().start + rolls)
    }

    #[inline]
    pub fn is_roll(&self, node: usize) -> bool {
        node >= self.choices().end
    }

    /// The nodes that one leads to.
    #[inline]
    pub fn after(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.next.get(node).iter().map(|&next| next as usize)
    }

    /// The position that a choice is.
    pub fn position(&self, choice: usize) -> Position {
        self.keys.position(*self.positions.get((choice - OPENING) as u32))
    }

    /// The choice that a position is, unless the game is over or it cannot come about.
    pub fn node_of(&self, position: &Position) -> Option<usize> {
        let number = self.positions.find(&self.keys.find(position)?)?;
        Some(OPENING + number as usize)
    }

    /// Each of a position's moves, with the node that it leads to.
    pub fn moves(&self, position: &Position) -> SmallVec<[(Move, usize); 4]> {
        let Some(node) = self.node_of(position) else { return SmallVec::new() };
        position.moves(&self.board).into_iter().zip(self.after(node)).collect()
    }
}

/// Many short lists, kept end to end.
pub(super) struct Lists<T> {
    items: Vec<T>,
    /// Where each list begins, and where the last one ends.
    starts: Vec<u32>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), starts: vec![0] }
    }
}

impl<T> Lists<T> {
    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    #[inline]
    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }

    /// How many lists there are.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// How many items they hold in all.
    pub fn total(&self) -> usize {
        self.items.len()
    }
}

impl Lists<u32> {
    /// For lists of list numbers: the lists in which each number appears, once for each time.
    pub fn reversed(&self) -> Self {
        // Each start is first set to the end of its list, and moves down as the list is filled.
        let mut starts = vec![0_u32; self.starts.len()];
        self.items.iter().for_each(|&item| starts[item as usize] += 1);
        for list in 1..starts.len() {
            starts[list] += starts[list - 1];
        }
        let mut items = vec![0; self.total()];
        for list in 0..self.len() {
            for &item in self.get(list) {
                let start = &mut starts[item as usize];
                *start -= 1;
                items[*start as usize] = list as u32;
            }
        }
        Self { items, starts }
    }
}

/// A position in eight bytes: a number for its list of predators, and one for all the rest.
///
/// Either half has far fewer values than there are positions. Neither is taken apart, so a predator may
/// leave and a position may gain a field with no change here.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PositionKey {
    predators: u32,
    pub rest: u32,
}

/// Hands out [`PositionKey`]s, which are short so that millions can be kept, and turns them back into positions.
#[derive(Default)]
pub(super) struct Keys {
    predators: Numbering<Vec<Predator>>,
    /// Positions without their predators.
    rests: Numbering<Position>,
    /// The rest that was last asked for. All the rolls of a turn nearly always share it.
    last_rest: Option<u32>,
}

impl Keys {
    /// The key of a position, which is made if need be.
    pub fn make(&mut self, position: &Position) -> PositionKey {
        let rest = self.last_rest.filter(|&last| self.rests.get(last).is_alike_but_for_predators(position));
        let rest = rest.unwrap_or_else(|| self.rests.number(&position.with_predators(Vec::new())));
        self.last_rest = Some(rest);
        PositionKey { predators: self.predators.number(&position.predators), rest }
    }

    /// The key of a position, if both of its halves have been met.
    pub fn find(&self, position: &Position) -> Option<PositionKey> {
        Some(PositionKey {
            predators: self.predators.find(&position.predators)?,
            rest: self.rests.find(&position.with_predators(Vec::new()))?,
        })
    }

    pub fn position(&self, key: PositionKey) -> Position {
        self.rests.get(key.rest).with_predators(self.predators.get(key.predators).clone())
    }

    /// How many lists of predators have been met, and how many rests.
    pub fn counts(&self) -> [usize; 2] {
        [self.predators.len(), self.rests.len()]
    }
}
