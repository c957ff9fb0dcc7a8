//! Cuts a line into cells or words, tells them from the remarks around them, and tidies the names among them.

use crate::document::{Line, composed, is_separator, lines, printable};

/// What spreadsheets and Markdown put between cells. A comma is last, since it may be a decimal point.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
/// What people write after a damage, a health or a count of wins.
const UNITS: [&str; 8] = ["hp", "health", "damage", "dmg", "points", "pts", "wins", "win"];
/// The most lines that one quoted cell may run over.
const TALLEST_CELL: usize = 50;

/// Every cell of `line`, empty ones too, if it has `delimiter` in it.
pub(super) fn split(line: &str, delimiter: char) -> Option<Vec<String>> {
    // The csv crate sees a quote only at the very start of a field.
    let line = line.contains(delimiter).then(|| line.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")))?;
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter as u8).trim(csv::Trim::All);
    let record = reader.from_reader(line.trim_start_matches(' ').as_bytes()).into_records().next()?.ok()?;
    Some(record.iter().map(str::to_owned).collect())
}

/// The words of `line`. A percent sign stays with its number.
pub(super) fn words(line: &str) -> Vec<String> {
    let line = line.replace(" %", "%").replace("\u{a0}%", "%").replace("\u{202f}%", "%");
    line.split_whitespace().map(str::to_owned).collect()
}

/// Whether the whole line is a comment. `#1` can be a name, so a `#` needs a space after it.
pub(super) fn is_comment(line: &Line) -> bool {
    let text = &line.text[line.start()..];
    text.starts_with("//") || text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
}

/// Whether the line is only drawn, as under a table's heading.
pub(super) fn is_rule(line: &Line) -> bool {
    line.text.chars().all(|c| is_separator(c) || "-–—=_|:+#".contains(c))
}

/// `text` without its comment, then without a remark in brackets, and then without a unit.
pub(super) fn without_remarks(text: &str) -> &str {
    // `#1` may be part of a name, and `#N/A` is a spreadsheet's error.
    let opens_a_comment = |rest: &str| match rest.strip_prefix('#') {
        Some(words) => !words.starts_with(|c: char| c.is_numeric() || c.is_uppercase()),
        None => rest.starts_with("//"),
    };
    let mut after_a_digit = text.char_indices().skip_while(|(_, c)| !c.is_ascii_digit()).map(|(at, _)| at);
    let text = text[..after_a_digit.find(|&at| opens_a_comment(&text[at..])).unwrap_or(text.len())].trim_end();
    let bracketed = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    let text = bracketed.filter(|(_, remark)| remark.contains(char::is_alphabetic)).map_or(text, |halves| halves.0);
    let (text, bare) = (text.trim_end(), text.trim_end().trim_end_matches(char::is_alphabetic));
    if UNITS.contains(&text[bare.len()..].to_lowercase().as_str()) { bare.trim_end() } else { text }
}

/// `text` with every quoted cell on one line. Blank lines keep the later ones at their numbers.
pub(super) fn join_tall_cells(text: &str) -> String {
    let mut lines: Vec<_> = lines(text).map(|line| line.text.to_owned()).collect();
    for first in 0..lines.len() {
        for _ in 0..TALLEST_CELL {
            let Some(height) = tall_cell(&lines[first..]) else { break };
            let joined = lines[first..first + height].iter_mut().map(std::mem::take).collect::<Vec<_>>().join(" ");
            lines[first] = joined;
        }
    }
    lines.join("\n")
}

/// How many of `lines` a cell runs over, if the first leaves one open.
fn tall_cell(lines: &[String]) -> Option<usize> {
    let has_odd_quotes = |line: &String| line.matches('"').count() % 2 == 1;
    let first = lines.first().filter(|line| has_odd_quotes(line))?;
    let (height, last) = (2..).zip(lines.iter().skip(1).take(TALLEST_CELL)).find(|(_, line)| has_odd_quotes(line))?;
    let follows_a_cell = DELIMITERS.iter().any(|delimiter| first.contains(&format!("{delimiter}\"")));
    let precedes_a_cell = DELIMITERS.iter().any(|delimiter| last.contains(&format!("\"{delimiter}")));
    (follows_a_cell && (precedes_a_cell || last.trim_end().ends_with('"')) || first.starts_with('"') && precedes_a_cell)
        .then_some(height)
}

/// A name without a spreadsheet's padding and quotes, and with single spaces.
pub(super) fn tidy_name(text: &str) -> String {
    let text = text.trim_matches(|c| is_separator(c) && c != '"');
    let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let text = unquoted.map_or_else(|| text.to_owned(), |inner| inner.replace("\"\"", "\""));
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// A tidy name without a word processor's quotes, spelt as a keyboard would type it.
pub(super) fn planet_name(text: &str) -> String {
    let name = composed(&tidy_name(text));
    let unquoted = name.strip_prefix(['“', '„']).and_then(|name| name.strip_suffix(['”', '“']));
    unquoted.filter(|inside| !inside.contains(['“', '”'])).unwrap_or(&name).to_owned()
}

/// Takes off a list's bullets or numbers, and the colons after its names, if every name has them.
pub(super) fn unlist(names: &mut [&mut String]) {
    let rules: [fn(usize, &str) -> Option<&str>; 3] = [
        |_, name| name.strip_prefix(['-', '*', '•', '–'])?.strip_prefix(' '),
        |index, name| name.strip_prefix(&(index + 1).to_string())?.strip_prefix(['.', ')'])?.strip_prefix(' '),
        |_, name| name.strip_suffix(':').filter(|name| !name.is_empty()),
    ];
    for rule in rules {
        let bare: Option<Vec<_>> =
            names.iter().enumerate().map(|(index, name)| rule(index, name).map(planet_name)).collect();
        names.iter_mut().zip(bare.into_iter().flatten()).for_each(|(name, bare)| **name = bare);
    }
}
