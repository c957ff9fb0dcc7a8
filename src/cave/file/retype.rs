//! Undoes what word processors, phones and web pages do to TOML. Every character keeps its line and column.

use crate::document::{is_separator, lines};

/// `text` with plain line ends, and plain spaces for those that do not break or do not show.
pub(super) fn plain_spaces(text: &str) -> String {
    let is_odd_space = |c: char| !c.is_ascii() && is_separator(c);
    lines(text).map(|line| line.text.replace(is_odd_space, " ")).collect::<Vec<_>>().join("\n")
}

/// `text` with straight quotes around its values. Curly ones inside a value stay.
pub(super) fn straight_quotes(text: &str) -> String {
    text.split('\n').map(straighten).collect::<Vec<_>>().join("\n")
}

fn straighten(line: &str) -> String {
    let mut open = None;
    let retype = |(at, c): (usize, char)| {
        let straight = match c {
            '"' | '“' | '”' | '„' => '"',
            '\'' | '‘' | '’' => '\'',
            _ => return c,
        };
        match open {
            None => open = Some((straight, c)),
            Some((quote, opener))
                if quote == straight
                    && (c == quote && opener == quote
                        || opener != quote && ends_a_value(&line[at + c.len_utf8()..])) =>
            {
                open = None
            }
            Some(_) => return c,
        }
        straight
    };
    line.char_indices().map(retype).collect()
}

/// Whether `rest` is what follows a value, and not more of a sentence.
fn ends_a_value(rest: &str) -> bool {
    let rest = rest.trim_start();
    match rest.strip_prefix(',').map(str::trim_start) {
        Some(next) => {
            let after_key = next.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
            after_key.len() == next.len() || after_key.trim_start().starts_with('=')
        }
        None => rest.is_empty() || rest.starts_with([']', '}', '#']),
    }
}
