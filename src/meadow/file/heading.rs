//! Titles and tips. One that could pass for anything else is written behind a backslash.

use super::{
    row::{Alphabet, is_a_divider, symbols},
    size::Size,
};
use crate::document::{ESCAPE, FENCE, Line, printable};

/// Files that have been joined keep these at their starts.
pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

/// The line that reads back as this title or tip.
pub fn heading_line(words: &str) -> String {
    if is_mistakable(words) { format!("{ESCAPE}{words}") } else { words.to_owned() }
}

/// The words on a line above `size_line`.
pub(super) fn heading_text(line: &Line, size_line: Line) -> String {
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
