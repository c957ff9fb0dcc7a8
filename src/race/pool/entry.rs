//! One board of the pool, and its line: `s.#/..h 9 bold:762,231,0 sugar:940,50,610`.
//!
//! After the rows and the daylight comes each way to play it, with its chances in thousandths.

use std::fmt;

use crate::{
    meadow::{
        board::{Board, Tile},
        rules::Gear,
    },
    prose,
};

/// A board with its daylight, and how it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// The turns allowed.
    pub daylight: u32,
    /// [`Style::Bold`] first. A style that would do no better than that is left out.
    pub prospects: Vec<(Style, Prospect)>,
}

/// A way to play a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// With no gear, for the best chance of home.
    Bold,
    /// With no gear, and a heart to lose that is worth more than the day.
    Wary,
    /// With this piece, which is kept unless it is needed.
    With(Gear),
}

/// The chances of a way to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// Of getting home.
    pub home: f64,
    /// Of being eaten.
    pub eaten: f64,
    /// Of using up the piece.
    pub spent: f64,
}

impl Entry {
    /// Reads a line of the pool.
    pub fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let rows = fields.next()?;
        let tiles: Option<_> = rows.chars().filter(|&symbol| symbol != '/').map(Tile::from_symbol).collect();
        let (board, daylight) = (Board::new(rows.find('/')?, tiles?)?, fields.next()?.parse().ok()?);
        Some(Self { board, daylight, prospects: fields.map(parse_prospect).collect::<Option<_>>()? })
    }

    /// How it goes with no gear, played for the best chance of home.
    pub fn bold(&self) -> Prospect {
        self.prospects[0].1
    }

    /// How it goes in a style, if that does any better.
    pub fn played(&self, style: Style) -> Option<Prospect> {
        self.prospects.iter().find(|(own, _)| *own == style).map(|&(_, prospect)| prospect)
    }

    /// Whether best play always gets home.
    pub fn is_fair(&self) -> bool {
        self.bold().home == 1.0
    }
}

impl Style {
    fn name(self) -> &'static str {
        match self {
            Self::Bold => "bold",
            Self::Wary => "wary",
            Self::With(gear) => gear.id(),
        }
    }
}

fn parse_prospect(field: &str) -> Option<(Style, Prospect)> {
    let (name, figures) = field.split_once(':')?;
    let style =
        [Style::Bold, Style::Wary].into_iter().chain(Gear::ALL.map(Style::With)).find(|style| style.name() == name)?;
    let mut figures = figures.split(',').map(|figure| Some(f64::from(figure.parse::<u16>().ok()?) / 1000.0));
    Some((style, Prospect { home: figures.next()??, eaten: figures.next()??, spent: figures.next()?? }))
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.board.grid().join("/"), self.daylight)?;
        for &(style, Prospect { home, eaten, spent }) in &self.prospects {
            let figures = [home, eaten, spent].map(|chance| format!("{:.0}", chance * 1000.0));
            write!(f, " {}:{}", style.name(), prose::join(",", figures))?;
        }
        Ok(())
    }
}
