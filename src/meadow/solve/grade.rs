//! How good a board is, and how hard.

use serde::{Deserialize, Serialize};

use super::{
    Solution,
    bots::{Bot, playouts},
};
use crate::meadow::board::Board;

/// No board of the game's own has a slower pace.
pub const SLOWEST_PACE: f64 = 25.0;
/// A puzzle's par is at most this.
pub(super) const LONGEST_PAR: u32 = 24;
/// A puzzle's par is at least this far above the shortest route.
pub(super) const LEAST_DETOUR: u32 = 4;
/// Win rates come from this many seeded games, which puts them within about 0.02.
const GAMES: u32 = 2000;

/// How hard a fair board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Care is enough, at least four times in five
    Easy,
    /// Care is often not enough
    #[default]
    Medium,
    /// A puzzle: the sure way is well out of the way
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What the player sees it called.
    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    /// The difficulty of a fair board with this par, shortest route and careful bot's win rate.
    pub(super) fn of(par: Option<u32>, shortest: u32, careful: f64) -> Self {
        match par {
            Some(par) if par <= LONGEST_PAR && par >= shortest + LEAST_DETOUR && careful < 0.5 => Self::Hard,
            _ if careful >= 0.8 => Self::Easy,
            _ => Self::Medium,
        }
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
    /// Only fair boards have one.
    pub difficulty: Option<Difficulty>,
}

impl Grade {
    /// Grades a board by its solution and by the bots' games.
    pub fn new(board: &Board, solution: &Solution) -> Self {
        let [straight_bot, careful_bot] =
            [Bot::Straight, Bot::Careful].map(|bot| bot.win_rate(board, solution.routes(), GAMES));
        let shortest = solution.routes().shortest();
        let difficulty = shortest
            .filter(|_| solution.is_fair())
            .map(|shortest| Difficulty::of(solution.par(), shortest, careful_bot));
        Self { shortest, pace: solution.pace(), straight_bot, careful_bot, difficulty }
    }
}

/// The turns allowed for the third star: the par, or else those that best play needs nine times in ten.
pub fn target(board: &Board, solution: &Solution) -> Option<u32> {
    solution.par().or_else(|| {
        let patience = (solution.pace()? * 6.0) as u32 + 20;
        let games = (20_000_000 / patience).clamp(10, GAMES * 5);
        let mut lengths = playouts(board, games, patience, |position, _| solution.hint(position));
        lengths.sort_unstable();
        Some(lengths.get((games * 9).div_ceil(10) as usize - 1).copied().unwrap_or(patience))
    })
}
