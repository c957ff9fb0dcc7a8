//! The ground as the systems see it, with an index, so that a crowd's turn searches neither crowd nor board.

use std::sync::Arc;

use bevy::ecs::prelude::*;

use super::{
    changes::{Change, Changes},
    ground::{Ground, GroundState},
    twists::Twists,
};
use crate::{
    meadow::{
        board::{Board, Species, Square},
        file::WorldFile,
    },
    playthrough::Dice,
};

/// The board being played, and all that play has changed on it.
#[derive(Resource)]
pub(super) struct CurrentGround {
    pub board: WorldFile,
    /// Those not yet taken, in reading order.
    pub crumbs: Arc<Vec<Square>>,
    /// Whoever changes a square must [`refresh`](Self::refresh) it.
    pub changes: Changes,
    /// As the plates were when they were last weighed.
    pub is_any_plate_pressed: bool,
    pub twists: Twists,
    fly: Square,
    predators: Vec<Option<Species>>,
    /// What [`Ground::is_vacant`] said of each square when it was last refreshed.
    vacant: Vec<bool>,
    /// How many squares of each row are vacant.
    vacant_in_row: Vec<usize>,
}

impl CurrentGround {
    /// A board with no crumbs and no predators.
    pub fn new(board: WorldFile) -> Self {
        let mut ground = Self {
            crumbs: Arc::default(),
            changes: Changes::default(),
            is_any_plate_pressed: false,
            fly: board.start(),
            twists: Twists::NONE,
            predators: vec![None; board.tiles().len()],
            vacant: vec![false; board.tiles().len()],
            vacant_in_row: vec![0; board.rows()],
            board,
        };
        ground.refresh_all();
        ground
    }

    pub fn view(&self) -> Ground<'_> {
        Ground::new(&self.board, self, self.fly).twisted(&self.twists)
    }

    /// Mosca's square.
    pub fn fly(&self) -> Square {
        self.fly
    }

    /// Notes that Mosca has gone to a square.
    pub fn place_fly(&mut self, square: Square) {
        let left = std::mem::replace(&mut self.fly, square);
        self.refresh(left);
        self.refresh(square);
    }

    /// Notes that a predator has come to a square, or gone from it.
    pub fn mark(&mut self, square: Square, predator: Option<Species>) {
        self.predators[self.board.index(square)] = predator;
        self.refresh(square);
    }

    /// Brings the index up to date for a square that may have changed.
    pub fn refresh(&mut self, square: Square) {
        let index = self.board.index(square);
        let vacant = self.view().is_vacant(square, |_| self.predators[index].is_some());
        let in_row = &mut self.vacant_in_row[usize::from(square.row)];
        *in_row = *in_row + usize::from(vacant) - usize::from(self.vacant[index]);
        self.vacant[index] = vacant;
    }

    pub fn refresh_all(&mut self) {
        self.board.squares().for_each(|square| self.refresh(square));
    }

    /// Any vacant square. The roll numbers them in reading order, and whole rows are skipped at once.
    pub fn pick_vacant(&self, dice: &mut Dice) -> Option<Square> {
        let mut skip = dice.pick(0..self.vacant_in_row.iter().sum())?;
        let mut row = 0;
        while skip >= self.vacant_in_row[row] {
            skip -= self.vacant_in_row[row];
            row += 1;
        }
        let index = (row * self.board.cols()..).filter(|&index| self.vacant[index]).nth(skip)?;
        Some(self.board.square(index))
    }
}

impl GroundState for CurrentGround {
    fn crumbs(&self) -> &[Square] {
        &self.crumbs
    }

    fn change_at(&self, square: Square) -> Option<Change> {
        self.changes.at(square)
    }

    fn predator_on(&self, square: Square) -> Option<Species> {
        self.predators[self.board.index(square)]
    }

    fn is_any_plate_pressed(&self, _: &Board) -> bool {
        self.is_any_plate_pressed
    }
}
