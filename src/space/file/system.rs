//! Solar system files: one planet a line.

use bevy::reflect::TypePath;

use super::{
    cells::{self, DELIMITERS, is_comment, is_rule, join_tall_cells, planet_name, tidy_name, without_remarks},
    heading::Heading,
    number::{self, is_chance, is_fraction, is_meant_as_a_number},
    planets::{cut_rows, ends_in_totals, read_planets},
    row::{Doubt, Row},
};
use crate::{
    document::{Document, Format, Line, Problem, Problems, filled_lines, is_separator, narrow, shorten},
    prose,
};

pub use super::planets::Listing;

/// Lines past this many, above the first planet, are not tried as planets unless they end in a number.
const MOST_HEADINGS: usize = 200;

/// A good solar system file, and the asset that holds one.
pub type SystemFile = Document<SolarSystem>;

/// Planets, from the sun outward.
#[derive(Debug, PartialEq, TypePath)]
pub struct SolarSystem {
    /// The lines above the first planet.
    pub headings: Vec<String>,
    /// The lines below it that are no planets: comments, and a row of totals.
    pub remarks: Vec<String>,
    /// There is at least one.
    pub planets: Vec<Listing>,
}

impl SolarSystem {
    /// The first heading, unless it only names the columns or says how the file was made.
    pub fn title(&self) -> Option<&str> {
        let is_title = |heading: &&String| {
            !(heading.to_lowercase().contains("chance") || heading.starts_with('#') && heading.contains(':'))
        };
        let heading = self.headings.first().filter(is_title)?;
        Some(heading.strip_prefix("# ").unwrap_or(heading))
    }

    /// The place of the planet called `name`, in any letter case.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = planet_name(name).to_lowercase();
        self.planets.iter().position(|planet| planet.name.to_lowercase() == name)
    }

    /// Shows which lines were not taken as planets, if any were not.
    pub fn headings_note(&self) -> Option<String> {
        let listed = |lines: &[String]| {
            let shown = lines.iter().take(20).map(|line| say!(space_file_quoted_line, text = shorten(line, 80)));
            let more = (lines.len() > 20).then(|| say!(space_file_more_lines, count = lines.len() - 20));
            (!lines.is_empty()).then(|| (lines.len(), prose::list(shown.chain(more))))
        };
        let titles = listed(&self.headings).map(|(count, lines)| say!(space_file_taken_as_titles, count, lines));
        let remarks = listed(&self.remarks).map(|(count, lines)| say!(space_file_taken_as_remarks, count, lines));
        titles.into_iter().chain(remarks).reduce(|titles, remarks| say!(space_file_titles_and_remarks, titles, remarks))
    }
}

impl Format for SolarSystem {
    const EXTENSION: &'static str = "system.txt";

    fn parse(text: &str) -> Result<Self, Problems> {
        let text = join_tall_cells(text);
        let mut lines = filled_lines(&text);
        lines.retain(|line| !is_rule(line));
        let heading = Heading::find(&lines, MOST_HEADINGS)?;
        let (headings, lines) = lines.split_at(first_planet(&lines, heading.as_ref())?);
        let (mut remarks, lines): (Vec<Line>, Vec<Line>) = lines.iter().partition(|line| is_comment(line));

        let mut rows = cut_rows(&lines, heading.as_ref());
        if ends_in_totals(&rows) {
            remarks.extend(rows.pop().map(|(line, _)| line));
        }
        let planets = read_planets(rows, heading.as_ref())?;
        let tidy = |lines: &[Line]| lines.iter().map(|line| tidy_name(line.text)).collect();
        Ok(Self { headings: tidy(headings), remarks: tidy(&remarks), planets })
    }
}

fn first_planet(lines: &[Line], heading: Option<&Heading>) -> Result<usize, Problem> {
    let is_planet = |&index: &usize| match lines[index].text {
        _ if is_comment(&lines[index]) => false,
        text if index >= MOST_HEADINGS => ends_in_a_number(text),
        text => could_be_a_planet(text) || heading.is_some_and(|heading| heading.has_row(text)),
    };
    let first = (heading.map_or(0, |heading| heading.at + 1)..lines.len()).find(is_planet);
    first.ok_or_else(|| match lines.first() {
        Some(&line) => Problem::at(line, 0, say!(space_file_no_planets)),
        None => Problem::whole(say!(space_file_empty)),
    })
}

/// The share of the lines of `text` that look like planets, broken or not. A heading counts for most of them.
pub fn resemblance(text: &str) -> f32 {
    let lines = filled_lines(text);
    let has_name =
        |text: &str| text.split(is_separator).any(|word| word.len() > 1 && word.starts_with(char::is_alphabetic));
    let least = if lines.iter().take(MOST_HEADINGS).any(Heading::is_like_one) { 0.75 } else { 0.0 };
    let is_planet = |line: &&Line| ends_in_a_number(without_remarks(line.text)) && has_name(line.text);
    let has_a_planet = lines.iter().take(MOST_HEADINGS).any(|line| could_be_a_planet(line.text));
    let planets = lines.iter().filter(is_planet).count().max(has_a_planet.into());
    (planets as f32 / lines.len().max(1) as f32).max(least)
}

/// Whether `line` was meant as a planet, broken or not.
fn could_be_a_planet(line: &str) -> bool {
    let has_a_chance_cell = |delimiter| {
        let cells = cells::split(line, delimiter).unwrap_or_default();
        cells.iter().skip(1).any(|cell| is_chance(cell)) || ends_in_two_numbers(&cells)
    };
    ends_in_a_number(line)
        || Row::cut(line).is_some_and(|row| row.has_numbers() || matches!(row.doubt, Some(Doubt::Words)))
        || has_a_planets_words(&cells::words(cells::without_remarks(line)))
        || DELIMITERS.into_iter().any(has_a_chance_cell)
}

/// Whether the last word of `line` is, or begins as, a number. A date or a time is not one.
pub(super) fn ends_in_a_number(line: &str) -> bool {
    let last = line.split(is_separator).rfind(|word| !matches!(*word, "" | "%")).unwrap_or_default();
    begins_as_a_number(last) && !is_a_date_or_time(last)
}

fn has_a_planets_words(words: &[String]) -> bool {
    let has_a_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let has_a_last_chance = match words {
        [_, .., chance, damage] => is_fraction(chance) || chance == "0" || chance == "1" && has_a_digit(damage),
        _ => false,
    };
    // Titles speak of "version 0.2" and "100% fair", but of no other fraction.
    let has_a_fraction = |pair: &[String]| {
        let is_below_1 = number::read(&pair[1], false).is_ok_and(|value| value < 1.0);
        is_fraction(&pair[0]) && has_a_digit(&pair[1])
            || is_fraction(&pair[1]) && is_below_1 && !pair[0].eq_ignore_ascii_case("version")
    };
    has_a_last_chance || ends_in_two_numbers(words) || words.windows(2).any(has_a_fraction)
}

fn ends_in_two_numbers(fields: &[String]) -> bool {
    matches!(fields, [_, .., chance, damage] if is_meant_as_a_number(chance) && is_meant_as_a_number(damage))
}

fn begins_as_a_number(word: &str) -> bool {
    word.trim_start_matches(['+', '-', '\u{2212}', '.']).starts_with(|c| narrow(c).is_ascii_digit())
}

fn is_a_date_or_time(word: &str) -> bool {
    word.contains(':') || ['-', '/'].into_iter().any(|mark| word.matches(mark).count() == 2)
}
