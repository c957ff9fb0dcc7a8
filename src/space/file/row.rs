//! Cuts a planet's line into its name, chance and damage, whatever separates them.

use super::{
    cells::{self, planet_name},
    number::{is_chance, is_fraction, is_meant_as_a_number, is_numeric},
};
use crate::document::is_separator;

/// The three fields of a line. They are not checked yet.
pub(super) struct Row {
    pub name: String,
    pub chance: String,
    pub damage: String,
    /// Why the cut cannot be trusted, if it cannot.
    pub doubt: Option<Doubt>,
}

/// What else a line holds, besides its three fields.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    /// More numbers, so that it could be cut another way.
    Crowded,
    /// Words after the damage, which may change what it means.
    Words,
}

impl Row {
    /// A row of these three cells.
    pub fn new(name: &str, chance: &str, damage: &str) -> Self {
        let [chance, damage] = [chance, damage].map(|field| field.trim().trim_matches('"').to_owned());
        Self { name: planet_name(name), chance, damage, doubt: None }
    }

    /// The cut whose last two fields are numbers, or failing that the first with three fields.
    pub fn cut(line: &str) -> Option<Self> {
        let bare = cells::without_remarks(line);
        let without_remarks = (bare != line.trim_end()).then(|| best_cut(bare)).flatten();
        match without_remarks.filter(Self::has_numbers).or_else(|| best_cut(line)) {
            Some(row) if row.has_numbers() => Some(row),
            broken => followed_by_words(line).or(broken),
        }
    }

    /// The cut of a line that is exactly three cells between tabs, even if one of them is empty.
    pub fn tabbed(line: &str) -> Option<Self> {
        let [name, chance, damage] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Self::new(name, chance, damage))
    }

    /// Whether the last two fields have the shape of numbers.
    pub fn has_numbers(&self) -> bool {
        is_numeric(&self.chance) && is_numeric(&self.damage)
    }

    /// This row, which could be cut another way if `is_crowded`.
    pub fn crowded_if(self, is_crowded: bool) -> Self {
        Self { doubt: is_crowded.then_some(Doubt::Crowded), ..self }
    }
}

/// Whether the words of a name hold a chance of their own, as "Mars 0.2" and "Pluto 0 0 Eris" do.
pub(super) fn hides_a_chance(name: &[String]) -> bool {
    let is_quoted = name.first().is_some_and(|word| word.starts_with(['"', '“', '„']))
        && name.last().is_some_and(|word| word.trim_end_matches([',', ';']).ends_with(['"', '”', '“']));
    let words: Vec<_> = name.iter().skip(1).map(|word| word.trim_end_matches([',', ';'])).collect();
    let ends_in_one = words.last().is_some_and(|word| is_fraction(word));
    !is_quoted && (ends_in_one || words.windows(2).any(|pair| is_chance(pair[0]) && is_numeric(pair[1])))
}

fn best_cut(line: &str) -> Option<Row> {
    let line = line.trim_matches(|c| is_separator(c) && c != '"');
    if let Some(row) = Row::tabbed(line).filter(|row| row.chance.is_empty()) {
        return Some(row);
    }
    let cuts = [delimited(line, '\t'), delimited(line, ';'), spaced(line), delimited(line, ','), delimited(line, '|')];
    let faults = |row: &Row| [&row.chance, &row.damage].into_iter().filter(|field| !is_numeric(field)).count();
    cuts.into_iter().flatten().min_by_key(faults)
}

fn delimited(line: &str, delimiter: char) -> Option<Row> {
    let mut fields = cells::split(line, delimiter)?;
    fields.retain(|field| !field.is_empty());
    if let [name, chance, damage, remarks @ ..] = &fields[..]
        && is_numeric(chance)
        && is_numeric(damage)
        && !remarks.iter().any(|remark| is_meant_as_a_number(cells::without_remarks(remark)))
    {
        return Some(Row::new(name, chance, damage));
    }
    let [name @ .., chance, damage] = &fields[..] else { return None };
    let (_, rest_of_name) = name.split_first()?;
    let is_crowded = rest_of_name.last().is_some_and(|field| is_numeric(field)) || hides_a_chance(name);
    Some(Row::new(&name.join(&format!("{delimiter} ")), chance, damage).crowded_if(is_crowded))
}

fn spaced(line: &str) -> Option<Row> {
    let [name @ .., chance, damage] = &cells::words(line)[..] else { return None };
    (!name.is_empty()).then(|| Row::new(&name.join(" "), chance, damage).crowded_if(hides_a_chance(name)))
}

fn followed_by_words(line: &str) -> Option<Row> {
    let words = cells::words(line);
    let is_the_end = |three: &[String]| {
        let damage = three[1].trim_end_matches([',', ';']);
        is_chance(three[0].trim_end_matches([',', ';'])) && is_numeric(damage) && !is_meant_as_a_number(&three[2])
    };
    let at = 1 + words.get(1..)?.windows(3).position(is_the_end)?;
    Some(Row { doubt: Some(Doubt::Words), ..Row::new(&words[..at].join(" "), &words[at], &words[at + 1]) })
}
