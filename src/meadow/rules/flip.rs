//! Mirror images of a board, and of all that is on it.

use std::sync::Arc;

use bevy::ecs::resource::Resource;

use super::{
    flight::Move,
    gear::Gear,
    position::{Position, Predator},
};
use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    file::WorldFile,
};

/// A way to mirror. Doing it twice changes nothing. As a resource, it is how the board on show is drawn and steered.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Flip {
    /// Top and bottom change places.
    pub rows: bool,
    /// Left and right do.
    pub cols: bool,
}

impl Flip {
    /// Every way, beginning with the one that changes nothing.
    pub fn all() -> [Self; 4] {
        [(false, false), (false, true), (true, false), (true, true)].map(|(rows, cols)| Self { rows, cols })
    }

    /// The image of a square of `board`.
    pub fn square(self, board: &Board, Square { row, col }: Square) -> Square {
        Square {
            row: if self.rows { board.rows() as u8 - 1 - row } else { row },
            col: if self.cols { board.cols() as u8 - 1 - col } else { col },
        }
    }

    fn way(self, way: Direction) -> Direction {
        let is_flipped = if matches!(way, Direction::Up | Direction::Down) { self.rows } else { self.cols };
        if is_flipped { way.opposite() } else { way }
    }

    /// The image of a move. The clover turns clockwise, which a single mirror reverses.
    pub fn chosen(self, chosen: Move) -> Move {
        match chosen {
            Move::Step(way) => Move::Step(self.way(way)),
            Move::Use(Gear::Clover, way) if self.rows != self.cols => {
                Move::Use(Gear::Clover, self.way(way.clockwise()))
            }
            Move::Use(gear, way) => Move::Use(gear, self.way(way)),
        }
    }

    /// The image of a board.
    pub fn board(self, board: &Board) -> WorldFile {
        let image = |square| match board.tile(self.square(board, square)) {
            Tile::Wind(way) => Tile::Wind(self.way(way)),
            tile => tile,
        };
        let flipped =
            board.with(|tiles| tiles.iter_mut().zip(board.squares()).for_each(|(tile, at)| *tile = image(at)));
        flipped.and_then(|flipped| WorldFile::parse(&flipped.to_string()).ok()).expect("it has the same squares")
    }

    /// The image of a position on `board`. Its predators keep their order.
    pub fn position(self, board: &Board, position: &Position) -> Position {
        let image = |square| self.square(board, square);
        let predators = position.predators.iter().map(|&predator| Predator { at: image(predator.at), ..predator });
        let mut flipped = position.with_predators(predators.collect());
        let mut crumbs: Vec<_> = position.crumbs.iter().copied().map(image).collect();
        crumbs.sort();
        (flipped.fly, flipped.crumbs, flipped.changes) =
            (image(position.fly), Arc::new(crumbs), position.changes.moved(image));
        flipped.twists.spells.decoy = position.twists.spells.decoy.map(|(at, turns)| (image(at), turns));
        flipped
    }
}
