//! Gives the predators' half of every position a number.
//!
//! A **placement** is one number for where all the predators are. It has a digit for each: the **slot**, or
//! place in that predator's territory, of the square that it is on. The last to move has the highest digit.
//! A flytrap adds a second slot on its square, a **grave**, for the predator that it has eaten.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::lanes::WIDTH;
use crate::meadow::{
    board::{Board, Species, Square, Tile},
    rules::{Ground, Position, Predator},
};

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
    pub(super) fn of(&self, position: &Position) -> Option<usize> {
        let movers: SmallVec<[_; 4]> =
            position.predators.iter().copied().filter(|one| !self.fixed.contains(one)).collect();
        let is_a_grave = |square: &Square| self.territories.iter().any(|territory| territory.graves.contains(square));
        place(&self.territories, &movers, &position.changes.squares().filter(is_a_grave).collect::<Vec<_>>())
    }

    /// The kind of any predator that can move.
    pub(super) fn any_mover(&self) -> Option<Species> {
        self.territories.first().map(|territory| territory.predator.kind)
    }

    /// The placements in which any living predator passes `test`.
    pub(super) fn mask(&self, test: impl Fn(Predator) -> bool) -> Mask {
        mask_over(&self.territories, test)
    }

    /// The placements that pass `test`, once they are added to a position that has only the fixed predators.
    pub(super) fn mask_of_positions(&self, board: &Board, bare: &Position, test: impl Fn(&Position) -> bool) -> Mask {
        let mut placed = bare.clone();
        let passes = |placement: usize| {
            placed.clone_from(bare);
            for territory in &self.territories {
                match territory.occupant(placement) {
                    Occupant::Living(at) => placed.predators.push(Predator { at, ..territory.predator }),
                    Occupant::Eaten(grave) => placed.changes.clear(board, grave),
                }
            }
            test(&placed)
        };
        (0..self.count).map(passes).chain([false; WIDTH]).collect()
    }

    /// For each predator that can move, what it adds to a placement on each square of the board that it can be on.
    pub fn digits(&self, board: &Board) -> Vec<Vec<Option<u32>>> {
        let digits = |territory: &Territory| {
            board.squares().map(|square| Some((territory.slot(square)? * territory.stride) as u32)).collect()
        };
        self.territories.iter().map(digits).collect()
    }

    /// For each placement, whether every predator has a square or a grave of its own, and none lives on a hungry flytrap.
    pub(super) fn are_possible(&self) -> Vec<bool> {
        let mut occupants = Vec::new();
        let is_possible = |placement: usize| {
            occupants.clear();
            occupants.extend(self.territories.iter().map(|territory| territory.occupant(placement)));
            occupants.iter().zip(&self.territories).enumerate().all(|(place, (occupant, territory))| {
                let is_on_a_hungry_flytrap = matches!(*occupant, Occupant::Living(at)
                    if territory.graves.contains(&at) && !occupants.contains(&Occupant::Eaten(at)));
                !occupants[..place].contains(occupant) && !is_on_a_hungry_flytrap
            })
        };
        (0..self.count).map(is_possible).collect()
    }
}

/// What one digit of a placement says.
#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Living(Square),
    Eaten(Square),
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
    let mut mask = vec![false];
    for territory in digits {
        let living = territory.squares.iter().map(|&at| test(Predator { at, ..territory.predator }));
        let slots = living.chain(territory.graves.iter().map(|_| false));
        mask = slots.flat_map(|passes| mask.iter().map(move |&lower| lower || passes)).collect();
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

    fn occupant(&self, placement: usize) -> Occupant {
        let slot = placement / self.stride % self.slots();
        match slot.checked_sub(self.squares.len()) {
            None => Occupant::Living(self.squares[slot]),
            Some(grave) => Occupant::Eaten(self.graves[grave]),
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
