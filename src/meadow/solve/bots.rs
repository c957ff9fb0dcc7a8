//! Two simple players, whose luck shows how hard a board is.

use super::{risk::Risk, routes::Routes};
use crate::{
    meadow::{
        board::{Board, Direction},
        rules::{Fate, Position, account},
    },
    playthrough::Dice,
};

/// A bot gives up after this many turns.
const PATIENCE: u32 = 100;
/// Risks are compared in whole parts of this many, so that rounding breaks no tie.
const RISK_PARTS: f64 = 1e9;

/// A way to play without thinking ahead. Both break ties at random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// Takes a shortest way home, as if there were no predators.
    Straight,
    /// Takes the move with the least risk; among those, the one that leaves the shortest way home.
    Careful,
}

impl Bot {
    /// The bot's move.
    pub fn choose(self, board: &Board, routes: &Routes, position: &Position, dice: &mut Dice) -> Direction {
        let left = routes.left_after(position);
        let risks = if self == Self::Careful { Risk::all(board, position).map(|risk| risk.chance) } else { [0.0; 4] };
        let score = |&way: &Direction| ((risks[way as usize] * RISK_PARTS).round() as u32, left[way as usize]);
        let best = Direction::ALL.iter().map(score).min();
        dice.pick(Direction::ALL.into_iter().filter(|way| Some(score(way)) == best)).unwrap_or(Direction::Up)
    }

    /// The share of these many seeded games that the bot wins.
    pub fn win_rate(self, board: &Board, routes: &Routes, games: u32) -> f64 {
        let won = playouts(board, games, PATIENCE, |position, dice| Some(self.choose(board, routes, position, dice)));
        won.len() as f64 / f64::from(games)
    }
}

/// Plays seeded games of at most `patience` turns, and returns the length of each that was won.
pub(super) fn playouts(
    board: &Board,
    games: u32,
    patience: u32,
    mut choose: impl FnMut(&Position, &mut Dice) -> Option<Direction>,
) -> Vec<u32> {
    let (opening, mut dice) = (Position::opening(board), Dice::new(0, 0));
    let mut play = |_| {
        let mut position = opening.clone();
        for turn in 1..=patience {
            let way = choose(&position, &mut dice)?;
            account::roll(board, &mut position, way.into(), &mut dice);
            if position.fate != Fate::Flying {
                return (position.fate == Fate::Home).then_some(turn);
            }
        }
        None
    };
    (0..games).filter_map(&mut play).collect()
}
