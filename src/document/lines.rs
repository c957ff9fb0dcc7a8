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

    /// Whether the line only tells Excel the separator.
    pub fn is_for_excel(&self) -> bool {
        matches!(self.text.trim_matches(is_separator), "sep=" | "sep=|")
    }

    /// The offset of the first thing on the line.
    pub fn start(&self) -> usize {
        self.text.find(|c| !is_separator(c)).unwrap_or(0)
    }
}

/// Every line of `text`, whichever line ends it has.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split(['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}']))
        .zip(1..)
        .map(|(text, number)| Line { number, text })
}

/// The lines of `text` that are not blank, less a first one that only tells Excel the separator.
pub fn filled_lines(text: &str) -> Vec<Line<'_>> {
    lines(text).filter(|line| !line.is_blank()).skip_while(Line::is_for_excel).collect()
}

/// Whether people or spreadsheets put `c` between and around cells.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

/// The usual form of a character that an East Asian keyboard types at full width.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        c => c,
    }
}

/// `text` with each accent joined to its letter, as a keyboard types it. A Mac may store the two apart.
pub fn composed(text: &str) -> String {
    icu_normalizer::ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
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
