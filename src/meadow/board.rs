//! What a world is made of: squares, terrain and the creatures' starting places.

use std::{collections::VecDeque, sync::OnceLock};

use bevy::reflect::TypePath;
use serde::{Deserialize, Serialize};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 256;
/// The most predators on one board.
pub const MAX_PREDATORS: usize = 4096;

/// A place on the board. Squares sort in reading order, and are saved as `[row, column]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Square {
    /// Row 0 is the top.
    pub row: u8,
    /// Column 0 is the left.
    pub col: u8,
}

impl Square {
    /// Rows apart plus columns apart.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    /// The squares between this and another in the same row or column, in reading order.
    pub fn between(self, other: Self) -> impl Iterator<Item = Self> + Clone {
        let (first, last) = (self.min(other), self.max(other));
        let (down, right) = (u8::from(first.row < last.row), u8::from(first.col < last.col));
        (1..self.distance(other) as u8)
            .map(move |step| Self { row: first.row + down * step, col: first.col + right * step })
    }
}

impl From<[u8; 2]> for Square {
    fn from([row, col]: [u8; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Square> for [u8; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.col]
    }
}

/// One of Mosca's four moves, or the way that a wind blows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// In the order that breaks ties and numbers the rolls.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The command that moves this way, as it is typed and as JSON gives it.
    pub fn id(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// A quarter turn to the right.
    pub fn clockwise(self) -> Self {
        [Self::Right, Self::Left, Self::Up, Self::Down][self as usize]
    }

    /// The change in row and column.
    pub fn offset(self) -> (i8, i8) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}

/// A kind of predator. Kinds move in the order that they are listed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Species {
    /// Hops at random, and eats beside itself.
    Frog,
    /// Walks toward Mosca.
    Spider,
    /// Lands anywhere.
    Bird,
    /// Flies for home. Only a race's showdown has one, and no file does.
    Wasp,
    /// Never moves, and eats along its row and column.
    Chameleon,
}

/// What a world file says about one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Open ground.
    Blank,
    /// Where Mosca begins.
    Start,
    /// Where she must get to.
    Home,
    /// Barred to everyone.
    Rock,
    /// Barred to spiders.
    Water,
    /// Barred to frogs.
    Bramble,
    /// Gives the predators a second round.
    Web,
    /// Carries Mosca one more square.
    Wind(Direction),
    /// Must be taken before home opens.
    Crumb,
    /// Open ground on which a predator begins. A chameleon's is barred to everyone.
    Lair(Species),
    /// Eats the first creature to end a move on it.
    Flytrap,
    /// Barred to predators, and pushed by Mosca.
    Pebble,
    /// Opens the gates while a predator or a pebble is on it.
    Plate,
    /// A rock while it is shut.
    Gate,
}

impl Tile {
    /// Every tile, with its symbol in a world file and its [`id`](Self::id).
    pub const LEGEND: &[(Self, char, &'static str)] = &[
        (Self::Blank, '.', "grass"),
        (Self::Start, 's', "start"),
        (Self::Home, 'h', "home"),
        (Self::Lair(Species::Frog), 'f', "frog"),
        (Self::Lair(Species::Spider), 'a', "spider"),
        (Self::Lair(Species::Bird), 'b', "bird"),
        (Self::Rock, '#', "rock"),
        (Self::Water, '~', "water"),
        (Self::Bramble, '%', "bramble"),
        (Self::Web, 'w', "web"),
        (Self::Crumb, '*', "crumb"),
        (Self::Wind(Direction::Up), '^', "wind blowing up"),
        (Self::Wind(Direction::Down), 'v', "wind blowing down"),
        (Self::Wind(Direction::Left), '<', "wind blowing left"),
        (Self::Wind(Direction::Right), '>', "wind blowing right"),
        (Self::Flytrap, 't', "flytrap"),
        (Self::Lair(Species::Chameleon), 'c', "chameleon"),
        (Self::Pebble, 'o', "pebble"),
        (Self::Plate, '_', "plate"),
        (Self::Gate, '=', "gate"),
    ];

    /// The tile that `symbol` stands for, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::LEGEND.iter().find(|entry| entry.1.eq_ignore_ascii_case(&symbol)).map(|entry| entry.0)
    }

    /// The tile's symbol in a world file.
    pub fn symbol(self) -> char {
        self.legend().1
    }

