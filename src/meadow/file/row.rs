//! One line, seen as a row of a grid.

use std::iter::repeat_n;

use crate::{
    document::{Line, is_separator, narrow},
    meadow::board::Tile,
};

/// Each symbol in `text`, with its offset. A word processor makes one character of three dots.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = (usize, char)> {
    let plain = text.char_indices().map(|(at, c)| (at, narrow(c))).filter(|&(_, c)| !is_separator(c));
    plain.flat_map(|(at, c)| if c == '…' { repeat_n((at, '.'), 3) } else { repeat_n((at, c), 1) })
}

/// How many symbols the line has.
pub(super) fn width(line: &Line) -> usize {
    symbols(line.text).count()
}

/// Whether at least two thirds of the line's symbols are squares.
pub(super) fn looks_like_a_row(line: &Line) -> bool {
    symbols(line.text).filter(|&(_, c)| is_square(c)).count() * 3 >= width(line) * 2
}

/// Whether `text` has letters or digits side by side that are not all squares.
pub(super) fn has_a_word(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    words.any(|word| word.chars().nth(1).is_some() && !word.chars().map(narrow).all(is_square))
}

/// Where words begin, if they stand apart after exactly `cols` squares.
pub(super) fn remark_at(line: &Line, cols: usize) -> Option<usize> {
    let (at, _) = symbols(line.text).nth(cols)?;
    let (squares, rest) = line.text.split_at(at);
    let first_word = rest.split(is_separator).next()?;
    let is_remark = rest.starts_with("//") || has_a_word(first_word) || first_word == "#" && has_a_word(rest);
    (is_remark && squares.ends_with(is_separator) && symbols(squares).all(|(_, c)| is_square(c))).then_some(at)
}

/// One of a spreadsheet's cells.
pub(super) struct Cell {
    /// Counted from 0.
    pub column: usize,
    /// Its offset in the line.
    pub at: usize,
    pub is_filled: bool,
}

/// The line as a spreadsheet's cells. With no delimiter, it is one cell.
pub(super) fn cells(line: &Line) -> Vec<Cell> {
    let delimiter = [',', ';'].into_iter().find(|&c| line.text.contains(c)).unwrap_or('\t');
    let mut next = 0;
    let cell = |(column, text): (usize, &str)| {
        let at = next;
        next += text.len() + 1;
        Cell { column, at, is_filled: !text.chars().all(is_separator) }
    };
    line.text.split(delimiter).enumerate().map(cell).collect()
}

fn is_square(symbol: char) -> bool {
    Tile::from_symbol(symbol).is_some()
}
