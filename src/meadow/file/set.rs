//! A set: several boards in one file, one after another, as `cat` joins them.

use std::{collections::VecDeque, fmt};

use bevy::reflect::TypePath;

use super::{
    BYTE_ORDER_MARK, WorldFile,
    row::{Alphabet, is_a_divider, symbols, width},
    size::Size,
};
use crate::{
    document::{Document, Format, Line, Problem, Problems, filled_lines, is_separator},
    meadow::board::Board,
    prose,
};

/// The most boards in a set.
pub const MOST_BOARDS: usize = 200;

/// A good set.
pub type SetFile = Document<BoardSet>;

/// Boards, in the order that they are played.
#[derive(Clone, Debug, PartialEq, TypePath)]
pub struct BoardSet(pub Vec<WorldFile>);

impl Format for BoardSet {
    const EXTENSION: &'static str = "set.txt";

    fn parse(text: &str) -> Result<Self, Problems> {
        let parts = split(text);
        if let Some(&extra) = parts.get(MOST_BOARDS).and_then(|lines| lines.first()) {
            return Err(Problem::at(extra, extra.start(), say!(world_too_many_boards, limit = MOST_BOARDS)).into());
        }
        let (mut boards, mut problems) = (Vec::new(), Problems::default());
        for lines in parts {
            match Board::read(&lines).and_then(|board| WorldFile::parse(&board.to_string())) {
                Ok(board) => boards.push(board),
                Err(found) => problems.absorb(found),
            }
        }
        problems.or(Some(Self(boards)))
    }
}

impl fmt::Display for BoardSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&prose::join("\n", self.0.iter().map(|board| (**board).to_string())))
    }
}

/// Whether `text` was meant as a set.
pub fn has_several_boards(text: &str) -> bool {
    split(text).len() > 1
}

/// The lines of each board. The words between two grids head the second, and those after the last stay with it.
fn split(text: &str) -> Vec<Vec<Line<'_>>> {
    let mut rest = VecDeque::from(filled_lines(text));
    let mut parts: Vec<Vec<Line>> = Vec::new();
    while let Some((at, size)) = next_size(&rest).filter(|_| parts.len() <= MOST_BOARDS) {
        let mut lines: Vec<_> = rest.drain(..=at).filter(|line| !is_a_divider(line)).collect();
        lines.extend(take_grid(&mut rest, size));
        parts.push(lines);
    }
    match parts.last_mut() {
        Some(last) => last.extend(rest),
        None => parts.push(rest.into()),
    }
    parts
}

/// The first size line that has a row below it. One that has not is a title, such as "5 x 5".
fn next_size(lines: &VecDeque<Line>) -> Option<(usize, Size)> {
    let size_above_a_row = |(at, (line, next)): (usize, (&Line, &Line))| {
        Some((at, Size::read(line.text).filter(|_| Size::read(next.text).is_none())?))
    };
    lines.iter().zip(lines.iter().skip(1)).enumerate().find_map(size_above_a_row)
}

/// Takes the rows of a board from the front of `rest`, with any that are one too many, so that those are reported.
fn take_grid<'a>(rest: &mut VecDeque<Line<'a>>, size: Size) -> Vec<Line<'a>> {
    let mut rows: Vec<Line> = Vec::new();
    while rows.len() < size.rows
        && let Some(row) = rest.pop_front_if(|line| Size::read(line.text).is_none())
    {
        rows.push(row);
    }
    if let Some(last) = rows.last_mut()
        && let Some(at) = seam(last, size.cols).filter(|_| !rest.is_empty())
    {
        let (row, next_file) = last.text.split_at(at);
        rest.push_front(Line { text: next_file, ..*last });
        last.text = row;
        return rows;
    }
    let is_another_row = |line: &mut Line| {
        width(line) == size.cols && line.text.contains('.') && symbols(line.text).all(|(_, c)| is_a_square(c))
    };
    rows.extend(std::iter::from_fn(|| rest.pop_front_if(is_another_row)));
    rows
}

/// Where the next file begins, if `cat` has run it on from a last row that had no line end.
fn seam(row: &Line, cols: usize) -> Option<usize> {
    let (at, _) = symbols(row.text).nth(cols)?;
    let (squares, next) = row.text.split_at(at);
    let is_apart = squares.ends_with(is_separator);
    let is_a_title = !is_apart && !next.starts_with("//") && Alphabet::Whole.finds_a_word(next);
    let is_a_seam = squares.ends_with(BYTE_ORDER_MARK) || Size::read(next).is_some() || is_a_title;
    (is_a_seam && symbols(squares).all(|(_, c)| is_a_square(c))).then_some(at)
}

fn is_a_square(symbol: char) -> bool {
    Alphabet::Whole.tile(symbol).is_some()
}
