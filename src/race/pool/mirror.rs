//! Turns a board over, so that one line of the pool is up to four boards.

use super::entry::Entry;
use crate::meadow::board::{Board, Direction, Square, Tile};

impl Entry {
    /// The board as it is, and each mirror image of it that has the same chances.
    pub fn mirror_images(&self) -> Vec<Board> {
        let flips = [(false, false), (false, true), (true, false), (true, true)];
        flips.into_iter().filter_map(|(rows, cols)| flipped(&self.board, rows, cols)).collect()
    }
}

/// It is `None` if two predators of a kind would then move in the other order, which could change the chances.
fn flipped(board: &Board, flip_rows: bool, flip_cols: bool) -> Option<Board> {
    let image = |Square { row, col }| Square {
        row: if flip_rows { board.rows() as u8 - 1 - row } else { row },
        col: if flip_cols { board.cols() as u8 - 1 - col } else { col },
    };
    let turned = |tile| match tile {
        Tile::Wind(way @ (Direction::Up | Direction::Down)) if flip_rows => Tile::Wind(way.opposite()),
        Tile::Wind(way @ (Direction::Left | Direction::Right)) if flip_cols => Tile::Wind(way.opposite()),
        tile => tile,
    };
    let flipped = Board::new(board.cols(), board.squares().map(|square| turned(board.tile(image(square)))).collect())?;
    board.predators().into_iter().map(|(kind, at)| (kind, image(at))).eq(flipped.predators()).then_some(flipped)
}
