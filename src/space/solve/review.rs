//! Tells skill from luck in a game that has been played.

use super::{Errand, Moment};
use crate::space::rules::{Action, Side};

/// Less than this given away is within the error of two estimates, and counts as nothing.
const NOISE: f64 = 0.01;
/// This much given away is a mistake.
const MISTAKE: f64 = 0.03;

/// The turns of one attempt, judged. The opening chance, less what was given away, plus luck, is the last chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The chance before the first of `turns`.
    pub opening: f64,
    /// In the order played. Of a very long game, only the last.
    pub turns: Vec<Judged>,
}

/// One turn in a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    /// Counted from 1.
    pub number: u32,
    /// Where the player was.
    pub planet: usize,
    /// What they did.
    pub action: Action,
    /// What a hint would have said.
    pub best: Option<Errand>,
    /// What the rolls did.
    pub rolls: Rolls,
    /// The chance before the turn.
    pub before: f64,
    /// The chance once the action was chosen.
    pub chosen: f64,
    /// The chance after the rolls.
    pub after: f64,
}

/// What came of a turn's searches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rolls {
    /// The player's.
    pub player: Haul,
    /// The enemy's.
    pub enemy: Haul,
}

/// What one ship gained and lost in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Haul {
    /// Whether it found an artifact.
    pub found: bool,
    /// The health that it lost.
    pub damage: f64,
    /// The health that it had left.
    pub health: f64,
    /// Whether it had none.
    pub is_wrecked: bool,
}

impl Rolls {
    pub(super) fn between(before: &Moment, after: &Moment) -> Self {
        let [player, enemy] = [Side::Player, Side::Enemy].map(|side| {
            let ships = before.position.ship(side).zip(after.position.ship(side));
            ships.map_or_else(Haul::default, |(was, is)| Haul {
                found: is.artifacts > was.artifacts,
                damage: (was.health - is.health).max(0.0),
                health: is.health,
                is_wrecked: is.health <= 0.0,
            })
        });
        Self { player, enemy }
    }
}

impl Judged {
    /// What the choice cost.
    pub fn given_away(&self) -> f64 {
        Some(self.before - self.chosen).filter(|&cost| cost >= NOISE).unwrap_or(0.0)
    }

    /// What the rolls gave, or took.
    pub fn luck(&self) -> f64 {
        self.after - self.before + self.given_away()
    }

    /// Whether something else was clearly better.
    pub fn is_mistake(&self) -> bool {
        self.given_away() >= MISTAKE
    }
}

impl Review {
    /// All that the player's choices cost.
    pub fn given_away(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, judged| sum + judged.given_away())
    }

    /// All that the rolls gave, or took.
    pub fn luck(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, judged| sum + judged.luck())
    }

    /// The opening chance, less the share of it that each choice gave away.
    pub fn as_played(&self) -> f64 {
        let slips = self.turns.iter().filter(|judged| judged.given_away() > 0.0);
        slips.fold(self.opening, |chance, judged| chance * judged.chosen / judged.before)
    }

    /// The chance after the last turn.
    pub fn chance(&self) -> f64 {
        self.turns.last().map_or(self.opening, |judged| judged.after)
    }

    /// The turns that were mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = &Judged> {
        self.turns.iter().filter(|judged| judged.is_mistake())
    }

    /// The costliest of them.
    pub fn worst_mistake(&self) -> Option<&Judged> {
        self.mistakes().max_by(|one, other| one.given_away().total_cmp(&other.given_away()))
    }

    /// The turn whose rolls did most to bring the game to where it is, if any did much.
    pub fn biggest_swing(&self) -> Option<&Judged> {
        let toward_the_end = |judged: &&Judged| judged.luck() * self.luck().signum();
        let swings = self.turns.iter().filter(|judged| toward_the_end(judged) >= MISTAKE);
        swings.max_by(|one, other| toward_the_end(one).total_cmp(&toward_the_end(other)))
    }
}
