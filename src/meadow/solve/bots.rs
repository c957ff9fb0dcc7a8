//! Three simple players, whose luck shows how hard a board is.

use std::sync::atomic::AtomicBool;

use bevy::platform::collections::HashMap;

use super::{
    go_on,
    risk::Risk,
    routes::{HOME, Routes},
    solution::Solution,
    thinker::{TIE_IN_TABLES, Thinker, any_of, are_best},
    threatened_squares,
};
use crate::{
    meadow::{
        board::{Board, Direction},
        rules::{Fate, Position, account},
    },
    playthrough::Dice,
};

/// A bot gives up after this many turns, or after this many times the shortest route if that is more.
const LEAST_PATIENCE: u32 = 100;
const ROUTES_ALLOWED: u32 = 4;
/// On a board so long that its games could take more turns than this, fewer are played, down to the second.
const MOST_TURNS: u32 = 2_000_000;
const FEWEST_GAMES: u32 = 20;
/// Risks are compared in whole parts of this many, so that rounding breaks no tie.
const RISK_PARTS: f64 = 1e9;
/// The careful bot remembers the risks of at most this many positions.
const MOST_REMEMBERED: usize = 100_000;

/// A way to play without knowing the odds. All break ties at random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    /// Takes a shortest way home, as if there were no predators.
    Straight,
    /// Takes the move with the least risk; among those, the one that leaves the shortest way home.
    Careful,
    /// Looks three moves ahead, for the best chance of being alive then, and then for the shortest mean way home.
    Thinking,
}

impl Bot {
    /// The bot's move. Where thinking would be too slow, it is the careful one.
    pub fn choose(self, board: &Board, routes: &Routes, position: &Position, dice: &mut Dice) -> Direction {
        match self {
            Self::Straight => least_bad([0.0; 4], routes.left_after(position), dice),
            Self::Careful => least_bad(risks(board, position), routes.left_after(position), dice),
            Self::Thinking => Thinker::new(board, routes)
                .and_then(|mut thinker| thinker.choose(position, dice))
                .unwrap_or_else(|| Self::Careful.choose(board, routes, position, dice)),
        }
    }

    /// The share of these many seeded games that the bot wins. It is NaN where thinking would be too slow.
    pub fn win_rate(self, board: &Board, routes: &Routes, games: u32) -> f64 {
        self.win_rate_unless(board, routes, games, &AtomicBool::new(false)).unwrap_or(f64::NAN)
    }

    /// The same, unless the work is cancelled, or thinking would be too slow.
    pub fn win_rate_unless(self, board: &Board, routes: &Routes, games: u32, cancel: &AtomicBool) -> Option<f64> {
        let Some(shortest) = routes.shortest() else { return Some(0.0) };
        self.win_rate_within(board, routes, games, patience(shortest), cancel)
    }

    /// The same, when a game is given up after `patience` turns.
    pub fn win_rate_within(
        self,
        board: &Board,
        routes: &Routes,
        games: u32,
        patience: u32,
        cancel: &AtomicBool,
    ) -> Option<f64> {
        let games = as_fit(games, patience);
        let won = match self {
            Self::Thinking => {
                let mut thinker = Thinker::new(board, routes)?;
                let won = playouts(board, games, patience, |position, dice| thinker.choose(position, dice), cancel)?;
                (!thinker.is_spent()).then_some(won.len())?
            }
            // Risks are dearer here, and a bot may wait at a gate for the whole game.
            Self::Careful if !board.is_plain() => {
                let mut known = HashMap::new();
                let choose = |position: &Position, dice: &mut Dice| {
                    if known.len() == MOST_REMEMBERED {
                        known.clear();
                    }
                    let risks = *known.entry(position.clone()).or_insert_with(|| risks(board, position));
                    Some(least_bad(risks, routes.left_after(position), dice))
                };
                playouts(board, games, patience, choose, cancel)?.len()
            }
            _ if board.is_plain() && nothing_can_move(board) => {
                self.wins_past_still_predators(board, routes, games, patience, cancel)?
            }
            _ => {
                let choose = |position: &Position, dice: &mut Dice| Some(self.choose(board, routes, position, dice));
                playouts(board, games, patience, choose, cancel)?.len()
            }
        };
        Some(won as f64 / f64::from(games))
    }

