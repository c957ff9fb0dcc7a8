//! Gives the predators' half of every position a number.
//!
//! A **placement** is one number for where all the predators are. It has a digit for each: the **slot**, or
//! place in that predator's territory, of the square that it is on. The last to move has the highest digit.
//! A flytrap adds a second slot on its square, a **grave**, for the predator that it has eaten.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::{cases::Cause, lanes::WIDTH};
use crate::meadow::{
    board::{Board, Square, Tile},
    rules::{Ground, Position, Predator},
    solve::Budget,
};

/// The price of checking one digit of a placement.
const PRICE_OF_A_DIGIT: usize = 12;

/// Whether something holds of each placement, with a few spare at its end.
pub(super) type Mask = Vec<bool>;

/// All the ways that some predators can be placed.
pub(in crate::meadow::solve) struct Placements {
    /// Of the predators that can move, in moving order.
    pub(super) territories: Vec<Territory>,
    /// Predators that can never move, and so need no digit.
    pub(super) fixed: Vec<Predator>,
    /// How many placements there are.
    pub count: usize,
}

/// One digit of a placement: the squares that one predator can ever be on.
pub(super) struct Territory {
    pub predator: Predator,
    /// In reading order. A square's place here is its slot.
    pub squares: Vec<Square>,
    /// Those of them that have a flytrap. Their slots follow.
    pub graves: Vec<Square>,
    /// What one slot more adds to a placement.
    stride: usize,
}

impl Placements {
    /// `opening` with no predators, and with all that pebbles could ever clear cleared. Its ground is what [`Self::new`] needs.
    pub fn clearing(board: &Board, opening: &Position) -> Position {
        let mut cleared = opening.with_predators(Vec::new());
        let ground = opening.ground(board);
        if ground.find(Tile::Pebble).next().is_some() {
            ground.find(Tile::Pebble).chain(ground.find(Tile::Water)).for_each(|at| cleared.changes.clear(board, at));
        }
        cleared
    }

    /// Those of `predators`, unless there are more than `most`.
    pub fn new(ground: Ground, predators: &[Predator], most: usize) -> Option<Self> {
        let is_fixed = |&predator: &Predator| !predator.can_ever_move(ground);
        let fixed: Vec<_> = predators.iter().copied().filter(is_fixed).collect();
        let (mut territories, mut count) = (Vec::new(), 1);
        for &predator in predators.iter().filter(|predator| !is_fixed(predator)) {
            let mut squares = squares_ever_on(ground, predator, most / count)?;
            squares.retain(|&square| fixed.iter().all(|fixed| fixed.at != square));
            let graves = squares.iter().copied().filter(|&square| ground.tile(square) == Tile::Flytrap).collect();
            let territory = Territory { predator, squares, graves, stride: count };
            count = count.checked_mul(territory.slots()).filter(|&count| count <= most)?;
            territories.push(territory);
        }
        Some(Self { territories, fixed, count })
    }

    /// A placement that stands for a position. It does not matter which predator a flytrap ate, so any that could be is taken.
    pub fn of(&self, position: &Position) -> Option<usize> {
        let movers: SmallVec<[_; 4]> =
            position.predators.iter().copied().filter(|one| !self.fixed.contains(one)).collect();
        let is_a_grave = |square: &Square| self.territories.iter().any(|territory| territory.graves.contains(square));
        place(&self.territories, &movers, &position.changes.squares().filter(is_a_grave).collect::<Vec<_>>())
    }

    /// How many predators can move.
    pub(super) fn movers(&self) -> usize {
        self.territories.len()
    }

    /// How many there are in a band, which is one slot of the last to move. With a flyer or few predators there are no bands.
    pub fn band(&self) -> Option<usize> {
        /// With fewer, a band would leave lanes empty.
        const FEWEST: usize = 3;
        self.territories.last().filter(|last| self.movers() >= FEWEST && !last.predator.flies()).map(|last| last.stride)
    }

    /// How many slots they have in all.
    pub(super) fn slots(&self) -> usize {
        self.territories.iter().map(Territory::slots).sum()
    }

    /// The placements in which any living predator passes `test`.
    pub(super) fn mask(&self, test: impl Fn(Predator) -> bool) -> Mask {
        mask_over(&self.territories, test)
    }

    /// The placements of which a `cause` is true.
    pub(super) fn with(&self, cause: Cause) -> Mask {
        mask_of_slots(&self.territories, |territory, slot| territory.occupant(slot) == cause)
    }

