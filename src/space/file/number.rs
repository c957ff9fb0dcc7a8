//! Numbers as people write them: with a decimal comma, a percent sign or marks between thousands.

use crate::{
    document::{is_separator, narrow, shorten},
    prose::Noun,
};

/// Why some text gives no number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    NotANumber,
    NotFinite,
    /// Its one mark could be a decimal point, or could mark the thousands.
    Ambiguous,
}

impl Fault {
    /// The cause to show, for this `field`.
    pub fn cause(self, field: &Noun, text: &str) -> String {
        let text = shorten(text, 40);
        match self {
            Self::NotANumber if text.is_empty() => say!(space_file_number_empty, field),
            Self::NotANumber => say!(space_file_not_a_number, field, text),
            Self::NotFinite => say!(space_file_not_finite, field, text),
            Self::Ambiguous => {
                let whole = text.replace([',', '.'], "");
                let fraction = text.replace(',', ".");
                let fraction = fraction.parse().map_or(fraction, |value: f64| value.to_string());
                say!(space_file_ambiguous, text, whole, fraction)
            }
        }
    }
}

/// Whether `text` has the shape of a number, even of one that is refused.
pub(super) fn is_numeric(text: &str) -> bool {
    read(text, false) != Err(Fault::NotANumber)
}

/// Whether `text` stands where a number would: it is one, or a slip for one, or says that one is missing.
pub(super) fn is_meant_as_a_number(text: &str) -> bool {
    const MISSING: [&str; 4] = ["-", "na", "tbd", "div0!"];
    let retyped = text.replace(['O', 'o'], "0").replace(['l', 'I'], "1");
    is_numeric(text)
        || text.contains(|c: char| c.is_ascii_digit()) && is_numeric(&retyped)
        || text.starts_with('?')
        || MISSING.contains(&text.replace(['#', '/'], "").to_lowercase().as_str())
}

/// Whether `text` is a number from 0 to 1.
pub(super) fn is_chance(text: &str) -> bool {
    read(text, false).is_ok_and(|value| (0.0..=1.0).contains(&value))
}

/// Whether `text` is a chance that could hardly be part of a name, as a bare 0 or 1 could.
pub(super) fn is_fraction(text: &str) -> bool {
    is_chance(text) && text.trim_end_matches('.').contains(['.', ',', '%'])
}

/// Whether `text` uses a comma as its decimal point.
pub(super) fn has_decimal_comma(text: &str) -> bool {
    text.rfind(',') > text.rfind('.') && text.matches(',').count() == 1
}

/// Reads a number. `60%` is 0.6. Among `decimal_commas`, `1.000` is as doubtful as `1,000` always is.
pub(super) fn read(text: &str, decimal_commas: bool) -> Result<f64, Fault> {
    let is_padding = |c| is_separator(c) && !matches!(c, ',' | ';') || matches!(c, '“' | '”');
    let text = text.trim_matches(is_padding).chars().map(narrow).collect::<String>().replace('\u{2212}', "-");
    let (digits, exponent) = text.strip_suffix('%').map_or((text.as_str(), ""), |digits| (digits.trim_end(), "e-2"));
    if digits.ends_with(',') {
        return Err(Fault::NotANumber);
    }
    let marks: Vec<_> =
        digits.match_indices([',', '.', '\'', '\u{2019}', ' ', '\u{a0}', '\u{2009}', '\u{202f}']).collect();
    let plain = match marks[..] {
        [] => digits.to_owned(),
        [(_, mark @ ("," | "."))] if (mark == "," || decimal_commas) && is_grouped(digits, mark) => {
            return Err(Fault::Ambiguous);
        }
        [(_, "," | ".")] => digits.replace(',', "."),
        [(_, group), ..] => {
            let point = marks.last().filter(|last| last.1 != group && matches!(last.1, "," | "."));
            let (whole, fraction) = point.map_or((digits, "0"), |&(at, _)| (&digits[..at], &digits[at + 1..]));
            if !is_grouped(whole, group) {
                return Err(Fault::NotANumber);
            }
            format!("{}.{fraction}", whole.replace(group, ""))
        }
    };
    // An exponent, unlike a division, makes 65% the very same number as 0.65.
    match (plain + exponent).parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(value + 0.0),
        Ok(_) => Err(Fault::NotFinite),
        Err(_) => Err(Fault::NotANumber),
    }
}

/// Whether `text` is a whole number with `mark` between its thousands.
fn is_grouped(text: &str, mark: &str) -> bool {
    let mut groups = text.trim_start_matches(['+', '-']).split(mark);
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && digits(first) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && digits(group))
}
