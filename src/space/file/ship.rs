//! Ship files: a name, a health and a count of wins, on three lines or as a spreadsheet has them.

use bevy::reflect::TypePath;
use serde::{Deserialize, Serialize};

use super::{
    cells::{self, DELIMITERS, is_comment, is_rule, without_remarks},
    names::tidy_name,
    number::{self, is_numeric},
    row::Row,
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
        let lines = ship_lines(text);
        let [name, health, wins] = fields(&lines).ok_or_else(|| wrong_length(&lines))?;
        let mut problems = Problems::default();
        let mut read = |field: &Field, what, wanted, is_good: fn(f64) -> bool| {
            let (line, text) = (field.line, field.number());
            let value = number::read(text, false).map_err(|fault| fault.cause(what, text));
            let is_good = |&value: &f64| is_good(value) && !text.ends_with('%');
            let value =
                value.and_then(|value| Some(value).filter(is_good).ok_or(format!("the {what} must be {wanted}")));
            let at = line.text.find(text).unwrap_or(0);
            value.map_err(|cause| problems.add(|| Problem::at(line, at, cause))).ok()
        };
        let health = read(&health, "health", "a plain number above 0", |health| health > 0.0);
        let is_count = |wins: f64| (0.0..1e15).contains(&wins) && wins.fract() == 0.0;
        let exact = wins.number().parse().ok();
        let wins = exact.or_else(|| Some(read(&wins, "wins", "a whole number, 0 or more", is_count)? as u64));
        let (line, name) = (name.line, tidy_name(&name.text));
        if name.is_empty() && !line.text.contains('"') {
            problems.add(|| Problem::at(line, 0, "the ship's name is empty"));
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

/// What the name, the health and the wins may be called.
const LABELS: [&[&str]; 3] =
    [&["ship name", "name", "ship"], &["max health", "health", "hp", "hull"], &["wins", "victories"]];

/// The text of a ship's name, health or wins, and the line that it is on.
struct Field<'a> {
    line: Line<'a>,
    text: String,
}

impl<'a> Field<'a> {
    /// All of `line` but one of these labels.
    fn on(line: Line<'a>, labels: &[&str]) -> Self {
        Self { line, text: after_label(&line, labels).unwrap_or(line.text).to_owned() }
    }

    /// The text, without any unit or remark that follows a number.
    fn number(&self) -> &str {
        let text = self.text.trim_matches(is_separator);
        Some(without_remarks(text).trim_matches(is_separator)).filter(|bare| is_numeric(bare)).unwrap_or(text)
    }
}

/// A name may look like a comment, so comments go only where there are lines to spare.
fn ship_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = filled_lines(text);
    if lines.len() > 3 {
        lines.retain(|line| !is_comment(line) && !is_rule(line));
    }
    lines
}

/// The name, the health and the wins: on labelled lines, in a table's one row, or on three lines in that order.
fn fields<'a>(lines: &[Line<'a>]) -> Option<[Field<'a>; 3]> {
    if let Some((at, delimiter, columns)) = columns(lines) {
        let rows: Vec<_> = lines[at + 1..].iter().filter(|line| !is_rule(line)).collect();
        let [&line] = rows[..] else { return None };
        let cells = cells::split(line.text, delimiter)?;
        let has_surplus =
            cells.iter().skip(cells::split(lines[at].text, delimiter)?.len()).any(|cell| !cell.is_empty());
        let field = |column: usize| Field { line, text: cells.get(column).cloned().unwrap_or_default() };
        return (!has_surplus).then(|| columns.map(field));
    }
    labelled(lines).or_else(|| match *lines {
        [name, health, wins] => Some([Field::on(name, &[]), Field::on(health, LABELS[1]), Field::on(wins, LABELS[2])]),
        _ => None,
    })
}

/// Fields on lines such as "Health: 500", in any order. No other line may have a number in it.
fn labelled<'a>(lines: &[Line<'a>]) -> Option<[Field<'a>; 3]> {
    let [name, health, wins] = LABELS.map(|labels| {
        let line = lines.iter().rfind(|line| after_label(line, labels).is_some())?;
        Some(Field::on(*line, labels))
    });
    let fields = [name?, health?, wins?];
    let mut others = lines.iter().filter(|line| fields.iter().all(|field| field.line.number != line.number));
    others.all(|line| !line.text.contains(|c: char| c.is_ascii_digit())).then_some(fields)
}

fn after_label<'a>(line: &Line<'a>, labels: &[&str]) -> Option<&'a str> {
    let text = &line.text[line.start()..];
    labels.iter().find_map(|label| {
        let (_, rest) = text.split_at_checked(label.len()).filter(|(start, _)| start.eq_ignore_ascii_case(label))?;
        rest.trim_start_matches(['"', ' ']).strip_prefix([':', '=', ',', ';', '\t']).or_else(|| {
            rest.strip_prefix(' ').filter(|value| {
                value.starts_with(|c: char| c.is_ascii_digit()) && is_numeric(value) && !LABELS[0].contains(label)
            })
        })
    })
}

/// The place of a line that names a table's columns, its delimiter, and the column of each field.
fn columns(lines: &[Line]) -> Option<(usize, char, [usize; 3])> {
    let read = |at: usize, delimiter| {
        let cells = cells::split(&lines[at].text.to_lowercase(), delimiter)?;
        let [name, health, wins] = LABELS.map(|labels| cells.iter().position(|cell| labels.contains(&cell.as_str())));
        Some((at, delimiter, [name?, health?, wins?]))
    };
    (0..lines.len().min(5)).find_map(|at| DELIMITERS.into_iter().find_map(|delimiter| read(at, delimiter)))
}

/// Whether this is one line such as "Comet,500,0", whose first number is far from any chance.
fn is_on_one_line(lines: &[Line]) -> bool {
    let [line] = lines else { return false };
    Row::cut(line.text).is_some_and(|row| {
        number::read(&row.chance, false).is_ok_and(|health| health > 100.0) && row.damage.parse::<u64>().is_ok()
    })
}

fn wrong_length(lines: &[Line]) -> Problem {
    let Some(&line) = lines.get(3).or(lines.last()) else { return Problem::whole("the file is empty") };
    let cause = match columns(lines) {
        Some(_) => "a file holds one ship: put just one row under the heading, with a cell for each column".to_owned(),
        None => format!("a ship is three lines (name, health, wins), but this has {}", lines.len()),
    };
    Problem::at(line, 0, cause)
}
