//! Lays pieces out at random, and says whether the result is worth solving.

use crate::{
    meadow::{
        board::{Board, Direction, Tile},
        solve::routes::Routes,
    },
    playthrough::Dice,
};

/// Home is at least this many turns from the start.
const LEAST_ROUTE: u32 = 4;
/// No predator begins nearer to Mosca than this.
const LEAST_GAP: u32 = 2;

/// A board of these rows and columns with a start, a home and `pieces`, anywhere. `?` is wind, blowing any way.
pub fn scatter((rows, cols): (usize, usize), pieces: &str, dice: &mut Dice) -> Option<Board> {
    let symbols = "sh".chars().chain(pieces.chars());
    let mut tiles: Vec<_> = symbols.map(|symbol| Tile::from_symbol(symbol).unwrap_or_else(|| any_wind(dice))).collect();
    tiles.resize(rows * cols, Tile::Blank);
    dice.shuffle(&mut tiles);
    Board::new(cols, tiles)
}

/// The board with one piece moved to any square. A wind may turn as well.
pub(super) fn swap_squares(board: &Board, dice: &mut Dice) -> Option<Board> {
    let one = any_piece(board, dice)?;
    let (other, wind) = (dice.below(board.tiles().len()), any_wind(dice));
    board.with(|tiles| {
        tiles.swap(one, other);
        if let Tile::Wind(_) = tiles[other] {
            tiles[other] = wind;
        }
    })
}

/// The board with one piece moved to a square beside it.
pub(super) fn nudge(board: &Board, dice: &mut Dice) -> Option<Board> {
    let one = any_piece(board, dice)?;
    let other = board.index(dice.pick(board.neighbours(board.square(one)))?);
    board.with(|tiles| tiles.swap(one, other))
}

/// The board with one rock more or fewer.
pub(super) fn toggle_rock(board: &Board, dice: &mut Dice) -> Option<Board> {
    let (from, to) = if dice.below(2) == 0 { (Tile::Blank, Tile::Rock) } else { (Tile::Rock, Tile::Blank) };
    let at = board.index(dice.pick(board.find(from))?);
    board.with(|tiles| tiles[at] = to)
}

/// The shortest route, unless home or a predator is too near the start, or some ground is sealed off.
pub fn shortest_if_tidy(board: &Board, routes: &Routes) -> Option<u32> {
    let is_crowded = board.predators().iter().any(|(_, at)| at.distance(board.start()) < LEAST_GAP);
    routes.shortest().filter(|&shortest| shortest >= LEAST_ROUTE && !is_crowded && routes.covers(board))
}

fn any_piece(board: &Board, dice: &mut Dice) -> Option<usize> {
    dice.pick((0..board.tiles().len()).filter(|&at| board.tiles()[at] != Tile::Blank))
}

fn any_wind(dice: &mut Dice) -> Tile {
    Tile::Wind(Direction::ALL[dice.below(4)])
}