    /// What stands for it in JSON.
    pub fn id(self) -> &'static str {
        self.legend().2
    }

    /// Whether it is none of the [`Features`].
    pub fn is_plain(self) -> bool {
        !matches!(self, Self::Flytrap | Self::Lair(Species::Chameleon) | Self::Pebble | Self::Plate | Self::Gate)
    }

    /// The predator that begins on this tile.
    fn resident(self) -> Option<Species> {
        match self {
            Self::Lair(species) => Some(species),
            _ => None,
        }
    }

    /// The wasp is the one tile that no file has.
    fn legend(self) -> &'static (Self, char, &'static str) {
        Self::LEGEND.iter().find(|entry| entry.0 == self).unwrap_or(&(Self::Lair(Species::Wasp), 'W', "wasp"))
    }
}

impl Species {
    /// Every kind, in moving order.
    pub const ALL: [Self; 5] = [Self::Frog, Self::Spider, Self::Bird, Self::Wasp, Self::Chameleon];

    /// What stands for it in JSON.
    pub fn id(self) -> &'static str {
        Tile::Lair(self).id()
    }
}

/// Which a board has of the things that change its ground or act from afar. Rules skip those that it lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// Any flytrap.
    pub flytraps: bool,
    /// Any chameleon.
    pub chameleons: bool,
    /// Any pebble.
    pub pebbles: bool,
    /// Any gate.
    pub gates: bool,
    /// None of those, and no plate.
    is_plain: bool,
}

impl Features {
    fn of(tiles: &[Tile]) -> Self {
        let is_plain = tiles.iter().all(|tile| tile.is_plain());
        let has = |tile| !is_plain && tiles.contains(&tile);
        Self {
            flytraps: has(Tile::Flytrap),
            chameleons: has(Tile::Lair(Species::Chameleon)),
            pebbles: has(Tile::Pebble),
            gates: has(Tile::Gate),
            is_plain,
        }
    }

    /// Whether play can change a square, other than by taking its crumb.
    #[inline]
    pub fn can_change(self) -> bool {
        self.flytraps | self.pebbles
    }
}

/// A world before the first move.
#[derive(Clone, Debug, PartialEq, TypePath)]
pub struct Board {
    /// The first line above the size line.
    pub title: Option<String>,
    /// The other lines above the size line.
    pub tip: Option<String>,
    cols: usize,
    tiles: Vec<Tile>,
    start: Square,
    home: Square,
    features: Features,
    /// If there are chameleons: for each square and way, whether one lies that way with no rock between.
    faces_a_chameleon: Vec<[bool; 4]>,
    steps_home: StepsHome,
}

/// For each square, the fewest steps round the rocks to home, once that has been asked.
#[derive(Clone, Debug, Default)]
struct StepsHome(OnceLock<Vec<u32>>);

impl PartialEq for StepsHome {
    /// It follows from the tiles.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Board {
    /// A board from its tiles in reading order. It is `None` unless they keep to a world's limits.
    pub fn new(cols: usize, tiles: Vec<Tile>) -> Option<Self> {
        let fits = (1..=MAX_SIDE).contains(&cols) && tiles.len().is_multiple_of(cols) && tiles.len() / cols <= MAX_SIDE;
        let predators = tiles.iter().filter(|tile| matches!(tile, Tile::Lair(_))).count();
        if !fits || predators > MAX_PREDATORS {
            return None;
        }
        let only = |wanted| {
            let first = tiles.iter().position(|&tile| tile == wanted)?;
            (!tiles[first + 1..].contains(&wanted)).then(|| square_at(cols, first))
        };
        let (start, home, features) = (only(Tile::Start)?, only(Tile::Home)?, Features::of(&tiles));
        let (faces_a_chameleon, steps_home) = Default::default();
        let board = Self { title: None, tip: None, cols, tiles, start, home, features, faces_a_chameleon, steps_home };
        Some(if features.chameleons { board.with_lines_of_sight() } else { board })
    }

    fn with_lines_of_sight(self) -> Self {
        let (chameleon, mut faces_a_chameleon) = (Tile::Lair(Species::Chameleon), vec![[false; 4]; self.tiles.len()]);
        for (from, way) in self.find(chameleon).flat_map(|from| Direction::ALL.map(|way| (from, way))) {
            let line = std::iter::successors(self.beside(from, way), |&square| self.beside(square, way));
            for square in line.take_while(|&square| ![Tile::Rock, chameleon].contains(&self.tile(square))) {
                faces_a_chameleon[self.index(square)][way.opposite() as usize] = true;
            }
        }
        Self { faces_a_chameleon, ..self }
    }

