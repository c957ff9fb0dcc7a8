//! Reads and writes world files, and sets of them.

mod grid;
mod row;
mod set;
mod size;

use std::fmt;

use super::board::Board;
use crate::document::{Document, ESCAPE, FENCE, Format, Line, Problem, Problems, filled_lines, lines, printable};
use grid::{check_shape, find_rows, read_tiles};
use row::{Alphabet, is_a_divider, looks_like_a_row, symbols};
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
            return Err(Problem::at(second, second.start(), say!(world_second_board)).into());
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

/// Files that have been joined keep these at their starts.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The line that reads back as this title or tip. One that could pass for anything else goes behind a backslash.
pub fn heading_line(words: &str) -> String {
    if is_mistakable(words) { format!("{ESCAPE}{words}") } else { words.to_owned() }
}

/// The words on a line above `size_line`.
fn heading_text(line: &Line, size_line: Line) -> String {
    // A spreadsheet pads and quotes the title's row as it does the size's, which shows how to undo that.
    let delimiter = size_line.text.chars().find(|c| matches!(c, ',' | ';' | '\t'));
    let text = line.text.trim_start_matches(BYTE_ORDER_MARK).trim().trim_end_matches(|c| Some(c) == delimiter);
    let quoted = delimiter.and_then(|_| text.strip_prefix('"')?.strip_suffix('"'));
    let text = printable(quoted.map_or_else(|| text.to_owned(), |inner| inner.replace("\"\"", "\"")).trim());
    let escaped = text.strip_prefix(ESCAPE).filter(|words| !words.is_empty() && is_mistakable(words));
    escaped.unwrap_or(&text).trim().to_owned()
}

/// Whether `words` would not be read as they are. A backslash before other words is just a backslash, as in `\o/`.
fn is_mistakable(words: &str) -> bool {
    let text = words.trim_start_matches(ESCAPE);
    let line = Line { number: 1, text };
    let is_all = |alphabet: Alphabet| symbols(text).all(|(_, c)| alphabet.tile(c).is_some());
    // A blank line has no symbol that is not a square.
    let is_a_row = is_all(Alphabet::Plain) || is_all(Alphabet::Whole) && text.contains('.');
    let is_a_wrapping = text.contains(FENCE) || text.starts_with(BYTE_ORDER_MARK) || text.starts_with("{\\rtf");
    is_a_row || is_a_wrapping || is_a_divider(&line) || Size::read(text).is_some()
}
