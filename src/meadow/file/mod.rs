//! Reads and writes world files, and sets of them.

mod grid;
mod heading;
mod row;
mod set;
mod size;

use std::fmt;

use super::board::Board;
use crate::document::{Document, Format, Line, Problem, Problems, filled_lines, lines};
use grid::{check_shape, find_rows, read_tiles};
pub use heading::heading_line;
use heading::heading_text;
use row::looks_like_a_row;
pub use set::{BoardSet, MOST_BOARDS, SetFile, has_several_boards};
use size::{Size, find_size, missing_size, second_board};

/// A good world file, and the asset that holds one.
pub type WorldFile = Document<Board>;

impl Format for Board {
    const EXTENSION: &'static str = "txt";

    fn parse(text: &str) -> Result<Self, Problems> {
        Self::read(&filled_lines(text))
    }
}

impl Board {
    /// Reads the filled lines of one board.
    fn read(lines: &[Line]) -> Result<Self, Problems> {
        let Some((at, size)) = find_size(lines) else {
            return Err(missing_size(lines));
        };
        if let Some(second) = second_board(lines, at) {
            let cause = "a second board begins here: in a set, each board needs its own size line and a whole grid";
            return Err(Problem::at(second, second.start(), cause).into());
        }
        let (heading, size_line) = (&lines[..at], lines[at]);
        let mut problems = Problems::default();
        let rows = find_rows(&lines[at + 1..], size, &mut problems);
        check_shape(size_line, size, &rows, &mut problems);
        let tiles = read_tiles(size_line, &rows, &mut problems);
        let mut board = problems.or(Board::new(size.cols, tiles))?;

        let mut heading = heading.iter().map(|line| heading_text(line, size_line));
        board.title = heading.next();
        board.tip = heading.reduce(|tip, line| tip + " " + &line);
        Ok(board)
    }
}

impl fmt::Display for Board {
    /// Writes the world file. A tip needs a title above it, so it is left out without one.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for line in [&self.title, &self.tip].into_iter().map_while(Option::as_ref) {
            writeln!(f, "{}", heading_line(line))?;
        }
        writeln!(f, "{} {}", self.rows(), self.cols())?;
        self.grid().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// Whether `text` has the size line that marks a world.
pub fn has_size_line(text: &str) -> bool {
    lines(text).any(|line| Size::read(line.text).is_some())
}

/// The share of the lines of `text` that look like rows of a grid.
pub fn resemblance(text: &str) -> f32 {
    let lines = filled_lines(text);
    lines.iter().filter(|line| looks_like_a_row(line)).count() as f32 / lines.len().max(1) as f32
}
