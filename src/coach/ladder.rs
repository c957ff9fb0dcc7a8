//! Hints come a step at a time: the idea, then the place, and only then the move.

use serde::{Deserialize, Serialize};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum HintStep {
    /// How to go about it.
    #[default]
    Idea,
    /// Where.
    Place,
    /// What to do now.
    Move,
}

impl HintStep {
    /// "1 of 3", which tells the player that there is more.
    pub fn number(self) -> String {
        say!(coach_hint_step, step = self as u8 + 1)
    }
}

/// What a hint says before it gives the move.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Clue {
    /// How to go about it.
    pub idea: String,
    /// Where, in a sentence.
    pub place: String,
}

/// How far hints have got. The steps are climbed once, however many turns lie between them.
#[derive(Default)]
pub struct Ladder {
    next: HintStep,
    /// The last idea that the player was told.
    idea: String,
}

impl Ladder {
    /// The step that is due.
    pub fn next(&self) -> HintStep {
        self.next
    }

    /// Climbs a step, and says which part of `clue` to tell. A place means nothing without its idea, so a new idea comes first.
    pub fn climb(&mut self, clue: &Clue) -> HintStep {
        self.next = if self.next == HintStep::Idea { HintStep::Place } else { HintStep::Move };
        let is_known = std::mem::replace(&mut self.idea, clue.idea.clone()) == clue.idea;
        if is_known { HintStep::Place } else { HintStep::Idea }
    }
}
