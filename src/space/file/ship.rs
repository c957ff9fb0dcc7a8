//! Ship files: a name, a health and a count of wins, on three lines.

use bevy::reflect::TypePath;
use serde::{Deserialize, Serialize};

use super::{
    number::{self, is_numeric},
    tidy_name,
};
use crate::document::{Document, Format, Line, Problem, Problems, filled_lines, is_separator};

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
        Self::built_in(include_str!("../../../assets/space/1-hawking.ship.txt"))
    }

    /// The built-in enemy.
    pub fn fenrir() -> Self {
        Self::built_in(include_str!("../../../assets/space/2-fenrir.ship.txt"))
    }

    /// The terminal has no asset server, so it reads the two ships for itself.
    fn built_in(text: &str) -> Self {
        Self::parse(text).expect("the built-in ships are tested")
    }
}

impl Format for Ship {
    const EXTENSION: &'static str = "ship.txt";

    fn parse(text: &str) -> Result<Self, Problems> {
        let lines = filled_lines(text);
        let [name, health, wins] = lines[..] else {
            let cause = format!("a ship is three lines (name, health, wins), but this has {}", lines.len());
            let place = lines.get(3).or(lines.last());
            return Err(place
                .map_or_else(|| Problem::whole("the file is empty"), |&line| Problem::at(line, 0, cause))
                .into());
        };
        let mut problems = Problems::default();
        let mut field = |line: Line, what, wanted, is_good: fn(f64) -> bool| {
            let value = number::read(cell(&line), false).map_err(|fault| fault.cause(what, cell(&line)));
            let is_good = |&value: &f64| is_good(value) && !cell(&line).ends_with('%');
            let value =
                value.and_then(|value| Some(value).filter(is_good).ok_or(format!("the {what} must be {wanted}")));
            value.map_err(|cause| problems.add(|| Problem::at(line, line.start(), cause))).ok()
        };
        let health = field(health, "health", "a plain number above 0", |health| health > 0.0);
        let is_count = |wins: f64| (0.0..1e15).contains(&wins) && wins.fract() == 0.0;
        let wins = cell(&wins)
            .parse()
            .ok()
            .or_else(|| Some(field(wins, "wins", "a whole number, 0 or more", is_count)? as u64));
        problems.or(health.zip(wins).map(|(health, wins)| Self { name: tidy_name(name.text), health, wins }))
    }
}

/// 1 for a name and then two lines of one number each, and less for what only comes near that.
pub fn resemblance(text: &str) -> f32 {
    let lines = filled_lines(text);
    match (lines.len(), lines.iter().skip(1).take(4).filter(|line| is_numeric(cell(line))).count()) {
        (3, 2) => 1.0,
        (2..=5, 1..) => 0.7,
        _ => 0.0,
    }
}

fn cell<'a>(line: &Line<'a>) -> &'a str {
    line.text.trim_matches(is_separator)
}
