//! Fits words to the terminal's width. What goes to a pipe or a file is left as it is.

use std::io::{self, IsTerminal};

use textwrap::{Options, WordSeparator, WordSplitter, core::Word};

use crate::prose::is_chinese;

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

/// Lines break only at spaces and within Chinese, so a grid's row, a replay's line and a link stay whole.
fn wrapped(words: &str, width: usize) -> String {
    let options = Options::new(width)
        .break_words(false)
        .word_separator(WordSeparator::Custom(pieces))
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

/// The pieces of `line` that are never broken.
fn pieces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(WordSeparator::AsciiSpace.find_words(line).flat_map(|Word { word, whitespace, .. }| {
        let (mut pieces, mut start) = (Vec::new(), 0);
        for (before, (at, after)) in word.chars().zip(word.char_indices().skip(1)) {
            if may_part(before, after) && !word[start..at].contains("://") {
                pieces.push(Word::from(&word[start..at]));
                start = at;
            }
        }
        pieces.push(Word { whitespace, ..Word::from(&word[start..]) });
        pieces
    }))
}

/// Chinese may break beside any of its characters, but a mark stays with what it opens or closes.
fn may_part(before: char, after: char) -> bool {
    (is_chinese(before) || is_chinese(after))
        && !"（《「“‘([".contains(before)
        && !"，。、；：！？）》」”’…,.;:!?)]".contains(after)
}