    /// Plays the very games that [`playouts`] would, where only Mosca moves. A turn is then one step along her routes.
    fn wins_past_still_predators(
        self,
        board: &Board,
        routes: &Routes,
        games: u32,
        patience: u32,
        cancel: &AtomicBool,
    ) -> Option<usize> {
        let is_threatened = threatened_squares(board, &Position::opening(board).predators);
        let is_fatal = |next: u32| next != HOME && is_threatened[board.index(routes.states[next as usize].square)];
        let (mut dice, mut won) = (Dice::new(0, 0), 0);
        for _ in 0..games {
            go_on(cancel)?;
            let mut state = &routes.states[0];
            for _ in 0..patience {
                let risks = state.next.map(|next| f64::from(self == Self::Careful && is_fatal(next)));
                let way = least_bad(risks, state.next.map(|next| routes.left_from(next)), &mut dice);
                let next = state.next[way as usize];
                if next == HOME || is_fatal(next) {
                    won += usize::from(next == HOME);
                    break;
                }
                state = &routes.states[routes.set_free(next) as usize];
            }
        }
        Some(won)
    }
}

/// The thinking bot's win rate on a board that is solved, unless the work is cancelled, or thinking would be too slow.
pub(super) fn thinking_win_rate(board: &Board, solution: &Solution, games: u32, cancel: &AtomicBool) -> Option<f64> {
    // The tables keep a sprung flytrap in the predators' half, and so miss what it does to a pebble's way.
    let forecasts = (!board.features().flytraps || !board.features().pebbles).then(|| solution.forecasts()).flatten();
    let Some((shortest, forecasts)) = solution.routes().shortest().zip(forecasts) else {
        return Bot::Thinking.win_rate_unless(board, solution.routes(), games, cancel);
    };
    let (patience, games) = (patience(shortest), as_fit(games, patience(shortest)));
    let choose = |position: &Position, dice: &mut Dice| any_of(are_best(forecasts(position), TIE_IN_TABLES), dice);
    Some(playouts(board, games, patience, choose, cancel)?.len() as f64 / f64::from(games))
}

/// After how many turns a bot gives up, given the `shortest` route.
fn patience(shortest: u32) -> u32 {
    LEAST_PATIENCE.max(shortest.saturating_mul(ROUTES_ALLOWED))
}

/// As many of these `games` as there is time for.
fn as_fit(games: u32, patience: u32) -> u32 {
    games.min((MOST_TURNS / patience).max(FEWEST_GAMES))
}

fn risks(board: &Board, position: &Position) -> [f64; 4] {
    Risk::all(board, position).map(|risk| risk.chance)
}

/// Of the moves with the least risk, one of those that leave the shortest way home.
fn least_bad(risks: [f64; 4], left: [u32; 4], dice: &mut Dice) -> Direction {
    let scores = Direction::ALL.map(|way| ((risks[way as usize] * RISK_PARTS).round() as u32, left[way as usize]));
    let best = scores.into_iter().min();
    dice.pick(Direction::ALL.into_iter().filter(|&way| Some(scores[way as usize]) == best)).unwrap_or(Direction::Up)
}

fn nothing_can_move(board: &Board) -> bool {
    let opening = Position::opening(board);
    !opening.predators.iter().any(|predator| predator.can_ever_move(opening.ground(board)))
}

/// Plays seeded games of at most `patience` turns, and returns the length of each that was won, unless cancelled.
pub(super) fn playouts(
    board: &Board,
    games: u32,
    patience: u32,
    mut choose: impl FnMut(&Position, &mut Dice) -> Option<Direction>,
    cancel: &AtomicBool,
) -> Option<Vec<u32>> {
    let (opening, mut dice) = (Position::opening(board), Dice::new(0, 0));
    let mut play = |_| {
        let mut position = opening.clone();
        for turn in 1..=patience {
            go_on(cancel)?;
            let way = choose(&position, &mut dice)?;
            account::roll(board, &mut position, way.into(), &mut dice);
            if position.fate != Fate::Flying {
                return (position.fate == Fate::Home).then_some(turn);
            }
        }
        None
    };
    let lengths = (0..games).filter_map(&mut play).collect();
    go_on(cancel).map(|()| lengths)
}
