//! Solar system files: one planet a line.

use std::collections::HashMap;

use bevy::reflect::TypePath;
use serde::Serialize;

use super::{
    number::{self, has_decimal_comma},
    row::{Row, ends_in_a_number},
    tidy_name,
};
use crate::document::{Document, Format, Line, Problem, Problems, filled_lines, is_separator, shorten};

/// The most planets in one system.
pub const MAX_PLANETS: usize = 200;
/// Lines past this many, above the first planet, are not tried as planets unless they end in a number.
const MOST_HEADINGS: usize = 200;

/// A good solar system file, and the asset that holds one.
pub type SystemFile = Document<SolarSystem>;

/// Planets, from the sun outward.
#[derive(Debug, PartialEq, TypePath)]
pub struct SolarSystem {
    /// The lines above the first planet.
    pub headings: Vec<String>,
    /// There is at least one.
    pub planets: Vec<Listing>,
}

/// What the file says about one planet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Listing {
    /// No other planet has it, in any letter case.
    pub name: String,
    /// Of finding an artifact, from 0 to 1.
    pub chance: f64,
    /// The most that a search can cost.
    pub damage: f64,
}

impl SolarSystem {
    /// The first heading, unless it only names the columns.
    pub fn title(&self) -> Option<&str> {
        let names_columns = |heading: &str| heading.starts_with("sep=") || heading.to_lowercase().contains("chance");
        self.headings.first().map(String::as_str).filter(|heading| !names_columns(heading))
    }

    /// The place of the planet called `name`, in any letter case.
    pub fn find(&self, name: &str) -> Option<usize> {
        let name = tidy_name(name).to_lowercase();
        self.planets.iter().position(|planet| planet.name.to_lowercase() == name)
    }

    /// A sentence that shows which lines were taken as titles, if any were.
    pub fn headings_note(&self) -> Option<String> {
        let shown = self.headings.iter().take(20).map(|heading| format!("\"{}\"", shorten(heading, 80)));
        let more = (self.headings.len() > 20).then(|| format!("{} more lines", self.headings.len() - 20));
        let role = if self.headings.len() == 1 { "a title, not a planet" } else { "titles, not planets" };
        (!self.headings.is_empty()).then(|| format!("Taken as {role}: {}", crate::prose::list(shown.chain(more))))
    }
}

impl Format for SolarSystem {
    const EXTENSION: &'static str = "system.txt";

    fn parse(text: &str) -> Result<Self, Problems> {
        let lines = filled_lines(text);
        let is_planet = |(index, line): (usize, &Line)| {
            ends_in_a_number(line.text)
                || index < MOST_HEADINGS && Row::cut(line.text).is_some_and(|row| row.has_numbers())
        };
        let Some(first) = lines.iter().enumerate().position(is_planet) else {
            let cause = "there are no planets: write one a line, as in \"Venus 0.6 200\"";
            return Err(lines
                .first()
                .map_or_else(|| Problem::whole("the file is empty"), |&line| Problem::at(line, 0, cause))
                .into());
        };
        let (headings, lines) = lines.split_at(first);
        let mut problems = Problems::default();
        if let Some(&extra) = lines.get(MAX_PLANETS) {
            problems.add(|| Problem::at(extra, 0, format!("too many planets: the limit is {MAX_PLANETS}")));
        }
        let rows: Vec<_> = lines.iter().take(MAX_PLANETS).map(|&line| (line, Row::cut(line.text))).collect();
        let has_commas = |row: &Row| has_decimal_comma(&row.chance) || has_decimal_comma(&row.damage);
        let decimal_commas = rows.iter().flat_map(|(_, row)| row).any(has_commas);

        let (mut planets, mut seen) = (Vec::new(), HashMap::new());
        for (line, row) in rows {
            let Some(planet) = read_planet(line, row, decimal_commas, &mut problems) else { continue };
            let first = *seen.entry(planet.name.to_lowercase()).or_insert(line.number);
            if first != line.number {
                let cause =
                    format!("two planets are called {}: the first is on line {first}", shorten(&planet.name, 60));
                problems.add(|| Problem::at(line, line.start(), cause));
            }
            planets.push(planet);
        }
        problems.or(Some(Self { headings: headings.iter().map(|line| tidy_name(line.text)).collect(), planets }))
    }
}

/// The share of the lines of `text` that look like planets, broken or not.
pub fn resemblance(text: &str) -> f32 {
    let lines = filled_lines(text);
    let has_name =
        |text: &str| text.split(is_separator).any(|word| word.len() > 1 && word.starts_with(char::is_alphabetic));
    lines.iter().filter(|line| ends_in_a_number(line.text) && has_name(line.text)).count() as f32
        / lines.len().max(1) as f32
}

fn read_planet(line: Line, row: Option<Row>, decimal_commas: bool, problems: &mut Problems) -> Option<Listing> {
    let Some(row) = row.filter(|row| !row.name.is_empty()) else {
        let cause = "a planet needs a name, a chance and a damage, as in \"Venus 0.6 200\"";
        problems.add(|| Problem::at(line, line.start(), cause));
        return None;
    };
    let damage_at = line.text.rfind(&row.damage).unwrap_or(0);
    let chance_at = line.text[..damage_at].rfind(&row.chance).unwrap_or(0);
    if row.crowded {
        let cause = "this line could be read two ways: give a name and two numbers, each with no separator inside it";
        problems.add(|| Problem::at(line, chance_at, cause));
        return None;
    }
    let mut field = |what, text: &str, at, check: &dyn Fn(f64) -> Option<String>| {
        let value = number::read(text, decimal_commas).map_err(|fault| fault.cause(what, text));
        let value = value.and_then(|value| check(value).map_or(Ok(value), Err));
        value.map_err(|cause| problems.add(|| Problem::at(line, at, cause))).ok()
    };
    let chance = field("chance", &row.chance, chance_at, &|chance| match chance {
        0.0..=1.0 => None,
        1.0..=100.0 if !row.chance.ends_with('%') => {
            Some(format!("the chance must be from 0 to 1: did you mean {}%?", row.chance))
        }
        _ => Some("the chance must be from 0 to 1, or from 0% to 100%".to_owned()),
    });
    let damage = field("damage", &row.damage, damage_at, &|damage| match damage {
        _ if row.damage.ends_with('%') => {
            Some("the damage is not a percentage: the chance comes first, then the damage".to_owned())
        }
        0.0.. => None,
        _ => Some("the damage cannot be negative".to_owned()),
    });
    Some(Listing { name: row.name, chance: chance?, damage: damage? })
}
