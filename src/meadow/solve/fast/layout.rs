//! Gives every position a place in a table.
//!
//! A **placement** is one number for where all the predators are. It has a digit for each: the **slot**, or
//! place in that predator's territory, of the square that it is on. The last to move has the highest digit.

use std::{collections::BTreeSet, sync::Arc};

use crate::meadow::{
    board::{Board, Square},
    rules::{Ground, Predator},
    solve::routes::{FlyState, HOME, Routes},
};

/// A table has a **sheet** for each of Mosca's states and one for home, and a sheet has a cell for each placement.
pub(in crate::meadow::solve) struct TableLayout {
    pub routes: Arc<Routes>,
    pub predators: Placements,
}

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
    /// The predator's place in the moving order.
    rank: usize,
    pub predator: Predator,
    /// In reading order. A square's place here is its slot.
    pub squares: Vec<Square>,
    /// What one slot more adds to a placement.
    stride: usize,
}

impl TableLayout {
    /// The first cell of the sheet that each of a state's four moves leads to.
    #[inline]
    pub fn sheets_after(&self, state: &FlyState) -> [usize; 4] {
        let sheet = |next: u32| if next == HOME { self.routes.states.len() } else { next as usize };
        [0, 1, 2, 3].map(|way| sheet(state.next[way]) * self.predators.count)
    }
}

impl Placements {
    /// Those of `predators`, unless there are more than `most`.
    pub fn new(ground: Ground, predators: &[Predator], most: usize) -> Option<Self> {
        let is_fixed = |&predator: &Predator| !predator.can_ever_move(ground);
        let fixed: Vec<_> = predators.iter().copied().filter(is_fixed).collect();
        let (mut territories, mut count) = (Vec::new(), 1);
        for (rank, &predator) in predators.iter().enumerate().filter(|(_, predator)| !is_fixed(predator)) {
            let mut squares = squares_ever_on(ground, predator, most / count)?;
            squares.retain(|&square| fixed.iter().all(|fixed| fixed.at != square));
            let stride = count;
            count *= squares.len();
            territories.push(Territory { rank, predator, squares, stride });
        }
        Some(Self { territories, fixed, count })
    }

    /// The placement of the same predators, wherever they are now.
    pub fn of(&self, predators: &[Predator]) -> Option<usize> {
        let digit = |territory: &Territory| Some(territory.slot(predators.get(territory.rank)?.at)? * territory.stride);
        self.territories.iter().map(digit).sum()
    }

    /// For each predator that can move, what it adds to a placement on each square of the board that it can be on.
    pub fn digits(&self, board: &Board) -> Vec<Vec<Option<u32>>> {
        let digits = |territory: &Territory| {
            board.squares().map(|square| Some((territory.slot(square)? * territory.stride) as u32)).collect()
        };
        self.territories.iter().map(digits).collect()
    }

    /// For each placement, whether it gives every predator a square of its own.
    pub(super) fn are_possible(&self) -> Vec<bool> {
        let mut taken = Vec::new();
        let is_possible = |placement: usize| {
            taken.clear();
            self.territories.iter().all(|Territory { squares, stride, .. }| {
                let square = squares[placement / stride % squares.len()];
                let is_vacant = !taken.contains(&square);
                taken.push(square);
                is_vacant
            })
        };
        (0..self.count).map(is_possible).collect()
    }
}

impl Territory {
    /// The slot of a square, if it is in the territory.
    pub fn slot(&self, square: Square) -> Option<usize> {
        self.squares.binary_search(&square).ok()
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
