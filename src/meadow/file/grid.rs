//! The lines below the size line: which are rows, whether they fit, and what they hold.

use std::collections::HashSet;

use super::{
    row::{Alphabet, Cell, cells, is_an_underline, symbols, width},
    size::Size,
};
use crate::{
    document::{Line, Problem, Problems},
    meadow::board::{MAX_PREDATORS, MAX_SIDE, Tile},
};

/// The rows among `lines`, without their remarks. Words below a whole grid are no part of it.
pub(super) fn find_rows<'a>(lines: &[Line<'a>], size: Size, problems: &mut Problems) -> Vec<Line<'a>> {
    let (mut rows, mut is_among_words) = (Vec::new(), false);
    for &line in lines {
        let (is_past_the_grid, fits) = (rows.len() >= size.rows, width(&line) == size.cols);
        let alphabet = if is_past_the_grid { Alphabet::Plain } else { Alphabet::Whole };
        let could_be_words = || is_among_words || is_an_underline(&line) || line.text.contains(char::is_alphanumeric);
        if let Some(at) = alphabet.remark_at(&line, size.cols) {
            let row = Line { text: &line.text[..at], ..line };
            // Otherwise the start of a remark, such as `#`, could make up a short row.
            if !line.text[at..].starts_with("//") && cells(&row).len() <= size.cols {
                problems.add(|| Problem::at(line, at, say!(world_words_after_row)));
            }
            rows.push(row);
        } else if alphabet.makes_a_row(&line) {
            rows.push(line);
        } else if is_past_the_grid && !fits && could_be_words() {
            is_among_words = true;
        } else if Alphabet::Whole.finds_a_word(line.text) && (is_past_the_grid || !fits) {
            let cause = || say!(world_not_a_row, symbols = legend());
            problems.add(|| Problem::at(line, line.start(), cause()));
        } else {
            rows.push(line);
        }
    }
    rows
}

/// Notes each way in which `rows` differ from what the size line says.
pub(super) fn check_shape(size_line: Line, size: Size, rows: &[Line], problems: &mut Problems) {
    let at_size = |cause: String| Problem::at(size_line, size_line.start(), cause);
    if ![size.rows, size.cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return problems.add(|| at_size(say!(world_size_out_of_range, limit = MAX_SIDE)));
    }
    if size.rows != size.cols && rows.len() == size.cols && rows.iter().all(|row| width(row) == size.rows) {
        return problems.add(|| at_size(say!(world_size_swapped, rows = size.cols, columns = size.rows)));
    }
    if rows.len() != size.rows {
        problems.add(|| at_size(say!(world_wrong_height, expected = size.rows, found = rows.len())));
    }
    let filled: HashSet<_> =
        rows.iter().flat_map(cells).filter(|cell| cell.is_filled).map(|cell| cell.column).collect();
    for row in rows {
        let width = width(row);
        let holes = empty_cells(row, width < size.cols, (rows.len() > 1).then_some(&filled));
        for hole in &holes {
            let cause = || say!(world_empty_cell, number = hole.column + 1);
            problems.add(|| Problem::at(*row, hole.at, cause()));
        }
        if width != size.cols && holes.is_empty() {
            let at = symbols(row.text).nth(size.cols).map_or(row.text.trim_end().len(), |(at, _)| at);
            let cause = || say!(world_wrong_width, found = width, expected = size.cols);
            problems.add(|| Problem::at(*row, at, cause()));
        }
    }
}

/// The empty cells of a row that stand for squares. Margins do not, nor does a column that no row has `filled`.
fn empty_cells(row: &Line, is_short: bool, filled: Option<&HashSet<usize>>) -> Vec<Cell> {
    let mut cells = cells(row);
    let first = cells.iter().position(|cell| cell.is_filled).unwrap_or(0);
    let last = cells.iter().rposition(|cell| cell.is_filled).unwrap_or(0);
    let is_used = |column| filled.is_some_and(|filled| filled.contains(&column));
    let is_shifted = first < last && !row.text.starts_with('\t');
    cells.retain(|cell| match cell.column {
        _ if cell.is_filled => false,
        column if column < first => is_used(column) && (is_short || is_shifted),
        column if column > last => is_used(column) && is_short,
        column => is_used(column) || is_short || filled.is_none(),
    });
    cells
}

/// The squares of all rows, in order.
pub(super) fn read_tiles(size_line: Line, rows: &[Line], problems: &mut Problems) -> Vec<Tile> {
    let mut tiles = Vec::new();
    let mut singles = [(Tile::Start, None), (Tile::Home, None)];
    let mut predators = 0;
    for row in rows {
        for (at, symbol) in symbols(row.text) {
            let Some(tile) = Tile::from_symbol(symbol) else {
                problems.add(|| Problem::at(*row, at, unknown_symbol(symbol)));
                continue;
            };
            if let Some((_, seen)) = singles.iter_mut().find(|single| single.0 == tile) {
                match *seen {
                    None => *seen = Some(row.number),
                    Some(line) => problems
                        .add(|| Problem::at(*row, at, say!(world_repeated_square, symbol = tile.symbol(), line))),
                }
            }
            if let Tile::Lair(_) = tile {
                predators += 1;
                if predators == MAX_PREDATORS + 1 {
                    problems.add(|| Problem::at(*row, at, say!(world_too_many_predators)));
                }
            }
            tiles.push(tile);
        }
    }
    let top = rows.first().copied().unwrap_or(size_line);
    for (tile, _) in singles.iter().filter(|single| single.1.is_none()) {
        problems.add(|| Problem::at(top, top.start(), say!(world_missing_square, symbol = tile.symbol())));
    }
    tiles
}

fn unknown_symbol(symbol: char) -> String {
    say!(world_unknown_symbol, symbol = symbol.escape_debug().to_string(), symbols = legend())
}

fn legend() -> String {
    Tile::LEGEND.iter().map(|entry| entry.1.to_string()).collect::<Vec<_>>().join(" ")
}
