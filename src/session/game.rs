//! The game that is being played.

use std::ops::Deref;

use bevy::prelude::*;

use crate::{
    playthrough::{Command, Outcome, Playthrough, words::Narrated},
    ui::Screen,
};

/// A game that has a screen.
pub trait ScreenGame: Narrated {
    /// Where it is played.
    const SCREEN: Screen;
    /// Where leaving it goes, unless its source has a screen of its own.
    const HOME_SCREEN: Screen;

    /// What this game of it is called.
    fn title(setup: &Self::Setup) -> String;
}

/// The game being played. It exists, beside its [`Source`] and its caption, while its screen is showing.
#[derive(Resource)]
pub struct Session<G: ScreenGame> {
    play: Playthrough<G>,
    happenings: Vec<G::Happening>,
}

impl<G: ScreenGame> Session<G> {
    pub(super) fn new(play: Playthrough<G>) -> Self {
        Self { play, happenings: Vec::new() }
    }

    /// What led to the present position. It is empty if that was an undo, a restart or the opening.
    pub fn happenings(&self) -> &[G::Happening] {
        &self.happenings
    }

    pub(super) fn note_hint(&mut self) {
        self.play.note_hint();
    }

    pub(super) fn apply(&mut self, command: Command<G::Action>) -> Outcome<G> {
        let outcome = self.play.apply(command);
        match &outcome {
            Outcome::Played(happenings) => self.happenings.clone_from(happenings),
            Outcome::Undone | Outcome::Restarted => self.happenings.clear(),
            Outcome::Refused(_) | Outcome::Declined(_) => {}
        }
        outcome
    }
}

impl<G: ScreenGame> Deref for Session<G> {
    type Target = Playthrough<G>;

    fn deref(&self) -> &Playthrough<G> {
        &self.play
    }
}

/// A run condition: a game of `G` is on show, and has begun or changed since this was last asked.
pub fn moved<G: ScreenGame>(session: Option<Res<Session<G>>>) -> bool {
    session.is_some_and(|session| session.is_changed())
}
