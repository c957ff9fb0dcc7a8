//! Lays pieces out at random, and says whether the result is worth solving: no frog or spider may be only scenery.

use std::collections::VecDeque;

use bevy::platform::collections::HashSet;

use crate::{
    meadow::{
        board::{Board, Direction, Square, Tile},
        rules::{Fate, Position, account::Account},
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

/// Whether a board could have been scattered from `pieces`: it has just their predators, and no terrain but theirs.
pub(super) fn is_made_of(board: &Board, pieces: &str) -> bool {
    let symbols = board.tiles().iter().map(|tile| if let Tile::Wind(_) = tile { '?' } else { tile.symbol() });
    let is_predator = |symbol: &char| matches!(Tile::from_symbol(*symbol), Some(Tile::Lair(_)));
    let count = |wanted| symbols.clone().filter(|&symbol| symbol == wanted).count();
    pieces.chars().filter(is_predator).all(|predator| count(predator) == pieces.matches(predator).count())
        && symbols.clone().all(|symbol| ".sh".contains(symbol) || pieces.contains(symbol))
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

/// Whether each predator of a kind that moves does so in some game.
///
/// One may be walled in, or boxed in by another, or never be drawn a step by any square that Mosca can live to reach.
/// So this plays every move and every roll until all have moved, which suits only a small board.
pub fn every_predator_can_move(board: &Board) -> bool {
    let opening = Position::opening(board);
    let movers = opening.predators.iter().filter(|predator| !predator.is_still());
    let mut search = Search { unmoved: movers.map(|predator| predator.at).collect(), ..Search::default() };
    search.meet(&opening);
    while !search.unmoved.is_empty() {
        let Some(position) = search.waiting.pop_front() else { return false };
        for chosen in position.moves(board) {
            search.play_out(&mut Account::begin(board, &mut position.clone(), chosen));
        }
    }
    true
}

#[derive(Default)]
struct Search {
    /// The first squares of the predators that have not yet been seen to move.
    unmoved: Vec<Square>,
    met: HashSet<Position>,
    /// Those that are met and not yet played from.
    waiting: VecDeque<Position>,
}

impl Search {
    fn meet(&mut self, position: &Position) {
        if position.fate == Fate::Flying && self.met.insert(position.clone()) {
            self.waiting.push_back(position.clone());
        }
    }

    /// Follows a turn to each of its ends.
    fn play_out(&mut self, turn: &mut Account) {
        let Some(mover) = turn.moving() else { return self.meet(turn.position()) };
        let destinations = turn.destinations();
        if destinations.is_empty() {
            turn.stay();
            return self.play_out(turn);
        }
        self.unmoved.retain(|&square| square != mover.at);
        let mut spare = turn.position().clone();
        for to in destinations {
            self.play_out(&mut turn.fork_to(to, &mut spare));
        }
    }
}
