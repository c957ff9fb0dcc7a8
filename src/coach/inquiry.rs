//! What the window asks of a game's solver, as a background job. The solver stays with the worker.

use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::{Solvable, ladder::HintStep, review::Review};
use crate::{
    platform::Request,
    playthrough::{Playthrough, Record},
};

/// A question about one position of an attempt. A worker serves only one game.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Inquiry<G: Solvable> {
    /// The game.
    pub game: Record<G>,
    /// How many of its attempt's turns lead to the position.
    pub turn: u32,
    /// What is asked.
    pub question: Question<G>,
}

/// What an [`Inquiry`] asks.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Question<G: Solvable> {
    /// What the position is worth.
    Appraise,
    /// How good this many turns from there were, given the appraisals that are known, by their turn.
    Judge(u32, BTreeMap<u32, G::Appraisal>),
    /// This step of a hint, given the position's appraisal.
    Hint(HintStep, G::Appraisal),
    /// What could have punished the action that was taken there.
    Trap,
    /// The stars that the game's win earns.
    Stars,
    /// Nothing yet: the solver may get on with what later questions will need.
    Study,
}

/// The answer to the [`Question`] of the same name.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Answer<G: Solvable> {
    /// The position's appraisal.
    Appraise(G::Appraisal),
    /// The turns, and each of their positions' appraisals.
    Judge(Review<G>, BTreeMap<u32, G::Appraisal>),
    /// What the hint points to, if anything helps.
    Hint(Option<Pointer<G>>),
    /// The trap, in a game that can find one.
    Trap(Option<G::Trap>),
    /// How many.
    Stars(u8),
    /// It has.
    Study,
}

/// As much of a hint as was asked for.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Pointer<G: Solvable> {
    /// How to go about it, and where.
    Idea(G::Idea),
    /// The best action.
    Action(G::Action),
}

impl<G: Solvable> Inquiry<G> {
    /// Asks for the stars of a won `game`.
    pub fn stars_of(game: Record<G>) -> Self {
        Self { turn: game.turn(), game, question: Question::Stars }
    }

    /// Asks for the review of a `game`.
    pub fn review_of(game: Record<G>) -> Self {
        let turn = game.turn().saturating_sub(G::MOST_JUDGED);
        Self { turn, game, question: Question::Judge(G::MOST_JUDGED, BTreeMap::new()) }
    }
}

impl<G: Solvable> Answer<G> {
    /// The review that it gives, if it gives one.
    pub fn review(self) -> Option<Review<G>> {
        if let Self::Judge(review, _) = self { Some(review) } else { None }
    }

    /// The stars that it gives. Any win earns one.
    pub fn stars(self) -> u8 {
        if let Self::Stars(stars) = self { stars } else { 1 }
    }
}

impl<G: Solvable> Request for Inquiry<G> {
    type Answer = Answer<G>;
    /// The worker's own copy of the game, and its solver.
    type Cache = Option<(Playthrough<G>, G::Solver)>;

    fn work(self, cache: &mut Self::Cache, cancel: &AtomicBool) -> Answer<G> {
        let Self { game, turn, question } = self;
        let (play, solver) = cache.get_or_insert_with(|| {
            let play = game.opening();
            let solver = G::solver(&play, cancel);
            (play, solver)
        });
        match question {
            Question::Appraise => Answer::Appraise(G::appraise(solver, game.lead(play, turn), cancel)),
            Question::Judge(turns, mut known) => {
                Answer::Judge(Review::of_next(turns, game.lead(play, turn), solver, &mut known, cancel), known)
            }
            Question::Hint(HintStep::Move, now) => {
                Answer::Hint(G::best(solver, game.lead(play, turn), &now).map(Pointer::Action))
            }
            Question::Hint(_, now) => {
                Answer::Hint(G::idea(solver, game.lead(play, turn), &now, cancel).map(Pointer::Idea))
            }
            Question::Trap => {
                let play = game.lead(play, turn);
                Answer::Trap(play.action_to_redo().and_then(|taken| G::trap(solver, play, taken, cancel)))
            }
            Question::Study => {
                G::study(solver, cancel);
                Answer::Study
            }
            // A saved game that the rules disagree with has the star of any win.
            Question::Stars => Answer::Stars(game.replay().map_or(1, |won| G::stars(solver, &won, cancel))),
        }
    }
}
