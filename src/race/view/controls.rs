//! The controls that every page of a race has.

use bevy::prelude::*;

use crate::{input::Intent, race::rules::Race, session::game_controls, ui::Controls};

/// The player wants a hint.
#[derive(Event, Clone)]
pub(super) struct AskForHint;

/// Hint and pause. Undo and restart say that there are none.
pub(super) fn race_controls() -> Controls {
    game_controls::<Race>().on(Intent::Hint, AskForHint)
}
