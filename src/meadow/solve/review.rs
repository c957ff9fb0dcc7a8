//! What a board's positions and moves are worth, for hints, stars and the review.
//!
//! On a board too large even to estimate, "the chance" is that of living through the next turn.

use std::{cell::OnceCell, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::{Basis, FirstAnswer, Odds, Risk, Solving, grade::target, idea::Idea, trap::Trap};
use crate::{
    coach::{Judged, Review, Solvable, TurnTaken, UNCANCELLED},
    meadow::{board::Direction, rules::Meadow},
    playthrough::{Playthrough, Status},
    prose::shown_step,
};

/// A move that runs a risk is a mistake if it gives away this much of an estimate, since the risk itself is known.
const CLEAR_RISK: f64 = 0.02;

impl Basis {
    /// Chances that are no further apart than this cannot be told from each other.
    pub fn noise(self) -> f64 {
        if self == Self::Estimated { 0.05 } else { Meadow::MISTAKE }
    }
}

/// All that is known of a board.
pub struct Solver {
    solving: Solving,
    /// Its [`target`], which can take many games to find.
    target: OnceCell<Option<u32>>,
}

impl<T: Into<Solving>> From<T> for Solver {
    fn from(solving: T) -> Self {
        Self { solving: solving.into(), target: OnceCell::new() }
    }
}

impl Solver {
    /// Its odds, which are worked out to the end if they were not.
    pub fn odds(&mut self, cancel: &AtomicBool) -> &Odds {
        self.solving.odds(cancel)
    }

    /// Before the first move, whatever is known sooner than the odds are.
    fn first_answer(&mut self, play: &Playthrough<Meadow>, cancel: &AtomicBool) -> Option<FirstAnswer> {
        (play.turn() == 0).then(|| self.solving.first_answer(cancel))?
    }

    fn target(&mut self, play: &Playthrough<Meadow>, cancel: &AtomicBool) -> Option<u32> {
        *self.target.get_or_init(|| target(play.setup(), self.solving.odds(cancel).solution()?, cancel))
    }
}

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    /// What the chance comes from.
    pub basis: Basis,
    /// Of getting home.
    pub chance: f64,
    /// The turns allowed for the third star. Only a fair board has stars.
    pub target: Option<u32>,
}

/// What a judged move holds beside its figures. Where the best move was a bump, which waits, it names none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveDetail {
    /// What the chances come from.
    pub basis: Basis,
    /// Whether the move was a bump.
    pub is_a_wait: bool,
    /// Its chance of being eaten within the turn.
    pub risk: f64,
}

impl Solvable for Meadow {
    const MISTAKE: f64 = 1e-5;
    const HAS_IDEAS: bool = true;
    const ANSWERS_FIRST: bool = true;

    type Solver = Solver;
    type Appraisal = Appraisal;
    type Detail = MoveDetail;
    type Idea = Idea;
    type Trap = Trap;

    fn solver(play: &Playthrough<Self>, cancel: &AtomicBool) -> Solver {
        Solving::begin(play.setup(), cancel).into()
    }

    fn appraise(solver: &mut Solver, play: &Playthrough<Self>, cancel: &AtomicBool) -> Appraisal {
        if let Some(FirstAnswer { chance, par, .. }) = solver.first_answer(play, cancel) {
            return Appraisal { basis: Basis::Exact, chance, target: par };
        }
        let (target, odds) = (solver.target(play, cancel), solver.odds(cancel));
        let chance = odds.chance(play.setup(), play.position());
        Appraisal { basis: odds.basis_of(chance), chance, target }
    }

    fn study(solver: &mut Solver, cancel: &AtomicBool) {
        solver.odds(cancel);
    }

    fn worth(appraisal: &Appraisal) -> f64 {
        appraisal.chance
    }

    fn has_odds(opening: &Appraisal) -> bool {
        opening.basis != Basis::Risks
    }

