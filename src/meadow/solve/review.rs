//! Tells skill from luck in a game that has been played.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{Basis, Odds, Risk, grade::target};
use crate::{
    meadow::{
        board::{Board, Direction},
        rules::{Meadow, Position},
    },
    playthrough::{Playthrough, Status},
};

/// A move that runs a risk is a mistake if it gives away this much of an estimate, since the risk itself is known.
const CLEAR_RISK: f64 = 0.02;

impl Basis {
    /// Chances that are no further apart than this cannot be told from each other.
    pub fn noise(self) -> f64 {
        if self == Self::Estimated { 0.05 } else { 1e-5 }
    }
}

/// Every move of one attempt, judged.
///
/// On a board too large even to estimate, "the chance" is that of living through the next turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// What the chances come from.
    pub basis: Basis,
    /// The chance before the first move.
    pub opening: f64,
    /// In the order played.
    pub moves: Vec<Judged>,
}

/// One move in a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// What the chances come from.
    pub basis: Basis,
    /// The move made.
    pub way: Direction,
    /// Whether that was a bump.
    pub is_a_wait: bool,
    /// The move that was best. `None` is a bump, which waits.
    pub best: Option<Direction>,
    /// Its chance of being eaten within the turn.
    pub risk: f64,
    /// The chance before the move.
    pub before: f64,
    /// The chance once the move was chosen.
    pub chosen: f64,
    /// The chance after the rolls.
    pub after: f64,
}

impl Judged {
    /// Judges the move `way`, which was made after `turn` others and led from `position` to `next`.
    pub fn new(board: &Board, odds: &Odds, turn: u32, position: &Position, way: Direction, next: &Position) -> Self {
        let chances = odds.chances(board, position);
        let before = chances.into_iter().fold(0.0, f64::max);
        let best = odds.solution().and_then(|solution| solution.hint(position, turn));
        let best =
            best.or_else(|| Direction::ALL.into_iter().find(|&way| chances[way as usize] == before)).unwrap_or(way);
        let (risk, after) = (Risk::of(board, position, way).chance, odds.chance(board, next));
        let best = Some(best).filter(|&best| !position.flight(board, best).bumped);
        let (is_a_wait, chosen) = (position.flight(board, way).bumped, chances[way as usize]);
        let judged = Self { basis: odds.basis(), way, is_a_wait, best, risk, before, chosen, after };
        // An estimate's hints hurry in a long game, and nobody is blamed for following one.
        let is_hinted = || judged.basis == Basis::Estimated && odds.hint(board, position, turn) == Some(way);
        if judged.is_mistake() && is_hinted() { Self { chosen: before, ..judged } } else { judged }
    }

    /// What the choice cost.
    pub fn given_away(&self) -> f64 {
        self.before - self.chosen
    }

    /// What the rolls gave, or took.
    pub fn luck(&self) -> f64 {
        self.after - self.chosen
    }

    /// Whether no move was better, as far as can be told.
    pub fn is_best(&self) -> bool {
        let slip = if self.risk > 0.0 { self.basis.noise().min(CLEAR_RISK) } else { self.basis.noise() };
        // An estimate cannot tell whether a move keeps a certain win.
        let loses_certainty = self.basis != Basis::Estimated && self.before == 1.0 && self.chosen < 1.0;
        self.given_away() <= slip && !loses_certainty
    }

    /// Whether another move was better, and by enough to show in the figures that the player sees.
    pub fn is_mistake(&self) -> bool {
        !self.is_best() && self.basis.percent(self.before) != self.basis.percent(self.chosen)
    }

    /// Whether it was a mistake although it had a tick, so that only later turns can show why.
    pub fn invites_a_trap(&self) -> bool {
        self.risk == 0.0 && self.is_mistake()
    }
}

/// The stars that the win in `play` earns, on a board with these `odds`.
pub fn stars_for(play: &Playthrough<Meadow>, odds: &Odds, cancel: &AtomicBool) -> u8 {
    let target = odds.solution().and_then(|solution| target(play.setup(), solution, cancel));
    target.map_or(1, |_| Review::new(play, odds).stars_won(play, target))
}

impl Review {
    /// Judges the attempt that `play` is in.
    pub fn new(play: &Playthrough<Meadow>, odds: &Odds) -> Self {
        let board = play.setup();
        let mut moves = Vec::new();
        play.retrace(|position, &way, next| {
            moves.push(Judged::new(board, odds, moves.len() as u32, position, way, next))
        });
        Self { basis: odds.basis(), opening: odds.chance(board, &Position::opening(board)), moves }
    }

    /// Which stars `play` has earned, or still can, if the third allows `target` turns.
    pub fn stars(&self, play: &Playthrough<Meadow>, target: u32) -> [bool; 3] {
        let turns = play.turn() + u32::from(play.status() == Status::Playing);
        let took_no_risk = self.moves.iter().all(|judged| judged.risk == 0.0);
        [play.status() != Status::Lost, took_no_risk, turns <= target]
    }

    /// The stars that a win earns. On a board with no `target`, that is one.
    pub fn stars_won(&self, play: &Playthrough<Meadow>, target: Option<u32>) -> u8 {
        target.map_or(1, |target| self.stars(play, target).map(u8::from).iter().sum())
    }

    /// All that the player's choices cost.
    pub fn given_away(&self) -> f64 {
        self.moves.iter().map(Judged::given_away).sum()
    }

    /// All that the rolls gave, or took.
    pub fn luck(&self) -> f64 {
        self.moves.iter().map(Judged::luck).sum()
    }

    /// The chance after the last move.
    pub fn chance(&self) -> f64 {
        self.moves.last().map_or(self.opening, |judged| judged.after)
    }

    /// How many moves had been made at the last position that was still certain.
    pub fn last_certain(&self) -> Option<usize> {
        self.moves.iter().rposition(|judged| judged.before == 1.0)
    }

    /// Whether the game, which must be over, was won.
    pub fn is_won(&self) -> bool {
        self.chance() == 1.0
    }

    /// What the player can be said to have given away. Of an estimate, that is only what clear mistakes cost.
    pub fn blame(&self) -> f64 {
        let counts =
            |judged: &&Judged| if self.basis == Basis::Estimated { judged.is_mistake() } else { !judged.is_best() };
        self.moves.iter().filter(counts).map(Judged::given_away).sum()
    }

    /// The place of the move that the game turned on: the worst mistake, but after a loss none that was made good.
    pub fn turning_point(&self) -> Option<usize> {
        let (mut worst, mut best_later) = (None::<(usize, f64)>, 0.0);
        for (place, judged) in self.moves.iter().enumerate().rev() {
            let counts = judged.is_mistake() && (self.is_won() || best_later < judged.before);
            if counts && worst.is_none_or(|(_, cost)| judged.given_away() >= cost) {
                worst = Some((place, judged.given_away()));
            }
            best_later = judged.before.max(best_later);
        }
        worst.map(|(place, _)| place)
    }
}
