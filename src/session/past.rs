//! Looking back through a game without changing it.

use bevy::prelude::*;

use super::game::{ScreenGame, Session};
use crate::playthrough::{Command, Playthrough};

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

    /// Goes a turn on or a turn back, and says whether there was one. It takes a game with undo.
    pub fn step(&mut self, is_forward: bool) -> bool {
        self.0.apply(if is_forward { Command::Redo } else { Command::Undo }).changed_the_game()
    }
}
