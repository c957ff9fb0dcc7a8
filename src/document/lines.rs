//! Cutting text into numbered lines, and making pieces of it safe to show.

/// One line of a file, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Everything on the line, stray spaces included.
    pub text: &'a str,
}

impl Line<'_> {
    /// Whether the line is empty, or only a spreadsheet's empty cells.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    /// The offset of the first thing on the line.
    pub fn start(&self) -> usize {
        self.text.find(|c| !is_separator(c)).unwrap_or(0)
    }
}

/// Every line of `text`, whichever line ends it has.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
        .zip(1..)
        .map(|(text, number)| Line { number, text })
}

/// The lines of `text` that are not blank.
pub fn filled_lines(text: &str) -> Vec<Line<'_>> {
    lines(text).filter(|line| !line.is_blank()).collect()
}

/// Whether people or spreadsheets put `c` between and around cells.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}' | '\u{200b}')
}

/// `text` with nothing in it that could steer a terminal or reverse the words around it.
pub fn printable(text: &str) -> String {
    let defuse = |c: char| match c {
        c if c.is_whitespace() => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(defuse).collect()
}

/// `text`, printable and cut with an ellipsis to at most `limit` characters.
pub fn shorten(text: &str, limit: usize) -> String {
    let mut starts = text.char_indices().map(|(at, _)| at).skip(limit.saturating_sub(1));
    match (starts.next(), starts.next()) {
        (Some(cut), Some(_)) => printable(text[..cut].trim_end()) + "…",
        _ => printable(text),
    }
}
