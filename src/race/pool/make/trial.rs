//! A board that is being tried for the pool, solved for its daylight.

use std::sync::Arc;

use crate::{
    coach::UNCANCELLED,
    meadow::{
        board::Board,
        rules::{Kit, Position, account},
        solve::{
            Outlook, Risk, Routes, Stakes, TimedGame, TimedSolution, Wager, bots::Bot,
            generate::layout::shortest_if_tidy,
        },
    },
    playthrough::Dice,
    race::pool::entry::Prospect,
};

/// Daylight is this many turns more than the shortest route, unless a puzzle's par is more.
pub(super) const SPARE_TURNS: u32 = 6;
const LONGEST_DAYLIGHT: u32 = 18;
/// With two pieces of gear a board has four times its positions, and must still be solved in a blink.
const MOST_POSITIONS: usize = 8000;
/// What a piece that is kept adds to any ending's worth.
const PRICE: f64 = 0.15;

/// A board, solved with one kit.
pub(super) struct Trial<'a> {
    pub board: &'a Board,
    pub daylight: u32,
    opening: Position,
    solution: TimedSolution,
    game: Arc<TimedGame>,
}

impl<'a> Trial<'a> {
    pub fn new(board: &'a Board, kit: Kit, daylight: u32) -> Option<Self> {
        let opening = Position { kit, ..Position::opening(board) };
        let game = Arc::new(TimedGame::new(board, &opening, &UNCANCELLED)?);
        let solution = TimedSolution::of(game.clone(), daylight, &UNCANCELLED)?;
        Some(Self { board, daylight, opening, solution, game })
    }

    /// With no gear and its own daylight, which is never below `par`. It is `None` if the board is untidy or too large.
    pub fn bare(board: &'a Board, par: u32) -> Option<Self> {
        let shortest = shortest_if_tidy(board, &Routes::new(board, usize::MAX)?)?;
        let daylight = Some(par.max(shortest + SPARE_TURNS)).filter(|&daylight| daylight <= LONGEST_DAYLIGHT)?;
        Self::new(board, Kit::default(), daylight).filter(|trial| trial.game.positions() <= MOST_POSITIONS)
    }

    /// How it ends under best play.
    pub fn outlook(&self) -> Option<Outlook> {
        self.solution.outlook(&self.opening, self.daylight)
    }

    /// How often a bot gets home in daylight.
    pub fn rate(&self, bot: Bot, games: u32) -> Option<f64> {
        bot.win_rate_within(self.board, &Routes::new(self.board, usize::MAX)?, games, self.daylight, &UNCANCELLED)
    }

    /// The share of games in which best play takes a risk although a safe move is there.
    pub fn temptation(&self, games: u32) -> f64 {
        let mut dice = Dice::new(0, 0);
        let is_tempted = |_: &u32| {
            let (mut position, mut turns_left) = (self.opening.clone(), self.daylight);
            while let Some(chosen) = self.solution.best_move(&position, turns_left) {
                let is_any_safe = || Risk::all(self.board, &position).iter().any(|risk| risk.is_none());
                if !Risk::of(self.board, &position, chosen).is_none() && is_any_safe() {
                    return true;
                }
                account::roll(self.board, &mut position, chosen, &mut dice);
                turns_left -= 1;
            }
            false
        };
        (0..games).filter(is_tempted).count() as f64 / f64::from(games)
    }

    /// How it goes when it is played for these stakes.
    pub fn played_for(&self, Stakes { home, dusk, eaten }: Stakes) -> Option<Prospect> {
        let stakes = |kit: Kit| {
            let kept = if kit.is_empty() { 0.0 } else { PRICE };
            Stakes { home: home + kept, dusk: dusk + kept, eaten: eaten + kept }
        };
        let (_, best) =
            *Wager::new(self.game.clone(), self.daylight, stakes).moves(&self.opening, self.daylight).first()?;
        Some(Prospect { home: best.home.into(), eaten: best.eaten.into(), spent: best.spent.into() })
    }
}
