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

/// Which symbols count as squares.
///
/// Ordinary words and underlines are full of `t`, `c`, `o`, `_` and `=`, so those are taken for squares only where a
/// row is due.
#[derive(Clone, Copy)]
pub(super) enum Alphabet {
    /// All but those five.
    Plain,
    Whole,
}

impl Alphabet {
    pub fn tile(self, symbol: char) -> Option<Tile> {
        Tile::from_symbol(symbol).filter(|tile| matches!(self, Self::Whole) || tile.is_plain())
    }

    /// Whether at least two thirds of the line's symbols are squares.
    pub fn makes_a_row(self, line: &Line) -> bool {
        symbols(line.text).filter(|&(_, c)| self.has(c)).count() * 3 >= width(line) * 2
    }

    /// Whether `text` has letters or digits side by side that are not all squares.
    pub fn finds_a_word(self, text: &str) -> bool {
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        words.any(|word| word.chars().nth(1).is_some() && !word.chars().all(|c| self.has(narrow(c))))
    }

    /// Where words begin, if they stand apart after exactly `cols` squares.
    pub fn remark_at(self, line: &Line, cols: usize) -> Option<usize> {
        let (at, _) = symbols(line.text).nth(cols)?;
        let (squares, rest) = line.text.split_at(at);
        let (first_word, has_a_word) = (rest.split(is_separator).next()?, |text| Self::Plain.finds_a_word(text));
        let is_remark = rest.starts_with("//") || has_a_word(first_word) || first_word == "#" && has_a_word(rest);
        (is_remark && squares.ends_with(is_separator) && symbols(squares).all(|(_, c)| self.has(c))).then_some(at)
    }

    fn has(self, symbol: char) -> bool {
        self.tile(symbol).is_some()
    }
}

/// Whether a line looks like a row, with no size line to say that one is due.
pub(super) fn looks_like_a_row(line: &Line) -> bool {
    let is_no_letter = |(_, c): (_, char)| !c.is_alphabetic() && Alphabet::Whole.has(c);
    let could_be_words = || is_an_underline(line) || !symbols(line.text).any(is_no_letter);
    Alphabet::Plain.makes_a_row(line) || Alphabet::Whole.makes_a_row(line) && !could_be_words()
}

/// Whether the line is all `=`, or all `_`.
pub(super) fn is_an_underline(line: &Line) -> bool {
    ['=', '_'].into_iter().any(|stroke| symbols(line.text).all(|(_, c)| c == stroke))
}

/// People put a line of dashes between boards, and a spreadsheet begins each file with `sep=`.
pub(super) fn is_a_divider(line: &Line) -> bool {
    let is_a_rule = width(line) >= 3 && symbols(line.text).all(|(_, c)| "-=_—".contains(c));
    is_a_rule || line.is_for_excel()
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
