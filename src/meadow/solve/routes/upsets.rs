//! The ways in which a real game can leave Mosca somewhere that no unhindered move would.

use smallvec::SmallVec;

use crate::meadow::{
    board::{Board, Direction, Square, Tile},
    rules::{Flight, Position},
};

/// What can upset the routes of one board.
pub(super) struct Upsets<'a> {
    board: &'a Board,
    /// Those that matter, which are none unless there is a pebble for them to swallow.
    flytraps: Vec<Square>,
    /// How many predators can have been eaten, at most.
    most_eaten: usize,
}

impl<'a> Upsets<'a> {
    pub fn new(board: &'a Board, opening: &Position) -> Self {
        let flytraps = if board.features().pebbles { board.find(Tile::Flytrap).collect() } else { Vec::new() };
        let movers = opening.predators.iter().filter(|predator| !predator.is_still()).count();
        Self { board, flytraps, most_eaten: opening.changes.predators_eaten(board) + movers }
    }

    /// The wind squares beside Mosca on which a shut gate would stop her.
    pub fn stops_at_gates(&self, position: &Position) -> SmallVec<[Square; 4]> {
        if !self.board.features().gates {
            return SmallVec::new();
        }
        let ground = position.ground(self.board).with_gates(false);
        let landings = Direction::ALL.map(|way| Flight::over(ground, position.fly, way.into()).to);
        landings.into_iter().filter(|&to| matches!(ground.tile(to), Tile::Wind(_))).collect()
    }

    /// `position` after a predator has sprung one more flytrap, for each that is left.
    pub fn with_a_flytrap_sprung(&self, position: &Position) -> impl Iterator<Item = Position> {
        let has_movers = !self.flytraps.is_empty() && position.changes.predators_eaten(self.board) < self.most_eaten;
        let flytraps = if has_movers { &self.flytraps[..] } else { &[] };
        flytraps.iter().filter(|&&at| position.ground(self.board).tile(at) == Tile::Flytrap).map(|&at| {
            let mut sprung = position.clone();
            sprung.changes.clear(self.board, at);
            sprung
        })
    }
}