    /// Whether a chameleon lies this way from a square, with no rock between. If not, the rules need not look.
    #[inline]
    pub fn faces_a_chameleon(&self, square: Square, way: Direction) -> bool {
        self.faces_a_chameleon.get(self.index(square)).is_some_and(|ways| ways[way as usize])
    }

    /// This board with its tiles changed, unless that breaks a world's limits.
    pub fn with(&self, change: impl FnOnce(&mut [Tile])) -> Option<Self> {
        let mut tiles = self.tiles.clone();
        change(&mut tiles);
        Some(Self { title: self.title.clone(), tip: self.tip.clone(), ..Self::new(self.cols, tiles)? })
    }

    /// Which of the flytrap, chameleon, pebble and gate it has.
    #[inline]
    pub fn features(&self) -> Features {
        self.features
    }

    /// Whether it has no flytrap, chameleon, pebble, plate or gate.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.features.is_plain
    }

    /// The height, in squares.
    pub fn rows(&self) -> usize {
        self.tiles.len() / self.cols
    }

    /// The width, in squares.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Where Mosca begins.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where Mosca must get to.
    pub fn home(&self) -> Square {
        self.home
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Whether both have the same tiles in the same places, whatever their titles.
    pub fn has_the_squares_of(&self, other: &Self) -> bool {
        self.cols == other.cols && self.tiles == other.tiles
    }

    /// The tile on a square of this board.
    pub fn tile(&self, square: Square) -> Tile {
        self.tiles[self.index(square)]
    }

    /// A square's place in reading order.
    pub fn index(&self, square: Square) -> usize {
        usize::from(square.row) * self.cols + usize::from(square.col)
    }

    /// The square at a place in reading order.
    pub fn square(&self, index: usize) -> Square {
        square_at(self.cols, index)
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        let cols = self.cols;
        (0..self.tiles.len()).map(move |index| square_at(cols, index))
    }

    /// The squares that hold `tile`, in reading order.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Square> + Clone {
        self.squares().filter(move |&square| self.tile(square) == tile)
    }

    /// The next square in a direction, unless that is off the board.
    pub fn beside(&self, square: Square, direction: Direction) -> Option<Square> {
        let (down, right) = direction.offset();
        let next = Square { row: square.row.checked_add_signed(down)?, col: square.col.checked_add_signed(right)? };
        (usize::from(next.col) < self.cols && self.index(next) < self.tiles.len()).then_some(next)
    }

    /// The square at the far end of its row or column, if going this way from `square` leaves the board.
    pub fn round_the_edge(&self, square: Square, way: Direction) -> Option<Square> {
        let back = |&square: &Square| self.beside(square, way.opposite());
        std::iter::successors(back(&square).filter(|_| self.beside(square, way).is_none()), back).last()
    }

    /// The fewest steps from a square to home, round rocks and chameleons. With no way there, it is `u32::MAX`.
    pub fn steps_home(&self, square: Square) -> u32 {
        let spread = || {
            let (mut steps, mut waiting) = (vec![u32::MAX; self.tiles.len()], VecDeque::from([(self.home, 0)]));
            while let Some((at, far)) = waiting.pop_front() {
                if far < steps[self.index(at)] && !matches!(self.tile(at), Tile::Rock | Tile::Lair(Species::Chameleon))
                {
                    steps[self.index(at)] = far;
                    waiting.extend(self.neighbours(at).map(|next| (next, far + 1)));
                }
            }
            steps
        };
        self.steps_home.0.get_or_init(spread)[self.index(square)]
    }

    /// The squares beside this one: up, down, left, right.
    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.beside(square, direction))
    }

    /// Each predator and its starting square, in moving order.
    pub fn predators(&self) -> Vec<(Species, Square)> {
        let lair = |square| Some((self.tile(square).resident()?, square));
        let mut predators: Vec<_> = self.squares().filter_map(lair).collect();
        predators.sort();
        predators
    }

    /// The rows as a world file writes them.
    pub fn grid(&self) -> Vec<String> {
        self.tiles.chunks(self.cols).map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }
}

fn square_at(cols: usize, index: usize) -> Square {
    Square { row: (index / cols) as u8, col: (index % cols) as u8 }
}
