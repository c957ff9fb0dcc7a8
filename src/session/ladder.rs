//! Hints come a step at a time: the idea, then the place, and only then the move.
//!
//! The steps are climbed once in an attempt, however many turns lie between them. After that every hint is the move.

use bevy::prelude::*;

use super::{
    game::{ScreenGame, Session},
    orders::Played,
};
use crate::{
    frame::Frame,
    playthrough::{Outcome, words::Clue},
};

pub(super) fn game_plugin<G: ScreenGame>(app: &mut App) {
    app.init_resource::<HintLadder>().add_systems(Update, start_over::<G>.in_set(Frame::React));
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintStep {
    /// How to go about it.
    Idea,
    /// Where.
    Place,
    /// What to do now.
    Move,
}

impl HintStep {
    /// "1 of 3", which tells the player that there is more.
    pub fn number(self) -> &'static str {
        ["1 of 3", "2 of 3", "3 of 3"][self as usize]
    }
}

/// How far the hints of this attempt have got.
#[derive(Resource, Default)]
pub struct HintLadder {
    given: Option<HintStep>,
    wanted: Option<HintStep>,
    /// The last idea that the player was told.
    idea: String,
}

impl HintLadder {
    /// Asks for the next step, and says which that is. Asking again before it is given skips nothing.
    pub fn ask(&mut self) -> HintStep {
        *self.wanted.insert(match self.given {
            None => HintStep::Idea,
            Some(HintStep::Idea) => HintStep::Place,
            Some(HintStep::Place | HintStep::Move) => HintStep::Move,
        })
    }

    /// The step that has been asked for and not yet given.
    pub fn wanted(&self) -> Option<HintStep> {
        self.wanted
    }

    /// Forgets the request, because the position has been left or has no hint.
    pub fn withdraw(&mut self) {
        self.wanted = None;
    }

    /// Counts the wanted step as given.
    pub fn give(&mut self) {
        self.given = self.wanted.take().or(self.given);
    }

    /// Gives the wanted step of `clue`, in words. A place means nothing without its idea, so a new idea comes first.
    pub fn tell(&mut self, clue: Clue) -> String {
        let is_known = self.wanted == Some(HintStep::Place) && self.idea == clue.idea;
        self.give();
        self.idea.clone_from(&clue.idea);
        if is_known { clue.place } else { clue.idea }
    }
}

fn start_over<G: ScreenGame>(
    If(session): If<Res<Session<G>>>,
    mut played: MessageReader<Played<G>>,
    mut ladder: ResMut<HintLadder>,
) {
    let restarts = played.read().filter(|played| matches!(***played, Outcome::Restarted)).count();
    if session.is_added() || restarts > 0 {
        *ladder = HintLadder::default();
    }
}
