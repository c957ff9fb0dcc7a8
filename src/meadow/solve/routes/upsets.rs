//! The ways in which a real game can leave Mosca somewhere that no unhindered step would.

use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Fate, Move, Position, account::Account},
};

/// What can upset the routes of one board.
pub(super) struct Upsets<'a> {
    board: &'a Board,
    /// Those whose springing makes a new layout.
    flytraps: Vec<Square>,
    /// How many predators can have been eaten, at most.
    most_eaten: usize,
}

impl<'a> Upsets<'a> {
    pub fn new(board: &'a Board, opening: &Position, do_flytraps_count: bool) -> Self {
        let flytraps = board.find(Tile::Flytrap).filter(|_| do_flytraps_count).collect();
        let movers = opening.predators.iter().filter(|predator| !predator.is_still()).count();
        Self { board, flytraps, most_eaten: opening.changes.predators_eaten(board) + movers }
    }

    /// Each such landing from a position with no predators, and how many rounds follow it.
    pub fn after(&self, position: &Position) -> Vec<(Position, u32)> {
        let mut upsets = Vec::new();
        let gates: &[bool] = if self.board.features().gates { &[true, false] } else { &[true] };
        for &are_open in gates {
            let ground = position.ground(self.board).with_gates(are_open);
            let steps = Direction::ALL.into_iter().filter(|_| !are_open).map(Move::Step);
            for chosen in steps.chain(position.kit.uses(ground, position.fly)) {
                let mut after = position.clone();
                let rounds = Account::fly(self.board, &mut after, chosen, are_open).rounds();
                upsets.extend((after.fate != Fate::Home).then_some((after, rounds)));
            }
        }
        if !self.flytraps.is_empty() && position.changes.predators_eaten(self.board) < self.most_eaten {
            for &flytrap in self.flytraps.iter().filter(|&&at| position.ground(self.board).tile(at) == Tile::Flytrap) {
                let mut sprung = position.clone();
                sprung.changes.clear(self.board, flytrap);
                upsets.push((sprung, 1));
            }
        }
        upsets
    }
}
