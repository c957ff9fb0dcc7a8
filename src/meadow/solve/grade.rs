//! How good a board is, and how hard.

use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::{
    bots::{Bot, playouts, thinking_win_rate},
    go_on,
    solution::Solution,
};
use crate::{meadow::board::Board, playthrough::Difficulty};

/// No board of the game's own has a slower pace.
pub const SLOWEST_PACE: f64 = 25.0;
/// A puzzle's par is at most this.
pub(super) const LONGEST_PAR: u32 = 24;
/// A puzzle's par is at least this far above the shortest route.
pub(super) const LEAST_DETOUR: u32 = 4;
/// On a puzzle the careful bot wins less than this share of its games.
pub(super) const PUZZLE_WIN_RATE: f64 = 0.5;
/// On an easy board it wins at least this share.
pub(super) const EASY_WIN_RATE: f64 = 0.8;
/// On a deep board the straight bot wins at most this share of its games, and the thinking bot less than the second.
const DEEP_STRAIGHT_WIN_RATE: f64 = 0.05;
const DEEP_THINKING_WIN_RATE: f64 = 0.5;
/// Win rates come from this many seeded games, which puts them within about 0.02.
const GAMES: u32 = 2000;

/// The difficulty of a fair board with this par, shortest route and careful bot's win rate.
pub(super) fn difficulty_of(par: Option<u32>, shortest: u32, careful: f64) -> Difficulty {
    match par {
        Some(par) if par <= LONGEST_PAR && par >= shortest + LEAST_DETOUR && careful < PUZZLE_WIN_RATE => {
            Difficulty::Hard
        }
        _ if careful >= EASY_WIN_RATE => Difficulty::Easy,
        _ => Difficulty::Medium,
    }
}

/// All that can be said of a solved board, in the words of `docs/rules.md`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Grade {
    /// The fewest turns to home, were there no predators.
    pub shortest: Option<u32>,
    /// The mean turns of the fastest sure play, on a fair board.
    pub pace: Option<f64>,
    /// The straight bot's win rate.
    pub straight_bot: f64,
    /// The careful bot's win rate.
    pub careful_bot: f64,
    /// The thinking bot's win rate, unless it has not played or would be too slow.
    pub thinking_bot: Option<f64>,
    /// Only fair boards have one.
    pub difficulty: Option<Difficulty>,
    /// Whether it is a puzzle that defeats the thinking bot too, unless only that bot's missing rate could tell.
    pub deep: Option<bool>,
}

impl Grade {
    /// Grades a board by its solution and by the bots' games.
    pub fn new(board: &Board, solution: &Solution) -> Self {
        Self::unless(board, solution, &AtomicBool::new(false)).expect("nobody else has the flag")
    }

    /// The same, unless the work is cancelled.
    pub fn unless(board: &Board, solution: &Solution, cancel: &AtomicBool) -> Option<Self> {
        Self::without_thinking(board, solution, cancel)?.with_thinking(board, solution, cancel)
    }

    /// All but what needs the thinking bot, which is by far the slowest.
    pub fn without_thinking(board: &Board, solution: &Solution, cancel: &AtomicBool) -> Option<Self> {
        let straight_bot = Bot::Straight.win_rate_unless(board, solution.routes(), GAMES, cancel)?;
        let careful_bot = Bot::Careful.win_rate_unless(board, solution.routes(), GAMES, cancel)?;
        let shortest = solution.routes().shortest();
        let difficulty = shortest
            .filter(|_| solution.is_fair())
            .map(|shortest| difficulty_of(solution.par(), shortest, careful_bot));
        let could_be_deep = difficulty == Some(Difficulty::Hard) && straight_bot <= DEEP_STRAIGHT_WIN_RATE;
        let deep = (!could_be_deep).then_some(false);
        Some(Self { shortest, pace: solution.pace(), straight_bot, careful_bot, thinking_bot: None, difficulty, deep })
    }

    /// This grade once the thinking bot has played too, unless the work is cancelled.
    pub fn with_thinking(self, board: &Board, solution: &Solution, cancel: &AtomicBool) -> Option<Self> {
        let thinking_bot = thinking_win_rate(board, solution, GAMES, cancel);
        let deep = self.deep.or(thinking_bot.map(|rate| rate < DEEP_THINKING_WIN_RATE));
        go_on(cancel).map(|()| Self { thinking_bot, deep, ..self })
    }
}

/// The turns allowed for the third star: the par, or else those that best play needs nine times in ten.
pub fn target(board: &Board, solution: &Solution, cancel: &AtomicBool) -> Option<u32> {
    /// A game is given up after this many times the pace, and these few turns more.
    const PACES_ALLOWED: f64 = 6.0;
    const SPARE_TURNS: u32 = 20;
    /// The slower the pace, the fewer games fit in this many turns.
    const TURNS_TO_PLAY: u32 = 20_000_000;
    const FEWEST_GAMES: u32 = 10;
    const MOST_GAMES: u32 = 10_000;
    solution.par().or_else(|| {
        let patience = (solution.pace()? * PACES_ALLOWED) as u32 + SPARE_TURNS;
        let games = (TURNS_TO_PLAY / patience).clamp(FEWEST_GAMES, MOST_GAMES);
        let mut lengths = playouts(board, games, patience, |position, _| solution.hint(position, 0), cancel)?;
        lengths.sort_unstable();
        Some(lengths.get((games * 9).div_ceil(10) as usize - 1).copied().unwrap_or(patience))
    })
}
