//! Judges each turn of a cave by how much nearer to the end it came. Nothing in a cave is luck.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{
    moves::Quest,
    search::{BUDGET, Solvability, search},
};
use crate::{
    cave::{
        file::CaveFile,
        rules::{Action, Grue, Position},
    },
    platform::Request,
    playthrough::Playthrough,
};

/// One attempt, judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// How things stood before the first turn.
    pub opening: Remaining,
    /// In the order played.
    pub turns: Vec<Judged>,
}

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

/// One turn in a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// What she did.
    pub action: Action,
    /// What a hint would have said.
    pub best: Option<Action>,
    /// Before the turn.
    pub before: Remaining,
    /// After it.
    pub after: Remaining,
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

impl Judged {
    /// The turns that it added to the shortest game.
    pub fn wasted(&self) -> u32 {
        self.before.turns().zip(self.after.turns()).map_or(0, |(before, after)| (after + 1).saturating_sub(before))
    }

    /// Whether it made the cave impossible.
    pub fn is_fatal(&self) -> bool {
        self.before.turns().is_some() && self.after == Remaining::Hopeless
    }

    /// Whether another turn was better.
    pub fn is_mistake(&self) -> bool {
        self.is_fatal() || self.wasted() > 0
    }
}

/// Asks for a [`Review`].
#[derive(Serialize, Deserialize)]
pub struct ReviewCave {
    cave: CaveFile,
    /// Each action, and the position that it led to.
    turns: Vec<(Action, Position)>,
}

impl ReviewCave {
    /// For the attempt that `play` is in.
    pub fn of(play: &Playthrough<Grue>) -> Self {
        let mut turns = Vec::new();
        play.retrace(|_, &action, after| turns.push((action, after.clone())));
        Self { cave: play.setup().clone(), turns }
    }
}

impl Request for ReviewCave {
    type Answer = Review;
    type Cache = ();

    fn work(self, (): &mut (), cancel: &AtomicBool) -> Review {
        let solve = |position: &Position| search(&self.cave, position, Quest::Gather, BUDGET, cancel);
        let mut known = solve(&Position::opening(&self.cave));
        let mut review = Review { opening: Remaining::of(&known), turns: Vec::new() };
        for (action, position) in &self.turns {
            let before = Remaining::of(&known);
            let mut best = None;
            // Once it is hopeless or unknown it stays so, and a turn along the solution needs no new search.
            if let Solvability::Solved(solution) = &known {
                best = solution.first().copied();
                known =
                    if best == Some(*action) { Solvability::Solved(solution[1..].to_vec()) } else { solve(position) };
            }
            review.turns.push(Judged { action: *action, best, before, after: Remaining::of(&known) });
        }
        review
    }
}
