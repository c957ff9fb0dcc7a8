//! Finds a ship's three fields, wherever a person or a spreadsheet has put them.

use crate::{
    document::{Line, filled_lines, is_separator},
    space::file::{
        cells::{self, DELIMITERS, is_comment, is_rule, without_remarks},
        number::is_numeric,
    },
};

/// What the name, the health and the wins may be called.
const LABELS: [&[&str]; 3] =
    [&["ship name", "name", "ship"], &["max health", "health", "hp", "hull"], &["wins", "victories"]];

/// The text of a ship's name, health or wins, and the line that it is on.
pub(super) struct Field<'a> {
    pub line: Line<'a>,
    pub text: String,
}

impl<'a> Field<'a> {
    /// All of `line` but one of these labels.
    pub fn on(line: Line<'a>, labels: &[&str]) -> Self {
        Self { line, text: after_label(&line, labels).unwrap_or(line.text).to_owned() }
    }

    /// The text, without any unit or remark that follows a number.
    pub fn number(&self) -> &str {
        let text = self.text.trim_matches(is_separator);
        Some(without_remarks(text).trim_matches(is_separator)).filter(|bare| is_numeric(bare)).unwrap_or(text)
    }
}

/// A name may look like a comment, so comments go only where there are lines to spare.
pub(super) fn ship_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = filled_lines(text);
    if lines.len() > 3 {
        lines.retain(|line| !is_comment(line) && !is_rule(line));
    }
    lines
}

/// The name, the health and the wins: on labelled lines, in a table's one row, or on three lines in that order.
pub(super) fn fields<'a>(lines: &[Line<'a>]) -> Option<[Field<'a>; 3]> {
    if let Some((at, delimiter, columns)) = columns(lines) {
        let rows: Vec<_> = lines[at + 1..].iter().filter(|line| !is_rule(line)).collect();
        let [&line] = rows[..] else { return None };
        let cells = cells::split(line.text, delimiter)?;
        let has_surplus =
            cells.iter().skip(cells::split(lines[at].text, delimiter)?.len()).any(|cell| !cell.is_empty());
        let field = |column: usize| Field { line, text: cells.get(column).cloned().unwrap_or_default() };
        return (!has_surplus).then(|| columns.map(field));
    }
    labelled(lines).or_else(|| match *lines {
        [name, health, wins] => Some([Field::on(name, &[]), Field::on(health, LABELS[1]), Field::on(wins, LABELS[2])]),
        _ => None,
    })
}

/// Fields on lines such as "Health: 500", in any order. No other line may have a number in it.
pub(super) fn labelled<'a>(lines: &[Line<'a>]) -> Option<[Field<'a>; 3]> {
    let [name, health, wins] = LABELS.map(|labels| {
        let line = lines.iter().rfind(|line| after_label(line, labels).is_some())?;
        Some(Field::on(*line, labels))
    });
    let fields = [name?, health?, wins?];
    let mut others = lines.iter().filter(|line| fields.iter().all(|field| field.line.number != line.number));
    others.all(|line| !line.text.contains(|c: char| c.is_ascii_digit())).then_some(fields)
}

fn after_label<'a>(line: &Line<'a>, labels: &[&str]) -> Option<&'a str> {
    let text = &line.text[line.start()..];
    labels.iter().find_map(|label| {
        let (_, rest) = text.split_at_checked(label.len()).filter(|(start, _)| start.eq_ignore_ascii_case(label))?;
        let after_a_mark = rest.trim_start_matches(['"', ' ']).strip_prefix([':', '=', ',', ';', '\t']);
        // "Health 500" has a label, but "Ship 9" is a name.
        after_a_mark.or_else(|| rest.strip_prefix(' ').filter(|value| is_numeric(value) && labels != LABELS[0]))
    })
}

/// The place of a line that names a table's columns, its delimiter, and the column of each field.
pub(super) fn columns(lines: &[Line]) -> Option<(usize, char, [usize; 3])> {
    let read = |at: usize, delimiter| {
        let cells = cells::split(&lines[at].text.to_lowercase(), delimiter)?;
        let [name, health, wins] = LABELS.map(|labels| cells.iter().position(|cell| labels.contains(&cell.as_str())));
        Some((at, delimiter, [name?, health?, wins?]))
    };
    (0..lines.len().min(5)).find_map(|at| DELIMITERS.into_iter().find_map(|delimiter| read(at, delimiter)))
}
