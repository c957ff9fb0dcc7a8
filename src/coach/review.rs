//! Tells skill from luck in a game that has been played.

use std::{
    collections::BTreeMap,
    ops::Deref,
    sync::atomic::{AtomicBool, Ordering},
};

use serde::{Deserialize, Serialize};

use super::{Solvable, UNCANCELLED};
use crate::playthrough::Playthrough;

/// A turn that is to be judged.
pub struct TurnTaken<'a, G: Solvable> {
    /// The game, just after it.
    pub play: &'a Playthrough<G>,
    /// The position that it was taken in.
    pub from: &'a G::Position,
    /// What the player did.
    pub action: G::Action,
    /// What was known before it.
    pub before: &'a G::Appraisal,
    /// What was known after it.
    pub after: &'a G::Appraisal,
}

impl<G: Solvable> TurnTaken<'_, G> {
    /// The turn, judged by the chance once its action was `chosen`, beside the `best` one.
    pub fn judged(&self, chosen: f64, best: Option<G::Action>, detail: G::Detail) -> Judged<G> {
        let (before, after) = (G::worth(self.before), G::worth(self.after));
        Judged { number: self.play.turn(), action: self.action.clone(), best, before, chosen, after, detail }
    }
}

/// One turn in a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Judged<G: Solvable> {
    /// Counted from 1.
    pub number: u32,
    /// What the player did.
    pub action: G::Action,
    /// What a hint would have said.
    pub best: Option<G::Action>,
    /// The chance before the turn.
    pub before: f64,
    /// The chance once the action was chosen.
    pub chosen: f64,
    /// The chance after the rolls.
    pub after: f64,
    /// What only this game has to say of it.
    pub detail: G::Detail,
}

impl<G: Solvable> Deref for Judged<G> {
    type Target = G::Detail;

    fn deref(&self) -> &G::Detail {
        &self.detail
    }
}

impl<G: Solvable> Judged<G> {
    /// What the choice cost.
    pub fn given_away(&self) -> f64 {
        (self.before - self.chosen).max(0.0)
    }

    /// What the rolls gave, or took: all of the change that the choice does not account for.
    pub fn luck(&self) -> f64 {
        self.after - self.before + self.given_away()
    }

    /// See [`Solvable::is_mistake`].
    pub fn is_mistake(&self) -> bool {
        G::is_mistake(self)
    }
}

/// The turns of one attempt, judged. The opening chance, less what was given away, plus luck, is the last chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Review<G: Solvable> {
    /// How many turns came before those that it judges.
    pub skipped: u32,
    /// What was known before the first of `turns`.
    pub start: G::Appraisal,
    /// In the order played.
    pub turns: Vec<Judged<G>>,
}

impl<G: Solvable> Review<G> {
    /// Judges the `last` few turns of the attempt that `play` is in.
    pub fn of_last(last: u32, play: &Playthrough<G>, solver: &mut G::Solver) -> Self {
        let mut rerun = play.rerun_to(play.turn().saturating_sub(last) as usize);
        Self::of_next(last, &mut rerun, solver, &mut BTreeMap::new(), &UNCANCELLED)
    }

    /// Plays on through the `next` few turns that `play` has waiting, and judges them.
    ///
    /// `known` has appraisals by their turn. None of those is worked out again, and the others are added.
    pub(super) fn of_next(
        next: u32,
        play: &mut Playthrough<G>,
        solver: &mut G::Solver,
        known: &mut BTreeMap<u32, G::Appraisal>,
        cancel: &AtomicBool,
    ) -> Self {
        let mut appraise = |solver: &mut G::Solver, play: &Playthrough<G>, inferred: Option<G::Appraisal>| {
            let appraisal = inferred.or_else(|| known.get(&play.turn()).cloned());
            let appraisal = appraisal.unwrap_or_else(|| G::appraise(solver, play, cancel));
            known.entry(play.turn()).or_insert_with(|| appraisal.clone());
            appraisal
        };
        let mut before = appraise(solver, play, None);
        let mut review = Self { skipped: play.turn(), start: before.clone(), turns: Vec::new() };
        for _ in (0..next).take_while(|_| !cancel.load(Ordering::Relaxed)) {
            let Some(action) = play.action_to_redo().cloned() else { break };
            let from = play.position().clone();
            play.run_on();
            let after = appraise(solver, play, G::infer(&before, &action));
            review
                .turns
                .push(G::judge(solver, &TurnTaken { play, from: &from, action, before: &before, after: &after }));
            before = after;
        }
        review
    }

    /// The number of the last turn that it judges.
    pub fn end(&self) -> u32 {
        self.skipped + self.turns.len() as u32
    }

    /// How many of its turns are among the first `turns` of the attempt.
    pub fn place_after(&self, turns: u32) -> usize {
        turns.saturating_sub(self.skipped) as usize
    }

    /// The chance after this many of its turns.
    pub fn chance_after(&self, turns: usize) -> f64 {
        turns.checked_sub(1).map_or_else(|| G::worth(&self.start), |last| self.turns[last].after)
    }

    /// The chance before its first turn.
    pub fn opening(&self) -> f64 {
        self.chance_after(0)
    }

    /// The chance after its last.
    pub fn chance(&self) -> f64 {
        self.chance_after(self.turns.len())
    }

    /// Whether the game, which must be over, was won.
    pub fn is_won(&self) -> bool {
        self.chance() == 1.0
    }

    /// All that the player's choices cost.
    pub fn given_away(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, judged| sum + judged.given_away())
    }

    /// All that the rolls gave, or took.
    pub fn luck(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, judged| sum + judged.luck())
    }

    /// The turns that were mistakes.
    pub fn mistakes(&self) -> impl Iterator<Item = &Judged<G>> {
        self.turns.iter().filter(|judged| judged.is_mistake())
    }

    /// The place of the costliest mistake, from the place `first` on.
    pub fn worst_mistake(&self, first: usize) -> Option<usize> {
        let mistakes = (first..self.turns.len()).filter(|&place| self.turns[place].is_mistake());
        mistakes.max_by(|&one, &other| self.turns[one].given_away().total_cmp(&self.turns[other].given_away()))
    }

    /// The place of the turn that the game hung on: the worst mistake, but after a loss none that was made good.
    pub fn turning_point(&self) -> Option<usize> {
        let (mut worst, mut best_later) = (None::<(usize, f64)>, 0.0);
        for (place, judged) in self.turns.iter().enumerate().rev() {
            let counts = judged.is_mistake() && (self.is_won() || best_later < judged.before);
            if counts && worst.is_none_or(|(_, cost)| judged.given_away() >= cost) {
                worst = Some((place, judged.given_away()));
            }
            best_later = judged.before.max(best_later);
        }
        worst.map(|(place, _)| place)
    }

    /// The place of the turn whose rolls did most to bring the game to where it is, if any did as much as a mistake.
    pub fn biggest_swing(&self) -> Option<usize> {
        let direction = self.luck().signum();
        let toward_the_end = |place: usize| self.turns[place].luck() * direction;
        let swings = (0..self.turns.len()).filter(|&place| toward_the_end(place) >= G::MISTAKE);
        swings.max_by(|&one, &other| toward_the_end(one).total_cmp(&toward_the_end(other)))
    }
}
