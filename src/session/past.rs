//! Looking back through a game without changing it.

use bevy::prelude::*;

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
