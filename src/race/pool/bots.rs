//! The careful bot and the thinking bot, as they play with gear, twists and daylight.

use bevy::platform::collections::HashMap;

use crate::{
    meadow::{
        board::Board,
        rules::{Fate, Move, Position, account},
        solve::{Reach, Risk},
    },
    playthrough::Dice,
    race::challenge::{Challenge, Terms},
};

/// A bot's rate is over this many games.
const GAMES: u32 = 24;
/// The thinking bot looks this many moves ahead.
const DEPTH: u32 = 3;
/// To it dusk is worth this much, between a bite and being in time. In the vault it costs a heart as a bite does.
const DUSK: f64 = 0.5;
/// Figures that are this close count as equal.
const TIE: f64 = 1e-9;

/// How often she gets home by taking the least risk, and then the shortest way. A board that this wins is only dice.
pub(super) fn careful_rate(challenge: &Challenge, terms: Terms) -> f64 {
    let (board, mut reach) = (&challenge.board, Reach::default());
    rate(challenge, terms, |position, _| {
        let cost = |&chosen: &Move| {
            let mut landed = position.clone();
            account::fly_unhindered(board, &mut landed, chosen);
            (Risk::of(board, position, chosen).chance.to_bits(), reach.turns(board, &landed))
        };
        position.moves(board).into_iter().min_by_key(cost)
    })
}

/// How often a [`Thinker`] gets home.
pub(super) fn thinking_rate(challenge: &Challenge, terms: Terms) -> f64 {
    let mut thinker = Thinker::default();
    rate(challenge, terms, |position, daylight| thinker.choose(&challenge.board, position, daylight))
}

/// How often a player gets home who will `choose` so, given the position and the daylight.
pub fn rate(challenge: &Challenge, terms: Terms, mut choose: impl FnMut(&Position, u32) -> Option<Move>) -> f64 {
    let mut dice = Dice::new(0, 0);
    let is_won = |_: &u32| {
        let mut position = challenge.opening(terms);
        for daylight in (1..=challenge.daylight_on(terms)).rev() {
            let Some(chosen) = choose(&position, daylight) else { break };
            account::roll(&challenge.board, &mut position, chosen, &mut dice);
        }
        position.fate == Fate::Home
    };
    (0..GAMES).filter(is_won).count() as f64 / f64::from(GAMES)
}

/// The thinking bot on one board. It seeks the best chance of being alive and in time, and then the shortest way home.
#[derive(Default)]
pub struct Thinker {
    reach: Reach,
    known: HashMap<(Position, u32, u32), Forecast>,
}

#[derive(Clone, Copy, Default)]
struct Forecast {
    /// The chance of being alive and in time, and something for that of dusk.
    worth: f64,
    /// The turns still to go, times the chance of going on.
    way: f64,
}

impl Thinker {
    /// Its move, unless the game is over.
    pub fn choose(&mut self, board: &Board, position: &Position, daylight: u32) -> Option<Move> {
        self.best(board, position, daylight, DEPTH).map(|(chosen, _)| chosen)
    }

    fn best(&mut self, board: &Board, position: &Position, daylight: u32, depth: u32) -> Option<(Move, Forecast)> {
        let weighed = position.moves(board).into_iter().map(|chosen| {
            let mut sum = Forecast::default();
            account::each_outcome(board, position, chosen, &mut |after, chance| {
                let Forecast { worth, way } = self.forecast(board, after, daylight - 1, depth - 1);
                sum = Forecast { worth: sum.worth + chance * worth, way: sum.way + chance * way };
            });
            (chosen, sum)
        });
        weighed.reduce(|best, next| if next.1.is_better_than(best.1) { next } else { best })
    }

    fn forecast(&mut self, board: &Board, position: &Position, daylight: u32, depth: u32) -> Forecast {
        let key = (position.clone(), daylight, depth);
        match position.fate {
            Fate::Home => return Forecast { worth: 1.0, way: -f64::from(depth) },
            Fate::Flying if let Some(&known) = self.known.get(&key) => return known,
            Fate::Flying => {}
            _ => return Forecast::default(),
        }
        let turns = self.reach.turns(board, position);
        let forecast = match depth {
            _ if turns > daylight && position.twists.wasp.is_some() => Forecast::default(),
            _ if turns > daylight => Forecast { worth: DUSK, way: 0.0 },
            0 => Forecast { worth: 1.0, way: turns.into() },
            _ => self.best(board, position, daylight, depth).map(|(_, forecast)| forecast).unwrap_or_default(),
        };
        *self.known.entry(key).or_insert(forecast)
    }
}

impl Forecast {
    fn is_better_than(self, other: Self) -> bool {
        self.worth > other.worth + TIE || self.worth > other.worth - TIE && self.way < other.way - TIE
    }
}
