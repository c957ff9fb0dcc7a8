//! Fits words to the terminal's width. What goes to a pipe or a file is left as it is.

use std::io::{self, IsTerminal};

use textwrap::{Options, WordSeparator, WordSplitter};

/// `words` as standard output should show them.
pub(super) fn for_output(words: &str) -> String {
    fitted(words, io::stdout().is_terminal())
}

/// `words` as standard error should show them.
pub(super) fn for_errors(words: &str) -> String {
    fitted(words, io::stderr().is_terminal())
}

fn fitted(words: &str, is_for_a_terminal: bool) -> String {
    is_for_a_terminal.then(columns).flatten().map_or_else(|| words.to_owned(), |width| wrapped(words, width))
}

fn columns() -> Option<usize> {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()).filter(|&columns| columns > 0);
    asked.or_else(|| terminal_size::terminal_size().map(|(width, _)| width.0.into()))
}

/// Lines break only at spaces, so a grid's row, a replay's line and a link stay whole.
fn wrapped(words: &str, width: usize) -> String {
    let options = Options::new(width)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    let lines: Vec<_> = words.split('\n').collect();
    let wrap = |(number, &line): (usize, &&str)| {
        // A problem's quotation must stay over the mark that points into it.
        if lines[number..].iter().take(2).any(|line| line.trim() == "^") {
            return line.to_owned();
        }
        let (indent, rest) = line.split_at(line.len() - line.trim_start_matches(' ').len());
        textwrap::fill(rest, options.clone().initial_indent(indent).subsequent_indent(indent))
    };
    lines.iter().enumerate().map(wrap).collect::<Vec<_>>().join("\n")
}
