//! Reads and writes world files.

use std::fmt;

use super::board::{Board, MAX_PREDATORS, MAX_SIDE, Tile};
use crate::{
    document::{Document, Format, Line, Problem, Problems, filled_lines, is_separator, lines, printable},
    prose::count,
};

/// A good world file, and the asset that holds one.
pub type WorldFile = Document<Board>;

impl Format for Board {
    const EXTENSION: &'static str = "txt";

    fn parse(text: &str) -> Result<Self, Problems> {
        let lines = filled_lines(text);
        let Some((at, size)) = find_size(&lines) else {
            return Err(missing_size(&lines));
        };
        let (heading, size_line, rows) = (&lines[..at], lines[at], &lines[at + 1..]);
        let mut problems = Problems::default();
        check_shape(size_line, size, rows, &mut problems);
        let tiles = read_tiles(size_line, rows, &mut problems);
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
            writeln!(f, "{line}")?;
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

#[derive(Clone, Copy)]
struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(|c| is_separator(c) || matches!(c, 'x' | 'X' | '×')).filter(|word| !word.is_empty());
        let mut number = || {
            let digits = words.next().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()))?;
            Some(digits.parse().unwrap_or(usize::MAX))
        };
        let size = Self { rows: number()?, cols: number()? };
        words.next().is_none().then_some(size)
    }
}

fn cells<'a>(line: &Line<'a>) -> impl Iterator<Item = (usize, char)> + use<'a> {
    line.text.char_indices().filter(|&(_, c)| !is_separator(c))
}

fn looks_like_a_row(line: &Line) -> bool {
    let known = cells(line).filter(|&(_, c)| Tile::from_symbol(c).is_some()).count();
    known * 3 >= cells(line).count() * 2
}

/// A title such as "5 x 5" reads as a size too, so the size line is the last that has rows below it.
fn find_size(lines: &[Line]) -> Option<(usize, Size)> {
    let mut sizes = lines.iter().enumerate().filter_map(|(at, line)| Some((at, Size::read(line.text)?)));
    sizes.clone().rfind(|(at, _)| lines.get(at + 1).is_some_and(looks_like_a_row)).or_else(|| sizes.next())
}

fn missing_size(lines: &[Line]) -> Problems {
    let grid = &lines[lines.iter().rposition(|line| !looks_like_a_row(line)).map_or(0, |at| at + 1)..];
    match (grid.first(), lines.first()) {
        (Some(&row), _) => {
            let size = format!("{} {}", grid.len(), cells(&row).count());
            Problem::at(row, 0, format!("the size line is missing: put \"{size}\" (rows, then columns) above the grid"))
        }
        (None, Some(&line)) => Problem::at(line, 0, "a world needs a size line, such as \"3 5\", and then its grid"),
        (None, None) => Problem::whole("the file is empty"),
    }
    .into()
}

fn check_shape(size_line: Line, size: Size, rows: &[Line], problems: &mut Problems) {
    let at_size = |cause: String| Problem::at(size_line, size_line.start(), cause);
    if ![size.rows, size.cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return problems.add(|| at_size(format!("rows and columns must each be from 1 to the limit of {MAX_SIDE}")));
    }
    if size.rows != size.cols && rows.len() == size.cols && rows.iter().all(|row| cells(row).count() == size.rows) {
        let (rows, cols) = (count(size.cols, "row"), count(size.rows, "column"));
        let fix = format!("{} {}", size.cols, size.rows);
        let cause = format!("rows and columns look swapped: the grid has {rows} and {cols}, so write \"{fix}\"");
        return problems.add(|| at_size(cause));
    }
    if rows.len() != size.rows {
        let cause = format!("the size line says {}, but the grid has {}", count(size.rows, "row"), rows.len());
        problems.add(|| at_size(cause));
    }
    for row in rows {
        let width = cells(row).count();
        if width != size.cols {
            let at = cells(row).nth(size.cols).map_or(row.text.trim_end().len(), |(at, _)| at);
            let cause = || format!("this row has {}, but the size line says {}", count(width, "square"), size.cols);
            problems.add(|| Problem::at(*row, at, cause()));
        }
    }
}

fn read_tiles(size_line: Line, rows: &[Line], problems: &mut Problems) -> Vec<Tile> {
    let mut tiles = Vec::new();
    let mut singles = [(Tile::Start, None), (Tile::Home, None)];
    let mut predators = 0;
    for row in rows {
        for (at, symbol) in cells(row) {
            let Some(tile) = Tile::from_symbol(symbol) else {
                problems.add(|| Problem::at(*row, at, unknown_symbol(symbol)));
                continue;
            };
            if let Some((_, seen)) = singles.iter_mut().find(|single| single.0 == tile) {
                match *seen {
                    None => *seen = Some(row.number),
                    Some(first) => problems.add(|| {
                        let (name, symbol) = (tile.name(), tile.symbol());
                        Problem::at(*row, at, format!("more than one {name} '{symbol}': the first is on line {first}"))
                    }),
                }
            }
            if let Tile::Lair(_) = tile {
                predators += 1;
                if predators == MAX_PREDATORS + 1 {
                    problems.add(|| Problem::at(*row, at, "too many predators: the limit is 4,096"));
                }
            }
            tiles.push(tile);
        }
    }
    let top = rows.first().copied().unwrap_or(size_line);
    for (tile, _) in singles.iter().filter(|single| single.1.is_none()) {
        let cause = format!("the grid has no {}: put an '{}' on one square", tile.name(), tile.symbol());
        problems.add(|| Problem::at(top, top.start(), cause));
    }
    tiles
}

fn unknown_symbol(symbol: char) -> String {
    if symbol == '…' {
        return "unknown symbol '…': a word processor may have joined three dots into one".to_owned();
    }
    let known: Vec<_> = Tile::LEGEND.iter().map(|entry| entry.1.to_string()).collect();
    format!("unknown symbol '{}': the symbols are {}", symbol.escape_debug(), known.join(" "))
}

/// A spreadsheet pads and quotes the title's row as it does the size's, which shows how to undo that.
fn heading_text(line: &Line, size_line: Line) -> String {
    let delimiter = size_line.text.chars().find(|c| matches!(c, ',' | ';' | '\t'));
    let text = line.text.trim().trim_end_matches(|c| Some(c) == delimiter);
    let quoted = delimiter.and_then(|_| text.strip_prefix('"')?.strip_suffix('"'));
    printable(quoted.map_or_else(|| text.to_owned(), |inner| inner.replace("\"\"", "\"")).trim())
}