    /// For each predator that can move, what it adds to a placement on each square of the board that it can be on.
    pub fn digits(&self, board: &Board) -> Vec<Vec<Option<u32>>> {
        let digits = |territory: &Territory| {
            board.squares().map(|square| Some((territory.slot(square)? * territory.stride) as u32)).collect()
        };
        self.territories.iter().map(digits).collect()
    }

    /// For each placement, whether every predator has a square or a grave of its own.
    pub(super) fn are_possible(&self, budget: &Budget) -> Option<Vec<bool>> {
        budget.spend(self.count * self.movers() * PRICE_OF_A_DIGIT / WIDTH)?;
        let mut are_possible = vec![true];
        for (digit, territory) in self.territories.iter().enumerate() {
            let lower = &self.territories[..digit];
            let with_it_in = |slot| {
                let is_taken = mask_of_slots(lower, |other, theirs| other.occupant(theirs) == territory.occupant(slot));
                are_possible.iter().zip(is_taken).map(|(&is_possible, is_taken)| is_possible && !is_taken)
            };
            are_possible = (0..territory.slots()).flat_map(with_it_in).collect();
        }
        Some(are_possible)
    }
}

/// What these digits add to a placement, if the `movers` can live in them, in order, with the rest in the `graves`.
fn place(territories: &[Territory], movers: &[Predator], graves: &[Square]) -> Option<usize> {
    let Some((territory, later)) = territories.split_first() else { return movers.is_empty().then_some(0) };
    let living = movers.split_first().filter(|(mover, _)| mover.kind == territory.predator.kind);
    let living = living
        .and_then(|(mover, others)| Some(territory.slot(mover.at)? * territory.stride + place(later, others, graves)?));
    let eaten = |&grave: &Square| {
        let others: Vec<_> = graves.iter().copied().filter(|&other| other != grave).collect();
        Some(territory.grave_slot(grave)? * territory.stride + place(later, movers, &others)?)
    };
    living.or_else(|| graves.iter().find_map(eaten))
}

/// For each placement of just these digits, lowest first, whether any living predator passes `test`.
pub(super) fn mask_over<'a>(digits: impl IntoIterator<Item = &'a Territory>, test: impl Fn(Predator) -> bool) -> Mask {
    mask_of_slots(digits, |territory, slot| {
        territory.squares.get(slot).is_some_and(|&at| test(Predator { at, ..territory.predator }))
    })
}

/// The same, for a `test` of any slot.
fn mask_of_slots<'a>(
    digits: impl IntoIterator<Item = &'a Territory>,
    test: impl Fn(&Territory, usize) -> bool,
) -> Mask {
    let mut mask = vec![false];
    for territory in digits {
        let lower = std::mem::take(&mut mask);
        for slot in 0..territory.slots() {
            if test(territory, slot) { mask.resize(mask.len() + lower.len(), true) } else { mask.extend(&lower) }
        }
    }
    mask.extend([false; WIDTH]);
    mask
}

impl Territory {
    /// The slot of a square, if it is in the territory.
    pub fn slot(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
    }

    /// The slot of the grave on a square, if there is one.
    pub fn grave_slot(&self, square: Square) -> Option<usize> {
        Some(self.squares.len() + self.graves.binary_search(&square).ok()?)
    }

    /// How many slots it has.
    pub fn slots(&self) -> usize {
        self.squares.len() + self.graves.len()
    }

    /// What it means for the predator to be in a slot.
    fn occupant(&self, slot: usize) -> Cause {
        match slot.checked_sub(self.squares.len()) {
            None => Cause::Predator(self.squares[slot]),
            Some(grave) => Cause::Grave(self.graves[grave]),
        }
    }
}

/// Floods outward from a predator, giving up once it has more than `most` squares.
fn squares_ever_on(ground: Ground, predator: Predator, most: usize) -> Option<Vec<Square>> {
    if predator.flies() {
        let squares: Vec<_> = ground.open_squares().collect();
        return (squares.len() <= most).then_some(squares);
    }
    let habits = predator.kind.habits();
    let mut found = BTreeSet::from([predator.at]);
    let mut unexplored = vec![predator.at];
    while let Some(from) = unexplored.pop() {
        if found.len() > most {
            return None;
        }
        for to in ground.board().neighbours(from) {
            if !found.contains(&to) && habits.may_ever_move(ground, from, to) {
                found.insert(to);
                unexplored.push(to);
            }
        }
    }
    Some(found.into_iter().collect())
}
