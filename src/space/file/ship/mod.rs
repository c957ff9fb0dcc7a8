//! Ship files: a name, a health and a count of wins, on three lines or as a spreadsheet has them.

mod layout;

use bevy::reflect::TypePath;
use serde::{Deserialize, Serialize};

use super::{
    cells::tidy_name,
    number::{self, is_numeric},
    row::Row,
};
use crate::document::{Document, Format, Line, Problem, Problems, built_in_text, printable};
use layout::{Field, columns, fields, labelled, ship_lines};

/// A good ship file, and the asset that holds one.
pub type ShipFile = Document<Ship>;

/// A ship before a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TypePath)]
pub struct Ship {
    /// Wins are kept under it.
    pub name: String,
    /// Its maximum health, above 0.
    pub health: f64,
    /// Its wins so far.
    pub wins: u64,
}

impl Ship {
    /// The built-in ship for the player.
    pub fn hawking() -> Self {
        Self::built_in("space/1-hawking.ship.txt")
    }

    /// The built-in enemy.
    pub fn fenrir() -> Self {
        Self::built_in("space/2-fenrir.ship.txt")
    }

    /// Whether a file could have given it.
    pub fn is_sound(&self) -> bool {
        !self.name.is_empty() && self.name == printable(&self.name) && self.health > 0.0 && self.health.is_finite()
    }

    /// The terminal has no asset server, so it reads the two ships for itself.
    fn built_in(path: &str) -> Self {
        Self::parse(built_in_text(path).unwrap_or_default()).expect("the built-in ships are tested")
    }
}

impl Format for Ship {
    const EXTENSION: &'static str = "ship.txt";

    fn parse(text: &str) -> Result<Self, Problems> {
        let lines = ship_lines(text);
        let [name, health, wins] = fields(&lines).ok_or_else(|| wrong_length(&lines))?;
        let mut problems = Problems::default();
        let mut read = |field: &Field, what, complaint, is_good: fn(f64) -> bool| {
            let (line, text) = (field.line, field.number());
            let value = number::read(text, false).map_err(|fault| fault.cause(&what, text));
            let is_good = |&value: &f64| is_good(value) && !text.ends_with('%');
            let value = value.and_then(|value| Some(value).filter(is_good).ok_or(complaint));
            let at = line.text.find(text).unwrap_or(0);
            value.map_err(|cause| problems.add(|| Problem::at(line, at, cause))).ok()
        };
        let health = read(&health, noun!(space_file_health), say!(space_file_bad_health), |health| health > 0.0);
        let is_count = |wins: f64| (0.0..1e15).contains(&wins) && wins.fract() == 0.0;
        let exact = wins.number().parse().ok();
        let wins =
            exact.or_else(|| Some(read(&wins, noun!(space_file_wins), say!(space_file_bad_wins), is_count)? as u64));
        let (line, name) = (name.line, tidy_name(&name.text));
        if name.is_empty() && !line.text.contains('"') {
            problems.add(|| Problem::at(line, 0, say!(space_file_no_name)));
        }
        problems.or(health.zip(wins).map(|(health, wins)| Self { name, health, wins }))
    }
}

/// The [`resemblance`] of a broken ship that could be nothing else.
pub const LABELLED: f32 = 0.9;

/// 1 for a name and then two numbers, and less for what only comes near that.
pub fn resemblance(text: &str) -> f32 {
    let lines = ship_lines(text);
    let is_number = |line: &Line| is_numeric(Field::on(*line, &[]).number());
    if fields(&lines).is_some_and(|[_, health, wins]| is_numeric(health.number()) && is_numeric(wins.number())) {
        1.0
    } else if labelled(&lines).is_some() || columns(&lines).is_some() || is_on_one_line(&lines) {
        LABELLED
    } else if lines.len() <= 5 && lines.iter().skip(1).any(is_number)
        || lines.chunks(3).all(|ship| ship.len() == 3 && ship[1..].iter().all(is_number)) && !lines.is_empty()
    {
        0.7
    } else {
        0.0
    }
}

/// Whether this is one line such as "Comet,500,0", whose first number is far from any chance.
fn is_on_one_line(lines: &[Line]) -> bool {
    let [line] = lines else { return false };
    Row::cut(line.text).is_some_and(|row| {
        number::read(&row.chance, false).is_ok_and(|health| health > 100.0) && row.damage.parse::<u64>().is_ok()
    })
}

fn wrong_length(lines: &[Line]) -> Problem {
    let Some(&line) = lines.get(3).or(lines.last()) else { return Problem::whole(say!(space_file_empty)) };
    let cause = match columns(lines) {
        Some(_) => say!(space_file_one_ship),
        None => say!(space_file_three_lines, count = lines.len()),
    };
    Problem::at(line, 0, cause)
}
