//! Tells skill from luck in a game that has been played.

use serde::{Deserialize, Serialize};

use super::{Basis, Odds, Risk};
use crate::{
    meadow::{
        board::{Board, Direction},
        rules::{Flight, Meadow, Position},
    },
    playthrough::Playthrough,
};

/// Less than this given away is no mistake: the solver counts such moves as equal.
const SLIP: f64 = 1e-5;
/// An estimate cannot tell moves apart by less than this.
const ESTIMATED_SLIP: f64 = 0.02;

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
        let best = Some(best).filter(|&best| !Flight::new(board, position.fly, best).bumped);
        Self { basis: odds.basis(), way, best, risk, before, chosen: chances[way as usize], after }
    }

    /// What the choice cost.
    pub fn given_away(&self) -> f64 {
        self.before - self.chosen
    }

    /// What the rolls gave, or took.
    pub fn luck(&self) -> f64 {
        self.after - self.chosen
    }

    /// Whether a better move was there to be made.
    pub fn is_mistake(&self) -> bool {
        let slip = if self.basis == Basis::Estimated { ESTIMATED_SLIP } else { SLIP };
        self.given_away() > slip || self.before == 1.0 && self.chosen < 1.0
    }

    /// What is to be said of the move with this number.
    pub fn sentence(&self, number: usize) -> String {
        let best = self.best.map_or("waiting".to_owned(), |way| format!("going {}", way.name()));
        let percent = |chance| self.basis.percent(chance);
        let gamble = percent(1.0 - self.chosen);
        match (self.is_mistake(), self.before == 1.0) {
            (true, true) if self.risk == 1.0 => format!("Move {number} was certain death; {best} was safe."),
            (true, true) if self.chosen == 0.0 => format!("Move {number} left no way home; {best} was safe."),
            (true, true) => {
                let article =
                    if ["8", "11%", "18%"].iter().any(|start| gamble.starts_with(start)) { "an" } else { "a" };
                format!("Move {number} was {article} {gamble} gamble; {best} was safe.")
            }
            (true, false) => {
                let (before, chosen) = (percent(self.before), percent(self.chosen));
                format!("Move {number} cut the chance from {before} to {chosen}; {best} was best.")
            }
            (false, true) => format!("Move {number} was safe."),
            (false, false) if self.before == 0.0 => format!("By move {number} there was no way out."),
            (false, false) => {
                format!("Move {number} was the best there was, with a chance of {}.", percent(self.chosen))
            }
        }
    }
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

    /// The place of the move that the game turned on: after a loss, the worst since it was last certain.
    pub fn turning_point(&self) -> Option<usize> {
        let won = self.chance() == 1.0;
        let since = self.last_certain().filter(|_| !won).unwrap_or(0);
        let mistakes = self.moves.iter().enumerate().skip(since).filter(|(_, judged)| judged.is_mistake());
        mistakes.rev().max_by(|one, other| one.1.given_away().total_cmp(&other.1.given_away())).map(|worst| worst.0)
    }

    /// The whole game in a sentence or two.
    pub fn summary(&self) -> String {
        let won = self.chance() == 1.0;
        let (opening, turning_point) = (self.basis.percent(self.opening), self.turning_point());
        match (turning_point.map(|worst| self.moves[worst].sentence(worst + 1)), won, self.basis != Basis::Risks) {
            (Some(sentence), true, _) => sentence + " You got away with it.",
            (Some(sentence), false, _) => sentence,
            (None, true, true) if self.opening == 1.0 => "All skill: you left nothing to luck.".to_owned(),
            (None, true, true) => format!("Best play had a chance of {opening}, and the rolls were kind."),
            (None, false, true) if self.opening == 0.0 && self.basis == Basis::Exact => {
                "Nobody could have won this board.".to_owned()
            }
            (None, false, true) => {
                format!("Just bad luck: every move was the best, and best play wins {opening} here.")
            }
            (None, true, false) => "Every move had the least risk there was.".to_owned(),
            (None, false, false) => "Every move had the least risk there was, but Mosca was cornered.".to_owned(),
        }
    }
}
