//! Gives every position a place in a table.
//!
//! A **placement** is one number for where all the predators are. It has a digit for each: the **slot**, or
//! place in that predator's territory, of the square that it is on.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use crate::meadow::{
    board::{Board, Direction, Square},
    rules::{Ground, Position, Predator},
    solve::{MOST_POSITIONS, routes::Routes},
};

/// See the module's docs. A table has a row for each of Mosca's states, and a column for each placement.
pub(super) struct TableLayout {
    pub routes: Routes,
    /// Of the predators that can move, in moving order.
    pub territories: Vec<Territory>,
    /// How many placements there are.
    pub placements: usize,
    /// Predators that can never move, and so need no digit.
    pub fixed: Vec<Predator>,
}

/// One digit of a placement: the squares that one predator can ever be on.
pub(super) struct Territory {
    /// The predator's place in the moving order.
    rank: usize,
    pub predator: Predator,
    /// In reading order. A square's place here is its slot.
    pub squares: Vec<Square>,
    /// What one slot more adds to a placement.
    pub stride: u32,
    /// From each slot, what a step each way adds to a placement.
    pub steps: Vec<[i32; 4]>,
    /// From each slot, the square that a step each way leads to, or its own.
    pub targets: Vec<[Square; 4]>,
}

impl TableLayout {
    /// The layout of a board, unless it has too many positions or the work is cancelled.
    pub fn new(board: &Board, opening: &Position, cancel: &AtomicBool) -> Option<Self> {
        let ground = opening.ground(board);
        let open = ground.open_squares().count();
        let (mut territories, mut fixed, mut placements) = (Vec::new(), Vec::new(), 1);
        for (rank, &predator) in opening.predators.iter().enumerate() {
            let squares = squares_ever_on(ground, predator, MOST_POSITIONS / open / placements)?;
            let stride = placements as u32;
            placements *= squares.len();
            match squares.len() {
                1 => fixed.push(predator),
                _ => territories.push(Territory::new(board, rank, predator, squares, stride)),
            }
        }
        let routes = Routes::starting_at(board, opening, MOST_POSITIONS / placements, cancel)?;
        Some(Self { routes, territories, placements, fixed })
    }

    /// The placement of a position on this board.
    pub fn placement(&self, position: &Position) -> Option<u32> {
        let digit = |territory: &Territory| {
            let slot = territory.squares.binary_search(&position.predators.get(territory.rank)?.at).ok()?;
            Some(slot as u32 * territory.stride)
        };
        self.territories.iter().map(digit).sum()
    }

    /// A round has a stage for each predator that can move, and one more for when they all have.
    #[inline]
    pub fn stages(&self) -> usize {
        self.territories.len() + 1
    }

    /// The squares that the flyer of a stage may land on, or is on, with each one's placement.
    pub fn perches(&self, stage: usize, placement: u32) -> impl Iterator<Item = (Square, u32)> {
        let territory = &self.territories[stage];
        let others = self.territories.iter().filter(|other| other.rank != territory.rank);
        let others = others.map(|other| other.squares[other.slot(placement)]);
        let taken: Vec<_> = others.chain(self.fixed.iter().map(|fixed| fixed.at)).collect();
        let placements = (territory.in_first_slot(placement)..).step_by(territory.stride as usize);
        territory.squares.iter().copied().zip(placements).filter(move |(square, _)| !taken.contains(square))
    }
}

impl Territory {
    fn new(board: &Board, rank: usize, predator: Predator, squares: Vec<Square>, stride: u32) -> Self {
        let slot = |square| squares.binary_search(&square).ok();
        let target = |from, way| board.beside(from, way).filter(|&to| slot(to).is_some()).unwrap_or(from);
        let targets: Vec<_> = squares.iter().map(|&from| Direction::ALL.map(|way| target(from, way))).collect();
        let step = |from: usize, to| (slot(to).unwrap_or(from) as i32 - from as i32) * stride as i32;
        let steps = targets.iter().enumerate().map(|(from, targets)| targets.map(|to| step(from, to))).collect();
        Self { rank, predator, squares, stride, steps, targets }
    }

    /// This predator's digit of a placement.
    pub fn slot(&self, placement: u32) -> usize {
        (placement / self.stride % self.squares.len() as u32) as usize
    }

    /// A placement with that digit set to 0, which names where all the other predators are.
    pub fn in_first_slot(&self, placement: u32) -> u32 {
        placement - self.slot(placement) as u32 * self.stride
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
