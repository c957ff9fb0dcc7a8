//! The line that names a table's columns, and the planets that are read by it.

use super::{
    cells::{self, DELIMITERS, is_comment},
    number::{is_chance, is_numeric},
    row::{Row, hides_a_chance},
};
use crate::document::{Line, Problem, is_separator};

/// What a column of each field may be called, the surest word first.
const NAME: &[&str] = &["name", "planet", "world"];
const CHANCE: &[&str] = &["chance", "prob", "likelihood", "odds", "artifact", "artefact"];
const DAMAGE: &[&str] = &["damage", "dmg", "danger", "hazard"];
/// Words that belong to the column's name beside them.
const FILLERS: [&str; 6] = ["possible", "max", "maximum", "of", "an", "finding"];
/// The most words in a name, where only spaces separate the columns.
const LONGEST_NAME: usize = 16;
/// A heading is believed if it makes sense of one of this many lines below it.
const LINES_TRIED: usize = 20;

/// Which column holds what.
pub(super) struct Heading {
    /// Its place among the lines.
    pub at: usize,
    /// Whether it says that chances are percentages.
    pub has_percent: bool,
    /// `None` if only spaces separate its columns.
    delimiter: Option<char>,
    /// The columns' names, in lower case.
    labels: Vec<String>,
    name: usize,
    chance: usize,
    damage: usize,
}

impl Heading {
    /// The heading among the first `most` lines, if there is one above every planet.
    pub fn find(lines: &[Line], most: usize) -> Result<Option<Self>, Problem> {
        let is_planet = |line: &Line| {
            !is_comment(line) && Row::cut(line.text).is_some_and(|row| row.has_numbers() && is_chance(&row.chance))
        };
        let above = lines.iter().take(most).take_while(|line| !is_planet(line));
        let mut headings = above.enumerate().filter_map(|(at, line)| Self::read(at, line));
        let is_borne_out = |heading: &Self| {
            let mut rows = lines[heading.at + 1..].iter().take(LINES_TRIED).filter_map(|line| heading.cut(line.text));
            rows.any(|row| row.has_numbers())
        };
        let Some(heading) = headings.find(is_borne_out) else { return Ok(None) };
        let fields =
            [(noun!(space_file_chance), CHANCE, heading.chance), (noun!(space_file_damage), DAMAGE, heading.damage)];
        for (field, words, column) in fields {
            let best = fit(&heading.labels[column], words);
            if heading.labels.iter().filter(|label| fit(label, words) == best).count() > 1 {
                let cause = say!(space_file_two_columns, field, label = words[0]);
                return Err(Problem::at(lines[heading.at], 0, cause));
            }
        }
        Ok(Some(heading))
    }

    /// Whether `line` has the words of a heading.
    pub fn is_like_one(line: &Line) -> bool {
        [CHANCE, DAMAGE].iter().all(|words| fit(&line.text.to_lowercase(), words).is_some())
    }

    /// Whether a line below the heading is a planet, and not a subtitle or a row of units.
    pub fn has_row(&self, line: &str) -> bool {
        let is_named = |row: Row| row.name.starts_with(char::is_alphanumeric);
        let cells = self.delimiter.and_then(|delimiter| cells::split(line, delimiter));
        cells.is_some_and(|cells| is_named(self.pick(&cells))) || self.cut(line).is_some_and(|row| row.has_numbers())
    }

    /// The fields of a line below the heading.
    pub fn cut(&self, line: &str) -> Option<Row> {
        let delimiters = self.delimiter.into_iter().chain(DELIMITERS);
        let mut cuts = delimiters.filter_map(|delimiter| cells::split(line, delimiter));
        let by_cells = cuts.find(|cells| cells.len() > self.name.max(self.chance).max(self.damage)).map(|cells| {
            self.pick(&cells).crowded_if(cells.iter().skip(self.labels.len()).any(|cell| !cell.is_empty()))
        });
        match by_cells {
            Some(row) if self.makes_sense(&row) && row.doubt.is_none() => Some(row),
            _ if self.is_usual() => match Row::cut(line) {
                Some(row) if row.has_numbers() && !self.is_missing_a_cell(line) => Some(row),
                free => by_cells.or(free),
            },
            Some(row) if self.delimiter.is_some_and(|delimiter| line.contains(delimiter)) => Some(row),
            _ => self.by_words(line).or(by_cells),
        }
    }

    fn read(at: usize, line: &Line) -> Option<Self> {
        if !Self::is_like_one(line) {
            return None;
        }
        let text = if is_comment(line) { line.text.trim_start_matches(['#', ' ']) } else { line.text }.to_lowercase();
        let delimited = |delimiter| Self::of_labels(at, Some(delimiter), cells::split(&text, delimiter)?);
        let spaced = || {
            // In a title, other words come between those that name the columns.
            let heading = Self::of_labels(at, None, spaced_labels(&text))?;
            (heading.name.max(heading.chance).max(heading.damage) == 2
                && fit(&heading.labels[heading.name], NAME).is_some())
            .then_some(heading)
        };
        DELIMITERS.into_iter().find_map(delimited).or_else(spaced)
    }

