//! The size line, which marks where a board begins.

use super::row::{Alphabet, looks_like_a_row, symbols, width};
use crate::{
    document::{Line, Problem, Problems, is_separator, narrow},
    meadow::board::{MAX_SIDE, Tile},
};

/// What a size line says.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    /// The size, if `text` is two whole numbers and nothing else.
    pub fn read(text: &str) -> Option<Self> {
        let text: String = text.chars().map(narrow).collect();
        let mut words = text.split(|c| is_separator(c) || matches!(c, 'x' | 'X' | '×')).filter(|word| !word.is_empty());
        let mut number = || {
            let digits = words.next().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()))?;
            Some(digits.parse().unwrap_or(usize::MAX))
        };
        let size = Self { rows: number()?, cols: number()? };
        words.next().is_none().then_some(size)
    }
}

/// A title such as "5 x 5" reads as a size too, so the size line is the last that has rows below it.
pub(super) fn find_size(lines: &[Line]) -> Option<(usize, Size)> {
    let mut sizes = lines.iter().enumerate().filter_map(|(at, line)| Some((at, Size::read(line.text)?)));
    sizes
        .clone()
        .rfind(|(at, _)| lines.get(at + 1).is_some_and(|next| Alphabet::Whole.makes_a_row(next)))
        .or_else(|| sizes.next())
}

/// What is wrong with lines among which there is no size line.
pub(super) fn missing_size(lines: &[Line]) -> Problems {
    let grid = &lines[lines.iter().rposition(|line| !looks_like_a_row(line)).map_or(0, |at| at + 1)..];
    match (grid.first(), lines.first()) {
        (Some(&row), _) => Problem::at(row, 0, say!(world_size_missing, rows = grid.len(), columns = width(&row))),
        (None, Some(&line)) => Problem::at(line, 0, say!(world_needs_size)),
        (None, None) => Problem::whole(say!(world_empty)),
    }
    .into()
}

/// The size line of a second board, if `lines` hold more than the one whose size line is `at`.
pub(super) fn second_board<'a>(lines: &[Line<'a>], at: usize) -> Option<Line<'a>> {
    let (above, below) = (&lines[..at], &lines[at + 1..]);
    let begins_a_board = |(index, line): &(usize, &Line)| {
        Size::read(line.text).is_some_and(|size| match &above[index + 1..] {
            rest if starts_with_a_grid(rest, size) => true,
            [first, ..] if size.rows == 1 => is_plainly_a_row(first) && width(first) == size.cols,
            [first, second, ..] => is_plainly_a_row(first) && is_plainly_a_row(second),
            _ => false,
        })
    };
    let next_size = |lines: &[Line<'a>]| lines.iter().copied().find(|line| Size::read(line.text).is_some());
    match above.iter().enumerate().find(begins_a_board) {
        Some((first, _)) => next_size(&lines[first + 1..]),
        None if !below.is_empty() && holds_a_grid(above) => Some(lines[at]),
        None => next_size(below),
    }
}

/// Whether `lines` begin with a whole grid of this size.
fn starts_with_a_grid(lines: &[Line], size: Size) -> bool {
    size.rows <= MAX_SIDE
        && lines.get(..size.rows).is_some_and(|rows| is_a_whole_grid(rows, size.cols, Alphabet::Whole))
}

/// Whether some of `lines` make a whole grid that no words could be taken for.
fn holds_a_grid(lines: &[Line]) -> bool {
    let is_alike =
        |one: &Line, next: &Line| width(one) == width(next) && is_plainly_a_row(one) && is_plainly_a_row(next);
    lines.chunk_by(is_alike).any(|rows| rows.len() > 1 && is_a_whole_grid(rows, width(&rows[0]), Alphabet::Plain))
}

/// Whether `rows` are all `cols` squares wide, with one start and one home.
fn is_a_whole_grid(rows: &[Line], cols: usize, alphabet: Alphabet) -> bool {
    if rows.iter().any(|row| width(row) != cols) {
        return false;
    }
    let tiles: Option<Vec<_>> = rows.iter().flat_map(|row| symbols(row.text)).map(|(_, c)| alphabet.tile(c)).collect();
    let has_one = |tile| tiles.iter().flatten().filter(|&&other| other == tile).count() == 1;
    has_one(Tile::Start) && has_one(Tile::Home)
}

fn is_plainly_a_row(line: &Line) -> bool {
    Alphabet::Plain.makes_a_row(line)
}
