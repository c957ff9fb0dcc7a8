//! Cuts a planet's line into its name, chance and damage, whatever separates them.

use super::{
    number::{self, is_numeric},
    tidy_name,
};
use crate::document::is_separator;

/// The three fields of a line. They are not checked yet.
pub(super) struct Row {
    pub name: String,
    pub chance: String,
    pub damage: String,
    /// Whether the name ends in what may be a third number, so that the line could be cut another way.
    pub crowded: bool,
}

impl Row {
    /// The cut whose last two fields are numbers, or failing that the first with three fields.
    pub fn cut(line: &str) -> Option<Self> {
        // Three cells from a spreadsheet are three fields, even if one of them is empty.
        let line = line.trim_matches(|c| is_separator(c) && c != '"');
        if let [name, "", damage] = line.split('\t').collect::<Vec<_>>()[..] {
            return Some(Self {
                name: tidy_name(name),
                chance: String::new(),
                damage: damage.to_owned(),
                crowded: false,
            });
        }
        let cuts = [delimited(line, '\t'), delimited(line, ';'), spaced(line), delimited(line, ',')];
        cuts.into_iter()
            .flatten()
            .min_by_key(|row| [&row.chance, &row.damage].map(|field| u8::from(!is_numeric(field))).iter().sum::<u8>())
    }

    /// Whether the last two fields have the shape of numbers.
    pub fn has_numbers(&self) -> bool {
        is_numeric(&self.chance) && is_numeric(&self.damage)
    }
}

/// Whether the last word of `line` is, or begins as, a number.
pub(super) fn ends_in_a_number(line: &str) -> bool {
    let last = line.split(is_separator).rfind(|word| !matches!(*word, "" | "%")).unwrap_or_default();
    last.trim_start_matches(['+', '-', '\u{2212}', '.']).starts_with(|c: char| c.is_ascii_digit())
}

fn delimited(line: &str, delimiter: char) -> Option<Row> {
    // The csv crate sees a quote only at the very start of a field.
    let line = line.contains(delimiter).then(|| line.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")))?;
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter as u8).trim(csv::Trim::All);
    let record = reader.from_reader(line.as_bytes()).into_records().next()?.ok()?;
    let fields: Vec<_> = record.iter().filter(|field| !field.is_empty()).collect();
    let [name @ .., last_of_name, chance, damage] = &fields[..] else { return None };
    let crowded = !name.is_empty() && is_numeric(last_of_name);
    let name = fields[..=name.len()].join(&format!("{delimiter} "));
    Some(Row { name: tidy_name(&name), chance: (*chance).to_owned(), damage: (*damage).to_owned(), crowded })
}

fn spaced(line: &str) -> Option<Row> {
    let line = line.replace(" %", "%").replace("\u{a0}%", "%").replace("\u{202f}%", "%");
    let words: Vec<_> = line.split_whitespace().collect();
    let [name @ .., last_of_name, chance, damage] = &words[..] else { return None };
    // "Mars 0.2 1 200" may mean a damage of 1200.
    let is_chance =
        last_of_name.contains(['.', ',', '%']) && number::read(last_of_name, false).is_ok_and(|value| value <= 1.0);
    let crowded = !name.is_empty() && is_chance && number::is_grouped(&format!("{chance} {damage}"), " ");
    let [chance, damage] = [chance, damage].map(|word| word.trim_matches('"').to_owned());
    Some(Row { name: tidy_name(&words[..=name.len()].join(" ")), chance, damage, crowded })
}
