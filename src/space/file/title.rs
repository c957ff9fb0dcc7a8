//! Tells a title from a first planet that is mistyped, so that no planet is lost among the titles.

use super::{
    cells::{self, DELIMITERS},
    number::{self, is_chance, is_fraction, is_meant_as_a_number},
    row::{Doubt, Row},
};
use crate::document::{is_separator, narrow};

/// Whether `line` was meant as a planet, broken or not.
pub(super) fn could_be_a_planet(line: &str) -> bool {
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
