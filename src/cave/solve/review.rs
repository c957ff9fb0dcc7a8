//! What a cave's positions and turns are worth: how near to the end they come. Nothing in a cave is luck.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{
    Idea, Par,
    moves::Quest,
    search::{BUDGET, Solvability, search},
};
use crate::{
    cave::rules::{Action, Grue, Position},
    coach::{Judged, Review, Solvable, TurnTaken},
    playthrough::Playthrough,
};

/// What is left to do in a position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remaining {
    /// This many turns, at best.
    Turns(u32),
    /// It cannot be won.
    Hopeless,
    /// The solver's budget ran out, here or earlier.
    Unknown,
}

impl Remaining {
    fn of(solvability: &Solvability) -> Self {
        match solvability {
            Solvability::Solved(actions) => Self::Turns(actions.len() as u32),
            Solvability::Impossible(_) => Self::Hopeless,
            Solvability::Unknown => Self::Unknown,
        }
    }

    /// The turns that are left, if it is known to be winnable.
    pub fn turns(self) -> Option<u32> {
        if let Self::Turns(turns) = self { Some(turns) } else { None }
    }
}

/// What a turn left to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Headway {
    /// Before it.
    pub was: Remaining,
    /// After it.
    pub is: Remaining,
}

impl Headway {
    /// The turns that it added to the shortest game.
    pub fn wasted(self) -> u32 {
        self.was.turns().zip(self.is.turns()).map_or(0, |(before, after)| (after + 1).saturating_sub(before))
    }

    /// Whether it made the cave impossible.
    pub fn is_fatal(self) -> bool {
        self.was.turns().is_some() && self.is == Remaining::Hopeless
    }
}

impl Solvable for Grue {
    const MISTAKE: f64 = 1.0;
    const HAS_IDEAS: bool = true;
    /// A search can take seconds, and nothing is kept between two.
    const IS_INTERRUPTED: bool = true;

    type Solver = ();
    type Appraisal = Solvability;
    type Detail = Headway;
    type Idea = Idea;
    type Trap = ();

    fn solver(_: &Playthrough<Self>, _: &AtomicBool) {}

    fn appraise((): &mut (), play: &Playthrough<Self>, cancel: &AtomicBool) -> Solvability {
        search(play.setup(), play.position(), Quest::Gather, BUDGET, cancel)
    }

    /// Once it is hopeless or unknown it stays so, and a turn along the solution needs no new search.
    fn infer(before: &Solvability, action: &Action) -> Option<Solvability> {
        let Solvability::Solved(solution) = before else { return Some(before.clone()) };
        solution.strip_prefix(&[*action]).map(|rest| Solvability::Solved(rest.to_vec()))
    }

    fn worth(solvability: &Solvability) -> f64 {
        f64::from(matches!(solvability, Solvability::Solved(_)))
    }

    fn judge((): &mut (), taken: &TurnTaken<Self>) -> Judged<Self> {
        let headway = Headway { was: Remaining::of(taken.before), is: Remaining::of(taken.after) };
        taken.judged(Self::worth(taken.after), Self::best(&mut (), taken.play, taken.before), headway)
    }

    fn is_mistake(judged: &Judged<Self>) -> bool {
        judged.is_fatal() || judged.wasted() > 0
    }

    fn best((): &mut (), _: &Playthrough<Self>, now: &Solvability) -> Option<Action> {
        if let Solvability::Solved(solution) = now { solution.first().copied() } else { None }
    }

    fn idea((): &mut (), play: &Playthrough<Self>, now: &Solvability, _: &AtomicBool) -> Option<Idea> {
        let Solvability::Solved(solution) = now else { return None };
        (!solution.is_empty()).then(|| Idea::of(play.setup(), play.position(), solution))
    }

    fn stars((): &mut (), play: &Playthrough<Self>, cancel: &AtomicBool) -> u8 {
        let cave = play.setup();
        let seek = || Par::found(&search(cave, &Position::opening(cave), Quest::Gather, BUDGET, cancel));
        Par::of(cave).or_else(seek).map_or(1, |par| par.stars(play.turn()))
    }
}

impl Review<Grue> {
    /// What was left to do after this many turns.
    pub fn remaining_after(&self, turns: usize) -> Remaining {
        self.turns[..turns].last().map_or_else(|| Remaining::of(&self.start), |judged| judged.is)
    }
}
