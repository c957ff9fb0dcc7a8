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
        let mut rerun = play.rerun();
        for action in play.actions().take(turn) {
            rerun.apply(if G::UNDOABLE { Command::Redo } else { Command::Act(action.clone()) });
        }
        Self(Session::new(rerun))
    }

    /// Goes a turn on or a turn back, and says whether there was one. It takes a game with undo.
    pub fn step(&mut self, is_forward: bool) -> bool {
        self.0.apply(if is_forward { Command::Redo } else { Command::Undo }).changed_the_game()
    }
}
