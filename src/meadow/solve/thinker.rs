//! The thinking bot's look ahead: three of Mosca's moves, and every roll between them.

use bevy::platform::collections::HashMap;

use super::routes::Routes;
use crate::{
    meadow::{
        board::{Board, Direction, Tile},
        rules::{Fate, Position, Predator, account::each_outcome},
    },
    playthrough::Dice,
};

/// How many of her moves it looks ahead.
pub(super) const DEPTH: usize = 3;
/// Having no way home counts as a way of this many turns.
pub(super) const NO_WAY_HOME: u32 = 1000;
/// Figures that are this close count as equal. The second is for those from tables, which keep fewer digits.
const TIE: f64 = 1e-9;
pub(super) const TIE_IN_TABLES: f64 = 2e-6;
/// It weighs at most this many outcomes of turns, over all of its games.
const BUDGET: u32 = 12_000_000;
/// It does not try a board on which one turn could have more outcomes than this, or that has more predators.
const MOST_OUTCOMES: f64 = 100_000.0;
const MOST_PREDATORS: usize = 32;

/// The thinking bot, with all that it has worked out about one board.
pub(super) struct Thinker<'a> {
    board: &'a Board,
    routes: &'a Routes,
    /// The best that can be had from a position with one move left, and with two.
    known: [HashMap<Position, Forecast>; DEPTH - 1],
    /// Which moves are best in each position that it has had to choose in.
    choices: HashMap<Position, [bool; 4]>,
    weighed: u32,
}

/// How things stand at the end of the look ahead.
#[derive(Clone, Copy, Default)]
pub(super) struct Forecast {
    /// The chance that she is alive, or home.
    pub alive: f64,
    /// The turns still to go, times their chance, summed over the endings in which she lives.
    pub way_home: f64,
}

impl<'a> Thinker<'a> {
    /// One that knows nothing yet, unless the board is too crowded to think about.
    pub fn new(board: &'a Board, routes: &'a Routes) -> Option<Self> {
        let opening = Position::opening(board);
        let options = |predator: &Predator| match predator.can_ever_move(opening.ground(board)) {
            false => 1.0,
            true if predator.flies() => board.tiles().len() as f64,
            true if predator.chases(opening.ground(board)) => 2.0,
            true => 4.0,
        };
        let in_a_round: f64 = opening.predators.iter().map(options).product();
        let in_a_turn = if board.tiles().contains(&Tile::Web) { in_a_round * in_a_round } else { in_a_round };
        let fits = in_a_turn <= MOST_OUTCOMES && opening.predators.len() <= MOST_PREDATORS;
        fits.then(|| Self { board, routes, known: Default::default(), choices: HashMap::new(), weighed: 0 })
    }

    /// One of the best moves, at random, unless its budget runs out.
    pub fn choose(&mut self, position: &Position, dice: &mut Dice) -> Option<Direction> {
        if !self.choices.contains_key(position) {
            let are_best = are_best(self.forecasts(position, DEPTH), TIE);
            self.choices.insert(position.clone(), are_best);
        }
        any_of(self.choices[position], dice).filter(|_| !self.is_spent())
    }

    /// Whether its budget has run out, so that nothing more that it works out can be trusted.
    pub fn is_spent(&self) -> bool {
        self.weighed > BUDGET
    }

    /// What comes of each move, when it is the first of `moves_left`.
    fn forecasts(&mut self, position: &Position, moves_left: usize) -> [Forecast; 4] {
        Direction::ALL.map(|way| {
            let mut total = Forecast::default();
            if !self.is_spent() {
                each_outcome(self.board, position, way.into(), &mut |after, chance| {
                    self.weighed += 1;
                    let forecast = self.forecast(after, moves_left - 1);
                    total.alive += chance * forecast.alive;
                    total.way_home += chance * forecast.way_home;
                });
            }
            total
        })
    }

    /// The best that can be had from a position with this many moves left.
    fn forecast(&mut self, position: &Position, moves_left: usize) -> Forecast {
        match position.fate {
            Fate::Eaten(_) | Fate::Snapped | Fate::Outflown => Forecast::default(),
            Fate::Home => Forecast { alive: 1.0, way_home: -(moves_left as f64) },
            Fate::Flying if moves_left == 0 => {
                Forecast { alive: 1.0, way_home: f64::from(self.routes.left(position).unwrap_or(NO_WAY_HOME)) }
            }
            Fate::Flying if let Some(&known) = self.known[moves_left - 1].get(position) => known,
            Fate::Flying => {
                let best = best_of(self.forecasts(position, moves_left), TIE);
                self.known[moves_left - 1].insert(position.clone(), best);
                best
            }
        }
    }
}

/// Which moves are as good as any, if figures that are within a `tie` count as equal.
pub(super) fn are_best(forecasts: [Forecast; 4], tie: f64) -> [bool; 4] {
    let best = best_of(forecasts, tie);
    forecasts.map(|Forecast { alive, way_home }| {
        alive >= best.alive - tie && way_home <= best.way_home + tie * best.way_home.max(1.0)
    })
}

/// One of the moves that `are_best`, at random.
pub(super) fn any_of(are_best: [bool; 4], dice: &mut Dice) -> Option<Direction> {
    dice.pick(Direction::ALL.into_iter().filter(|&way| are_best[way as usize]))
}

/// The best chance of being alive, and the least way home among the moves that give it.
fn best_of(forecasts: [Forecast; 4], tie: f64) -> Forecast {
    let alive = forecasts.iter().map(|forecast| forecast.alive).fold(0.0, f64::max);
    let safest = forecasts.iter().filter(|forecast| forecast.alive >= alive - tie);
    Forecast { alive, way_home: safest.map(|forecast| forecast.way_home).fold(f64::INFINITY, f64::min) }
}