    fn of_labels(at: usize, delimiter: Option<char>, labels: Vec<String>) -> Option<Self> {
        let best = |words, taken: &[usize]| {
            let free = (0..labels.len()).filter(|column| !taken.contains(column));
            free.filter_map(|column| Some((fit(&labels[column], words)?, column))).min().map(|best| best.1)
        };
        let damage = best(DAMAGE, &[])?;
        let chance = best(CHANCE, &[damage])?;
        let others = || (0..labels.len()).filter(|column| ![chance, damage].contains(column));
        let is_label = |&column: &usize| !["", "#", "no", "no.", "id", "index"].contains(&labels[column].as_str());
        let name = best(NAME, &[chance, damage])
            .or_else(|| others().find(|&column| column < chance.min(damage) && is_label(&column)))
            .or_else(|| others().rfind(|&column| column < chance.min(damage)))
            .or_else(|| others().find(is_label))?;
        let has_percent = labels[chance].contains('%') || labels[chance].contains("percent");
        let is_a_planet = labels.iter().any(|label| is_numeric(label));
        (!is_a_planet).then_some(Self { at, has_percent, delimiter, labels, name, chance, damage })
    }

    /// Whether it names just the three fields, in the order that needs no heading.
    fn is_usual(&self) -> bool {
        let is_a_field = |column| [self.name, self.chance, self.damage].contains(&column);
        let has_others = self.labels.iter().enumerate().any(|(column, label)| !is_a_field(column) && !label.is_empty());
        self.name < self.chance && self.chance < self.damage && !has_others
    }

    /// Whether `line` has a cell for each column, and one of its numbers' is empty.
    fn is_missing_a_cell(&self, line: &str) -> bool {
        let cells = self.delimiter.and_then(|delimiter| cells::split(line, delimiter)).unwrap_or_default();
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        cells.len() == self.labels.len() && filled == 2
    }

    fn makes_sense(&self, row: &Row) -> bool {
        row.has_numbers() && (self.has_percent || is_chance(&row.chance))
    }

    fn pick(&self, cells: &[String]) -> Row {
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        let bare = Some(cells::without_remarks(cell(self.damage))).filter(|bare| is_numeric(bare));
        Row::new(cell(self.name), cell(self.chance), bare.unwrap_or(cell(self.damage)))
    }

    /// Where only spaces separate the columns, the name has as many words as leave the numbers in theirs.
    fn by_words(&self, line: &str) -> Option<Row> {
        let words = cells::words(cells::without_remarks(line));
        let ends_in_remarks = self.labels.len() > 1 + self.name.max(self.chance).max(self.damage);
        let with_name_of = |length: usize| {
            let name = words.get(self.name..self.name + length).filter(|name| !hides_a_chance(name))?;
            let cells = [&words[..self.name], &[name.join(" ")], &words[self.name + length..]].concat();
            (ends_in_remarks || cells.len() == self.labels.len()).then(|| self.pick(&cells))
        };
        let (mut good, broken): (Vec<_>, Vec<_>) =
            (1..=LONGEST_NAME).filter_map(with_name_of).partition(|row| self.makes_sense(row));
        match good.pop() {
            Some(row) => Some(row.crowded_if(!good.is_empty())),
            None => broken.into_iter().min_by_key(|row| !is_numeric(&row.chance)),
        }
    }
}

/// How well `label` names a field, if it does. Less is better.
fn fit(label: &str, words: &[&str]) -> Option<(usize, bool)> {
    let has = |word: &&str| {
        label.split(|c: char| !c.is_alphabetic()).any(|part| part.starts_with(word) || part.ends_with(word))
    };
    let rank = words.iter().position(has)?;
    let bare = label.split(['(', '[']).next().unwrap_or_default().trim();
    Some((rank, bare != words[rank]))
}

/// The columns' names in a line that has only spaces between them, and within them too.
fn spaced_labels(text: &str) -> Vec<String> {
    let field = |label: &str| [NAME, CHANCE, DAMAGE].iter().position(|words| fit(label, words).is_some());
    let mut labels = Vec::<String>::new();
    for word in text.split(is_separator).filter(|word| !word.is_empty() && !FILLERS.contains(word)) {
        match labels.last_mut() {
            Some(last) if word.starts_with(['(', '[', '%']) || field(word).is_some() && field(word) == field(last) => {
                *last += &format!(" {word}");
            }
            _ => labels.push(word.to_owned()),
        }
    }
    labels
}
