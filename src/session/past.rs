//! Looking back through a game without changing it.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::game::{ScreenGame, Session};
use crate::playthrough::Playthrough;

/// An earlier position of this attempt. While this exists, a view shows it in place of the [`Session`].
///
/// Nothing that happens here is saved, logged or awarded.
#[derive(Resource, Deref)]
pub struct Past<G: ScreenGame>(Session<G>);

impl<G: ScreenGame> Past<G> {
    /// The attempt that `play` is in, after this many of its turns.
    pub fn at(play: &Playthrough<G>, turn: usize) -> Self {
        Self(Session::new(play.rerun_to(turn)))
    }

    /// Goes a turn on, with what happened in it there to be acted out.
    pub fn play_on(&mut self) {
        self.0.run_on();
    }

    /// Goes a turn back.
    pub fn step_back(&mut self) {
        self.0.run_back();
    }
}

/// The game as the screen shows it: the present, or in a review the past.
#[derive(SystemParam)]
pub struct Shown<'w, G: ScreenGame> {
    session: Res<'w, Session<G>>,
    past: Option<Res<'w, Past<G>>>,
}

impl<G: ScreenGame> Shown<'_, G> {
    /// Whether it is a [`Past`].
    pub fn is_past(&self) -> bool {
        self.past.is_some()
    }
}

impl<G: ScreenGame> Deref for Shown<'_, G> {
    type Target = Session<G>;

    fn deref(&self) -> &Session<G> {
        self.past.as_ref().map_or(&self.session, |past| past)
    }
}

/// A run condition: a game of `G` is on show, and not as it was when this was last asked.
pub fn shown_changed<G: ScreenGame>(shown: Option<Shown<G>>, mut was_past: Local<bool>) -> bool {
    shown.is_some_and(|Shown { session, past }| {
        let has_switched = std::mem::replace(&mut *was_past, past.is_some()) != past.is_some();
        has_switched || session.is_changed() || past.is_some_and(|past| past.is_changed())
    })
}
