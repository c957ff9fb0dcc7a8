//! One board of the pool, and its line: `s.#/..h 9 bold:762,231,0 sugar:940,50,610`.
//!
//! After the rows and the daylight comes each way to play it, with its chances in thousandths.

use std::fmt;

use crate::{
    meadow::{
        board::{Board, Direction, Square, Tile},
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

impl Entry {
    /// The board as it is, and each mirror image of it that has the same chances: up to four boards for one line.
    pub fn mirror_images(&self) -> Vec<Board> {
        let flips = [(false, false), (false, true), (true, false), (true, true)];
        flips.into_iter().filter_map(|(rows, cols)| flipped(&self.board, rows, cols)).collect()
    }
}

/// It is `None` if two predators of a kind would then move in the other order, which could change the chances.
fn flipped(board: &Board, flip_rows: bool, flip_cols: bool) -> Option<Board> {
    let image = |Square { row, col }| Square {
        row: if flip_rows { board.rows() as u8 - 1 - row } else { row },
        col: if flip_cols { board.cols() as u8 - 1 - col } else { col },
    };
    let turned = |tile| match tile {
        Tile::Wind(way @ (Direction::Up | Direction::Down)) if flip_rows => Tile::Wind(way.opposite()),
        Tile::Wind(way @ (Direction::Left | Direction::Right)) if flip_cols => Tile::Wind(way.opposite()),
        tile => tile,
    };
    let flipped = Board::new(board.cols(), board.squares().map(|square| turned(board.tile(image(square)))).collect())?;
    board.predators().into_iter().map(|(kind, at)| (kind, image(at))).eq(flipped.predators()).then_some(flipped)
}