    fn judge(solver: &mut Solver, taken: &TurnTaken<Self>) -> Judged<Self> {
        let (board, position, way, turn) = (taken.play.setup(), taken.from, taken.action, taken.play.turn() - 1);
        let odds = solver.odds(&UNCANCELLED);
        let chances = odds.chances(board, position, Some(way));
        let before = chances.into_iter().fold(0.0, f64::max);
        let best = odds.solution().and_then(|solution| solution.hint(position, turn));
        let best =
            best.or_else(|| Direction::ALL.into_iter().find(|&way| chances[way as usize] == before)).unwrap_or(way);
        let best = Some(best).filter(|&best| !position.flight(board, best).bumped);
        let (is_a_wait, risk) = (position.flight(board, way).bumped, Risk::of(board, position, way).chance);
        let detail = MoveDetail { basis: odds.basis_of(chances[way as usize]), is_a_wait, risk };
        let judged = Judged { before, ..taken.judged(chances[way as usize], best, detail) };
        // An estimate's hints hurry in a long game, and nobody is blamed for following one.
        let is_hinted = || judged.basis == Basis::Estimated && odds.hint(board, position, turn) == Some(way);
        if judged.is_mistake() && is_hinted() { Judged { chosen: before, ..judged } } else { judged }
    }

    /// Another move must have been better by enough to show in the figures that the player sees.
    fn is_mistake(judged: &Judged<Self>) -> bool {
        let shown = |chance| shown_step(chance, judged.basis == Basis::Estimated);
        !judged.is_best() && shown(judged.before) != shown(judged.chosen)
    }

    fn best(solver: &mut Solver, play: &Playthrough<Self>, _: &Appraisal) -> Option<Direction> {
        let first = solver.first_answer(play, &UNCANCELLED).and_then(|first| first.best);
        first.or_else(|| solver.odds(&UNCANCELLED).hint(play.setup(), play.position(), play.turn()))
    }

    fn idea(solver: &mut Solver, play: &Playthrough<Self>, _: &Appraisal, cancel: &AtomicBool) -> Option<Idea> {
        Idea::of(play.setup(), solver.odds(cancel), play.position(), play.turn(), cancel)
    }

    fn trap(solver: &mut Solver, play: &Playthrough<Self>, &way: &Direction, cancel: &AtomicBool) -> Option<Trap> {
        Some(Trap::after(play.setup(), solver.odds(cancel), play.position().clone(), way, play.turn(), cancel))
    }

    fn stars(solver: &mut Solver, play: &Playthrough<Self>, cancel: &AtomicBool) -> u8 {
        let Some(target) = solver.target(play, cancel) else { return 1 };
        Review::of_last(play.turn(), play, solver).stars(play, target).map(u8::from).iter().sum()
    }
}

impl Judged<Meadow> {
    /// Whether no move was better, as far as can be told.
    pub fn is_best(&self) -> bool {
        let slip = if self.risk > 0.0 { self.basis.noise().min(CLEAR_RISK) } else { self.basis.noise() };
        // An estimate cannot tell whether a move keeps a certain win.
        let loses_certainty = self.basis != Basis::Estimated && self.before == 1.0 && self.chosen < 1.0;
        self.given_away() <= slip && !loses_certainty
    }

    /// Whether it was a mistake although it had a tick, so that only later turns can show why.
    pub fn invites_a_trap(&self) -> bool {
        self.risk == 0.0 && self.is_mistake()
    }
}

impl Review<Meadow> {
    /// What its chances come from.
    pub fn basis(&self) -> Basis {
        self.start.basis
    }

    /// Which stars `play` has earned, or still can, if the third allows `target` turns.
    pub fn stars(&self, play: &Playthrough<Meadow>, target: u32) -> [bool; 3] {
        let turns = play.turn() + u32::from(play.status() == Status::Playing);
        let took_no_risk = self.turns.iter().all(|judged| judged.risk == 0.0);
        [play.status() != Status::Lost, took_no_risk, turns <= target]
    }

    /// How many moves had been made at the last position that was still certain.
    pub fn last_certain(&self) -> Option<usize> {
        self.turns.iter().rposition(|judged| judged.before == 1.0)
    }

    /// What the player can be said to have given away. Of an estimate, that is only what clear mistakes cost.
    pub fn blame(&self) -> f64 {
        let is_estimated = self.basis() == Basis::Estimated;
        let counts = |judged: &&Judged<Meadow>| if is_estimated { judged.is_mistake() } else { !judged.is_best() };
        self.turns.iter().filter(counts).map(Judged::given_away).sum()
    }
}
