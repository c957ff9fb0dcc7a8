//! The lines below a solar system's titles, read and checked as planets.

use std::collections::HashMap;

use serde::Serialize;

use super::{
    cells::unlist,
    heading::Heading,
    number::{self, has_decimal_comma},
    row::{Doubt, Row},
};
use crate::document::{Line, Problem, Problems, shorten};

/// The most planets in one system.
pub const MAX_PLANETS: usize = 200;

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

/// A line below the titles, and its fields if it has three.
type Cut<'a> = (Line<'a>, Option<Row>);

/// How the file as a whole writes its numbers.
#[derive(Clone, Copy)]
struct Style {
    decimal_commas: bool,
    /// Whether a chance is a percentage even without its sign.
    percentages: bool,
}

/// Cuts as many lines as a system can have, with its totals, and one more to show that there are too many.
pub(super) fn cut_rows<'a>(lines: &[Line<'a>], heading: Option<&Heading>) -> Vec<Cut<'a>> {
    let lines = &lines[..lines.len().min(MAX_PLANETS + 2)];
    // Among a spreadsheet's rows, a last tab is an empty cell and not a stray space.
    let is_tabbed = lines.iter().any(|line| Row::tabbed(line.text).is_some_and(|row| row.has_numbers()));
    let cut = |text| match heading {
        Some(heading) => heading.cut(text),
        None => Row::tabbed(text).filter(|row| is_tabbed && row.damage.is_empty()).or_else(|| Row::cut(text)),
    };
    let mut rows: Vec<_> = lines.iter().map(|&line| (line, cut(line.text))).collect();
    unlist(&mut rows.iter_mut().filter_map(|(_, row)| Some(&mut row.as_mut()?.name)).collect::<Vec<_>>());
    rows
}

/// Whether the last row is called a total or an average, and its damage is just that.
pub(super) fn ends_in_totals(rows: &[Cut]) -> bool {
    let [planets @ .., (_, Some(last))] = rows else { return false };
    let damage = |row: &Row| number::read(&row.damage, false).ok();
    let sum: Option<f64> = planets.iter().map(|(_, row)| damage(row.as_ref()?)).sum();
    let expected = match last.name.trim_end_matches(':').to_lowercase().as_str() {
        "total" | "totals" | "grand total" | "sum" => sum,
        "average" | "mean" => sum.map(|sum| sum / planets.len() as f64),
        _ => None,
    };
    // A spreadsheet rounds what it shows.
    !planets.is_empty() && expected.zip(damage(last)).is_some_and(|(expected, found)| (expected - found).abs() <= 0.5)
}

/// The planets, or everything that is wrong with them. There must be a row.
pub(super) fn read_planets(rows: Vec<Cut>, heading: Option<&Heading>) -> Result<Vec<Listing>, Problems> {
    let all = || rows.iter().flat_map(|(_, row)| row);
    let is_a_label =
        |label: &str| all().any(|row| row.name.to_lowercase().split([',', ';', ' ']).next() == Some(label));
    if is_a_label("chance") && is_a_label("damage") && all().any(|row| !number::is_chance(&row.chance)) {
        return Err(Problem::at(rows[0].0, 0, say!(space_file_across)).into());
    }
    let is_above_1 = |row: &Row| number::read(&row.chance, false).is_ok_and(|chance| chance > 1.0);
    let style = Style {
        decimal_commas: all().any(|row| has_decimal_comma(&row.chance) || has_decimal_comma(&row.damage)),
        percentages: heading.is_some_and(|heading| heading.has_percent) && all().any(is_above_1),
    };
    let mut problems = Problems::default();
    if let Some(&(extra, _)) = rows.get(MAX_PLANETS) {
        problems.add(|| Problem::at(extra, 0, say!(space_file_too_many, limit = MAX_PLANETS)));
    }
    let (mut planets, mut seen) = (Vec::new(), HashMap::new());
    for (index, (line, row)) in rows.into_iter().take(MAX_PLANETS).enumerate() {
        let could_be_a_title = index == 0 && heading.is_none() && !row.as_ref().is_some_and(Row::has_numbers);
        let Some(planet) = read_planet(line, row, style, could_be_a_title, &mut problems) else { continue };
        let first = *seen.entry(planet.name.to_lowercase()).or_insert(line.number);
        if first != line.number {
            let cause = say!(space_file_same_name, name = shorten(&planet.name, 60), line = first);
            problems.add(|| Problem::at(line, line.start(), cause));
        }
        planets.push(planet);
    }
    problems.or(Some(planets))
}

/// If the line `could_be_a_title`, a complaint about a number says how to make it one.
fn read_planet(
    line: Line,
    row: Option<Row>,
    style: Style,
    could_be_a_title: bool,
    problems: &mut Problems,
) -> Option<Listing> {
    let Some(row) = row.filter(|row| !row.name.is_empty()) else {
        let cause = say!(space_file_not_a_planet);
        problems.add(|| Problem::at(line, line.start(), cause));
        return None;
    };
    let damage_at = line.text.rfind(&row.damage).unwrap_or(0);
    let chance_at = line.text[..damage_at].rfind(&row.chance).or_else(|| line.text.rfind(&row.chance)).unwrap_or(0);
    if let Some(doubt) = row.doubt {
        let (at, cause) = match doubt {
            Doubt::Crowded => (chance_at, say!(space_file_crowded)),
            Doubt::Words => (damage_at, say!(space_file_words_after)),
        };
        problems.add(|| Problem::at(line, at, cause));
        return None;
    }
    let mut field = |field, text: &str, at, check: &dyn Fn(f64) -> Option<String>| {
        let value = number::read(text, style.decimal_commas).map_err(|fault| {
            let cause = fault.cause(&field, text);
            if could_be_a_title { say!(space_file_could_be_a_title, cause) } else { cause }
        });
        let value = value.and_then(|value| check(value).map_or(Ok(value), Err));
        value.map_err(|cause| problems.add(|| Problem::at(line, at, cause))).ok()
    };
    let sign =
        if style.percentages && number::is_numeric(&row.chance) && !row.chance.ends_with('%') { "%" } else { "" };
    let chance = field(noun!(space_file_chance), &format!("{}{sign}", row.chance), chance_at, &|chance| match chance {
        0.0..=1.0 => None,
        1.0..=100.0 if !row.chance.ends_with('%') => Some(say!(space_file_meant_percent, text = row.chance)),
        _ => Some(say!(space_file_chance_range)),
    });
    let damage = field(noun!(space_file_damage), &row.damage, damage_at, &|damage| match damage {
        _ if row.damage.ends_with('%') => Some(say!(space_file_damage_percent)),
        0.0.. => None,
        _ => Some(say!(space_file_damage_negative)),
    });
    Some(Listing { name: row.name, chance: chance?, damage: damage? })
}
