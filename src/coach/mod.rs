//! Odds, hints and reviews, written once for every game, and for the window, the terminal and replays.
//!
//! A game says what things are worth by being [`Solvable`], and has words for that by being [`Coached`].

mod inquiry;
mod ladder;
mod review;
mod words;

use std::sync::atomic::AtomicBool;

pub use inquiry::{Answer, Inquiry, Pointer, Question};
pub use ladder::{Clue, HintStep, Ladder};
pub use review::{Judged, Review, TurnTaken};
pub use words::{Coached, Hint, Report, Who};

use crate::playthrough::{Data, Game, Playthrough};

/// The flag of work that nobody cancels.
pub static UNCANCELLED: AtomicBool = AtomicBool::new(false);

/// A game that knows what its positions and actions are worth. Once `cancel` is set, no answer is read.
pub trait Solvable: Game {
    /// A turn that gives away this much is a mistake.
    const MISTAKE: f64;
    /// Whether a hint gives an [idea](Self::idea) and its place before it gives the move.
    const HAS_IDEAS: bool = false;
    /// Whether the opening may be appraised while there is more to [study](Self::study).
    const ANSWERS_FIRST: bool = false;
    /// A review covers this many of the last turns at most.
    const MOST_JUDGED: u32 = u32::MAX;
    /// A hint may wait while this many turns are judged.
    const JUDGED_AT_ONCE: u32 = 4096;
    /// Whether judging a turn takes so long that the position after it should be appraised first.
    const IS_SLOW_TO_JUDGE: bool = false;
    /// Whether a move cancels the work in hand. That loses the solver too.
    const IS_INTERRUPTED: bool = false;

    /// What is worked out once for a setup, and kept.
    type Solver;
    /// What is known of one position.
    type Appraisal: Data;
    /// What a judged turn holds beside its figures.
    type Detail: Data;
    /// How to go about a position, short of the move.
    type Idea: Data;
    /// What could punish an action.
    type Trap: Data;

    /// The solver for any game with the setup of `play`.
    fn solver(play: &Playthrough<Self>, cancel: &AtomicBool) -> Self::Solver;
    /// Works out what can be known of the present position.
    fn appraise(solver: &mut Self::Solver, play: &Playthrough<Self>, cancel: &AtomicBool) -> Self::Appraisal;
    /// Finishes whatever the opening's appraisal could do without.
    fn study(_: &mut Self::Solver, _: &AtomicBool) {}
    /// The appraisal after `action`, if that follows from the one `before` with no more work.
    fn infer(_before: &Self::Appraisal, _action: &Self::Action) -> Option<Self::Appraisal> {
        None
    }
    /// The chance of winning.
    fn worth(appraisal: &Self::Appraisal) -> f64;
    /// Whether a game that opens with this appraisal has odds to show as it goes. If not, it is judged once it is over.
    fn has_odds(_opening: &Self::Appraisal) -> bool {
        true
    }
    /// Works out what an action was worth, and which was best.
    fn judge(solver: &mut Self::Solver, turn: &TurnTaken<Self>) -> Judged<Self>;
    /// Whether another action was better by enough to speak of.
    fn is_mistake(judged: &Judged<Self>) -> bool {
        judged.given_away() >= Self::MISTAKE
    }
    /// The place in a review of the turn that it opens on.
    fn key_turn(review: &Review<Self>) -> Option<usize> {
        review.turning_point()
    }
    /// The best action, if any helps.
    fn best(solver: &mut Self::Solver, play: &Playthrough<Self>, now: &Self::Appraisal) -> Option<Self::Action>;
    /// The idea behind that action.
    fn idea(_: &mut Self::Solver, _: &Playthrough<Self>, _now: &Self::Appraisal, _: &AtomicBool) -> Option<Self::Idea> {
        None
    }
    /// What could punish `action`, if it were taken now.
    fn trap(_: &mut Self::Solver, _: &Playthrough<Self>, _action: &Self::Action, _: &AtomicBool) -> Option<Self::Trap> {
        None
    }
    /// The stars that the win in `play` earns.
    fn stars(_: &mut Self::Solver, _play: &Playthrough<Self>, _cancel: &AtomicBool) -> u8 {
        1
    }
}

/// A game's solver, for a caller who can wait. It is made when it is first needed.
pub struct Coach<G: Solvable>(Option<G::Solver>);

impl<G: Solvable> Default for Coach<G> {
    fn default() -> Self {
        Self(None)
    }
}

impl<G: Solvable> Coach<G> {
    /// The solver. Every `play` that one coach is shown must have the same setup.
    pub fn solver(&mut self, play: &Playthrough<G>) -> &mut G::Solver {
        self.0.get_or_insert_with(|| G::solver(play, &UNCANCELLED))
    }

    /// See [`Solvable::appraise`].
    pub fn appraise(&mut self, play: &Playthrough<G>) -> G::Appraisal {
        G::appraise(self.solver(play), play, &UNCANCELLED)
    }

    /// See [`Solvable::idea`].
    pub fn idea(&mut self, play: &Playthrough<G>) -> Option<G::Idea> {
        let now = self.appraise(play);
        G::idea(self.solver(play), play, &now, &UNCANCELLED)
    }

    /// See [`Solvable::stars`].
    pub fn stars(&mut self, play: &Playthrough<G>) -> u8 {
        G::stars(self.solver(play), play, &UNCANCELLED)
    }

    /// Judges the attempt that `play` is in.
    pub fn review(&mut self, play: &Playthrough<G>) -> Review<G> {
        Review::of_last(G::MOST_JUDGED, play, self.solver(play))
    }
}
