//! What is wrong with a file, and where.

use std::fmt::{self, Write};

use textwrap::core::display_width;

use super::{Line, lines, printable, shorten};
use crate::prose::Language;

/// Problems past this many are counted, not kept.
const MOST_SHOWN: usize = 20;
/// How much of a line is quoted on either side of the place.
const CONTEXT: usize = 60;
/// The longest cause. Causes can repeat words from the file.
const LONGEST_CAUSE: usize = 200;

/// One thing that is wrong with a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// What is wrong, and where it is known, what to do.
    pub cause: String,
    /// Where it is, unless it concerns the whole file.
    pub place: Option<Place>,
}

/// A spot in a file, and the text around it.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The text that leads up to the spot.
    pub before: String,
    /// The text from the spot on.
    pub after: String,
}

impl Problem {
    /// A problem with the file as a whole.
    pub fn whole(cause: impl AsRef<str>) -> Self {
        // Other languages need more letters for the same cause.
        let limit = if Language::spoken() == Language::English { LONGEST_CAUSE } else { LONGEST_CAUSE * 3 / 2 };
        Self { cause: shorten(cause.as_ref(), limit), place: None }
    }

    /// A problem `offset` bytes into `line`.
    pub fn at(line: Line, offset: usize, cause: impl AsRef<str>) -> Self {
        let (before, after) = line.text.split_at(line.text.floor_char_boundary(offset));
        let passed = before.chars().count();
        let lead: String = before.chars().skip(passed.saturating_sub(CONTEXT)).collect();
        let place = Place {
            line: line.number,
            column: passed + 1,
            before: printable(&lead),
            after: shorten(after.trim_end(), CONTEXT),
        };
        Self { place: Some(place), ..Self::whole(cause) }
    }

    /// A problem `offset` bytes into the whole `text`.
    pub fn at_byte(text: &str, offset: usize, cause: impl AsRef<str>) -> Self {
        let lead = lines(&text[..text.floor_char_boundary(offset)]).last();
        match lead.and_then(|lead| Some((lines(text).nth(lead.number - 1)?, lead.text.len()))) {
            Some((line, offset)) => Self::at(line, offset, cause),
            None => Self::whole(cause),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Some(Place { line, column, .. }) => f.write_str(&say!(file_report_at, line, column, cause = self.cause)),
            None => f.write_str(&self.cause),
        }
    }
}

/// Everything that is wrong with a file.
#[derive(Clone, Debug, Default, PartialEq, thiserror::Error)]
#[error("{}", self.report(&say!(file_unnamed)))]
pub struct Problems {
    shown: Vec<Problem>,
    unshown: usize,
}

impl Problems {
    /// Notes a problem. Past the first few it is only counted, and `problem` is not called.
    pub fn add(&mut self, problem: impl FnOnce() -> Problem) {
        if self.shown.len() == MOST_SHOWN {
            self.unshown += 1;
            return;
        }
        self.shown.push(problem());
        self.shown.sort_by_key(|problem| problem.place.as_ref().map(|place| (place.line, place.column)));
    }

    /// Notes all of `others` too.
    pub fn absorb(&mut self, others: Self) {
        others.shown.into_iter().for_each(|problem| self.add(|| problem));
        self.unshown += others.unshown;
    }

    /// `value` if nothing is wrong. A missing value must have had its problem noted.
    pub fn or<T>(self, value: Option<T>) -> Result<T, Self> {
        value.filter(|_| self.shown.is_empty()).ok_or(self)
    }

    /// The first problems, in the order of the file.
    pub fn shown(&self) -> &[Problem] {
        &self.shown
    }

    /// A line about the problems that are not shown, if there are any.
    pub fn remainder(&self) -> Option<String> {
        (self.unshown > 0).then(|| say!(file_more_problems, count = self.unshown))
    }

    /// Every problem as a terminal shows it, for the file called `name`.
    pub fn report(&self, name: &str) -> String {
        let name = printable(name);
        let mut report = String::new();
        for problem in &self.shown {
            _ = writeln!(report, "{}", say!(file_report_line, name, report = problem.to_string()));
            if let Some(Place { before, after, .. }) = &problem.place {
                let indent = display_width(before);
                _ = writeln!(report, "    {before}{after}\n    {:indent$}^", "");
            }
        }
        if let Some(remainder) = self.remainder() {
            _ = writeln!(report, "{}", say!(file_report_line, name, report = remainder));
        }
        report
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self { shown: vec![problem], unshown: 0 }
    }
}
